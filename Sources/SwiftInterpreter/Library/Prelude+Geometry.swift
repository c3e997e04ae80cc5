extension Prelude {
    /// Core Graphics' points, sizes and rectangles, which Foundation has on every platform.
    static let geometry = #"""
        struct CGPoint: Hashable, CustomStringConvertible {
            var x: CGFloat = 0
            var y: CGFloat = 0
            static let zero = CGPoint()
            var description: String { "(\(x), \(y))" }
            func equalTo(_ other: CGPoint) -> Bool { self == other }
        }
        extension CGPoint { init(x: Int, y: Int) { self.init(x: CGFloat(x), y: CGFloat(y)) } }
        struct CGSize: Hashable, CustomStringConvertible {
            var width: CGFloat = 0
            var height: CGFloat = 0
            static let zero = CGSize()
            var description: String { "(\(width), \(height))" }
            func equalTo(_ other: CGSize) -> Bool { self == other }
        }
        extension CGSize { init(width: Int, height: Int) { self.init(width: CGFloat(width), height: CGFloat(height)) } }
        struct CGVector: Hashable { var dx: CGFloat = 0; var dy: CGFloat = 0; static let zero = CGVector() }
        struct CGRect: Hashable, CustomStringConvertible {
            var origin: CGPoint = .zero
            var size: CGSize = .zero
            static let zero = CGRect()
            static let null = CGRect(x: CGFloat.infinity, y: CGFloat.infinity, width: 0.0, height: 0.0)
            static let infinite = CGRect(x: -1e9, y: -1e9, width: 2e9, height: 2e9)
            var description: String { "(\(origin.x), \(origin.y), \(size.width), \(size.height))" }
            var isNull: Bool { origin.x == CGFloat.infinity }
            var isEmpty: Bool { size.width == 0 || size.height == 0 }
            var standardized: CGRect { CGRect(x: minX, y: minY, width: width, height: height) }
            var integral: CGRect { CGRect(x: floor(minX), y: floor(minY), width: ceil(maxX) - floor(minX), height: ceil(maxY) - floor(minY)) }
            func divided(atDistance distance: CGFloat, from edge: CGRectEdge) -> (slice: CGRect, remainder: CGRect) {
                let isAcross = edge == .minXEdge || edge == .maxXEdge, isFirst = edge == .minXEdge || edge == .minYEdge
                let length = isAcross ? width : height, taken = min(max(distance, 0), length)
                let cut = isFirst ? taken : length - taken
                let near = CGRect(x: minX, y: minY, width: isAcross ? cut : width, height: isAcross ? height : cut)
                let far = isAcross
                    ? CGRect(x: minX + cut, y: minY, width: width - cut, height: height)
                    : CGRect(x: minX, y: minY + cut, width: width, height: height - cut)
                return isFirst ? (near, far) : (far, near)
            }
            func equalTo(_ other: CGRect) -> Bool { self == other }
            func offsetBy(dx: CGFloat, dy: CGFloat) -> CGRect { CGRect(x: minX + dx, y: minY + dy, width: width, height: height) }
            func insetBy(dx: CGFloat, dy: CGFloat) -> CGRect { CGRect(x: minX + dx, y: minY + dy, width: width - 2 * dx, height: height - 2 * dy) }
            func contains(_ p: CGPoint) -> Bool { p.x >= minX && p.x < maxX && p.y >= minY && p.y < maxY }
            func contains(_ r: CGRect) -> Bool { r.minX >= minX && r.maxX <= maxX && r.minY >= minY && r.maxY <= maxY }
            func intersects(_ r: CGRect) -> Bool { r.minX < maxX && r.maxX > minX && r.minY < maxY && r.maxY > minY }
            func intersection(_ r: CGRect) -> CGRect {
                let (x, y) = (max(minX, r.minX), max(minY, r.minY))
                let (right, bottom) = (min(maxX, r.maxX), min(maxY, r.maxY))
                return right < x || bottom < y ? CGRect.null : CGRect(x: x, y: y, width: right - x, height: bottom - y)
            }
            func union(_ r: CGRect) -> CGRect {
                if isNull || r.isNull { return isNull ? r : self }
                let (x, y) = (min(minX, r.minX), min(minY, r.minY))
                return CGRect(x: x, y: y, width: max(maxX, r.maxX) - x, height: max(maxY, r.maxY) - y)
            }
        }
        extension CGRect {
            init(x: Int, y: Int, width: Int, height: Int) {
                self.init(origin: CGPoint(x: x, y: y), size: CGSize(width: width, height: height))
            }
        }
        enum CGRectEdge: UInt32 { case minXEdge, minYEdge, maxXEdge, maxYEdge }
        func CGRectMake(_ x: CGFloat, _ y: CGFloat, _ w: CGFloat, _ h: CGFloat) -> CGRect { CGRect(x: x, y: y, width: w, height: h) }
        func CGPointMake(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }
        func CGSizeMake(_ width: CGFloat, _ height: CGFloat) -> CGSize { CGSize(width: width, height: height) }
        """#
}
