import ProjectFiles
import TextMetrics
import UIModel

/// The views of a presentation.
extension Presenter {
    /// A `UITransitionView` over the whole window, or over the view that gives the context.
    func makePresentationContainer(style: ModalPresentationStyle, over view: ViewID) throws(Refusal) -> ViewID {
        guard style.usesContext, let superview = model.superview(of: view) else {
            let root = model.root(of: view)
            return try runtime.views.addPrivateView(
                "UITransitionView", to: model[root].kind == .window ? root : model.window)
        }
        let index = model.subviews(of: superview).firstIndex(of: view).map { $0 + 1 }
        let container = try runtime.views.addPrivateView("UITransitionView", to: superview, at: index)
        if model[view].placement != .fill { model.setFrame(model.frames[view.index], of: container) }
        return container
    }

    func installPresentedView(of id: ControllerID, in container: ViewID) throws(Refusal) {
        let view = try runtime.lifecycle.loadView(of: id)
        guard model[id].kind == .alert || model[id].presentation?.style.floats == true else {
            return try runtime.views.install(view, in: container)
        }
        let dimming = try runtime.views.addPrivateView("UIDimmingView", to: container, placed: .dimming)
        model.update(dimming) {
            $0.appearance.backgroundColor = Color(red: 0, green: 0, blue: 0, alpha: 0.2)
            $0.interaction.builtInAction = .tapOutside(id)
        }
        guard model[id].kind != .alert else {
            try runtime.views.install(view, in: container)
            model.update(view) { $0.placement = .system(.presented(id)) }
            return try refreshAlert(id, in: view)
        }
        let frame = try runtime.views.addPrivateView("UIDropShadowView", to: container, placed: .presented(id))
        try runtime.views.install(view, in: runtime.views.addPrivateView("UIView", to: frame))
        adaptPresentationViews(of: id)
    }

    /// A sheet and a popover differ only in their frame and in the class of the view that has it.
    func adaptPresentationViews(of id: ControllerID) {
        guard model[id].kind != .alert, let container = model[id].presentation?.containerView,
            let frame = model.subviews(of: container).first(where: { model[$0].placement == .system(.presented(id)) })
        else { return }
        let className = model.adaptedStyle(of: id) == .popover ? "_UIPopoverView" : "UIDropShadowView"
        if model[frame].className != className { model.update(frame) { $0.className = className } }
    }

    func refreshAlert(_ id: ControllerID, in view: ViewID) throws(Refusal) {
        let texts = [(model[id].title, Font(weight: .semibold)), (model[id].alert.message, Font(size: 13))]
        var items = texts.compactMap { text, font in text.map { View(label: $0, .screen, font: font) } }
        items += model[id].alert.actions.map {
            View(button: "_UIAlertControllerActionView", $0, .screen, .alertAction(id))
        }
        for index in items.indices {
            items[index].placement = .system(.alertItem(index, of: id))
            items[index].content.numberOfLines = items[index].kind == .label ? 0 : 1
        }
        try runtime.bars.setItems(items, in: view)
    }
}
