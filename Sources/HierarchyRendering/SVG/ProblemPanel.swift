import TextMetrics
import UIModel

/// The column of explanations beside the screen in an SVG, which cannot wrap text for itself.
struct ProblemPanel {
    private static let width = 440.0

    private(set) var sketch = Sketch()
    private let left: Double
    private var y: Double

    /// The bottom right.
    var corner: Point { Point(x: left + Self.width, y: y) }

    init(_ problems: [Picture.Callout], isCutShort: Bool, at origin: Point) {
        (left, y) = (origin.x + 30, origin.y)
        for (index, problem) in problems.enumerated() { add(problem, number: index + 1) }
        if isCutShort { write("There are more problems; --all explains every one.", .system(12), Palette.gray) }
    }

    private mutating func add(_ problem: Picture.Callout, number: Int) {
        sketch.marker(number, at: Point(x: left - 19, y: y + 10), problem.tone.color)
        write(problem.title.uppercased(), .system(10.5, .bold), problem.tone.color)
        write(problem.headline, .system(14, .semibold), nil)
        if let sum = problem.sum {
            let diagram = SumDiagram(sum, at: Point(x: left, y: y + 8), width: Self.width)
            sketch.shapes += diagram.sketch.shapes
            y += diagram.height + 10
            let indent = (sum.rows.map { ResolvedFont.code(11).width(of: $0.amount) }.max() ?? 0) + 10
            for (amount, term) in sum.rows {
                let color = term.isBroken ? Palette.error : nil
                sketch.text(amount, at: Point(x: left + indent - 10, y: y + 11 * 1.35), alignment: 1, .code(11), color)
                write(term.text, .code(11), color, indent: indent)
                write(term.source, .system(10.5), Palette.gray, indent: indent)
            }
            y += 4
        }
        for note in problem.notes { write(note, .system(12), nil) }
        for fix in problem.fixes {
            y += 6
            sketch.text("fix", at: Point(x: left, y: y + 11 * 1.35), .system(11, .bold), Palette.safeArea)
            for command in fix.commands { write(command, .code(11), nil, indent: 24) }
            write(fix.effect, .system(10.5), Palette.gray, indent: 24)
        }
        y += 26
    }

    private mutating func write(_ text: String, _ font: ResolvedFont, _ color: Color?, indent: Double = 0) {
        var lines: [String] = []
        for word in text.inOneLine.split(separator: " ") {
            if let last = lines.last, font.width(of: "\(last) \(word)") <= Self.width - indent {
                lines[lines.count - 1] += " \(word)"
            } else {
                lines.append(String(word))
            }
        }
        for line in lines {
            y += font.size * 1.35
            sketch.text(line, at: Point(x: left + indent, y: y), font, color, limit: Self.width - indent)
        }
    }
}
