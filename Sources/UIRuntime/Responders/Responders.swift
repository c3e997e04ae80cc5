import UIModel

/// One step of a responder chain, with the rule that made it.
package struct ResponderLink: Equatable, Sendable {
    package enum Reason: String, Sendable {
        case superview = "a view's next is its superview"
        case controller = "a root view's next is its controller"
        case superviewOfRootView = "a controller's next is its view's superview"
        case presenter = "a presented controller's next is its presenting controller"
        case parent = "a child whose superview is not known leads on to its parent"
        case window = "with no superview to go to, the root controller leads to the window"
        case scene = "a window's next is its scene"
        case withoutScene = "with no scene, a window's next is the application"
        case application = "a scene's next is the application"
        case delegate = "the application's next is its delegate"
        case override = "the class overrides next"
    }

    package var responder: Object
    package var reason: Reason
}

/// The responder chain, the first responder, and the actions that travel along it.
package struct Responders: RuntimePart {
    package let runtime: Runtime

    /// `next`, as the app overrides it.
    package func next(after responder: Object) -> ResponderLink? {
        guard case .overridden(let next) = runtime.hooks?.next(after: responder) else {
            return inheritedNext(after: responder)
        }
        return next.map { ResponderLink(responder: $0, reason: .override) }
    }

    /// UIKit's own `next`. Observed, but for the root controller under a full-screen presentation, which is assumed.
    package func inheritedNext(after responder: Object) -> ResponderLink? {
        switch responder {
        case .view(let id):
            if let owner = model[id].controller {
                return ResponderLink(responder: .controller(owner), reason: .controller)
            }
            if let superview = model.superview(of: id) {
                return ResponderLink(responder: .view(superview), reason: .superview)
            }
            if model[id].kind == .window, model.state.console.lacksScene {
                return ResponderLink(responder: .application, reason: .withoutScene)
            }
            return model[id].kind == .window ? ResponderLink(responder: .windowScene, reason: .scene) : nil
        case .controller(let id):
            if let presenter = model[id].presenting {
                return ResponderLink(responder: .controller(presenter), reason: .presenter)
            }
            if let superview = model[id].loadedView.flatMap(model.superview) {
                return ResponderLink(responder: .view(superview), reason: .superviewOfRootView)
            }
            if let parent = model[id].parent, let view = model[id].loadedView, model[view].isFragmentRoot {
                return ResponderLink(responder: .controller(parent), reason: .parent)
            }
            return id == model.state.rootViewController
                ? ResponderLink(responder: .view(model.window), reason: .window) : nil
        case .windowScene: return ResponderLink(responder: .application, reason: .application)
        case .application: return ResponderLink(responder: .applicationDelegate, reason: .delegate)
        default: return nil
        }
    }

    /// The responder and all that follow it. Should imported links loop, it ends before the first repeat.
    package func responderChain(from first: Object) -> [Object] {
        var seen: Set<Object> = []
        return Array(sequence(first: first) { self.next(after: $0)?.responder }.prefix { seen.insert($0).inserted })
    }
}
