import SwiftReader

extension Interpreter {
    func refreshCache(of info: TypeInfo) {
        if info.cache.stamp != lookups.stamp { info.cache = TypeInfo.Cache(stamp: lookups.stamp) }
    }

    func extensions(of info: TypeInfo) -> [TypeEntry] {
        refreshCache(of: info)
        if let known = info.cache.extensions { return known }
        // Finding what an extension extends may come back to this type's nested names.
        info.cache.extensions = []
        let names = [info.name] + layers.flatMap { $0.aliases[info.name] ?? [] }.filter { $0 != info.name }
        let entries = layers.flatMap { layer in names.flatMap { layer.extensions[$0] ?? [] } }
        let found = entries.filter { entry in
            resolve(TypeNode(path: entry.path[...]), in: LexicalContext(source: entry.source)).info === info
        }
        info.cache = TypeInfo.Cache(stamp: lookups.stamp, extensions: found)
        return found
    }

    func group(of entry: TypeEntry, extending info: TypeInfo) -> MemberGroup? {
        if let known = entry.group, known.context.owner === info { return known }
        let context = LexicalContext(source: entry.source, owner: info)
        if case .host(_, let build) = entry.definition {
            entry.group = MemberGroup(context: context, declaring: build)
        } else {
            entry.group = node(of: entry).map { MemberGroup($0, context: context) }
        }
        return entry.group
    }

    /// What a type's body and extensions declare. The app's extensions shadow the library's members.
    func ownMembers(named name: String, of info: TypeInfo) -> [MemberInfo] {
        refreshCache(of: info)
        if let known = info.cache.ownMembers[name] { return known }
        let extended = extensions(of: info).filter { $0.mayDeclare(name) }
            .flatMap { group(of: $0, extending: info)?.members(named: name) ?? [] }
        let declared = info.body?.members(named: name) ?? []
        let found = info.isLibrary ? extended + declared : declared + extended
        info.cache.ownMembers[name] = found
        return found
    }

    /// Every member of a name that has a body, the most derived first.
    func members(named name: String, of info: TypeInfo) -> [MemberInfo] {
        refreshCache(of: info)
        if let known = info.cache.members[name] { return known }
        let found = lineage(of: info).ancestors.flatMap { ancestor in
            let own = ownMembers(named: name, of: ancestor).filter { !$0.isRequirement }
            return own.filter { !$0.extensionRequirements.isEmpty } + own.filter(\.extensionRequirements.isEmpty)
        }
        info.cache.members[name] = found
        return found
    }

    func requirement(named name: String, of info: TypeInfo) -> MemberInfo? {
        lineage(of: info).ancestors.lazy.compactMap { $0.body?.members(named: name).first(where: \.isRequirement) }
            .first
    }

    func hasAppMember(_ name: String, in info: TypeInfo?) -> Bool {
        info.map { members(named: name, of: $0).contains { !$0.isLibrary } } ?? false
    }

