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
                partialFingerprints: ["subject/v1": $0.subject])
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
            guard let origin, let file = origin.file.map(Project.pathInRepository) else { return [] }
            let allowed = CharacterSet.urlPathAllowed.subtracting([":"])
            let path = file.trimmingPrefix("./").addingPercentEncoding(withAllowedCharacters: allowed) ?? file
            let physical = Physical(
                artifactLocation: ["uri": file.hasPrefix("/") ? "file://" + path : path],
                region: origin.line > 0 ? ["startLine": origin.line] : nil)
            return [Location(physicalLocation: physical)]
        }
    }
}
