import UIModel

/// A list's data source, delegate and layout, as one.
package protocol ListSource {
    func describe() -> ListDescription
    func view(for part: ListPart) -> ViewID?
    /// The size from an override such as `sizeThatFits`, if the view has one.
    func ownSize(of view: ViewID, fitting size: Size) -> Size?
    func willDisplay(_ view: ViewID, as part: ListPart)
    /// The view has left the list, and may be used again.
    func recycle(_ view: ViewID, as part: ListPart)
    /// What in the app's code keeps a finger from selecting it.
    func objection(toSelecting part: ListPart) -> String?
    func didSelect(_ part: ListPart)
}

/// A length that is given, or that a view's constraints decide once it comes into sight.
package enum Extent: Equatable, Sendable {
    case fixed(Double)
    case fitted(estimate: Double)

    var length: Double {
        switch self {
        case .fixed(let length), .fitted(let length): max(length, 0)
        }
    }

    var isFitted: Bool { if case .fitted = self { true } else { false } }
}

package struct ListDescription {
    /// The way that it scrolls.
    package var axis = Axis.vertical
    package var sectionCount = 0
    package var section: (Int) -> ListSection = { _ in
        ListSection(count: 0, layout: .rows(estimate: 0) { _ in .fixed(0) })
    }
    package var sectionSpacing = 0.0
    package var topHeight = 0.0
    package var bottomHeight = 0.0
    /// Whether a row that sizes itself is a pixel taller, for its separator.
    package var hasSeparators = false
    /// For a layout of the app's own: the frames in a rectangle, and the size of the content.
    package var custom: ((Rect) -> (frames: [(part: ListPart, frame: Rect)], size: Size))?

    package init() {}
}

package struct ListSection {
    package enum Layout {
        /// One under another, across the list.
        case rows(estimate: Double, height: (Int) -> Extent)
        /// `UICollectionViewFlowLayout`.
        case flow(lineSpacing: Double, itemSpacing: Double, size: (Int) -> PerAxis<Extent>)
        /// A section of a compositional layout.
        case groups(ListGroup, spacing: Double, scrollsAcross: Bool)
    }

    package var count: Int
    package var layout: Layout
    /// Around the items.
    package var insets = Insets.zero
    /// The room above the header.
    package var padding = 0.0
    package var header: Extent?
    package var footer: Extent?

    package init(count: Int, layout: Layout) {
        (self.count, self.layout) = (count, layout)
    }
}

/// `NSCollectionLayoutItem`, or with members, `NSCollectionLayoutGroup`.
package struct ListGroup: Sendable {
    package enum Dimension: Sendable {
        case absolute(Double), estimated(Double), fractionalWidth(Double), fractionalHeight(Double)

        package func extent(in container: Size) -> Extent {
            switch self {
            case .absolute(let length): .fixed(length)
            case .estimated(let length): .fitted(estimate: length)
            case .fractionalWidth(let share): .fixed(share * container.width)
            case .fractionalHeight(let share): .fixed(share * container.height)
            }
        }
    }

    package var size: PerAxis<Dimension>
    package var insets = Insets.zero
    package var axis = Axis.horizontal
    package var members: [ListGroup] = []
    /// So many of the first member, of equal length.
    package var count: Int?
    package var spacing = 0.0

    package init(size: PerAxis<Dimension>) {
        self.size = size
    }
}
