import ProjectFiles
import UIModel

/// `title.isHidden = true`.
struct Assignment {
    let evaluator: Evaluator

    /// UIKit's methods that change something, with the command to suggest where the line cannot run as Swift.
    static let commandsForMethods = [
        "addSubview": "view add", "addArrangedSubview": "view add", "insertSubview": "view add",
        "removeFromSuperview": "view remove", "bringSubviewToFront": "view front", "sendSubviewToBack": "view back",
        "setContentHuggingPriority": "view set", "setContentCompressionResistancePriority": "view set",
        "addConstraint": "constraint add", "removeConstraint": "constraint remove", "exerciseAmbiguityInLayout": "why",
        "present": "present", "presentViewController": "present", "dismiss": "dismiss",
        "dismissViewControllerAnimated": "dismiss", "pushViewController": "push", "popViewController": "pop",
        "popViewControllerAnimated": "pop", "addChild": "controller add",
    ]

    static func isInTable(_ target: ExpressionNode) -> Bool {
        guard case .member(_, let name, _, _) = target.form else { return false }
        return ViewProperties.all.contains { $0.isCalled(name.text) }
            || ConstraintProperties.all.contains { $0.isCalled(name.text) }
    }

    func assign(_ value: Value, to target: ExpressionNode) throws -> Reply {
        guard case .member(let owner?, let property, let arguments, _) = target.form, arguments.isEmpty else {
            throw target.source.refusal("only a property can be assigned to", notes: ["to compare, write =="])
        }
        let object: Object
        switch try evaluator.value(of: owner) {
        case .shape(let shape): return try assign(.shape(replacing(property, of: shape, with: value)), to: owner)
        case .device, .traits: throw property.refusal("the device is changed by 'device set'")
        default: object = try evaluator.object(owner)
        }
        let (session, noun) = (evaluator.session, Self.noun(for: object))
        guard let noun else {
            throw property.refusal("no property of \(evaluator.model.identity(of: object).id) can be changed")
        }
        let word = Word(try spelling(of: value, for: property), span: property.span)
        func setting<Record>(_ entry: Property<Record>) throws(Refusal) -> PropertySetting<Record> {
            // Text such as "red" is read as a command reads it, which also words the refusal of a value that does not fit.
            if let fitting = value.propertyValue(as: entry.form) { return PropertySetting(entry, fitting) }
            return PropertySetting(entry, try word.value(as: entry.form))
        }
        do {
            switch object {
            case .view(let id): try session.runtime.properties.set(setting(session.property(property, of: id)), of: id)
            case .controller(let id):
                try session.runtime.properties.set([setting(session.property(property, of: id))], of: id)
            case .constraint(let id):
                try session.runtime.properties.set([setting(session.constraintProperty(property))], of: id)
            default: break
            }
        } catch let refusal as Refusal {
            throw property.refusal(refusal.message, notes: refusal.notes + ["'help \(noun) set' lists what can be set"])
        }
        return Reply()
    }

    private static func noun(for object: Object) -> String? {
        switch object {
        case .view: "view"
        case .constraint: "constraint"
        case .controller: "controller"
        default: nil
        }
    }

    /// `frame.size.width = 10` sets the whole frame, as in Swift.
    private func replacing(_ field: Word, of shape: Shape, with value: Value) throws(Refusal) -> Shape {
        var places = shape.kind.fields.firstIndex(of: field.text).map { $0..<$0 + 1 }
        if shape.kind == .rect { places = places ?? ["origin": 0..<2, "size": 2..<4][field.text] }
        guard let places else { throw field.refusal("a \(shape.kind.rawValue) has no '\(field.text)' to assign to") }
        guard let given = value.number.map({ [$0] }) ?? value.numbers, given.count == places.count else {
            throw field.refusal("\(field.text) takes \(counted(places.count, "number"))")
        }
        var numbers = shape.numbers
        numbers.replaceSubrange(places, with: given)
        return Shape(shape.kind, numbers)
    }

    /// The value as a command spells it.
    private func spelling(of value: Value, for property: Word) throws(Refusal) -> String {
        if let numbers = value.number.map({ [$0] }) ?? value.numbers {
            let isSize = ["size", "intrinsic", "intrinsicContentSize", "preferredContentSize"].contains(property.text)
            return numbers.map { $0.text(decimals: 6) }.joined(separator: isSize ? "x" : ",")
        }
        if case .boolean(let boolean) = value { return String(boolean) }
        if case .nothing = value { return "" }
        if case .color = value { return value.text(in: evaluator.model) }
        guard let text = value.string else {
            throw property.refusal("\(property.text) cannot be set to \(value.noun(in: evaluator.model))")
        }
        return text
    }
}
