import UIModel

/// One thing that a transition or a touch brought about.
package enum Happening: Equatable, Sendable {
    /// Why a controller that was to be shown was presented.
    package enum Fallback: Equatable, Sendable {
        case noNavigation(around: ControllerID)
        case noSplitView(around: ControllerID)
        case isNavigation
        case collapsed(split: ControllerID)
    }

    /// How a swipe down on a sheet ended.
    package enum Swipe: Equatable, Sendable {
        case dismissed, givenUp, refusedByDelegate
        case isModal(ControllerID)
    }

    case pushed(ControllerID, on: ControllerID, collapsedSplit: ControllerID? = nil)
    case presented(ControllerID, Fallback? = nil)
    case becameDetail(ControllerID, of: ControllerID)
    case replaced(ControllerID, by: ControllerID, in: ControllerID)
    case popoverWithoutSource(ControllerID)
    case detachedPresenter(ControllerID, presenting: ControllerID, Absence)

    case segueRuns(Segue)
    case embedSeguesRan(in: ControllerID)
    case customSegueTakenAsShow
    case unwound(to: ControllerID, action: String, Certainty)

    /// With the control's event, where a control sent it.
    case action(ActionDelivery, TargetAction.Event?)
    case recognized(GestureRecognizer, on: ViewID)
    case gaveWay(GestureRecognizer, on: ViewID, to: ViewKind)
    case waitedInVain(AttachedRecognizer, for: AttachedRecognizer)
    case keptOutByDelegate(AttachedRecognizer)
    case touchesCancelled(in: ViewID)
    case notEditable(ViewID)
    case notSelectable(ViewID, in: ViewID)
    case selectionRefused(ViewID, because: String)
    case swipedDown(ControllerID, Swipe)
    case keptByControl(ViewID)
    case passedOn(to: [Object])
    case beganEditing(ViewID)
    case selectedCell(ViewID)
    case poppedBack(ControllerID, to: ControllerID)
    case selectedTab(ControllerID)
    case poppedToRoot(tab: ControllerID)
    case dismissedAlert(ControllerID)
    case tappedOutside(ControllerID, dismisses: Bool)
}
