import LayoutEngine
import UIModel

/// Constraints, and where on the picture each one lies.
extension PictureBuilder {
    mutating func addRules() {
        let broken = Set(engine.brokenRules)
        var seen: Set<LayoutRule> = []
        for view in picture.layers.map(\.view) where !engine.shouldStop() {
            let own = model.constraints(mentioning: view).map { LayoutRule($0, in: model) }
            for rule in own + engine.generatedRules(of: view) where !rule.isFact && seen.insert(rule).inserted {
                let (first, second) = model.owners(of: rule.equation)
                for case let place? in [places[first], second.flatMap { $0 == first ? nil : places[$0] }] {
                    picture.layers[place].rules.append(picture.rules.count)
                }
                picture.rules.append(entry(for: rule, isBroken: broken.contains(rule)))
            }
        }
    }

    private func entry(for rule: LayoutRule, isBroken: Bool) -> Picture.DrawnConstraint {
        let error = rule.constraint.map(engine.error) ?? 0
        let remark = [isBroken ? "broken" : nil, error > 0.001 ? "misses by \(error.text)" : nil].compactMap { $0 }
        let identifier = rule.constraint.flatMap { model[$0].identifier }.map { " '\($0)'" } ?? ""
        return Picture.DrawnConstraint(
            name: rule.name(in: model) + identifier, equation: model.text(of: rule.equation),
            origin: rule.origin(in: model)?.text, remark: remark.isEmpty ? nil : remark.joined(separator: ", "),
            isBroken: isBroken, isGenerated: rule.constraint == nil,
            dimension: rule.constraint == nil ? nil : dimension(of: rule.equation, isBroken: isBroken))
    }

    /// `nil` where one of its items is outside the picture. `across` chooses where to draw, if the items reach there.
    func dimension(of equation: Equation, isBroken: Bool, across wanted: Double? = nil) -> Picture.Dimension? {
        let (first, axis) = (equation.first, equation.first.attribute.axis)
        guard let own = rect(of: first, against: equation.second) else { return nil }
        let style: Picture.Dimension.Style = isBroken ? .broken : equation.isRequired ? .required : .optional
        func span(_ from: Double, _ to: Double, beside extent: ClosedRange<Double>) -> Picture.Dimension {
            // A size is drawn near an edge, clear of the view's text and of the other size.
            let length = extent.upperBound - extent.lowerBound
            let usual = extent.upperBound - (first.attribute.isSize ? min(length / 5, 14) : length / 2)
            let across = wanted.flatMap { extent.contains($0) ? $0 : nil } ?? usual
            return Picture.Dimension(
                from: Point(axis, along: from, across: across), to: Point(axis, along: to, across: across),
                label: label(of: equation), style: style, equation: equation)
        }
        if first.attribute.isSize { return span(own.origin[axis], own.end(axis), beside: own.extent(axis.other)) }
        let second =
            equation.second ?? model.superview(of: model.owner(of: first.item)).map { Anchor($0, .origin(axis)) }
        guard let second, let other = rect(of: second, against: first) else { return nil }
        let (from, to) = (position(of: second, in: other), position(of: first, in: own))
        let (near, far) = (own.extent(axis.other), other.extent(axis.other))
        let smaller = own.size[axis.other] <= other.size[axis.other] ? near : far
        guard abs(to - from) < 0.5, equation.constant == 0, !isBroken else {
            return span(from, to, beside: near.overlaps(far) ? near.clamped(to: far) : smaller)
        }
        let ends =
            near.overlaps(far)
            ? [smaller.lowerBound, smaller.upperBound]
            : [min(near.lowerBound, far.lowerBound), max(near.upperBound, far.upperBound)]
        return Picture.Dimension(
            from: Point(axis, along: to, across: ends[0]), to: Point(axis, along: to, across: ends[1]), label: "",
            style: .alignment, equation: equation)
    }

    /// `≥ 8 @750`.
    private func label(of equation: Equation) -> String {
        let isSize = equation.first.attribute.isSize
        // A gap has no sign on a drawing, so one that is written backward is turned round.
        let isBackward = !isSize && equation.constant < 0
        let relation = isBackward ? equation.relation.flipped : equation.relation
        var parts = relation == .equal ? [] : [relation == .lessThanOrEqual ? "≤" : "≥"]
        if equation.multiplier != 1 { parts.append("×\(equation.multiplier.text(decimals: 2))") }
        if isSize, equation.second != nil {
            if parts.isEmpty { parts = ["="] }
            if equation.constant != 0 { parts.append((equation.constant > 0 ? "+" : "") + equation.constant.text) }
        } else if equation.constant != 0 || equation.multiplier == 1 {
            parts.append((isBackward ? -equation.constant : equation.constant).text(decimals: 2))
        }
        return (parts + (equation.isRequired ? [] : ["@\(equation.priority.text)"])).joined(separator: " ")
    }

    private func position(of anchor: Anchor, in rect: Rect) -> Double {
        let (attribute, view) = (anchor.attribute, model.owner(of: anchor.item))
        if attribute.isBaseline, anchor.item == .view(view) {
            let text = model.sizing.measure(view, wrappingAt: rect.width)
            return attribute == .firstBaseline ? rect.minY + text.firstBaseline : rect.maxY - text.lastBaseline
        }
        let isFlipped = attribute.isDirectional && model.layoutDirection(of: view) == .rightToLeft
        return rect.origin[attribute.axis] + rect.size[attribute.axis]
            * (isFlipped ? 1 - attribute.fraction : attribute.fraction)
    }

    private func rect(of anchor: Anchor, against other: Anchor?) -> Rect? {
        guard case .view(let view) = anchor.item else { return rect(of: anchor.item) }
        if anchor.attribute.isMargin { return rect(of: .system(view, .margins)) }
        return rect(of: engine.meansContent(anchor, against: other) ? .system(view, .contentGuide) : anchor.item)
    }

    /// In the picture's points.
    func rect(of item: Item) -> Rect? {
        let view = model.owner(of: item)
        guard let place = places[view] else { return nil }
        let (whole, offset) = (Rect(size: picture.layers[place].size), model.geometry.boundsOrigin(of: view))
        var rect = whole
        switch item {
        case .view, .system(_, .frameGuide): break
        case .system(_, .safeArea): rect = whole.inset(by: model.geometry.safeAreaInsets(of: view))
        case .system(_, .margins): rect = whole.inset(by: model.geometry.layoutMargins(of: view))
        case .system(_, .readable): rect = whole.inset(by: model.geometry.readableInsets(of: view))
        case .system(_, .keyboard):
            rect = whole.inset(by: Insets(top: whole.height - model.geometry.keyboardInset(of: view)))
        case .system(_, .contentGuide):
            rect = Rect(origin: Point(x: -offset.x, y: -offset.y), size: engine.contentSize(of: view) ?? whole.size)
        case .guide:
            guard let frame = try? engine.layoutFrame(of: item) else { return nil }
            rect = Rect(origin: frame.origin.moved(-offset.x, -offset.y), size: frame.size)
        case .spacer: return nil
        }
        rect = picture.layers[place].transform.apply(to: rect)
        return rect.components.allSatisfy(\.isFinite) ? rect : nil
    }
}

extension Rect {
    func extent(_ axis: Axis) -> ClosedRange<Double> { origin[axis]...max(end(axis), origin[axis]) }
}
