import ProjectFiles

/// The lines that go after `-` and those that come after `+`, each run with two lines of context.
package func diffLines(from old: [String], to new: [String]) -> [String] {
    var rows: [(mark: String, text: String)] = []
    var next = 0
    // Matching lines up costs the square of their number, which a long output is not worth.
    for run in changedRuns(from: old, to: new, limit: 4_000) {
        rows += old[next..<run.old.lowerBound].map { (" ", $0) }
        rows += old[run.old].map { ("-", $0) } + new[run.new].map { ("+", $0) }
        next = run.old.upperBound
    }
    rows += old[next...].map { (" ", $0) }
    var lines: [String] = []
    for (index, row) in rows.enumerated() {
        if rows[max(index - 2, 0)..<min(index + 3, rows.count)].contains(where: { $0.mark != " " }) {
            lines.append("\(row.mark) \(row.text)")
        } else if lines.last != "  ..." {
            lines.append("  ...")
        }
    }
    return lines
}
