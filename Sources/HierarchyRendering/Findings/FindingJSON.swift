import LayoutDiagnostics

package struct FindingJSON: Encodable, Sendable {
    private struct FixEntry: Encodable {
        var commands: [String]
        var why: String
    }

    private let rule, severity, subject, message, advice: String
    private let file, scene, open: String?
    private let line: Int?
    private let working, notes, doubts: [String]
    private let conditions, commands: [String]?
    private let fixes: [FixEntry]

    package init(_ finding: Finding) {
        (rule, severity, subject) = (finding.rule, finding.severity.rawValue, finding.subject)
        (message, advice) = (finding.message, finding.advice)
        (file, line) = (finding.origin?.file, finding.origin?.line)
        (working, notes, doubts) = (finding.workingLines, finding.notes, finding.doubts)
        (scene, open) = (finding.whereabouts?.scene?.id, finding.whereabouts?.commandLine)
        (conditions, commands) = (finding.whereabouts?.conditions, finding.whereabouts?.commands)
        fixes = finding.fixes.map { FixEntry(commands: $0.commands, why: $0.effect) }
    }
}
