import SwiftReader

/// A type, as it exists while code runs.
package indirect enum SwiftType: Equatable, CustomStringConvertible {
    /// `Any`, and whatever nothing is known about.
    case any
    case nominal(TypeInfo, [SwiftType])
    case optional(SwiftType)
    case implicitlyUnwrapped(SwiftType)
    case tuple([SwiftType], [String?])
    case function([SwiftType], SwiftType)
    case metatype(SwiftType)
    case composition([SwiftType])
    /// A generic parameter, an associated type or `Self` that has not been given a type.
    case parameter(String)
    /// A name that nothing declares.
    case missing(String)

    package static var void: SwiftType { .tuple([], []) }

    package var info: TypeInfo? { if case .nominal(let info, _) = self { info } else { nil } }
    package var arguments: [SwiftType] { if case .nominal(_, let arguments) = self { arguments } else { [] } }

    /// The type without its optionals.
    package var unwrapped: SwiftType {
        switch self {
        case .optional(let inner), .implicitlyUnwrapped(let inner): inner.unwrapped
        default: self
        }
    }

    package var isOptional: Bool {
        switch self {
        case .optional, .implicitlyUnwrapped: true
        default: false
        }
    }

    /// The type inside one optional.
    var wrappedType: SwiftType? {
        switch self {
        case .optional(let inner), .implicitlyUnwrapped(let inner): inner
        default: nil
        }
    }

    var isVoid: Bool { if case .tuple(let elements, _) = self { elements.isEmpty } else { false } }
    var builtin: BuiltinKind? { info?.builtin }

    /// Nil for a type that says nothing about its values.
    var ifKnown: SwiftType? {
        switch self {
        case .any, .parameter: nil
        default: self
        }
    }

    func argument(_ position: Int) -> SwiftType? {
        guard case .nominal(_, let arguments) = self, position < arguments.count else { return nil }
        if case .parameter = arguments[position] { return nil }
        return arguments[position]
    }

    var hasParameters: Bool {
        switch self {
        case .parameter: true
        case .any, .missing: false
        case .optional(let inner), .implicitlyUnwrapped(let inner), .metatype(let inner): inner.hasParameters
        case .nominal(_, let parts), .tuple(let parts, _), .composition(let parts): parts.contains { $0.hasParameters }
        case .function(let parameters, let result): result.hasParameters || parameters.contains { $0.hasParameters }
        }
    }

    /// Whether it is made of at most `budget` types. Code can build a type that doubles with each call.
    func isSmall(budget: inout Int) -> Bool {
        budget -= 1
        guard budget >= 0 else { return false }
        switch self {
        case .any, .missing, .parameter: return true
        case .optional(let inner), .implicitlyUnwrapped(let inner), .metatype(let inner):
            return inner.isSmall(budget: &budget)
        case .nominal(_, let parts), .tuple(let parts, _), .composition(let parts):
            return parts.allSatisfy { $0.isSmall(budget: &budget) }
        case .function(let parameters, let result):
            return (parameters + [result]).allSatisfy { $0.isSmall(budget: &budget) }
        }
    }

    /// The type itself if it is of a sensible size, and otherwise `Any`.
    var bounded: SwiftType {
        var budget = 64
        return isSmall(budget: &budget) ? self : .any
    }

    func substituting(_ binding: (String) -> SwiftType?) -> SwiftType {
        switch self {
        case .any, .missing: self
        case .parameter(let name): binding(name) ?? self
        case .nominal(let info, let arguments): .nominal(info, arguments.map { $0.substituting(binding) })
        case .optional(let inner): .optional(inner.substituting(binding))
        case .implicitlyUnwrapped(let inner): .implicitlyUnwrapped(inner.substituting(binding))
        case .metatype(let inner): .metatype(inner.substituting(binding))
        case .tuple(let parts, let labels): .tuple(parts.map { $0.substituting(binding) }, labels)
        case .composition(let parts): .composition(parts.map { $0.substituting(binding) })
        case .function(let parameters, let result):
            .function(parameters.map { $0.substituting(binding) }, result.substituting(binding))
        }
    }

    /// As `print` shows it.
    package var description: String {
        func list(_ types: [SwiftType]) -> String { types.map(\.description).joined(separator: ", ") }
        switch self {
        case .any: return "Any"
        case .nominal(let info, let arguments): return info.name + (arguments.isEmpty ? "" : "<\(list(arguments))>")
        case .optional(let inner), .implicitlyUnwrapped(let inner): return "Optional<\(inner)>"
        case .tuple(let parts, let labels):
            let written = zip(parts, labels).map { part, label in (label.map { $0 + ": " } ?? "") + part.description }
            return "(\(written.joined(separator: ", ")))"
        case .function(let parameters, let result): return "(\(list(parameters))) -> \(result)"
        case .metatype(let inner): return "\(inner).Type"
        case .composition(let parts): return parts.map(\.description).joined(separator: " & ")
        case .parameter(let name), .missing(let name): return name
        }
    }
}

