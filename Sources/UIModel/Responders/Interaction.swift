import ProjectFiles

/// What a view does about touches and actions.
package struct Interaction: Equatable, Sendable {
    /// Of a control.
    package var actions: [TargetAction] = []
    package var gestureRecognizers: [GestureRecognizer] = []
    /// The action methods that the view is known to implement, such as `save:`.
    package var selectors: [String] = []
    /// What a tap does on one of UIKit's own views.
    package var builtInAction: BuiltInAction?
    /// Of a table or a collection view.
    package var allowsSelection = true
    /// Of a text view.
    package var isEditable = true

    package init() {}
}

package struct TargetAction: Equatable, Sendable {
    /// The members of `UIControl.Event`, as Interface Builder spells them.
    package enum Event: String, CaseIterable, Sendable {
        case touchDown, touchDownRepeat, touchDragInside, touchDragOutside, touchDragEnter, touchDragExit
        case touchUpInside, touchUpOutside, touchCancel, valueChanged, primaryActionTriggered, menuActionTriggered
        case editingDidBegin, editingChanged, editingDidEnd, editingDidEndOnExit
    }

    package var selector: String
    /// `nil` sends the action along the responder chain. A target is taken to implement the selector.
    package var target: Object?
    /// Ignored for a gesture recognizer or a bar button item.
    package var event: Event
    package var origin: Origin?

    package init(_ selector: String, target: Object?, event: Event = .touchUpInside, origin: Origin? = nil) {
        self.selector = selector
        self.target = target
        self.event = event
        self.origin = origin
    }
}

package struct GestureRecognizer: Equatable, Sendable {
    package enum Kind: String, CaseIterable, Sendable {
        case tap, longPress, pan, swipe, pinch, rotation, screenEdgePan, custom

        package var className: String {
            "UI\(self == .custom ? "" : rawValue.prefix(1).uppercased() + rawValue.dropFirst())GestureRecognizer"
        }
    }

    /// What a segue's trigger calls it, such as its Interface Builder id.
    package var key: String
    package var kind: Kind
    package var isEnabled = true
    package var cancelsTouchesInView = true
    package var numberOfTapsRequired = 1
    package var numberOfTouchesRequired = 1
    /// Of the recognizers that `require(toFail:)` was given.
    package var awaitedKeys: [String] = []
    /// Stands for a delegate that lets it recognize together with any other.
    package var isSimultaneous = false
    /// As a storyboard connects it.
    package var delegate: Object?
    package var actions: [TargetAction]
    package var origin: Origin?

    package init(key: String, kind: Kind, actions: [TargetAction] = [], origin: Origin? = nil) {
        self.key = key
        self.kind = kind
        self.actions = actions
        self.origin = origin
    }
}

package indirect enum BuiltInAction: Equatable, Sendable {
    /// The back button of this navigation controller.
    case back(ControllerID)
    /// The tab bar button of this child.
    case selectTab(ControllerID)
    case barButtonItem(BarButtonItem, of: ControllerID)
    /// A button of this alert.
    case alertAction(ControllerID)
    /// The dimming view behind this controller.
    case tapOutside(ControllerID)
}
