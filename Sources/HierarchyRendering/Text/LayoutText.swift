import LayoutDiagnostics
import LayoutEngine
import ProjectFiles
import UIModel

extension ConflictExplanation {
    package var lines: [String] {
        ["conflict: \(headline)"] + sumLines + notes.map { "  \($0)" } + (cause?.lines ?? []) + fixes.lines
    }

    /// The sum alone.
    package var sumLines: [String] { sumLines(foldsZeros: false) }
    /// With each run of zeros in a long sum on one line.
    var foldedSumLines: [String] { sumLines(foldsZeros: steps.count > 8) }

    private func sumLines(foldsZeros: Bool) -> [String] {
        let closing = against.map { ["against \($0.text)"] + $0.cells.dropFirst() } ?? ["against 0"]
        return sum(of: steps, total: total, closing: closing, foldsZeros: foldsZeros)
    }
}

extension Cause {
    package var lines: [String] {
        paragraph(fault == .app ? "cause, in the app" : "cause, in UIKit", summary) + paragraph("advice", advice)
    }
}

/// `label: text`, indented under a headline and wrapped.
package func paragraph(_ label: String, _ text: String) -> [String] {
    filledLines(text.split(separator: " ").map(String.init), first: "  \(label): ", rest: "    ", width: 110)
}

extension AmbiguityExplanation {
    package var lines: [String] { ["ambiguous: \(headline)"] + ([cause] + notes).map { "  \($0)" } + fixes.lines }
}

extension ValueExplanation {
    package var lines: [String] {
        var lines = ["\(name) is \(range.value.text)" + (range.isDecided ? "" : " here, but can be \(range.text)")]
        if isObserved, !range.isDecided { lines = ["\(name) is unknown: it can be \(range.text)"] }
        if let cause {
            lines.append("  \(cause)")
            let known = steps.reduce(0) { $0 + $1.value }
            if !steps.isEmpty {
                lines += sum(of: steps, total: known, closing: remainder.isEmpty ? [] : ["\(remainder), undecided"])
            }
        } else {
            lines += sum(of: steps, total: range.value, closing: steps.count > 1 ? [] : nil)
        }
        let lost = losers.prefix(10).map { ["lost by \($0.value.text):"] + $0.cells }
        lines += alignedColumns(lost, indent: "  ")
        if losers.count > lost.count { lines.append("  and \(losers.count - lost.count) more that lost") }
        return lines + notes.map { "  \($0)" }
    }
}

extension LayoutReport {
    /// The problems, what moved, and a line of counts.
    package func lines(viewCount: Int, moves: [Move], moveLimit: Int, in model: Model) -> [String] {
        var lines = conflicts.flatMap(\.lines) + ambiguities.flatMap(\.lines)
        if isCutShort { lines.append("there are more problems; 'layout --all' explains every one") }
        lines += alignedColumns(
            moves.prefix(moveLimit).map { ["moved: \(model.name(of: $0.view))", $0.from.text, "to \($0.to.text)"] })
        let ambiguous = "\(hasMoreAmbiguous ? "at least " : "")\(ambiguousCount) ambiguous"
        return lines + [
            "\(counted(viewCount, "view")) laid out, \(moves.count) moved, \(counted(conflictCount, "conflict")), \(ambiguous)"
        ]
    }
}

extension LayoutStatistics {
    package var lines: [String] {
        let size = "\(counted(system.variables, "variable")), \(counted(system.rows, "row"))"
        let largest = counted(system.largestComponent, "row")
        return [
            "solver: \(size), \(system.eliminated) eliminated by substitution",
            "  \(counted(system.components, "component")) left for the simplex, the largest of \(largest)",
            "  this layout: \(counted(effort.rounds, "round")), \(counted(effort.pivots, "pivot"))",
        ]
    }
}

extension SumLine {
    package var cells: [String] { [text, name, origin?.text ?? "", comment.map { "(\($0))" } ?? ""] }

    /// What is not certain about the line, and any remark.
    var comment: String? {
        let parts = [certainty < .observed ? "\(certainty)" : nil, remark].compactMap { $0 }
        return parts.isEmpty ? nil : parts.joined(separator: "; ")
    }
}

/// A column of numbers that adds up, with a closing line for the total unless `closing` is `nil`. A long one keeps its
/// two ends.
private func sum(of steps: [SumLine], total: Double, closing: [String]?, foldsZeros: Bool = false) -> [String] {
    let (head, tail) = (20, 8)
    var rows = steps.map { (value: $0.value, cells: $0.cells) }
    let isZero = { (step: SumLine) in foldsZeros && abs(step.value) < .tolerance && step.remark == nil }
    var end = steps.count
    while let last = steps[..<end].lastIndex(where: isZero) {
        end = steps[..<last].lastIndex { !isZero($0) }.map { $0 + 1 } ?? 0
        if last - end >= 2 {
            rows.replaceSubrange(end...last, with: [(0, ["… \(last - end + 1) lines that add nothing"])])
        }
    }
    if rows.count > head + tail + 1 {
        let middle = rows[head..<rows.count - tail]
        rows.replaceSubrange(
            middle.indices, with: [(middle.reduce(0) { $0 + $1.value }, ["… \(middle.count) more lines"])])
    }
    var signed = rows.enumerated().map { index, row in
        index == 0
            ? (" ", row.value.text, row.cells) : (row.value < -.tolerance ? "-" : "+", abs(row.value).text, row.cells)
    }
    if let closing { signed.append(("=", total.text, closing)) }
    let width = signed.map(\.1.count).max() ?? 0
    return alignedColumns(signed.map { ["\($0) \($1.padded(to: width, onLeft: true))"] + $2 }, indent: " ")
}
