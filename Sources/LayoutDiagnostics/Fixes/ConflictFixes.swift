import LayoutEngine
import ProjectFiles
import UIModel

extension Diagnoser {
    /// How many candidates are tried for one conflict.
    private static let mostTries = 8

    /// Fixes that leave fewer broken constraints. Those that leave none of the members broken come first.
    func fixes(for explanation: ConflictExplanation, limit: Int) throws -> [Fix] {
        try fixes(
            for: explanation, among: remedies(for: explanation).map { [$0] }, limit: limit, mostTries: Self.mostTries)
    }

    /// Every way that clears the conflict here, for a trial elsewhere to choose from.
    func candidates(for explanation: ConflictExplanation) throws -> [Fix] {
        let shortfall = abs(explanation.total - explanation.given)
        let own = explanation.conflict.summands.compactMap { summand -> (id: ConstraintID, share: Double)? in
            guard let id = summand.rule?.constraint, model[id].durability != .brokenLast else { return nil }
            // A ratio or a proportion has no constant, and is measured by the length that it gives.
            let equation = model[id].equation
            let isProportion = equation.first.attribute.isSize && equation.second != nil
            let length =
                isProportion
                ? (try? engine.layoutFrame(of: equation.first.item))?.size[equation.first.attribute.axis] : nil
            return (id, shortfall / max(length ?? abs(summand.value), .tolerance))
        }
        let members = explanation.conflict.members
        // With equalities alone, the others decide all that any one of them does. A stack's come and go with its views.
        let isRedundant = members.allSatisfy { rule in
            if case .stack = rule.source { false } else { rule.equation.relation == .equal }
        }
        // What a hidden view's constraints are worth shows only once it is back.
        let isHiding = explanation.isHiding
        let more = own.sorted { $0.share < $1.share }.prefix(4).flatMap { id, _ -> [Remedy] in
            // Code that holds a constraint would find it gone.
            let isHeld = model[id].identity.drawn?.isReachable ?? (model[id].identity.label != nil)
            let relations =
                model[id].equation.relation == .equal && !isHiding
                ? [Relation.greaterThanOrEqual, .lessThanOrEqual] : []
            return (isRedundant && !isHeld ? [.deactivate(id)] : []) + [.setPriority(id, 999)]
                + relations.map { .adjust(id, ConstraintProperties.relation.to($0)) }
        }
        // The like lengths of a row give way together, or the rest would still hold it.
        let lengths = own.map(\.id).filter { model[$0].equation.second == nil }
        let rows = lengths.lazy.map { id in
            members.compactMap(\.constraint).filter {
                model[$0].equation.second == nil && model[$0].equation.constant == model[id].equation.constant
            }
        }
        let together = rows.first { $0.count > 1 }.map { [$0.map { Remedy.setPriority($0, 999) }] } ?? []
        let single = remedies(for: explanation) + more
        let plans = single.compactMap(wholeLine) + single.map { [$0] } + together
        return try fixes(for: explanation, among: plans, limit: .max, mostTries: 4 * Self.mostTries).map { fix in
            var fix = fix
            guard case .constraint(let id)? = fix.remedies.first?.objects.first else {
                // A mask that was left on is the cause itself, and a stack's settings are its author's design.
                if case .set(_, let setting) = fix.remedies[0], setting.property !== ViewProperties.translates.entry {
                    fix.sacrifice = 12
                }
                return fix
            }
            // A length that loses a little of itself is still what was meant, and a gap that loses all is not.
            let share = own.first { $0.id == id }?.share ?? .infinity
            // An inequality is a limit that its author set on purpose, and a new constant suits only the screens that were tried.
            let loss = (share <= 0.25 ? 0 : share <= 1 ? 1 : 2) + (model[id].equation.relation == .equal ? 0 : 1)
            let isConstant =
                if case .adjust(_, let setting) = fix.remedies[0] {
                    setting.property === ConstraintProperties.constant.entry
                } else { false }
            fix.sacrifice = 3 * loss + (fix.remedies[0] == .deactivate(id) ? 1 : isConstant ? 3 : 2)
            return fix
        }
    }

    /// The remedy for each constraint that the same call made for the view, as `size` makes two. A file takes all or none.
    private func wholeLine(like remedy: Remedy) -> [Remedy]? {
        guard case .constraint(let id)? = remedy.objects.first, !model[id].identity.trace.isEmpty else { return nil }
        let (identity, item) = (model[id].identity, model[id].equation.first.item)
        let others = model.constraints(mentioning: model.owner(of: item)).filter {
            $0 != id && model[$0].equation.first.item == item && model[$0].identity.provenance == identity.provenance
        }
        guard !others.isEmpty else { return nil }
        if remedy == .setPriority(id, 999) { return ([id] + others).map { .setPriority($0, 999) } }
        return remedy == .deactivate(id) ? ([id] + others).map(Remedy.deactivate) : nil
    }

    private func fixes(for explanation: ConflictExplanation, among plans: [[Remedy]], limit: Int, mostTries: Int)
        throws -> [Fix]
    {
        let (before, members) = (engine.brokenCount, explanation.conflict.members)
        var search = FixSearch(runtime, limit: limit, mostTries: mostTries)
        try search.consider(plans) {
            engine.brokenCount >= before ? .fails : members.contains(where: engine.isBroken) ? .helps : .clears()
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
        let isOwn = { (step: SumLine) in
            step.summand.rule?.constraint.map { model[$0].durability != .brokenLast } == true
        }
        let own = (explanation.steps + [explanation.against].compactMap { $0 }).filter(isOwn)
        let ownIDs = own.compactMap { $0.summand.rule?.constraint }
        let broken = conflict.broken.constraint

        var remedies = viewsWithMaskLeftOn(in: conflict).map { Remedy.set($0, ViewProperties.translates.to(false)) }
        if explanation.isHiding { remedies += ownIDs.map { .setPriority($0, 999) } }
        // Two constraints on the same thing: one of them is a leftover.
        if conflict.summands.count <= 2, conflict.members.count == conflict.summands.count, let broken {
            remedies.append(.deactivate(broken))
        }
        let room = explanation.against.flatMap { change(of: $0.summand, by: shortfall) }
        let isRoomOwn = explanation.against.map(isOwn) == true
        if isRoomOwn, let room { remedies.append(room) }
        // The last gap of the chain is the usual one to give way: the content then keeps its size and its start.
        let lastGap = explanation.steps.last { isOwn($0) && $0.summand.rule?.equation.first.attribute.isSize == false }
        let isBrokenAGap = !conflict.broken.equation.first.attribute.isSize
        let yielding = [isBrokenAGap ? broken : nil, lastGap?.summand.rule?.constraint, broken, ownIDs.last].compactMap
        { $0 }
        remedies += yielding.prefix(1).map { .setPriority($0, 999) }
        // The largest length that can give up the whole shortfall and not turn negative.
        let ample = own.filter { $0.value >= shortfall }.max { $0.value < $1.value }
        remedies += [ample].compactMap { $0.flatMap { change(of: $0.summand, by: shortfall) } }
        let kinds = conflict.members.distinct { [AnyHashable($0.source), $0.equation.first.attribute.axis] }
        remedies += kinds.compactMap { stackRemedy(for: $0, in: explanation) }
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
