import LayoutEngine
import UIModel

/// A logged conflict's sum is told against the size that was imposed from outside, and with the app's real numbers.
extension Diagnoser {
    /// The line of the sum that a container, a mask or a stack view's hiding fixed. Of two, the height.
    func indexOfImposedSize(in summands: [Summand]) -> Int? {
        let imposed = summands.indices.filter { index in
            guard let id = summands[index].rule?.constraint, model[id].equation.second == nil else { return false }
            // What is too large can be told as such only against lengths that are exact.
            let isExact = summands.allSatisfy { $0.rule.map { $0.equation.relation == .equal } ?? ($0.value != 0) }
            return model[id].equation.first.attribute.isSize && model[id].durability == .brokenLast
                && model[id].maker != .systemGuide && (summands[index].multiplier < 0 || isExact)
        }
        guard summands.count > 1 else { return nil }
        return imposed.first { summands[$0].rule?.equation.first.attribute == .height } ?? imposed.first
    }

    /// A minimal conflict leaves out every size that it can: gaps of 56 already overflow a cell of 50. But the cell needs
    /// all 444 of its content. So the limit is eased until it only just fails, which leaves the longest chain as the one
    /// conflict.
    func longestChain(like conflict: LayoutConflict) throws -> LayoutConflict {
        let summands = conflict.summands
        guard let limit = (indexOfImposedSize(in: summands) ?? indexOfLimit(in: summands)).map({ summands[$0] }),
            let rule = limit.rule, let id = rule.constraint
        else { return conflict }
        let miss = try engine.trying {
            model.update(id) { $0.equation.priority = 999 }
        } inspect: { _ in
            engine.error(of: id)
        }
        let hidden = miss - conflict.shortfall / abs(limit.multiplier)
        guard hidden > 0.01 else { return conflict }
        let easing = miss - min(hidden / 2, 0.05)
        let eased = try engine.trying {
            model.update(id) { $0.equation.constant += limit.multiplier < 0 ? easing : -easing }
        } inspect: { _ in
            engine.conflicts(limit: 100).first { $0.members.contains { $0.constraint == id } }
        }
        guard var longest = eased, let index = longest.summands.firstIndex(where: { $0.rule?.constraint == id }) else {
            return conflict
        }
        let multiplier = longest.summands[index].multiplier
        longest.summands[index].kind = .rule(rule)
        longest.summands[index].value = multiplier * rule.equation.constant
        longest.shortfall += abs(multiplier) * easing
        if longest.broken.constraint == id { longest.broken = rule }
        return longest
    }

    /// Whether a log names some other constraint as the one that was broken, which no prediction may contradict.
    func logNamesAnother(than broken: LayoutRule) -> Bool {
        model.state.console.openConflicts.values.contains { ids in
            ids.contains { $0 == broken.constraint } && ids.contains { model[$0].durability == .brokenFirst }
        }
    }
}
