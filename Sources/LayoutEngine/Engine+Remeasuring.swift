import LayoutSolver
import UIModel

/// The metrics that follow from the solution.
extension Engine {
    /// Whether another round is needed. Text wraps last, once the widths that it will get are settled.
    func remeasure() -> Bool {
        if remeasureInsets() || work.hasRulesToWrite { return true }
        return remeasureNaturalLengths() || wrapText()
    }

    func remeasureInsets() -> Bool {
        var hasChanged = false
        for view in work.scrollViews.members
        where model.geometry.boundsOrigin(of: view) != system.metrics[view.index].boundsOrigin {
            work.toMeasure.add(view)
            hasChanged = true
        }
        for view in work.withInsets.members {
            let insets = GuideInsets(of: view, in: model)
            guard insets != system.metrics[view.index].insets else { continue }
            system.metrics[view.index].insets = insets
            rewriteRules(reading: view)
            hasChanged = true
        }
        return hasChanged
    }

    /// Documented: a multi-line label is solved unwrapped first. Starting there each time keeps history out of it.
    func unwrapText() {
        for view in work.wrapping.members where system.metrics[view.index].wrapWidth != nil {
            system.metrics[view.index].wrapWidth = nil
            work.toMeasure.add(view)
        }
    }

    private func wrapText() -> Bool {
        var hasChanged = false
        for view in work.wrapping.members where !model[view].placement.isFixed {
            let metrics = system.metrics[view.index]
            let insets = metrics.measurement.alignmentInsets
            let width = exactFrame(of: view).width - insets.left - insets.right
            // Any width from the text's own up to the one it was wrapped at gives the same lines.
            let isTooNarrow = width < (metrics.measurement.size.horizontal ?? .infinity) - .tolerance
            guard metrics.measurement.wraps, isTooNarrow || width > (metrics.wrapWidth ?? .infinity) + .tolerance,
                width > .tolerance, width != metrics.wrapWidth
            else { continue }
            system.metrics[view.index].wrapWidth = width
            guard model.sizing.measure(view, wrappingAt: width) != metrics.measurement else { continue }
            work.toMeasure.add(view)
            hasChanged = true
        }
        return hasChanged
    }

    private func remeasureNaturalLengths() -> Bool {
        var hasChanged = false
        for stack in work.proportionalStacks.members where model[stack].stack.distribution == .fillProportionally {
            let axis = model[stack].stack.axis
            for member in model.links[stack.index].arrangedSubviews
            where system.metrics[member.index].measurement.size[axis] == nil {
                let length = compressedSize(of: member)[axis]
                guard abs(length - system.metrics[member.index].naturalLength) > .tolerance else { continue }
                system.metrics[member.index].naturalLength = length
                work.toWrite.add(stack)
                hasChanged = true
            }
        }
        return hasChanged
    }

    /// Solves the view's subtree by itself, from the rules as they stand.
    private func compressedSize(of view: ViewID) -> Size {
        let subtree = model.subtree(of: view)
        let inside = Set(subtree)
        var rules = subtree.flatMap { book.viewRules[$0.index].map(\.rule) }
        for id in Set(subtree.flatMap(model.constraints(mentioning:))).sorted() {
            let (first, second) = model.owners(of: model[id].equation)
            if inside.contains(first), inside.contains(second ?? first) {
                rules.append(LayoutRule(model[id].equation, .constraint(id)))
            }
        }
        guard !rules.isEmpty else { return .zero }
        let alone = LinearSystem(model, metrics: system.metrics)
        for rule in rules + ViewRules.fitting(view, to: PerAxis(.compressed, .compressed), origin: .zero) {
            _ = alone.solver.add(alone.row(for: rule))
        }
        // Nothing can stop this solver, so it does not throw.
        _ = try? alone.solver.solve()
        return alone.rect(of: alone.box(of: view)).size
    }
}
