import TextMetrics
import UIModel

/// A conflict to scale: the chain's views and gaps end to end, over the room that they have, and what is left over.
struct SumDiagram {
    private static let laneHeight = 32.0

    private(set) var sketch = Sketch()
    private(set) var height = 0.0
    private let frame: Rect
    private let extent: ClosedRange<Double>

    init(_ sum: Picture.Sum, at origin: Point, width: Double) {
        let stops = sum.terms.reduce(into: [0.0]) { $0.append(($0.last ?? 0) + $1.value) }
        let all = (stops + [sum.limit.value]).filter(\.isFinite)
        extent = (all.min() ?? 0)...(all.max() ?? 0)
        frame = Rect(x: origin.x + 44, y: origin.y, width: width - 52, height: 0)

        var (y, isForward) = (origin.y + 22, sum.terms.first { abs($0.value) > .tolerance }.map { $0.value > 0 })
        sketch.text("needs", at: Point(x: origin.x, y: y + 16), .system(11), Palette.gray)
        for (term, start) in zip(sum.terms, stops) where abs(term.value) > .tolerance {
            // Where the chain turns back, it goes on in a lane of its own.
            if isForward != (term.value > 0) { (y, isForward) = (y + Self.laneHeight, term.value > 0) }
            draw(term, from: start, y: y)
        }
        if isForward == nil {
            sketch.text("0", at: Point(x: x(0), y: y + 16), alignment: 0.5, .system(11, .semibold), nil)
        }
        y += Self.laneHeight
        sketch.text("has", at: Point(x: origin.x, y: y + 16), .system(11), Palette.gray)
        draw(sum.limit, from: 0, y: y)
        drawExcess(of: sum, bottom: y + 28)
        height = y + 32 - origin.y
    }

    private func x(_ value: Double) -> Double {
        frame.minX + frame.width * (value - extent.lowerBound) / max(extent.upperBound - extent.lowerBound, .tolerance)
    }

    private mutating func draw(_ term: Picture.Sum.Term, from start: Double, y: Double) {
        let rect = Rect(enclosing: [Point(x: x(start), y: y), Point(x: x(start + term.value), y: y + 24)])
        let (color, font, value) = (
            term.isBroken ? Palette.error : Palette.constraint, ResolvedFont.system(11, .semibold),
            term.value.text(decimals: 2)
        )
        guard let view = term.view, rect.width > 2 else {
            let (from, to) = (Point(x: rect.minX, y: y + 17), Point(x: rect.maxX, y: y + 17))
            sketch.dimension(
                Picture.Dimension(from: from, to: to, label: "", style: term.isBroken ? .broken : .required), color)
            if rect.width > font.width(of: value) + 3 || term.value == 0 {
                sketch.text(value, at: Point(x: rect.center.x, y: y + 10), alignment: 0.5, font, nil)
            }
            return
        }
        sketch.box(rect.inset(0.5, 0), radius: 4, fill: color.faded(0.16), stroke: color, dashed: term.isBroken)
        let name = font.truncated(view.inOneLine, to: rect.width - font.width(of: value) - 16)
        sketch.text(name.count > 3 || name == view ? "\(name)  \(value)" : value, in: rect, font, nil)
    }

    private mutating func drawExcess(of sum: Picture.Sum, bottom: Double) {
        let band = Rect(enclosing: [
            Point(x: x(sum.limit.value), y: frame.minY + 17), Point(x: x(sum.total), y: bottom),
        ])
        sketch.box(band, fill: Palette.error.faded(0.14))
        sketch.lines(
            [band.minX, band.maxX].map { [Point(x: $0, y: band.minY), Point(x: $0, y: band.maxY)] },
            Palette.error.faded(0.6), width: 0.75)
        let excess = abs(sum.total - sum.limit.value)
        let way = sum.axis.map { $0 == .horizontal ? " too wide" : " too tall" } ?? " over"
        let (text, font) = (excess.text(decimals: excess < 0.002 ? 6 : 3) + way, ResolvedFont.system(11, .semibold))
        let half = font.width(of: text) / 2
        sketch.text(
            text, at: Point(x: min(max(band.center.x, frame.minX + half), frame.maxX + 6 - half), y: frame.minY + 11),
            alignment: 0.5, font, Palette.error)
    }
}
