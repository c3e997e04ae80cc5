extension Prelude {
    /// Enough of Core Graphics for code that only holds these values. A host's own declarations replace them.
    static let geometry = #"""
        struct CGPoint: Hashable {
            var x: CGFloat = 0, y: CGFloat = 0
            static var zero: Self { Self() }
        }

        struct CGSize: Hashable {
            var width: CGFloat = 0, height: CGFloat = 0
            static var zero: Self { Self() }
        }

        struct CGRect: Hashable {
            var origin: CGPoint, size: CGSize
            init(origin: CGPoint = .zero, size: CGSize = .zero) { (self.origin, self.size) = (origin, size) }
            init(x: CGFloat, y: CGFloat, width: CGFloat, height: CGFloat) {
                self.init(origin: CGPoint(x: x, y: y), size: CGSize(width: width, height: height))
            }
            static var zero: Self { Self() }
            var width: CGFloat { abs(size.width) }
            var height: CGFloat { abs(size.height) }
            var minX: CGFloat { origin.x + min(size.width, 0) }
            var minY: CGFloat { origin.y + min(size.height, 0) }
            var midX: CGFloat { minX + width / 2 }
            var midY: CGFloat { minY + height / 2 }
            var maxX: CGFloat { minX + width }
            var maxY: CGFloat { minY + height }
            func insetBy(dx: CGFloat, dy: CGFloat) -> Self {
                Self(x: minX + dx, y: minY + dy, width: width - 2 * dx, height: height - 2 * dy)
            }
            func offsetBy(dx: CGFloat, dy: CGFloat) -> Self {
                Self(x: minX + dx, y: minY + dy, width: width, height: height)
            }
        }
        """#
}
