import UIModel

/// Why a view under a point does not get a touch there.
package struct Obstacle: Hashable, Sendable {
    package enum Kind: String, Sendable {
        case hidden, alpha, interactionOff, disabled, outside, covered, keyboard
        /// An override of `hitTest` or `point(inside:)` turned the touch away.
        case overridden
        /// A superview's tap recognizer fires, and cancels the touch.
        case recognizer
    }

    package var kind: Kind
    /// The view at fault: the one passed over, one of its ancestors, or the one in front of it.
    package var view: ViewID
}

package struct HitTest: Sendable {
    /// The view that the search began at, and the point in its coordinates.
    package var root: ViewID
    package var point: Point
    package var view: ViewID?
    /// Each other view under the point, front to back, but for the superviews of the one that was hit.
    package var passedOver: [(view: ViewID, obstacle: Obstacle)] = []
}
