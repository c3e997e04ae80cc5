import Foundation
import LayoutDiagnostics
import ProjectFiles
import UIModel

/// A log in the Static Analysis Results Interchange Format, version 2.1.0, which code scanning services read.
package struct SARIF: Encodable {
    private let version = "2.1.0"
    private let schema = "https://json.schemastore.org/sarif-2.1.0.json"
    private let runs: [Run]

    private enum CodingKeys: String, CodingKey {
        case version, runs
        case schema = "$schema"
    }

    /// `refusals` are the files that could not be read.
    package init(_ findings: [Finding], refusals: [Refusal], rules: [CheckRule], toolVersion: String) {
        let driver = Driver(
            version: toolVersion,
            rules: rules.map {
                Descriptor(
                    id: $0.name, shortDescription: Message($0.summary),
                    fullDescription: Message($0.summary + " " + $0.help), help: Message($0.help))
            })
        let failures = refusals.map {
            Entry(level: "error", message: Message($0.message), locations: Location.of($0.origin))
        }
        let results = findings.map {
            Entry(
                ruleId: $0.rule, level: $0.severity.rawValue,
                message: Message(([$0.message] + $0.detailLines).map(\.onOneLine).joined(separator: "\n")),
                locations: Location.of($0.origin),
                partialFingerprints: ["subject/v1": $0.subject], fixes: Proposal.all(of: $0))
        }
        let invocation = Invocation(executionSuccessful: refusals.isEmpty, toolExecutionNotifications: failures)
        runs = [Run(tool: ["driver": driver], invocations: [invocation], results: results)]
    }

    private struct Run: Encodable {
        var tool: [String: Driver]
        var invocations: [Invocation]
        var results: [Entry]
    }

    private struct Driver: Encodable {
        var name = "uidb"
        var version: String
        var rules: [Descriptor]
    }

    private struct Descriptor: Encodable {
        var id: String
        var shortDescription: Message
        var fullDescription: Message
        var help: Message
    }

    private struct Invocation: Encodable {
        var executionSuccessful: Bool
        var toolExecutionNotifications: [Entry]
    }

    /// A result or a notification.
    private struct Entry: Encodable {
        var ruleId: String?
        var level: String
        var message: Message
        var locations: [Location]
        var partialFingerprints: [String: String]?
        var fixes: [Proposal]?
    }

    private struct Proposal: Encodable {
        struct Change: Encodable {
            var artifactLocation: [String: String]
            var replacements: [Replacement]
        }

        /// Whole lines, from the start of one to the start of another.
        struct Replacement: Encodable {
            var deletedRegion: [String: Int]
            var insertedContent: [String: String]

            init(_ hunk: FileChange.Hunk) {
                let lines = hunk.oldLines
                deletedRegion = [
                    "startLine": lines.lowerBound + 1, "startColumn": 1, "endLine": lines.upperBound + 1,
                    "endColumn": 1,
                ]
                insertedContent = ["text": hunk.inserted.map(\.string).joined()]
            }
        }

        var description: Message
        var artifactChanges: [Change]
        var properties: [String: Bool]

        static func all(of finding: Finding) -> [Proposal]? {
            let all = finding.fixes.compactMap { fix -> Proposal? in
                guard let patch = fix.patch, patch.isWhole else { return nil }
                return Proposal(
                    description: Message("\(fix.commands.joined(separator: "; ")): \(fix.effect)"),
                    artifactChanges: patch.changes.map {
                        Change(
                            artifactLocation: Location.artifact($0.path), replacements: $0.hunks.map(Replacement.init))
                    }, properties: ["safe": fix.isSafe])
            }
            return all.isEmpty ? nil : all
        }
    }

    private struct Message: Encodable {
        var text: String

        /// The format reads `{0}` as a placeholder and `[a](b)` as a link.
        init(_ plain: String) {
            text = plain.replacingScalars { $0 == "{" ? "{{" : $0 == "}" ? "}}" : nil }
                .replacingOccurrences(of: "](", with: "\\](", options: .literal)
        }
    }

    private struct Location: Encodable {
        struct Physical: Encodable {
            var artifactLocation: [String: String]
            var region: [String: Int]?
        }

        var physicalLocation: Physical

        static func of(_ origin: Origin?) -> [Location] {
            guard let origin, let file = origin.file else { return [] }
            let physical = Physical(
                artifactLocation: artifact(file), region: origin.line > 0 ? ["startLine": origin.line] : nil)
            return [Location(physicalLocation: physical)]
        }

        static func artifact(_ given: String) -> [String: String] {
            let (file, allowed) = (Project.pathInRepository(given), CharacterSet.urlPathAllowed.subtracting([":"]))
            let path = file.trimmingPrefix("./").addingPercentEncoding(withAllowedCharacters: allowed) ?? file
            return ["uri": file.hasPrefix("/") ? "file://" + path : path]
        }
    }
}