    func lineage(of info: TypeInfo) -> TypeInfo.Lineage {
        refreshCache(of: info)
        if let known = info.cache.lineage { return known }
        let extensions = extensions(of: info)
        // A type that inherits from itself finds this, and stops.
        var lineage = TypeInfo.Lineage(ancestors: [info])
        info.cache.lineage = lineage
        var parents = info.inheritedTypes.map { node in
            if case .named(let name, let arguments, nil) = node, let outer = findType(name, in: info.outerContext) {
                return specialize(outer, with: arguments.map { resolve($0, in: info.context) })
            }
            return resolve(node, in: info.context)
        }
        if info.kind == .class, case .missing(let name)? = parents.first, let base = hooks.missingSuperclass?(name) {
            parents.insert(libraryType(base), at: 0)
        }
        for entry in extensions {
            let context = LexicalContext(source: entry.source, owner: info.parent)
            parents += entry.inherited.map { findType($0, in: context) ?? .missing($0) }
        }
        if info.kind == .enum && info.builtin == nil { parents.append(libraryType("Hashable")) }
        var protocols: [TypeInfo] = []
        for parent in parents.flatMap({ if case .composition(let parts) = $0 { parts } else { [$0] } }) {
            if case .missing(let name) = parent { lineage.missing.append(name) }
            guard var inherited = parent.info else { continue }
            if info.kind == .enum && inherited.kind != .protocol {
                lineage.rawType = parent
                inherited = libraryType("RawRepresentable").info ?? info
            }
            let above = self.lineage(of: inherited)
            guard !above.ancestors.contains(info) else { continue }
            lineage.missing += above.missing.filter { !lineage.missing.contains($0) }
            if inherited.kind == .protocol || info.kind == .protocol {
                protocols = protocols.filter { !above.ancestors.contains($0) } + above.ancestors
            } else if info.kind == .class && inherited.kind == .class && lineage.superclass == nil {
                lineage.superclass = parent
                lineage.ancestors += above.ancestors.filter { $0.kind == .class }
                protocols += above.ancestors.filter { $0.kind != .class }
            }
        }
        lineage.ancestors += protocols.filter { !lineage.ancestors.contains($0) }
        info.cache = TypeInfo.Cache(stamp: lookups.stamp, extensions: extensions, lineage: lineage)
        return lineage
    }

    /// A class and its superclasses, upward.
    func classChain(of info: TypeInfo) -> [TypeInfo] {
        refreshCache(of: info)
        if let known = info.cache.classChain { return known }
        let chain = Array(lineage(of: info).ancestors.prefix { $0.kind == .class })
        info.cache.classChain = chain
        return chain
    }

    func conforms(_ info: TypeInfo, to name: String) -> Bool {
        let lineage = lineage(of: info)
        return lineage.ancestors.contains { $0.name == name } || lineage.missing.contains(name)
    }

    func cases(of info: TypeInfo) -> [MemberInfo] { info.body?.ordered.filter { $0.enumCase != nil } ?? [] }

    /// A type's own stored properties. An instance keeps them after those of its superclasses.
    func fields(of info: TypeInfo) -> [MemberInfo] {
        if let known = info.fields { return known }
        let fields = info.body?.ordered.filter { $0.isStored && !$0.isStatic } ?? []
        info.fields = fields
        let offset = classChain(of: info).dropFirst().reduce(0) { $0 + self.fields(of: $1).count }
        for (position, field) in fields.enumerated() {
            field.fieldIndex = offset + position
            _ = wrapper(of: field)
        }
        return fields
    }

    func declaredType(of member: MemberInfo) -> SwiftType? {
        if member.resolvedType == nil {
            member.resolvedType = member.variable?.type.map { resolve($0, in: member.context) }
        }
        return member.resolvedType
    }

    func declaredType(of member: MemberInfo, in selfType: SwiftType?) -> SwiftType? {
        declaredType(of: member).map { specialize($0, for: member, selfType: selfType, generics: [:]) }
    }
    func wrapper(of member: MemberInfo) -> AttributeNode? {
        if !member.isWrapperResolved {
            member.isWrapperResolved = true
            member.wrapperAttribute = attribute(
                in: member.variable?.attributes ?? [], marked: "propertyWrapper", member.context)
        }
        return member.wrapperAttribute
    }

    func builder(in attributes: [AttributeNode], _ context: LexicalContext) -> SwiftType? {
        attribute(in: attributes, marked: "resultBuilder", context).map { resolve($0.type, in: context) }
    }

    func attribute(in list: [AttributeNode], marked mark: String, _ context: LexicalContext) -> AttributeNode? {
        list.first {
            $0.name.isCapitalized && resolve($0.type, in: context).info?.hasAttribute(mark) == true
        }
    }

