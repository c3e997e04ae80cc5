import LayoutEngine
import ProjectFiles
import UIModel

/// What a list does inside a cell or a header: it holds the content view, and places the views of the built-in styles.
package struct Cells: RuntimePart {
    private static let encapsulated = "UIView-Encapsulated-Layout-"

    package let runtime: Runtime

    package func setFrame(_ frame: Rect, of view: ViewID, as part: ListPart? = nil) {
        // A table's own header is left to its constraints if it has turned its mask off.
        if part == .top || part == .bottom, model[view].placement == .constraints {
            hold(view, .minX, to: nil, frame.minX, "Left")
            return hold(view, .minY, to: nil, frame.minY, "Top")
        }
        if model[view].placement != .frame || model[view].frame != frame || !model[view].autoresizingMask.isEmpty {
            model.update(view) { $0.autoresizingMask = [] }
            model.setFrame(frame, of: view)
        }
        arrange(view)
    }

    /// The size that a cell asks for. Recalled: a table's row is a pixel taller for its separator, and is 44 points
    /// where nothing gives it a height.
    package func fittingSize(of view: ViewID, _ extents: PerAxis<Extent>, addsSeparator: Bool) -> Size {
        func fit(height: FittingTarget? = nil) -> Size {
            let target = { (extent: Extent) in
                extent.isFitted ? .compressed : FittingTarget(extent.length, priority: Priority.required)
            }
            let targets = PerAxis(target(extents.horizontal), height ?? target(extents.vertical))
            return (try? runtime.engine.fittingSize(of: view, targets: targets)) ?? .zero
        }
        setLeavesSeparator(false, of: view)
        var size = fit()
        for axis in Axis.allCases where !extents[axis].isFitted { size[axis] = extents[axis].length }
        if size.width < 1 { size.width = extents.horizontal.length }
        guard extents.vertical.isFitted else { return size }
        let (builtIn, pixel) = (builtInHeight(of: view), 1 / model.environment.scale)
        guard size.height >= max(builtIn, 1) else {
            let isRow = model[view].kind == .tableViewCell
            return Size(
                width: size.width,
                height: builtIn > 0 ? builtIn : isRow ? TableStyle.rowHeight : extents.vertical.length)
        }
        guard addsSeparator else { return size }
        size.height += pixel
        setLeavesSeparator(
            fit(height: FittingTarget(size.height, priority: 999.5)).height < size.height - pixel / 2, of: view)
        return size
    }

    private func setLeavesSeparator(_ leaves: Bool, of view: ViewID) {
        guard let parts = model[view].cell, parts.leavesSeparator != leaves else { return }
        model.update(view) { $0.cell?.leavesSeparator = leaves }
        arrange(view)
    }

    /// Brings the content view and the built-in views into line with the cell's frame and parts.
    package func arrange(_ cell: ViewID) {
        guard let parts = model[cell].cell, let content = parts.contentView, model.superview(of: content) == cell else {
            return
        }
        let size = model[cell].frame.size
        let margin = model.environment.cellMargin(forWidth: size.width)
        // Documented: a table keeps the content of its cells, headers and footers inside its safe area.
        let isInTable =
            model[cell].kind == .tableViewCell || model.superview(of: cell).map { model[$0].kind } == .tableView
        let sides = isInTable ? model.geometry.safeAreaInsets(of: cell) : .zero
        var taken = parts.accessoryWidth
        if let accessory = parts.accessory {
            let own = model[accessory].frame.size
            taken = own.width + margin
            place(
                accessory,
                Rect(origin: Point(x: size.width - sides.right - taken, y: (size.height - own.height) / 2), size: own),
                in: size.width)
        }

        let short = parts.leavesSeparator ? 1 / model.environment.scale : 0
        if model[content].placement != .constraints { model.update(content) { $0.placement = .constraints } }
        hold(content, .top, to: cell, 0, "Top")
        hold(content, .leading, to: cell, sides.left, "Left")
        hold(content, .width, to: cell, -taken - sides.left - sides.right, "Width")
        hold(content, .height, to: cell, -short, "Height")
        placeBuiltIn(
            parts, in: Size(width: size.width - taken - sides.left - sides.right, height: size.height), margin: margin,
            trailing: taken > 0 ? 8 : margin)
    }

    /// With no cell, the constant is a place in the list, which any constraint of the app's overrules.
    private func hold(_ content: ViewID, _ attribute: Attribute, to cell: ViewID?, _ constant: Double, _ name: String) {
        if let id = model.constraints(mentioning: cell ?? content).first(where: {
            model[$0].identifier == Self.encapsulated + name && model[$0].equation.first.item == .view(content)
        }) {
            if model[id].equation.constant != constant { model.update(id) { $0.equation.constant = constant } }
            return
        }
        let equation = Equation(
            Anchor(content, attribute), .equal, cell.map { Anchor($0, attribute) }, constant: constant,
            priority: cell == nil ? 1 : Priority.required)
        let key = model.freeName(like: "\(model.name(of: cell ?? content))-\(name.lowercased())")
        var constraint = Constraint(equation, Identity(key: key, origin: model[cell ?? content].identity.origin))
        (constraint.identifier, constraint.durability) = (Self.encapsulated + name, .brokenLast)
        _ = try? runtime.constraints.addConstraint(constraint)
    }

    private func textSize(_ label: ViewID?, width: Double) -> Size {
        guard let label, model[label].placement == .frame else { return .zero }
        let size = model.sizing.measure(label, wrappingAt: max(width, 1)).size
        return Size(width: min(size.horizontal ?? 0, max(width, 0)), height: size.vertical ?? 0)
    }

    private func imageSize(_ parts: CellParts) -> Size? { parts.image.flatMap { model[$0].content.imageSize } }

    private func builtInHeight(of cell: ViewID) -> Double {
        guard let parts = model[cell].cell else { return 0 }
        let size = model[cell].frame.size
        let room =
            size.width - 2 * model.environment.cellMargin(forWidth: size.width) - parts.accessoryWidth
            - (imageSize(parts).map { $0.width + 15 } ?? 0)
        let (title, detail) = (textSize(parts.title, width: room).height, textSize(parts.detail, width: room).height)
        guard title + detail > 0 else { return 0 }
        let text = parts.style == .subtitle && detail > 0 ? title + 3 + detail + 20 : max(title, detail) + 23
        return max(text.roundedUpToPixel(scale: model.environment.scale), TableStyle.rowHeight)
    }

    /// Recalled: the image, 15 points, and then the text. A right detail gives way to its title.
    private func placeBuiltIn(_ parts: CellParts, in size: Size, margin: Double, trailing: Double) {
        var x = margin
        let centered = { (x: Double, own: Size) in
            Rect(origin: Point(x: x, y: (size.height - own.height) / 2), size: own)
        }
        if let image = parts.image, var own = imageSize(parts) {
            if own.height > size.height { own = Size(width: own.width * size.height / own.height, height: size.height) }
            place(image, centered(x, own), in: size.width)
            x += own.width + 15
        }
        let room = max(size.width - x - trailing, 0)
        let title = textSize(parts.title, width: parts.style == .value2 ? 91 : room)
        let beside = parts.style == .value2 ? 97 : title.width + 6
        let detail = textSize(parts.detail, width: parts.style == .subtitle ? room : room - beside)
        var frames = (
            title: centered(x, title),
            detail: centered(parts.style == .value2 ? x + beside : x + room - detail.width, detail)
        )
        if parts.style == .default { frames.title = Rect(x: x, y: 0, width: room, height: size.height) }
        if parts.style == .subtitle, detail.height > 0 {
            frames.title.origin.y = (size.height - title.height - 3 - detail.height) / 2
            frames.detail.origin = Point(x: x, y: frames.title.maxY + 3)
        }
        if let label = parts.title { place(label, frames.title, in: size.width) }
        if let label = parts.detail { place(label, frames.detail, in: size.width) }
    }

    private func place(_ view: ViewID, _ frame: Rect, in width: Double) {
        var frame = frame
        if model.layoutDirection(of: view) == .rightToLeft { frame.origin.x = width - frame.maxX }
        frame.origin.y = frame.minY.roundedToPixel(scale: model.environment.scale)
        if model[view].placement == .frame, model[view].frame != frame { model.setFrame(frame, of: view) }
    }
}
