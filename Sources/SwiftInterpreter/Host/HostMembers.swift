import SwiftReader

package typealias HostBody = (HostCall) throws -> SwiftValue
package typealias HostSetter = (HostCall, SwiftValue) throws -> Void

/// Collects the members of a host type, or the host's globals. Each is declared by its signature in Swift, which is
/// parsed only when code first uses that name.
///
///     interpreter.declareClass("Lamp", inherits: ["NSObject"]) { lamp in
///         lamp.initializer("init(watts: Double)") { $0.instance?.host = LampState(watts: try $0[0].double()) }
///         lamp.swift("convenience init() { self.init(watts: 40) }")
///         lamp.property("var isOn: Bool", get: { .bool(try state($0).isOn) }, set: { try state($0).isOn = $1.bool() })
///         lamp.method("func dim(by share: Double = 0.5)") { try state($0).watts *= $0[0].double() }
///         lamp.function("static func brightest(_ lamps: Lamp...) -> Lamp?") { try $0[0].array().first ?? .null }
///     }
package final class HostMembers {
    struct Entry {
        let name: String
        let signature: String
        var body: HostBody?
        var setter: HostSetter?
    }

    private(set) var entries: [Entry] = []

    /// A function with a result: a method, a `static func`, an operator, or an initialiser that returns its object.
    /// A struct's initialiser returns the new value, and a failable one may return `.null`.
    package func function(_ signature: String, _ body: @escaping HostBody) { add(signature, body) }

    /// A function with no result. A `mutating` one assigns to `HostCall.receiver`.
    package func method(_ signature: String, _ body: @escaping (HostCall) throws -> Void) {
        add(signature) { call in
            try body(call)
            return .void
        }
    }

    /// A class's initialiser. `HostCall.instance` is the new object, which may be of an interpreted subclass.
    package func initializer(_ signature: String, _ body: @escaping (HostCall) throws -> Void) {
        method(signature, body)
    }

    /// A `var`, a `static var` or a `subscript`.
    package func property(_ signature: String, get: @escaping HostBody, set: HostSetter? = nil) {
        add(signature, get, setter: set)
    }

    /// One member written in Swift: a method, an initialiser, a computed or static property, or a nested type.
    /// Stored properties of instances belong in a prelude.
    package func swift(_ declaration: String) { add(declaration, nil) }

    private func add(_ signature: String, _ body: HostBody?, setter: HostSetter? = nil) {
        entries.append(Entry(name: Self.name(in: signature), signature: signature, body: body, setter: setter))
    }

    private static func name(in signature: String) -> String {
        var rest = signature.utf8[...]
        func take(while isKept: (UInt8) -> Bool) -> String {
            rest = rest.drop { $0 <= 32 || $0 == UInt8(ascii: "@") || $0 == UInt8(ascii: "`") }
            let word = rest.prefix(while: isKept)
            rest = rest[word.endIndex...]
            return String(decoding: word, as: UTF8.self)
        }
        func word() -> String { take { ($0 | 32 >= 97 && $0 | 32 <= 122) || ($0 >= 48 && $0 <= 57) || $0 == 95 } }
        while true {
            switch word() {
            case "": return ""
            case "init": return "init"
            case "subscript": return "subscript"
            case "func", "var", "let", "typealias", "enum", "struct":
                let name = word()
                return name.isEmpty ? take { $0 != 32 && $0 != UInt8(ascii: "(") } : name
            default: continue
            }
        }
    }
}

/// One call of a host function.
package final class HostCall {
    package let interpreter: Interpreter
    /// `self`: a `.type` for a static member, and `.void` for a global.
    package var receiver: SwiftValue
    /// One for each declared parameter, converted to its type, with defaults filled in. A variadic one is an array,
    /// and an autoclosure is a function. Any of them may be unknown.
    package var arguments: [SwiftValue]
    /// How each argument is written, or nil for a default.
    package let argumentNodes: [ExpressionNode?]
    /// The receiver's type, or the type that is being made.
    package let selfType: SwiftType?
    /// The first index of a receiver that is a slice.
    var sliceStart: Int?

    init(
        _ interpreter: Interpreter, receiver: SwiftValue, arguments: [SwiftValue], nodes: [ExpressionNode?],
        selfType: SwiftType?
    ) {
        self.interpreter = interpreter
        self.receiver = receiver
        self.arguments = arguments
        argumentNodes = nodes
        self.selfType = selfType
    }

    package subscript(position: Int) -> SwiftValue { position < arguments.count ? arguments[position] : .null }

    package var instance: SwiftInstance? { receiver.asInstance }
    /// The call, or the assignment, in the app's code. `Interpreter.callStack` has the calls around it.
    package var place: CodePlace { interpreter.appPlace }

    /// What the host keeps for the receiver.
    package func host<Payload>(_ type: Payload.Type = Payload.self) throws -> Payload {
        try receiver.require(receiver.host(type), "an object whose initialiser has run")
    }

    /// Calls the closure that is the argument at a position.
    @discardableResult package func callArgument(_ position: Int, _ values: SwiftValue...) throws -> SwiftValue {
        try interpreter.call(self[position], values)
    }

    /// An error to throw where the real function would crash.
    package func trap(_ message: String) -> CodeFault { interpreter.trap(message) }
    /// An error to throw for what the host cannot do. Outside strict code, the statement is skipped.
    package func cannotRun(_ message: String) -> CodeFault { interpreter.cannotRun(message) }
}
