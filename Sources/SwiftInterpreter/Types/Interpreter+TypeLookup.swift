import SwiftReader

extension Interpreter {
    /// What a written type means, with generic parameters left open.
    func resolve(_ node: TypeNode, in context: LexicalContext) -> SwiftType {
        switch node {
        case .optional(let inner, let isImplicit):
            return isImplicit
                ? .implicitlyUnwrapped(resolve(inner, in: context)) : .optional(resolve(inner, in: context))
        case .array(let element): return arrayType(resolve(element, in: context))
        case .dictionary(let key, let value):
            return libraryType("Dictionary", [resolve(key, in: context), resolve(value, in: context)])
        case .tuple(let parts, let labels): return .tuple(parts.map { resolve($0, in: context) }, labels)
        case .function(let parameters, let result):
            return .function(parameters.map { resolve($0, in: context) }, resolve(result, in: context))
        case .metatype(let inner): return .metatype(resolve(inner, in: context))
        case .composition(let parts): return .composition(parts.map { resolve($0, in: context) })
        case .opaque(let inner): return resolve(inner, in: context)
        case .named(let name, let arguments, let parent):
            let found = parent.map { nestedType(name, in: $0, context: context) } ?? findType(name, in: context)
            return specialize(found ?? .missing(name), with: arguments.map { resolve($0, in: context) })
        }
    }

    /// What a written type means in running code.
    func resolve(_ node: TypeNode, in scope: Scope) -> SwiftType {
        substitute(resolve(node, in: scope.context), in: scope.activation)
    }

    func specialize(_ type: SwiftType, with arguments: [SwiftType]) -> SwiftType {
        guard let first = arguments.first else { return type }
        if case .nominal(let info, let existing) = type, existing.isEmpty {
            return info.builtin == .optional ? .optional(first) : SwiftType.nominal(info, arguments).bounded
        }
        // A generic alias names its parameters by position.
        return type.substituting { name in Int(name).flatMap { $0 < arguments.count ? arguments[$0] : nil } }.bounded
    }

    private func nestedType(_ name: String, in parent: TypeNode, context: LexicalContext) -> SwiftType? {
        switch resolve(parent, in: context) {
        case .nominal(let info, _): return nestedType(name, of: info, from: context.source)
        case .parameter(let outer): return .parameter(outer + "." + name)
        case .missing(let module) where isModule(module): return type(name, inModule: module)
        case .missing(let outer): return .missing(outer + "." + name)
        default: return nil
        }
    }

    func isModule(_ name: String) -> Bool {
        name == "Swift" || name == moduleName || conditions.modules.contains(name)
            || project.value.imports.contains(name) || snippets.value.imports.contains(name)
    }

    func source(ofModule name: String) -> SourceText? {
        name == "Swift" || conditions.modules.contains(name) ? libraryContext.source : nil
    }

    func type(_ name: String, inModule module: String) -> SwiftType? {
        globalType(name, from: source(ofModule: module))
    }

    func findType(_ name: String, in context: LexicalContext) -> SwiftType? {
        if context.genericNames.contains(name) { return .parameter(name) }
        var scope = context.scope
        while let current = scope {
            if let local = current.declared.last(where: { $0.name == name && $0.typeDeclaration != nil }) {
                return type(declaredBy: local)
            }
            scope = current.parent
        }
        if name == "Self" { return .parameter(name) }
        var owner = context.owner
        while let current = owner {
            if current.genericNames.contains(name) { return .parameter(name) }
            if let nested = nestedType(name, of: current, from: context.source) { return nested }
            if current.name == name { return current.type }
            owner = current.parent
        }
        return globalType(name, from: context.source)
    }

    func nestedType(_ name: String, of info: TypeInfo, from source: SourceText?) -> SwiftType? {
        let found = members(named: name, of: info)
        if !found.isEmpty,
            let type = visible(found.filter { $0.typeDeclaration != nil }, from: source).first.flatMap(
                type(declaredBy:))
        {
            return type
        }
        if let known = info.cache.hostTypes[name] { return known }
        let hosted = hostType(name, inside: info)
        info.cache.hostTypes[name] = .some(hosted)
        return hosted
    }

    /// A nested type that the host has declared by a dotted name, or an associated type of its protocols.
    private func hostType(_ name: String, inside info: TypeInfo) -> SwiftType? {
        for ancestor in lineage(of: info).ancestors where ancestor.isLibrary {
            if ancestor.kind == .protocol && ancestor.genericNames.contains(name) { return .parameter(name) }
            if let entry = library.types[ancestor.qualifiedName + "." + name]?.last { return type(of: entry) }
        }
        return nil
    }

    func globalType(_ name: String, from source: SourceText?) -> SwiftType? {
        if name == "Any" { return .any }
        if name == "Void" { return .void }
        var hidden: TypeEntry?
        for layer in (source?.isBuiltIn == true ? 2 : 0)...2 {
            guard
                let entries = layer == 0
                    ? snippets.value.types[name] : layer == 1 ? project.value.types[name] : library.types[name]
            else { continue }
            let entry =
                entries.count == 1 && !entries[0].isPrivate
                ? entries[0]
                : entries.last { $0.source === source } ?? nearest(entries.filter { !$0.isPrivate }, to: source)
            if let found = entry.flatMap(type(of:)) { return found }
            if entry == nil { hidden = entries.first }
        }
        return hidden.flatMap(type(of:))
    }

