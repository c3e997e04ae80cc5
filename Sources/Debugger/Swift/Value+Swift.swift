import ProjectFiles
import SwiftInterpreter
import SwiftReader
import UIKitBridge
import UIModel

extension Value {
    /// A value of Swift's, for the debugger's own operators. What has no counterpart here is kept as its description.
    init(_ value: SwiftValue, in code: AppCode) throws {
        if let unknown = value.asUnknown {
            throw Refusal(
                "\(unknown.name) is unknown",
                notes: ["'assumptions' lists what is unknown, and 'assume' gives it a value"])
        }
        if let object = code.object(of: value) {
            self = .object(object)
        } else if let elements = value.asArray
            ?? (value.caseName == nil && !value.payload.isEmpty ? value.payload : nil)
        {
            self = .list(
                try elements.map { try Value($0, in: code) }.flatMap {
                    if case .list(let inner) = $0 { inner } else { [$0] }
                })
        } else {
            self = try Self.plain(value) ?? .report(code.translatingFaults { try code.interpreter.describe(value) })
        }
    }

    static func plain(_ value: SwiftValue) -> Value? {
        switch value.typeName {
        case "CGRect": return (try? value.rect()).map(Value.init)
        case "CGSize": return (try? value.size()).map(Value.init)
        case "CGPoint": return (try? value.point()).map(Value.init)
        case "UIEdgeInsets", "NSDirectionalEdgeInsets": return (try? value.insets()).map(Value.init)
        case "UILayoutPriority": return value["rawValue"]?.asDouble.map(Value.number)
        default: break
        }
        if let color = value.host(Color.self), value.unwrapped.typeName == "UIColor" { return .color(color) }
        if value.isVoid { return .void }
        if value.isNil { return .nothing }
        if let name = value.caseName, value.payload.isEmpty { return .symbol(name, among: []) }
        if let type = value.asType { return .type(type.description) }
        return value.asBool.map(Value.boolean) ?? value.asInt.map(Value.integer) ?? value.asDouble.map(Value.number)
            ?? value.asString.map(Value.string)
    }
}
