import LayoutEngine
import UIModel

extension Diagnoser {
    /// The usual height of a control, offered for a view that has never had a size.
    private static let placeholderLength = 44.0

    /// Fixes that decide the anchor, and which of `others` the first of them decides too.
    func fixes(for anchor: Anchor, _ range: ValueRange, others: [Anchor], limit: Int) throws -> ([Fix], [Anchor]) {
        var (search, followers) = (FixSearch(runtime, limit: limit), [Anchor]?.none)
        func judge() -> FixSearch.Verdict {
            guard !engine.isFree(anchor) else { return .fails }
            followers = followers ?? others.filter { !engine.isFree($0) }
            return .clears()
        }
        let spared = spared(among: range.tied)
        try search.consider(tieBreakers(for: range.tied).map { [$0] }) {
            spared.contains { strain(of: $0) > 1 } ? .fails : judge()
        }
        // Where the room is too little whoever gives way, the tie still has to be settled.
        if search.fixes.isEmpty, !spared.isEmpty {
            search = FixSearch(runtime, limit: limit)
            let favours = { (remedy: Remedy) -> Bool in
                guard case .set(let view, let setting) = remedy, case .number(let new) = setting.value,
                    case .number(let old) = setting.property.value(in: model[view])
                else { return true }
                return spared.contains(view) == (new > old)
            }
            try search.consider(tieBreakers(for: range.tied).filter(favours).map { [$0] }, judge: judge)
        }
        for plan in search.fixes.isEmpty ? try plans(for: anchor, range) : [] where search.wantsMore {
            try search.consider([necessary(of: plan, toDecide: anchor)], judge: judge)
        }
        return (search.fixes, followers ?? [])
    }

    /// The first fix of a tie once more, with the label that it squeezes let wrap, and so not cut off.
    func wrapping(_ problem: AmbiguityExplanation) throws -> [Fix] {
        let labels = problem.range.tied.compactMap { rule -> ViewID? in
            guard case .resistance(let view) = rule.source, model[view].kind == .label, !keepsItsSize(view) else {
                return nil
            }
            return model[view].content.numberOfLines == 1 && problem.anchor.attribute.axis == .horizontal ? view : nil
        }
        guard let first = problem.fixes.first else { return [] }
        var search = FixSearch(runtime, limit: 1)
        for label in labels {
            try search.consider([first.remedies + [.set(label, ViewProperties.lines.to(0))]]) {
                strain(of: label) > 1 && !engine.isFree(problem.anchor) ? .clears() : .fails
            }
        }
        return search.fixes
    }

    /// Raising one side of a tie between two settles it. Among more, lowering one does.
    private func tieBreakers(for tied: [LayoutRule]) -> [Remedy] {
        func shifted(_ rule: LayoutRule, by change: Double) -> Remedy? {
            let (priority, axis) = (rule.equation.priority + change, rule.equation.first.attribute.axis)
            guard priority >= 1, priority < Priority.required else { return nil }
            return switch rule.source {
            case .constraint(let id): .setPriority(id, priority)
            case .hugging(let view): .set(view, ViewProperties.hugging[axis].to(priority))
            case .resistance(let view): .set(view, ViewProperties.resistance[axis].to(priority))
            default: nil
            }
        }
        let (raised, lowered) = (
            tied.prefix(2).compactMap { shifted($0, by: 1) }, tied.prefix(2).compactMap { shifted($0, by: -1) }
        )
        return tied.count == 2 ? raised + lowered : lowered
    }

