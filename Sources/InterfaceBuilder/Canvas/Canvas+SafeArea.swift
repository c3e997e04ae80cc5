import UIModel

extension Canvas {
    /// The safe area that the canvas gave a scene's view. It is never saved, so it is worked out from the scene's bars.
    func safeAreaInsets(in surroundings: Surroundings) -> Insets {
        let scene = surroundings.path[0].element
        // A view that was saved as tall as the screen was neither in a sheet nor cut short by a bar.
        let screen = environment.screenSize
        let size = (scene.child(key: "view") ?? scene).savedFrame()?.size ?? screen
        let fillsScreen = size.height == screen.height
        let style = surroundings.presentationStyle
        let isSheet = presentsSheets && style?.floats == true && style != .popover && !fillsScreen
        var insets = screenInsets
        if isSheet {
            let top = version >= 24000 && [0, 10].contains(screen.height - insets.top - size.height) ? insets.top : 0
            insets = Insets(top: top, bottom: environment.device.idiom == .pad || doublesBareEdges ? 0 : insets.bottom)
        } else if honorsHiddenStatusBar, simulated("simulatedStatusBarMetrics", in: surroundings)?.tag == "nil" {
            insets.top = 0
        }
        // A freeform view lies at the top of the screen, and may end before the home indicator.
        let isShort =
            surroundings.path[0].isFreeform && size.width <= screen.width
            && size.height < screen.height - 100
        if isShort { insets.bottom = 0 }
        if version < 14800, !hasHomeIndicator, size.height < 400, screen.height > 480,
            surroundings.path[0].isFreeform || style == .popover
        {
            insets.top = 0
        }
        let edges = scene.child(key: "edgesForExtendedLayout")
        func runsUnder(_ bar: Element, at edge: String) -> Bool {
            fillsScreen
                || (edges == nil || edges?.flag(edge) == true)
                    && (bar.flag("translucent") != false || scene.flag("extendedLayoutIncludesOpaqueBars") == true)
        }
        if let bar = topBar(in: surroundings) {
            insets.top = runsUnder(bar, at: "top") ? bottom(of: bar, under: insets.top, in: surroundings, isSheet) : 0
        } else if doublesBareEdges, style != .popover, !isSheet {
            insets.top *= 2
        }
        let bars = bottomBars(in: surroundings)
        if bars.contains(where: { !runsUnder($0, at: "bottom") }) {
            insets.bottom = 0
        } else if !bars.isEmpty {
            insets.bottom += bars.reduce(doublesBareEdges ? insets.bottom : 0) {
                $0 + ($1.tag.lowercased().contains("tabbar") ? tabBarHeight : toolbarHeight)
            }
        } else if doublesBareEdges, !surroundings.isEmbedded {
            insets.bottom *= 2
        }
        return insets
    }

    /// The nearest simulated metric on the way back, as far as the container that would give the scene a real one.
    private func simulated(_ key: String, in surroundings: Surroundings, upTo container: Element? = nil) -> Element? {
        for scene in surroundings.path {
            if let metric = scene.element.child(key: key) { return metric }
            if scene.element === container { break }
        }
        return nil
    }

    private func topBar(in surroundings: Surroundings) -> Element? {
        let navigation = surroundings.navigation
        if let metric = simulated("simulatedTopBarMetrics", in: surroundings, upTo: navigation),
            metric !== navigation?.child(key: "simulatedTopBarMetrics")
        {
            return metric.tag == "nil" ? nil : metric
        }
        guard let navigation, navigation.flag("navigationBarHidden") != true else { return nil }
        return navigation.child(key: "navigationBar") ?? navigation
    }

    private func bottom(of bar: Element, under top: Double, in surroundings: Surroundings, _ isSheet: Bool) -> Double {
        let hasLargeTitles = bar.flag("largeTitles") == true && environment.verticalSizeClass == .regular
        let scene = surroundings.path[0].element
        let (item, width) = (scene.child(key: "navigationItem"), scene.child(key: "view")?.savedFrame()?.width)
        let prompt: Double = bar.flag("prompted") == true || item?["prompt"] != nil ? 30 : 0
        let large: Double = hasLargeTitles && surroundings.largeTitleDisplayMode != .never ? 52 : 0
        // The saved frame is that of the bar over the first scene, unless it is left over from another device.
        if savesBarFrames, prompt == 0, let frame = bar.savedFrame(), frame.height >= 32,
            frame.width == environment.screenSize.width || frame.width == width
        {
            return frame.maxY + (frame.height > 90 ? large - 52 : 0)
        }
        return top + (isSheet ? 56 : navigationBarHeight) + large + prompt
    }

    private func bottomBars(in surroundings: Surroundings) -> [Element] {
        if let metric = simulated("simulatedBottomBarMetrics", in: surroundings, upTo: surroundings.tabs),
            metric !== surroundings.tabs?.child(key: "simulatedBottomBarMetrics")
        {
            return metric.tag == "nil" ? [] : [metric]
        }
        var bars: [Element] = []
        if let navigation = surroundings.navigation, navigation.flag("toolbarHidden") == false {
            bars.append(navigation.child(key: "toolbar") ?? navigation)
        }
        if let tabs = surroundings.tabs, !surroundings.hidesBottomBar { bars.append(tabs.child(key: "tabBar") ?? tabs) }
        return bars
    }
}
