import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// A `UITableView`'s rows, headers and footers, from its data source and its delegate.
struct TableSource: ListSource {
    let client: ListClient

    private var style: TableStyle { (try? client.list["style"]?.choice()) ?? .plain }

    func describe() -> ListDescription {
        var description = ListDescription()
        (description.sectionCount, description.section) = (client.sectionCount, section)
        (description.topHeight, description.bottomHeight) = (height(ofOwn: .top), height(ofOwn: .bottom))
        description.hasSeparators = client.list["separatorStyle"]?.caseName != "none"
        return description
    }

    private func height(ofOwn part: ListPart) -> Double {
        guard let view = view(for: part) else { return 0 }
        return client.model[view].placement == .constraints
            ? client.model.frames[view.index].height : client.model[view].frame.height
    }

    private func section(_ number: Int) -> ListSection {
        let own = { (name: String) in client.number(client.list[name]).flatMap { $0 > 0 ? $0 : nil } }
        let estimate = own("rowHeight") ?? own("estimatedRowHeight") ?? TableStyle.rowHeight
        let rows = ListSection.Layout.rows(estimate: estimate) { index in
            let given = client.ask("delegate", ("heightForRowAt", client.path(number, index)))
            let height = given.map { client.number($0) ?? -1 } ?? own("rowHeight") ?? -1
            return height >= 0 ? .fixed(height) : .fitted(estimate: estimate)
        }
        var section = ListSection(count: client.count(inSection: number), layout: rows)
        let side = style.sideInset(forWidth: client.model.frames[client.id.index].width, in: client.model.environment)
        section.insets = Insets(left: side, right: side)
        if client.model[client.id].appearance.isGrouped != (style != .plain) {
            client.model.update(client.id) { $0.appearance.isGrouped.toggle() }
        }
        (section.header, section.footer) = (extent(of: "Header", in: number), extent(of: "Footer", in: number))
        if section.header != .fixed(0) {
            section.padding =
                client.number(client.list["sectionHeaderTopPadding"]).flatMap { $0 >= 0 ? $0 : nil }
                ?? style.headerPadding
        }
        return section
    }

    private func extent(of kind: String, in section: Int) -> Extent {
        let given =
            client.number(
                client.ask("delegate", ("heightFor\(kind)InSection", .int(section)))
                    ?? client.list["section\(kind)Height"]) ?? -1
        let hasView = client.list["delegate"]?.asInstance.map {
            client.code.interpreter.overrides("tableView", labels: [nil, "viewFor\(kind)InSection"], in: $0.type)
        }
        let hasTitle = title(of: kind, in: section) != nil
        guard hasView == true || hasTitle || style != .plain else { return .fixed(0) }
        // Recalled: a grouped table takes a height of 0 for none given, unless its delegate also makes the views.
        if given > 0 || given == 0 && (style == .plain || hasView == true) { return .fixed(given < 0.5 ? 0 : given) }
        let usual = style.defaultHeight(
            isHeader: kind == "Header", hasTitle: hasTitle, isFirst: section == 0 && height(ofOwn: .top) == 0)
        return hasView == true ? .fitted(estimate: usual) : .fixed(usual)
    }

    private func title(of kind: String, in section: Int) -> SwiftValue? {
        client.ask("dataSource", ("titleFor\(kind)InSection", .int(section))).flatMap {
            $0.isNil || $0.asString == "" ? nil : $0
        }
    }

    func view(for part: ListPart) -> ViewID? {
        switch part {
        case .top: return client.view(client.list["tableHeaderView"])
        case .bottom: return client.view(client.list["tableFooterView"])
        case .item(let section, let index):
            return client.view(client.ask("dataSource", ("cellForRowAt", client.path(section, index))))
        case .header(let section), .footer(let section):
            let kind = part == .header(section: section) ? "Header" : "Footer"
            return client.view(client.ask("delegate", ("viewFor\(kind)InSection", .int(section))))
                ?? title(of: kind, in: section).flatMap {
                    client.view(client.call("_titleView", on: client.list, [(nil, $0)]))
                }
        }
    }

    func ownSize(of view: ViewID, fitting size: Size) -> Size? { client.ownSize(of: view, fitting: size) }

    func willDisplay(_ view: ViewID, as part: ListPart) {
        guard case .item(let section, let index) = part else { return }
        client.ask("delegate", ("willDisplay", client.value(view)), ("forRowAt", client.path(section, index)))
    }

    func recycle(_ view: ViewID, as part: ListPart) { client.recycle(view) }
    func objection(toSelecting part: ListPart) -> String? { client.objection(toSelecting: part) }
    func didSelect(_ part: ListPart) { client.didSelect(part) }
}
