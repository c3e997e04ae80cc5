import ProjectFiles
import UIModel

/// Who hears first in a transition. Each order is observed.
struct TransitionOrder {
    static let push = TransitionOrder(arrivalBeginsFirst: false, arrivalEndsFirst: false)
    static let tab = TransitionOrder(arrivalBeginsFirst: true, arrivalEndsFirst: false)
    static let modal = TransitionOrder(arrivalBeginsFirst: false, arrivalEndsFirst: true)
    static let page = TransitionOrder(arrivalBeginsFirst: true, arrivalEndsFirst: true)

    var arrivalBeginsFirst: Bool
    var arrivalEndsFirst: Bool
}

extension Lifecycle {
    /// Sends the "will" calls to the controllers in the views, before the views move, and queues the "did" calls.
    func transition(from leaving: [ViewID], to arriving: [ViewID], order: TransitionOrder) throws(Refusal) {
        var appearing = order.arrivalBeginsFirst ? try beginAppearing(arriving) : []
        let disappearing = beginDisappearing(leaving)
        if !order.arrivalBeginsFirst { appearing = try beginAppearing(arriving) }
        let arrivals = appearing.map { PendingCallback(controller: $0, kind: .viewDidAppear) }
        let departures = disappearing.map { PendingCallback(controller: $0, kind: .viewDidDisappear) }
        guard !arrivals.isEmpty || !departures.isEmpty else { return }
        model.updateState {
            $0.pendingCallbacks += order.arrivalEndsFirst ? arrivals + departures : departures + arrivals
        }
    }

    /// Ends every transition. `layOut` runs where UIKit lays out: after `viewIsAppearing` and before the "did" calls.
    package func finishTransitions(layOut: () -> Void = {}) {
        let pending = model.state.pendingCallbacks
        // A callback may itself start a transition.
        if !pending.isEmpty { model.updateState { $0.pendingCallbacks = [] } }
        for callback in pending where callback.kind == .viewDidAppear {
            runtime.traits.applyVariations(of: callback.controller)
            runtime.send("viewIsAppearing", to: .controller(callback.controller))
        }
        layOut()
        for callback in pending {
            if callback.kind != .didMove {
                model.update(callback.controller) {
                    $0.appearanceState = callback.kind == .viewDidAppear ? .appeared : .disappeared
                }
            }
            runtime.send(callback.kind.rawValue, to: .controller(callback.controller))
        }
    }

    /// What `addSubview` does for the controllers and the first responder in the view.
    ///
    /// Observed: appearance follows a view into a window, even without `addChild`.
    func view(_ view: ViewID, willMoveTo superview: ViewID) throws(Refusal) {
        guard model[view].controller != nil || !model.subviews(of: view).isEmpty || model.state.firstResponder != nil
        else { return }
        try runtime.containment.checkControllers(in: view, movingTo: superview)
        switch (model.isOnScreen(view), model.isOnScreen(superview)) {
        case (false, true): try transition(from: [], to: [view], order: .push)
        case (true, false): viewWillLeaveWindow(view)
        default: break
        }
    }

    /// What `removeFromSuperview` does for the controllers and the first responder in the view.
    func viewWillLeaveWindow(_ view: ViewID) {
        if let holder = model.state.firstResponder.flatMap(model.view(standingFor:)),
            model.isDescendant(holder, of: view)
        {
            runtime.responders.resignFirstResponder()
        }
        for id in beginDisappearing([view]) {
            runtime.send("viewDidDisappear", to: .controller(id))
            model.update(id) { $0.appearanceState = .disappeared }
        }
    }

    /// A container takes in its children's views as it appears, so the walk reaches them too, parents first.
    func beginAppearing(_ views: [ViewID]) throws(Refusal) -> [ControllerID] {
        var (told, pending) = ([ControllerID](), Array(views.reversed()))
        while let view = pending.popLast() {
            if let id = model[view].controller, !model[id].appearanceState.isShowing, hearsAppearance(id),
                model[id].parent.map({ model[$0].appearanceState.isShowing }) ?? true
            {
                try runtime.navigation.adaptColumns(of: id)
                begin(.appearing, id)
                try runtime.containment.installVisibleChildren(of: id)
                told.append(id)
            }
            pending += model.subviews(of: view).reversed()
        }
        return told
    }

    func beginDisappearing(_ views: [ViewID]) -> [ControllerID] {
        var told: [ControllerID] = []
        for case let id? in views.flatMap(model.subtree).map({ model[$0].controller })
        where model[id].appearanceState.isShowing && hearsAppearance(id) {
            begin(.disappearing, id)
            told.append(id)
        }
        return told
    }

    private func hearsAppearance(_ id: ControllerID) -> Bool {
        model[id].parent.map { model[$0].shouldAutomaticallyForwardAppearanceMethods } ?? true
    }

    private func begin(_ appearanceState: Controller.AppearanceState, _ id: ControllerID) {
        if model.state.pendingCallbacks.contains(where: { $0.controller == id }) { finishTransitions() }
        runtime.send(appearanceState == .appearing ? "viewWillAppear" : "viewWillDisappear", to: .controller(id))
        model.update(id) { $0.appearanceState = appearanceState }
    }
}
