import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// `UITableView`, its cells and its controller.
struct TableBinding: Binding {
    unowned let code: AppCode

    func declare() {
        interpreter.addPrelude(Self.prelude)
        interpreter.extend("UITableView") { PropertyTable(code: code).bindView("allowsSelection", in: $0) }
    }

    private static let prelude = """
        protocol UITableViewDataSource {}
        protocol UITableViewDelegate: UIScrollViewDelegate {}
        class UITableView: UIScrollView {
            enum Style: Int { case plain, grouped, insetGrouped }
            static let automaticDimension: CGFloat = -1
            lazy var _pool = _ReusePool()
            var style = Style.plain
            var dataSource: UITableViewDataSource? { didSet { _reload() } }
            var rowHeight: CGFloat = -1 { didSet { _remeasure() } }
            var estimatedRowHeight: CGFloat = -1
            var sectionHeaderHeight: CGFloat = -1, sectionFooterHeight: CGFloat = -1, sectionHeaderTopPadding: CGFloat = -1
            var separatorStyle = UITableViewCell.SeparatorStyle.singleLine
            var tableHeaderView: UIView? { didSet { _replace(oldValue, with: tableHeaderView) } }
            var tableFooterView: UIView? { didSet { _replace(oldValue, with: tableFooterView) } }
            var backgroundView: UIView? { didSet { _setBackground(backgroundView, oldValue) } }
            var allowsSelectionDuringEditing = false, isEditing = false
            var indexPathForSelectedRow: IndexPath?
            lazy var separatorInset = UIEdgeInsets(left: 20)
            var indexPathsForSelectedRows: [IndexPath]? { indexPathForSelectedRow.map { [$0] } }
            var visibleCells: [UITableViewCell] { _shownItems().compactMap { $0.view as? UITableViewCell } }
            var indexPathsForVisibleRows: [IndexPath]? { _shownItems().map { $0.path } }
            var numberOfSections: Int { dataSource == nil ? 0 : _ask(dataSource, "numberOfSections", ["in"], [self]) as? Int ?? 1 }
            init(frame: CGRect, style: Style) {
                self.style = style
                super.init(frame: frame)
                _reload()
            }
            convenience init(frame: CGRect) { self.init(frame: frame, style: .plain) }
            func _replace(_ old: UIView?, with new: UIView?) {
                if old !== new { old?.removeFromSuperview() }
                if let new { addSubview(new) }
                _forgetEnds()
            }
            func _recycle(_ view: UIView) { _pool.put(view) }
            func _whyNotSelect(_ path: IndexPath) -> String? {
                if isEditing && !allowsSelectionDuringEditing { return "its table is being edited, and allowsSelectionDuringEditing is false" }
                return _ask(delegate, "tableView", [nil, "shouldHighlightRowAt"], [self, path]) as? Bool == false
                    ? "tableView(_:shouldHighlightRowAt:) returns false" : nil
            }
            func _select(_ path: IndexPath) {
                indexPathForSelectedRow = path
                _ask(delegate, "tableView", [nil, "didSelectRowAt"], [self, path])
            }
            func _titleView(_ title: String?) -> UIView? {
                let view = _pool.take("_title") { _ in UITableViewHeaderFooterView(reuseIdentifier: nil) } as! UITableViewHeaderFooterView
                view.textLabel?.font = UIFont.systemFont(ofSize: style == .plain ? 15 : 13, weight: style == .plain ? .semibold : .regular)
                view.textLabel?.textColor = UIColor.secondaryLabel
                view.textLabel?.text = title
                return view
            }
            func register(_ maker: Any?, forCellReuseIdentifier name: String) { _pool.makers[name] = maker }
            func register(_ maker: Any?, forHeaderFooterViewReuseIdentifier name: String) { _pool.makers["_" + name] = maker }
            func dequeueReusableCell(withIdentifier name: String) -> UITableViewCell? {
                _pool.take(name) { ($0 as? UITableViewCell.Type)?.init(style: .default, reuseIdentifier: name) ?? _prototype(name) } as? UITableViewCell
            }
            func dequeueReusableCell(withIdentifier name: String, for path: IndexPath) -> UITableViewCell {
                guard let cell = dequeueReusableCell(withIdentifier: name) else {
                    fatalError("unable to dequeue a cell with identifier \\(name) - must register a nib or a class for the identifier or connect a prototype cell in a storyboard")
                }
                return cell
            }
            func dequeueReusableHeaderFooterView(withIdentifier name: String) -> UITableViewHeaderFooterView? {
                _pool.take("_" + name) { ($0 as? UITableViewHeaderFooterView.Type)?.init(reuseIdentifier: name) } as? UITableViewHeaderFooterView
            }
            func numberOfRows(inSection section: Int) -> Int { _ask(dataSource, "tableView", [nil, "numberOfRowsInSection"], [self, section]) as? Int ?? 0 }
            func cellForRow(at path: IndexPath) -> UITableViewCell? { _shownItems().first { $0.path == path }?.view as? UITableViewCell }
            func indexPath(for cell: UITableViewCell) -> IndexPath? { _shownItems().first { $0.view === cell }?.path }
            func rectForRow(at path: IndexPath) -> CGRect { cellForRow(at: path)?.frame ?? CGRect.zero }
            func reloadData() { _reload() }
            func reloadRows(at paths: Any, with animation: Any) { _reload() }
            func insertRows(at paths: Any, with animation: Any) { _reload() }
            func deleteRows(at paths: Any, with animation: Any) { _reload() }
            func reloadSections(_ sections: Any, with animation: Any) { _reload() }
            func insertSections(_ sections: Any, with animation: Any) { _reload() }
            func deleteSections(_ sections: Any, with animation: Any) { _reload() }
            func moveRow(at path: IndexPath, to other: IndexPath) { _reload() }
            func beginUpdates() {}
            func endUpdates() { _remeasure() }
            func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
                _remeasure()
                UIView.animate(withDuration: 0, animations: updates ?? {}, completion: completion)
            }
            func selectRow(at path: IndexPath?, animated: Bool, scrollPosition: Any) { indexPathForSelectedRow = path }
            func deselectRow(at path: IndexPath, animated: Bool) { indexPathForSelectedRow = nil }
            func scrollToRow(at path: IndexPath, at position: Any, animated: Bool) {}
            func setEditing(_ isEditing: Bool, animated: Bool) { self.isEditing = isEditing }
        }
        class UITableViewCell: UIView {
            enum CellStyle: Int { case `default`, value1, value2, subtitle }
            enum SeparatorStyle: Int { case none, singleLine, singleLineEtched }
            enum SelectionStyle: Int { case none, blue, gray, `default` }
            enum AccessoryType: Int { case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton }
            lazy var _content = _CellContent(self, "UITableViewCellContentView")
            var _style = CellStyle.default
            var reuseIdentifier: String?
            var _defersContent = false
            var contentView: UIView {
                _defersContent = false
                return _content.view
            }
            var textLabel: UILabel? {
                _defersContent = false
                return _content.title
            }
            var imageView: UIImageView? {
                _defersContent = false
                return _content.image
            }
            // Since iOS 14 the content view is made when it is first used, over what the cell has by then.
            override func addSubview(_ view: UIView) {
                if _defersContent && view !== accessoryView { insertSubview(view, belowSubview: _content.view) } else { super.addSubview(view) }
            }
            lazy var detailTextLabel: UILabel? = {
                if let drawn = _part("detail") as? UILabel { return drawn }
                guard _style != .default else { return nil }
                if _style == .subtitle { _content.detail.font = UIFont.systemFont(ofSize: 12) }
                _content.detail.textColor = _style == .value1 ? UIColor.secondaryLabel : UIColor.label
                return _content.detail
            }()
            var accessoryType = AccessoryType.none {
                didSet {
                    _setAccessoryWidth([0, 30.33, 64, 40, 44][accessoryType.rawValue])
                    _paint("accessory", accessoryType)
                }
            }
            var accessoryView: UIView? {
                didSet {
                    if oldValue !== accessoryView { oldValue?.removeFromSuperview() }
                    if let accessoryView { addSubview(accessoryView) }
                    _setPart("accessory", accessoryView)
                }
            }
            var contentConfiguration: UIContentConfiguration? { didSet { _content.show(contentConfiguration) } }
            var backgroundView: UIView? { didSet { _setBackground(backgroundView, oldValue) } }
            var selectedBackgroundView: UIView?, backgroundConfiguration: UIBackgroundConfiguration?
            var selectionStyle = SelectionStyle.default
            var isSelected = false, isHighlighted = false, isEditing = false
            lazy var separatorInset = UIEdgeInsets(left: 20)
            init(style: CellStyle, reuseIdentifier: String?) {
                _style = style
                self.reuseIdentifier = reuseIdentifier
                super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 44))
                _ = contentView
                _defersContent = true
                _setCellStyle(style)
            }
            convenience init(frame: CGRect) { self.init(style: .default, reuseIdentifier: nil) }
            func defaultContentConfiguration() -> UIListContentConfiguration { _style == .value1 ? UIListContentConfiguration.valueCell() : UIListContentConfiguration.cell() }
            override func _prepareForReuse() { prepareForReuse() }
            func prepareForReuse() {}
            func setSelected(_ isSelected: Bool, animated: Bool) { self.isSelected = isSelected }
            func setHighlighted(_ isHighlighted: Bool, animated: Bool) { self.isHighlighted = isHighlighted }
            func setEditing(_ isEditing: Bool, animated: Bool) { self.isEditing = isEditing }
        }
        class UITableViewHeaderFooterView: UIView {
            lazy var _content = _CellContent(self, "_UITableViewHeaderFooterContentView")
            var reuseIdentifier: String?
            var contentView: UIView { _content.view }
            var textLabel: UILabel? { _content.title }
            var contentConfiguration: UIContentConfiguration? { didSet { _content.show(contentConfiguration) } }
            var backgroundView: UIView? { didSet { _setBackground(backgroundView, oldValue) } }
            init(reuseIdentifier: String?) {
                self.reuseIdentifier = reuseIdentifier
                super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 28))
                _ = contentView
            }
            convenience init(frame: CGRect) { self.init(reuseIdentifier: nil) }
            func defaultContentConfiguration() -> UIListContentConfiguration { UIListContentConfiguration.header() }
            override func _prepareForReuse() { prepareForReuse() }
            func prepareForReuse() {}
        }
        class UITableViewController: UIViewController, UITableViewDataSource, UITableViewDelegate {
            var _style = UITableView.Style.plain
            var refreshControl: UIRefreshControl?
            var tableView: UITableView! {
                get { view as? UITableView }
                set {
                    view = newValue
                    newValue.dataSource = newValue.dataSource ?? self
                    newValue.delegate = newValue.delegate ?? self
                }
            }
            override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }
            init(style: UITableView.Style) {
                _style = style
                super.init(nibName: nil, bundle: nil)
            }
            convenience init() { self.init(style: .plain) }
            override func loadView() {
                if _loadNib() { return super.loadView() }
                tableView = UITableView(frame: UIScreen.main.bounds, style: _style)
            }
            func numberOfSections(in tableView: UITableView) -> Int { 1 }
            func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 0 }
        }
        class UITableViewDiffableDataSource<SectionIdentifierType, ItemIdentifierType>:
            _DiffableDataSource<SectionIdentifierType, ItemIdentifierType>, UITableViewDataSource
        {
            typealias CellProvider = (UITableView, IndexPath, ItemIdentifierType) -> UITableViewCell?
            init(tableView: UITableView, cellProvider: @escaping (UITableView, IndexPath, ItemIdentifierType) -> UITableViewCell?) {
                super.init()
                _list = tableView
                _provider = cellProvider
                tableView.dataSource = self
            }
            func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { _snapshot._items[section].count }
            func tableView(_ tableView: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
                (_provider as! CellProvider)(tableView, path, _snapshot._items[path.section][path.row]) ?? UITableViewCell()
            }
        }
        """
}
