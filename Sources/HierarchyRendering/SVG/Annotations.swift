import TextMetrics
import UIModel

/// What uidb draws over the screen: constraints, problems, borders and the selection.
struct Annotations {
    private let picture: Picture
    private var groups: [String] = []
    /// Where labels and markers already are.
    private var taken: [Rect] = []

    var svg: String { groups.joined(separator: "\n") }

    init(of picture: Picture, showsConstraints: Bool) {
        self.picture = picture
        // Problems are placed first, so that their labels get the best places, and drawn last.
        for (index, problem) in picture.problems.enumerated() { add(problem, number: problem.number ?? index + 1) }
        var sketch = Sketch()
        if showsConstraints {
            let hidden = Set(picture.layers.filter { !$0.isVisible }.flatMap(\.rules))
            let inProblems = Set(picture.problems.flatMap(\.dimensions).map(\.equation))
            let dimensions = picture.rules.indices.filter { !hidden.contains($0) }.compactMap {
                picture.rules[$0].dimension
            }
            draw(
                dimensions.filter { !inProblems.contains($0.equation) }, Palette.constraint,
                in: &sketch)
        }
        drawOutlines(in: &sketch)
        groups.insert(sketch.svg, at: 0)
    }

    private mutating func drawOutlines(in sketch: inout Sketch) {
        let explained = Set(picture.problems.flatMap(\.layers))
        for (place, layer) in picture.layers.enumerated() {
            if !explained.contains(place), layer.isInConflict || layer.isAmbiguous {
                sketch.box(
                    layer.box, stroke: layer.isInConflict ? Palette.error : Palette.warning, dashed: !layer.isInConflict
                )
            }
            if let color = layer.border ?? (place == picture.selection ? Palette.constraint : nil) {
                sketch.box(layer.box, stroke: color, width: layer.border == nil ? 1.5 : layer.borderWidth)
                drawLabel(
                    layer.name, near: layer.box.origin.moved(min(layer.box.width / 2, 40), -9), color, in: &sketch)
            }
        }
    }

    private mutating func add(_ problem: Picture.Callout, number: Int) {
        guard let first = problem.layers.first else { return }
        let color = problem.tone.color
        var sketch = Sketch()
        for ghost in problem.ghosts {
            // Where a view was matters less than where it could be.
            let isPast = problem.tone == .change
            sketch.box(
                ghost, fill: isPast ? nil : color.faded(0.08), stroke: color.faded(isPast ? 0.35 : 1), dashed: true)
        }
        for place in problem.layers {
            sketch.box(
                picture.layers[place].box, fill: place == first ? color.faded(0.12) : nil, stroke: color,
                width: place == first ? 1.5 : 0.75)
        }
        draw(problem.dimensions, color, in: &sketch)
        let marker = place(Size(width: 20, height: 20), near: picture.layers[first].box.origin.moved(-6, -6))
        sketch.marker(number, at: marker.center, color)
        groups.append(sketch.svg)
    }

    private mutating func draw(_ dimensions: [Picture.Dimension], _ usual: Color, in sketch: inout Sketch) {
        let color = { (dimension: Picture.Dimension) in dimension.style == .broken ? Palette.error : usual }
        for dimension in dimensions { sketch.dimension(dimension, color(dimension)) }
        for dimension in dimensions where !dimension.label.isEmpty {
            let span = Rect(enclosing: [dimension.from, dimension.to])
            guard picture.bounds.inset(-120, -120).contains(span.center) else { continue }
            // A label that would hide its line goes beside it.
            let width = Self.labelSize(of: dimension.label).width
            let shift =
                span.width > span.height
                ? (0, span.width < width + 10 ? -11.0 : 0) : (span.height < 24 ? width / 2 + 5 : 0, 0)
            drawLabel(dimension.label, near: span.center.moved(shift.0, shift.1), color(dimension), in: &sketch)
        }
    }

    private static let font = ResolvedFont.system(9.5, .semibold)

    private static func labelSize(of text: String) -> Size {
        Size(width: min(font.width(of: text), 200) + 8, height: 13)
    }

    private mutating func drawLabel(_ text: String, near point: Point, _ color: Color, in sketch: inout Sketch) {
        let rect = place(Self.labelSize(of: text), near: point)
        sketch.box(rect, radius: 4, fill: color)
        sketch.text(text, in: rect, Self.font, color.brightness > 0.7 ? Palette.black : Palette.white)
    }

    /// The nearest of a few places that is in view and free, or else the first of them.
    private mutating func place(_ size: Size, near point: Point) -> Rect {
        let room = picture.bounds.inset(size.width / 2 - 24, size.height / 2 - 24)
        let center = Point(x: min(max(point.x, room.minX), room.maxX), y: min(max(point.y, room.minY), room.maxY))
        let steps = [(0.0, 0.0), (0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (0, 2), (2, 0)]
        let candidates = steps.map {
            Rect(
                center: center.moved($0 * (size.width + 1), $1 * (size.height + 1)), width: size.width,
                height: size.height)
        }
        let free = candidates.first { rect in
            room.inset(-0.1, -0.1).contains(rect.center) && !taken.contains { $0.intersection(rect) != nil }
        }
        // Past this many, the picture is too crowded for looking further to help.
        if taken.count < 500 { taken.append(free ?? candidates[0]) }
        return free ?? candidates[0]
    }
}

extension Sketch {
    /// A problem's number in a disc.
    mutating func marker(_ number: Int, at center: Point, _ color: Color) {
        circle(at: center, radius: 9.5, fill: color, stroke: Palette.white, width: 1.2)
        text(
            String(number), in: Rect(center: center, width: 24, height: 20), .system(number > 99 ? 8 : 11, .bold),
            Palette.white)
    }

    /// The line and its ends: arrows for a range, and bars for a span.
    mutating func dimension(_ dimension: Picture.Dimension, _ color: Color) {
        let (from, to) = (dimension.from, dimension.to)
        guard dimension.style != .alignment else { return lines([[from, to]], color.faded(0.6)) }
        lines([[from, to]], color, width: 1.2, dashed: dimension.style == .optional || dimension.style == .broken)
        let axis = abs(to.x - from.x) > abs(to.y - from.y) ? Axis.horizontal : .vertical
        let barb = dimension.style != .range ? 0 : to[axis] > from[axis] ? 5.0 : -5
        let ends = [(from, barb), (to, -barb)].map { end, barb in
            [
                Point(axis, along: end[axis] + barb, across: end[axis.other] - 3.5), end,
                Point(axis, along: end[axis] + barb, across: end[axis.other] + 3.5),
            ]
        }
        lines(ends, color, width: 1.2)
    }
}
