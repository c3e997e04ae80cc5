import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// The layouts of a collection view. They only hold values here, which `CollectionSource` reads.
struct CollectionLayoutBinding: Binding {
    unowned let code: AppCode

    func declare() {
        interpreter.addPrelude(Self.prelude)
    }

    private static let prelude = """
        class UICollectionViewLayoutAttributes: NSObject {
            var indexPath: IndexPath, representedElementKind: String?, frame = CGRect.zero
            var size: CGSize { get { frame.size } set { frame.size = newValue } }
            var bounds: CGRect { get { CGRect(origin: CGPoint.zero, size: size) } set { size = newValue.size } }
            init(forCellWith path: IndexPath) { indexPath = path }
            init(forSupplementaryViewOfKind kind: String, with path: IndexPath) { indexPath = path; representedElementKind = kind }
            func copy() -> Any { self }
        }
        class UICollectionViewLayout: NSObject {
            var collectionView: UICollectionView?
            var collectionViewContentSize: CGSize { collectionView?.contentSize ?? CGSize.zero }
            func _attach(_ list: UICollectionView) { collectionView = list }
            func prepare() {}
            func invalidateLayout() { collectionView?._remeasure() }
            func register(_ maker: Any?, forDecorationViewOfKind kind: String) {}
            func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? { nil }
        }
        class UICollectionViewFlowLayout: UICollectionViewLayout {
            static let automaticSize = CGSize(width: CGFloat.greatestFiniteMagnitude, height: CGFloat.greatestFiniteMagnitude)
            var scrollDirection = UICollectionView.ScrollDirection.vertical
            var itemSize = CGSize(width: 50, height: 50) { didSet { if itemSize != oldValue { invalidateLayout() } } }
            var estimatedItemSize = CGSize.zero, headerReferenceSize = CGSize.zero, footerReferenceSize = CGSize.zero
            var minimumLineSpacing: CGFloat = 10, minimumInteritemSpacing: CGFloat = 10
            var sectionInset = UIEdgeInsets.zero
        }
        class NSCollectionLayoutDimension: NSObject {
            let _kind: String, dimension: CGFloat
            init(_ kind: String, _ dimension: CGFloat) { _kind = kind; self.dimension = dimension }
            static func absolute(_ length: CGFloat) -> NSCollectionLayoutDimension { NSCollectionLayoutDimension("absolute", length) }
            static func estimated(_ length: CGFloat) -> NSCollectionLayoutDimension { NSCollectionLayoutDimension("estimated", length) }
            static func uniformAcrossSiblings(estimate: CGFloat) -> NSCollectionLayoutDimension { estimated(estimate) }
            static func fractionalWidth(_ share: CGFloat) -> NSCollectionLayoutDimension { NSCollectionLayoutDimension("fractionalWidth", share) }
            static func fractionalHeight(_ share: CGFloat) -> NSCollectionLayoutDimension { NSCollectionLayoutDimension("fractionalHeight", share) }
        }
        class NSCollectionLayoutSize: NSObject {
            let widthDimension: NSCollectionLayoutDimension, heightDimension: NSCollectionLayoutDimension
            init(widthDimension: NSCollectionLayoutDimension, heightDimension: NSCollectionLayoutDimension) {
                self.widthDimension = widthDimension
                self.heightDimension = heightDimension
            }
        }
        class NSCollectionLayoutSpacing: NSObject {
            let spacing: CGFloat
            init(_ spacing: CGFloat) { self.spacing = spacing }
            static func fixed(_ spacing: CGFloat) -> NSCollectionLayoutSpacing { NSCollectionLayoutSpacing(spacing) }
            static func flexible(_ spacing: CGFloat) -> NSCollectionLayoutSpacing { NSCollectionLayoutSpacing(spacing) }
        }
        class NSCollectionLayoutItem: NSObject {
            let layoutSize: NSCollectionLayoutSize
            var contentInsets = NSDirectionalEdgeInsets.zero
            init(layoutSize: NSCollectionLayoutSize, supplementaryItems: Any? = nil) { self.layoutSize = layoutSize }
        }
        class NSCollectionLayoutGroup: NSCollectionLayoutItem {
            typealias Size = NSCollectionLayoutSize
            typealias Item = NSCollectionLayoutItem
            var subitems: [Item] = [], _isVertical = false, _count: Int?, interItemSpacing: NSCollectionLayoutSpacing?
            static func _make(_ size: Size, _ items: [Item], _ isVertical: Bool, _ count: Int?) -> NSCollectionLayoutGroup {
                let group = NSCollectionLayoutGroup(layoutSize: size)
                group.subitems = items
                group._isVertical = isVertical
                group._count = count
                return group
            }
            static func horizontal(layoutSize: Size, subitems: [Item]) -> NSCollectionLayoutGroup { _make(layoutSize, subitems, false, nil) }
            static func vertical(layoutSize: Size, subitems: [Item]) -> NSCollectionLayoutGroup { _make(layoutSize, subitems, true, nil) }
            static func horizontal(layoutSize: Size, subitem: Item, count: Int) -> NSCollectionLayoutGroup { _make(layoutSize, [subitem], false, count) }
            static func vertical(layoutSize: Size, subitem: Item, count: Int) -> NSCollectionLayoutGroup { _make(layoutSize, [subitem], true, count) }
            static func horizontal(layoutSize: Size, repeatingSubitem: Item, count: Int) -> NSCollectionLayoutGroup { _make(layoutSize, [repeatingSubitem], false, count) }
            static func vertical(layoutSize: Size, repeatingSubitem: Item, count: Int) -> NSCollectionLayoutGroup { _make(layoutSize, [repeatingSubitem], true, count) }
        }
        enum NSRectAlignment: Int { case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing }
        class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutItem {
            let elementKind: String, alignment: NSRectAlignment
            init(layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment, absoluteOffset: CGPoint = CGPoint.zero) {
                self.elementKind = elementKind
                self.alignment = alignment
                super.init(layoutSize: layoutSize)
            }
        }
        enum UICollectionLayoutSectionOrthogonalScrollingBehavior: Int {
            case none, continuous, continuousGroupLeadingBoundary, paging, groupPaging, groupPagingCentered
        }
        struct UICollectionLayoutListConfiguration {
            enum Appearance { case plain, grouped, insetGrouped, sidebar, sidebarPlain }
            enum HeaderMode { case none, supplementary, firstItemInSection }
            var appearance: Appearance
            var headerMode = HeaderMode.none, footerMode = HeaderMode.none, showsSeparators = true, backgroundColor: UIColor?
            var leadingSwipeActionsConfigurationProvider: Any?, trailingSwipeActionsConfigurationProvider: Any?
            var itemSeparatorHandler: Any?, headerTopPadding: CGFloat?
        }
        class NSCollectionLayoutSection: NSObject {
            let _group: NSCollectionLayoutGroup?
            var contentInsets = NSDirectionalEdgeInsets.zero, interGroupSpacing: CGFloat = 0
            var orthogonalScrollingBehavior = UICollectionLayoutSectionOrthogonalScrollingBehavior.none
            var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
            init(group: NSCollectionLayoutGroup?) { _group = group }
            static func list(using list: UICollectionLayoutListConfiguration, layoutEnvironment: Any?) -> NSCollectionLayoutSection {
                let section = NSCollectionLayoutSection(group: nil)
                let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(38))
                if list.appearance == .grouped || list.appearance == .insetGrouped {
                    let side: CGFloat = list.appearance == .grouped ? 0 : UIScreen.main.bounds.width >= 400 ? 20 : 16
                    section.contentInsets = NSDirectionalEdgeInsets(top: list.headerMode == .supplementary ? 0 : 17.5, leading: side, bottom: 17.5, trailing: side)
                }
                if list.headerMode == .supplementary {
                    section.boundarySupplementaryItems.append(.init(layoutSize: size, elementKind: UICollectionView.elementKindSectionHeader, alignment: .top))
                }
                if list.footerMode == .supplementary {
                    section.boundarySupplementaryItems.append(.init(layoutSize: size, elementKind: UICollectionView.elementKindSectionFooter, alignment: .bottom))
                }
                return section
            }
        }
        class NSCollectionLayoutEnvironment: NSObject {
            let contentSize: CGSize
            var effectiveContentSize: CGSize { contentSize }
            var container: NSCollectionLayoutEnvironment { self }
            var traitCollection: UITraitCollection { UITraitCollection.current }
            init(_ size: CGSize) { contentSize = size }
        }
        class UICollectionViewCompositionalLayoutConfiguration: NSObject {
            var scrollDirection = UICollectionView.ScrollDirection.vertical, interSectionSpacing: CGFloat = 0
        }
        class UICollectionViewCompositionalLayout: UICollectionViewLayout {
            typealias Configuration = UICollectionViewCompositionalLayoutConfiguration
            var configuration: Configuration
            let _provider: (Int, NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection?
            init(sectionProvider: @escaping (Int, NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection?, configuration: Configuration = Configuration()) {
                _provider = sectionProvider
                self.configuration = configuration
            }
            convenience init(section: NSCollectionLayoutSection, configuration: Configuration = Configuration()) {
                self.init(sectionProvider: { _, _ in section }, configuration: configuration)
            }
            static func list(using list: UICollectionLayoutListConfiguration) -> UICollectionViewCompositionalLayout {
                UICollectionViewCompositionalLayout(section: NSCollectionLayoutSection.list(using: list, layoutEnvironment: nil))
            }
            func _section(_ index: Int) -> NSCollectionLayoutSection? {
                _provider(index, NSCollectionLayoutEnvironment(collectionView?.bounds.size ?? CGSize.zero))
            }
        }
        """
}