    func signature(of member: MemberInfo) -> Signature {
        if let known = member.signature { return known }
        let context = member.context
        let parameters = (member.function?.parameters ?? member.enumCase?.payload ?? []).map { node in
            Signature.Parameter(
                label: node.label, name: node.name, type: node.type.map { resolve($0, in: context) } ?? .any,
                defaultValue: node.defaultValue, hasDefault: node.defaultValue != nil, isVariadic: node.isVariadic,
                isInout: node.isInout, isAutoclosure: node.isAutoclosure, builder: builder(in: node.attributes, context)
            )
        }
        let isMaker = member.name == "init" || member.enumCase != nil
        let result = member.function?.result.map { resolve($0, in: context) } ?? (isMaker ? .any : .void)
        var signature = Signature(parameters: parameters, result: result)
        signature.builder = builder(in: member.attributes, context)
        if signature.builder == nil, !member.isLibrary,
            let required = member.owner.flatMap({ requirement(named: member.name, of: $0) })
        {
            signature.builder = builder(in: required.attributes, required.context)
        }
        signature.requirements = (member.extensionRequirements + (member.function?.generics.requirements ?? [])).map {
            (resolve($0.subject, in: context), resolve($0.constraint, in: context))
        }
        signature.isGeneric = result.hasParameters || parameters.contains { $0.type.hasParameters }
        member.signature = signature
        return signature
    }

    /// The members that code in `scope` reaches through a value or a type, in the order that they are tried.
    ///
    /// Dispatch is dynamic except where Swift's is not: for private members, and for those that only a protocol's
    /// extension has, when the receiver is known as that protocol.
    func reachableMembers(
        _ name: String, of type: SwiftType, isStatic: Bool, knownAs staticType: TypeInfo? = nil, from scope: Scope?
    ) -> [MemberInfo] {
        guard let info = nominalInfo(of: type) else { return [] }
        var found = members(named: name, of: info)
        if found.contains(where: { $0.isStatic != isStatic }) { found = found.filter { $0.isStatic == isStatic } }
        if found.contains(where: { !$0.extensionRequirements.isEmpty }) {
            found = found.filter {
                $0.extensionRequirements.isEmpty || satisfiesRequirements($0, selfType: type, generics: [:])
            }
            found = narrowestFirst(found)
        }
        guard found.count > 1 else { return found }
        let context = scope?.activation.context
        found = visible(found, from: context?.source)
        if let owner = context?.owner, owner.kind != .protocol,
            found.contains(where: { $0.modifiers.contains(.private) })
        {
            let above = lineage(of: owner).ancestors
            found = found.stablyPartitioned { !$0.modifiers.contains(.private) || $0.owner.map(above.contains) == true }
            found = found.stablyPartitioned { $0.modifiers.contains(.private) && $0.owner === owner }
        }
        return staticType.map { narrow(found, of: info, knownAs: $0) } ?? found
    }

    /// Leaves out, or puts last, what the compiler would not have seen in a value known only as `known`.
    private func narrow(_ found: [MemberInfo], of info: TypeInfo, knownAs known: TypeInfo) -> [MemberInfo] {
        guard known !== info, let name = found.first?.name else { return found }
        var visibleClass: TypeInfo? = known
        if known.kind == .protocol {
            guard !known.isLibrary else { return found }
            let above = lineage(of: known).ancestors
            guard requirement(named: name, of: known) != nil else {
                return found.stablyPartitioned { $0.owner.map { $0.kind == .protocol && above.contains($0) } == true }
            }
            // A requirement is met once, by the class that adopts the protocol.
            visibleClass = classChain(of: info).last { lineage(of: $0).ancestors.contains(known) }
        }
        let chain = classChain(of: info)
        guard let level = chain.firstIndex(where: { $0 === visibleClass }), level > 0 else { return found }
        let kept = found.filter {
            $0.isLibrary || $0.modifiers.contains(.override) || $0.owner.map(chain[..<level].contains) != true
        }
        return kept.contains { !$0.isLibrary } ? kept : found
    }

    func nominalInfo(of type: SwiftType) -> TypeInfo? {
        if case .optional = type { return libraryType("Optional").info }
        return type.info
    }
}

extension Array {
    fileprivate func stablyPartitioned(first: (Element) -> Bool) -> [Element] { filter(first) + filter { !first($0) } }
}
