import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// A `UICollectionView`'s items and supplementary views, from its data source and its layout.
struct CollectionSource: ListSource {
    static let headerKind = "UICollectionElementKindSectionHeader"
    static let footerKind = "UICollectionElementKindSectionFooter"

    let client: ListClient

    private var layout: SwiftValue { client.list["collectionViewLayout"] ?? .null }
    private var ancestors: [String] {
        layout.asInstance.map { client.code.interpreter.ancestorNames(of: $0.type) } ?? []
    }

    func describe() -> ListDescription {
        var description = ListDescription()
        client.call("prepare", on: layout)
        description.sectionCount = client.sectionCount
        if ancestors.contains("UICollectionViewFlowLayout") {
            description.axis = (try? layout["scrollDirection"]?.choice()) ?? .vertical
            description.section = { [axis = description.axis] in flowSection($0, axis) }
        } else if ancestors.contains("UICollectionViewCompositionalLayout") {
            description.axis = (try? layout["configuration"]?["scrollDirection"]?.choice()) ?? .vertical
            description.sectionSpacing = client.number(layout["configuration"]?["interSectionSpacing"]) ?? 0
            description.section = compositionalSection
        } else if layout.asInstance?.info.isLibrary == false, layout.asInstance?.isStandIn == false {
            description.custom = customFrames
        } else {
            // A layout that is unknown still shows the cells, one under another.
            description.section = {
                ListSection(
                    count: client.count(inSection: $0), layout: .rows(estimate: 50) { _ in .fitted(estimate: 50) })
            }
        }
        return description
    }

    private func flowSection(_ number: Int, _ axis: Axis) -> ListSection {
        func value(_ label: String, _ argument: SwiftValue, or name: String) -> SwiftValue? {
            client.ask("delegate", ("layout", layout), (label, argument)).flatMap { $0.asUnknown == nil ? $0 : nil }
                ?? client.property(name, of: layout)
        }
        let spacing = { (kind: String) in
            client.number(value("minimum\(kind)SpacingForSectionAt", .int(number), or: "minimum\(kind)Spacing")) ?? 10
        }
        let estimate = (try? layout["estimatedItemSize"]?.size()) ?? .zero
        let flow = ListSection.Layout.flow(lineSpacing: spacing("Line"), itemSpacing: spacing("Interitem")) { index in
            var size =
                (try? value("sizeForItemAt", client.path(number, index), or: "itemSize")?.size())
                ?? Size(width: 50, height: 50)
            guard estimate != .zero else { return PerAxis(.fixed(size.width), .fixed(size.height)) }
            if estimate.width < Limit.magnitude, size == Size(width: 50, height: 50) { size = estimate }
            return PerAxis(.fitted(estimate: size.width), .fitted(estimate: size.height))
        }
        var section = ListSection(count: client.count(inSection: number), layout: flow)
        section.insets = (try? value("insetForSectionAt", .int(number), or: "sectionInset")?.insets()) ?? .zero
        let strip = { (kind: String) in
            (try? value("referenceSizeFor\(kind)InSection", .int(number), or: "\(kind.lowercased())ReferenceSize")?
                .size()).map { Extent.fixed($0[axis]) }
        }
        (section.header, section.footer) = (strip("Header"), strip("Footer"))
        return section
    }

    private func described(_ number: Int) -> SwiftValue? { client.call("_section", on: layout, [(nil, .int(number))]) }

    private func compositionalSection(_ number: Int) -> ListSection {
        let (given, size) = (described(number) ?? .null, client.model.frames[client.id.index].size)
        let rows = ListSection.Layout.rows(estimate: TableStyle.rowHeight) { _ in
            .fitted(estimate: TableStyle.rowHeight)
        }
        var section = ListSection(count: client.count(inSection: number), layout: rows)
        section.insets = (try? given["contentInsets"]?.insets()) ?? .zero
        if let group = given["_group"].flatMap({ self.group($0, depth: 0) }) {
            let scrolls = given["orthogonalScrollingBehavior"]?.caseName != "none"
            section.layout = .groups(
                group, spacing: client.number(given["interGroupSpacing"]) ?? 0, scrollsAcross: scrolls)
        }
        for item in given["boundarySupplementaryItems"]?.asArray ?? [] {
            let extent = dimension(item["layoutSize"]?["heightDimension"])?.extent(in: size)
            if isTop(item) {
                section.header = section.header ?? extent
            } else {
                section.footer = section.footer ?? extent
            }
        }
        return section
    }

