import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// What table and collection views share: index paths, reuse, the parts of a cell, and diffable snapshots.
struct ListBinding: Binding {
    unowned let code: AppCode

    func declare() {
        interpreter.addPrelude(Self.prelude)
        interpreter.addPrelude(Self.snapshots)
        interpreter.extend("UIScrollView") { members in
            members.method("func _reload()") { call in
                try update(call) {
                    $0.list = $0.list ?? ListState()
                    $0.list?.needsReload = true
                }
            }
            members.method("func _remeasure()") {
                try update($0) {
                    $0.list?.laidOut = nil
                    $0.list?.sizes = [:]
                }
            }
            members.method("func _forgetEnds()") { call in
                try update(call) {
                    $0.list?.laidOut = nil
                    for end in [ListPart.top, .bottom] { $0.list?.views[end] = nil }
                }
            }
            members.function("func _shownItems() -> [(path: IndexPath, view: UIView)]") { call in
                let client = ListClient(code: code, id: try view(call), list: call.receiver)
                let items = (model[client.id].list?.views ?? [:]).compactMap { part, view -> (Int, Int, ViewID)? in
                    if case .item(let section, let index) = part { (section, index, view) } else { nil }
                }
                return .list(
                    items.sorted(by: <).map { .tuple([client.path($0, $1), client.value($2)], ["path", "view"]) })
            }
        }
        interpreter.extend("UIView", declareParts)
        interpreter.declareGlobals { members in
            // A delegate's methods are optional, and it may be any object.
            members.function(
                "@discardableResult func _ask(_ receiver: Any?, _ name: String, _ labels: [String?], _ values: [Any]) -> Any?"
            ) { call in
                guard call[0].asInstance != nil else { return .null }
                let arguments = zip(try call[2].array(), try call[3].array()).map { (label: $0.asString, value: $1) }
                return try interpreter.callMethod(call[1].string(), on: call[0], arguments) ?? .null
            }
            // An unknown list of items stands as three of them.
            members.function("func _known(_ items: Any) -> [Any]") { call in
                guard let unknown = call[0].asUnknown else { return call[0] }
                let type = unknown.type?.unwrapped.arguments.first ?? .any
                return .list(try (0..<3).map { try interpreter.standIn(for: type, named: "\(unknown.name)[\($0)]") })
            }
            members.function("func _position(of section: Any?, in sections: [Any]) -> Int") { call in
                let sections = try call[1].array()
                return .int(
                    try sections.firstIndex { try !call[0].isNil && interpreter.equals($0, call[0].unwrapped) == true }
                        ?? sections.count - 1)
            }
        }
    }

    private func declareParts(_ members: HostMembers) {
        func change(_ call: HostCall, _ change: (inout CellParts) throws -> Void) throws {
            try update(call) { view in
                var parts = view.cell ?? CellParts()
                try change(&parts)
                view.cell = parts
            }
        }
        let paths: [String: WritableKeyPath<CellParts, ViewID?>] = [
            "content": \.contentView, "title": \.title, "detail": \.detail, "image": \.image, "accessory": \.accessory,
        ]
        members.function("func _part(_ name: String) -> UIView?") { call in
            try code.value(for: paths[call[0].string()].flatMap { model[try view(call)].cell?[keyPath: $0] })
        }
        members.method("func _setPart(_ name: String, _ view: UIView?)") { call in
            guard let path = paths[try call[0].string()] else { return }
            try change(call) { $0[keyPath: path] = try code.optionalView(call[1]) }
            guard path != \.contentView, path != \.accessory, let part = try code.optionalView(call[1]) else { return }
            model.update(part) { $0.code.isBuiltIn = true }
        }
        members.method("func _setCellStyle(_ style: UITableViewCell.CellStyle)") { call in
            try change(call) { $0.style = try call[0].choice() }
        }
        members.method("func _setAccessoryWidth(_ width: CGFloat)") { call in
            try change(call) { $0.accessoryWidth = try call[0].length() }
        }
    }

