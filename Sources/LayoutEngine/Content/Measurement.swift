import UIModel

/// What layout needs to know of a view's content.
package struct Measurement: Equatable, Sendable {
    /// `intrinsicContentSize`, of the alignment rectangle.
    package var size = PerAxis<Double?>(nil, nil)
    /// How far the alignment rectangle lies inside the frame.
    package var alignmentInsets = Insets.zero
    /// How far the first baseline lies below the alignment rectangle's top, and the last above its bottom.
    package var firstBaseline = 0.0
    package var lastBaseline = 0.0
    /// Whether the text stays in the middle of a view that is made taller, and its baselines with it.
    package var centersBaselines = false
    /// Whether the size depends on the width that the view is given, so that it must be measured again once solved.
    package var wraps = false
    /// Estimated where the size rests on text.
    package var certainty = Certainty.declared

    package init() {}

    init(_ width: Double?, _ height: Double?, insets: Insets = .zero, isEstimated: Bool = false) {
        size = PerAxis(width, height)
        alignmentInsets = insets
        certainty = isEstimated ? .estimated : .declared
    }

    package var isEstimated: Bool { certainty == .estimated }
}
