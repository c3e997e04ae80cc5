import ProjectFiles
import UIModel

/// Dismissals that the user makes, which the presentation controller's delegate hears of and may refuse.
extension Presenter {
    /// Drags a sheet down, all the way unless the user gives up.
    package func swipeDown(_ given: ControllerID, givesUp: Bool) throws(Refusal) -> Happening {
        let id = model.outermostAncestor(of: given)
        guard [.pageSheet, .formSheet].contains(model.adaptedStyle(of: id)), model[id].presented == nil else {
            throw Refusal("only the sheet in front can be swiped down, and \(model.name(of: id)) is not that")
        }
        if let reason = refusalToDismiss(id) {
            _ = runtime.hooks?.ask(.didAttemptToDismiss(id))
            return .swipedDown(id, reason)
        }
        guard givesUp else {
            try dismissForUser(id)
            return .swipedDown(id, .dismissed)
        }
        runtime.lifecycle.finishTransitions()
        _ = runtime.hooks?.ask(.willDismiss(id))
        runtime.lifecycle.reappear(runtime.lifecycle.beginDisappearing(model[id].loadedView.map { [$0] } ?? []))
        return .swipedDown(id, .givenUp)
    }

    /// Documented: a controller that a container shows can forbid it too, and then the delegate is not asked.
    func refusalToDismiss(_ id: ControllerID) -> Happening.Swipe? {
        let shown = sequence(first: id) { model[$0].kind.isContainer ? model.visibleChildren(of: $0).last : nil }
        if let modal = shown.first(where: { model[$0].isModalInPresentation }) { return .isModal(modal) }
        return runtime.hooks?.ask(.shouldDismiss(id)) == false ? .refusedByDelegate : nil
    }

    func dismissForUser(_ id: ControllerID) throws(Refusal) {
        let hasDelegate = runtime.hooks?.ask(.willDismiss(id)) != nil
        try endPresentation(of: id)
        guard hasDelegate else { return }
        runtime.lifecycle.finishTransitions()
        _ = runtime.hooks?.ask(.didDismiss(id))
    }
}

extension Lifecycle {
    /// Ends an interactive transition that was given up, for the controllers that had begun to disappear.
    func reappear(_ staying: [ControllerID]) {
        for id in staying { runtime.send("viewWillAppear", to: .controller(id)) }
        for id in staying {
            runtime.send("viewDidAppear", to: .controller(id))
            model.update(id) { $0.appearanceState = .appeared }
        }
    }
}
