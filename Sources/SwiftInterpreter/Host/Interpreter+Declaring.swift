import SwiftReader

/// Declaring the host's library. These only note names: each closure runs when its type is first used.
/// They are not journalled, and the app's own declarations shadow them.
extension Interpreter {
    /// A class that interpreted classes can subclass, extend and override. A nested one has a dotted name.
    package func declareClass(
        _ name: String, inherits: [String] = [], generics: [String] = [],
        _ members: @escaping (HostMembers) -> Void = { _ in }
    ) {
        declare(.class, name, inherits: inherits, generics: generics, members)
    }

    /// A protocol, whose members act as those of an extension of it.
    package func declareProtocol(
        _ name: String, inherits: [String] = [], associatedTypes: [String] = [],
        _ members: @escaping (HostMembers) -> Void = { _ in }
    ) {
        declare(.protocol, name, inherits: inherits, generics: associatedTypes, members)
    }

    /// More members for a type of the library, whoever declares it. They are tried before the type's own.
    package func extend(_ name: String, _ members: @escaping (HostMembers) -> Void) {
        declare(.extension, name, inherits: [], generics: [], members)
    }

    package func declareGlobals(_ members: @escaping (HostMembers) -> Void) {
        unbuiltGlobals.append(members)
        forgetLookups()
    }

    /// Library code in Swift: the way to declare enums, option sets, structs and aliases. It is scanned at once, at
    /// about 100 MB/s, and each top-level declaration is parsed when it is first used.
    package func addPrelude(_ text: String) {
        library.add(parsedLibrary.file(text, conditions: conditions))
        forgetLookups()
    }

    /// The signatures and preludes that do not parse. It reads the whole library, so it is for a test.
    package func libraryFaults() throws -> [String] {
        try enter {
            var groups = hostGlobalGroups
            for entry in (Array(library.types.values) + library.extensions.values).joined() {
                guard case .host(_, let build) = entry.definition else { continue }
                groups.append(MemberGroup(context: libraryContext, declaring: build))
            }
            let preludes = library.files.flatMap { $0.parseAll().faults }.map(\.description)
            return (groups.flatMap(\.malformedSignatures) + preludes).sorted()
        }
    }

    func declare(
        _ kind: TypeDeclarationKind, _ name: String, builtin: BuiltinKind? = nil, inherits: [String],
        generics: [String] = [],
        _ members: @escaping (HostMembers) -> Void
    ) {
        let path = name.utf8.split(separator: UInt8(ascii: ".")).map { String(decoding: $0, as: UTF8.self) }
        let entry = TypeEntry(
            kind, path: path, inherited: inherits, source: libraryContext.source, .host(generics: generics, members))
        entry.builtin = builtin
        library.add(entry)
        coreTypes[name] = nil
        forgetLookups()
    }
}

/// Making values of the library's and the app's types.
extension Interpreter {
    /// A type by its name, which may be dotted. The app's shadows the library's.
    package func type(named name: String, from source: SourceText? = nil) -> SwiftType? {
        let context = source.map { LexicalContext(source: $0) } ?? hostScope.context
        let found = try? enter {
            resolve(TypeNode(path: name.split(separator: ".").map(String.init)[...]), in: context)
        }
        if case .missing? = found { return nil }
        return found
    }

    /// An instance of a library class, with no initialiser run. It is how the host hands out an object of its own.
    package func makeInstance(of name: String, host: Any? = nil) throws -> SwiftInstance {
        try enter {
            let (type, info) = try requireLibraryType(name)
            let object = try allocate(type, info)
            try prepareFields(of: object, through: classChain(of: info).count)
            object.host = host
            return object
        }
    }

    /// A library struct from its stored properties in order, with no initialiser run.
    package func makeStruct(_ name: String, _ values: [SwiftValue]) throws -> SwiftValue {
        try enter {
            let (type, info) = try requireLibraryType(name)
            let fields = fields(of: info)
            guard fields.count == values.count else { throw cannotRun("\(name) has \(fields.count) stored properties") }
            return .record(type, try zip(values, fields).map { try coerce($0, to: declaredType(of: $1)) })
        }
    }

    /// A case or a static property of a library type.
    package func staticValue(_ name: String, of typeName: String) throws -> SwiftValue {
        try enter { try read(member(name, of: .value(.type(requireLibraryType(typeName).type), nil), from: nil)) }
    }

    /// An unknown made at the current place. `guess` is what the host may use where it must have something.
    package func makeUnknown(_ name: String, type: SwiftType? = nil, guess: SwiftValue? = nil) -> SwiftValue {
        .unknown(UnknownValue(name: name, place: appPlace, type: type, guess: guess))
    }

    private func requireLibraryType(_ name: String) throws -> (type: SwiftType, info: TypeInfo) {
        let type =
            coreTypes[name]?.type
            ?? resolve(TypeNode(path: name.split(separator: ".").map(String.init)[...]), in: libraryContext)
        guard let info = type.info else { throw cannotRun("the library has no type \(name)") }
        coreTypes[name] = info
        return (type, info)
    }

    /// Where the host's own requests are looked up from: like a snippet, it sees everything.
    var hostScope: Scope { Scope(Activation(LexicalContext(source: Self.hostSource))) }

    private static let hostSource = SourceText(name: "<host>", text: "")
}
