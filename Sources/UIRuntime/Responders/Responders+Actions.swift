import ProjectFiles
import UIModel

extension Responders {
    /// The action methods that the responder is known to implement.
    package func selectors(of responder: Object) -> [String] {
        switch responder {
        case .view(let id) where model[id].kind == .textField || model[id].kind == .textView:
            model[id].interaction.selectors + ["cut:", "copy:", "paste:", "select:", "selectAll:"]
        case .view(let id): model[id].interaction.selectors
        case .controller(let id): model[id].selectors
        case .applicationDelegate: model.state.delegateSelectors
        default: []
        }
    }

    package func implement(_ selector: String, in responder: Object) throws(Refusal) {
        guard !selectors(of: responder).contains(selector) else { return }
        switch responder {
        case .view(let id): model.update(id) { $0.interaction.selectors.append(selector) }
        case .controller(let id): model.update(id) { $0.selectors.append(selector) }
        case .applicationDelegate: model.updateState { $0.delegateSelectors.append(selector) }
        default: throw Refusal("only a view, a controller or the application's delegate can be given an action method")
        }
    }

    /// `sendAction(_:to:from:for:)`.
    ///
    /// Observed: with no target, it starts at the first responder, or at the sender if there is none. Documented: a
    /// control does not retain its target, so one that has been freed counts as none.
    package func send(_ action: TargetAction, from sender: Object) -> ActionDelivery {
        var delivery = ActionDelivery(action: action, receiver: action.target)
        if action.target.map(model.exists) != true { delivery = search(for: action, from: sender) }
        guard let receiver = delivery.receiver else { return delivery }
        model.events.append(Event(receiver, Self.callbackName(of: action.selector)))
        runtime.hooks?.perform(action.selector, on: receiver, sender: sender)
        return delivery
    }

    private func search(for action: TargetAction, from sender: Object) -> ActionDelivery {
        let (selector, first) = (action.selector, model.state.firstResponder)
        let chain = responderChain(from: first ?? sender)
        var delivery = ActionDelivery(action: action, startsAtFirstResponder: first != nil)
        for responder in chain {
            let known = selectors(of: responder)
            let namesake = known.first { Self.callbackName(of: $0) == Self.callbackName(of: selector) }
            delivery.asked.append(ActionDelivery.Question(responder: responder, namesake: namesake))
            guard known.contains(selector) || runtime.hooks?.implements(selector, in: responder) == true else {
                continue
            }
            delivery.receiver = responder
            return delivery
        }
        delivery.misses = misses(of: selector, along: chain, from: sender)
        delivery.custom = chain.filter { responder in
            switch responder {
            case .view(let id): model[id].hasCustomClass
            case .controller(let id): model[id].hasCustomClass
            default: false
            }
        }
        return delivery
    }

    private func misses(of selector: String, along chain: [Object], from sender: Object) -> [ActionDelivery.Miss] {
        model.controllers.indices.map(ControllerID.init).filter { model[$0].selectors.contains(selector) }.compactMap {
            id in
            if model[id].identity.exists {
                let isPassed =
                    model.state.firstResponder != nil && responderChain(from: sender).contains(.controller(id))
                return .outsideChain(id, isInSendersChain: isPassed)
            }
            guard let view = model[id].view, chain.contains(.view(view)) else { return nil }
            return .freed(id, host: model.controller(owning: view))
        }
    }

    /// `save:` and `save:forEvent:` are both `save`.
    static func callbackName(of selector: String) -> String { String(selector.prefix { $0 != ":" }) }
}