    private static let prelude = """
        struct IndexPath: Hashable, Comparable, CustomStringConvertible, ExpressibleByArrayLiteral {
            var section: Int
            var row: Int
            var item: Int { get { row } set { row = newValue } }
            var description: String { "[\\(section), \\(row)]" }
            init(row: Int, section: Int) { self.section = section; self.row = row }
            init(item: Int, section: Int) { self.section = section; row = item }
            init(arrayLiteral parts: Int...) { section = parts[0]; row = parts[1] }
            init() { section = 0; row = 0 }
            subscript(position: Int) -> Int { position == 0 ? section : row }
            static func < (a: IndexPath, b: IndexPath) -> Bool { a.section != b.section ? a.section < b.section : a.row < b.row }
        }
        final class _ReusePool {
            var makers: [String: Any] = [:]
            var spare: [String: [UIView]] = [:]
            var names: [ObjectIdentifier: String] = [:]
            func take(_ name: String, make: (Any?) -> UIView?) -> UIView? {
                if let view = spare[name]?.popLast() {
                    view._prepareForReuse()
                    return view
                }
                guard let view = (makers[name] as? UINib)?._firstView() ?? make(makers[name]) else { return nil }
                names[ObjectIdentifier(view)] = name
                return view
            }
            func put(_ view: UIView) { if let name = names[ObjectIdentifier(view)] { spare[name, default: []].append(view) } }
        }
        protocol UIContentView {}
        protocol UIContentConfiguration {}
        struct UIListContentConfiguration: UIContentConfiguration {
            struct TextProperties {
                var font: UIFont, numberOfLines = 0, color: UIColor = UIColor.label
                var alignment: Any?, transform: Any?, lineBreakMode = NSLineBreakMode.byTruncatingTail
                var adjustsFontSizeToFitWidth = false, adjustsFontForContentSizeCategory = true, minimumScaleFactor: CGFloat = 0
            }
            struct ImageProperties {
                var tintColor: UIColor?, cornerRadius: CGFloat = 0, preferredSymbolConfiguration: Any?
                var maximumSize = CGSize.zero, reservedLayoutSize = CGSize.zero
            }
            var _style = UITableViewCell.CellStyle.subtitle
            var textProperties = TextProperties(font: UIFont.preferredFont(forTextStyle: .body))
            var secondaryTextProperties = TextProperties(font: UIFont.preferredFont(forTextStyle: .subheadline))
            var imageProperties = ImageProperties()
            var text: String?, secondaryText: String?, image: UIImage?
            var attributedText: NSAttributedString?, secondaryAttributedText: NSAttributedString?
            var prefersSideBySideTextAndSecondaryText = false, directionalLayoutMargins = NSDirectionalEdgeInsets.zero
            var imageToTextPadding: CGFloat = 15, textToSecondaryTextVerticalPadding: CGFloat = 3
            static func cell() -> Self { Self() }
            static func subtitleCell() -> Self { Self() }
            static func sidebarCell() -> Self { Self() }
            static func valueCell() -> Self { Self(_style: .value1, secondaryTextProperties: TextProperties(font: UIFont.preferredFont(forTextStyle: .body))) }
            static func header() -> Self { Self(textProperties: TextProperties(font: UIFont.preferredFont(forTextStyle: .footnote))) }
            static func footer() -> Self { header() }
            static func plainHeader() -> Self { header() }
            static func plainFooter() -> Self { header() }
            static func groupedHeader() -> Self { header() }
            static func groupedFooter() -> Self { header() }
        }
        final class _CellContent {
            let cell: UIView, view: UIView
            var custom: UIView?
            lazy var title: UILabel = cell._part("title") as? UILabel ?? add(UILabel(), "title")
            lazy var detail: UILabel = cell._part("detail") as? UILabel ?? add(UILabel(), "detail")
            lazy var image: UIImageView = cell._part("image") as? UIImageView ?? add(UIImageView(), "image")
            init(_ cell: UIView, _ className: String) {
                self.cell = cell
                view = cell._addContentView(className)
                cell._setPart("content", view)
            }
            func add<Part: UIView>(_ part: Part, _ name: String) -> Part {
                view.addSubview(part)
                cell._setPart(name, part)
                return part
            }
            func show(_ configuration: Any?) {
                custom?.removeFromSuperview()
                guard let list = configuration as? UIListContentConfiguration else {
                    guard let made = configuration?.makeContentView() as? UIView else { return }
                    custom = made
                    made.translatesAutoresizingMaskIntoConstraints = false
                    view.addSubview(made)
                    NSLayoutConstraint.activate([
                        made.topAnchor.constraint(equalTo: view.topAnchor), made.bottomAnchor.constraint(equalTo: view.bottomAnchor),
                        made.leadingAnchor.constraint(equalTo: view.leadingAnchor), made.trailingAnchor.constraint(equalTo: view.trailingAnchor),
                    ])
                    return
                }
                cell._setCellStyle(list.prefersSideBySideTextAndSecondaryText ? .value1 : list._style)
                for (label, text, look) in [
                    (title, list.attributedText?.string ?? list.text, list.textProperties),
                    (detail, list.secondaryAttributedText?.string ?? list.secondaryText, list.secondaryTextProperties),
                ] {
                    label.text = text
                    label.font = look.font
                    label.textColor = look.color
                    label.numberOfLines = look.numberOfLines
                }
                image.image = list.image
            }
        }
        extension UIView {
            func _prepareForReuse() {}
            func _setBackground(_ view: UIView?, _ old: UIView?) {
                old?.removeFromSuperview()
                guard let view else { return }
                view.frame = bounds
                view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
                insertSubview(view, at: 0)
            }
        }
        """

