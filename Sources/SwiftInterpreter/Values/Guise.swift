/// A plain value under another of the library's types: an array as an `ArraySlice`, a string as a `Substring` or an
/// `NSString`, a number as an `NSNumber`. `SwiftValue.unwrapped` looks through it, so a host never has to.
package struct Guise {
    var value: SwiftValue
    let info: TypeInfo
    /// The index of a slice's first element.
    var start = 0
}

extension Interpreter {
    /// The plain value itself where the guise cannot hold it.
    func disguise(_ value: SwiftValue, as info: TypeInfo?, start: Int = 0) -> SwiftValue {
        guard let info, fits(value, guise: info) else { return value }
        return .guise(Guise(value: value, info: info, start: start))
    }

    func fits(_ value: SwiftValue, guise info: TypeInfo) -> Bool {
        switch value {
        case .array: info.builtin == .array
        case .string: info.builtin == .string
        case .integer, .real, .bool: info.builtin == nil
        default: false
        }
    }

    /// Declares a type whose values are guises. They also have the members of the plain value.
    func declareGuise(
        _ name: String, builtin: BuiltinKind?, inherits: [String], generics: [String] = [],
        _ members: @escaping (HostMembers) -> Void
    ) {
        declare(.struct, name, builtin: builtin, inherits: inherits, generics: generics, members)
        library.types[name]?.last?.isGuise = true
    }
}

extension HostCall {
    /// A host function sees the plain value.
    func takeOffGuise() -> TypeInfo? {
        guard case .guise(let guise) = receiver else { return nil }
        (receiver, sliceStart) = (guise.value, guise.start)
        return guise.info
    }
    /// The index of the receiver's first element.
    func origin() throws -> Int {
        if let sliceStart { return sliceStart }
        guard receiver.typeName != nil, interpreter.hasAppMember("startIndex", in: selfType?.info) else { return 0 }
        let start = try interpreter.property("startIndex", of: receiver)?.asInt ?? 0
        guard start.magnitude < 1 << 48 else { throw cannotRun("a collection's first index is too large") }
        return start
    }

    /// A run of the receiver's elements, which keeps their indices.
    func slice(_ elements: ArraySlice<SwiftValue>) throws -> SwiftValue {
        let plain = part(elements)
        let name = plain.asString == nil ? "ArraySlice" : "Substring"
        return interpreter.disguise(
            plain, as: interpreter.libraryType(name).info, start: try origin() + elements.startIndex)
    }
}
