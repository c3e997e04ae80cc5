import LayoutSolver
import UIModel

/// One line of a sum that explains a value or a conflict.
package struct Summand: Equatable, Sendable {
    package enum Kind: Hashable, Sendable {
        case rule(LayoutRule)
        /// A size is never negative.
        case nonNegative(Anchor)
        case inset(Inset)
    }

    package var kind: Kind
    /// How many times the line counts. A rule that is read from right to left counts negatively.
    package var multiplier: Double
    /// What the line adds: the multiplier times the rule's constant, or the inset's share.
    package var value: Double

    package init(kind: Kind, multiplier: Double, value: Double) {
        self.kind = kind
        self.multiplier = multiplier
        self.value = value
    }

    package var rule: LayoutRule? {
        if case .rule(let rule) = kind { rule } else { nil }
    }
}

extension Engine {
    /// The combination in the model's words. Insets get lines of their own, after the first rule that needs them.
    func summands(of combination: Combination, insets own: [(inset: Inset, amount: Double)] = []) -> [Summand] {
        var summands: [Summand] = []
        var places: [Inset: Int] = [:]
        func add(_ inset: Inset, _ amount: Double) {
            if let place = places[inset] { return summands[place].value += amount }
            places[inset] = summands.count
            summands.append(Summand(kind: .inset(inset), multiplier: 1, value: amount))
        }
        for (inset, amount) in own { add(inset, amount) }
        for part in combination.parts {
            let rule = rule(of: part.row)
            summands.append(
                Summand(kind: .rule(rule), multiplier: part.multiplier, value: part.multiplier * rule.equation.constant)
            )
            for (inset, amount) in system.expression(for: rule).insets { add(inset, -part.multiplier * amount) }
        }
        summands += combination.bounds.map {
            Summand(kind: .nonNegative(system.anchor(of: $0.variable)), multiplier: $0.coefficient, value: 0)
        }
        return summands.filter { if case .inset = $0.kind { abs($0.value) > .tolerance } else { true } }
    }
}
