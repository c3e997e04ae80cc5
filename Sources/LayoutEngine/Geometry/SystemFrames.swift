import UIModel

/// The frames that UIKit gives its own views.
package struct SystemFrames {
    package let model: Model

    /// The frame that the rule gives now. Layout asks again whenever anything has changed, superviews first.
    package func frame(for placement: SystemPlacement, of view: ViewID) -> Rect {
        if placement == .screen { return Rect(size: model.environment.screenSize) }
        guard let superview = model.superview(of: view) else { return model[view].frame }
        let size = model.frames[superview.index].size
        var frame = leftToRightFrame(for: placement, of: view, in: superview)
        frame.size = Size(width: max(frame.width, 0), height: max(frame.height, 0))
        if case .presented = placement { return frame }
        if model.environment.direction == .rightToLeft { frame.origin.x = size.width - frame.maxX }
        return frame
    }

    private func leftToRightFrame(for placement: SystemPlacement, of view: ViewID, in superview: ViewID) -> Rect {
        let bounds = Rect(size: model.frames[superview.index].size)
        let (width, height) = (bounds.width, bounds.height)
        switch placement {
        case .screen:
            return bounds
        case .navigationBar(let id):
            let top = model.barGeometry.navigationBarTop(under: model.geometry.safeAreaInsets(of: superview).top)
            return Rect(x: 0, y: top, width: width, height: model.barGeometry.navigationBarHeight(of: id))
        case .bottomBar(let id):
            let inset = model.geometry.safeAreaInsets(of: superview).bottom
            let own = model.barGeometry.bottomBarHeight(of: id, over: inset)
            // Observed: a tab bar's frame takes in the inset, and a toolbar's does not.
            return Rect(
                x: 0, y: height - inset - own, width: width, height: own + (model[id].kind == .tabBar ? inset : 0))
        case .floatingTabs(let count):
            // Assumed: in the middle of where a navigation bar is.
            let own = min(Double(count) * 104, width - 240)
            return Rect(
                x: (width - own) / 2, y: model.geometry.safeAreaInsets(of: superview).top + 7, width: own, height: 36)
        case .betweenBars(let id):
            guard let child = model[view].controller else { return bounds }
            let (edges, bars) = (
                model.barGeometry.extendedEdges(of: child, in: id),
                model.barGeometry.barInsets(of: id, in: model.geometry.safeAreaInsets(of: superview))
            )
            let (top, bottom) = (edges == .none || edges == .bottom, edges == .none || edges == .top)
            return bounds.inset(by: Insets(top: top ? bars.top : 0, bottom: bottom ? bars.bottom : 0))
        case .barBackground:
            let above = model[superview].kind == .navigationBar ? model.frames[superview.index].minY : 0
            return bounds.inset(by: Insets(top: -above))
        case .barContent(let id):
            return Rect(x: 0, y: 0, width: width, height: model.barGeometry.navigationBarContentHeight(of: id))
        case .leadingItem, .trailingItem:
            let before = model.subviews(of: superview).prefix { $0 != view }.filter {
                model[$0].placement == model[view].placement
            }
            let (offset, own) = (
                before.map(itemWidth).reduce(model.geometry.safeAreaInsets(of: superview).left + 8, +), itemWidth(view)
            )
            return Rect(x: placement == .leadingItem ? offset : width - offset - own, y: 0, width: own, height: height)
        case .barTitle:
            let own = model.sizing.measure(view).size
            return centered(Size(width: min(own.horizontal ?? 0, width), height: own.vertical ?? 0), in: bounds)
        case .share(let index, let count):
            let area = bounds.inset(by: model.geometry.safeAreaInsets(of: superview))
            let edge = { (index: Int) in (area.minX + area.width * Double(index) / Double(count)).rounded() }
            return Rect(x: edge(index) + 2, y: 1, width: edge(index + 1) - edge(index) - 4, height: area.height - 1)
        case .column(let index, let id):
            // Assumed: the columns stand side by side, and all but the last are 320 wide where there is room.
            let count = max(model.visibleChildren(of: id).count, 1)
            let side = min(320, (width / Double(count + 1)).rounded() + 90)
            let x = min(Double(index) * side, width)
            return Rect(x: x, y: 0, width: index == count - 1 ? width - x : index < count ? side : 0, height: height)
        case .page(let offset):
            return Rect(x: Double(offset) * width, y: 0, width: width, height: height)
        case .dimming:
            return Rect(x: -width, y: -height, width: 3 * width, height: 3 * height)
        case .presented(let id):
            return presentedFrame(of: id, in: bounds)
        case .alertItem(let index, let id):
            return alertLayout(of: id, width: width).items.dropFirst(index).first ?? .zero
        }
    }

    func centered(_ size: Size, in bounds: Rect) -> Rect {
        let (x, y) = (bounds.center.x - size.width / 2, bounds.center.y - size.height / 2)
        let scale = model.environment.scale
        return Rect(origin: Point(x: x.roundedToPixel(scale: scale), y: y.roundedToPixel(scale: scale)), size: size)
    }

    /// An estimate: the title and a margin.
    private func itemWidth(_ button: ViewID) -> Double {
        max((model.sizing.measure(button).size.horizontal ?? 0) + 16, 44)
    }

    /// The labels and buttons that UIKit put in a bar or an alert.
    package func items(in holder: ViewID) -> [ViewID] {
        model.subviews(of: holder).filter {
            model[$0].isPrivate && (model[$0].kind == .label || model[$0].kind == .button)
        }
    }
}
