import ProjectFiles
import UIModel

/// Modal presentation and dismissal.
package struct Presenter: RuntimePart {
    package let runtime: Runtime

    /// `present(_:animated:)`. Returns the warnings that UIKit would log while going ahead.
    @discardableResult
    package func present(_ id: ControllerID, from caller: ControllerID, sourceView: ViewID? = nil) throws(Refusal)
        -> [Happening]
    {
        var style = model[id].kind == .alert ? .custom : model[id].modalPresentationStyle
        // Documented: on an iPad, a share sheet is a popover.
        if model[id].className == "UIActivityViewController", style == .automatic,
            model.environment.device.idiom == .pad
        {
            style = .popover
        }
        let presenter = presenter(for: caller, style: style)
        try checkCanBePresented(id, from: caller)
        try checkCanPresent(id, on: presenter, from: caller)
        try runtime.containment.checkNesting(of: id, under: presenter)
        var warnings: [Happening] =
            detachment(of: caller).map { [.detachedPresenter(caller, presenting: id, $0)] } ?? []

        // Recalled: a presentation ends editing in whatever it covers.
        runtime.responders.resignFirstResponder()
        let view = try runtime.lifecycle.loadView(of: id)
        runtime.views.takeOffScreen(view)
        let presenterView = try runtime.lifecycle.loadView(of: presenter)
        let container = try makePresentationContainer(style: style, over: presenterView)
        var presentation = Presentation(
            style: style, address: model[container].identity.address &+ 0x40, origin: model.currentOrigin)
        presentation.containerView = container
        presentation.sourceView = sourceView
        model.update(id) { $0.presentation = presentation }
        try runtime.lifecycle.transition(from: style.removesPresenter ? [presenterView] : [], to: [view], order: .modal)
        try installPresentedView(of: id, in: container)
        let covered = style.removesPresenter ? cover(presenterView) : nil
        model.update(presenter) { $0.presented = id }
        model.update(id) {
            $0.presenting = presenter
            $0.presentation?.covered = covered
        }
        // Documented: a popover must have something to point at, which in compact width it can do without.
        if model.adaptedStyle(of: id) == .popover, sourceView == nil { warnings.append(.popoverWithoutSource(id)) }
        return warnings
    }

    /// Who really presents. Observed: the caller's outermost ancestor, or the nearest that defines a context.
    package func presenter(for caller: ControllerID, style: ModalPresentationStyle) -> ControllerID {
        let context =
            style.usesContext ? model.ancestry(of: caller).first { model[$0].definesPresentationContext } : nil
        return context ?? model.outermostAncestor(of: caller)
    }

    /// `dismiss(animated:)`. Returns the controllers that went, lowest first.
    ///
    /// Observed: a presenter removes all that stands on it, and any other controller passes the call to its presenter.
    @discardableResult
    package func dismiss(_ id: ControllerID) throws(Refusal) -> [ControllerID] {
        let outermost = model.outermostAncestor(of: id)
        let lowest = model.presentedViewController(of: id) ?? (model[outermost].presenting == nil ? nil : outermost)
        guard let lowest else { return [] }
        return try endPresentation(of: lowest)
    }

    func dismissAll(presentedFrom id: ControllerID?) throws(Refusal) {
        guard let presented = id.flatMap({ model[$0].presented }) else { return }
        try endPresentation(of: presented)
        runtime.lifecycle.finishTransitions()
    }

    @discardableResult
    package func endPresentation(of lowest: ControllerID) throws(Refusal) -> [ControllerID] {
        let going = model.controllerTree(from: lowest).map(\.id).filter { model[$0].presenting != nil }
        let leaving = going.reversed().compactMap { model[$0].loadedView }
        let returning = try returningView(under: lowest)
        let arriving = returning.flatMap { $0.superview.map(model.isOnScreen) ?? true ? [$0.view] : nil } ?? []
        try runtime.lifecycle.transition(from: leaving, to: arriving, order: .modal)
        // With these views off screen first, nothing that is put back inside them appears.
        leaving.forEach(runtime.views.takeOffScreen)
        for id in going {
            guard let presenter = model[id].presenting else { continue }
            if id == lowest || !going.contains(presenter),
                let place = id == lowest ? returning : try returningView(under: id)
            {
                try uncover(place.view, in: place.superview, as: model[id].presentation?.covered)
            }
            model.update(presenter) { $0.presented = nil }
        }
        for id in going {
            model[id].presentation?.containerView.map(runtime.views.discardPrivateView)
            model.update(id) {
                $0.presenting = nil
                $0.presentation = nil
                $0.placedBy = model.currentOrigin
            }
        }
        return going
    }

    private func cover(_ view: ViewID) -> Presentation.CoveredView? {
        guard let superview = model.superview(of: view), let index = model.subviews(of: superview).firstIndex(of: view)
        else {
            runtime.views.takeOffScreen(view)
            return nil
        }
        return Presentation.CoveredView(
            view: view, superview: superview, index: index, constraints: runtime.views.removeFromSuperview(view))
    }

    /// The presenter's view and where it goes back to, if it left. With no superview, it was the top of an imported piece.
    private func returningView(under id: ControllerID) throws(Refusal) -> (view: ViewID, superview: ViewID?)? {
        guard let presentation = model[id].presentation, presentation.style.removesPresenter,
            let presenter = model[id].presenting
        else { return nil }
        let view = try runtime.lifecycle.loadView(of: presenter)
        guard model.superview(of: view) == nil, !model.isOnScreen(view) else { return nil }
        // Where nothing was recorded, it takes the place of the presented view.
        guard let covered = presentation.covered else {
            return (view, presentation.containerView == nil ? model[id].view.flatMap(model.superview) : nil)
        }
        // A context's container moves with it, and is in no superview while the context is buried in a stack.
        let home =
            presentation.style.usesContext ? presentation.containerView.flatMap(model.superview) : covered.superview
        return home.flatMap { model[$0].identity.exists ? (view, $0) : nil }
    }

    private func uncover(_ view: ViewID, in superview: ViewID?, as covered: Presentation.CoveredView?) throws(Refusal) {
        guard let superview else { return model.update(view) { $0.isFragmentRoot = true } }
        try runtime.views.addSubview(view, to: superview, at: covered?.index)
        // A constraint whose other view has left since stays inactive.
        for id in covered?.constraints ?? [] where model[id].identity.exists { try? runtime.constraints.activate(id) }
        if let id = model[view].controller { try runtime.bars.refreshBars(around: id) }
    }
}
