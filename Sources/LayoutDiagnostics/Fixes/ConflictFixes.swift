import LayoutEngine
import UIModel

extension Diagnoser {
    /// How many candidates are tried for one conflict.
    private static let mostTries = 8

    /// Fixes that leave fewer broken constraints. Those that leave none of the members broken come first.
    func fixes(for explanation: ConflictExplanation, limit: Int) throws -> [Fix] {
        let (before, members) = (engine.brokenRules.count, explanation.conflict.members)
        var search = FixSearch(runtime, limit: limit, mostTries: Self.mostTries)
        try search.consider(remedies(for: explanation).map { [$0] }) {
            let broken = engine.brokenRules
            let isWhole = !broken.contains { rule in
                members.contains { $0.source == rule.source && $0.equation.first == rule.equation.first }
            }
            return broken.count >= before ? .fails : isWhole ? .clears() : .helps
        }
        guard search.fixes.isEmpty, let id = explanation.conflict.broken.constraint else { return search.fixes }
        // Giving way here may only bring the next conflict to light, which is still progress.
        search = FixSearch(runtime, limit: limit)
        try search.consider([[.setPriority(id, 999)]]) { .helps }
        return search.fixes
    }

    /// In the order in which they would be recommended: remove the cause, make room, let one link give way.
    private func remedies(for explanation: ConflictExplanation) -> [Remedy] {
        let conflict = explanation.conflict
        let shortfall = explanation.total - explanation.given
        let own = (explanation.steps + [explanation.against].compactMap { $0 }).filter { step in
            step.summand.rule?.constraint.map { model[$0].durability != .brokenLast } == true
        }
        let ownIDs = own.compactMap { $0.summand.rule?.constraint }
        let broken = conflict.broken.constraint
        let isHiding = conflict.members.contains { if case .stack(_, .hiding) = $0.source { true } else { false } }

        var remedies = viewsWithMaskLeftOn(in: conflict).map { Remedy.set($0, ViewProperties.translates.to(false)) }
        if isHiding { remedies += ownIDs.map { .setPriority($0, 999) } }
        // Two constraints on the same thing: one of them is a leftover.
        if conflict.summands.count <= 2, conflict.members.count == conflict.summands.count, let broken {
            remedies.append(.deactivate(broken))
        }
        let room = explanation.against.flatMap { change(of: $0.summand, by: shortfall) }
        let isRoomOwn = explanation.against?.summand.rule?.constraint.map(ownIDs.contains) == true
        if isRoomOwn, let room { remedies.append(room) }
        // The last gap of the chain is the usual one to give way: the content then keeps its size and its start.
        let lastGap = explanation.steps.last { step in
            step.summand.rule.map { $0.constraint.map(ownIDs.contains) == true && !$0.equation.first.attribute.isSize }
                == true
        }
        let isBrokenAGap = !conflict.broken.equation.first.attribute.isSize
        let yielding = [isBrokenAGap ? broken : nil, lastGap?.summand.rule?.constraint, broken, ownIDs.last].compactMap
        { $0 }
        remedies += yielding.prefix(1).map { .setPriority($0, 999) }
        // The largest length that can give up the whole shortfall and not turn negative.
        let ample = own.filter { $0.value >= shortfall }.max { $0.value < $1.value }
        remedies += [ample].compactMap { $0.flatMap { change(of: $0.summand, by: shortfall) } }
        remedies += conflict.members.compactMap { stackRemedy(for: $0, in: explanation) }
        if let room { remedies.append(room) }
        remedies += (yielding + ownIDs).map { .setPriority($0, 999) }
        return remedies
    }

    /// Changes the line so that it adds `shortfall` less to the sum.
    private func change(of summand: Summand, by shortfall: Double) -> Remedy? {
        guard let rule = summand.rule else { return nil }
        let (attribute, constant) = (
            rule.equation.first.attribute, rule.equation.constant - shortfall / summand.multiplier
        )
        if attribute.isSize, rule.equation.second == nil, constant < 0 { return nil }
        switch rule.source {
        case .constraint(let id):
            return .setConstant(id, constant)
        case .frame(let view)
        where attribute.isSize && model[view].placement == .frame && model[view].controller == nil:
            var frame = engine.exactFrame(of: view)
            frame.size[attribute.axis] = constant.roundedUpToPixel(scale: 1000)
            return rule.equation.second == nil && !model[view].isPrivate
                ? .set(view, ViewProperties.frame.to(frame)) : nil
        default:
            return nil
        }
    }

    private func stackRemedy(for rule: LayoutRule, in explanation: ConflictExplanation) -> Remedy? {
        guard case .stack(let stack, let role) = rule.source else { return nil }
        switch role {
        case .alignment, .canvasConnection:
            let isAcross = rule.equation.first.attribute.axis != model[stack].stack.axis
            if isAcross {
                return model[stack].stack.alignment == .fill ? .set(stack, ViewProperties.alignment.to(.center)) : nil
            }
            return model[stack].stack.distribution == .fill
                ? .set(stack, ViewProperties.distribution.to(.equalSpacing)) : nil
        case .fillEqually:
            return .set(stack, ViewProperties.distribution.to(.fill))
        case .spacing:
            let gaps = explanation.steps.filter { $0.summand.rule?.source == rule.source }.reduce(0) {
                $0 + $1.summand.multiplier
            }
            let spacing = model[stack].stack.spacing - (explanation.total - explanation.given) / gaps
            return gaps != 0 && spacing >= 0 ? .set(stack, ViewProperties.spacing.to(spacing)) : nil
        default:
            return nil
        }
    }
}
