import Foundation
import ProjectFiles
import UIModel

/// Everything that uidb recognises in a log or a paste, told apart by content.
package struct ConsoleOutput: Sendable {
    package let document: ConsoleDocument
    /// The blocks about unsatisfiable constraints, in order.
    package let conflicts: [ConstraintList]
    /// Constraints that were printed for some other reason.
    package let listings: [ConstraintList]
    package let messages: [LoggedMessage]
    let viewDumps: [Dump<DescribedObject>]
    let controllerDumps: [Dump<DescribedController>]
    let traces: [Dump<TracedItem>]
    let chains: [Dump<DescribedObject>]
    /// Of the dumps. Each list has its own.
    let unread: [UnreadLine]

    package var name: String { document.path }
    package var hasDumps: Bool { !(viewDumps.isEmpty && controllerDumps.isEmpty && traces.isEmpty && chains.isEmpty) }
    package var isEmpty: Bool { conflicts.isEmpty && listings.isEmpty && messages.isEmpty && !hasDumps }

    /// Costs one pass over the bytes, and copies only the lines that may matter.
    package init(_ data: Data, name: String, readsDumps: Bool = true) throws(Refusal) {
        var (lists, dumps, others) = (ListScanner(), DumpScanner(), MessageScanner())
        var lines: [Int: Range<Int>] = [:]
        let text = try InputFile.utf8(data, path: name)
        text.withUnsafeBytes { bytes in
            var (start, number) = (0, 0)
            while start < bytes.count {
                var end = start
                while end < bytes.count, bytes[end] != 0x0a { end += 1 }
                let raw = UnsafeRawBufferPointer(rebasing: bytes[start..<end])
                (start, number) = (end + 1, number + 1)
                others.scan(raw, number: number)
                let mayBeDump =
                    readsDumps
                    && (raw.holds("0x") || raw.holds("|") || raw.holds(", state: ") || raw.holds("; frame = "))
                guard mayBeDump || lists.wantsEveryLine || raw.holds("onstraint") else { continue }
                lines[number] = data.count - text.count + end - raw.count..<data.count - text.count + end
                let line = Bytes(raw).repaired.droppingLast(while: \.isSpace)
                if !lists.scan(line, number: number), mayBeDump { dumps.scan(line, number: number) }
            }
        }
        document = ConsoleDocument(path: name, lines: lines)
        messages = others.messages
        // An exception that quotes a constraint is no listing.
        let quoting = Set(messages.map(\.line))
        let found = lists.finish().filter { $0.hasHeader || !quoting.contains($0.line) }
        conflicts = found.filter(\.isConflict)
        listings = found.filter { !$0.isConflict }
        (viewDumps, chains, traces) = dumps.finish()
        controllerDumps = dumps.controllers
        unread = dumps.unread
    }
}

/// A log or a paste, as far as is needed to point into it.
package final class ConsoleDocument: SourceDocument {
    /// The path as it was given, or what else origins call the text.
    package let path: String
    /// The bytes of each line that may have printed an object, by its number.
    private let lines: [Int: Range<Int>]

    init(path: String, lines: [Int: Range<Int>]) {
        (self.path, self.lines) = (path, lines)
    }

    func source(ofLine number: Int) -> Source? { lines[number].map { Source(self, bytes: $0) } }
}
