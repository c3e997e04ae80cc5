import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// `UICollectionView`, its cells and its controller.
struct CollectionBinding: Binding {
    unowned let code: AppCode

    func declare() {
        interpreter.addPrelude(Self.prelude)
        interpreter.extend("UICollectionView") { PropertyTable(code: code).bindView("allowsSelection", in: $0) }
    }

    private static let prelude = """
        protocol UICollectionViewDataSource {}
        protocol UICollectionViewDelegate: UIScrollViewDelegate {}
        protocol UICollectionViewDelegateFlowLayout: UICollectionViewDelegate {}
        class UICollectionView: UIScrollView {
            enum ScrollDirection: Int { case vertical, horizontal }
            final class CellRegistration<Cell, Item>: NSObject {
                let _nib: UINib?, _handler: (Cell, IndexPath, Item) -> Void
                var _name: String { "_registration\\(hash)" }
                init(cellNib: UINib? = nil, handler: @escaping (Cell, IndexPath, Item) -> Void) { _nib = cellNib; _handler = handler }
                func _make() -> UIView? { _nib?._firstView() ?? Cell(frame: CGRect.zero) }
            }
            final class SupplementaryRegistration<Supplementary>: NSObject {
                let _handler: (Supplementary, String, IndexPath) -> Void, _kind: String
                var _name: String { "_registration\\(hash)" }
                init(elementKind: String, handler: @escaping (Supplementary, String, IndexPath) -> Void) { _kind = elementKind; _handler = handler }
                func _make() -> UIView? { Supplementary(frame: CGRect.zero) }
            }
            static let elementKindSectionHeader = "\(CollectionSource.headerKind)"
            static let elementKindSectionFooter = "\(CollectionSource.footerKind)"
            lazy var _pool = _ReusePool()
            var dataSource: UICollectionViewDataSource? { didSet { _reload() } }
            lazy var collectionViewLayout: UICollectionViewLayout! = {
                let layout = UICollectionViewFlowLayout()
                layout._attach(self)
                return layout
            }() { didSet { _adopt() } }
            var backgroundView: UIView? { didSet { _setBackground(backgroundView, oldValue) } }
            var isEditing = false
            var indexPathsForSelectedItems: [IndexPath]? = []
            var visibleCells: [UICollectionViewCell] { _shownItems().compactMap { $0.view as? UICollectionViewCell } }
            var indexPathsForVisibleItems: [IndexPath] { _shownItems().map { $0.path } }
            var numberOfSections: Int { dataSource == nil ? 0 : _ask(dataSource, "numberOfSections", ["in"], [self]) as? Int ?? 1 }
            init(frame: CGRect, collectionViewLayout: UICollectionViewLayout) {
                self.collectionViewLayout = collectionViewLayout
                super.init(frame: frame)
                _adopt()
            }
            convenience init(frame: CGRect) { self.init(frame: frame, collectionViewLayout: UICollectionViewFlowLayout()) }
            func _adopt() {
                _reload()
                _ask(collectionViewLayout, "_attach", [nil], [self])
            }
            func _recycle(_ view: UIView) { _pool.put(view) }
            func _whyNotSelect(_ path: IndexPath) -> String? {
                _ask(delegate, "collectionView", [nil, "shouldSelectItemAt"], [self, path]) as? Bool == false
                    ? "collectionView(_:shouldSelectItemAt:) returns false" : nil
            }
            func _select(_ path: IndexPath) {
                indexPathsForSelectedItems = [path]
                _ask(delegate, "collectionView", [nil, "didSelectItemAt"], [self, path])
            }
            func _dequeue(_ key: String, _ name: String) -> UIView {
                guard let view = _pool.take(key, make: { ($0 as? UIView.Type)?.init(frame: CGRect.zero) ?? _prototype(name) }) else {
                    fatalError("could not dequeue a view with identifier \\(name) - must register a nib or a class for the identifier or connect a prototype cell in a storyboard")
                }
                return view
            }
            func register(_ maker: Any?, forCellWithReuseIdentifier name: String) { _pool.makers[name] = maker }
            func register(_ maker: Any?, forSupplementaryViewOfKind kind: String, withReuseIdentifier name: String) { _pool.makers[kind + name] = maker }
            func dequeueReusableCell(withReuseIdentifier name: String, for path: IndexPath) -> UICollectionViewCell { _dequeue(name, name) as! UICollectionViewCell }
            func dequeueReusableSupplementaryView(ofKind kind: String, withReuseIdentifier name: String, for path: IndexPath) -> UICollectionReusableView {
                _dequeue(kind + name, name) as! UICollectionReusableView
            }
            func dequeueConfiguredReusableCell<Cell, Item>(using registration: CellRegistration<Cell, Item>, for path: IndexPath, item: Item?) -> Cell {
                let cell = _pool.take(registration._name) { _ in registration._make() } as! Cell
                registration._handler(cell, path, item!)
                return cell
            }
            func dequeueConfiguredReusableSupplementary<View>(using registration: SupplementaryRegistration<View>, for path: IndexPath) -> View {
                let view = _pool.take(registration._name) { _ in registration._make() } as! View
                registration._handler(view, registration._kind, path)
                return view
            }
            func numberOfItems(inSection section: Int) -> Int { _ask(dataSource, "collectionView", [nil, "numberOfItemsInSection"], [self, section]) as? Int ?? 0 }
            func cellForItem(at path: IndexPath) -> UICollectionViewCell? { _shownItems().first { $0.path == path }?.view as? UICollectionViewCell }
            func indexPath(for cell: UICollectionViewCell) -> IndexPath? { _shownItems().first { $0.view === cell }?.path }
            func setCollectionViewLayout(_ layout: UICollectionViewLayout, animated: Bool, completion: ((Bool) -> Void)? = nil) { collectionViewLayout = layout }
            func reloadData() { _reload() }
            func reloadItems(at paths: Any) { _reload() }
            func insertItems(at paths: Any) { _reload() }
            func deleteItems(at paths: Any) { _reload() }
            func reloadSections(_ sections: Any) { _reload() }
            func insertSections(_ sections: Any) { _reload() }
            func deleteSections(_ sections: Any) { _reload() }
            func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
                _remeasure()
                UIView.animate(withDuration: 0, animations: updates ?? {}, completion: completion)
            }
            func selectItem(at path: IndexPath?, animated: Bool, scrollPosition: Any) { indexPathsForSelectedItems = path.map { [$0] } ?? [] }
            func deselectItem(at path: IndexPath, animated: Bool) { indexPathsForSelectedItems = [] }
            func scrollToItem(at path: IndexPath, at position: Any, animated: Bool) {}
        }
        class UICollectionReusableView: UIView {
            override func _prepareForReuse() { prepareForReuse() }
            func prepareForReuse() {}
            func preferredLayoutAttributesFitting(_ attributes: UICollectionViewLayoutAttributes) -> UICollectionViewLayoutAttributes {
                let size = systemLayoutSizeFitting(attributes.size)
                if size.height > 0 { attributes.size = size }
                return attributes
            }
            func _preferredSize(_ size: CGSize) -> CGSize {
                let attributes = UICollectionViewLayoutAttributes(forCellWith: IndexPath())
                attributes.size = size
                return preferredLayoutAttributesFitting(attributes).size
            }
        }
        class UICollectionViewCell: UICollectionReusableView {
            lazy var _content = _CellContent(self, "UIView")
            var contentView: UIView { _content.view }
            var contentConfiguration: UIContentConfiguration? { didSet { _content.show(contentConfiguration) } }
            var backgroundView: UIView? { didSet { _setBackground(backgroundView, oldValue) } }
            var selectedBackgroundView: UIView?, backgroundConfiguration: UIBackgroundConfiguration?
            var isSelected = false, isHighlighted = false
            override init(frame: CGRect) {
                super.init(frame: frame)
                _ = contentView
            }
        }
        class UICollectionViewListCell: UICollectionViewCell {
            var accessories: [Any] = [] { didSet { _setAccessoryWidth(accessories.isEmpty ? 0 : 30.33) } }
            lazy var separatorLayoutGuide: UILayoutGuide = {
                let guide = UILayoutGuide()
                addLayoutGuide(guide)
                return guide
            }()
            func defaultContentConfiguration() -> UIListContentConfiguration { UIListContentConfiguration.cell() }
        }
        class UICollectionViewController: UIViewController, UICollectionViewDataSource, UICollectionViewDelegate {
            var _layout: UICollectionViewLayout?
            var _list: UICollectionView?
            var collectionViewLayout: UICollectionViewLayout { _list?.collectionViewLayout ?? _layout ?? UICollectionViewFlowLayout() }
            var collectionView: UICollectionView! {
                get { _list ?? view as? UICollectionView ?? view.subviews.compactMap { $0 as? UICollectionView }.first }
                set {
                    _list?.removeFromSuperview()
                    _list = newValue
                    view._setBackground(newValue, nil)
                }
            }
            override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }
            init(collectionViewLayout: UICollectionViewLayout) {
                _layout = collectionViewLayout
                super.init(nibName: nil, bundle: nil)
            }
            override func loadView() {
                if _loadNib() { return super.loadView() }
                view = UIView(frame: UIScreen.main.bounds)
                collectionView = UICollectionView(frame: view.bounds, collectionViewLayout: collectionViewLayout)
                collectionView.dataSource = self
                collectionView.delegate = self
            }
            func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int { 0 }
        }
        class UICollectionViewDiffableDataSource<SectionIdentifierType, ItemIdentifierType>:
            _DiffableDataSource<SectionIdentifierType, ItemIdentifierType>, UICollectionViewDataSource
        {
            typealias CellProvider = (UICollectionView, IndexPath, ItemIdentifierType) -> UICollectionViewCell?
            var supplementaryViewProvider: ((UICollectionView, String, IndexPath) -> UICollectionReusableView?)?
            init(collectionView: UICollectionView, cellProvider: @escaping (UICollectionView, IndexPath, ItemIdentifierType) -> UICollectionViewCell?) {
                super.init()
                _list = collectionView
                _provider = cellProvider
                collectionView.dataSource = self
            }
            func collectionView(_ list: UICollectionView, numberOfItemsInSection section: Int) -> Int { _snapshot._items[section].count }
            func collectionView(_ list: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
                (_provider as! CellProvider)(list, path, _snapshot._items[path.section][path.row]) ?? UICollectionViewCell()
            }
            func collectionView(_ list: UICollectionView, viewForSupplementaryElementOfKind kind: String, at path: IndexPath) -> UICollectionReusableView {
                supplementaryViewProvider?(list, kind, path) ?? UICollectionReusableView()
            }
        }
        """
}