    /// Lists of constraints, best first, that could decide the anchor. They keep the view where it was drawn or where
    /// it is now.
    private func plans(for anchor: Anchor, _ range: ValueRange) throws -> [[Equation]] {
        let (view, axis) = (model.owner(of: anchor.item), anchor.attribute.axis)
        if anchor.isContentSize { return [try contentPlan(for: view, axis, length: range.value)] }
        guard let parent = anchor.item == .view(view) ? model.superview(of: view) : view else { return [] }
        let now = try engine.layoutFrame(of: anchor.item)
        let drawn = anchor.item == .view(view) && !model[view].frame.isEmpty ? model[view].frame : now
        let length = engine.exactFrame(of: parent).size[axis]
        // A view that nothing has placed yet would rather start inside the safe area than under a bar.
        let isUnplaced = drawn.origin[axis] == 0 && drawn == now && model[parent].controller != nil
        let container = isUnplaced ? Item.system(parent, .safeArea) : .view(parent)
        let starts = [
            pinStart(of: anchor.item, to: container, axis, gap: gaps(of: drawn, in: length, of: parent, axis).start),
            pinStart(of: anchor.item, to: .view(parent), axis, gap: gaps(of: now, in: length, of: parent, axis).start),
        ]
        guard anchor.attribute.isSize else {
            return [starts, [Equation(Anchor(anchor.item, .center(axis)), .equal, Anchor(parent, .center(axis)))]]
        }
        let lengths = [drawn.size[axis], Self.placeholderLength].filter { $0 > 0 } + [now.size[axis]]
        let sized = lengths.map { Equation(anchor, .equal, constant: $0) }
        let gaps = gaps(of: drawn, in: length, of: parent, axis)
        let stretched = pinEnd(
            of: anchor.item, to: container, axis, gap: drawn.size[axis] > 0 ? gaps.end : max(gaps.start, 0))
        let plans = [starts + sized, starts + [stretched]]
        return axis == .horizontal ? plans.reversed() : plans
    }

    /// Pins the first subview to the start of the content and the last to its end, with equal gaps where one is known.
    private func contentPlan(for scrollView: ViewID, _ axis: Axis, length: Double) throws -> [Equation] {
        let members = model.subviews(of: scrollView).filter { !model[$0].placement.isFixed }
        let frame = { (view: ViewID) in engine.exactFrame(of: view) }
        guard let first = members.min(by: { frame($0).origin[axis] < frame($1).origin[axis] }),
            let last = members.reversed().max(by: { frame($0).end(axis) < frame($1).end(axis) })
        else { return [] }
        let start = gaps(of: frame(first), in: length, of: scrollView, axis).start
        let end = gaps(of: frame(last), in: length, of: scrollView, axis).end
        let content = Item.system(scrollView, .contentGuide)
        return [
            pinStart(of: .view(first), to: content, axis, gap: start >= 0 ? start : max(end, 0)),
            pinEnd(of: .view(last), to: content, axis, gap: end > 0 ? end : max(start, 0)),
            Equation(Anchor(content, .size(axis)), .equal, Anchor(.system(scrollView, .frameGuide), .size(axis))),
        ]
    }

    /// Adds the constraints in turn until the anchor is decided, and keeps those that decide something and break nothing.
    private func necessary(of plan: [Equation], toDecide anchor: Anchor) throws -> [Remedy] {
        guard plan.count > 1 else { return plan.map(Remedy.add) }
        var kept: [Remedy] = []
        let broken = engine.brokenCount
        return try engine.trying {
            for equation in plan where engine.isFree(anchor) {
                guard try !engine.isDecided(equation) else { continue }
                let mark = model.mark
                try? Remedy.add(equation).rounded().apply(in: runtime)
                try engine.layOut()
                if engine.brokenCount <= broken, model.mark != mark {
                    kept.append(.add(equation))
                } else {
                    model.rollBack(to: mark)
                    try engine.layOut()
                }
            }
        } inspect: { _ in
            kept
        }
    }

    private func gaps(of frame: Rect, in length: Double, of parent: ViewID, _ axis: Axis) -> (
        start: Double, end: Double
    ) {
        let (near, far) = (frame.origin[axis], length - frame.end(axis))
        return axis == .horizontal && model.layoutDirection(of: parent) == .rightToLeft ? (far, near) : (near, far)
    }

    private func pinStart(of item: Item, to container: Item, _ axis: Axis, gap: Double) -> Equation {
        Equation(Anchor(item, .start(axis)), .equal, Anchor(container, .start(axis)), constant: gap)
    }

    private func pinEnd(of item: Item, to container: Item, _ axis: Axis, gap: Double) -> Equation {
        Equation(Anchor(container, .end(axis)), .equal, Anchor(item, .end(axis)), constant: gap)
    }
}