/// The library's types whose values have a case of their own in `SwiftValue`.
enum BuiltinKind: Equatable {
    case integer(IntegerKind)
    case real(RealKind)
    case bool, string, character, array, dictionary, set, range, optional, keyPath
}

/// A class, struct, enum or protocol.
package final class TypeInfo: Equatable {
    package let name: String
    package let kind: TypeDeclarationKind
    package let parent: TypeInfo?
    /// Whether the host or the standard library declares it, and not the app.
    package let isLibrary: Bool
    let node: TypeDeclarationNode?
    let genericNames: [String]
    /// Where its declaration stands.
    let outerContext: LexicalContext
    var builtin: BuiltinKind?
    var inheritedTypes: [TypeNode] = []
    /// Whether its values are `Guise`s.
    var isGuise = false
    var body: MemberGroup?
    /// Its own stored properties, once an instance has needed them.
    var fields: [MemberInfo]?
    var memberwiseInitializer: MemberInfo?
    var rawValues: [(name: String, value: SwiftValue)]?
    var cache = Cache()

    /// What depends on the extensions in force, and is dropped when those change.
    struct Cache {
        var stamp = -1
        var extensions: [TypeEntry]?
        var lineage: Lineage?
        var ownMembers: [String: [MemberInfo]] = [:]
        var members: [String: [MemberInfo]] = [:]
        var hostTypes: [String: SwiftType?] = [:]
        var initializers: [MemberInfo]?
        var classChain: [TypeInfo]?
    }

    struct Lineage {
        var superclass: SwiftType?
        var rawType: SwiftType?
        /// The type itself, its superclasses, and then its protocols, the more refined first.
        var ancestors: [TypeInfo] = []
        /// The inherited names that nothing declares.
        var missing: [String] = []
    }

    init(
        name: String, kind: TypeDeclarationKind, node: TypeDeclarationNode?, genericNames: [String],
        in context: LexicalContext
    ) {
        self.name = name
        self.kind = kind
        self.node = node
        self.genericNames = genericNames
        parent = context.owner
        isLibrary = context.source.isBuiltIn
        outerContext = context
    }

    package var qualifiedName: String { parent.map { $0.qualifiedName + "." + name } ?? name }
    package var place: CodePlace? { node?.place }
    package var type: SwiftType { .nominal(self, []) }

    var context: LexicalContext {
        var context = outerContext
        context.owner = self
        return context
    }

    func fieldIndex(_ name: String) -> Int? { fields?.firstIndex { $0.name == name } }
    func hasAttribute(_ name: String) -> Bool { node?.attributes.contains { $0.name == name } ?? false }

    package static func == (one: TypeInfo, other: TypeInfo) -> Bool { one === other }
}

/// What decides the meaning of a name, apart from local variables.
struct LexicalContext {
    var source: SourceText
    var owner: TypeInfo?
    /// Those of the enclosing functions.
    var genericNames: [String] = []
    /// For a local declaration, the scope that it captures.
    var scope: Scope?
}
