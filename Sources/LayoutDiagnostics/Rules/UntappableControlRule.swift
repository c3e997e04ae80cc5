import UIModel
import UIRuntime

extension CheckRule {
    static let untappableControl: CheckRule = CheckRule(
        name: "untappable-control", summary: "A third or more of a control cannot be tapped.",
        help: "Keep the control inside its superviews, in front of what covers it, and under views that take touches.",
        inspect: { $0.settledViews.compactMap($0.untappable) })
}

extension Inspection {
    fileprivate func untappable(_ control: ViewID) -> Symptom? {
        guard model[control].kind.isControl, model[control].kind != .pageControl,
            runtime.touches.refusalOfTouches(by: control) == nil, !mayBePlacedInCode(control),
            drawn(control).map({ $0.isConnected || $0.isReachable }) ?? isTyped(control)
        else { return nil }
        // A control as large as its screen is a backdrop, which takes the taps that miss the rest.
        let (own, all) = (model.geometry.frame(of: control).size, model.geometry.frame(of: container(of: control)).size)
        guard own.height < 400 || own.width * own.height < 0.9 * all.width * all.height else { return nil }
        let losses = runtime.touches.tappableArea(of: control, using: subviewIndex).losses.filter {
            isLasting($0.obstacle, to: control)
        }
        let lost = losses.reduce(0) { $0 + $1.fraction }
        guard lost >= 1.0 / 3, let loss = losses.first else { return nil }
        return Symptom(.untappableControl, [blaming(control)]) { [self] in
            let (culprit, size) = (loss.obstacle.view, model.geometry.frame(of: control).size)
            let (reason, advice, plans) = try account(of: loss, in: control)
            var finding = Finding(
                .untappableControl, blaming(control), at: model[control].identity.origin,
                "\((lost * 100).rounded().text)% of \(title(of: control)) (\(size.text)) cannot be tapped: \(reason)",
                advice: advice)
            finding.doubts = [
                diagnoser.customClassNote(for: [culprit], could: "pass touches on"),
                outletDoubt(about: [control, culprit].flatMap { model.ancestry(of: $0) }),
                isMadeByApp(culprit)
                    ? "code adds \(model.name(of: culprit)), and may take it away" : nil,
            ].compactMap { $0 }
            finding.fixes = try fixes(for: .untappableControl, blaming(control), among: plans)
            return [finding]
        }
    }

    /// False where scrolling or the app's code is likely to take the obstacle away, or another rule speaks of it.
    private func isLasting(_ obstacle: Obstacle, to control: ViewID) -> Bool {
        let (culprit, container) = (obstacle.view, container(of: control))
        let holders = Array(model.ancestry(of: control).prefix { $0 != container && !model[$0].kind.isScrollView })
        switch obstacle.kind {
        case .interactionOff:
            // A cell with interaction off shows its controls only as signs.
            return holders.contains(culprit) && !isReachable(culprit) && drawn(container)?.container?.isListItem != true
        case .outside:
            let isContentView =
                model.superview(of: culprit) == container && drawn(container)?.container?.isListItem == true
            return holders.contains(culprit) && !isContentView && !model.geometry.frame(of: culprit).isEmpty
                && !model[culprit].clipsToBounds && agreesWithXcode(holders)
        case .covered:
            guard let common = model.commonAncestor(culprit, control), common != control,
                holders.contains(where: { model.superview(of: $0) == common }), settledSet.contains(culprit)
            else { return false }
            // A package's view, or one that code could not finish setting up, may well let touches through.
            guard model[culprit].code.doubts.allSatisfy(\.isContent) else { return false }
            // Of two views in one place, code shows one at a time if it can reach either.
            let rivals = [culprit, control].flatMap { model.ancestry(of: $0).prefix { $0 != common } }
            let isToggled = rivals.contains { isReachable($0) && ($0 != control || model[culprit].kind.isControl) }
            return !isToggled && !model[culprit].kind.isControl && agreesWithXcode(rivals)
        case .hidden, .alpha, .disabled, .keyboard, .overridden, .recognizer:
            return false
        }
    }

    private func agreesWithXcode(_ views: [ViewID]) -> Bool {
        views.allSatisfy { view in
            guard isOnCanvas(view), let saved = drawn(view)?.frame else { return true }
            return zip(saved.components, model.geometry.frame(of: view).components).allSatisfy { abs($0 - $1) <= 4 }
        }
    }

    private func account(of loss: TappableArea.Loss, in control: ViewID) throws -> (String, String, [[Remedy]]) {
        let (culprit, name) = (loss.obstacle.view, title(of: loss.obstacle.view))
        switch loss.obstacle.kind {
        case .interactionOff:
            return (
                "\(name), which holds it, has user interaction off", "turn it on",
                [[.set(culprit, ViewProperties.interaction.to(true))]]
            )
        case .covered:
            return (
                "\(name) is in front of it", "move the control to the front, or let touches through",
                [[.set(culprit, ViewProperties.interaction.to(false))]]
            )
        default:
            let (bounds, frame) = (
                model.geometry.bounds(of: culprit), model.geometry.frame(of: control, in: culprit) ?? .zero
            )
            let edges = Overhang.Edge.allCases.map { (edge: $0, excess: $0.excess(of: frame, over: bounds)) }
            let (edge, excess) = edges.max { $0.excess < $1.excess } ?? edges[0]
            let growths = try adjustments(of: Anchor(culprit, .size(edge.axis)), by: excess).prefix(2)
            return (
                "it lies \(excess.text) past the \(edge.rawValue) of \(name), which passes on no touch outside its bounds",
                "enlarge \(model.name(of: culprit)), or move the control up a level",
                try growths + moves(of: control, edge.axis, by: edge.isStart ? excess : -excess)
            )
        }
    }
}
