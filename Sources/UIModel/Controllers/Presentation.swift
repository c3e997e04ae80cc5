import ProjectFiles

package enum ModalPresentationStyle: String, CaseIterable, Sendable {
    case automatic, fullScreen, overFullScreen, pageSheet, formSheet, popover, currentContext, overCurrentContext
    case custom

    /// Whether the presentation covers only the controller that defines the context.
    package var usesContext: Bool { self == .currentContext || self == .overCurrentContext }
    /// Whether the presenter's view leaves the window.
    package var removesPresenter: Bool { self == .fullScreen || self == .currentContext }
    /// Whether the presented view floats over a dimming view.
    package var floats: Bool { self == .automatic || self == .pageSheet || self == .formSheet || self == .popover }

    package var presentationControllerClass: String {
        switch self {
        case .fullScreen: "_UIFullscreenPresentationController"
        case .overFullScreen: "_UIOverFullscreenPresentationController"
        case .automatic, .pageSheet: "_UIPageSheetPresentationController"
        case .formSheet: "_UIFormSheetPresentationController"
        case .popover: "UIPopoverPresentationController"
        case .currentContext: "_UICurrentContextPresentationController"
        case .overCurrentContext: "_UIOverCurrentContextPresentationController"
        case .custom: "UIPresentationController"
        }
    }
}

/// The height at which a sheet rests.
package enum Detent: String, CaseIterable, Sendable {
    case large, medium
}

/// What a `UIAlertController` shows under its title.
package struct Alert: Equatable, Sendable {
    package enum Style: String, CaseIterable, Sendable {
        case alert, actionSheet
    }

    package var style = Style.alert
    package var message: String?
    /// The titles of its buttons.
    package var actions: [String] = []
}

/// A presentation controller: the record of one standing presentation.
package struct Presentation: Equatable, Sendable {
    /// The presenter's view while it is out of the window, with what puts it back.
    package struct CoveredView: Equatable, Sendable {
        package var view: ViewID
        package var superview: ViewID
        package var index: Int
        package var constraints: [ConstraintID]

        package init(view: ViewID, superview: ViewID, index: Int, constraints: [ConstraintID]) {
            (self.view, self.superview, self.index, self.constraints) = (view, superview, index, constraints)
        }
    }

    /// As it was asked for, before it adapts to the screen.
    package var style: ModalPresentationStyle
    /// The class that a dump gave; `nil` follows from the style.
    package var className: String?
    package var address: UInt64
    package var origin: Origin?
    /// The `UITransitionView` that holds the presented view. A presentation read from a dump has none.
    package var containerView: ViewID?
    /// What a popover points at.
    package var sourceView: ViewID?
    package var covered: CoveredView?

    package init(style: ModalPresentationStyle, className: String? = nil, address: UInt64, origin: Origin? = nil) {
        self.style = style
        self.className = className
        self.address = address
        self.origin = origin
    }

    /// The presentation that a dump shows. An unknown class counts as the custom style.
    package init(className: String, address: UInt64, origin: Origin? = nil) {
        let style = ModalPresentationStyle.allCases.last { $0.presentationControllerClass == className }
        self.init(style: style ?? .custom, className: className, address: address, origin: origin)
    }
}
