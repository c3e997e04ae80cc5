import LayoutEngine
import ProjectFiles
import UIModel

extension Evaluator {
    func layoutMembers(of id: ViewID) -> [Member] {
        let view = model[id]
        var members: [Member] = [
            .property("intrinsicContentSize", "intrinsic") { try self.intrinsicContentSize(of: id) },
            .method("contentHuggingPriority", "contentHuggingPriorityForAxis", taking: "an axis") {
                .number(view.hugging[try self.axis($0[0])])
            },
            .method(
                "contentCompressionResistancePriority", "contentCompressionResistancePriorityForAxis", taking: "an axis"
            ) { .number(view.resistance[try self.axis($0[0])]) },
            .flag("translatesAutoresizingMaskIntoConstraints", value: view.placement.isFixed),
            .property("autoresizingMask") { .string(view.autoresizingMask.text) },

            .property("constraints") { Value(try self.rules(heldBy: id)) },
            .method("systemLayoutSizeFitting", "systemLayoutSizeFittingSize", taking: "a size") {
                let size = try self.point($0[0], as: "a size")
                let targets = PerAxis(FittingTarget(size.x), FittingTarget(size.y))
                return Value(try self.engine.fittingSize(of: id, targets: targets))
            },
            // Layout is brought up to date before any expression is evaluated.
            .stored("layoutIfNeeded", value: .void),
            .property("setNeedsLayout") {
                if view.code.callbacks != nil { self.model.update(id) { $0.code.callbacks?.needsLayout = true } }
                return .void
            },
        ]
        if view.kind.isScrollView { members.append(.property("contentSize") { try self.contentSize(of: id) }) }
        return members + itemMembers(of: .view(id))
    }

    func members(ofGuide item: Item) -> [Member] {
        let frame = { try self.engine.layoutFrame(of: item) }
        return itemMembers(of: item) + anchorMembers(of: item, frame: frame) + [
            .property("layoutFrame", "frame") {
                self.solved(.rect, try frame().components, for: item, .minX, .minY, .width, .height)
            }
        ]
    }

    func members(ofRule rule: LayoutRule) -> [Member] {
        let equation = rule.equation
        return [
            .stored("constant", value: .number(equation.constant)),
            .stored("multiplier", value: .number(equation.multiplier)),
            .stored("priority", value: .number(equation.priority)),
            .flag("isActive", value: rule.constraint.map { model[$0].isActive } ?? true),
            .property("isBroken") { .boolean(try self.laidOutEngine().brokenRules.contains { $0.isSame(as: rule) }) },
            .stored("identifier", value: Value(rule.identifier(in: model))),
            .stored("relation", value: .symbol("\(equation.relation)", among: Relation.allCases.map { "\($0)" })),
            .stored("firstAttribute", value: Value(case: equation.first.attribute)),
            .stored("secondAttribute", value: equation.second.map { Value(case: $0.attribute) } ?? .nothing),
        ]
    }

    /// A conflict stands as the constraint that UIKit breaks, and an ambiguity as its view or guide.
    var layoutGlobals: [Member] {
        [
            .property("conflicts") {
                let broken = try self.laidOutEngine().brokenRules
                if !broken.isEmpty { self.remark("each is the constraint that UIKit would break; 'layout' says why") }
                return Value(broken)
            },
            .property("ambiguities", "ambiguous") {
                let found = try self.ambiguities()
                found.prefix(5).forEach(self.remark)
                return Value((found.map(\.item) + self.model.tracedAmbiguities.map(\.item)).distinct().map(\.object))
            },
        ]
    }

    private func itemMembers(of item: Item) -> [Member] {
        [
            .property("hasAmbiguousLayout") {
                guard let ambiguity = try self.ambiguities().first(where: { $0.item == item }) else {
                    return .boolean(self.wasTracedAsAmbiguous(item))
                }
                self.remark(ambiguity)
                return .boolean(true)
            },
            .method("constraintsAffectingLayout", "constraintsAffectingLayoutForAxis", taking: "an axis") {
                Value(try self.rules(affecting: item, along: self.axis($0[0])))
            },
        ]
    }

