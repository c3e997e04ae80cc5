import UIModel

/// The room that a table's style leaves around its rows. Recalled, for iOS 15 and later.
package enum TableStyle: String, Sendable {
    case plain, grouped, insetGrouped

    /// The height of a row whose constraints give it none, and the least of one in a built-in style.
    package static let rowHeight = 44.0

    /// The height of a header or footer that the delegate gives none for.
    package func defaultHeight(isHeader: Bool, hasTitle: Bool, isFirst: Bool) -> Double {
        if self == .plain { return hasTitle ? 28 : 0 }
        if !isHeader { return hasTitle ? 30 : 17.5 }
        return hasTitle ? 38 : isFirst ? 35 : 17.5
    }

    /// `sectionHeaderTopPadding`, above a header that is shown.
    package var headerPadding: Double { self == .plain ? 22 : 0 }

    package func sideInset(forWidth width: Double, in environment: Environment) -> Double {
        self == .insetGrouped ? environment.cellMargin(forWidth: width) : 0
    }
}
