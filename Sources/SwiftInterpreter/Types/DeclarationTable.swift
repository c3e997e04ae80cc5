import SwiftReader

/// A top-level type, alias or extension, which may not have been parsed yet.
final class TypeEntry {
    enum Definition {
        case indexed(SwiftFile, IndexedType)
        case node(TypeDeclarationNode)
        case host(generics: [String], (HostMembers) -> Void)
    }

    let kind: TypeDeclarationKind
    let path: [String]
    let inherited: [String]
    let source: SourceText
    let definition: Definition
    var builtin: BuiltinKind?
    var isGuise = false
    var member: MemberInfo?
    var hostType: SwiftType?
    var group: MemberGroup?

    init(_ kind: TypeDeclarationKind, path: [String], inherited: [String], source: SourceText, _ definition: Definition)
    {
        self.kind = kind
        self.path = path
        self.inherited = inherited
        self.source = source
        self.definition = definition
    }

    var isPrivate: Bool { if case .indexed(_, let type) = definition { type.isPrivate } else { false } }

    func mayDeclare(_ name: String) -> Bool {
        if case .indexed(_, let type) = definition { type.memberNames.contains(name) } else { true }
    }
}

/// The global functions and variables of one part of a file, or one that a snippet declared.
final class GlobalEntry {
    let file: SwiftFile?
    let part: Int
    var members: [MemberInfo]?

    init(file: SwiftFile, part: Int) {
        self.file = file
        self.part = part
    }

    init(_ member: MemberInfo) {
        file = nil
        part = 0
        members = [member]
    }
}

/// The top-level names of one layer: the library, the project, or what snippets have declared.
struct DeclarationTable {
    var types: [String: [TypeEntry]] = [:]
    /// By the last component of the extended type's name.
    var extensions: [String: [TypeEntry]] = [:]
    /// The names of the aliases of each type, through which it may be extended.
    var aliases: [String: [String]] = [:]
    var globals: [String: [GlobalEntry]] = [:]
    var operators = OperatorRules()
    var imports: Set<String> = []
    var files: [SwiftFile] = []

    mutating func add(_ file: SwiftFile) {
        files.append(file)
        imports.formUnion(file.index.imports)
        if !file.index.operators.isEmpty { operators.merge(file.index.operators) }
        for type in file.index.types where !type.isNested {
            add(
                TypeEntry(
                    type.kind, path: type.path, inherited: type.inherited, source: file.source, .indexed(file, type)))
        }
        var entry: GlobalEntry?
        for global in file.index.globals {
            if entry?.part != global.part { entry = GlobalEntry(file: file, part: global.part) }
            guard let entry, globals[global.name]?.last !== entry else { continue }
            globals[global.name, default: []].append(entry)
        }
    }

    mutating func add(_ entry: TypeEntry) {
        let name = entry.path.joined(separator: ".")
        guard entry.kind != .extension else { return extensions[entry.path.last ?? "", default: []].append(entry) }
        types[name, default: []].append(entry)
        if entry.kind == .alias, let target = entry.inherited.first { aliases[target, default: []].append(name) }
    }
}

extension Interpreter {
    /// A name is looked for in each of these in turn.
    var layers: [DeclarationTable] { [snippets.value, project.value, library] }

    var operatorRules: OperatorRules {
        var rules = library.operators
        rules.merge(project.value.operators)
        rules.merge(snippets.value.operators)
        return rules
    }

    func declarations(in file: SwiftFile, part: Int) -> [DeclarationNode] {
        let code = file.part(part, operators: operatorRules)
        for fault in code.faults where !syntaxFaults.contains(fault) { syntaxFaults.append(fault) }
        return code.declarations
    }

    func node(of entry: TypeEntry) -> TypeDeclarationNode? {
        switch entry.definition {
        case .node(let node): return node
        case .host: return nil
        case .indexed(let file, let type):
            for case .type(let node) in declarations(in: file, part: type.part)
            where node.place.bytes.contains(type.place.bytes.lowerBound) {
                return node
            }
            return nil
        }
    }

    /// The global functions and variables of a name, the nearest first.
    func globals(named name: String, from source: SourceText?) -> [MemberInfo] {
        let isLibrary = source?.isBuiltIn == true
        if let known = lookups.globals[name] {
            return visible(isLibrary ? known.filter(\.isLibrary) : known, from: source)
        }
        var found: [MemberInfo] = []
        for entry in layers.flatMap({ $0.globals[name] ?? [] }) {
            if entry.members == nil, let file = entry.file {
                let context = LexicalContext(source: file.source)
                entry.members = declarations(in: file, part: entry.part).flatMap {
                    MemberInfo.all(in: $0, context: context)
                }
            }
            found += entry.members?.filter { $0.name == name && $0.typeDeclaration == nil } ?? []
        }
        lookups.globals[name] = found + hostGlobalGroups.reversed().flatMap { $0.members(named: name) }
        return globals(named: name, from: source)
    }

    /// Puts a file's own private declarations first and hides those of other files, unless they are all there is.
    func visible(_ members: [MemberInfo], from source: SourceText?) -> [MemberInfo] {
        guard members.count > 1, members.contains(where: { $0.modifiers.contains(.private) }) else { return members }
        // A private type's overrides and witnesses are private too, and are still reached by dynamic dispatch.
        let kept = members.filter { member in
            guard member.modifiers.contains(.private), member.context.source !== source else { return true }
            return member.modifiers.contains(.override) || member.owner?.node?.modifiers.contains(.private) == true
        }
        return kept.isEmpty ? members : kept
    }

    var hostGlobalGroups: [MemberGroup] {
        globalGroups += unbuiltGlobals.map { MemberGroup(context: libraryContext, declaring: $0) }
        unbuiltGlobals = []
        return globalGroups
    }

    /// Drops whatever was worked out from the declarations, after they have changed.
    func forgetLookups() { lookups.forget() }
}

final class Lookups {
    /// A type's cache holds while its stamp is this one.
    private(set) var stamp = 0
    var globals: [String: [MemberInfo]] = [:]

    func forget() {
        stamp += 1
        globals = [:]
    }
}
