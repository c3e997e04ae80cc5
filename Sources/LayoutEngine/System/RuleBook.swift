import LayoutSolver
import UIModel

/// Which row stands for which rule.
struct RuleBook {
    enum Author {
        case constraint(ConstraintID)
        case view(ViewID, index: Int32)
    }

    var constraintRows: [RowID?] = []
    /// The rules that UIKit makes for each view.
    var viewRules: [[(rule: LayoutRule, row: RowID)]] = []
    private(set) var authors: [Author] = []

    mutating func grow(to model: Model) {
        constraintRows += repeatElement(nil, count: model.constraints.count - constraintRows.count)
        viewRules += repeatElement([], count: model.views.count - viewRules.count)
        if authors.capacity < model.constraints.count { authors.reserveCapacity(2 * model.constraints.count) }
    }

    mutating func record(_ author: Author, of row: RowID) {
        while authors.count <= row.index { authors.append(author) }
        authors[Int(row.index)] = author
    }
}