    private func isTop(_ item: SwiftValue) -> Bool { item["alignment"]?.caseName?.hasPrefix("bottom") != true }

    private func group(_ value: SwiftValue, depth: Int) -> ListGroup? {
        guard depth < 8, let width = dimension(value["layoutSize"]?["widthDimension"]),
            let height = dimension(value["layoutSize"]?["heightDimension"])
        else { return nil }
        var group = ListGroup(size: PerAxis(width, height))
        group.insets = (try? value["contentInsets"]?.insets()) ?? .zero
        group.axis = value["_isVertical"]?.asBool == true ? .vertical : .horizontal
        group.members = (value["subitems"]?.asArray ?? []).prefix(16).compactMap { self.group($0, depth: depth + 1) }
        group.count = value["_count"]?.asInt.map { max($0, 1) }
        group.spacing = client.number(value["interItemSpacing"]?["spacing"]) ?? 0
        return group
    }

    private func dimension(_ value: SwiftValue?) -> ListGroup.Dimension? {
        guard let length = client.number(value?["dimension"]) else {
            return value?["_kind"] == nil ? nil : .estimated(TableStyle.rowHeight)
        }
        return switch value?["_kind"]?.asString {
        case "fractionalWidth": .fractionalWidth(length)
        case "fractionalHeight": .fractionalHeight(length)
        case "absolute": .absolute(length)
        default: .estimated(length)
        }
    }

    private func customFrames(in bounds: Rect) -> (frames: [(part: ListPart, frame: Rect)], size: Size) {
        let all =
            (try? client.code.value(bounds)).flatMap {
                client.call("layoutAttributesForElements", on: layout, [("in", $0)])
            }?.asArray ?? []
        let frames = all.compactMap { attributes -> (part: ListPart, frame: Rect)? in
            guard let frame = try? attributes["frame"]?.rect(), frame.intersection(bounds) != nil,
                let section = attributes["indexPath"]?["section"]?.asInt,
                let index = attributes["indexPath"]?["row"]?.asInt
            else { return nil }
            let kind = attributes["representedElementKind"]?.asString
            return (
                kind == nil
                    ? .item(section: section, index: index)
                    : kind == Self.footerKind ? .footer(section: section) : .header(section: section), frame
            )
        }
        return (
            Array(frames.prefix(300)),
            (try? client.property("collectionViewContentSize", of: layout)?.size()) ?? bounds.size
        )
    }

    func view(for part: ListPart) -> ViewID? {
        switch part {
        case .top, .bottom: return nil
        case .item(let section, let index):
            return client.view(client.ask("dataSource", ("cellForItemAt", client.path(section, index))))
        case .header(let section), .footer(let section):
            let isHeader = part == .header(section: section)
            let own = described(section)?["boundarySupplementaryItems"]?.asArray?.first { isTop($0) == isHeader }?[
                "elementKind"]
            let kind = own ?? .string(isHeader ? Self.headerKind : Self.footerKind)
            return client.view(
                client.ask("dataSource", ("viewForSupplementaryElementOfKind", kind), ("at", client.path(section, 0))))
        }
    }

    func ownSize(of view: ViewID, fitting size: Size) -> Size? { client.ownSize(of: view, fitting: size) }

    func willDisplay(_ view: ViewID, as part: ListPart) {
        guard case .item(let section, let index) = part else { return }
        client.ask("delegate", ("willDisplay", client.value(view)), ("forItemAt", client.path(section, index)))
    }

    func recycle(_ view: ViewID, as part: ListPart) { client.recycle(view) }
    func objection(toSelecting part: ListPart) -> String? { client.objection(toSelecting: part) }
    func didSelect(_ part: ListPart) { client.didSelect(part) }
}
