import ProjectFiles
import UIModel

/// Stacks, tabs and split views.
package struct Navigation: RuntimePart {
    package let runtime: Runtime

    package func push(_ id: ControllerID, on navigation: ControllerID) throws(Refusal) {
        guard model[id].kind != .navigation else {
            throw Refusal(
                "Pushing a navigation controller is not supported",
                notes: [
                    Refusal.raises(),
                    "\(model.name(of: id)) was made a navigation controller\(model[id].identity.origin.attribution)",
                    "push one of its children, or present it: present \(model.name(of: id))",
                ], code: .exception)
        }
        guard model[id].parent != navigation else {
            throw Refusal(
                "\(model.description(of: navigation)) is pushing the same view controller instance (\(model.description(of: id))) "
                    + "more than once which is not supported and is most likely an error in the application",
                notes: [
                    Refusal.raises(), runtime.containment.whyChild(id, of: navigation),
                    "push a new instance, or go back to this one: pop --to \(model.name(of: id))",
                ], code: .exception)
        }
        try runtime.containment.setChildren(model[navigation].children + [id], of: navigation)
    }

    /// `popToViewController`: leaves the child on top of its navigation controller.
    package func pop(to id: ControllerID) throws(Refusal) {
        guard let navigation = model[id].parent, model[navigation].kind == .navigation else {
            throw Refusal(
                "Tried to pop to a view controller that doesn't exist.",
                notes: [
                    Refusal.raises("NSInternalInconsistencyException"),
                    "\(model.name(of: id)) is in no navigation stack",
                ], code: .exception)
        }
        try runtime.containment.setChildren(model[navigation].children.prefix { $0 != id } + [id], of: navigation)
    }

    /// The child that a pop would uncover.
    package func controller(underTopOf navigation: ControllerID) throws(Refusal) -> ControllerID {
        guard let under = model[navigation].children.dropLast().last else {
            let top = model[navigation].children.first.map { "\(model.name(of: $0)) is its root" } ?? "it is empty"
            throw Refusal("\(model.name(of: navigation)) has nothing to pop: \(top)")
        }
        return under
    }

    /// A swipe back that the user gives up. Observed: the one underneath begins to appear, and never does.
    package func cancelSwipeBack(in navigation: ControllerID) throws(Refusal) {
        let under = try runtime.containment.displayedViews(of: controller(underTopOf: navigation))
        guard model.isInWindow(navigation), let top = model[navigation].children.last else {
            throw Refusal("\(model.name(of: navigation)) is not in the window, so it cannot be swiped")
        }
        runtime.lifecycle.finishTransitions()
        let views = try runtime.containment.displayedViews(of: top)
        let staying = runtime.lifecycle.beginDisappearing(views)
        _ = try runtime.lifecycle.beginAppearing(under)
        under.forEach(runtime.lifecycle.viewWillLeaveWindow)
        runtime.lifecycle.reappear(staying)
    }

    /// Makes a tab or page controller show this child.
    package func select(_ child: ControllerID) throws(Refusal) {
        guard let parent = model[child].parent, model[parent].kind == .tabBar || model[parent].kind == .page,
            let index = model[parent].children.firstIndex(of: child)
        else {
            let tab = model.ancestry(of: child).first { model[$0].parent.map { model[$0].kind } == .tabBar }
            throw Refusal(
                "-[UITabBarController setSelectedViewController:] only a view controller in the tab bar controller's "
                    + "list of view controllers can be selected.",
                notes: [
                    Refusal.raises(),
                    tab.map { "\(model.name(of: child)) is inside a tab: select \(model.name(of: $0))" }
                        ?? "\(model.name(of: child)) is not a child of a tab or page controller",
                ], code: .exception)
        }
        model.update(parent) { $0.selectedIndex = index }
        try runtime.containment.showVisibleChildren(of: parent, replacing: model[parent].children)
    }

    /// `show(_:sender:)`. Documented: the nearest navigation or split controller takes it, and with none it is
    /// presented. Returns what was done.
    package func show(_ id: ControllerID, from sender: ControllerID) throws(Refusal) -> [Happening] {
        guard let target = model.ancestry(of: sender).first(where: { [.navigation, .split].contains(model[$0].kind) })
        else {
            return try present(id, from: sender, .noNavigation(around: sender))
        }
        if model[target].kind == .split { return try show(id, asPrimaryOf: target, from: sender) }
        // Observed: `show` presents a navigation controller, which cannot be pushed.
        guard model[id].kind != .navigation else {
            return try present(id, from: sender, .isNavigation)
        }
        try push(id, on: target)
        return [.pushed(id, on: target)]
    }

    func present(_ id: ControllerID, from sender: ControllerID, _ fallback: Happening.Fallback) throws(Refusal)
        -> [Happening]
    {
        try runtime.presenter.present(id, from: sender) + [.presented(id, fallback)]
    }
}
