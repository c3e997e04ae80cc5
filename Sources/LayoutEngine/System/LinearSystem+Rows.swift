import LayoutSolver
import UIModel

/// A length that UIKit adds to an anchor without any constraint saying so.
package struct Inset: Hashable, Sendable {
    package enum Kind: Sendable {
        case safeArea, margins, readable, keyboard, baseline, alignment, contentOffset
    }

    package var view: ViewID
    package var kind: Kind
    package var axis: Axis
}

/// A sum of variables and insets.
struct Expression {
    var terms: [Term] = []
    var insets: [(inset: Inset, amount: Double)] = []

    var offset: Double { insets.reduce(0) { $0 + $1.amount } }

    mutating func add(_ variable: Variable, _ coefficient: Double) {
        if coefficient != 0 { terms.append(Term(variable, coefficient)) }
    }

    mutating func add(_ kind: Inset.Kind, of view: ViewID, _ axis: Axis, _ amount: Double) {
        if amount != 0 { insets.append((Inset(view: view, kind: kind, axis: axis), amount)) }
    }
}

/// From rules to rows. Positions are measured in the bounds of the view that holds the constraint.
extension LinearSystem {
    func row(for rule: LayoutRule) -> Row {
        let expression = expression(for: rule)
        let sense: Row.Sense =
            switch rule.equation.relation {
            case .lessThanOrEqual: .atMost
            case .greaterThanOrEqual: .atLeast
            case .equal: .equal
            }
        let strength = strength(of: rule)
        return Row(
            expression.terms, sense, rule.equation.constant - expression.offset, strength: strength,
            tieWeight: strength == .required || strength == .fact ? 1 : tieWeight(of: rule))
    }

    /// `first - multiplier * second`. Under right-to-left, leading and trailing are measured from the right edge.
    func expression(for rule: LayoutRule) -> Expression {
        let equation = rule.equation
        let holder = model.holder(of: equation) ?? model.owner(of: equation.first.item)
        let isDirectional = equation.first.attribute.isDirectional || equation.second?.attribute.isDirectional == true
        let isFlipped = isDirectional && model.layoutDirection(of: holder) == .rightToLeft
        let space = Space(holder: holder, isFlipped: isFlipped, usesAlignment: !rule.ignoresAlignmentInsets)
        let sign = isFlipped ? -1.0 : 1.0
        var expression = Expression()
        expression.terms.reserveCapacity(equation.second == nil ? 1 : 3)
        add(equation.first, against: equation.second, times: sign, in: space, to: &expression)
        if let second = equation.second {
            add(second, against: equation.first, times: -sign * equation.multiplier, in: space, to: &expression)
        }
        if isFlipped, equation.multiplier != 1 {
            expression.add(box(of: holder).size.horizontal, 1 - equation.multiplier)
        }
        return expression
    }

    /// The anchor's own value: a position is in the coordinates of the view's superview, or of the guide's owner.
    func expression(for anchor: Anchor) -> Expression {
        let owner = model.owner(of: anchor.item)
        let holder = anchor.item == .view(owner) ? model.superview(of: owner) ?? owner : owner
        let isFlipped = anchor.attribute.isDirectional && model.layoutDirection(of: holder) == .rightToLeft
        let isFrame = anchor.attribute.isInSuperview || anchor.attribute.isSize
        var expression = Expression()
        add(
            anchor, against: nil, times: 1, in: Space(holder: holder, isFlipped: isFlipped, usesAlignment: !isFrame),
            to: &expression)
        return expression
    }

    /// Whether the anchor means a scroll view's content area. Documented: a descendant's edge constraints do.
    func meansContent(_ anchor: Anchor, against other: Anchor?) -> Bool {
        if case .system(_, .contentGuide) = anchor.item { return true }
        guard case .view(let view) = anchor.item, metrics[view.index].isScrollView, anchor.attribute.opposite != nil,
            let other, other.item != anchor.item
        else { return false }
        if case .system(view, let guide) = other.item { return guide == .contentGuide }
        return model.isDescendant(model.owner(of: other.item), of: view)
    }

    private struct Space {
        var holder: ViewID
        var isFlipped: Bool
        var usesAlignment: Bool
    }

