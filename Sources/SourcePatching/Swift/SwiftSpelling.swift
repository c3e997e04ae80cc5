import ProjectFiles
import UIModel

/// How a constraint is written with anchors and with SnapKit.
struct SwiftSpelling {
    private let model: Model
    /// What the code at some place calls the views and guides.
    var names: [Item: String] = [:]

    init(_ model: Model) {
        self.model = model
    }

    static func number(_ value: Double) -> String { value.text(decimals: 6) }

    static func priority(_ value: Double) -> String {
        [Priority.required: ".required", Priority.high: ".defaultHigh", Priority.low: ".defaultLow"][value]
            ?? "UILayoutPriority(\(number(value)))"
    }

    /// For code that a person will read before it runs.
    func guessedName(of view: ViewID) -> String { model[view].controller != nil ? "view" : model[view].identity.name }

    /// `nil` where the code has no name for it.
    func name(of item: Item) -> String? {
        if let known = names[item] { return known }
        guard case .system(let view, let guide) = item else { return nil }
        return names[.view(view)].map { $0 == "self" ? guide.propertyName : "\($0).\(guide.propertyName)" }
    }

    /// `card.widthAnchor.constraint(equalToConstant: 120)`, which has no priority.
    func anchorCall(for equation: Equation) -> String? {
        func text(of anchor: Anchor) -> String? {
            guard !anchor.attribute.isInSuperview else { return nil }
            let item = anchor.attribute.isMargin ? Item.system(model.owner(of: anchor.item), .margins) : anchor.item
            return name(of: item).map { ($0 == "self" ? "" : "\($0).") + "\(anchor.attribute.withoutMargin)Anchor" }
        }
        guard let first = text(of: equation.first) else { return nil }
        guard let second = equation.second else {
            return "\(first).constraint(\(equation.relation)ToConstant: \(Self.number(equation.constant)))"
        }
        guard let other = text(of: second), equation.multiplier == 1 || second.attribute.isSize else { return nil }
        let multiplier = equation.multiplier == 1 ? "" : ", multiplier: \(Self.number(equation.multiplier))"
        let constant = equation.constant == 0 ? "" : ", constant: \(Self.number(equation.constant))"
        return "\(first).constraint(\(equation.relation)To: \(other)\(multiplier)\(constant))"
    }

    /// `make.width.equalTo(120)`.
    func snapKitLine(for equation: Equation, maker: String) -> String? {
        var line = "\(maker).\(equation.first.attribute).\(equation.relation)To"
        if let second = equation.second {
            let isAlike = second.attribute == equation.first.attribute
            if isAlike, model.superview(of: model.owner(of: equation.first.item)).map(Item.view) == second.item {
                line += "Superview()"
            } else {
                guard let other = name(of: second.item) else { return nil }
                line += "(\(other)\(isAlike ? "" : ".snp.\(second.attribute)"))"
            }
            if equation.multiplier != 1 { line += ".multipliedBy(\(Self.number(equation.multiplier)))" }
            if equation.constant != 0 { line += ".offset(\(Self.number(equation.constant)))" }
        } else {
            line += "(\(Self.number(equation.constant)))"
        }
        return line + (equation.isRequired ? "" : ".priority(\(Self.number(equation.priority)))")
    }

    /// Whole statements, with a guess at the views' names.
    func statements(for equation: Equation, isSnapKit: Bool) -> [String] {
        var guessing = self
        for item in [equation.first.item, equation.second?.item].compactMap({ $0 }) {
            let view = model.owner(of: item)
            guessing.names[.view(view)] = guessedName(of: view)
            if case .guide = item { guessing.names[item] = model.name(of: item) }
        }
        if isSnapKit, let first = guessing.name(of: equation.first.item),
            let line = guessing.snapKitLine(for: equation, maker: "$0")
        {
            return ["\(first).snp.makeConstraints { \(line) }"]
        }
        guard let call = guessing.anchorCall(for: equation) else { return [] }
        return equation.isRequired
            ? ["\(call).isActive = true"]
            : [
                "let constraint = \(call)", "constraint.priority = \(Self.priority(equation.priority))",
                "constraint.isActive = true",
            ]
    }
}

/// One statement that sets a property of a view.
struct SwiftSetter {
    let member: String
    let value: String
    /// For a method such as `setContentHuggingPriority(_:for:)`.
    var axis: Axis?

    func line(on view: String) -> String {
        let target = view == "self" ? member : "\(view).\(member)"
        return axis.map { "\(target)(\(value), for: .\($0))" } ?? "\(target) = \(value)"
    }

    /// Empty for a property that uidb does not write.
    static func all(for setting: PropertySetting<View>, of kind: ViewKind) -> [SwiftSetter] {
        let property = setting.property
        for axis in Axis.allCases {
            let methods = [
                ("setContentHuggingPriority", ViewProperties.hugging[axis]),
                ("setContentCompressionResistancePriority", ViewProperties.resistance[axis]),
            ]
            if let method = methods.first(where: { $1.entry === property })?.0, case .number(let value) = setting.value
            {
                return [SwiftSetter(member: method, value: SwiftSpelling.priority(value), axis: axis)]
            }
        }
        guard let member = property.uikitNames.first else { return [] }
        let value: String
        switch setting.uikitValue {
        case .flag(let flag): value = String(flag)
        case .count(let count): value = String(count)
        case .number(let number): value = SwiftSpelling.number(number)
        case .choice(let name): value = ".\(name)"
        default: return []
        }
        let shrinks = property === ViewProperties.minimumScale.entry
        // A field has a least font size, and no scale.
        if shrinks, kind == .textField { return [] }
        let isTitles = kind == .button && (shrinks || ["numberOfLines", "textAlignment"].contains(member))
        let owner = member == "cornerRadius" ? "layer." : isTitles ? "titleLabel?." : ""
        return (shrinks ? [SwiftSetter(member: owner + "adjustsFontSizeToFitWidth", value: "true")] : [])
            + [SwiftSetter(member: owner + member, value: value)]
    }
}

extension PropertySetting<View> {
    /// The value, with a direction spelled as UIKit spells it.
    var uikitValue: PropertyValue {
        guard property.name == "direction", case .choice(let name) = value else { return value }
        return .choice(["ltr": "forceLeftToRight", "rtl": "forceRightToLeft"][name] ?? "unspecified")
    }
}
