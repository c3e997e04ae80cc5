import ProjectFiles
import UIModel

/// The constraints that a `UIStackView` makes, under UIKit's identifiers and priorities (observed, unless marked).
struct StackRules {
    private let model: Model
    private let metrics: [ViewMetrics]
    private let view: ViewID
    private let stack: Stack
    private let arranged: [ViewID]
    private let visible: [ViewID]
    /// The stack, or its margins.
    private let canvas: Item
    private(set) var rules: [LayoutRule] = []

    private var axis: Axis { stack.axis }

    init(of view: ViewID, in model: Model, metrics: [ViewMetrics]) {
        self.model = model
        self.metrics = metrics
        self.view = view
        stack = model[view].stack
        arranged = model.links[view.index].arrangedSubviews
        visible = arranged.filter { !model[$0].isHidden }
        canvas = stack.isLayoutMarginsRelativeArrangement ? .system(view, .margins) : .view(view)
        guard let first = arranged.first else { return }
        connectAlongAxis()
        distribute()
        collapseHiddenViews()
        align(with: first)
    }

    private mutating func add(
        _ role: StackRole, _ first: Anchor, _ relation: Relation = .equal, _ second: Anchor? = nil,
        times multiplier: Double = 1, plus constant: Double = 0, at priority: Double = Priority.required
    ) {
        let equation = Equation(first, relation, second, multiplier: multiplier, constant: constant, priority: priority)
        rules.append(LayoutRule(equation, .stack(view, role)))
    }

    /// Ties the same attribute of two items together.
    private mutating func pin(_ role: StackRole, _ attribute: Attribute, of first: Item, to second: Item) {
        add(role, Anchor(first, attribute), .equal, Anchor(second, attribute))
    }

    private func spacing(after member: ViewID) -> Double { model[member].customSpacing ?? stack.spacing }

    private mutating func connectAlongAxis() {
        guard let first = visible.first, let last = visible.last else {
            return add(.spanningFit, Anchor(canvas, .size(axis)), at: 0.001)
        }
        pin(.canvasConnection, .start(axis), of: canvas, to: .view(first))
        let isSpread = stack.distribution == .equalSpacing || stack.distribution == .equalCentering
        let byBaselines = stack.isBaselineRelativeArrangement && axis == .vertical
        for (before, member) in zip(visible, visible.dropFirst()) {
            add(
                .spacing, Anchor(member, byBaselines ? .firstBaseline : .start(axis)),
                isSpread ? .greaterThanOrEqual : .equal,
                Anchor(before, byBaselines ? .lastBaseline : .end(axis)), plus: spacing(after: before))
        }
        pin(.canvasConnection, .end(axis), of: canvas, to: .view(last))
    }

    private mutating func distribute() {
        let size = Attribute.size(axis)
        switch stack.distribution {
        case .fill:
            // Two or more wrapping labels share the width, or the first would starve the rest. The share is assumed.
            let wrapping = visible.filter { model[$0].kind == .label && metrics[$0.index].measurement.wraps }
            guard axis == .horizontal else { return }
            for (index, label) in wrapping.enumerated() where wrapping.count > 1 {
                add(
                    .textWidthDisambiguation, Anchor(label, size), .equal, Anchor(canvas, size),
                    times: 1 / Double(wrapping.count), at: descending(from: 760, index))
            }
            // The title of a button with a configuration can wrap too.
            let buttons = visible.filter {
                model[$0].kind == .button && model[$0].buttonStyle.kind == .configured && model[$0].content.text != nil
            }
            for (index, button) in buttons.enumerated().dropFirst() {
                add(
                    .textWidthDisambiguation, Anchor(button, size), .equal, Anchor(buttons[0], size),
                    at: descending(from: 760, index - 1))
            }
        case .fillEqually:
            for member in visible.dropFirst() { pin(.fillEqually, size, of: .view(member), to: .view(visible[0])) }
        case .fillProportionally:
            distributeProportionally()
        case .equalSpacing, .equalCentering:
            distributeGaps()
        }
    }