    /// Where two targets of a project declare one name, a file means the declaration in the folder nearest to it.
    private func nearest(_ entries: [TypeEntry], to source: SourceText?) -> TypeEntry? {
        guard entries.count > 1, let path = source?.name.utf8, entries[0].source.name != entries[1].source.name else {
            return entries.last
        }
        let shared = { (entry: TypeEntry) in zip(entry.source.name.utf8, path).prefix { $0 == $1 }.count }
        return entries.max { shared($0) < shared($1) }
    }

    func libraryType(_ name: String, _ arguments: [SwiftType] = []) -> SwiftType {
        guard let info = coreTypes[name] else {
            guard let info = library.types[name]?.last.flatMap(type(of:))?.info else { return .missing(name) }
            coreTypes[name] = info
            return .nominal(info, arguments)
        }
        return .nominal(info, arguments)
    }

    private func plainType(_ name: String, at position: Int) -> SwiftType {
        if let known = plainTypes[position] { return known }
        let type = libraryType(name)
        plainTypes[position] = type
        return type
    }

    func arrayType(_ element: SwiftType) -> SwiftType { libraryType("Array", [element]) }

    func type(of entry: TypeEntry) -> SwiftType? {
        guard case .host(let generics, let build) = entry.definition else {
            if entry.member == nil, let node = node(of: entry) {
                entry.member = MemberInfo(name: node.name, .type(node), in: LexicalContext(source: entry.source))
            }
            return entry.member.flatMap(type(declaredBy:))
        }
        if let known = entry.hostType { return known }
        var context = libraryContext
        if entry.path.count > 1 {
            context.owner = resolve(TypeNode(path: entry.path.dropLast()), in: libraryContext).info
        }
        let info = TypeInfo(
            name: entry.path.last ?? "", kind: entry.kind, node: nil, genericNames: generics, in: context)
        info.builtin = entry.builtin
        info.isGuise = entry.isGuise
        info.inheritedTypes = entry.inherited.map { TypeNode(path: $0.split(separator: ".").map(String.init)[...]) }
        info.body = MemberGroup(context: info.context, declaring: build)
        entry.hostType = info.type
        return info.type
    }

    /// Nil for an alias that is being resolved, so that `typealias Color = Color` reaches the outer one.
    func type(declaredBy member: MemberInfo) -> SwiftType? {
        if let known = member.resolvedType { return known }
        guard let node = member.typeDeclaration, !member.isBeingResolved else { return nil }
        member.isBeingResolved = true
        defer { member.isBeingResolved = false }
        switch node.kind {
        case .associatedType: member.resolvedType = .parameter(node.name)
        case .alias:
            var context = member.context
            context.genericNames += node.generics.names
            let target = node.target.map { resolve($0, in: context) }
            member.resolvedType = target?.bounded.substituting { name in
                node.generics.names.firstIndex(of: name).map { .parameter(String($0)) }
            }
        default:
            let info = TypeInfo(
                name: node.name, kind: node.kind, node: node, genericNames: node.generics.names, in: member.context)
            info.inheritedTypes = node.inherited
            info.body = MemberGroup(node, context: info.context)
            member.resolvedType = info.type
        }
        return member.resolvedType
    }

    /// The type of a value, as `type(of:)` gives it.
    package func type(of value: SwiftValue) -> SwiftType { type(of: value, depth: 0) }

    private func type(of value: SwiftValue, depth: Int) -> SwiftType {
        func inner(_ value: SwiftValue?) -> SwiftType {
            value.flatMap { depth < 4 ? type(of: $0, depth: depth + 1) : nil } ?? .parameter("_")
        }
        switch value {
        case .object(let object): return object.type
        case .record(let type, _), .enumCase(let type, _, _): return type
        case .integer(_, .int): return plainType("Int", at: 0)
        case .real(_, .cgFloat): return plainType("CGFloat", at: 1)
        case .real(_, .double): return plainType("Double", at: 2)
        case .integer(_, let kind): return libraryType(kind.rawValue)
        case .real(_, let kind): return libraryType(kind.rawValue)
        case .string: return plainType("String", at: 3)
        case .bool: return plainType("Bool", at: 4)
        case .character: return libraryType("Character")
        case .array(let elements, let element): return arrayType(element ?? inner(elements.first))
        case .guise(let guise): return .nominal(guise.info, type(of: guise.value, depth: depth).arguments)
        case .dictionary(let table):
            return libraryType(
                "Dictionary", [table.keyType ?? inner(table.keys.first), table.valueType ?? inner(table.values.first)])
        case .set(let table): return libraryType("Set", [table.keyType ?? inner(table.keys.first)])
        case .range(let range):
            return libraryType(range.isClosed ? "ClosedRange" : "Range", [inner(range.lower ?? range.upper)])
        case .null: return .optional(inner(nil))
        case .wrapped(let wrapped): return .optional(inner(wrapped))
        case .void: return .void
        case .tuple(let elements, let labels): return .tuple(elements.map(inner), labels)
        case .function(let function):
            return function.parameterTypes.map { .function($0, function.resultType ?? .any) } ?? .any
        case .type(let type): return .metatype(type)
        case .keyPath: return libraryType("KeyPath")
        case .unknown(let unknown): return unknown.type ?? .any
        case .implicit, .unset: return .any
        }
    }
}

extension TypeNode {
    init(path: ArraySlice<String>) {
        self = .named(path.last ?? "", arguments: [], parent: path.count > 1 ? TypeNode(path: path.dropLast()) : nil)
    }
}
