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
        for view in awake(work.scrollViews)
        where model.geometry.boundsOrigin(of: view) != system.metrics[view.index].boundsOrigin {
            work.toMeasure.add(view)
            hasChanged = true
        }
        for view in awake(work.withInsets) {
            let insets = GuideInsets(of: view, in: model)
            guard insets != system.knownInsets[view] else { continue }
            system.knownInsets[view] = insets
            rewriteRules(reading: view)
            hasChanged = true
        }
        return hasChanged
    }

    /// Documented: a multi-line label is solved unwrapped first. Starting there each time keeps history out of it.
    func unwrapText() {
        for view in awake(work.wrapping) where system.metrics[view.index].wrapWidth != nil {
            system.metrics[view.index].wrapWidth = nil
            work.toMeasure.add(view)
        }
    }

    private func wrapText() -> Bool {
        var hasChanged = false
        for view in awake(work.wrapping) where !model[view].placement.isFixed {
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
        for stack in awake(work.proportionalStacks) where model[stack].stack.distribution == .fillProportionally {
            let axis = model[stack].stack.axis
            let members = model.links[stack.index].arrangedSubviews.filter {
                system.metrics[$0.index].measurement.size[axis] == nil
            }
            for (member, size) in zip(members, compressedSizes(of: members)) {
                let length = size[axis]
                guard abs(length - system.metrics[member.index].naturalLength) > .tolerance else { continue }
                system.metrics[member.index].naturalLength = length
                work.toWrite.add(stack)
                hasChanged = true
            }
        }
        return hasChanged
    }

    /// Solves each view's subtree by itself, from the rules as they stand.
    private func compressedSizes(of views: [ViewID]) -> [Size] {
        let rules = views.map(rules(within:))
        guard rules.contains(where: { !$0.isEmpty }) else { return views.map { _ in .zero } }
        let alone = LinearSystem(measuringLike: system)
        for (view, own) in zip(views, rules) {
            for rule in own + ViewRules.fitting(view, to: PerAxis(.compressed, .compressed), origin: .zero) {
                _ = alone.solver.add(alone.row(for: rule))
            }
        }
        // Nothing can stop this solver, so it does not throw.
        _ = try? alone.solver.solve()
        return views.map { alone.rect(of: alone.box(of: $0)).size }
    }

    private func rules(within view: ViewID) -> [LayoutRule] {
        let subtree = model.subtree(of: view)
        let inside = Set(subtree)
        var rules = subtree.flatMap { book.viewRules[$0.index].map(\.rule) }
        for id in Set(subtree.flatMap(model.constraints(mentioning:))).sorted() {
            let (first, second) = model.owners(of: model[id].equation)
            if inside.contains(first), inside.contains(second ?? first) {
                rules.append(LayoutRule(id, in: model))
            }
        }
        return rules
    }
}
