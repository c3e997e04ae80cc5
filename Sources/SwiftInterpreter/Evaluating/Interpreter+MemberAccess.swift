import SwiftReader

extension Interpreter {
    /// `isOwn` says that the base is `self`.
    func member(_ name: String, of base: Location, from scope: Scope?, isOwn: Bool = false) throws -> Location {
        if let found = try declaredMember(name, of: base, from: scope, isOwn: isOwn) { return found }
        let value = try read(base).unwrapped
        if case .unknown(let unknown) = value { return try member(name, ofUnknown: unknown, from: scope) }
        if case .null = value { throw foundNil() }
        if let info = (value.asType ?? type(of: value)).info {
            // An optional requirement that the type leaves out.
            if requirement(named: name, of: info)?.modifiers.contains(.optional) == true { return .value(.null, nil) }
            if let lookup = members(named: "subscript", of: info).first(where: {
                $0.function?.parameters.first?.label == "dynamicMember"
            }) {
                let takesPath = signature(of: lookup).parameters.first?.type.builtin == .keyPath
                let key = takesPath ? SwiftValue.keyPath(KeyPathValue(links: [.member(name)])) : .string(name)
                var arguments = [CallArgument(label: "dynamicMember", operand: .value(key, nil))]
                return try subscripted(base, &arguments, from: scope, expecting: nil)
            }
        }
        return undeclaredMember(name, of: value, from: scope)
    }

    /// The ways to take a value as a receiver: an optional as itself, and then as what it holds.
    func receivers(of base: Location, holding value: SwiftValue) -> [Receiver] {
        switch value {
        case .type(let type): return [Receiver(static: type)]
        case .object(let object): return [Receiver(location: .value(value, base.type), type: object.type)]
        case .guise(let guise):
            return [value, guise.value].map { Receiver(location: base, type: type(of: $0)) }
        case .null: return [Receiver(location: base, type: .optional(base.type?.wrappedType ?? .parameter("_")))]
        case .wrapped(let inner):
            let type = SwiftType.optional(base.type?.wrappedType ?? self.type(of: inner))
            return [Receiver(location: base, type: type)]
                + receivers(of: payload(of: base, holding: value), holding: inner)
        case .unknown(let unknown):
            // The app's own code can run with an unknown `self`, and then makes its choices.
            guard let type = unknown.type?.unwrapped, type.info?.isLibrary == false else { return [] }
            return [Receiver(location: .value(value, type), type: type)]
        default:
            let own = type(of: value)
            if let declared = base.type, own.hasParameters, declared.info === own.info {
                return [Receiver(location: base, type: declared)]
            }
            return [Receiver(location: base, type: own)]
        }
    }

    func reachableMembers(_ name: String, of receiver: Receiver, from scope: Scope?) -> [MemberInfo] {
        let isSelf = if case .slot(let slot) = receiver.location { slot === scope?.activation.selfSlot } else { false }
        let known = receiver.location.type?.unwrapped.info ?? (isSelf ? scope?.activation.context.owner : nil)
        let found = reachableMembers(name, of: receiver.type, isStatic: receiver.isStatic, knownAs: known, from: scope)
        guard found.count > 1, isSelf, let caller = scope?.activation.member, !caller.isLibrary else { return found }
        return provable(found, from: caller)
    }

    func declaredMember(_ name: String, of base: Location, from scope: Scope?, isOwn: Bool = false) throws -> Location?
    {
        let value = try readReceiver(base)
        if let found = plainProperty(name, of: base, holding: value) { return found }
        if case .tuple(let values, let labels) = value,
            let position = labels.firstIndex(of: name) ?? Int(name), values.indices.contains(position)
        {
            var type: SwiftType?
            if case .tuple(let types, _)? = base.type, types.count == values.count { type = types[position] }
            return base.isTemporary ? .value(values[position], type) : .part(base, .field(position), type)
        }
        if case .wrapped(let inner) = value, case .tuple = inner {
            return try declaredMember(name, of: payload(of: base, holding: value), from: scope)
        }
        if case .type(let type) = value {
            if name == "init" { return .value(.function(SwiftFunction(.initializer(type))), nil) }
            if name == "Type" { return .value(.type(.metatype(type)), nil) }
            if name == "none" && (type.isOptional || type.builtin == .optional) { return .value(.null, type) }
        }
        for receiver in receivers(of: base, holding: value) {
            var found = reachableMembers(name, of: receiver, from: scope)
            if value.asUnknown != nil { found = found.filter { !$0.isStored && !$0.isLibrary } }
            if let location = try location(of: found, on: receiver, from: scope, isOwn: isOwn) { return location }
            if let plain = name.withoutWrapperMark,
                let wrapped = reachableMembers(plain, of: receiver, from: scope).first(where: { wrapper(of: $0) != nil }
                )
            {
                return try wrapperPart(name, of: wrapped, on: receiver, from: scope)
            }
            if receiver.isStatic, let unapplied = unappliedMethod(name, of: receiver.type, from: scope) {
                return .value(unapplied, nil)
            }
            guard receiver.isStatic, name.isCapitalized, let info = receiver.type.info else { continue }
            if let nested = binding(of: name, in: receiver.type)
                ?? nestedType(name, of: info, from: scope?.source)?.ifKnown
            {
                return .value(.type(nested), nil)
            }
        }
        return nil
    }

