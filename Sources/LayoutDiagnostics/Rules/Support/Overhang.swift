import LayoutEngine
import ProjectFiles
import UIModel

/// The text and controls of one container that have passed one edge of an area, having been inside it on the canvas.
struct Overhang {
    enum Edge: String, CaseIterable {
        case top, left, bottom, right

        var axis: Axis { self == .left || self == .right ? .horizontal : .vertical }
        var isStart: Bool { self == .top || self == .left }

        /// How far the box sticks out of the area.
        func excess(of box: Rect, over area: Rect) -> Double {
            isStart ? area.origin[axis] - box.origin[axis] : box.end(axis) - area.end(axis)
        }
    }

    var edge: Edge
    /// The one that is furthest out.
    var worst: Ink
    var distance: Double
    var others: [Ink]
    var subject: Culprits
}

extension Inspection {
    /// `areas` gives a container's area now and on the canvas. Less than `allowance` is not worth a finding.
    func overhangs(allowance: Double, areas: (_ container: ViewID) -> (now: Rect, drawn: Rect)?) -> [Overhang] {
        let movable = inks.filter { !$0.isImage && $0.scroller == nil && !isOnCanvas($0.view) }
        return Dictionary(grouping: movable, by: \.container).sorted { $0.key < $1.key }.flatMap { container, inks in
            guard let area = areas(container) else { return [Overhang]() }
            // Text that runs on past the width of a screen is out of any cell.
            let isEndless =
                sample(beside: container) != nil && drawn(container)?.container?.isListItem == true
                && inks.contains { $0.box.maxX > model.environment.screenSize.width }
            let found = Overhang.Edge.allCases.filter {
                isRoomKnown(around: container, $0.axis) || isEndless && $0 == .right
            }.compactMap {
                edge -> Overhang? in
                let out = inks.filter { ink in
                    guard edge.excess(of: ink.box, over: area.now) > allowance, !mayBePlacedInCode(ink.view) else {
                        return false
                    }
                    if sample(beside: ink.view) != nil { return edge.axis == .horizontal }
                    if edge.axis == .horizontal, ink.isText, realText(of: ink.view) == nil { return false }
                    guard let frame = drawnFrame(of: ink.view, in: container) else {
                        // Code parks whole views beside the screen, but never half of a label or a control.
                        return isTyped(ink.view)
                            || isCoded(ink.view) && edge.axis == .horizontal && ink.box.intersection(area.now) != nil
                                && model[ink.view].code.doubts.isEmpty && !hasGuesses(in: container)
                    }

                    return Overhang.Edge.allCases.allSatisfy { $0.excess(of: frame, over: area.drawn) <= 1 }
                }
                let excess = { (ink: Ink) in edge.excess(of: ink.box, over: area.now) }
                guard let worst = out.max(by: { excess($0) < excess($1) }) else { return nil }
                return Overhang(
                    edge: edge, worst: worst, distance: excess(worst).rounded(),
                    others: out.filter { $0.view != worst.view },
                    subject: blaming(container, aspect: edge.axis.rawValue))
            }
            // What is too long for its room is out at one end or both, and at the other when it is mirrored.
            return Axis.allCases.compactMap { axis in
                found.filter { $0.edge.axis == axis }.max { $0.distance < $1.distance }
            }
        }
    }

    private func hasGuesses(in container: ViewID) -> Bool {
        model.subtree(of: container).contains { !model[$0].code.doubts.isEmpty || model[$0].transform != .identity }
    }

    func finding(_ rule: CheckRule, for overhang: Overhang, of area: String, advice: String) throws -> Finding {
        let (ink, edge) = (overhang.worst, overhang.edge)
        let end = edge.isStart ? ink.box.origin[edge.axis] : ink.box.end(edge.axis)
        var finding = Finding(
            rule, overhang.subject, at: model[ink.view].identity.origin,
            "\(title(of: ink)) reaches \(edge.axis == .horizontal ? "x" : "y") = \(end.rounded().text), "
                + "\(overhang.distance.text) past the \(edge.rawValue) of \(area)", advice: advice)
        if !overhang.others.isEmpty {
            finding.notes = ["also past it: \(listed(overhang.others.map { model.name(of: $0.view) }, limit: 4))"]
        }
        finding.doubts = doubts(about: [ink])
        if finding.doubts.isEmpty, isCoded(ink.view), !isTyped(ink.view) {
            finding.doubts = ["code that runs later may move it"]
        }
        let shift = (overhang.distance + 1) * (edge.isStart ? 1 : -1)
        let fences = Overhang.Edge.allCases.filter { $0.axis == edge.axis }.map { fence(for: ink, at: $0) }
        var plans = try repinnings(for: overhang) + [[fence(for: ink, at: edge)]]
        if ink.isText, edge.axis == .horizontal {
            plans += [
                fences + [.set(ink.view, ViewProperties.lines.to(0))],
                fences + [.set(ink.view, ViewProperties.minimumScale.to(0.5))],
            ]
            .dropFirst(model[ink.view].kind == .label ? 0 : 1)
        }
        plans += try moves(of: ink.view, edge.axis, by: shift)
        finding.fixes = try fixes(for: rule, overhang.subject, among: plans)
        return finding
    }

    /// A constraint that keeps the view inside the safe area.
    private func fence(for ink: Ink, at edge: Overhang.Edge) -> Remedy {
        let isMirrored = edge.axis == .horizontal && model.layoutDirection(of: ink.view) == .rightToLeft
        let isStart = edge.isStart != isMirrored
        let attribute = isStart ? Attribute.start(edge.axis) : .end(edge.axis)
        let (inner, outer) = (Anchor(ink.view, attribute), Anchor(.system(ink.container, .safeArea), attribute))
        return .add(isStart ? Equation(inner, .greaterThanOrEqual, outer) : Equation(outer, .greaterThanOrEqual, inner))
    }

    /// Moves each constraint that ties the view, or one that holds it, to the container's edge over to its safe area.
    private func repinnings(for overhang: Overhang) throws -> [[Remedy]] {
        let (ink, axis) = (overhang.worst, overhang.edge.axis)
        let holders = model.ancestry(of: ink.view).prefix { $0 != ink.container }
        let deciding = try holders.flatMap { try engine.reasons(for: Anchor($0, .origin(axis))).summands }
        return ownConstraints(in: deciding).compactMap { id in
            var equation = model[id].equation
            let isEdge = { (anchor: Anchor?) in
                anchor?.item == .view(ink.container) && anchor?.attribute.opposite != nil
            }
            let safe = { (anchor: Anchor) in Anchor(.system(ink.container, .safeArea), anchor.attribute.withoutMargin) }
            if isEdge(equation.first) {
                equation.first = safe(equation.first)
            } else if isEdge(equation.second) {
                equation.second = equation.second.map(safe)
            } else {
                return nil
            }
            return [.deactivate(id), .add(equation)]
        }
    }
}