    private func add(
        _ given: Anchor, against other: Anchor?, times scale: Double, in space: Space, to sum: inout Expression
    ) {
        let anchor = given.attribute.isBaseline ? baselineSource(of: given) : given
        let (attribute, axis, owner) = (anchor.attribute, anchor.attribute.axis, model.owner(of: anchor.item))
        let fraction = space.isFlipped && attribute.isDirectional ? 1 - attribute.fraction : attribute.fraction
        // The weights of the rectangle's two edges in the anchor's value.
        let (start, end) = attribute.isSize ? (-scale, scale) : (scale * (1 - fraction), scale * fraction)
        func add(_ kind: Inset.Kind, _ insets: Insets) {
            sum.add(kind, of: owner, axis, start * insets.start(axis) - end * insets.end(axis))
        }

        var isOwnersFrame = false
        switch anchor.item {
        case .guide, .spacer:
            let box = ownBox(of: anchor.item)
            sum.add(box.origin[axis], start + end)
            sum.add(box.size[axis], end)
        case _ where meansContent(anchor, against: other):
            sum.add(ownBox(of: .system(owner, .contentGuide)).size[axis], end)
        case .system(_, .keyboard) where axis == .vertical:
            isOwnersFrame = true
            sum.add(box(of: owner).size[axis], start + end)
            sum.add(.keyboard, of: owner, axis, -start * insets(of: owner).keyboard)
        case .system(_, let guide):
            isOwnersFrame = true
            sum.add(box(of: owner).size[axis], end)
            if guide == .safeArea || guide == .keyboard { add(.safeArea, insets(of: owner).safeArea) }
            if guide == .margins { add(.margins, insets(of: owner).margins) }
            if guide == .readable { add(.readable, insets(of: owner).readable) }
        case .view:
            isOwnersFrame = true
            sum.add(box(of: owner).size[axis], end)
            if space.usesAlignment { add(.alignment, metrics[owner.index].measurement.alignmentInsets) }
            if attribute.isBaseline {
                let measurement = metrics[owner.index].measurement
                var offsets = Insets(top: measurement.firstBaseline, bottom: measurement.lastBaseline)
                if measurement.centersBaselines, let height = measurement.size.vertical {
                    // Each baseline moves in from its edge by half of what the view has grown.
                    let frameHeight = height + measurement.alignmentInsets.top + measurement.alignmentInsets.bottom
                    sum.add(box(of: owner).size[axis], (start - end) / 2)
                    offsets = offsets + Insets(top: -frameHeight / 2, bottom: -frameHeight / 2)
                }
                add(.baseline, offsets)
            }
        }
        if attribute.isMargin, anchor.item == .view(owner) { add(.margins, insets(of: owner).margins) }
        guard !attribute.isSize else { return }

        if attribute.isInSuperview {
            // Against one of its own subviews, as in a mask's `a.midX == parent.midX`, a view means its bounds.
            let isAgainstSubview = owner == space.holder && other.map { $0.item != anchor.item } == true
            if anchor.item == .view(owner), !isAgainstSubview { sum.add(box(of: owner).origin[axis], scale) }
            return
        }
        var view = owner
        while view != space.holder, let superview = model.superview(of: view) {
            sum.add(box(of: view).origin[axis], scale)
            if view != owner || !isOwnersFrame {
                sum.add(.contentOffset, of: view, axis, -scale * metrics[view.index].boundsOrigin[axis])
            }
            view = superview
        }
        if isOwnersFrame, owner == space.holder {
            sum.add(.contentOffset, of: owner, axis, scale * metrics[owner.index].boundsOrigin[axis])
        }
    }

    /// Documented: a vertical stack lends the baselines of its first and last views, and a horizontal one those of its
    /// tallest, for which the tallest intrinsic size stands in here.
    private func baselineSource(of anchor: Anchor) -> Anchor {
        guard case .view(var view) = anchor.item else { return anchor }
        while true {
            let members = model.links[view.index].arrangedSubviews.filter { !model[$0].isHidden }
            let height = { (member: ViewID) in self.metrics[member.index].measurement.size.vertical ?? 0 }
            let end = anchor.attribute == .firstBaseline ? members.first : members.last
            guard let source = model[view].stack.axis == .vertical ? end : members.max(by: { height($0) < height($1) })
            else { return Anchor(view, anchor.attribute) }
            view = source
        }
    }
}
