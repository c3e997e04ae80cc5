import LayoutDiagnostics
import ProjectFiles

package struct FindingJSON: Encodable, Sendable {
    private struct FixEntry: Encodable {
        var commands: [String]
        var why: String
        var safe: Bool
        /// A unified diff.
        var patch: String?
        /// Why there is no patch, and the Swift to paste.
        var byHand: [String]?

        init(_ fix: Fix) {
            (commands, why, safe) = (fix.commands, fix.effect, fix.isSafe)
            if fix.patch?.isWhole == true {
                patch = fix.patch?.diff.string
            } else {
                byHand = fix.patch?.leftovers.flatMap(\.lines)
            }
        }
    }

    private let rule, severity, subject, message, advice: String
    private let file, scene, open: String?
    private let line: Int?
    private let working, notes, doubts: [String]
    private let conditions, commands, notFixed: [String]?
    private let fixes: [FixEntry]

    package init(_ finding: Finding) {
        (rule, severity, subject) = (finding.rule, finding.severity.rawValue, finding.subject)
        (message, advice) = (finding.message, finding.advice)
        (file, line) = (finding.origin?.file, finding.origin?.line)
        (working, notes, doubts) = (finding.workingLines, finding.notes, finding.doubts)
        (scene, open) = (
            finding.whereabouts?.scene?.id, finding.whereabouts.flatMap { $0.commands.isEmpty ? nil : $0.commandLine }
        )
        (conditions, commands) = (finding.whereabouts?.conditions, finding.whereabouts?.commands)
        fixes = finding.fixes.map(FixEntry.init)
        notFixed = finding.whyLeft.isEmpty ? nil : finding.whyLeft
    }
}
