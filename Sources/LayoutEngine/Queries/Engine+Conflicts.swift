import LayoutSolver
import UIModel

/// A minimal set of required rules that cannot all hold.
package struct LayoutConflict: Sendable {
    package var broken: LayoutRule
    /// The members and the built-in facts that they need. The values add up to `shortfall`, and would have to add up to
    /// 0 or less.
    package var summands: [Summand]
    package var shortfall: Double

    /// Without the built-in facts.
    package var members: [LayoutRule] { summands.compactMap(\.rule).filter { !$0.isFact } }
}

/// These answer for the last layout.
extension Engine {
    /// The rules that are broken on screen, oldest first. Observed: off screen, UIKit reports nothing yet.
    package var brokenRules: [LayoutRule] { brokenRows().map(\.rule) }

    package var brokenCount: Int { currentBroken.byRow.count }

    /// Those that have been broken or rewritten since a call that returned this `mark`, oldest first.
    package func brokenRules(since mark: Int) -> (rules: [LayoutRule], mark: Int) {
        (currentBroken.entered == mark ? [] : brokenRows(since: mark).map(\.rule), broken.entered)
    }

    /// Whether the rule is broken, as it is or with another constant, relation or priority.
    package func isBroken(like rule: LayoutRule) -> Bool { currentBroken.contains(like: rule) }

    /// The list is cut short if `shouldStop` says so.
    package func conflicts(limit: Int = .max) -> [LayoutConflict] {
        brokenRows().prefix(limit).compactMap { row, rule in
            (shouldStop() ? nil : system.solver.conflict(breaking: row)).map {
                LayoutConflict(broken: rule, summands: summands(of: $0.proof), shortfall: $0.shortfall)
            }
        }
    }

    /// How far the rule misses.
    package func error(of id: ConstraintID) -> Double {
        book.constraintRows[id.index].map(system.solver.error) ?? 0
    }

    /// The rules that UIKit makes for the view: from its frame, from its content, and as a stack view.
    package func generatedRules(of view: ViewID) -> [LayoutRule] { book.viewRules[view.index].map(\.rule) }

    private func brokenRows(since mark: Int = 0) -> [(row: RowID, rule: LayoutRule)] {
        currentBroken.byRow.compactMap { $1.number > mark ? (row: $0, rule: $1.rule) : nil }
            .sorted { place(of: $0.row) < place(of: $1.row) }
    }

    private var currentBroken: BrokenRules {
        for row in system.solver.takeChangedVerdicts() {
            let rule = system.solver.isBroken(row) ? rule(of: row) : nil
            // Only a mask can contradict another fact, by asking for a negative size, and UIKit settles that in silence.
            let isShown = rule.map { !$0.isFact && model.isOnScreen(model.owner(of: $0.equation.first.item)) }
            broken.set(isShown == true ? rule : nil, for: row)
        }
        return broken
    }

    private func place(of row: RowID) -> (Int, Int, Int32) {
        switch book.authors[Int(row.index)] {
        case .constraint(let id): (0, id.index, 0)
        case .view(let view, let index): (1, view.index, index)
        }
    }
}
