import UIModel

extension Look {
    private var table: ViewID? { model.superview(of: view).flatMap { model[$0].kind == .tableView ? $0 : nil } }
    private var isInGroup: Bool { table.map { model[$0].appearance.isGrouped } ?? false }

    /// Whether the cell begins its section, and whether it ends it.
    private var ends: (isFirst: Bool, isLast: Bool) {
        let own = model.geometry.frame(of: view)
        let others =
            table.map(model.subviews)?.filter { model[$0].kind == .tableViewCell && $0 != view }.map(
                model.geometry.frame) ?? []
        return (!others.contains { abs($0.maxY - own.minY) < 1 }, !others.contains { abs($0.minY - own.maxY) < 1 })
    }

    /// What a table or a cell has where nothing sets a colour.
    var tableBackground: Color? {
        if record.kind == .tableView {
            return record.appearance.isGrouped ? Palette.groupedBackground : Palette.background
        }
        return record.kind == .tableViewCell && isInGroup ? Palette.groupedCell : nil
    }

    /// A section of an inset grouped table has round corners.
    mutating func fillCell(with color: Color) {
        guard isInGroup, model.geometry.frame(of: view).minX > 0, case let (isFirst, isLast) = ends else {
            return fill(with: color)
        }
        sketch.box(bounds, radius: 10, fill: color)
        if !isFirst { sketch.box(bounds.inset(by: Insets(bottom: bounds.height / 2)), fill: color) }
        if !isLast { sketch.box(bounds.inset(by: Insets(top: bounds.height / 2)), fill: color) }
        backdrop = color.over(backdrop)
    }

    private mutating func drawAccessory(inset: Double) {
        guard let name = record.appearance.accessory, name != "none", record.cell?.accessory == nil else { return }
        let isArrow = name.hasSuffix("isclosureIndicator") || name.hasSuffix("isclosureButton")
        let symbol = isArrow ? (isRightToLeft ? "chevron.left" : "chevron.right") : name == "checkmark" ? name : "info"
        sketch.glyph(
            Self.strokes[symbol] ?? [], at: Point(x: isRightToLeft ? inset : bounds.maxX - inset, y: bounds.center.y),
            scale: 7, isArrow ? Palette.standIn : tint, width: 2)
    }

    mutating func drawCell() {
        let side = model.environment.cellMargin(forWidth: bounds.width)
        if !isInGroup || !ends.isLast { drawSeparator(at: bounds.maxY, inset: side) }
        drawAccessory(inset: side + 5)
        let (x, alignment) = isRightToLeft ? (bounds.maxX - side, 1.0) : (side, 0)
        let header = record.appearance.headerTitle.map { isInGroup ? $0.uppercased() : $0 }
        for (title, y) in [(header, -8), (record.appearance.footerTitle, bounds.maxY + 19)] {
            sketch.text(
                title ?? "", at: Point(x: x, y: y), alignment: alignment,
                isInGroup ? .system(13) : .system(15, .semibold),
                Palette.secondaryLabel, limit: bounds.width - 2 * side)
        }
    }
}
