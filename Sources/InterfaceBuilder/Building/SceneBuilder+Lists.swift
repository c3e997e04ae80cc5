import LayoutSolver
import ProjectFiles
import UIModel

/// Cells, headers and footers. On a device they stand one under another in their list, each shown once.
extension SceneBuilder {
    private enum Row {
        case item(Element)
        /// The room that a section's header or footer takes.
        case gap(Double)
    }

    func makeItems(of list: Element, in id: ViewID) throws(Refusal) {
        var above = Anchor(.system(id, .safeArea), .top)
        var gap = 0.0
        let isInset = list["style"] == "insetGrouped"
        let titles = sectionTitles(of: list)
        for row in isFilledByCode(list) ? [] : rows(of: list) {
            guard case .item(let element) = row else {
                if case .gap(let height) = row { gap += height }
                continue
            }
            guard canvas == nil else {
                let item = try makeRoot(element, isMain: false)
                listWidths[item] = list.savedFrame()?.width
                continue
            }
            var view = view(from: element)
            view.frame = element.savedFrame() ?? Rect(x: 0, y: 0, width: model[id].frame.width, height: 44)
            (view.appearance.headerTitle, view.appearance.footerTitle) = (
                titles.headers[element.order], titles.footers[element.order]
            )
            let item = try add(view, from: element)
            try runtime.views.addSubview(item, to: id)
            try place(
                item, in: id, under: above, by: gap, isSelfSizing: isSelfSizing(element, in: list),
                isInset: isInset && view.kind == .tableViewCell)
            (above, gap) = (
                Anchor(item, .bottom), list.child("collectionViewFlowLayout")?.number("minimumLineSpacing") ?? 0
            )
        }
    }

    /// Whether a class that runs is the list's data source, or may become it, so that its prototypes are not shown.
    func isFilledByCode(_ list: Element) -> Bool {
        guard canvas == nil, let hooks = runtime.hooks, list["dataMode"] != "static" else { return false }
        let source = list.list("connections").first { $0["property"] == "dataSource" }?["destination"]
        let holder = source.flatMap { document.index.elements[$0] } ?? scene.element
        return loading != nil || holder["customClass"].map(hooks.declares) == true
    }

    /// The app's code decides a row's height, so the saved one gives way to any required constraint inside it.
    func place(
        _ item: ViewID, in list: ViewID, under above: Anchor, by gap: Double, isSelfSizing: Bool, isInset: Bool = false
    ) throws(Refusal) {
        let saved = model[item].frame
        let bounds = model[list].kind.isScrollView ? Item.system(list, .frameGuide) : .view(list)
        let isGridCell = model[item].kind == .collectionViewCell
        let fillsWidth = !isGridCell || saved.width >= model[list].frame.width
        try encapsulate(item, "Top", Equation(Anchor(item, .top), .equal, above, constant: gap))
        let sides = isInset ? Item.system(list, .margins) : bounds
        try encapsulate(item, "Left", Equation(Anchor(item, .leading), .equal, Anchor(sides, .leading)))
        try encapsulate(
            item, "Width",
            Equation(
                Anchor(item, .width), .equal, fillsWidth ? Anchor(sides, .width) : nil,
                constant: fillsWidth ? 0 : saved.width, priority: isGridCell ? 999 : Priority.required))
        try encapsulate(
            item, "Height",
            Equation(
                Anchor(item, .height), .equal, constant: saved.height, priority: isSelfSizing ? Priority.fitting : 999))
    }

    /// Adds one of the constraints by which a container holds a view.
    func encapsulate(_ view: ViewID, _ name: String, _ equation: Equation) throws(Refusal) {
        let key = model.freeName(like: "\(model.name(of: view))-\(name.lowercased())")
        var constraint = Constraint(equation, Identity(key: key, origin: model[view].identity.origin))
        constraint.identifier = "UIView-Encapsulated-Layout-\(name)"
        constraint.durability = .brokenLast
        try runtime.constraints.addConstraint(constraint)
    }

