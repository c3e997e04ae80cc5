import SwiftReader

/// A declared function, variable, case or type: a member of a type, a global or a local.
final class MemberInfo {
    let name: String
    let declaration: DeclarationNode?
    let context: LexicalContext
    var modifiers: DeclarationModifiers = []
    /// The `where` clause of the extension that holds it.
    var extensionRequirements: [RequirementNode] = []
    /// Whether a protocol declares it, with no body.
    var isRequirement = false
    /// Whether it is declared inside a function, whose variables it then shares.
    var isLocal = false
    var native: HostBody?
    var nativeSetter: HostSetter?

    var signature: Signature?
    /// The types of its signature, for the receiver that it was last used with.
    var specializations: (stamp: Int, selfType: SwiftType?, types: [(open: SwiftType, settled: SwiftType)]) = (
        -1, nil, []
    )
    var resolvedType: SwiftType?
    var isBeingResolved = false
    /// The storage of a variable that belongs to no instance.
    var slot: Slot?
    var fieldIndex: Int?
    var wrapperAttribute: AttributeNode?
    var isWrapperResolved = false
    /// Whether an initialiser leaves the stored properties to another.
    lazy var delegates = function?.place.text.contains("self.init(") ?? false

    init(name: String, _ declaration: DeclarationNode?, in context: LexicalContext) {
        self.name = name
        self.declaration = declaration
        var context = context
        switch declaration {
        case .function(let node)?:
            modifiers = node.modifiers
            context.genericNames += node.generics.names
        case .variable(let node)?: modifiers = node.modifiers
        case .type(let node)?: modifiers = node.modifiers.union(.static)
        case .enumCase?: modifiers = .static
        case nil: break
        }
        self.context = context
    }

    static func all(in declaration: DeclarationNode, context: LexicalContext) -> [MemberInfo] {
        declaration.names.map { MemberInfo(name: $0, declaration, in: context) }
    }

    var owner: TypeInfo? { context.owner }
    var isStatic: Bool { modifiers.contains(.static) }
    var isLibrary: Bool { context.source.isBuiltIn }
    var function: FunctionNode? { if case .function(let node)? = declaration { node } else { nil } }
    var variable: VariableNode? { if case .variable(let node)? = declaration { node } else { nil } }
    var enumCase: EnumCaseNode? { if case .enumCase(let node)? = declaration { node } else { nil } }
    var typeDeclaration: TypeDeclarationNode? { if case .type(let node)? = declaration { node } else { nil } }
    var attributes: [AttributeNode] { function?.attributes ?? variable?.attributes ?? [] }
    var isCallable: Bool { function != nil || declaration == nil || enumCase?.payload.isEmpty == false }

    var isStored: Bool {
        guard let variable, native == nil, !isRequirement else { return false }
        return variable.accessors.get == nil && !modifiers.contains(.override)
    }

    /// Whether reading or writing it runs no code, once it has a value.
    lazy var isPlainStorage =
        isStored && variable?.accessors.hasObservers == false && variable?.attributes.isEmpty == true
    var place: CodePlace {
        function?.place ?? variable?.place ?? enumCase?.place ?? typeDeclaration?.place ?? owner?.place
            ?? CodePlace(source: context.source, bytes: 0..<0)
    }

    private(set) lazy var qualifiedName = owner.map { $0.name + "." + name } ?? name
}

struct Signature {
    struct Parameter {
        var label: String?
        var name: String
        var type: SwiftType
        var defaultValue: ExpressionNode?
        var hasDefault = false
        var isVariadic = false
        var isInout = false
        var isAutoclosure = false
        var builder: SwiftType?

        var takesClosure: Bool {
            switch type.unwrapped {
            case .function: !isAutoclosure
            case .any, .parameter, .missing: true
            default: false
            }
        }
    }

    var parameters: [Parameter]
    var result: SwiftType
    var builder: SwiftType?
    var requirements: [(subject: SwiftType, constraint: SwiftType)] = []
    var isGeneric = false
}

/// The members written in one type's body or one extension, or declared by one of the host's closures.
final class MemberGroup {
    let context: LexicalContext
    private(set) var ordered: [MemberInfo] = []
    private var table: [String: [MemberInfo]] = [:]
    private var unread: [String: [HostMembers.Entry]] = [:]

    init(context: LexicalContext) { self.context = context }

    convenience init(_ node: TypeDeclarationNode, context: LexicalContext) {
        self.init(context: context)
        for member in node.members.flatMap({ MemberInfo.all(in: $0, context: context) }) {
            member.isRequirement = node.kind == .protocol && member.typeDeclaration == nil
            if node.kind == .extension {
                member.extensionRequirements = node.generics.requirements
                member.modifiers.formUnion(node.modifiers.intersection(.private))
            }
            ordered.append(member)
            table[member.name, default: []].append(member)
        }
    }

    convenience init(context: LexicalContext, declaring build: (HostMembers) -> Void) {
        self.init(context: context)
        let members = HostMembers()
        build(members)
        for entry in members.entries { unread[entry.name, default: []].append(entry) }
    }

    var names: [String] { Array(table.keys) + unread.keys }

    /// The host's signatures that do not parse.
    var malformedSignatures: [String] {
        unread.values.joined().map(\.signature).filter { SwiftFile.declaration(fromSignature: $0) == nil }
    }

    func members(named name: String) -> [MemberInfo] {
        for entry in unread.removeValue(forKey: name) ?? [] {
            guard let declaration = SwiftFile.declaration(fromSignature: entry.signature) else { continue }
            let member = MemberInfo(name: name, declaration, in: context)
            member.native = entry.body
            member.nativeSetter = entry.setter
            table[name, default: []].append(member)
        }
        return table[name] ?? []
    }
}
