import LayoutEngine
import UIModel

/// Puts the lines of a sum in the order in which they join up: each starts at the edge where the last one ended.
struct Chain {
    /// An edge or the centre of a view or its guides.
    struct Place: Hashable {
        var view: ViewID
        var guide: GuideID?
        var axis: Axis
        var fraction: Double
    }

    let model: Model

    /// The span that a line measures, in the direction in which the sum counts it. An inset has none.
    func span(of summand: Summand) -> (from: Place, to: Place)? {
        let (first, second): (Anchor, Anchor?)
        switch summand.kind {
        case .rule(let rule): (first, second) = (rule.equation.first, rule.equation.second)
        case .nonNegative(let anchor): (first, second) = (anchor, nil)
        case .inset: return nil
        }
        var (from, to) = (place(of: second ?? first), place(of: first))
        if first.attribute.isSize {
            (from.fraction, to.fraction) = second == nil ? (0, 1) : (1, 1)
        } else if second == nil {
            from = Place(view: model.superview(of: to.view) ?? to.view, axis: to.axis, fraction: 0)
        }
        return summand.multiplier < 0 ? (to, from) : (from, to)
    }

    func ordered(_ summands: [Summand], startingAt start: Place?) -> [Summand] {
        let spans = summands.map(span)
        var leaving: [ViewID: [Int]] = [:]
        var (insets, sizeLinks) = ([ViewID: [Int]](), [ViewID: [Int]]())
        for index in summands.indices.reversed() {
            if let from = spans[index]?.from { leaving[from.view, default: []].append(index) }
            if isSizeLink(summands[index]), let first = summands[index].rule?.equation.first {
                sizeLinks[model.owner(of: first.item), default: []].append(index)
            }
            if case .inset(let inset) = summands[index].kind { insets[inset.view, default: []].append(index) }
        }
        let arrivals = Set(spans.compactMap { $0?.to })
        var here = start ?? spans.lazy.compactMap { $0?.from }.first { !arrivals.contains($0) }
        var (order, isUsed, unvisited) = ([Int](), summands.map { _ in false }, 0)
        func use(_ index: Int) {
            order.append(index)
            isUsed[index] = true
        }
        while order.count < summands.count {
            while isUsed[unvisited] { unvisited += 1 }
            let near = here.flatMap { leaving[$0.view] } ?? []
            let next = near.last { spans[$0]?.from == here } ?? near.last ?? unvisited
            // A size that is tied to another view's is told where the chain crosses it, and does not lead away.
            if let here, !isSizeLink(summands[next]), let link = sizeLinks[here.view]?.popLast() {
                if !isUsed[link], let from = spans[link]?.from {
                    leaving[from.view]?.removeAll { $0 == link }
                    use(link)
                }
                continue
            }
            guard let span = spans[next] else {
                use(next)
                continue
            }
            leaving[span.from.view]?.removeAll { $0 == next }
            for index in insets.removeValue(forKey: span.from.view) ?? [] where !isUsed[index] { use(index) }
            use(next)
            here = span.to
        }
        return order.map { summands[$0] }
    }

    private func isSizeLink(_ summand: Summand) -> Bool {
        summand.rule.map { $0.equation.first.attribute.isSize && $0.equation.second != nil } ?? false
    }

    private func place(of anchor: Anchor) -> Place {
        let guide: GuideID? = if case .guide(let id) = anchor.item { id } else { nil }
        return Place(
            view: model.owner(of: anchor.item), guide: guide, axis: anchor.attribute.axis,
            fraction: anchor.attribute.fraction)
    }
}
