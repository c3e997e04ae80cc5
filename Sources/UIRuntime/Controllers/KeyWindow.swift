import ProjectFiles
import UIModel

/// The window's root controller, and the wrappers around its view.
package struct KeyWindow: RuntimePart {
    package let runtime: Runtime

    /// Gives the empty window its first controller, `root`.
    package func launch() throws(Refusal) {
        try setRootViewController(model.makeController(Controller(.plain, Identity(key: "root"))))
    }

    /// Sets the key window's `rootViewController`. Whatever the old root presented is dismissed first.
    package func setRootViewController(_ id: ControllerID) throws(Refusal) {
        guard id != model.state.rootViewController else { return }
        if let parent = model[id].parent {
            throw Refusal(
                "adding a root view controller \(model.description(of: id)) as a child of view controller:"
                    + model.description(of: parent),
                notes: [
                    Refusal.raises("UIViewControllerHierarchyInconsistency"),
                    runtime.containment.whyChild(id, of: parent),
                    "take it out first: controller remove \(model.name(of: id))",
                ], code: .exception)
        }
        try runtime.containment.checkIsNotPresented(id, toBecome: "the window's root")
        try runtime.presenter.dismissAll(presentedFrom: model.state.rootViewController)
        let wrapper = try rootWrapper()
        let leaving = model.state.rootViewController.flatMap { model[$0].loadedView }.map { [$0] } ?? []
        let view = try runtime.lifecycle.loadView(of: id)
        // A class that turns its view's mask off expects to be a child, which its parent's constraints size.
        if model[id].runsItsClass, model[view].placement == .constraints {
            model.update(view) { $0.code.isSizedByOwner = true }
        }
        runtime.views.removeFromSuperview(view)
        try runtime.lifecycle.transition(from: leaving, to: [view], order: .push)
        leaving.forEach(runtime.views.takeOffScreen)
        try runtime.views.install(view, in: wrapper)
        model.update(id) { $0.placedBy = model.currentOrigin }
        model.updateState { $0.rootViewController = id }
    }

    /// Leaves the window without a root, and takes the old one's views out of it.
    package func removeRootViewController() throws(Refusal) {
        guard let root = model.state.rootViewController else { return }
        try runtime.presenter.dismissAll(presentedFrom: root)
        model[root].loadedView.map(runtime.views.takeOffScreen)
        model.updateState { $0.rootViewController = nil }
    }

    /// Observed: a window holds its root's view in a `UIDropShadowView` in a `UITransitionView`.
    private func rootWrapper() throws(Refusal) -> ViewID {
        let isWrapper = { (id: ViewID) in model[id].className == "UIDropShadowView" && model[id].placement == .fill }
        if let wrapper = model.subviews(of: model.window).lazy.flatMap(model.subviews).first(where: isWrapper) {
            return wrapper
        }
        return try runtime.views.addPrivateView(
            "UIDropShadowView", to: runtime.views.addPrivateView("UITransitionView", to: model.window))
    }
}
