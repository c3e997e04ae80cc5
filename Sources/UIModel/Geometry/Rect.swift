package struct Rect: Equatable, Sendable {
    package static let zero = Rect(origin: .zero, size: .zero)

    package var origin: Point
    package var size: Size

    package init(origin: Point = .zero, size: Size) {
        self.origin = origin
        self.size = size
    }

    package init(x: Double, y: Double, width: Double, height: Double) {
        self.init(origin: Point(x: x, y: y), size: Size(width: width, height: height))
    }

    /// The smallest rectangle that holds the points.
    package init(enclosing points: [Point]) {
        let (xs, ys) = (points.map(\.x), points.map(\.y))
        let (x, y) = (xs.min() ?? 0, ys.min() ?? 0)
        self.init(x: x, y: y, width: (xs.max() ?? 0) - x, height: (ys.max() ?? 0) - y)
    }

    package var minX: Double { origin.x }
    package var minY: Double { origin.y }
    package var width: Double { size.width }
    package var height: Double { size.height }
    package var maxX: Double { origin.x + size.width }
    package var maxY: Double { origin.y + size.height }
    package var center: Point { Point(x: origin.x + size.width / 2, y: origin.y + size.height / 2) }
    package var isEmpty: Bool { size.width <= 0 || size.height <= 0 }
    /// `[x, y, width, height]`, the order of JSON and of `--frame`.
    package var components: [Double] { [origin.x, origin.y, size.width, size.height] }

    /// Clockwise from the top left.
    package var corners: [Point] {
        [origin, Point(x: maxX, y: minY), Point(x: maxX, y: maxY), Point(x: minX, y: maxY)]
    }

    package func end(_ axis: Axis) -> Double { origin[axis] + size[axis] }

    /// Near edges are inside and far edges are not, as in Core Graphics.
    package func contains(_ point: Point) -> Bool {
        point.x >= minX && point.x < maxX && point.y >= minY && point.y < maxY
    }

    /// The shared area, or `nil` where there is none.
    package func intersection(_ other: Rect) -> Rect? {
        let (x, y) = (max(minX, other.minX), max(minY, other.minY))
        let shared = Rect(x: x, y: y, width: min(maxX, other.maxX) - x, height: min(maxY, other.maxY) - y)
        return shared.isEmpty ? nil : shared
    }

    package func inset(by insets: Insets) -> Rect {
        Rect(
            x: minX + insets.left, y: minY + insets.top,
            width: width - insets.left - insets.right, height: height - insets.top - insets.bottom)
    }

    /// How far each edge lies inside the same edge of `outer`; negative where it sticks out.
    package func insets(from outer: Rect) -> Insets {
        Insets(top: minY - outer.minY, left: minX - outer.minX, bottom: outer.maxY - maxY, right: outer.maxX - maxX)
    }
}

extension Rect {
    package init(center: Point, width: Double, height: Double) {
        self.init(x: center.x - width / 2, y: center.y - height / 2, width: width, height: height)
    }

    package init(center: Point, size: Size) { self.init(center: center, width: size.width, height: size.height) }
}
