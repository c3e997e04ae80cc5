/// Making values. What a host function returns is converted to its declared result type, so it may return a bare
/// value for an optional, any number for any other, and `.implicit("name")` for an enum case.
extension SwiftValue {
    package static func int(_ number: Int) -> SwiftValue { .integer(number, .int) }
    package static func double(_ number: Double) -> SwiftValue { .real(number, .double) }
    package static func cgFloat(_ number: Double) -> SwiftValue { .real(number, .cgFloat) }
    package static func list(_ elements: [SwiftValue]) -> SwiftValue { .array(elements, nil) }
    package static func optional(_ value: SwiftValue?) -> SwiftValue { value.map { .wrapped($0) } ?? .null }

    package static func native(_ body: @escaping ([SwiftValue]) throws -> SwiftValue) -> SwiftValue {
        .function(SwiftFunction(.native(body)))
    }

    static func pair(_ one: SwiftValue, _ other: SwiftValue, labels: [String?] = [nil, nil]) -> SwiftValue {
        .tuple([one, other], labels)
    }
}

/// Reading values. Each of these looks through optionals, and gives nil for nil, an unknown or another type.
extension SwiftValue {
    package var unwrapped: SwiftValue {
        var value = self
        while case .wrapped(let inner) = value { value = inner }
        if case .guise(let guise) = value { return guise.value }
        return value
    }

    package var isNil: Bool { if case .null = unwrapped { true } else { false } }
    package var isVoid: Bool { if case .void = unwrapped { true } else { false } }
    package var asBool: Bool? { if case .bool(let flag) = unwrapped { flag } else { nil } }
    package var asInt: Int? { if case .integer(let number, _) = unwrapped { number } else { nil } }
    package var asInstance: SwiftInstance? { if case .object(let object) = unwrapped { object } else { nil } }
    package var asUnknown: UnknownValue? { if case .unknown(let unknown) = unwrapped { unknown } else { nil } }
    package var asType: SwiftType? { if case .type(let type) = unwrapped { type } else { nil } }
    package var asFunction: SwiftFunction? { if case .function(let function) = unwrapped { function } else { nil } }

    /// Any number.
    package var asDouble: Double? {
        switch unwrapped {
        case .real(let number, _): number
        case .integer(let number, let kind): kind.isSigned ? Double(number) : Double(UInt(bitPattern: number))
        default: nil
        }
    }

    package var asString: String? {
        switch unwrapped {
        case .string(let text): text
        case .character(let character): String(character)
        default: nil
        }
    }

    /// The elements of an array or a set.
    package var asArray: [SwiftValue]? {
        switch unwrapped {
        case .array(let elements, _): elements
        case .set(let table): table.keys
        default: nil
        }
    }

    package var asPairs: [(key: SwiftValue, value: SwiftValue)]? {
        if case .dictionary(let table) = unwrapped { zip(table.keys, table.values).map { ($0, $1) } } else { nil }
    }

    /// The name of an enum's case, or of an implicit member that found no type.
    package var caseName: String? {
        switch unwrapped {
        case .enumCase(_, let name, _), .implicit(let name): name
        default: nil
        }
    }

    /// An enum case's associated values, or a tuple's elements.
    package var payload: [SwiftValue] {
        switch unwrapped {
        case .enumCase(_, _, let values), .tuple(let values, _): values
        default: []
        }
    }

    /// The name of a struct's, enum's or object's type, with those of the types around it.
    package var typeName: String? {
        switch unwrapped {
        case .record(let type, _), .enumCase(let type, _, _): type.info?.qualifiedName
        case .object(let object): object.info.qualifiedName
        default: nil
        }
    }

    /// The name in a `#selector` or a `Selector`, with its colons.
    package var selectorName: String? { typeName == "Selector" ? self["description"]?.asString : asString }

    /// A stored property of a struct or object, or a tuple's element. It runs no code.
    package subscript(field: String) -> SwiftValue? {
        let found: SwiftValue?
        switch unwrapped {
        case .record(let type, let values): found = type.info?.fieldIndex(field).map { values[$0] }
        case .object(let object): found = object.fields.last { $0.name == field }?.value
        case .tuple(let values, let labels): found = labels.firstIndex(of: field).map { values[$0] }
        default: found = nil
        }
        if case .unset? = found { return nil }
        return found
    }

    /// What the host keeps for this object.
    package func host<Payload>(_ type: Payload.Type = Payload.self) -> Payload? { asInstance?.host as? Payload }

    /// Like `unwrapped`, but a guise stays.
    var payloadOrSelf: SwiftValue { if case .wrapped(let inner) = self { inner.payloadOrSelf } else { self } }
    var isStandIn: Bool {
        if case .record(_, let fields) = unwrapped { return fields.contains { $0.asUnknown != nil } }
        return asUnknown != nil || asInstance?.isStandIn == true
    }
    var isUnset: Bool { if case .unset = self { true } else { false } }

    var isOptional: Bool {
        switch self {
        case .null, .wrapped: true
        default: false
        }
    }

    /// A number, a truth value or text, whose operators are the library's.
    var isPrimitive: Bool {
        switch self {
        case .integer, .real, .bool, .string, .character: true
        default: false
        }
    }
}

/// Reading values that a host function cannot do without. For an unknown these throw `UnknownOperand`, which makes
/// the call's result unknown and reports the call to `InterpreterHooks.unknownUse`.
extension SwiftValue {
    package func double() throws -> Double { try require(asDouble, "a number") }
    package func int() throws -> Int { try require(asInt, "an integer") }
    package func bool() throws -> Bool { try require(asBool, "true or false") }
    package func string() throws -> String { try require(asString, "a string") }
    package func array() throws -> [SwiftValue] { try require(asArray, "an array") }
    package func instance() throws -> SwiftInstance { try require(asInstance, "an object") }
    package func field(_ name: String) throws -> SwiftValue { try require(self[name], "a value with '\(name)'") }

    package func require<Wanted>(_ found: Wanted?, _ wanted: @autoclosure () -> String) throws -> Wanted {
        if let found { return found }
        if let unknown = asUnknown { throw UnknownOperand(unknown) }
        throw CodeFault(.cannotRun, "expected \(wanted())")
    }
}