    private mutating func distributeProportionally() {
        let natural = { [metrics, axis] (member: ViewID) in
            metrics[member.index].measurement.size[axis] ?? metrics[member.index].naturalLength
        }
        let total = visible.map(natural).reduce(0, +) + visible.dropLast().map(spacing).reduce(0, +)
        for (index, member) in arranged.enumerated() where !model[member].isHidden {
            let share = total > .tolerance ? natural(member) / total : 0
            add(
                .fillProportionally, Anchor(member, .size(axis)), .equal, share > 0 ? Anchor(canvas, .size(axis)) : nil,
                times: share > 0 ? share : 1, at: descending(from: 999, index))
        }
    }

    private mutating func distributeGaps() {
        let byCenters = stack.distribution == .equalCentering
        for index in visible.indices.dropFirst() {
            let gap = Item.spacer(view, Int32(index))
            // Vertical and horizontal gaps alike run from start to end; a centre has no direction of its own.
            add(
                .distributingEdge, Anchor(gap, .start(axis)), .equal,
                Anchor(visible[index - 1], byCenters ? .center(axis) : .end(axis)))
            add(
                .distributingEdge, Anchor(gap, .end(axis)), .equal,
                Anchor(visible[index], byCenters ? .center(axis) : .start(axis)))
            guard index > 1 else { continue }
            add(
                .fillEqually, Anchor(gap, .size(axis)), .equal, Anchor(.spacer(view, 1), .size(axis)),
                at: byCenters ? descending(from: 149, index - 2) : Priority.required)
        }
        add(.canvasFit, Anchor(canvas, .size(axis)), at: 49)
    }

    /// A hidden view has no length and waits in the middle of the gap that it left.
    private mutating func collapseHiddenViews() {
        var before: ViewID?
        for member in arranged {
            guard model[member].isHidden else {
                before = member
                continue
            }
            add(.hiding, Anchor(member, .size(axis)))
            let edge = before.map { Anchor($0, .end(axis)) } ?? Anchor(canvas, .start(axis))
            let gap = before.map { $0 == visible.last ? 0 : spacing(after: $0) } ?? 0
            add(.spacingHidden, Anchor(member, .start(axis)), .equal, edge, plus: gap / 2, at: 50)
        }
    }

    private mutating func align(with first: ViewID) {
        let (start, end) = (Attribute.start(axis.other), Attribute.end(axis.other))
        let aligned: [Attribute] =
            switch stack.alignment {
            case .fill: [start, end]
            case .leading: [start]
            case .center: [.center(axis.other)]
            case .trailing: [end]
            // Documented: baseline alignment is for horizontal stacks alone.
            case .firstBaseline: [axis == .horizontal ? .firstBaseline : start]
            case .lastBaseline: [axis == .horizontal ? .lastBaseline : end]
            }
        for attribute in aligned {
            for member in arranged.dropFirst() { pin(.alignment, attribute, of: .view(first), to: .view(member)) }
            if !attribute.isBaseline { pin(.canvasConnection, attribute, of: canvas, to: .view(first)) }
        }
        guard stack.alignment != .fill else { return }

        let (spanner, thickness) = (Item.spacer(view, 0), Attribute.size(axis.other))
        for (edge, relation) in [(start, Relation.lessThanOrEqual), (end, .greaterThanOrEqual)] {
            let isAligned = aligned.contains(edge)
            for member in visible {
                add(
                    .spanningBoundary, Anchor(spanner, edge), isAligned ? .equal : relation, Anchor(member, edge),
                    at: isAligned ? 999.5 : Priority.required)
            }
            if !isAligned { pin(.canvasConnection, edge, of: canvas, to: spanner) }
        }
        add(.spanningFit, Anchor(spanner, thickness), at: 51)
        for member in arranged { add(.ambiguitySuppression, Anchor(member, thickness), at: 25) }
        if let baseline = aligned.first, baseline.isBaseline {
            // Assumed: in a stack taller than its row, the row keeps to the side of its baseline.
            let edge = baseline == .firstBaseline ? start : end
            add(.canvasFit, Anchor(first, edge), .equal, Anchor(canvas, edge), at: 24)
        }
    }

    /// A long stack runs out of whole priorities, so past 100 members the steps shrink.
    private func descending(from top: Double, _ index: Int) -> Double {
        top - Double(min(index, 100)) - Double(max(index - 100, 0)) / Double(Limit.views)
    }
}
