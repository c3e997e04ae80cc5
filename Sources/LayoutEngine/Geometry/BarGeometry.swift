import UIModel

/// Which bars show, how high they are, and what they take from the safe area.
package struct BarGeometry {
    package let model: Model

    /// The safe area of a controller's root view, given what the view would have as any other.
    ///
    /// Observed: under a translucent bar, the inset reaches to the bar's inner edge.
    package func safeAreaInsets(ofViewOf id: ControllerID, inheriting inherited: Insets) -> Insets {
        var insets = inherited
        if let parent = model[id].parent, model[parent].containerViews.bottomBar != nil {
            let (edges, bars) = (extendedEdges(of: id, in: parent), barInsets(of: parent, in: inherited))
            if edges == .all || edges == .top { insets.top = bars.top }
            if edges == .all || edges == .bottom { insets.bottom = bars.bottom }
        }
        return insets + model[id].additionalSafeAreaInsets
    }

    /// A container's safe area once its bars are added to it.
    package func barInsets(of id: ControllerID, in safeArea: Insets) -> Insets {
        var insets = safeArea
        if showsNavigationBar(id) { insets.top = navigationBarTop(under: safeArea.top) + navigationBarHeight(of: id) }
        if showsBottomBar(id) { insets.bottom += bottomBarHeight(of: id, over: safeArea.bottom) }
        return insets
    }

    /// The edges at which a child's view reaches its container's. Documented: it stops at an opaque bar.
    package func extendedEdges(of child: ControllerID, in id: ControllerID) -> ExtendedEdges {
        let content = topItemController(of: child) ?? child
        let edges = model[content].edgesForExtendedLayout
        let passes = { (bar: Bar) in bar.isTranslucent || model[content].extendedLayoutIncludesOpaqueBars }
        let bottomBar = model[id].kind == .tabBar ? model[id].tabBar : model[id].toolbar
        return ExtendedEdges(
            top: !showsNavigationBar(id) || (edges == .all || edges == .top) && passes(model[id].navigationBar),
            bottom: !showsBottomBar(id) || (edges == .all || edges == .bottom) && passes(bottomBar))
    }

    /// The controller whose items a navigation controller's bars show. A collapsed split view nests one in another.
    package func topItemController(of id: ControllerID) -> ControllerID? {
        guard model[id].kind == .navigation, let top = model[id].children.last else { return nil }
        return model[top].kind == .navigation ? model[top].children.last : top
    }

    package func showsNavigationBar(_ id: ControllerID) -> Bool {
        model[id].kind == .navigation && !model[id].navigationBar.isHidden
            && model[id].parent.map { model[$0].kind } != .navigation
    }

    package func showsBottomBar(_ id: ControllerID) -> Bool {
        if model[id].kind == .navigation {
            return !model[id].toolbar.isHidden
                && topItemController(of: id).map { model[$0].hidesBottomBarWhenPushed } != true
        }
        return showsTabs(id) && !model.environment.floatsTabs
    }

    /// Documented: tabs stay hidden until the controller that hid them is popped.
    package func showsTabs(_ id: ControllerID) -> Bool {
        guard model[id].kind == .tabBar, !model[id].tabBar.isHidden else { return false }
        guard let tab = model.visibleChildren(of: id).first, model[tab].kind == .navigation else { return true }
        return !model[tab].children.dropFirst().contains { model[$0].hidesBottomBarWhenPushed }
    }

    /// Recalled: beside a Dynamic Island the bar starts a little above the safe area.
    package func navigationBarTop(under inset: Double) -> Double {
        if let least = model.environment.metrics.navigationBarTop {
            return max(inset, model.environment.verticalSizeClass == .compact ? least.compact : least.regular)
        }
        guard inset >= 59, abs(inset - model.environment.safeAreaInsets.top) < .tolerance else { return inset }
        return inset - (inset < 60 ? 16.0 : 17.0) / 3
    }

    /// Without a large title.
    package func navigationBarContentHeight(of id: ControllerID) -> Double {
        if let height = model.environment.metrics.navigationBarHeight { return height }
        if model.environment.hasShortBars { return 32 }
        let style = model.adaptedStyle(of: model.outermostAncestor(of: id))
        if style == .pageSheet || style == .formSheet, model.environment.verticalSizeClass == .regular { return 56 }
        return model.environment.device.idiom == .pad ? 50 : 44
    }

    /// Documented: an item whose large title mode is automatic takes that of the item under it.
    package func navigationBarHeight(of id: ControllerID) -> Double {
        let mode = model[id].children.reversed().lazy.map { model[$0].navigationItem.largeTitleDisplayMode }
            .first { $0 != .automatic }
        let isLarge = model[id].prefersLargeTitles && mode != .never && model.environment.verticalSizeClass == .regular
        return navigationBarContentHeight(of: id) + (isLarge ? 52 : 0)
    }

    /// The height of a toolbar or tab bar above the safe area's bottom inset.
    package func bottomBarHeight(of id: ControllerID, over inset: Double) -> Double {
        if model.environment.hasShortBars { return 32 }
        let isTabBar = model[id].kind == .tabBar
        if model.environment.device.idiom == .pad { return isTabBar && inset > 0 ? 45 : 50 }
        return isTabBar || abs(inset - model.environment.safeAreaInsets.bottom) < .tolerance && inset > 0 ? 49 : 44
    }
}

extension Environment {
    fileprivate var hasShortBars: Bool { horizontalSizeClass == .compact && verticalSizeClass == .compact }
}
