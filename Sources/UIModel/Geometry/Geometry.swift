@usableFromInline package enum Axis: String, CaseIterable, Sendable {
    case horizontal, vertical

    package var other: Axis { self == .horizontal ? .vertical : .horizontal }
}

/// One value for each axis. It is inlinable so that other modules need not look up `Value` on each use.
@usableFromInline package struct PerAxis<Value> {
    @usableFromInline package var horizontal: Value
    @usableFromInline package var vertical: Value

    @inlinable package init(_ horizontal: Value, _ vertical: Value) {
        self.horizontal = horizontal
        self.vertical = vertical
    }

    @inlinable package subscript(axis: Axis) -> Value {
        get { axis == .horizontal ? horizontal : vertical }
        set { if axis == .horizontal { horizontal = newValue } else { vertical = newValue } }
    }
}

extension PerAxis: Equatable where Value: Equatable {
    @inlinable package static func == (a: Self, b: Self) -> Bool {
        a.horizontal == b.horizontal && a.vertical == b.vertical
    }
}

extension PerAxis: Sendable where Value: Sendable {}

package struct Point: Equatable, Sendable {
    package static let zero = Point(x: 0, y: 0)

    package var x: Double
    package var y: Double

    package init(x: Double, y: Double) {
        self.x = x
        self.y = y
    }

    package subscript(axis: Axis) -> Double {
        get { axis == .horizontal ? x : y }
        set { if axis == .horizontal { x = newValue } else { y = newValue } }
    }
}

package struct Size: Equatable, Sendable {
    package static let zero = Size(width: 0, height: 0)

    package var width: Double
    package var height: Double

    package init(width: Double, height: Double) {
        self.width = width
        self.height = height
    }

    package subscript(axis: Axis) -> Double {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }
}

package struct Insets: Equatable, Sendable {
    package static let zero = Insets(all: 0)

    package var top: Double
    package var left: Double
    package var bottom: Double
    package var right: Double

    package init(top: Double = 0, left: Double = 0, bottom: Double = 0, right: Double = 0) {
        self.top = top
        self.left = left
        self.bottom = bottom
        self.right = right
    }

    package init(all: Double) {
        self.init(top: all, left: all, bottom: all, right: all)
    }

    /// The left or top inset.
    package func start(_ axis: Axis) -> Double { axis == .horizontal ? left : top }
    /// The right or bottom inset.
    package func end(_ axis: Axis) -> Double { axis == .horizontal ? right : bottom }

    package var mirrored: Insets { Insets(top: top, left: right, bottom: bottom, right: left) }

    package func combined(with other: Insets, by combine: (Double, Double) -> Double) -> Insets {
        Insets(
            top: combine(top, other.top), left: combine(left, other.left),
            bottom: combine(bottom, other.bottom), right: combine(right, other.right))
    }

    package static func + (a: Insets, b: Insets) -> Insets { a.combined(with: b, by: +) }
}
