/// A view or constraint as it was on Xcode's canvas.
package struct DrawnFacts: Equatable, Sendable {
    package var frame: Rect?
    /// Whether the app's code can get at it, by an outlet or a tag, and so may change it.
    package var isReachable = false
    /// Whether it is part of a cell's built-in style, which UIKit lays out by rules of its own.
    package var isBuiltIn = false
    /// Whether a control has an action or a segue.
    package var isConnected = false
    /// Whether Xcode removes it at build time.
    package var isPlaceholder = false
    /// False where its author turned Xcode's own check off.
    package var verifiesAmbiguity = true
    package var isHidden = false
    /// A table cell's own height, where it has one.
    package var rowHeight: Double?
    /// Every string that the view was drawn with.
    package var texts: [String] = []
    /// Where a button's title lies.
    package var titleAlignment = Content.TextAlignment.center
    /// Set on a view that is a layout of its own: a scene's view, a cell, a header or a xib's view.
    package var container: Container?

    package init() {}

    package struct Container: Equatable, Sendable {
        /// Whether the file tells how long it is when the app runs. If not, code or its own content decides.
        package var isKnown: PerAxis<Bool>
        package var isListItem: Bool
        /// On the canvas, of a view that is known to fill a screen.
        package var safeAreaInsets: Insets?

        package init(isKnown: PerAxis<Bool>, isListItem: Bool = false, safeAreaInsets: Insets? = nil) {
            self.isKnown = isKnown
            self.isListItem = isListItem
            self.safeAreaInsets = safeAreaInsets
        }
    }
}
