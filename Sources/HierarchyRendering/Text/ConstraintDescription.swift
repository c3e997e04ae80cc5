import LayoutEngine
import UIModel

/// `NSLayoutConstraint.description`, in the form observed in logs since iOS 10.
package struct ConstraintDescription {
    private let engine: Engine
    private let rule: LayoutRule
    /// The entries of `names:`, gathered as the body is written.
    private var names: [String] = []

    private var model: Model { engine.model }
    private var equation: Equation { rule.equation }

    package static func text(of rule: LayoutRule, in engine: Engine) -> String {
        var description = ConstraintDescription(engine: engine, rule: rule)
        return description.text()
    }

    private mutating func text() -> String {
        var parts = ["\(rule.className(in: model)):0x\(String(address, radix: 16))"]
        if case .frame(let view) = rule.source { parts.append(flags(of: model[view].autoresizingMask)) }
        if let identifier = rule.identifier(in: model) { parts.append("'\(identifier)'") }
        if case .hugging(let view) = rule.source {
            let axis = equation.first.attribute.axis
            parts.append("\(text(of: equation.first)) == \(equation.constant.general)")
            parts.append("Hug:\(model[view].hugging[axis].general)")
            parts.append("CompressionResistance:\(model[view].resistance[axis].general)")
        } else {
            parts.append(visualFormat() ?? equationFormat())
            if !equation.isRequired { parts.append("priority:\(equation.priority.general)") }
        }
        let state = rule.constraint.map { model[$0].isActive } ?? true ? "active" : "inactive"
        let info = names.isEmpty ? state : "\(state), names: \(names.joined(separator: ", ")) "
        return "<\(parts.joined(separator: " "))   (\(info))>".escapingControls
    }

    /// UIKit's own constraints are not objects here, so theirs is made from the view and the rule's place in it.
    private var address: UInt64 {
        switch rule.source {
        case .constraint(let id):
            model[id].identity.address
        case .frame(let view), .hugging(let view), .resistance(let view), .stack(let view, _), .fitting(let view),
            .lastFrame(let view):
            0x6000_0000_0000 + UInt64(view.index) << 24
                + UInt64(engine.generatedRules(of: view).firstIndex(of: rule) ?? 0) << 4
        }
    }

    /// `H:|-(8)-[a]`, `H:[a]-(8)-[b]` or `H:[a]-(8)-|`. Only a gap whose later edge is written first has this form.
    private mutating func visualFormat() -> String? {
        let later = equation.first
        guard let earlier = equation.second, equation.multiplier == 1, !later.attribute.isMargin,
            !earlier.attribute.isMargin, let opposite = later.attribute.opposite
        else { return nil }
        let isStart = later.attribute.fraction == 0
        let ends: (String, String)
        if earlier.attribute == opposite, isStart {
            ends = ("[\(text(of: earlier.item))]", "[\(text(of: later.item))]")
        } else if earlier.attribute == later.attribute, isStart, container(of: later.item) == earlier.item {
            ends = ("|", "[\(text(of: later.item))]")
            nameContainer(earlier.item)
        } else if earlier.attribute == later.attribute, !isStart, container(of: earlier.item) == later.item {
            ends = ("[\(text(of: earlier.item))]", "|")
            nameContainer(later.item)
        } else {
            return nil
        }
        let gap =
            (equation.relation == .equal ? "" : equation.relation.rawValue) + equation.constant.general
            + (equation.isRequired ? "" : "@\(equation.priority.general)")
        let direction = later.attribute.isLeftOrRight ? "(LTR)" : ""
        return "\(later.attribute.axis == .horizontal ? "H" : "V"):\(ends.0)-(\(gap))-\(ends.1)\(direction)"
    }

    private mutating func equationFormat() -> String {
        let left = "\(text(of: equation.first)) \(equation.relation.rawValue)"
        let signed = "\(equation.constant < 0 ? "-" : "+") \(abs(equation.constant).general)"
        guard let second = equation.second else {
            if equation.first.attribute.isInSuperview, let container = container(of: equation.first.item) {
                nameContainer(container)
            }
            return "\(left) \(equation.constant < 0 ? signed : equation.constant.general)"
        }
        let factor = equation.multiplier == 1 ? "" : "\(equation.multiplier.general)*"
        return "\(left) \(factor)\(text(of: second))" + (equation.constant == 0 ? "" : " \(signed)")
    }

    private func container(of item: Item) -> Item? {
        guard case .view(let view) = item else { return .view(model.owner(of: item)) }
        return model.superview(of: view).map(Item.view)
    }

    private mutating func nameContainer(_ item: Item) {
        let name = text(of: item)
        let isNamed = model[model.owner(of: item)].appearance.accessibilityIdentifier != nil
        names.append("'|':\(name)" + (isNamed ? ":\(model.identity(of: item.object).addressText)" : ""))
    }

    private mutating func text(of anchor: Anchor) -> String { "\(text(of: anchor.item)).\(anchor.attribute.rawValue)" }

    /// An accessibility identifier takes the place of class and address, and the address moves to the names.
    private mutating func text(of item: Item) -> String {
        guard case .view(let view) = item, let name = model[view].appearance.accessibilityIdentifier else {
            return LogNames(model).logName(of: item)
        }
        let entry = "\(name):\(model[view].identity.addressText)"
        if !names.contains(entry) { names.append(entry) }
        return name
    }

    private func flags(of mask: AutoresizingMask) -> String {
        // A mask with no flexible part acts, and prints, as one with a flexible far margin.
        let triples = [mask.rawValue & 7, mask.rawValue >> 3].map { bits in
            bits == 0 ? "--&" : [1, 2, 4].map { bits & $0 == 0 ? "-" : "&" }.joined()
        }
        return "h=\(triples[0]) v=\(triples[1])"
    }
}

extension LayoutRule {
    package func className(in model: Model) -> String {
        switch source {
        case .constraint(let id): model[id].className
        case .frame: "NSAutoresizingMaskLayoutConstraint"
        case .hugging, .resistance: "NSContentSizeLayoutConstraint"
        case .stack, .fitting, .lastFrame: "NSLayoutConstraint"
        }
    }

    /// `NSLayoutConstraint.identifier`.
    package func identifier(in model: Model) -> String? {
        if case .stack = source { name(in: model) } else { constraint.flatMap { model[$0].identifier } }
    }
}
