import ProjectFiles
import UIModel

extension Lifecycle {
    /// What keeps the controller alive, with the command that would make it let go.
    package func whyHeld(_ id: ControllerID) -> String? {
        if let parent = model[id].parent {
            return "\(runtime.containment.whyChild(id, of: parent)): controller remove \(model.name(of: id))"
        }
        if let presenter = model[id].presenting {
            return "\(runtime.containment.whyPresented(id)): dismiss \(model.name(of: presenter))"
        }
        return id == model.state.rootViewController
            ? "\(model.name(of: id)) is the window's root: controller root OTHER" : nil
    }

    /// Frees the controller and its children, as when the last reference to it goes.
    ///
    /// Observed: a view that has a superview outlives its controller, and its next responder is then that superview.
    package func release(_ id: ControllerID) throws(Refusal) {
        if let holder = whyHeld(id) { throw Refusal("UIKit still holds \(model.name(of: id))", notes: [holder]) }
        let tree = model.controllerTree(from: id).map(\.id)
        if let presented = tree.first(where: { model[$0].presenting != nil }), let holder = whyHeld(presented) {
            throw Refusal("UIKit holds \(model.name(of: id)) until its presentation ends", notes: [holder])
        }
        finishTransitions()
        for id in tree {
            if model.state.firstResponder == .controller(id) { runtime.responders.resignFirstResponder() }
            runtime.send("deinit", to: .controller(id))
            if let view = model[id].view {
                model.update(view) { $0.controller = nil }
                for button in model.subtree(of: view) where model[button].interaction.builtInAction != nil {
                    model.update(button) { $0.interaction.builtInAction = nil }
                }
            }
            for name in model.names.filter({ $0.value == .controller(id) }).keys.sorted() {
                model.perform(.name(name, nil))
            }
            model.update(id) {
                ($0.parent, $0.children, $0.placedBy) = (nil, [], model.currentOrigin)
            }
            model.perform(.exists(.controller(id), false))
        }
    }
}
