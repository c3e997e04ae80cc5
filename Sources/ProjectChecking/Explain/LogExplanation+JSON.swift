import ConsoleImport
import HierarchyRendering
import LayoutDiagnostics

extension LogExplanation {
    private struct Record: Encodable {
        var file: String
        var ok = true
        var conflicts: [Entry]
        var messages: [MessageExplanation]?
    }

    private struct Entry: Encodable {
        var line: Int
        /// The number of the first block that is the same.
        var sameAs: Int?
        var constraints: [String]
        var broken: Nullable<String>
        var reproduced: Bool
        var core: [String]
        var headline: String
        var cause: Cause.Kind?
        var fault: Cause.Fault?
        var reason: String?
        var advice: String?
        var fixes: [FixEntry]
        var unread: [UnreadLine]?
        var sources: ConflictSources?
    }

    private struct FixEntry: Encodable {
        var commands: [String]
        var why: String
    }

    private struct Failure: Encodable {
        var file: String
        var ok = false
        var error: String
        var conflicts: [Entry] = []
    }

    /// The line that `uidb explain --json` prints.
    package var json: String {
        let entries = blocks.enumerated().map { index, block in
            let entry = distinct[block.entry]
            let conflict = entry.verdict.conflicts.first
            return Entry(
                line: block.line, sameAs: entry.numbers.first.flatMap { $0 == index + 1 ? nil : $0 },
                constraints: block.listed.map(\.text), broken: Nullable(block.broken?.text),
                reproduced: conflict != nil,
                core: block.core.map(\.text), headline: entry.verdict.headline, cause: conflict?.cause?.kind,
                fault: conflict?.cause?.fault, reason: conflict?.cause?.summary ?? entry.verdict.likelyReason,
                advice: conflict?.cause?.advice,
                fixes: conflict?.fixes.map { FixEntry(commands: $0.commands, why: $0.effect) } ?? [],
                unread: block.unread.isEmpty ? nil : block.unread, sources: entry.sources)
        }
        return jsonLine(Record(file: file, conflicts: entries, messages: messages.isEmpty ? nil : messages))
    }

    /// The line for a file that could not be read.
    package static func json(file: String, error: String) -> String { jsonLine(Failure(file: file, error: error)) }
}
