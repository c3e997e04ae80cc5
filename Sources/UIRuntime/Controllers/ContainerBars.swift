import ProjectFiles
import TextMetrics
import UIModel

/// The private views of UIKit's containers. The wrappers are observed, and the insides of the bars are recalled.
package struct ContainerBars: RuntimePart {
    package let runtime: Runtime

    /// Changes a controller's properties, and then the bars and views that follow from them.
    package func configure<Failure>(_ id: ControllerID, _ change: (inout Controller) throws(Failure) -> Void) throws {
        var controller = model[id]
        try change(&controller)
        model.update(id) { $0 = controller }
        try refreshBars(around: id)
    }

    func makeContainerViews(of id: ControllerID, in view: ViewID) throws(Refusal) {
        var made = ContainerViews()
        func wrapper(in className: String) throws(Refusal) -> ViewID {
            try runtime.views.addPrivateView(
                "UIViewControllerWrapperView", to: runtime.views.addPrivateView(className, to: view))
        }
        func bar(_ kind: ViewKind, _ property: String, _ rule: SystemPlacement) throws(Refusal) -> ViewID {
            let bar = try runtime.views.addPrivateView(
                kind.rawValue, to: view, kind: kind, placed: rule, key: "\(model.name(of: id)).\(property)")
            let background = try runtime.views.addPrivateView("_UIBarBackground", to: bar, placed: .barBackground)
            model.update(background) { $0.isUserInteractionEnabled = false }
            model.update(bar) {
                $0.autoresizingMask = kind == .navigationBar ? .flexibleWidth : [.flexibleWidth, .flexibleTopMargin]
            }
            return bar
        }
        switch model[id].kind {
        case .navigation:
            made.wrappers = [try wrapper(in: "UINavigationTransitionView")]
            let top = try bar(.navigationBar, "navigationBar", .navigationBar(id))
            let bottom = try bar(.toolbar, "toolbar", .bottomBar(id))
            try runtime.views.addPrivateView("_UINavigationBarContentView", to: top, placed: .barContent(id))
            try runtime.views.addPrivateView("_UIToolbarContentView", to: bottom)
            (made.navigationBar, made.bottomBar) = (top, bottom)
        case .tabBar:
            made.wrappers = [try wrapper(in: "UITransitionView")]
            made.bottomBar = try bar(.tabBar, "tabBar", .bottomBar(id))
        case .split:
            let panel = try runtime.views.addPrivateView("_UIPanelControllerContentView", to: view)
            for index in 0..<3 {
                made.wrappers.append(
                    try runtime.views.addPrivateView("UIView", to: panel, placed: .column(index, of: id)))
            }
        case .page:
            let scroll = try runtime.views.addPrivateView("_UIQueuingScrollView", to: view, kind: .scrollView)
            for offset in -1...1 {
                let page = try runtime.views.addPrivateView("UIView", to: scroll, placed: .page(offset))
                if offset == 0 { made.wrappers = [page] }
            }
        case .plain, .table, .collection, .alert:
            return
        }
        model.update(id) { $0.containerViews = made }
        try refreshBars(of: id)
    }

    /// Brings up to date the bars that the controller can affect: its own and those of the containers around it.
    func refreshBars(around id: ControllerID) throws(Refusal) {
        for container in model.ancestry(of: id).prefix(4) { try refreshBars(of: container) }
        if model[id].kind == .alert, let view = model[id].loadedView {
            try runtime.presenter.refreshAlert(id, in: view)
        }
    }

    private func refreshBars(of id: ControllerID) throws(Refusal) {
        guard !model[id].containerViews.wrappers.isEmpty, let own = model[id].view else { return }
        if model[id].kind == .split { return try refreshColumns(of: id) }
        guard let bottomBar = model[id].containerViews.bottomBar else { return }
        if let bar = model[id].containerViews.navigationBar {
            try setAttached(model.barGeometry.showsNavigationBar(id), bar, to: own)
            try setItems(navigationBarItems(of: id), in: model.subviews(of: bar).last)
            try setItems(toolbarItems(of: id), in: model.subviews(of: bottomBar).last)
            try setAttached(model.barGeometry.showsBottomBar(id), bottomBar, to: own)
        } else {
            try refreshTabs(of: id, bar: bottomBar, in: own)
        }
        guard let child = model.visibleChildren(of: id).first, let view = model[child].loadedView,
            model.superview(of: view) == model[id].containerViews.wrappers.first
        else { return }
        let placement: Placement =
            model.barGeometry.extendedEdges(of: child, in: id) == .all ? .fill : .system(.betweenBars(id))
        if model[view].placement != placement { model.update(view) { $0.placement = placement } }
    }

    /// Observed: where the tabs float, `tabBar` is not in the hierarchy.
    private func refreshTabs(of id: ControllerID, bar: ViewID, in own: ViewID) throws(Refusal) {
        let (floats, items) = (model.environment.floatsTabs, tabBarItems(of: id))
        if floats, model[id].containerViews.floatingTabs == nil {
            let made = try runtime.views.addPrivateView("_UIFloatingTabBar", to: own)
            model.update(id) { $0.containerViews.floatingTabs = made }
        }
        try setAttached(!floats, bar, to: own)
        if let tabs = model[id].containerViews.floatingTabs {
            try setAttached(floats, tabs, to: own)
            let placement = Placement.system(.floatingTabs(items.count))
            if model[tabs].placement != placement { model.update(tabs) { $0.placement = placement } }
        }
        let shown = floats ? model[id].containerViews.floatingTabs ?? bar : bar
        try setItems(items, in: shown)
        if model[shown].isHidden == model.barGeometry.showsTabs(id) { model.update(shown) { $0.isHidden.toggle() } }
    }

    private func refreshColumns(of id: ControllerID) throws(Refusal) {
        let count = model.visibleChildren(of: id).count
        for (index, column) in model[id].containerViews.wrappers.enumerated()
        where model[column].isHidden != (index >= count) {
            model.update(column) { $0.isHidden.toggle() }
        }
    }

    /// Observed: a navigation controller keeps a hidden bar out of its view.
    private func setAttached(_ isAttached: Bool, _ bar: ViewID, to view: ViewID) throws(Refusal) {
        if !isAttached {
            runtime.views.removeFromSuperview(bar)
        } else if model.superview(of: bar) == nil {
            try runtime.views.addSubview(bar, to: view)
        }
    }

    /// Makes the labels and buttons in a bar or alert these, reusing the views that it has.
    func setItems(_ items: [View], in holder: ViewID?) throws(Refusal) {
        guard let holder else { return }
        let old = model.systemFrames.items(in: holder)
        old.dropFirst(items.count).forEach(runtime.views.discardPrivateView)
        for (view, var item) in zip(old, items) {
            item.identity = model[view].identity
            if model[view] != item { model.update(view) { $0 = item } }
        }
        for item in items.dropFirst(old.count) { try runtime.views.addSubview(model.makeView(item), to: holder) }
    }

    private func navigationBarItems(of id: ControllerID) -> [View] {
        guard let top = model.barGeometry.topItemController(of: id) else { return [] }
        let item = model[top].navigationItem
        var views = buttons(item.leftItems, of: top) { _, _ in .leadingItem }
        let stack = model[top].parent.flatMap { model[$0].children.count > 1 ? $0 : nil } ?? id
        if views.isEmpty, !item.hidesBackButton, let under = model[stack].children.dropLast().last {
            views = [View(button: "_UIButtonBarButton", barTitle(of: under) ?? "Back", .leadingItem, .back(stack))]
        }
        views += buttons(item.rightItems, of: top) { _, _ in .trailingItem }
        return views + (barTitle(of: top).map { [View(label: $0, .barTitle)] } ?? [])
    }

    private func toolbarItems(of id: ControllerID) -> [View] {
        model.barGeometry.topItemController(of: id).map {
            buttons(model[$0].toolbarItems, of: $0, placed: SystemPlacement.share)
        } ?? []
    }

    private func tabBarItems(of id: ControllerID) -> [View] {
        let children = model[id].children
        // Documented: a phone's bar has room for five, and the fifth is More when there are others.
        let shown = children.count > 5 && model.environment.device.idiom == .phone ? 4 : children.count
        let count = min(shown + 1, children.count)
        let tabs = children.prefix(shown).enumerated().map { index, child in
            let title =
                model[child].tabBarItemTitle ?? model[child].title ?? model[child].children.first.flatMap(barTitle)
            return View(button: "UITabBarButton", title, .share(index, of: count), .selectTab(child))
        }
        return shown < count ? tabs + [View(button: "UITabBarButton", "More", .share(shown, of: count), nil)] : tabs
    }

    private func buttons(_ items: [BarButtonItem], of owner: ControllerID, placed: (Int, Int) -> SystemPlacement)
        -> [View]
    {
        let items = items.filter { $0.title != nil }
        return items.enumerated().map { index, item in
            var view = View(
                button: "_UIButtonBarButton", item.title, placed(index, items.count), .barButtonItem(item, of: owner))
            view.isEnabled = item.isEnabled
            return view
        }
    }

    private func barTitle(of id: ControllerID) -> String? { model[id].navigationItem.title ?? model[id].title }
}

extension View {
    init(button className: String, _ title: String?, _ rule: SystemPlacement, _ action: BuiltInAction?) {
        self.init(private: className, kind: .button, placement: .system(rule))
        content.text = title
        content.font = Font(size: className == "UITabBarButton" ? 10 : 17)
        interaction.builtInAction = action
    }

    init(label text: String, _ rule: SystemPlacement, font: Font = Font(weight: .semibold)) {
        self.init(private: "UILabel", kind: .label, placement: .system(rule))
        content.text = text
        content.font = font
        content.textAlignment = .center
    }
}
