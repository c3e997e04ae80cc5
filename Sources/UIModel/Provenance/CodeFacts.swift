import ProjectFiles

/// What running the app's code has shown about a view.
package struct CodeFacts: Equatable, Sendable {
    /// Whether the view's class runs, so that it does not merely act as its base class.
    package var runsItsClass = false
    /// Whether it is part of a cell's built-in style, which UIKit lays out by rules of its own.
    package var isBuiltIn = false
    /// Whether the view is shown by itself, at a size that its owner would give it.
    package var isSizedByOwner = false
    /// Whether it takes the place of a view that an owner would have made and set up.
    package var isStandIn = false
    /// Whether its text is a sample, in the place of the app's data.
    package var holdsSample = false
    package var doubts: [Doubt] = []
    /// Set where the view or its controller overrides a callback of layout.
    package var callbacks: LayoutCallbacks?

    package init() {}
}

/// Code that could not run, and that could have moved a view or changed its size.
package struct Doubt: Hashable, Sendable {
    /// What follows the view's name, such as `was handed to Theme.arrange(), which is unknown`.
    package var reason: String
    package var origin: Origin
    /// Whether only the view's text, font or image is unsure, which cannot cause a conflict.
    package var isContent: Bool
    /// The unknown that the view shows as its text.
    package var shownText: String?

    package init(_ reason: String, at origin: Origin, isContent: Bool = false) {
        (self.reason, self.origin, self.isContent) = (reason, origin, isContent)
    }
}

/// Which callbacks of layout a view is owed. It is in the journal, since what the callbacks did is undone with it.
package struct LayoutCallbacks: Equatable, Sendable {
    /// What makes UIKit lay a view out again when it changes.
    package struct Geometry: Equatable, Sendable {
        package var size: Size
        package var safeAreaInsets: Insets
        package var subviews: [ViewID]
        package var solvedFrames: [Rect]

        package init(size: Size, safeAreaInsets: Insets, subviews: [ViewID], solvedFrames: [Rect]) {
            (self.size, self.safeAreaInsets) = (size, safeAreaInsets)
            (self.subviews, self.solvedFrames) = (subviews, solvedFrames)
        }
    }

    package var needsUpdateConstraints = true
    package var needsLayout = true
    package var isLayingOut = false
    package var laidOut: Geometry?

    package init() {}
}
