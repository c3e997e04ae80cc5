import TextMetrics
import UIModel

/// The little that both SVG and the page's canvas must be able to draw.
struct Shape: Sendable {
    enum Geometry: Sendable {
        case box(Rect, radius: Double)
        /// Runs of straight lines.
        case lines([[Point]])
        case text(Text)
        /// With a fill, only its outline is drawn, in that colour.
        case image(Image)
    }

    struct Image: Sendable {
        var asset: Asset
        var rect: Rect
        var clip: Picture.Clip?
    }

    struct Text: Sendable {
        enum Design: String, Sendable {
            case sans, serif, mono
        }

        var string: String
        /// The left end of the baseline.
        var origin: Point
        /// What layout measured. The viewer's font is fitted to it, since that is seldom the device's.
        var width: Double
        var size: Double
        /// As in CSS, from 100 to 900.
        var weight: Int
        var design: Design
        /// The project's own, which has the weight in it.
        var font: Asset?
    }

    var geometry: Geometry
    /// Text with none takes the colour of the page's own text.
    var fill: Color?
    var stroke: Color?
    var lineWidth = 1.0
    var isDashed = false
}

/// Collects shapes, back to front.
struct Sketch {
    var shapes: [Shape] = []

    mutating func box(
        _ rect: Rect, radius: Double = 0, fill: Color? = nil, stroke: Color? = nil, width: Double = 1,
        dashed: Bool = false
    ) {
        guard rect.width >= 0, rect.height >= 0 else { return }
        let geometry = Shape.Geometry.box(rect, radius: min(radius, rect.width / 2, rect.height / 2))
        shapes.append(Shape(geometry: geometry, fill: fill, stroke: stroke, lineWidth: width, isDashed: dashed))
    }

    mutating func circle(at center: Point, radius: Double, fill: Color? = nil, stroke: Color? = nil, width: Double = 1)
    {
        box(
            Rect(center: center, width: radius * 2, height: radius * 2), radius: radius, fill: fill, stroke: stroke,
            width: width)
    }

    mutating func lines(_ runs: [[Point]], _ color: Color, width: Double = 1, dashed: Bool = false) {
        shapes.append(Shape(geometry: .lines(runs), stroke: color, lineWidth: width, isDashed: dashed))
    }

    /// A small figure, whose points are given as offsets from `center`.
    mutating func glyph(
        _ runs: [[(Double, Double)]], at center: Point, scale: Double = 1, _ color: Color, width: Double
    ) {
        lines(runs.map { $0.map { center.moved($0.0 * scale, $0.1 * scale) } }, color, width: width)
    }

    mutating func polygon(_ points: [Point], fill: Color) {
        shapes.append(Shape(geometry: .lines([points]), fill: fill))
    }

    /// One line, cut short at `limit`. `alignment` is the share of it that lies left of the point, on its baseline.
    mutating func text(
        _ string: String, at point: Point, alignment: Double = 0, _ font: ResolvedFont, _ color: Color?,
        limit: Double = .infinity
    ) {
        let string = font.truncated(string.inOneLine, to: limit)
        guard !string.isEmpty else { return }
        let width = font.width(of: string)
        text(string, from: point.moved(-width * alignment, 0), width: width, font, color)
    }

    /// One line in the middle of the rectangle.
    mutating func text(_ string: String, in rect: Rect, _ font: ResolvedFont, _ color: Color?) {
        text(string, at: rect.center.moved(0, font.size * 0.35), alignment: 0.5, font, color, limit: rect.width)
    }

    mutating func text(
        _ string: String, from origin: Point, width: Double, _ font: ResolvedFont, scale: Double = 1, _ color: Color?
    ) {
        let weight = 100 + 100 * (Font.Weight.allCases.firstIndex(of: font.weight) ?? 3)
        let isBold = ["Bold", "Black", "Heavy"].contains { font.name?.contains($0) == true }
        // An icon font's characters mean nothing in any other.
        let isIcon = { (character: Character) in
            !character.isASCII && character.unicodeScalars.first?.properties.generalCategory == .privateUse
        }
        let own = font.file.flatMap { $0.isWholeFile ? Asset(path: $0.path) : nil }
        let text = Shape.Text(
            string: own == nil && string.contains(where: isIcon)
                ? String(string.map { isIcon($0) ? "○" : $0 }) : string,
            origin: origin, width: width, size: font.size * scale, weight: own != nil ? 400 : isBold ? 700 : weight,
            design: font.design, font: own)
        shapes.append(Shape(geometry: .text(text), fill: color))
    }
}

extension ResolvedFont {
    static func system(_ size: Double, _ weight: Font.Weight = .regular) -> ResolvedFont {
        ResolvedFont(Font(size: size, weight: weight))
    }

    static func code(_ size: Double) -> ResolvedFont { ResolvedFont(Font(size: size, name: "Menlo-Regular")) }

    /// The text, or as much of it as fits with an ellipsis.
    func truncated(_ text: String, to limit: Double) -> String {
        guard width(of: text) > limit + 0.5 else { return text }
        var room = limit - width(of: "…")
        guard room >= 0 else { return "" }
        let kept = text.prefix {
            room -= width(of: String($0))
            return room >= 0
        }
        return kept + "…"
    }

    fileprivate var design: Shape.Text.Design {
        guard let name else { return .sans }
        if ["Menlo", "Courier", "Mono"].contains(where: { name.contains($0) }) { return .mono }
        return ["Georgia", "Times", "Baskerville", "Palatino", "Didot"].contains { name.contains($0) } ? .serif : .sans
    }
}

extension String {
    /// With line breaks and tabs as spaces, and other control characters spelled out.
    var inOneLine: String {
        guard utf8.contains(where: { $0 < 0x20 || $0 > 0x7e }) else { return self }
        return String(map { $0.isNewline || $0 == "\t" ? " " : $0 }).escapingControls
    }
}

extension Point {
    func moved(_ dx: Double, _ dy: Double) -> Point { Point(x: x + dx, y: y + dy) }

    /// `along` on the axis, and `across` on the other.
    init(_ axis: Axis, along: Double, across: Double) {
        self = axis == .horizontal ? Point(x: along, y: across) : Point(x: across, y: along)
    }
}

extension Rect {
    func inset(_ dx: Double, _ dy: Double) -> Rect { inset(by: Insets(top: dy, left: dx, bottom: dy, right: dx)) }

    func encloses(_ other: Rect) -> Bool {
        let gaps = other.insets(from: self)
        return min(gaps.top, gaps.left, gaps.bottom, gaps.right) > -0.01
    }
}