    private func wasTracedAsAmbiguous(_ item: Item) -> Bool {
        guard model.tracedAmbiguities.contains(where: { $0.item == item }) else { return false }
        remark("UIKit's trace called \(model.name(of: item)) ambiguous")
        return true
    }

    private func remark(_ ambiguity: Ambiguity) {
        remark("\(model.name(of: ambiguity.item)) is ambiguous in \(listed(ambiguity.attributes))")
    }

    private func intrinsicContentSize(of id: ViewID) throws -> Value {
        let measurement =
            try model[id].placement.isFixed ? model.sizing.measure(id) : laidOutEngine().measurement(of: id)
        if measurement.isEstimated { remark("the size of \(model.name(of: id))'s text is an estimate") }
        let (size, none) = (measurement.size, Value.noIntrinsicMetric)
        return Value(Size(width: size.horizontal ?? none, height: size.vertical ?? none))
    }

    private func contentSize(of id: ViewID) throws -> Value {
        guard let size = try laidOutEngine().contentSize(of: id) else {
            if let given = model[id].scrolling.contentSize { return Value(given) }
            remark("no constraint gives \(model.name(of: id)) a content size")
            return Value(Size.zero)
        }
        return solved(.size, [size.width, size.height], for: .system(id, .contentGuide), .width, .height)
    }

    /// `constraints`: those for which the view is the nearest common ancestor. Observed: UIKit lists its own too, for
    /// the view's content, for a stack, and for the masks of subviews that constraints mention.
    private func rules(heldBy id: ViewID) throws -> [LayoutRule] {
        let engine = try laidOutEngine()
        let mentioned = Set(model.subtree(of: id).flatMap { model.constraints(mentioning: $0) })
        let held = mentioned.filter { model.holder(of: model[$0].equation) == id }.sorted().map {
            LayoutRule($0, in: model)
        }
        let masked = model.subviews(of: id).filter { !model.constraints(mentioning: $0).isEmpty }
        let own = engine.generatedRules(of: id).filter { !$0.isFact }
        return asListed(held + own + masked.flatMap(engine.generatedRules).filter(\.isFact))
    }

    /// What decides, loses or ties over the item's place and size, and whatever else mentions it along the axis.
    private func rules(affecting item: Item, along axis: Axis) throws -> [LayoutRule] {
        let owner = model.owner(of: item)
        let reasons = try [Attribute.origin(axis), .size(axis)].map { try engine.reasons(for: Anchor(item, $0)) }
        let direct =
            (model.constraints(mentioning: owner).map { LayoutRule($0, in: model) } + engine.generatedRules(of: owner))
            .filter {
                [$0.equation.first, $0.equation.second].contains { $0?.item == item && $0?.attribute.axis == axis }
            }
        let indirect = reasons.flatMap { $0.summands.compactMap(\.rule) + $0.losers.map(\.rule) + $0.range.tied }
        return asListed(direct + indirect)
    }

    /// Each once, and without the last known frames, which are uidb's own.
    private func asListed(_ rules: [LayoutRule]) -> [LayoutRule] {
        var seen: Set<LayoutRule> = []
        return rules.filter { if case .lastFrame = $0.source { false } else { true } }
            .map { $0.constraint.map { LayoutRule($0, in: model) } ?? asHugging($0) }.filter {
                seen.insert($0).inserted
            }
    }

    /// To UIKit, hugging and compression resistance are one constraint.
    private func asHugging(_ rule: LayoutRule) -> LayoutRule {
        guard case .resistance(let view) = rule.source else { return rule }
        return engine.generatedRules(of: view).first {
            $0.source == .hugging(view) && $0.equation.first == rule.equation.first
        } ?? rule
    }
}

extension LayoutRule {
    fileprivate func isSame(as other: LayoutRule) -> Bool {
        constraint == nil ? self == other : constraint == other.constraint
    }
}
