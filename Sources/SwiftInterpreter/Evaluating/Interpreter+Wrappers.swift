import SwiftReader

extension Interpreter {
    func makeWrapper(for member: MemberInfo, type: SwiftType?, in scope: Scope) throws -> SwiftValue {
        guard let attribute = wrapper(of: member) else { return .unset }
        let wrapperType = specializedWrapper(
            attribute, holding: innerWrappers(of: member).isEmpty ? type : nil, in: scope)
        var arguments = attribute.arguments.map { CallArgument($0, in: scope) }
        let takesValue =
            wrapperType.info.map(initializers)?.contains { signature(of: $0).parameters.first?.label == "wrappedValue" }
            == true
        if let initial = member.variable?.initialValue {
            var argument = CallArgument(label: "wrappedValue", operand: .pending(initial, scope))
            if !innerWrappers(of: member).isEmpty {
                argument.operand = .value(
                    try wrapInner(evaluate(initial, in: scope, as: type), for: member, in: scope), nil)
            }
            arguments.insert(argument, at: 0)
        } else if let made = try constructIfPossible(wrapperType, &arguments, expecting: nil, from: scope) {
            return made
        } else if takesValue {
            guard type?.isOptional == true else { return .unset }
            arguments.insert(CallArgument(label: "wrappedValue", operand: .value(.null, type)), at: 0)
        }
        return try construct(wrapperType, &arguments, expecting: nil, from: scope)
    }

    /// The wrappers after the first, which that one holds.
    private func innerWrappers(of member: MemberInfo) -> [AttributeNode] {
        guard let all = member.variable?.attributes, all.count > 1 else { return [] }
        return Array(
            all.filter { resolve($0.type, in: member.context).info?.hasAttribute("propertyWrapper") == true }
                .dropFirst())
    }

    private func wrapInner(_ value: SwiftValue, for member: MemberInfo, in scope: Scope) throws -> SwiftValue {
        try innerWrappers(of: member).reversed().reduce(value) { held, attribute in
            var arguments =
                [CallArgument(("wrappedValue", held))] + attribute.arguments.map { CallArgument($0, in: scope) }
            return try construct(resolve(attribute.type, in: scope), &arguments, expecting: nil, from: scope)
        }
    }
    private func specializedWrapper(_ attribute: AttributeNode, holding type: SwiftType?, in scope: Scope) -> SwiftType
    {
        let written = resolve(attribute.type, in: scope)
        guard let type, let info = written.info, written.arguments.isEmpty,
            let held = members(named: "wrappedValue", of: info).first.flatMap(declaredType)
        else { return written }
        var bindings: GenericBindings = [:]
        unify(held, with: type, into: &bindings)
        return specialized(written, by: bindings)
    }

    /// The wrapper that holds a value given to a wrapped property by an initialiser.
    func wrap(_ value: SwiftValue, for member: MemberInfo, on receiver: Receiver?) throws -> SwiftValue {
        guard let attribute = wrapper(of: member) else { return value }
        let scope = makeScope(for: member, on: receiver.map { Receiver(static: $0.type) })
        let type = declaredType(of: member, in: receiver?.type)
        let value = try wrapInner(value, for: member, in: scope)
        var arguments =
            [CallArgument(label: "wrappedValue", operand: .value(value, type))]
            + attribute.arguments.map { CallArgument($0, in: scope) }
        let wrapperType = specializedWrapper(
            attribute, holding: innerWrappers(of: member).isEmpty ? type : nil, in: scope)
        return try constructIfPossible(wrapperType, &arguments, expecting: nil, from: scope) ?? value
    }

    func wrappedValue(in storage: Location, of member: MemberInfo, on receiver: Receiver?, isDirect: Bool) throws
        -> Location
    {
        guard isDirect, case .accessor(let empty) = storage, empty.isUnsetStorage else {
            if let receiver, let enclosed = try throughEnclosingInstance(receiver, of: member) { return enclosed }
            return try (0...innerWrappers(of: member).count).reduce(storage) { outer, _ in
                try self.member("wrappedValue", of: outer, from: nil)
            }
        }
        let accessor = Accessor(type: declaredType(of: member, in: receiver?.type)) { [self] in
            try read(wrappedValue(in: storage, of: member, on: receiver, isDirect: false))
        } set: { [self] in
            try write(wrap($0, for: member, on: receiver), to: storage)
        }
        return .accessor(accessor)
    }

    /// A wrapper with this static subscript is handed the object that holds it.
    private func throughEnclosingInstance(_ receiver: Receiver, of member: MemberInfo) throws -> Location? {
        guard let info = wrapper(of: member).flatMap({ resolve($0.type, in: member.context).info }),
            receiver.type.info?.kind == .class, !receiver.isStatic,
            members(named: "subscript", of: info).contains(where: {
                $0.isStatic && $0.function?.parameters.first?.label == "_enclosingInstance"
            })
        else { return nil }
        let (wrapped, storage) = (
            KeyPathValue(links: [.member(member.name)]), KeyPathValue(links: [.member("_" + member.name)])
        )
        let values: [LabelledValue] = [
            ("_enclosingInstance", try read(receiver.location)), ("wrapped", .keyPath(wrapped)),
            ("storage", .keyPath(storage)),
        ]
        var arguments = values.map(CallArgument.init)
        return try subscripted(.value(.type(info.type), nil), &arguments, from: nil, expecting: nil)
    }
    /// `_name` or `$name`.
    func wrapperPart(_ name: String, of member: MemberInfo, on receiver: Receiver?, from scope: Scope?) throws
        -> Location
    {
        let storage = try storage(of: member, on: receiver, type: declaredType(of: member))
        guard name.hasPrefix("_") else { return try self.member("projectedValue", of: storage, from: scope) }
        guard storage.type == nil, let attribute = wrapper(of: member) else { return storage }
        let accessor = Accessor(type: resolve(attribute.type, in: member.context)) { [self] in
            try read(storage)
        } set: { [self] in
            try write($0, to: storage)
        }
        return .accessor(accessor)
    }
}