    func makeContentView(_ element: Element, of owner: Element, in id: ViewID) throws(Refusal) {
        var view = view(from: element, label: "\(model.name(of: id)).contentView")
        let outer = model[id].frame.size
        view.frame = element.savedFrame(in: outer) ?? Rect(size: outer)
        view.placement = .fill
        if loading != nil, model[id].kind != .visualEffectView {
            view.preservesSuperviewLayoutMargins =
                view.preservesSuperviewLayoutMargins || model[id].kind == .tableViewCell && view.margins == nil
            let content = try add(view, from: element)
            var parts = CellParts()
            parts.contentView = content
            model.update(id) { $0.cell = parts }
            return try attach(content, to: id)
        }
        guard model[id].kind == .tableViewCell else { return try attach(add(view, from: element), to: id) }
        if let canvas {
            view.placement = .frame
            let usual = canvas.cellMargins(
                width: listWidths[id] ?? outer.width, inset: owner.savedFrame()?.minX ?? 0,
                isInXib: !document.isStoryboard,
                hasAccessory: owner["accessoryType"] != nil, preservesMargins: view.preservesSuperviewLayoutMargins)
            let given =
                view.preservesSuperviewLayoutMargins ? view.margins?.combined(with: usual, by: max) : view.margins
            (view.margins, view.preservesSuperviewLayoutMargins) = (given ?? usual, false)
            return try attach(add(view, from: element), to: id)
        }
        view.placement = .constraints
        view.preservesSuperviewLayoutMargins =
            view.preservesSuperviewLayoutMargins || view.margins == nil && document.canvas.release >= 11
        let content = try add(view, from: element)
        try runtime.views.addSubview(content, to: id)
        // Documented: a table keeps its cells' content inside its safe area. An accessory takes what it took on the canvas.
        let sides =
            model.superview(of: id).flatMap { model[$0].scrolling.insetsCells ? nil : Item.system($0, .safeArea) }
            ?? .view(id)
        let accessory = owner["accessoryType"] == nil ? 0 : max(outer.width - view.frame.maxX, 0)
        try encapsulate(content, "Top", Equation(Anchor(content, .top), .equal, Anchor(id, .top)))
        try encapsulate(content, "Height", Equation(Anchor(content, .height), .equal, Anchor(id, .height)))
        try encapsulate(content, "Left", Equation(Anchor(content, .leading), .equal, Anchor(sides, .leading)))
        try encapsulate(
            content, "Width",
            Equation(Anchor(content, .trailing), .equal, Anchor(sides, .trailing), constant: -accessory))
    }

    /// By the `order` of the cells that they stand above and below.
    private func sectionTitles(of list: Element) -> (headers: [Int: String], footers: [Int: String]) {
        var (headers, footers) = ([Int: String](), [Int: String]())
        for section in list.list("sections") {
            guard let first = section.list("cells").first, let last = section.list("cells").last else { continue }
            headers[first.order] = translated("headerTitle", of: section, section.string("headerTitle"))
            footers[last.order] = translated("footerTitle", of: section, section.string("footerTitle"))
        }
        return (headers, footers)
    }

    private func rows(of list: Element) -> [Row] {
        let keyed = { (key: String) in list.children.filter { $0.key == key }.map(Row.item) }
        let isGrouped = list["style"] != nil && list["style"] != "plain"
        let sections = list.list("sections").flatMap { section in
            // Recalled, for titles of one line.
            let (header, footer) = (section.string("headerTitle") != nil, section.string("footerTitle") != nil)
            return [Row.gap(isGrouped ? (header ? 38 : 18) : (header ? 28 : 0))] + section.list("cells").map(Row.item)
                + [.gap(isGrouped ? (footer ? 30 : 18) : (footer ? 28 : 0))]
        }
        return keyed("tableHeaderView") + keyed("sectionHeaderView") + sections
            + (list.list("prototypes") + list.list("cells")).map(Row.item) + keyed("sectionFooterView")
            + keyed("tableFooterView")
    }

    /// Documented: a prototype's own row height counts only on the canvas.
    private func isSelfSizing(_ item: Element, in list: Element) -> Bool {
        guard item.tag == "tableViewCell" else {
            return list.child("collectionViewFlowLayout")?.flag("automaticEstimatedItemSize") == true
        }
        let isFixed = list["dataMode"] == "static" && (item.number("rowHeight") ?? -1) >= 0
        return !isFixed && (list.number("rowHeight") ?? -1) < 0
    }
}
