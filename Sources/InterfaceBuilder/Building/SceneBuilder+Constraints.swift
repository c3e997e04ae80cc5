import ProjectFiles
import UIModel

extension SceneBuilder {
    /// Makes the constraints in the order of the file, which is the order that settles ties.
    func makeConstraints() throws(Refusal) {
        for guide in scene.element.list("layoutGuides") {
            if let id = guide.id { barGuides[id] = guide["type"] == "top" ? .top : .bottom }
        }
        let listed = made.flatMap { owner in owner.element.list("constraints").map { (element: $0, owner: owner.id) } }
        for (element, owner) in listed.sorted(by: { $0.element.order < $1.element.order }) {
            guard let equation = equation(from: element, on: owner) else { continue }
            var constraint = Constraint(equation, identity(of: element, label: element["identifier"]?.asName))
            constraint.identifier = element["identifier"]
            do {
                let id = try runtime.constraints.addConstraint(constraint)
                result.constraints.append(id)
                if let key = element.id, constraints[key] == nil { constraints[key] = id }
            } catch {
                skip(element, because: error.notes.first ?? error.message)
            }
        }
    }

    private func equation(from element: Element, on owner: ViewID) -> Equation? {
        let hasSecond = element["secondItem"] != nil
        guard let first = anchor(element["firstItem"], element["firstAttribute"], owner: owner),
            case let second = hasSecond ? anchor(element["secondItem"], element["secondAttribute"], owner: owner) : nil,
            !hasSecond || second != nil
        else {
            // An id that is nowhere in the file has a remark of its own.
            let isDangling = ["firstItem", "secondItem"].contains {
                element[$0].map { document.index.elements[$0] == nil } == true
            }
            if !isDangling { skip(element, because: "it names an item or an attribute that the scene does not have") }
            return nil
        }
        let relation: Relation =
            switch element["relation"] {
            case "lessThanOrEqual": .lessThanOrEqual
            case "greaterThanOrEqual": .greaterThanOrEqual
            default: .equal
            }
        return Equation(
            first, relation, second, multiplier: element.multiplier ?? 1, constant: element.number("constant") ?? 0,
            priority: element.priority("priority") ?? Priority.required)
    }

    private func anchor(_ id: String?, _ name: String?, owner: ViewID) -> Anchor? {
        guard let attribute = name == "baseline" ? .lastBaseline : name.flatMap(Attribute.init),
            !attribute.isInSuperview
        else { return nil }
        guard let id else { return Anchor(owner, attribute) }
        guard let edge = barGuides[id] else { return items[id].map { Anchor($0, attribute) } }
        // An old guide reaches from the edge of the view to that of the safe area.
        guard let root = result.roots.first, attribute != .height else { return nil }
        let isInner = attribute.axis == .vertical && attribute.fraction != edge.fraction
        return isInner ? Anchor(.system(root, .safeArea), edge) : Anchor(root, attribute)
    }

    /// Documented: at build time Xcode fixes a view that has no constraints where it lies.
    func pinUnconstrainedViews() {
        for view in result.views where model[view].placement == .constraints && !model.links[view.index].isArranged {
            guard model.constraints(mentioning: view).isEmpty else { continue }
            model.update(view) { ($0.placement, $0.autoresizingMask) = (.frame, []) }
        }
    }
}