    /// The short way to a stored property that has a value, and shares its name with nothing.
    private func plainProperty(_ name: String, of base: Location, holding value: SwiftValue) -> Location? {
        func field(of info: TypeInfo?) -> (member: MemberInfo, position: Int)? {
            guard let found = info.map({ members(named: name, of: $0) }), found.count == 1,
                let position = found[0].fieldIndex, found[0].isPlainStorage
            else { return nil }
            return (found[0], position)
        }
        switch value {
        case .object(let object):
            guard let position = field(of: object.info)?.position, position < object.fields.count,
                !object.fields[position].value.isUnset
            else { return nil }
            return .slot(object.fields[position])
        case .record(let type, let values) where type.info?.genericNames.isEmpty == true:
            guard let (member, position) = field(of: type.info), position < values.count, !values[position].isUnset
            else { return nil }
            let declared = declaredType(of: member, in: type)
            return base.isTemporary ? .value(values[position], declared) : .part(base, .field(position), declared)
        default: return nil
        }
    }
    /// `Type.method`, which takes an instance and gives its method.
    private func unappliedMethod(_ name: String, of type: SwiftType, from scope: Scope?) -> SwiftValue? {
        guard
            reachableMembers(name, of: type, isStatic: false, from: scope).contains(where: {
                $0.function != nil && !$0.isLibrary
            })
        else { return nil }
        return .native { [unowned self] in try read(member(name, of: .value($0.first ?? .null, nil), from: scope)) }
    }
    /// `self` may still be unset in an initialiser, which is no reason to make it unknown.
    func readReceiver(_ base: Location) throws -> SwiftValue {
        if case .slot(let slot) = base, slot.name.isEmpty { slot.value } else { try read(base) }
    }

    private func location(of found: [MemberInfo], on receiver: Receiver, from scope: Scope?, isOwn: Bool) throws
        -> Location?
    {
        guard let first = found.first else { return nil }
        if first.variable != nil && found.count == 1 {
            return try property(found[...], of: receiver, from: scope, isOwn: isOwn)
        }
        if let plain = found.first(where: { $0.enumCase?.payload.isEmpty == true }) {
            return .value(.enumCase(receiver.type, plain.name, []), receiver.type)
        }
        let variables = found.filter { $0.variable != nil }
        if !variables.isEmpty { return try property(variables[...], of: receiver, from: scope, isOwn: isOwn) }
        if first.typeDeclaration != nil {
            let nested = type(declaredBy: first).map { substitute($0, selfType: receiver.type) }
            if case .missing(let name)? = nested { return .value(makeUnknown(name), nil) }
            return nested?.ifKnown.map { .value(.type($0), nil) }
        }
        var bound = receiver
        bound.location = .value(try read(receiver.location), nil)
        return .value(.function(SwiftFunction(.overloads(found, receiver: bound))), nil)
    }

    /// A name in the place of a function, where a property of the same name does not count.
    func functionValue(_ node: ExpressionNode, in scope: Scope, expecting: SwiftType?) throws -> SwiftValue {
        guard case .member(let base, let name) = node.kind, name != "init" else {
            return try evaluate(node, in: scope, expecting: expecting)
        }
        let value = try evaluate(base, in: scope)
        for receiver in receivers(of: .value(value, nil), holding: value) {
            let found = reachableMembers(name, of: receiver, from: scope).filter(\.isCallable)
            if !found.isEmpty { return .function(SwiftFunction(.overloads(found, receiver: receiver))) }
        }
        return try read(member(name, of: .value(value, nil), from: scope))
    }

    func makeKeyPath(_ links: [ExpressionNode.KeyPathLink], from root: SwiftType?, in scope: Scope) throws -> SwiftValue
    {
        let evaluated = try links.compactMap { link -> KeyPathValue.Link? in
            switch link {
            case .member(let name): name == "self" ? nil : .member(name)
            case .index(let arguments): .index(try arguments.map { ($0.label, try evaluate($0.value, in: scope)) })
            case .optional: .optional
            case .forced: .forced
            }
        }
        return .keyPath(
            KeyPathValue(links: evaluated, root: root, valueType: root.flatMap { valueType(of: links, from: $0) }))
    }

    func follow(_ path: KeyPathValue, from root: Location) throws -> Location {
        var location = root
        var isChain = false
        for link in path.links {
            try step()
            switch link {
            case .member(let name): location = try member(name, of: location, from: nil)
            case .index(let values):
                var arguments = values.map(CallArgument.init)
                location = try subscripted(location, &arguments, from: nil, expecting: nil)
            case .optional, .forced:
                let value = try read(location)
                if case .optional = link { isChain = true }
                if case .null = value {
                    guard case .optional = link else { throw foundNil() }
                    return .value(.null, nil)
                }
                location = payload(of: location, holding: value)
            }
        }
        return isChain ? .value(try read(location).asOptional, nil) : location
    }
}
