import ProjectFiles
import UIModel

/// How console output identifies an object: by its address, or by a key that a library printed in its place.
package enum LoggedID: Hashable, Sendable {
    case address(UInt64)
    case key(String)
    /// The nth object of a dump from which a snapshot test has taken the addresses.
    case place(Int)

    var address: UInt64? { if case .address(let address) = self { address } else { nil } }

    package var text: String {
        switch self {
        case .address(let address): "0x" + String(address, radix: 16)
        case .key(let key): key
        case .place(let number): "#\(number)"
        }
    }
}

/// A view or guide, as a constraint's description mentions it.
struct LoggedItem: Hashable, Sendable {
    var id: LoggedID
    /// `nil` where an accessibility identifier took its place.
    var className: String?
    /// The accessibility identifier.
    var name: String?
    /// A label's text, a cell's reuse identifier or a guide's identifier.
    var text: String?

    /// `_UILayoutGuide`, the old top and bottom layout guide, is a hidden view.
    var isGuide: Bool {
        guard let className, className != "_UILayoutGuide" else { return false }
        return className.hasSuffix("LayoutGuide") || className.hasSuffix("LayoutSpacer")
            || className.hasSuffix("GapGuide")
    }
}

/// One side of a constraint.
indirect enum LoggedAnchor: Hashable, Sendable {
    case attribute(LoggedItem, Attribute)
    /// A scroll view's `contentWidth` or `contentHeight`.
    case contentSize(LoggedItem, Axis)
    /// A position that AppKit has named, such as `row-boundary`.
    case named(LoggedItem, String)
    /// `(a+0.5*(b - a))`.
    case midpoint(LoggedAnchor, LoggedAnchor)
    /// `(b - a)`.
    case distance(LoggedAnchor, LoggedAnchor)
    /// `(a+k*b+c)`, where `b` is a length.
    case advanced(LoggedAnchor, by: LoggedAnchor?, times: Double, plus: Double)

    var items: [LoggedItem] {
        switch self {
        case .attribute(let item, _), .contentSize(let item, _), .named(let item, _): [item]
        case .midpoint(let a, let b), .distance(let a, let b): a.items + b.items
        case .advanced(let a, let b, _, _): a.items + (b?.items ?? [])
        }
    }

    var attribute: Attribute? {
        if case .attribute(_, let attribute) = self { attribute } else { nil }
    }

    var axis: Axis? {
        switch self {
        case .attribute(_, let attribute): attribute.axis
        case .contentSize(_, let axis): axis
        case .named: nil
        case .midpoint(let a, let b), .distance(let a, let b): a.axis ?? b.axis
        case .advanced(let a, let b, _, _): a.axis ?? b?.axis
        }
    }

    func mappingItems(_ change: (LoggedItem) -> LoggedItem) -> LoggedAnchor {
        switch self {
        case .attribute(let item, let attribute): .attribute(change(item), attribute)
        case .contentSize(let item, let axis): .contentSize(change(item), axis)
        case .named(let item, let name): .named(change(item), name)
        case .midpoint(let a, let b): .midpoint(a.mappingItems(change), b.mappingItems(change))
        case .distance(let a, let b): .distance(a.mappingItems(change), b.mappingItems(change))
        case .advanced(let a, let b, let times, let plus):
            .advanced(a.mappingItems(change), by: b?.mappingItems(change), times: times, plus: plus)
        }
    }
}

/// `first relation second * multiplier + constant`, whichever way it was spelled.
struct LoggedEquation: Hashable, Sendable {
    var first: LoggedAnchor
    var relation = Relation.equal
    var second: LoggedAnchor?
    var multiplier = 1.0
    var constant = 0.0
    var priority = Priority.required
    /// What `|` stood for.
    var superview: LoggedItem?

    var items: [LoggedItem] { first.items + (second?.items ?? []) + (superview.map { [$0] } ?? []) }

    func mappingItems(_ change: (LoggedItem) -> LoggedItem) -> LoggedEquation {
        var equation = self
        equation.first = first.mappingItems(change)
        equation.second = second?.mappingItems(change)
        equation.superview = superview.map(change)
        return equation
    }
}

/// The description of one constraint, read.
struct LoggedConstraint: Hashable, Sendable {
    var id: LoggedID
    var className: String
    var equation: LoggedEquation
    var identifier: String?
    /// The line of the app's code that made it, which SnapKit prints.
    var source: Origin?
    var mask: AutoresizingMask?
    /// Of a content size constraint.
    var hugging: Double?
    var resistance: Double?
    var isActive = true
    /// Early SnapKit printed the address of a temporary, so that one view appears under several.
    var hasUnstableAddresses = false

    var isMask: Bool { className == Constraint.maskClassName }
    var isContentSize: Bool { className == "NSContentSizeLayoutConstraint" }
}
