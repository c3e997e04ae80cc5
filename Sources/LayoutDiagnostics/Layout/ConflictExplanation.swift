import LayoutEngine
import ProjectFiles
import UIModel

/// A conflict as a sum that does not add up: `steps` need `total`, and `against` gives only `given`.
package struct ConflictExplanation: Sendable {
    package var conflict: LayoutConflict
    /// "card needs a height of at least 68, but has 50".
    package var headline: String
    /// In chain order.
    package var steps: [SumLine]
    package var total: Double
    /// `nil` where the chain ends where it began, and so must add up to 0.
    package var against: SumLine?
    package var given: Double
    package var notes: [String] = []
    /// Of a conflict that was read from a log.
    package var cause: Cause?
    package var fixes: [Fix] = []

    /// Whether a stack's hiding of a view is part of it.
    var isHiding: Bool { conflict.isHiding }
}

extension Diagnoser {
    /// `fixLimit` is how many working fixes to look for.
    package func explain(_ conflict: LayoutConflict, fixLimit: Int = 2) throws -> ConflictExplanation {
        let isLogged = isLogged(conflict)
        let conflict = isLogged ? try longestChain(like: conflict) : conflict
        var summands = conflict.summands
        let imposed = isLogged ? indexOfImposedSize(in: summands) : nil
        var against = (imposed ?? indexOfLimit(in: summands)).map { summands.remove(at: $0) }
        // The limit is to read as it is written, so everything is scaled to count it once.
        let scale = against.map { imposed == nil ? 1 / abs($0.multiplier) : -1 / $0.multiplier } ?? 1
        summands = summands.map { $0.scaled(by: scale) }
        against = against?.scaled(by: scale)

        func judged(_ summand: Summand) -> SumLine {
            var step = step(for: summand)
            guard summand.rule == conflict.broken else { return step }
            let isKnown = conflict.broken.constraint.map { model[$0].durability == .brokenFirst } == true
            guard isKnown || !logNamesAnother(than: conflict.broken) else { return step }
            step.remark = isKnown ? "UIKit broke this one" : "UIKit would break this one"
            return step
        }
        let chain = Chain(model: model)
        let steps = chain.ordered(summands, startingAt: against.flatMap(chain.span)?.to).map(judged)
        let (total, given) = (summands.reduce(0) { $0 + $1.value }, 0 - (against?.value ?? 0))
        var explanation = ConflictExplanation(
            conflict: conflict,
            headline: headline(needing: total, given: given, by: against, members: conflict.members),
            steps: steps, total: total, against: against.map(judged), given: given)
        explanation.notes = notes(on: conflict)
        if isLogged {
            try addCause(to: &explanation, fixLimit: fixLimit)
        } else if fixLimit > 0 {
            explanation.fixes = try fixes(for: explanation, limit: fixLimit)
        }
        return explanation
    }

    /// The line that gives the room: a fixed length that caps the rest, or else whichever takes the most away.
    func indexOfLimit(in summands: [Summand]) -> Int? {
        func rank(_ summand: Summand) -> Int? {
            guard let equation = summand.rule?.equation else { return nil }
            if equation.first.attribute.isSize, equation.second == nil, summand.multiplier < 0 { return 0 }
            return summand.value < -.tolerance ? 1 : summand.multiplier < 0 && summand.value < .tolerance ? 2 : nil
        }
        guard summands.count > 1 else { return nil }
        return summands.indices.compactMap { index in rank(summands[index]).map { ($0, summands[index].value, index) } }
            .min { $0 < $1 }?.2
    }

    private func headline(needing total: Double, given: Double, by against: Summand?, members: [LayoutRule]) -> String {
        // Enough decimals to tell the two apart.
        let decimals = abs(total - given) < 0.002 ? 6 : 3
        let (needed, allowed) = (total.text(decimals: decimals), given.text(decimals: decimals))
        guard let against, let rule = against.rule else {
            if members.count == 2, members.allSatisfy({ $0.equation.relation == .equal }),
                members[0].equation.first == members[1].equation.first
            {
                let sides = members.map { model.rightSide(of: $0.equation) }
                return "\(model.text(of: members[0].equation.first)) cannot be both \(sides[0]) and \(sides[1])"
            }
            let names = members.map { $0.name(in: model) }
            return names.count == 1
                ? "\(names[0]) can never hold: it is out by \(needed)"
                : "\(listed(names, limit: 4)) lead back to where they start, yet add up to \(needed)"
        }
        let (equation, name) = (rule.equation, rule.name(in: model))
        let first = model.text(of: equation.first)
        guard let second = equation.second.map(model.text) else {
            guard against.multiplier < 0 else {
                return "\(first) must be at most \((-total).text), but is \((-given).text)"
            }
            guard equation.first.attribute.isSize else {
                return "\(first) must be at least \(needed), but is \(allowed)"
            }
            guard total > given else {
                return
                    "\(model.name(of: equation.first.item)) must have a \(equation.first.attribute.rawValue) of \(needed), but has \(allowed)"
            }
            let has = equation.relation == .equal ? "has" : "may have at most"
            return
                "\(model.name(of: equation.first.item)) needs a \(equation.first.attribute.rawValue) of at least \(needed), but \(has) \(allowed)"
        }
        let scaled = equation.multiplier == 1 ? second : "\(second) * \(equation.multiplier.text(decimals: 6))"
        let (far, near) = against.multiplier < 0 ? (first, scaled) : (scaled, first)
        let relation = equation.first.attribute.isSize ? "more than" : "past"
        return "\(far) must be at least \(needed) \(relation) \(near), but \(name) allows \(allowed)"
    }

    private func notes(on conflict: LayoutConflict) -> [String] {
        var notes: [String] = []
        for rule in conflict.members {
            guard case .stack(let stack, .hiding) = rule.source else { continue }
            notes.append(
                "\(model.name(of: rule.equation.first.item)) is hidden, so \(model.name(of: stack)) holds its "
                    + "\(rule.equation.first.attribute.rawValue) at 0 (UISV-hiding)")
        }
        for view in viewsWithMaskLeftOn(in: conflict) {
            notes.append(
                "\(model.name(of: view)) has constraints of its own, but translatesAutoresizingMaskIntoConstraints is on, "
                    + "so its frame is fixed")
        }
        return notes + doubtNotes(on: conflict)
    }

    /// Frame-based views that the conflict's constraints try to place or size, as against merely holding others.
    func viewsWithMaskLeftOn(in conflict: LayoutConflict) -> [ViewID] {
        var views: [ViewID] = []
        for case .frame(let view)? in conflict.summands.map(\.rule?.source) where !views.contains(view) {
            guard model[view].placement == .frame, model[view].controller == nil, !model[view].isPrivate else {
                continue
            }
            let isPlaced = conflict.members.contains { rule in
                rule.equation.first.item == .view(view)
                    && (rule.equation.second == nil || model.holder(of: rule.equation) != view)
                    || rule.equation.second?.item == .view(view)
                        && model.holder(of: rule.equation) == model.owner(of: rule.equation.first.item)
            }
            if isPlaced { views.append(view) }
        }
        return views
    }
}

extension Summand {
    fileprivate func scaled(by scale: Double) -> Summand {
        var scaled = self
        scaled.multiplier *= scale
        scaled.value *= scale
        return scaled
    }
}

extension LayoutConflict {
    var isHiding: Bool { members.contains { if case .stack(_, .hiding) = $0.source { true } else { false } } }
}
