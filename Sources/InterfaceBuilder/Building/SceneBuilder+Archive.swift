import ProjectFiles
import UIModel
import UIRuntime

/// What the app's code is told of a scene that has been built.
extension SceneBuilder {
    var archive: Archive {
        var archive = Archive(document: document.path)
        archive.views = made.reversed().map(\.id)
        let filesOwner = scene.companions.first { $0["placeholderIdentifier"] == "IBFilesOwner" }
        var holders = made.map { (element: $0.element, object: Object?.some(.view($0.id))) }
        if case .controller = scene.kind, loading == nil { holders.append((scene.element, nil)) }
        // A plain controller that only shows a xib's view has none of its owner's outlets.
        if let filesOwner, loading != nil || isOwnersView { holders.append((filesOwner, nil)) }
        for (element, object) in holders { archive.outlets += outlets(of: element, owner: object) }
        for (element, id) in made {
            archive.values += (values(of: element) + inspectables(of: element)).map { (id, $0, $1) }
            archive.staticRows += staticRows(of: element, id)
            guard element.tag == "tableView" || element.tag == "collectionView", isFilledByCode(element) else {
                // A list that shows the file's own cells has no use for a data source.
                if model[id].kind.isScrollView {
                    archive.outlets.removeAll { $0.owner == .view(id) && $0.property == "dataSource" }
                }
                continue
            }
            let cells =
                element.list("prototypes") + element.list("cells")
                + element.children.filter { $0.key?.hasPrefix("section") == true }
            archive.prototypes[id] = Dictionary(
                cells.compactMap { cell in cell["reuseIdentifier"].flatMap { name in cell.id.map { (name, $0) } } }
            ) { first, _ in first }
            for child in element.children {
                guard let key = child.key, key.hasPrefix("table"), let view = child.id.flatMap({ items[$0] }) else {
                    continue
                }
                archive.outlets.append(Archive.Outlet(owner: .view(id), property: key, destinations: [view.object]))
            }
        }
        return archive
    }

    private func staticRows(of table: Element, _ id: ViewID) -> [Archive.StaticRow] {
        table.list("sections").enumerated().flatMap { section, element in
            element.list("cells").enumerated().compactMap { index, cell in
                guard case .view(let view)? = cell.id.flatMap({ items[$0] }) else { return nil }
                return Archive.StaticRow(view, of: id, at: (section, index), hasOwnHeight: cell["rowHeight"] != nil)
            }
        }
    }

    private func outlets(of element: Element, owner: Object?) -> [Archive.Outlet] {
        var outlets: [Archive.Outlet] = []
        for connection in element.list("connections") where connection.tag.hasPrefix("outlet") {
            guard let property = connection["property"], property != "gestureRecognizers",
                let id = connection["destination"]
            else { continue }
            let known = items[id]?.object ?? constraints[id].map(Object.constraint)
            let target = document.index.elements[id]
            guard
                known != nil || target?["placeholderIdentifier"] == "IBFilesOwner"
                    || target?["sceneMemberID"] == "viewController"
            else { continue }
            if connection.tag == "outletCollection", let index = outlets.firstIndex(where: { $0.property == property })
            {
                outlets[index].destinations.append(known)
            } else {
                outlets.append(
                    Archive.Outlet(
                        owner: owner, property: property, destinations: [known],
                        isCollection: connection.tag != "outlet"))
            }
        }
        return outlets
    }

    /// What the bridge keeps of UIKit's own properties.
    private func values(of element: Element) -> [(String, PropertyValue)] {
        var values: [(String, PropertyValue?)] = [("tag", element.integer("tag").map(PropertyValue.count))]
        switch element.tag {
        case "tableView":
            values.append(("style", element["style"].map(PropertyValue.choice)))
            values.append(("separatorStyle", element["separatorStyle"] == "none" ? .choice("none") : nil))
            values += ["rowHeight", "estimatedRowHeight", "sectionHeaderHeight", "sectionFooterHeight"].map {
                ($0, element.number($0).map(PropertyValue.number))
            }
        case "tableViewCell":
            values.append(("reuseIdentifier", element["reuseIdentifier"].map(PropertyValue.text)))
            values.append(("accessoryType", element["accessoryType"].map(PropertyValue.choice)))
        case "collectionView":
            guard let flow = element.child("collectionViewFlowLayout") else { break }
            var layout: [(String, PropertyValue?)] = [
                "itemSize", "estimatedItemSize", "headerReferenceSize", "footerReferenceSize",
            ].map {
                ($0, flow.child(key: $0).map { .size($0.size) })
            }
            layout += ["minimumLineSpacing", "minimumInteritemSpacing"].map {
                ($0, flow.number($0).map(PropertyValue.number))
            }
            layout.append(("scrollDirection", flow["scrollDirection"].map(PropertyValue.choice)))
            layout.append(("sectionInset", flow.child(key: "sectionInset").map { .insets($0.insets) }))
            if flow.flag("automaticEstimatedItemSize") == true {
                layout.append(("estimatedItemSize", flow.child(key: "itemSize").map { .size($0.size) }))
            }
            values += layout.map { ("collectionViewLayout." + $0, $1) }
        case "switch": values.append(("isOn", element.flag("on").map(PropertyValue.flag)))
        default: break
        }
        return values.compactMap { name, value in value.map { (name, $0) } }
    }

    private func inspectables(of element: Element) -> [(String, PropertyValue)] {
        element.list("userDefinedRuntimeAttributes").compactMap { attribute in
            let child = attribute.child(key: "value")
            let value: PropertyValue? =
                switch attribute["type"] {
                case "boolean": attribute.flag("value").map(PropertyValue.flag)
                case "string": attribute.string("value").map(PropertyValue.text)
                case "number":
                    child?.tag == "integer"
                        ? child?.integer("value").map(PropertyValue.count)
                        : child?.number("value").map(PropertyValue.number)
                case "size": child.map { .size($0.size) }
                case "color": child?.color.map(PropertyValue.color)
                default: nil
                }
            return attribute["keyPath"].flatMap { path in value.map { (path, $0) } }
        }
    }

    /// Hands the labels of a built-in cell style to the runtime, which places them.
    func noteCellStyles() {
        for (element, id) in made where element.tag == "tableViewCell" {
            let part = { (name: String) -> ViewID? in
                if case .view(let view)? = element[name].flatMap({ self.items[$0] }) { view } else { nil }
            }
            let style = element["style"]?.replacing("IBUITableViewCellStyle", with: "").lowercased()
            guard var parts = model[id].cell else { continue }
            (parts.title, parts.detail, parts.image) = (part("textLabel"), part("detailTextLabel"), part("imageView"))
            parts.style = style.flatMap(CellParts.Style.init) ?? .default
            model.update(id) { $0.cell = parts }
        }
    }
}
