import LayoutSolver
import UIModel

/// The rules that are broken on screen. A search for fixes asks after every try, so they are kept between layouts.
struct BrokenRules {
    /// What a rule still has once its constant or its relation has been changed.
    private struct Subject: Hashable {
        let source: LayoutRule.Source
        let first: Anchor

        init(_ rule: LayoutRule) { (source, first) = (rule.source, rule.equation.first) }
    }

    /// Each with the count of `entered` that it made.
    private(set) var byRow: [RowID: (rule: LayoutRule, number: Int)] = [:]
    private(set) var entered = 0
    private var counts: [Subject: Int] = [:]

    mutating func set(_ rule: LayoutRule?, for row: RowID) {
        if let old = byRow.removeValue(forKey: row).map({ Subject($0.rule) }) {
            counts[old] = counts[old].flatMap { $0 > 1 ? $0 - 1 : nil }
        }
        guard let rule else { return }
        entered += 1
        byRow[row] = (rule, entered)
        counts[Subject(rule), default: 0] += 1
    }

    func contains(like rule: LayoutRule) -> Bool { counts[Subject(rule)] != nil }
}
