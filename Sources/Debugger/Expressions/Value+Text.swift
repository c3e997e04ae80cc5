import LayoutEngine
import UIModel

extension Value {
    /// The value as an expression spells it, so that what is printed can be pasted into an `assert`.
    func text(in model: Model) -> String {
        switch self {
        case .void: ""
        case .nothing: "nil"
        case .boolean(let boolean): String(boolean)
        case .integer(let integer): String(integer)
        case .number(let number): number.text
        case .string(let text): Self.quoted(text)
        case .report(let text), .type(let text): text
        case .symbol(let name, _): name.allSatisfy { $0.isLetter || $0.isNumber } ? ".\(name)" : Self.quoted(name)
        case .shape(let shape): "(\(shape.numbers.map(\.text).joined(separator: ", ")))"
        case .color(let color):
            "UIExtendedSRGBColorSpace "
                + [color.red, color.green, color.blue, color.alpha].map { Double($0).text }.joined(separator: " ")
        case .object(let object): model.name(of: object)
        case .rule(let rule): rule.id(in: model)
        case .list(let elements): "[\(elements.map { $0.text(in: model) }.joined(separator: ", "))]"
        case .device: model.environment.device.name
        case .traits(let width): "\(width.rawValue) width, \(model.environment.verticalSizeClass.rawValue) height"
        }
    }

    func typeName(in model: Model) -> String {
        switch self {
        case .void: return "Void"
        case .nothing: return "Any?"
        case .boolean: return "Bool"
        case .integer: return "Int"
        case .number: return "CGFloat"
        case .string, .report: return "String"
        case .symbol: return "enum"
        case .shape(let shape): return shape.kind.rawValue
        case .object(let object): return model.className(of: object)
        case .rule(let rule): return rule.className(in: model)
        case .list(let elements):
            let names = Set(elements.map { $0.typeName(in: model) })
            return "[\(names.count == 1 ? names.joined() : "Any")]"
        case .color: return "UIColor"
        case .type: return "AnyClass"
        case .device: return "UIDevice"
        case .traits: return "UITraitCollection"
        }
    }

    /// What kind of thing this is, for an error.
    func noun(in model: Model) -> String {
        switch self {
        case .void: "not a value"
        case .nothing: "nil"
        case .boolean(let boolean): String(boolean)
        case .integer, .number: "a number"
        case .string, .report: "text"
        case .symbol: "a case of an enumeration"
        case .shape(let shape): "a \(shape.kind.rawValue)"
        case .object(let object): model.description(of: object)
        case .rule: "one of UIKit's own constraints"
        case .color: "a colour"
        case .list: "a list"
        case .type: "a class"
        case .device: "the device"
        case .traits: "a trait collection"
        }
    }

    private static func quoted(_ text: String) -> String {
        let word = text.quotedForCommand
        return (word == text ? "\"\(text)\"" : word).escapingControls
    }
}
