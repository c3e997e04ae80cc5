import UIModel

/// The numbers that a view's rules were last written with. Some follow from the solution, so layout solves, measures
/// again, and repeats until they stand still.
struct ViewMetrics {
    var measurement = Measurement()
    /// The width at which `measurement` wrapped.
    var wrapWidth: Double?
    /// The fitting length of a member of a proportional stack that has no intrinsic size.
    var naturalLength = 0.0
    var boundsOrigin = Point.zero
    var direction = LayoutDirection.leftToRight
    var isScrollView = false
    /// Whether the view's size is known only by solving.
    var isSizeSolved = false
    /// Whether it is hidden in a stack view, and along which axis it collapses.
    var collapsedAxis: Axis?
    /// Which constraint mentions the view first, counting two places for each: it decides who wins a tie.
    var firstMention = 0
}

struct GuideInsets: Equatable {
    var safeArea: Insets
    var margins: Insets
    var readable: Insets
    var keyboard: Double

    init(of view: ViewID, in model: Model) {
        safeArea = model.geometry.safeAreaInsets(of: view)
        margins = model.geometry.layoutMargins(of: view)
        readable = model.geometry.readableInsets(of: view)
        keyboard = model.geometry.keyboardInset(of: view)
    }
}
