import LayoutEngine
import UIModel

extension CheckRule {
    static let conflict: CheckRule = CheckRule(
        name: "constraint-conflict", summary: "Required constraints cannot all hold, so UIKit breaks one.",
        help: "Remove one of the constraints in the sum, make it an inequality, or lower its priority below 1000.",
        inspect: { $0.conflicts.compactMap($0.problem) })
}

extension Inspection {
    fileprivate func problem(for conflict: LayoutConflict) -> Symptom? {
        let own = ownConstraints(in: conflict.summands)
        let view = model.owner(of: (own.first.map { model[$0].equation } ?? conflict.broken.equation).first.item)
        guard scope.contains(view), !own.contains(where: { drawn($0)?.isPlaceholder == true }) else { return nil }
        // Observed: current UIKit makes `UISV-hiding` at 999.999, so it gives way and nothing is logged.
        guard isTyped(view) || !conflict.isHiding else { return nil }
        // A cell takes the size that its constraints ask for. Another view's saved size is at least its author's choice.
        let isAssumed = conflict.summands.compactMap(\.rule).contains(where: isAssumed)
        if isAssumed, !isOnCanvas(view) || drawn(container(of: view))?.container?.isListItem == true { return nil }
        guard !conflict.summands.contains(where: { isGuess($0, inAssumedRoom: isAssumed) }) else { return nil }
        // Two branches that were each only guessed at may never both be taken.
        guard Set(own.compactMap { model[$0].doubt?.origin }).count < 2 else { return nil }
        if lacksMembers(conflict) || comesOfBeingAlone(conflict) { return nil }
        // Conflicts that add up the same numbers by different routes are one mistake.
        let numbered = ownConstraints(in: conflict.summands.filter { abs($0.value) > .tolerance })
        let ids = (numbered.isEmpty ? own : numbered).map(Object.constraint)
        let subject = Culprits(ids.isEmpty ? [.view(view)] : ids, in: model)
        return Symptom(.conflict, [subject]) { [self] in
            let searches = takeSearch()
            var explanation = try diagnoser.explain(conflict, fixLimit: searches && !isWide ? 2 : 0)
            if searches, isWide { explanation.fixes = try diagnoser.candidates(for: explanation) }
            let blamed = own.first { $0 == conflict.broken.constraint } ?? own.first
            var finding = Finding(
                .conflict, subject, at: blamed.map { model[$0].identity.origin } ?? origin(of: view),
                explanation.headline, advice: "remove one of these constraints, or lower its priority")
            (finding.working, finding.notes, finding.fixes) = (
                .conflict(explanation), explanation.notes, explanation.fixes
            )
            finding.doubts = diagnoser.doubtNotes(on: conflict)
            finding.notes.removeAll(where: finding.doubts.contains)
            if let hidden = hiddenView(in: conflict), isMadeByApp(hidden) {
                finding.doubts.append(
                    "\(model.name(of: hidden)) is hidden here, and code may show it before UIKit lays it out")
            }
            if isAssumed {
                finding.doubts.append(
                    "the size of \(model.name(of: container(of: view))) is the canvas's, and the app may give it another"
                )
            }
            if let outlet = own.first(where: { drawn($0)?.isReachable == true }) {
                finding.doubts.append("\(model.name(of: outlet)) has an outlet, so the app's code may change it")
            }
            if let kept = own.first(where: { !model[$0].identity.trace.isEmpty && model[$0].identity.label != nil }),
                !isTyped(view)
            {
                finding.doubts.append("code keeps \(model.name(of: kept)), and may change it before UIKit lays it out")
            }
            let stacks = conflict.members.compactMap { rule -> ViewID? in
                if case .stack(let stack, _) = rule.source { stack } else { nil }
            }
            if let stack = stacks.first(where: isReachable) {
                finding.doubts.append(
                    "\(model.name(of: stack)) has an outlet, so the app's code may change what it arranges")
            }
            if explanation.steps.contains(where: { $0.certainty == .estimated }) {
                finding.doubts.append("the size of the text is an estimate")
            }
            if !isOnCanvas(view), conflict.summands.contains(where: { $0.rule?.isFact == true }),
                let sheet = sheetDoubt(about: view)
            {
                finding.doubts.append(sheet)
            }
            return [finding]
        }
    }

    /// Whether it arises only because a class is shown without its owner: from a frame that nobody has set, or from the
    /// screen's size in a controller that states its own.
    private func comesOfBeingAlone(_ conflict: LayoutConflict) -> Bool {
        conflict.summands.compactMap(\.rule).contains { rule in
            guard case .frame(let view) = rule.source else { return false }
            // Whoever makes the real one may turn its mask off.
            if model[view].code.isStandIn || model[view].controller.map({ model[$0].isStandIn }) == true { return true }
            guard rule.equation.first.attribute.isSize else { return false }
            if let controller = model[view].controller, model[controller].runsItsClass {
                return model.constraints(mentioning: view).contains {
                    model[$0].equation.first.item == .view(view) && model[$0].equation.second == nil
                        && model[$0].durability != .brokenLast
                }
            }
            // Code that could not run, such as a frame-layout library, was handed it before it had a size.
            if model[view].placement == .frame, model[view].frame.isEmpty, isMadeByApp(view),
                model[view].code.doubts.contains(where: { !$0.isContent })
            {
                return true
            }
            return model[view].placement == .frame && model[view].frame.isEmpty && drawn(view) != nil
                && model.ancestry(of: view).contains { model[$0].code.isSizedByOwner }
        }
    }

    /// Whether it would end with one more member in a stack that its cell's or view's own class has an outlet to fill.
    private func lacksMembers(_ conflict: LayoutConflict) -> Bool {
        let stacks = conflict.members.compactMap { rule -> ViewID? in
            if case .stack(let stack, .canvasConnection) = rule.source, isReachable(stack) { stack } else { nil }
        }
        guard let stack = stacks.first,
            model[container(of: stack)].className != model[container(of: stack)].kind.rawValue
        else { return false }
        let before = engine.brokenCount
        let after = try? runtime.trying {
            var member = View()
            member.placement = .constraints
            try runtime.views.addArrangedSubview(model.makeView(member), to: stack)
        } inspect: { _ in
            engine.brokenCount
        }
        return after ?? before < before
    }

    private func hiddenView(in conflict: LayoutConflict) -> ViewID? {
        conflict.members.lazy.map { [model] in model.owner(of: $0.equation.first.item) }.first { !isVisible($0) }
    }

    /// Whether the line is too unsure to carry a conflict.
    private func isGuess(_ summand: Summand, inAssumedRoom: Bool) -> Bool {
        // No source says whether right-to-left mirrors an offset between two centres.
        if let equation = summand.rule?.equation, equation.first.attribute == .centerX, equation.constant != 0 {
            return model.environment.direction == .rightToLeft
        }
        guard case .inset(let inset) = summand.kind else { return false }
        // A control centres its title in whatever height it is given, which layout does not follow.
        if inset.kind == .baseline { return model[inset.view].kind.isControl }
        // The canvas gives a screen's safe area to views that never fill one.
        return inAssumedRoom && (inset.kind == .safeArea || inset.kind == .margins)
            && model.geometry.safeAreaInsets(of: inset.view) != .zero
    }
}
