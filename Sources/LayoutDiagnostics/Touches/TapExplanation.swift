import UIModel
import UIRuntime

/// How much of a view a finger reaches, what is in the way, and the fixes that were tried.
package struct TapExplanation: Sendable {
    package let view: ViewID
    /// Set where the view is not on screen.
    package var absence: Absence?
    package var area = TappableArea()
    /// The ancestor that the view sticks out of, where that is the main loss and can be mended.
    package var outgrown: ViewID?
    package var fixes: [Fix] = []
}

extension Diagnoser {
    package func explainTaps(on view: ViewID) throws -> TapExplanation {
        guard model.isOnScreen(view) else {
            return TapExplanation(view: view, absence: runtime.presenter.absence(of: view))
        }
        var explanation = TapExplanation(view: view, area: runtime.touches.tappableArea(of: view))
        guard let worst = explanation.area.losses.first?.obstacle else { return explanation }
        if worst.kind == .outside, isMovable(outOf: worst.view) { explanation.outgrown = worst.view }
        var search = FixSearch(runtime, limit: 2)
        try search.consider(plans(against: worst, to: view)) { [before = explanation.area.fraction] in
            let after = runtime.touches.tappableArea(of: view)
            if after.fraction > before + .tolerance { return .clears(effect: "\(after.share) of it can be tapped") }
            // One obstacle can hide another.
            return after.losses.first.flatMap { plans(against: $0.obstacle, to: view).first }.map(
                FixSearch.Verdict.needs) ?? .fails
        }
        explanation.fixes = search.fixes
        return explanation
    }

    private func plans(against obstacle: Obstacle, to view: ViewID) -> [[Remedy]] {
        let culprit = obstacle.view
        switch obstacle.kind {
        case .hidden: return [[.set(culprit, ViewProperties.hidden.to(false))]]
        case .alpha: return [[.set(culprit, ViewProperties.alpha.to(1))]]
        case .interactionOff: return [[.set(culprit, ViewProperties.interaction.to(true))]]
        case .disabled: return [[.set(culprit, ViewProperties.enabled.to(true))]]
        case .keyboard: return [[.hideKeyboard]]
        case .overridden: return []
        case .recognizer: return [[.set(culprit, PropertySetting(ViewProperties.cancelsTouches, .flag(false)))]]
        case .outside: return isMovable(outOf: culprit) ? ways(of: view, outOf: culprit) : []
        case .covered:
            let (front, behind) = runtime.touches.rivals(culprit, view)
            guard !model[front].isPrivate else { return [] }
            return [[.set(front, ViewProperties.interaction.to(false))]] + (behind.map { [[.bringToFront($0)]] } ?? [])
        }
    }

    /// What lies outside a scroll view or the screen is out of reach by design.
    private func isMovable(outOf ancestor: ViewID) -> Bool {
        !model[ancestor].kind.isScrollView && model[ancestor].controller == nil && !model[ancestor].isPrivate
            && model.superview(of: ancestor) != nil
    }

    /// Enlarging the ancestor, or moving the view up out of it. Both leave everything where it shows.
    private func ways(of view: ViewID, outOf ancestor: ViewID) -> [[Remedy]] {
        guard let outer = model.superview(of: ancestor), let frame = model.geometry.frame(of: view, in: outer),
            model.ancestry(of: view).prefix(while: { $0 != outer }).allSatisfy({ model[$0].transform == .identity })
        else { return [] }
        let (old, subviews) = (model.geometry.frame(of: ancestor), model.subviews(of: ancestor))
        let new = Rect(enclosing: old.corners + frame.corners)
        let displaced = subviews.filter { new.origin != old.origin || !model[$0].autoresizingMask.isEmpty }
        let lift = [Remedy.lift(view, above: ancestor, frame: frame)]
        guard ([ancestor] + subviews).allSatisfy({ model[$0].placement == .frame }), displaced.count <= 4 else {
            return [lift]
        }
        let moves = displaced.map { subview in
            var frame = model.frames[subview.index]
            frame.origin = Point(x: frame.minX + old.minX - new.minX, y: frame.minY + old.minY - new.minY)
            return Remedy.set(subview, ViewProperties.frame.to(frame))
        }
        return [[.set(ancestor, ViewProperties.frame.to(new))] + moves, lift]
    }
}

extension TappableArea {
    /// `all`, `none` or `about 37.5%`.
    package var share: String {
        losses.isEmpty ? "all" : fraction == 0 ? "none" : (isExact ? "" : "about ") + fraction.percent
    }
}

extension Double {
    package var percent: String { (self * 100).text(decimals: 1) + "%" }
}
