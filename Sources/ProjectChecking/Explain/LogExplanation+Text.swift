import ConsoleImport
import HierarchyRendering
import ProjectFiles
import UIModel

extension LogExplanation {
    /// What `uidb explain` prints: the first `limit` distinct in full, and a line for each of the rest.
    package func lines(limit: Int = 10) -> [String] {
        let name = Self.originName(file)
        guard !blocks.isEmpty || !messages.isEmpty else {
            return [
                "no constraint conflicts in \(name)"
                    + (hasOnlyDumps ? "; it holds a dump, which 'uidb FILE' opens" : "")
            ]
        }
        var lines: [String] = []
        for entry in distinct.prefix(limit) {
            let unread = blocks[entry.numbers[0] - 1].unread
            lines +=
                entry.verdict.lines(title: title(of: entry)) + unread.lines(in: name) + (entry.sources?.lines ?? []) + [
                    ""
                ]
        }
        let rest = distinct.dropFirst(limit)
        if !rest.isEmpty {
            lines +=
                rest.map { "\(title(of: $0)): \($0.verdict.headline)" } + [
                    "'uidb explain --all' explains these too", "",
                ]
        }
        return lines + messages.flatMap { $0.lines + [""] } + [summary]
    }

    func title(of entry: DistinctConflict) -> String {
        let repeats = entry.numbers.count > 1 ? ", \(entry.numbers.count) times" : ""
        return "conflict \(entry.numbers[0]) (line \(entry.list.line)\(repeats))"
    }

    var summary: String {
        let others = counted(messages.reduce(0) { $0 + $1.count }, blocks.isEmpty ? "message" : "other message")
        if blocks.isEmpty { return "\(others), and no constraint conflicts" }
        return conflictSummary + (messages.isEmpty ? "" : "; \(others)")
    }

    private var conflictSummary: String {
        let faults = distinct.map { $0.verdict.conflicts.first?.cause?.fault }
        let counts = [
            (faults.count { $0 == .app }, "for the app to fix"), (faults.count { $0 == .uikit }, "UIKit's own"),
            (faults.count { $0 == nil }, "not reproduced"),
        ]
        let repeats = distinct.count < blocks.count ? ", \(distinct.count) distinct" : ""
        return "\(counted(blocks.count, "conflict"))\(repeats): "
            + counts.filter { $0.0 > 0 }.map { "\($0) \($1)" }.joined(separator: ", ")
    }
}

extension Verdict {
    package var headline: String {
        conflicts.first?.headline
            ?? (others.isEmpty ? "there are no constraints to solve" : "as printed, these constraints can all hold")
    }

    package func lines(title: String) -> [String] {
        var lines = ["\(title): \(headline)"] + (conflicts.first?.lines.dropFirst() ?? [])
        for further in conflicts.dropFirst() { lines += ["  and also: \(further.headline)"] + further.sumLines }
        if isReproduced, !others.isEmpty { lines.append("  listed too, but not needed for the contradiction:") }
        lines += alignedColumns(others.prefix(30).map(\.cells), indent: "    ")
        if others.count > 30 { lines.append("    and \(others.count - 30) more") }
        if let likelyReason { lines += paragraph("likely reason", likelyReason) }
        if seemsUIKitsOwn {
            lines += paragraph("advice", "all that is listed is UIKit's own, so the app probably needs no change")
        }
        let rows = legend.prefix(30).enumerated().map { [$0 == 0 ? "views:" : "", $1.name, $1.description] }
        return lines + alignedColumns(rows, indent: "  ")
    }
}

extension [UnreadLine] {
    package func lines(in file: String) -> [String] {
        prefix(10).map { "  not read: \(Origin(file: file, line: $0.line).text): \($0.reason)" }
            + (count > 10 ? ["  not read: \(count - 10) more lines"] : [])
    }
}
