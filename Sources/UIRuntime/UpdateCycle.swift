import TextMetrics
import UIModel

/// What each controller's view was like when it was last laid out. A view is dirty when that differs from what it is
/// like now, so a change that has been rolled back sends no callbacks.
package struct UpdateCycle {
    fileprivate struct Snapshot: Equatable {
        var size: Size
        var safeAreaInsets: Insets
        var textSize: TextSize
        var direction: LayoutDirection
        var presentation: UInt64?
        var constraints: [ConstraintID]
        var subviews: [ViewID]
        var subviewFrames: [Rect]
    }

    fileprivate var snapshots: [ControllerID: Snapshot] = [:]
    /// The engine's count of layouts when the snapshots were last compared.
    fileprivate var layoutCount = 0

    package init() {}
}

extension Runtime {
    /// One turn of the run loop: lays out what is dirty, with the callbacks that UIKit sends on the way.
    ///
    /// Observed: a controller hears of layout only when its own view needs it, and not for a change further down. So
    /// beyond the layout itself, this looks only at controllers' views and at their own subviews.
    package func runUpdateCycle() throws(CancellationError) {
        try takeTurn()
        guard let hooks else { return }
        // The app's callbacks can start more transitions and queue more work, and some do so for ever.
        for _ in 0..<Self.mostTurns {
            guard hooks.runQueuedWork() || !model.changes.isEmpty || !model.state.pendingCallbacks.isEmpty else {
                break
            }
            try takeTurn()
        }
        try engine.layOut()
    }

    private static let mostTurns = 6

    private func takeTurn() throws(CancellationError) {
        try engine.layOut()
        var dirty: [(id: ControllerID, view: ViewID, hasNewConstraints: Bool)] = []
        for (id, view, safeAreaInsets) in changedControllersOnScreen() {
            let (old, new) = (cycle.snapshots[id], snapshot(of: id, view: view, safeAreaInsets: safeAreaInsets))
            guard old != new else { continue }
            cycle.snapshots[id] = new
            if safeAreaInsets != old?.safeAreaInsets ?? .zero {
                note("viewSafeAreaInsetsDidChange", to: .controller(id))
            }
            dirty.append((id, view, old?.constraints != new.constraints))
        }
        cycle.layoutCount = engine.layoutCount
        lifecycle.finishTransitions {
            // Documented: constraints update from the bottom up, and then layout runs from the top down.
            for entry in dirty.reversed() where entry.hasNewConstraints {
                note("updateViewConstraints", to: .controller(entry.id))
            }
            for entry in dirty { noteLayoutCallbacks(to: entry.id, view: entry.view) }
            // An interrupted layout throws again at the end of the cycle.
            if hooks != nil { try? layoutPass.run(in: model.screenRoots) }
        }
    }

    /// For the session alone. `LayoutPass` calls the app's overrides of these.
    private func note(_ callback: String, to target: Object) {
        model.events.append(Event(target, callback))
    }

    /// In the order of Apple's View Controller Programming Guide.
    private func noteLayoutCallbacks(to id: ControllerID, view: ViewID) {
        let isPresented = model[id].presentation != nil
        note("viewWillLayoutSubviews", to: .controller(id))
        if isPresented { note("containerViewWillLayoutSubviews", to: .presentationController(id)) }
        note("layoutSubviews", to: .view(view))
        note("viewDidLayoutSubviews", to: .controller(id))
        if isPresented { note("containerViewDidLayoutSubviews", to: .presentationController(id)) }
    }

    private func snapshot(of id: ControllerID, view: ViewID, safeAreaInsets: Insets) -> UpdateCycle.Snapshot {
        let (frames, links) = (model.frames, model.links[view.index])
        return UpdateCycle.Snapshot(
            size: frames[view.index].size, safeAreaInsets: safeAreaInsets, textSize: model.environment.textSize,
            direction: model.environment.direction, presentation: model[id].presentation?.address,
            constraints: links.constraints, subviews: links.subviews,
            subviewFrames: links.subviews.map { frames[$0.index] })
    }

    /// Outermost first. Each view above a controller's is visited once, however many controllers are under it.
    private func changedControllersOnScreen() -> [(id: ControllerID, view: ViewID, safeAreaInsets: Insets)] {
        var (roots, below, seen) = ([ViewID](), [ViewID: [ViewID]](), Set<ViewID>())
        for own in model.loadedControllerViews {
            guard engine.hasChanged(around: own, after: cycle.layoutCount),
                model.superview(of: own) != nil || model[own].isFragmentRoot
            else { continue }
            for view in model.ancestry(of: own) {
                guard seen.insert(view).inserted else { break }
                if let superview = model.superview(of: view) {
                    below[superview, default: []].append(view)
                } else if model.isOnScreen(view) {
                    roots.append(view)
                }
            }
        }
        var found: [(id: ControllerID, view: ViewID, safeAreaInsets: Insets)] = []
        var pending = roots.reversed().map { ($0, Insets.zero) }
        while let (view, outer) = pending.popLast() {
            let insets = model.geometry.safeAreaInsets(of: view, inside: outer)
            if let id = model[view].controller, model[id].isViewLoaded { found.append((id, view, insets)) }
            pending += (below[view] ?? []).reversed().map { ($0, insets) }
        }
        return found
    }
}
