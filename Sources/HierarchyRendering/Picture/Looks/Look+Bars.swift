import UIModel

extension Look {
    /// A container's bar has a subview for its material, which reaches under the status bar. A bar on its own has none.
    mutating func drawBar() {
        let hasMaterial = model.subviews(of: view).contains { model[$0].placement == .system(.barBackground) }
        guard !hasMaterial else { return }
        drawMaterial(isAtTop: record.kind == .navigationBar)
        if let title = record.content.text { sketch.text(title, in: bounds, .system(17, .semibold), Palette.label) }
    }

    mutating func drawBarBackground() {
        guard let bar = model.superview(of: view) else { return }
        drawMaterial(isAtTop: model[bar].kind == .navigationBar)
        let items = model.subviews(of: bar).flatMap(model.subviews)
        guard hasLargeTitle(bar), let title = items.first(where: { model[$0].placement == .system(.barTitle) }) else {
            return
        }
        sketch.text(
            model[title].content.text ?? "",
            at: Point(x: isRightToLeft ? bounds.width - 16 : 16, y: bounds.height - 15),
            alignment: isRightToLeft ? 1 : 0, .system(34, .bold), Palette.label, limit: bounds.width - 32)
    }

    func hasLargeTitle(_ bar: ViewID) -> Bool {
        model[bar].kind == .navigationBar && model.geometry.bounds(of: bar).height > 90
    }

    private mutating func drawMaterial(isAtTop: Bool) {
        if background == nil { fill(with: Palette.bar) }
        drawSeparator(at: isAtTop ? bounds.maxY : 0.5)
    }

    /// A hairline that ends at `y`.
    mutating func drawSeparator(at y: Double, inset: Double = 0) {
        sketch.box(
            Rect(x: isRightToLeft ? 0 : inset, y: y - 0.5, width: bounds.width - inset, height: 0.5),
            fill: Palette.separator)
    }

    /// One of UIKit's own buttons, in a bar or an alert.
    mutating func drawBarButton() {
        let (title, color) = (record.content.text ?? "", record.isEnabled ? tint : Palette.gray.faded(0.6))
        switch record.interaction.builtInAction {
        case .back:
            let side = isRightToLeft ? -1.0 : 1
            let start = Point(x: isRightToLeft ? bounds.maxX : 0, y: bounds.center.y)
            sketch.glyph([[(10 * side, -9), (side, 0), (10 * side, 9)]], at: start, color, width: 2.5)
            sketch.text(title, at: start.moved(16 * side, 6), alignment: isRightToLeft ? 1 : 0, .system(17), color)
        case .alertAction:
            drawSeparator(at: 0.5)
            if model.geometry.frame(of: view).minX > 1 {
                sketch.box(Rect(x: 0, y: 0, width: 0.5, height: bounds.height), fill: Palette.separator)
            }
            sketch.text(title, in: bounds, .system(17), color)
        case .selectTab(let child):
            drawTab(title, isSelected: model[child].parent.map(model.visibleChildren) == [child])
        default:
            if record.className == "UITabBarButton" { return drawTab(title, isSelected: false) }
            sketch.text(title, in: bounds, .system(17), color)
        }
    }

    private mutating func drawTab(_ title: String, isSelected: Bool) {
        let color = isSelected ? tint : Palette.gray
        guard bounds.height > 40 else { return sketch.text(title, in: bounds, .system(12, .medium), color) }
        sketch.box(Rect(center: Point(x: bounds.center.x, y: 18), width: 22, height: 22), radius: 6.5, fill: color)
        sketch.text(title, in: Rect(x: 0, y: 34, width: bounds.width, height: 12), .system(10, .medium), color)
    }
}
