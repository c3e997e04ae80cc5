import LayoutEngine
import UIModel

/// A conflict from a log is a few constraints cut out of a larger layout. So its fixes are told in terms of the app's
/// code and not of moving frames, and whatever stands in for a missing fact is called assumed.
extension Diagnoser {
    func isLogged(_ conflict: LayoutConflict) -> Bool {
        conflict.members.contains { $0.constraint.map(model.state.console.constraints.contains) == true }
    }

    func addCause(to explanation: inout ConflictExplanation, fixLimit: Int) throws {
        let suspects = Suspects(
            explanation.steps + [explanation.against].compactMap { $0 }, broken: explanation.conflict.broken.constraint,
            shortfall: explanation.total - explanation.given, in: model)
        let cause = suspects.cause
        explanation.cause = cause
        explanation.notes += assumptions(of: suspects)
        let list = model.state.console.openConflicts.values.filter { suspects.broken.map($0.contains) == true }.joined()
        let related = Set(list + suspects.members.map(\.id))
        let brokenHere = { engine.brokenRules.compactMap(\.constraint).filter(related.contains) }
        // A list that is not minimal can hold several conflicts, and a fix is to clear them all.
        let lastResort = Cause.Cure(
            remedies: brokenHere().map { .setPriority($0, 999) }, meaning: "what is broken may give way")
        let (advised, others) = cures(for: suspects, cause: cause)
        var search = FixSearch(runtime, limit: fixLimit)
        // What is not advised is tried only so that there is a fix at all.
        for (index, cure) in (advised + others + [lastResort]).enumerated()
        where index < advised.count || search.fixes.isEmpty {
            let effect =
                cause.fault == .uikit ? "the app needs no change; in this session, \(cure.meaning)" : cure.meaning
            try search.consider([cure.remedies]) { brokenHere().isEmpty ? .clears(effect: effect) : .fails }
        }
        explanation.fixes = search.fixes
    }

    private func cures(for suspects: Suspects, cause: Cause) -> (advised: [Cause.Cure], others: [Cause.Cure]) {
        func yielding(_ member: Suspects.Member) -> Cause.Cure {
            let miss = abs(suspects.shortfall / member.summand.multiplier).text
            return Cause.Cure(
                remedies: [.setPriority(member.id, 999)],
                meaning: "\(suspects.names([member])) gives way by \(miss)" + (cause.yielding.map { ": \($0)" } ?? ""))
        }
        // Bending a constant to fit a passing size would spoil the layout at the real one.
        let isLasting = [.duplicate, .overConstrained, .containerSize, .stackRule].contains(cause.kind)
        let resized = suspects.weakestLink.flatMap { member -> Cause.Cure? in
            guard isLasting, let constant = suspects.fittingConstant(of: member) else { return nil }
            let isLike = member.equation.constant < 0 ? constant <= 0 : member.fixesSize ? constant > 0 : constant >= 0
            return isLike
                ? Cause.Cure(remedies: [.setConstant(member.id, constant)], meaning: "the sum then adds up") : nil
        }
        let others = suspects.own.prefix(8) + suspects.members.filter { $0.id == suspects.broken }
        return (
            [cause.cure, suspects.weakestLink.map(yielding), cause.secondCure, resized].compactMap { $0 },
            others.map(yielding)
        )
    }

    /// A guessed superview matters only to a position that is measured in it.
    private func assumptions(of suspects: Suspects) -> [String] {
        var notes: [String] = []
        for member in suspects.members {
            for anchor in [member.equation.first, member.equation.second].compactMap({ $0 }) {
                let view = model.owner(of: anchor.item)
                let name = model.name(of: view)
                if anchor.attribute.isInSuperview, model[view].printed?.superview == .assumed,
                    let superview = model.superview(of: view)
                {
                    notes.append(
                        "assumed: the superview of \(name), in which \(anchor.attribute) is measured, is \(model.name(of: superview))"
                    )
                } else if anchor.attribute.isBaseline, engine.measurement(of: view).firstBaseline == 0 {
                    notes.append("assumed: the baselines of \(name) are at its edges, since the log gives no font")
                }
            }
        }
        return notes.reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
    }
}
