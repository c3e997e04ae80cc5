import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// `view.snp`, or some of its attributes, as in `view.snp.edges`.
struct SnapKitItem {
    var item: Item
    var attributes: [Attribute] = []
}

/// One line of a SnapKit maker, as far as it has been written, and then the constraints that it made.
final class SnapKitChain {
    /// A constant, and whether `inset` gave it.
    typealias Amount = (value: SwiftValue, isInset: Bool)

    let item: Item
    var attributes: [Attribute]
    var relation: Relation?
    var target: SnapKitItem?
    var amount: Amount = (.int(0), false)
    var multiplier = SwiftValue.int(1)
    var priority = SwiftValue.int(1000)
    var label: String?
    var site: CodeSite?
    var constraints: [ConstraintID]?

    init(_ item: Item, _ attributes: [Attribute]) {
        (self.item, self.attributes) = (item, attributes)
    }

    /// SnapKit's names for one attribute or several.
    static let groups: [(name: String, attributes: [Attribute])] =
        Attribute.allCases.filter { !$0.isInSuperview }.map { ($0.rawValue, [$0]) } + [
            ("baseline", [.lastBaseline]), ("edges", [.left, .top, .right, .bottom]),
            ("horizontalEdges", [.left, .right]),
            ("verticalEdges", [.top, .bottom]), ("directionalEdges", [.top, .bottom, .leading, .trailing]),
            ("directionalHorizontalEdges", [.leading, .trailing]), ("directionalVerticalEdges", [.top, .bottom]),
            ("size", [.width, .height]), ("center", [.centerX, .centerY]),
            ("margins", [.leftMargin, .topMargin, .rightMargin, .bottomMargin]),
            ("directionalMargins", [.topMargin, .bottomMargin, .leadingMargin, .trailingMargin]),
            ("centerWithinMargins", [.centerXWithinMargins, .centerYWithinMargins]),
        ]

    /// What an attribute is related to. With only a number, a position is measured from the superview's.
    func second(for attribute: Attribute, superview: ViewID?) throws -> Anchor? {
        if let target {
            let alike =
                target.attributes.count > 1
                ? target.attributes.first { $0.withoutMargin == attribute.withoutMargin } : nil
            return Anchor(target.item, alike ?? target.attributes.first ?? attribute)
        }
        guard !attribute.isSize else { return nil }
        guard let superview else {
            throw CodeFault(.trap, "a position is constrained to a number, and the view has no superview")
        }
        return Anchor(superview, attribute == .centerX ? .left : attribute == .centerY ? .top : attribute)
    }

    /// The part of a number, a size, a point or insets that falls to one attribute.
    static func constant(_ amount: Amount, for attribute: Attribute) throws -> SwiftValue {
        let (value, axis) = (amount.value, attribute.axis)
        if value.asUnknown != nil { return value }
        if let length = value[axis == .horizontal ? "width" : "height"] { return attribute.isSize ? length : .int(0) }
        if let offset = value[axis == .horizontal ? "x" : "y"] { return attribute.isSize ? .int(0) : offset }
        guard value["top"] != nil || amount.isInset else { return value }
        let insets = value["top"] == nil ? Insets(all: try value.length()) : try value.insets()
        if attribute.isSize { return .cgFloat(-insets.start(axis) - insets.end(axis)) }
        return .cgFloat(insets.start(axis) * (1 - attribute.fraction) - insets.end(axis) * attribute.fraction)
    }
}
