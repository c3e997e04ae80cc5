import ProjectFiles
import UIModel

/// Parents and their children.
package struct Containment: RuntimePart {
    package let runtime: Runtime

    /// Adds a child the way its parent takes one. UIKit's containers append it to their list. Any other parent gets
    /// `addChild`, the child's view filling `view` (by default its own), and `didMove(toParent:)`.
    package func addChild(_ child: ControllerID, to parent: ControllerID, in view: ViewID? = nil) throws(Refusal) {
        if model[parent].kind == .navigation { return try runtime.navigation.push(child, on: parent) }
        if model[parent].kind.isContainer {
            return try setChildren(model[parent].children.filter { $0 != child } + [child], of: parent)
        }
        let host = if let view { view } else { try runtime.lifecycle.loadView(of: parent) }
        if model[child].parent != parent { try appendChild(child, to: parent) }
        for view in try displayedViews(of: child) { try runtime.views.install(view, in: host) }
        runtime.send("didMove", to: .controller(child))
    }

    /// UIKit's `addChild` alone, which touches no view of the parent.
    func appendChild(_ child: ControllerID, to parent: ControllerID) throws(Refusal) {
        try adopt(child, into: parent)
        model.update(parent) { $0.children.append(child) }
    }

    /// `addChild` as code calls it, which leaves the child's view where it is.
    package func link(_ child: ControllerID, to parent: ControllerID) throws(Refusal) {
        guard model[child].parent != parent else { return }
        guard !model[parent].kind.isContainer else { return try addChild(child, to: parent) }
        try checkCanAdopt(child, into: parent)
        if child == model.state.rootViewController { try runtime.keyWindow.removeRootViewController() }
        try unlink(child)
        runtime.send("willMove", to: .controller(child), with: .controller(parent))
        model.update(child) { ($0.parent, $0.placedBy) = (parent, model.currentOrigin) }
        model.update(parent) { $0.children.append(child) }
    }

    /// `removeFromParent` as code calls it. Documented: it sends `didMove` alone.
    package func unlink(_ child: ControllerID) throws(Refusal) {
        guard let parent = model[child].parent else { return }
        guard !model[parent].kind.isContainer else { return try removeFromParent(child) }
        model.update(parent) { $0.children.removeAll { $0 == child } }
        orphan(child)
        runtime.send("didMove", to: .controller(child))
    }

    /// `willMove(toParent: nil)`, `removeFromSuperview` and `removeFromParent`, or the same by a container's list.
    package func removeFromParent(_ child: ControllerID) throws(Refusal) {
        guard let parent = model[child].parent else { return }
        let others = model[parent].children.filter { $0 != child }
        if model[parent].kind.isContainer { return try setChildren(others, of: parent) }
        runtime.send("willMove", to: .controller(child))
        attachedViews(of: child).forEach(runtime.views.takeOffScreen)
        model.update(parent) { $0.children = others }
        orphan(child)
        runtime.send("didMove", to: .controller(child))
    }

    /// Sets the `viewControllers` of a navigation, tab, split or page controller. No view loads unless it shows.
    package func setChildren(_ children: [ControllerID], of id: ControllerID) throws(Refusal) {
        let (old, kept) = (model[id].children, Set(children))
        guard kept.count == children.count else {
            throw Refusal("\(model.name(of: id)) cannot hold one controller twice")
        }
        guard model[id].kind != .split || children.count <= 3 else {
            throw Refusal("\(model.name(of: id)) is a split view controller, which has at most three columns")
        }
        let added = children.filter { model[$0].parent != id }
        let removed = old.filter { !kept.contains($0) }
        for child in removed { runtime.send("willMove", to: .controller(child)) }
        for child in added { try adopt(child, into: id) }
        let selected = model.visibleChildren(of: id).first
        model.update(id) {
            $0.children = children
            $0.selectedIndex = selected.flatMap(children.firstIndex) ?? 0
        }
        let queued = model.state.pendingCallbacks
        try showVisibleChildren(of: id, replacing: old)
        removed.forEach(orphan)
        let didMove = { PendingCallback(controller: $0, kind: .didMove) }
        guard model.state.pendingCallbacks != queued else {
            for child in removed + added { runtime.send("didMove", to: .controller(child)) }
            return try runtime.navigation.adaptColumnsIfShowing(of: id)
        }
        // Recalled: a child that goes hears right after `viewDidDisappear`, and one that comes hears last.
        model.updateState {
            let departures = $0.pendingCallbacks.lastIndex { $0.kind == .viewDidDisappear }.map { $0 + 1 }
            $0.pendingCallbacks.insert(contentsOf: removed.map(didMove), at: departures ?? 0)
            $0.pendingCallbacks += added.map(didMove)
        }
        try runtime.navigation.adaptColumnsIfShowing(of: id)
    }

    /// Swaps the views of the children that no longer show for those that now do.
    func showVisibleChildren(of id: ControllerID, replacing old: [ControllerID]) throws(Refusal) {
        let visible = model.visibleChildren(of: id)
        let leaving = old.filter { !visible.contains($0) }.flatMap(attachedViews)
        guard model[id].appearanceState.isShowing else {
            leaving.forEach(runtime.views.takeOffScreen)
            return try runtime.bars.refreshBars(around: id)
        }
        var arriving: [ViewID] = []
        for child in visible { arriving += try displayedViews(of: child).filter { !model.isOnScreen($0) } }
        let order: TransitionOrder = model[id].kind == .tabBar ? .tab : model[id].kind == .page ? .page : .push
        try runtime.lifecycle.transition(from: leaving, to: arriving, order: order)
        leaving.forEach(runtime.views.takeOffScreen)
        try installVisibleChildren(of: id)
    }

    /// Loads the views of the children that one of UIKit's containers shows, and puts them in it.
    package func installVisibleChildren(of id: ControllerID) throws(Refusal) {
        guard model[id].kind.isContainer else { return }
        let own = try runtime.lifecycle.loadView(of: id)
        for (index, child) in model.visibleChildren(of: id).enumerated() {
            let wrapper = model[id].containerViews.wrappers.dropFirst(index).first
            for view in try displayedViews(of: child) {
                // A container read from a dump has wrappers that are not known as such.
                let isInPlace = wrapper.map { model.superview(of: view) == $0 } ?? (model.superview(of: view) != nil)
                if !isInPlace { try runtime.views.install(view, in: wrapper ?? own) }
            }
        }
        try runtime.bars.refreshBars(around: id)
    }

    /// What stands in a child's place: its view, and whatever is presented in its context.
    func displayedViews(of id: ControllerID) throws(Refusal) -> [ViewID] {
        let view = try runtime.lifecycle.loadView(of: id)
        guard let presentation = model[id].presented.flatMap({ model[$0].presentation }),
            presentation.style.usesContext,
            let container = presentation.containerView
        else { return [view] }
        return presentation.covered == nil ? [view, container] : [container]
    }

    private func attachedViews(of id: ControllerID) -> [ViewID] {
        guard model[id].isViewLoaded, let views = try? displayedViews(of: id) else { return [] }
        return views.filter { model.superview(of: $0) != nil || model[$0].isFragmentRoot }
    }

    /// The first half of `addChild`. Documented: it takes the child from any other parent.
    private func adopt(_ child: ControllerID, into parent: ControllerID) throws(Refusal) {
        try checkCanAdopt(child, into: parent)
        if child == model.state.rootViewController { try runtime.keyWindow.removeRootViewController() }
        if let presented = model[child].presented, model[presented].presentation?.style.usesContext != true {
            try runtime.presenter.dismissAll(presentedFrom: child)
        }
        try removeFromParent(child)
        attachedViews(of: child).forEach(runtime.views.takeOffScreen)
        if model.state.pendingCallbacks.contains(where: { $0.controller == child }) {
            runtime.lifecycle.finishTransitions()
        }
        runtime.send("willMove", to: .controller(child), with: .controller(parent))
        model.update(child) {
            $0.parent = parent
            $0.placedBy = model.currentOrigin
        }
    }

    private func orphan(_ child: ControllerID) {
        model.update(child) {
            $0.parent = nil
            $0.placedBy = model.currentOrigin
        }
        if let view = model[child].view, case .system = model[view].placement {
            model.update(view) { $0.placement = .fill }
        }
    }
}