    private static let snapshots = """
        struct NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> {
            var sectionIdentifiers: [SectionIdentifierType] = []
            var _items: [[ItemIdentifierType]] = []
            var itemIdentifiers: [ItemIdentifierType] { _items.flatMap { $0 } }
            var numberOfSections: Int { sectionIdentifiers.count }
            var numberOfItems: Int { itemIdentifiers.count }
            func indexOfSection(_ section: SectionIdentifierType) -> Int? { sectionIdentifiers.firstIndex(of: section) }
            func indexOfItem(_ item: ItemIdentifierType) -> Int? { itemIdentifiers.firstIndex(of: item) }
            func itemIdentifiers(inSection section: SectionIdentifierType) -> [ItemIdentifierType] { indexOfSection(section).map { _items[$0] } ?? [] }
            func numberOfItems(inSection section: SectionIdentifierType) -> Int { itemIdentifiers(inSection: section).count }
            func _path(_ item: ItemIdentifierType) -> IndexPath? {
                for section in _items.indices { if let row = _items[section].firstIndex(of: item) { return IndexPath(row: row, section: section) } }
                return nil
            }
            func sectionIdentifier(containingItem item: ItemIdentifierType) -> SectionIdentifierType? { _path(item).map { sectionIdentifiers[$0.section] } }
            mutating func appendSections(_ sections: [SectionIdentifierType]) {
                for section in _known(sections) {
                    sectionIdentifiers.append(section)
                    _items.append([])
                }
            }
            mutating func appendItems(_ items: [ItemIdentifierType], toSection section: SectionIdentifierType? = nil) {
                guard !_items.isEmpty else { fatalError("There are currently no sections in the data source. Please add a section first.") }
                _items[_position(of: section, in: sectionIdentifiers)] += _known(items)
            }
            mutating func insertItems(_ items: [ItemIdentifierType], beforeItem item: ItemIdentifierType) {
                if let path = _path(item) { _items[path.section].insert(contentsOf: items, at: path.row) }
            }
            mutating func insertItems(_ items: [ItemIdentifierType], afterItem item: ItemIdentifierType) {
                if let path = _path(item) { _items[path.section].insert(contentsOf: items, at: path.row + 1) }
            }
            mutating func deleteItems(_ items: [ItemIdentifierType]) { _items = _items.map { $0.filter { !items.contains($0) } } }
            mutating func deleteSections(_ sections: [SectionIdentifierType]) {
                for section in sections {
                    guard let index = indexOfSection(section) else { continue }
                    sectionIdentifiers.remove(at: index)
                    _items.remove(at: index)
                }
            }
            mutating func deleteAllItems() { self = Self() }
            func reloadItems(_ items: [ItemIdentifierType]) {}
            func reconfigureItems(_ items: [ItemIdentifierType]) {}
            func reloadSections(_ sections: [SectionIdentifierType]) {}
        }
        class _DiffableDataSource<SectionIdentifierType, ItemIdentifierType>: NSObject {
            typealias Snapshot = NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
            var _snapshot = Snapshot()
            var _list: UIScrollView?
            var _provider: Any?
            func snapshot() -> Snapshot { _snapshot }
            func apply(_ snapshot: Snapshot, animatingDifferences: Bool = true, completion: (() -> Void)? = nil) {
                _snapshot = snapshot
                _list?._reload()
                if let completion { DispatchQueue.main.async { completion() } }
            }
            func applySnapshotUsingReloadData(_ snapshot: Snapshot, completion: (() -> Void)? = nil) { apply(snapshot, completion: completion) }
            func sectionIdentifier(for index: Int) -> SectionIdentifierType? { index < _snapshot.numberOfSections ? _snapshot.sectionIdentifiers[index] : nil }
            func index(for section: SectionIdentifierType) -> Int? { _snapshot.indexOfSection(section) }
            func indexPath(for item: ItemIdentifierType) -> IndexPath? { _snapshot._path(item) }
            func itemIdentifier(for path: IndexPath) -> ItemIdentifierType? {
                path.section < _snapshot._items.count && path.row < _snapshot._items[path.section].count ? _snapshot._items[path.section][path.row] : nil
            }
            func numberOfSections(in list: UIScrollView) -> Int { _snapshot.numberOfSections }
        }
        """
}
