import ProjectFiles
import UIModel

/// What UIKit refuses to present, in its words, with what led there and the way out.
extension Presenter {
    func checkCanBePresented(_ id: ControllerID, from caller: ControllerID) throws(Refusal) {
        let (tried, name) = ("Application tried to present modally", model.name(of: id))
        if id == caller {
            throw Refusal(
                "Application tried to present modal view controller on itself. Presenting controller is "
                    + "\(model.description(of: id)).",
                notes: [
                    Refusal.raises(),
                    model[id].presenting == nil ? "present another controller" : runtime.containment.whyPresented(id),
                ], code: .exception)
        }
        if let presenter = model[id].presenting {
            throw Refusal(
                "\(tried) a view controller \(model.description(of: id)) that is already being presented by "
                    + "\(model.description(of: presenter)).",
                notes: [
                    Refusal.raises(), runtime.containment.whyPresented(id),
                    "present a new instance, or dismiss this one first: dismiss \(model.name(of: presenter))",
                ], code: .exception)
        }
        if let parent = model[id].parent {
            throw Refusal(
                "\(tried) a view controller \(model.description(of: id)) that has a parent view controller "
                    + "\(model.description(of: parent)).",
                notes: [
                    Refusal.raises(), runtime.containment.whyChild(id, of: parent),
                    "take it out first: controller remove \(name)",
                ], code: .exception)
        }
        let own = Set(model.controllerTree(from: id).map { Object.controller($0.id) })
        // A new controller is in no chain, and the caller's can be hundreds long.
        let isNew = own.count == 1 && !model[id].isViewLoaded && model[id].printed == nil
        if id == model.state.rootViewController
            || !isNew && runtime.responders.responderChain(from: .controller(caller)).contains(where: own.contains)
        {
            let role = id == model.state.rootViewController ? "was made the window's root" : "holds the caller's view"
            throw Refusal(
                "\(tried) an active controller \(model.description(of: id)).",
                notes: [Refusal.raises(), "\(name) \(role)\(model[id].placedBy.attribution)"], code: .exception)
        }
    }

    /// Recalled: a presenter that is out of the window is refused for that, even if it is presenting too.
    func checkCanPresent(_ id: ControllerID, on presenter: ControllerID, from caller: ControllerID) throws(Refusal) {
        func attempt(on presenter: ControllerID, _ reason: String, _ notes: [String]) -> Refusal {
            let forwarded =
                presenter == caller
                ? [] : ["\(model.name(of: caller)) passes the request up to \(model.name(of: presenter))"]
            // A segue's new controller goes with the refusal, so there would be nothing to present again.
            let isKept = model[id].identity.origin != model.currentOrigin
            let front = model.frontmostController.flatMap {
                isKept && model.isInWindow($0) && $0 != id && $0 != caller ? $0 : nil
            }
            return Refusal(
                "Attempt to present \(model.description(of: id)) on \(model.description(of: presenter)) "
                    + "(from \(model.description(of: caller))) \(reason).",
                notes: ["UIKit logs this and drops the request"] + forwarded + notes
                    + (front.map {
                        ["present from the front: present \(model.name(of: id)) --from \(model.name(of: $0))"]
                    } ?? []))
        }
        guard model.isInWindow(presenter) else {
            throw attempt(
                on: presenter, "whose view is not in the window hierarchy", [absence(of: presenter).text(in: model)])
        }
        if let other = model.presentedViewController(of: caller), let holder = model[other].presenting {
            var refusal = attempt(
                on: holder, "which is already presenting \(model.description(of: other))",
                [runtime.containment.whyPresented(other)])
            refusal.notes.append("make room by dismissing \(model.name(of: other)): dismiss \(model.name(of: holder))")
            throw refusal
        }
        // A transition of uidb's own ends before the next begins, so only a dump can show one half done.
        if model[presenter].presenting != nil, model[presenter].appearanceState == .appearing,
            !model.state.pendingCallbacks.contains(where: { $0.controller == presenter })
        {
            throw Refusal(
                "Attempt to present \(model.description(of: id)) on \(model.description(of: presenter)) while a presentation is in "
                    + "progress.",
                notes: [
                    runtime.containment.whyPresented(presenter) + ", and is still appearing",
                    "present from its viewDidAppear",
                ])
        }
    }
}
