import UIModel

/// What an override gave back, where it may also give back nothing.
package enum Answer<Value> {
    /// The class has no override, so UIKit's own rule holds.
    case inherited
    case overridden(Value)
}

/// A method of a delegate's.
package enum DelegateCall {
    case shouldReceive(AttachedRecognizer, touchOn: ViewID)
    case shouldBegin(AttachedRecognizer)
    case shouldRecognizeTogether(AttachedRecognizer, with: AttachedRecognizer)
    case shouldRequireFailure(AttachedRecognizer, of: AttachedRecognizer)
    case shouldBeRequiredToFail(AttachedRecognizer, by: AttachedRecognizer)
    case shouldBeginEditing(ViewID)
    case shouldDismiss(ControllerID)
    /// The answer is true wherever there is a delegate.
    case willDismiss(ControllerID)
    case didDismiss(ControllerID)
    case didAttemptToDismiss(ControllerID)
}

/// The places at which UIKit calls an app's code.
///
/// None of them throws, since UIKit cannot stop half way through a transition. Code that fails reports that itself, and
/// the command is then rolled back as a whole.
package protocol AppHooks: AnyObject {
    /// A callback that returns nothing, such as `viewDidLoad`.
    func receive(_ event: Event)
    /// `next`.
    func next(after responder: Object) -> Answer<Object?>
    /// Whether the responder's class has the action method.
    func implements(_ selector: String, in responder: Object) -> Bool
    func perform(_ selector: String, on responder: Object, sender: Object)
    /// `hitTest(_:with:)`, with the point in the view's coordinates.
    func hitTest(_ point: Point, in view: ViewID) -> Answer<ViewID?>
    /// `point(inside:with:)`.
    func contains(_ point: Point, in view: ViewID) -> Answer<Bool>
    /// `intrinsicContentSize`, where a negative length is `noIntrinsicMetric`.
    func intrinsicSize(of view: ViewID) -> Answer<Size>
    /// Before the view changes its superview.
    func view(_ view: ViewID, willMoveTo superview: ViewID?)
    func view(_ view: ViewID, didMoveFrom superview: ViewID?, wasOnScreen: Bool)
    /// Whether the app declares a class of this name.
    func declares(_ className: String) -> Bool
    /// Whether it is known that no code moves the controller's views for the keyboard.
    func ignoresKeyboard(_ controller: ControllerID) -> Bool
    /// Whether the source of a class that holds the view sets its `isHidden` anywhere.
    func setsIsHidden(of view: ViewID) -> Bool
    /// A scene has been built. Its controller is decoded now, and its views when they load.
    func decode(_ archive: Archive, for controller: ControllerID)
    /// `prepare(for:sender:)`.
    func prepare(for segue: Segue, from source: ControllerID, to destination: ControllerID, sender: ViewID?)
    /// Whether a split controller's delegate deals with the column itself, so that it is not pushed.
    func collapses(_ secondary: ControllerID, onto primary: ControllerID, in split: ControllerID) -> Bool
    /// A finger chose one of an alert's actions.
    func chose(action index: Int, of alert: ControllerID)
    /// `nil` where there is no delegate, or it gives no answer that is known.
    func ask(_ call: DelegateCall) -> Bool?
    /// `nil` for a list that has no data source.
    func source(of list: ViewID) -> (any ListSource)?
    /// Runs what waits on the main queue, and returns whether there was any.
    func runQueuedWork() -> Bool
}
