import UIModel

extension CheckRule {
    static let overlap: CheckRule = CheckRule(
        name: "overlap", summary: "Text or a control runs into something that it was clear of on the canvas.",
        help: "Tie the two views together with a constraint, and let one of them shrink.",
        inspect: { $0.overlaps() })
}

extension Inspection {
    /// Less is within the error of estimated text.
    private static let leastOverlap = 3.0

    fileprivate func overlaps() -> [Symptom] {
        let shown = inks.filter { !isOnCanvas($0.view) }.sorted { ($0.box.minY, $0.view) < ($1.box.minY, $1.view) }
        var (problems, blamed) = ([Symptom](), Set<ViewID>())
        for (index, a) in shown.enumerated() {
            for b in shown[(index + 1)...].prefix(while: { $0.box.minY < a.box.maxY }) {
                guard a.container == b.container, a.scroller == b.scroller, !(a.isImage && b.isImage),
                    let shared = a.box.intersection(b.box), min(shared.width, shared.height) > Self.leastOverlap,
                    !blamed.contains(a.view), !blamed.contains(b.view), let axis = axisOfApproach(a, b, shared)
                else { continue }
                blamed.formUnion([a.view, b.view])
                let subject = blaming(a.view, b.view)
                problems.append(Symptom(.overlap, [subject]) { [self] in [try finding(a, b, shared, axis, subject)] })
            }
        }
        return problems
    }

    /// The axis along which the two were apart on the canvas, unless their meeting may be an artefact.
    private func axisOfApproach(_ a: Ink, _ b: Ink, _ shared: Rect) -> Axis? {
        guard !model.isDescendant(a.view, of: b.view), !model.isDescendant(b.view, of: a.view),
            !mayBePlacedInCode(a.view), !mayBePlacedInCode(b.view)
        else { return nil }
        if let sample = sample(beside: a.view) {
            let (own, other) = a.view == sample ? (a, b) : (b, a)
            // Two labels that were drawn in one place take turns.
            if a.isText, b.isText, let first = drawnFrame(of: a.view, in: a.container),
                let second = drawnFrame(of: b.view, in: b.container),
                let both = first.intersection(second), min(both.width, both.height) > Self.leastOverlap
            {
                return nil
            }
            guard !other.isImage || model.geometry.frame(of: other.view).width <= 120 else { return nil }
            // Its text has run sideways into something in the same line, and not merely over a backdrop.
            let isBeside =
                shared.height > min(own.box.height, other.box.height) / 2 && !other.box.contains(own.box.center)
                || other.box.width < own.box.width / 2 && shared.height > own.box.height / 2
            return isBeside && isRoomKnown(around: a.view, .horizontal)
                && (own.view == sample || other.isText || !other.isImage) ? .horizontal : nil
        }
        guard !isBackdrop(a, of: b), !isBackdrop(b, of: a) else { return nil }
        // The end of a field with no border is empty.
        let isBareEnd = { [model] (ink: Ink) in
            model[ink.view].kind == .textField && model[ink.view].content.style == .textField(.none)
                && shared.width < ink.box.width / 4
        }
        guard !isBareEnd(a), !isBareEnd(b) else { return nil }
        if isTyped(a.view) || isTyped(b.view) {
            return a.isImage || b.isImage ? nil : shared.width < shared.height ? .horizontal : .vertical
        }
        guard let first = drawnFrame(of: a.view, in: a.container), let second = drawnFrame(of: b.view, in: b.container)
        else { return nil }
        // What was drawn outside the canvas tells nothing of where it was meant to be.
        let canvas = Rect(size: drawn(a.container)?.frame?.size ?? .zero)
        guard canvas.contains(first.center), canvas.contains(second.center) else { return nil }
        let apart = Axis.allCases.last {
            first.end($0) <= second.origin[$0] + 1 || second.end($0) <= first.origin[$0] + 1
        }
        guard let axis = apart, isRoomKnown(around: a.view, axis) else { return nil }
        return [a, b].contains { $0.isText && realText(of: $0.view) == nil } && axis == .horizontal ? nil : axis
    }

    /// An image as wide as its container, behind the other and taking no touches.
    private func isBackdrop(_ image: Ink, of other: Ink) -> Bool {
        let order = [image, other].compactMap { settledViews.firstIndex(of: $0.view) }
        return image.isImage && order == order.sorted() && !model[image.view].isUserInteractionEnabled
            && model.geometry.frame(of: image.view).width >= 0.95 * model.geometry.frame(of: image.container).width
    }

    private func finding(_ a: Ink, _ b: Ink, _ shared: Rect, _ axis: Axis, _ subject: Culprits) throws -> Finding {
        let start = { (ink: Ink) in (self.drawnFrame(of: ink.view, in: ink.container) ?? ink.box).origin[axis] }
        let (first, second) = start(a) <= start(b) ? (a, b) : (b, a)
        var finding = Finding(
            .overlap, subject, at: model[(first.isImage ? second : first).view].identity.origin,
            "\(title(of: first)) and \(title(of: second)) overlap by \(shared.width.rounded().text)x\(shared.height.rounded().text)",
            advice: axis == .vertical
                ? "tie the two together with a constraint, and let the content shrink or scroll"
                : "tie the two together with a constraint, and let one of them shrink")
        finding.doubts = doubts(about: [first, second])
        let gap = Equation(Anchor(second.view, .start(axis)), .greaterThanOrEqual, Anchor(first.view, .end(axis)))
        let depth = first.box.end(axis) - second.box.origin[axis]
        // The longer text is the one to give way.
        let labels = [first, second].filter { model[$0.view].kind == .label }.sorted { $0.box.width > $1.box.width }
        let least = [first, second].map { model[$0.view].resistance.horizontal }.min() ?? Priority.high
        let yields = { (ink: Ink) in Remedy.set(ink.view, ViewProperties.resistance[.horizontal].to(max(least - 1, 1)))
        }
        let wrap =
            labels.map { [Remedy.add(gap), .set($0.view, ViewProperties.lines.to(0))] }
            + labels.prefix(1).flatMap {
                [[.add(gap), yields($0)], [.add(gap), yields($0), .set($0.view, ViewProperties.lines.to(0))]]
            }
        let plans =
            try [[.add(gap)]] + (axis == .horizontal ? wrap : []) + moves(of: second.view, axis, by: depth).prefix(3)
            + moves(of: first.view, axis, by: -depth)
        finding.fixes = try fixes(for: .overlap, subject, among: plans)
        return finding
    }
}
