import LayoutSolver
import UIModel

/// Keeps the solver's rows in step with the model.
extension Engine {
    func rule(of row: RowID) -> LayoutRule {
        switch book.authors[Int(row.index)] {
        case .constraint(let id): LayoutRule(id, in: model)
        case .view(let view, let index): book.viewRules[view.index][Int(index)].rule
        }
    }

    func writeRules() throws(CancellationError) {
        // Measuring and writing each find more to do: a member's stack, a superview that now needs variables.
        while work.hasRulesToWrite || !system.newlyBoxed.isEmpty {
            while !work.toMeasure.isEmpty { try drain(\.toMeasure, with: measure) }
            for id in work.constraintsToWrite.members {
                let (first, second) = model.owners(of: model[id].equation)
                work.mentioned.add(first)
                if let second { work.mentioned.add(second) }
            }
            work.mentioned.take().forEach(noteFirstMention)
            for view in system.newlyBoxed where model[view].placement.isFixed { work.toWrite.add(view) }
            system.newlyBoxed = []
            try drain(\.toWrite, with: writeRules)
            try drain(\.constraintsToWrite, with: writeRow)
        }
        work.withInsets.add(system.newlyInset)
        system.newlyInset = []
    }

    /// If it is interrupted, the rest stay in the queue for the next layout.
    private func drain<Record>(
        _ queue: WritableKeyPath<Work, RecordQueue<Record>>, with step: (RecordID<Record>) -> Void
    )
        throws(CancellationError)
    {
        let members = work[keyPath: queue].take()
        for (place, id) in members.enumerated() {
            if place % 256 == 255, shouldStop() {
                work[keyPath: queue].add(members[place...])
                throw CancellationError()
            }
            step(id)
        }
    }

    private func writeRow(for id: ConstraintID) {
        let isInForce = model[id].isActive && model[id].identity.exists
        let row = isInForce ? system.row(for: LayoutRule(id, in: model)) : nil
        switch (book.constraintRows[id.index], row) {
        case (let old?, let row?):
            rewrite(old, as: row)
        case (let old?, nil):
            system.solver.remove(old)
            book.constraintRows[id.index] = nil
        case (nil, let row?):
            let new = system.solver.add(row)
            book.constraintRows[id.index] = new
            book.record(.constraint(id), of: new)
        case (nil, nil):
            break
        }
    }

    private func writeRules(for view: ViewID) {
        let (old, rules) = (book.viewRules[view.index], rules(for: view))
        guard !old.isEmpty || !rules.isEmpty else { return }
        for entry in old.dropFirst(rules.count) { system.solver.remove(entry.row) }
        book.viewRules[view.index] = rules.enumerated().map { index, rule in
            guard index >= old.count else {
                rewrite(old[index].row, as: system.row(for: rule))
                return (rule, old[index].row)
            }
            let row = system.solver.add(system.row(for: rule))
            book.record(.view(view, index: Int32(index)), of: row)
            return (rule, row)
        }
    }

    /// A rule's place in the order of breaking can change while its row does not.
    private func rewrite(_ id: RowID, as row: Row) {
        system.solver.replace(id, with: row)
        if system.solver.isInConflict(id) { work.toReconsider.append(id) }
    }

    private func rules(for view: ViewID) -> [LayoutRule] {
        guard model[view].identity.exists else { return [] }
        var rules: [LayoutRule] = []
        // Even with no rule at all, a guide or a constraint-based view has variables, which are then free.
        for guide in model.links[view.index].guides { _ = system.ownBox(of: .guide(guide)) }
        if !model[view].placement.isFixed {
            _ = system.box(of: view)
            work.toPlace.add(view)
            rules = ViewRules.content(of: view, in: model, measurement: system.metrics[view.index].measurement)
        } else if system.viewBoxes[view.index] != nil {
            if case .system = model[view].placement, model[view].kind != .window { work.systemPlaced.add(view) }
            let follows = system.metrics[view.index].isSizeSolved
            rules = ViewRules.frame(of: view, in: model, fixedFrame: exactFrame(of: view), followsSuperview: follows)
        }
        if model[view].kind == .stackView { rules += StackRules(of: view, in: model, metrics: system.metrics).rules }
        return rules
    }

    /// Marks every rule that reads the view's metrics.
    func rewriteRules(reading view: ViewID) {
        work.toWrite.add(view)
        work.constraintsToWrite.add(model.constraints(mentioning: view))
        // Through its stack, the view's baselines may be those of every stack around it.
        var member = view
        while model.links[member.index].isArranged, let stack = model.superview(of: member) {
            work.toWrite.add(stack)
            for id in model.constraints(mentioning: stack) {
                let equation = model[id].equation
                if equation.first.attribute.isBaseline || equation.second?.attribute.isBaseline == true {
                    work.constraintsToWrite.add(id)
                }
            }
            member = stack
        }
    }

    private func noteFirstMention(of view: ViewID) {
        guard !model.links[view.index].isArranged else { return }
        let first = model.constraints(mentioning: view).first
        setFirstMention(
            first.map { 2 * $0.index + (model.owner(of: model[$0].equation.first.item) == view ? 0 : 1) } ?? 0, of: view
        )
    }

    private func setFirstMention(_ place: Int, of view: ViewID) {
        guard system.metrics[view.index].firstMention != place else { return }
        system.metrics[view.index].firstMention = place
        rewriteRules(reading: view)
    }

    /// Reads the view's own properties into its metrics.
    private func measure(_ view: ViewID) {
        let old = system.metrics[view.index]
        var new = old
        let stack = model.links[view.index].isArranged ? model.superview(of: view) : nil
        new.measurement = model.sizing.measure(view, wrappingAt: old.wrapWidth)
        new.collapsedAxis = model[view].isHidden ? stack.map { model[$0].stack.axis } : nil
        new.boundsOrigin = model.geometry.boundsOrigin(of: view)
        new.direction = model.layoutDirection(of: view)
        new.isScrollView = model[view].kind.isScrollView
        new.isSizeSolved = isSizeSolved(view)
        system.metrics[view.index] = new

        work.toWrite.add(view)
        if new.isScrollView { work.scrollViews.add(view) }
        if new.measurement.wraps, !model[view].placement.isFixed { work.wrapping.add(view) }
        if new.measurement != old.measurement || new.collapsedAxis != old.collapsedAxis || stack != nil
            || model[view].kind == .stackView
        {
            rewriteRules(reading: view)
        }
        if new.boundsOrigin != old.boundsOrigin || new.direction != old.direction {
            model.subtree(of: view).forEach(rewriteRules)
        }
        if new.isSizeSolved != old.isSizeSolved {
            work.toMeasure.add(model.subviews(of: view).lazy.filter { self.model[$0].placement.isFixed })
        }
        noteFirstMention(of: view)
        guard model[view].kind == .stackView else { return }
        if model[view].stack.distribution == .fillProportionally { work.proportionalStacks.add(view) }
        for (place, member) in model.links[view.index].arrangedSubviews.enumerated() {
            setFirstMention(place, of: member)
            if model[member].isHidden { work.toMeasure.add(member) }
        }
    }

    private func isSizeSolved(_ view: ViewID) -> Bool {
        for view in model.ancestry(of: view) {
            switch model[view].placement {
            case .constraints, .observed, .fitting: return true
            case .system: return false
            case .frame where model[view].autoresizingMask.isEmpty || model[view].superviewSize == nil: return false
            case .frame, .fill: continue
            }
        }
        return false
    }
}
