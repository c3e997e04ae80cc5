import ProjectFiles

extension Model {
    /// Oldest controller first.
    package var loadedControllerViews: [ViewID] { controllers.indices.compactMap { controllers[$0].loadedView } }

    /// The controller and then each of its parents.
    package func ancestry(of id: ControllerID) -> some Sequence<ControllerID> {
        sequence(first: id) { self[$0].parent }
    }

    package func outermostAncestor(of id: ControllerID) -> ControllerID {
        ancestry(of: id).reduce(id) { $1 }
    }

    /// `navigationController`, `tabBarController` or `splitViewController`: the nearest parent of that kind.
    package func container(_ kind: ControllerKind, of id: ControllerID) -> ControllerID? {
        ancestry(of: id).dropFirst().first { self[$0].kind == kind }
    }

    /// The controller of the nearest root view at or above the view.
    package func controller(owning view: ViewID) -> ControllerID? {
        ancestry(of: view).lazy.compactMap { self[$0].controller }.first
    }

    /// Documented: what the controller or its nearest ancestor presented.
    package func presentedViewController(of id: ControllerID) -> ControllerID? {
        ancestry(of: id).lazy.compactMap { self[$0].presented }.first
    }

    /// Documented: who presented the controller or its outermost ancestor.
    package func presentingViewController(of id: ControllerID) -> ControllerID? {
        self[outermostAncestor(of: id)].presenting
    }

    /// The controller and all under it, in the order of `_printHierarchy`: children, then what it presented.
    package func controllerTree(from root: ControllerID) -> [(id: ControllerID, depth: Int)] {
        var (found, pending) = ([(id: ControllerID, depth: Int)](), [(id: root, depth: 0)])
        while let (id, depth) = pending.popLast() {
            found.append((id, depth))
            if let presented = self[id].presented { pending.append((presented, depth + 1)) }
            pending += self[id].children.reversed().map { ($0, depth + 1) }
        }
        return found
    }

    /// The children that a container shows when it is on screen.
    package func visibleChildren(of id: ControllerID) -> [ControllerID] {
        let children = self[id].children
        switch self[id].kind {
        case .navigation: return children.suffix(1)
        case .tabBar, .page: return Array(children.dropFirst(max(self[id].selectedIndex, 0)).prefix(1))
        case .split: return Array(children.prefix(isCollapsed(id) ? 1 : 3))
        default: return children.filter { self[$0].loadedView.flatMap(superview) != nil }
        }
    }

    /// What the user is looking at: the last controller presented, and within UIKit's containers the child that shows.
    package var frontmostController: ControllerID? {
        guard let root = state.rootViewController else { return nil }
        let front = frontmost(from: root)
        guard self[front].presenting == nil, self[outermostAncestor(of: front)].presenting == nil else { return front }
        return detachedPresenters.last.map(frontmost) ?? front
    }

    /// Those that present though their view was added without `addChild`, so that no walk from the root finds them.
    package var detachedPresenters: [ControllerID] {
        allControllers.filter { id in
            self[id].printed == nil && isUnattached(id) && self[id].presented.map(isInWindow) == true
        }
    }

    /// Whether the view is the dimming view or the container of a sheet that lets touches through to what is behind it.
    package func isUndimmed(_ view: ViewID) -> Bool {
        guard self[view].isPrivate,
            case .tapOutside(let id) = self[view].interaction.builtInAction
                ?? subviews(of: view).first.flatMap({ self[$0].interaction.builtInAction }),
            let largest = self[id].largestUndimmedDetent, adaptedStyle(of: id) != .popover
        else { return false }
        return largest == .large || self[id].detent == .medium
    }

    private func frontmost(from top: ControllerID) -> ControllerID {
        var id = top
        while true {
            if let presented = self[id].presented {
                id = presented
            } else if let child = visibleChildren(of: id).last, self[id].kind.isContainer {
                id = child
            } else if let presented = controllerTree(from: id).first(where: isPresentedOnScreen(below: id))?.id {
                id = presented
            } else {
                return id
            }
        }
    }

    package func isInWindow(_ id: ControllerID) -> Bool {
        self[id].loadedView.map(isOnScreen) ?? false
    }

    package func description(of id: ControllerID) -> String { description(of: .controller(id)) }

    private func isPresentedOnScreen(below top: ControllerID) -> ((id: ControllerID, depth: Int)) -> Bool {
        { $0.id != top && self[$0.id].presenting != nil && self.isInWindow($0.id) }
    }

    /// Whether nothing of UIKit's holds the controller.
    package func isUnattached(_ id: ControllerID) -> Bool {
        self[id].parent == nil && self[id].presenting == nil && id != state.rootViewController
    }

    /// The view itself, or a controller's view if it is loaded.
    package func view(standingFor responder: Object) -> ViewID? {
        switch responder {
        case .view(let id): id
        case .controller(let id): self[id].loadedView
        default: nil
        }
    }

    @discardableResult
    package func makeController(_ controller: Controller) throws(Refusal) -> ControllerID {
        let id = ControllerID(index: controllers.count)
        controllers.append(controller)
        complete(&controllers[id.index].identity)
        try create(.controller(id), key: controller.identity.key, label: controller.identity.label)
        return id
    }
}
