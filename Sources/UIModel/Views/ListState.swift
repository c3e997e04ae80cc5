/// One of the views that a table or a collection view shows.
package enum ListPart: Hashable, Sendable {
    /// `tableHeaderView` and `tableFooterView`.
    case top, bottom
    case header(section: Int)
    case footer(section: Int)
    case item(section: Int, index: Int)
}

/// What a list that has a data source has made of it so far.
package struct ListState: Equatable, Sendable {
    package var needsReload = true
    /// The bounds that the views were placed for. `nil` asks for them to be placed again.
    package var laidOut: Rect?
    /// The parts that are in sight.
    package var views: [ListPart: ViewID] = [:]
    /// The sizes that self-sizing parts have asked for.
    package var sizes: [ListPart: Size] = [:]

    package init() {}

    package func part(shownBy view: ViewID) -> ListPart? { views.first { $0.value == view }?.key }
}

/// The views that UIKit itself places in a cell or a header.
package struct CellParts: Equatable, Sendable {
    /// `UITableViewCell.CellStyle`.
    package enum Style: String, Sendable {
        case `default`, value1, value2, subtitle
    }

    package var style = Style.default
    package var contentView: ViewID?
    package var title: ViewID?
    package var detail: ViewID?
    package var image: ViewID?
    package var accessory: ViewID?
    /// What a built-in accessory takes of the cell's width.
    package var accessoryWidth = 0.0
    /// Whether the content view is a pixel shorter than the cell, since its constraints cannot take up the separator's.
    package var leavesSeparator = false

    package init() {}
}
