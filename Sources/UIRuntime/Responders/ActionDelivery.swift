import UIModel

/// Where an action went, and who was asked on the way.
package struct ActionDelivery: Equatable, Sendable {
    /// A responder that was asked. `namesake` is a method of its that differs only in its arguments.
    package struct Question: Equatable, Sendable {
        package var responder: Object
        package var namesake: String?
    }

    /// A controller that has the method, and was not asked.
    package enum Miss: Equatable, Sendable {
        case outsideChain(ControllerID, isInSendersChain: Bool)
        /// Its view is in the chain still, under the host's.
        case freed(ControllerID, host: ControllerID?)
    }

    package var action: TargetAction
    package var receiver: Object?
    /// Empty where the action went straight to its target.
    package var asked: [Question] = []
    package var startsAtFirstResponder = false
    package var misses: [Miss] = []
    /// Those asked in vain whose classes are the app's own.
    package var custom: [Object] = []
}
