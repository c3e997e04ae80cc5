import InterfaceBuilder
import ProjectFiles
import UIModel

extension StoryboardEditor {
    /// The children of a view that Xcode writes before its constraints.
    private static let leadingTags: Set = [
        "rect", "autoresizingMask", "subviews", "viewLayoutGuide", "keyboardLayoutGuide", "animations", "accessibility",
        "gestureRecognizers",
    ]

    mutating func change(_ id: ConstraintID, from old: Constraint, to new: Constraint) throws {
        guard new.isActive else { return try remove(element(of: .constraint(id))) }
        guard old.isActive else { throw Patch.Leftover("a size class leaves it out, which is for Xcode to change") }
        let (before, after) = (Self.values(of: old), Self.values(of: new))
        for (name, value) in after where before.first(where: { $0.name == name })?.value != value {
            let element = try element(of: .constraint(id))
            guard let property = ConstraintProperties.all.first(where: { $0.saved?.name == name }) else {
                try xml.set([(name, value)], of: element)
                continue
            }
            let holder = holder(of: property, was: property.value(in: old), in: element)
            if holder !== element, case .number(let number) = property.value(in: new) {
                try xml.set([(name, number.text(decimals: 6))], of: holder)
            } else {
                // Xcode puts its standard spacing in place of a symbolic constant.
                try xml.set(
                    [(name, value)] + (name == "constant" ? [("symbolic", nil), ("symbolType", nil)] : []), of: element)
            }
        }
    }

    mutating func remove(_ constraint: Element) throws {
        let isOutlet = { (element: Element) in
            element.tag.hasPrefix("outlet") && element["destination"] == constraint.id
        }
        xml.document.root.walk { element in
            if isOutlet(element), let name = element["property"] {
                warnings.append("the outlet \(name) goes with its constraint, so code must no longer use it")
            }
            return true
        }
        try xml.remove {
            $0 === constraint || isOutlet($0)
                || ["include", "exclude"].contains($0.tag) && $0["reference"] == constraint.id
        }
    }

    mutating func add(_ constraint: Constraint) throws {
        let equation = constraint.equation
        guard let holder = model.holder(of: equation) else {
            throw Patch.Leftover("its views have no common superview")
        }
        let owner = try element(of: .view(holder))
        let (first, second) = (try saved(equation.first), try equation.second.map(saved))
        let values =
            [
                ("firstItem", first.id == owner.id ? nil : first.id), ("firstAttribute", first.attribute),
                ("secondItem", second?.id), ("secondAttribute", second?.attribute),
            ] + Self.values(of: constraint)
        let attributes = XMLEditor.constraintOrder.compactMap { name in
            values.first { $0.0 == name }?.1.map { "\(name)=\"\(XMLEditor.escaped($0))\"" }
        }.joined(separator: " ")
        let id = xml.newID(seed: (owner.id ?? "") + attributes)
        let line = "<constraint \(attributes) id=\"\(id)\"/>"
        if let list = owner.child("constraints") {
            // Xcode keeps them in the order of their ids.
            return try xml.insert([line], in: list, after: list.children.last { $0.id ?? "" < id })
        }
        let last = owner.children.last { Self.leadingTags.contains($0.tag) || $0.key == "backgroundColor" }
        try xml.insert(["<constraints>", "\t" + line, "</constraints>"], in: owner, after: last)
    }

    /// What the file calls the anchor's item and its attribute.
    private func saved(_ anchor: Anchor) throws -> (id: String?, attribute: String) {
        let (view, attribute) = (model.owner(of: anchor.item), anchor.attribute)
        let element = try element(of: .view(view))
        guard case .system(_, let guide) = anchor.item else {
            guard anchor.item == .view(view), !attribute.isInSuperview else {
                throw Patch.Leftover("a storyboard cannot name \(model.text(of: anchor))")
            }
            return (element.id, attribute.rawValue)
        }
        let keys: [SystemGuide: String] = [
            .safeArea: "safeArea", .contentGuide: "contentLayoutGuide", .frameGuide: "frameLayoutGuide",
            .keyboard: "keyboard",
        ]
        if let id = keys[guide].flatMap(element.child(key:))?.id { return (id, attribute.rawValue) }
        switch guide {
        case .margins:
            if let margin = Attribute.allCases.first(where: { $0.isMargin && $0.withoutMargin == attribute }) {
                return (element.id, margin.rawValue)
            }
        // Without their guides, a scroll view's edges are its content's and its size is its frame's.
        case .contentGuide where attribute.opposite != nil, .frameGuide where attribute.isSize:
            return (element.id, attribute.rawValue)
        // A file from before safe areas pins to the sides themselves.
        case .safeArea where attribute.axis == .horizontal: return (element.id, attribute.rawValue)
        case .safeArea where attribute == .top || attribute == .bottom:
            let bars = element.id.flatMap(xml.document.scene(holding:))?.element.list("layoutGuides")
            if model[view].controller != nil, let bar = bars?.first(where: { $0["type"] == attribute.rawValue }) {
                return (bar.id, attribute == .top ? "bottom" : "top")
            }
        default: break
        }
        throw Patch.Leftover(
            "\(model.name(of: view)) has no \(guide.propertyName) in the file", at: model[view].identity.origin)
    }

    /// `nil` for a default, which Xcode leaves out.
    private static func values(of constraint: Constraint) -> [(name: String, value: String?)] {
        let equation = constraint.equation
        let number = { (value: Double, usual: Double) in value == usual ? nil : value.text(decimals: 6) }
        return [
            ("relation", equation.relation == .equal ? nil : "\(equation.relation)"),
            ("multiplier", number(equation.multiplier, 1)), ("priority", number(equation.priority, Priority.required)),
            ("constant", number(equation.constant, 0)), ("identifier", constraint.identifier),
        ]
    }
}
