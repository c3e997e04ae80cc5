/// The properties of a `UIScrollView` that bear on where its content rests.
package struct Scrolling: Equatable, Sendable {
    /// `UIScrollView.ContentInsetAdjustmentBehavior`.
    package enum Adjustment: String, Sendable {
        case automatic, scrollableAxes, never, always
    }

    package var contentInset = Insets.zero
    package var adjustment = Adjustment.automatic
    /// As it was set by hand.
    package var contentSize: Size?
    /// The `adjustedContentInset` that a dump printed.
    package var printedInset: Insets?

    /// Whether it is an inset grouped table, whose cells keep to its margins.
    package var insetsCells = false

    package init() {}
}
