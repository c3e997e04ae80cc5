/// A callback that waits for the next layout, where a transition ends.
package struct PendingCallback: Equatable, Sendable {
    package enum Kind: String, Sendable {
        case viewDidAppear, viewDidDisappear, didMove
    }

    package var controller: ControllerID
    package var kind: Kind

    package init(controller: ControllerID, kind: Kind) {
        (self.controller, self.kind) = (controller, kind)
    }
}
