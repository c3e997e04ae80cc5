extension Prelude {
    /// The `then` idiom, whose package is seldom in an app's checkout. An app's own declaration of it comes first.
    static let then = #"""
        protocol Then {}
        extension NSObject: Then {}
        extension CGPoint: Then {}
        extension CGSize: Then {}
        extension CGRect: Then {}

        extension Then {
            func then(_ change: (Self) throws -> Void) rethrows -> Self {
                try change(self)
                return self
            }
            func with(_ change: (inout Self) throws -> Void) rethrows -> Self {
                var copy = self
                try change(&copy)
                return copy
            }
            func `do`(_ body: (Self) throws -> Void) rethrows { try body(self) }
        }
        """#
}
