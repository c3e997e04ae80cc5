import SwiftReader

/// The types of expressions that are not run, as far as declarations show them. Nil means that nothing is sure.
extension Interpreter {
    /// A type's name gives that type, so that its static members are found.
    func apparentType(of node: ExpressionNode, in scope: Scope) -> SwiftType? {
        guard inferenceDepth < 12 else { return nil }
        if inferenceDepth == 0 { inferenceFuel = 200 }
        guard inferenceFuel > 0 else { return nil }
        inferenceFuel -= 1
        budget.steps += 1
        inferenceDepth += 1
        defer { inferenceDepth -= 1 }
        switch node.kind {
        case .name(let name): return apparentType(ofName: name, in: scope)
        case .member(let base, let name):
            return name == "self" ? nil : apparentType(of: base, in: scope).flatMap { propertyType(name, of: $0) }
        case .call(let callee, let arguments): return apparentResult(of: callee, arguments, in: scope)
        case .index(let base, let arguments):
            guard let whole = apparentType(of: base, in: scope)?.unwrapped, arguments.count == 1,
                arguments[0].label == nil
            else { return nil }
            if whole.builtin == .dictionary { return whole.argument(1).map { .optional($0) } }
            guard whole.builtin == .array,
                (apparentType(of: arguments[0].value, in: scope) ?? defaultType(of: arguments[0].value))?.builtin
                    == .integer(.int)
            else { return nil }
            return whole.argument(0)
        case .optional(let inner), .forced(let inner): return apparentType(of: inner, in: scope)?.wrappedType
        case .chain(let inner): return apparentType(of: inner, in: scope).map { .optional($0.wrappedType ?? $0) }
        case .cast(_, let kind, let written):
            let type = resolve(written, in: scope)
            return kind == .test ? libraryType("Bool") : kind == .conditional ? .optional(type) : type
        case .prefix("-", let inner), .prefix("!", let inner): return apparentType(of: inner, in: scope)
        case .ternary(_, let one, let other):
            let types = [one, other].filter { !$0.isContextual }.map { apparentType(of: $0, in: scope) }
            return one.isNil || other.isNil || types.first != types.last ? nil : types.first ?? nil
        case .binary(let symbol, let one, let other): return apparentResult(of: symbol, one, other, in: scope)
        default: return nil
        }
    }

    private func apparentType(ofName name: String, in scope: Scope) -> SwiftType? {
        func held(in slot: Slot) -> SwiftType? { slot.value.asType ?? slot.type ?? type(of: slot.value).ifKnown }
        if let slot = scope.slot(named: name) { return held(in: slot) }
        if let own = scope.activation.selfType, let info = own.info, !members(named: name, of: info).isEmpty {
            return propertyType(name, of: own)
        }
        return globals(named: name, from: scope.source).first?.slot.flatMap(held) ?? findType(name, in: scope.context)
    }

    func propertyType(_ name: String, of owner: SwiftType) -> SwiftType? {
        let owner = owner.unwrapped
        if case .tuple(let parts, let labels) = owner {
            return (labels.firstIndex(of: name) ?? Int(name)).flatMap { parts.indices.contains($0) ? parts[$0] : nil }
        }
        guard let info = owner.info else { return nil }
        let found = members(named: name, of: info)
        guard
            let member = found.first(where: { $0.variable != nil || $0.enumCase != nil })
                ?? requirement(named: name, of: info)
        else { return found.first.flatMap(type(declaredBy:))?.ifKnown }
        if let enumCase = member.enumCase { return enumCase.payload.isEmpty ? owner : nil }
        guard !member.modifiers.contains(.optional), wrapper(of: member) == nil || member.variable?.type != nil else {
            return nil
        }
        return (declaredType(of: member, in: owner) ?? guessedType(of: member))?.ifKnown
    }

    private func apparentResult(of symbol: String, _ one: ExpressionNode, _ other: ExpressionNode, in scope: Scope)
        -> SwiftType?
    {
        let types = [one, other].filter { !$0.isContextual }.map { apparentType(of: $0, in: scope) }
        guard let first = types.first ?? nil, let last = types.last ?? nil else { return nil }
        switch symbol {
        case "??": return other.isNil || types.count == 2 && last.isOptional ? nil : first.wrappedType
        case "==", "!=", "<", "<=", ">", ">=", "&&", "||":
            return first.unwrapped.builtin == nil ? nil : libraryType("Bool")
        case "+", "-", "*", "/", "%":
            // An operand of an open generic type is of the other's.
            let known = [first, last].compactMap(\.unwrapped.ifKnown)
            guard let type = known.first else { return first == last ? first : nil }
            if known.last == type { return type.builtin != nil || types.count == 2 ? type : nil }
            return known.allSatisfy { $0.builtin?.isReal == true } ? libraryType("CGFloat") : nil
        default: return nil
        }
    }

    private func apparentResult(of callee: ExpressionNode, _ written: [ArgumentNode], in scope: Scope) -> SwiftType? {
        var owner: SwiftType?
        var found: [MemberInfo] = []
        switch callee.kind {
        case .name(let name):
            if let slot = scope.slot(named: name) { return slot.type?.resultType }
            if name.isCapitalized, let type = findType(name, in: scope.context) {
                return apparentInstance(of: type, written, in: scope)
            }
            guard !sequence(first: scope, next: \.parent).contains(where: { $0.declared.contains { $0.name == name } })
            else { return nil }
            owner = scope.activation.selfType
            found = owner?.info.map { members(named: name, of: $0) } ?? []
            if found.isEmpty { found = globals(named: name, from: scope.source) }
        case .member(let base, let name) where name != "init":
            owner = apparentType(of: base, in: scope)
            if case .implicitlyUnwrapped(let inner)? = owner { owner = inner }
            found = owner.flatMap(nominalInfo).map { members(named: name, of: $0) } ?? []
        default: return nil
        }
        let arguments = written.map { CallArgument($0, in: scope) }
        let results = found.compactMap { member -> SwiftType?? in
            guard member.function != nil else { return member.isCallable ? .some(nil) : nil }
            guard let positions = positions(of: arguments, in: signature(of: member).parameters) else { return nil }
            return .some(apparentResult(of: member, written, at: positions, on: owner, in: scope))
        }
        return results.allSatisfy { $0 == results[0] } ? results.first ?? nil : nil
    }

    private func apparentResult(
        of member: MemberInfo, _ written: [ArgumentNode], at positions: [Range<Int>], on owner: SwiftType?,
        in scope: Scope
    ) -> SwiftType? {
        let signature = signature(of: member)
        let result = specialize(signature.result, for: member, selfType: owner, generics: [:])
        guard result.hasParameters else { return result }
        var generics: GenericBindings = [:]
        for (parameter, range) in zip(signature.parameters, positions) {
            for node in written[range].map(\.value) {
                let pattern = specialize(parameter.valueType, for: member, selfType: owner, generics: generics)
                guard pattern.hasParameters else { continue }
                if case .metatype = pattern { continue }
                let shown = apparentType(ofFunction: node, as: pattern, in: scope) ?? apparentType(of: node, in: scope)
                if let shown { unify(pattern, with: shown, into: &generics) }
            }
        }
        let settled = result.substituting { generics[$0] }.bounded
        return settled.hasParameters ? nil : settled
    }

    /// What `Type(…)` gives, unless the initialiser may fail.
    private func apparentInstance(of type: SwiftType, _ written: [ArgumentNode], in scope: Scope) -> SwiftType? {
        guard let info = type.info, info.builtin != .optional else { return nil }
        if info.builtin?.isNumber == true || info.builtin == .string, written.count == 1, written[0].label == nil {
            let source = apparentType(of: written[0].value, in: scope) ?? defaultType(of: written[0].value)
            if source?.builtin?.isNumber == true || info.builtin == .string { return type }
            return source?.builtin == .string ? .optional(type) : nil
        }
        let arguments = written.map { CallArgument($0, in: scope) }
        let mayFail = initializers(of: info).contains {
            $0.modifiers.contains(.failable) && positions(of: arguments, in: signature(of: $0).parameters) != nil
        }
        return mayFail || info.genericNames.count > type.arguments.count ? nil : type
    }

    /// The type of a key path or a closure of one expression, where a function of `pattern` is wanted.
    func apparentType(ofFunction node: ExpressionNode, as pattern: SwiftType, in scope: Scope) -> SwiftType? {
        guard case .function(let parameters, _) = pattern.unwrapped else { return nil }
        if case .keyPath(_, let links) = node.kind, parameters.count == 1 {
            return valueType(of: links, from: parameters[0]).map { .function(parameters, $0) }
        }
        guard case .closure(let function) = node.kind else { return nil }
        if let written = function.result { return .function(parameters, resolve(written, in: scope)) }
        guard let only = function.onlyExpression, function.captures.isEmpty else { return nil }
        var types = parameters
        if function.parameters.count > 1, types.count == 1, case .tuple(let parts, _) = types[0] { types = parts }
        guard types.count >= function.parameters.count else { return nil }
        let inner = scope.child()
        for (parameter, type) in zip(function.parameters, types) {
            declare(parameter.name, .unset, type: parameter.type.map { resolve($0, in: scope) } ?? type, in: inner)
        }
        let result = only.isInterpolation ? libraryType("String") : apparentType(of: only, in: inner)
        return result.map { .function(parameters, $0) }
    }

    /// All that the compiler knows of an argument, where its value and its declared type may show more.
    func upperBound(of node: ExpressionNode, in scope: Scope) -> SwiftType? {
        switch node.kind {
        case .name(let name): return scope.slot(named: name)?.bound
        case .ternary(_, let one, let other), .binary("??", let one, let other):
            guard let first = apparentType(of: one, in: scope)?.unwrapped, first.info?.kind == .class,
                let second = apparentType(of: other, in: scope)?.unwrapped
            else { return nil }
            return commonType(first, second).ifKnown
        default: return nil
        }
    }
    /// The declared type at the end of a key path that names only properties.
    func valueType(of links: [ExpressionNode.KeyPathLink], from root: SwiftType) -> SwiftType? {
        links.reduce(root) { type, link -> SwiftType? in
            if case .index(let arguments) = link, type?.builtin == .array, case .integer? = arguments.first?.value.kind
            {
                return type?.argument(0)
            }
            guard case .member(let name) = link, let type else { return nil }
            return name == "self" ? type : propertyType(name, of: type)
        }
    }
}

extension FunctionNode {
    /// The expression that is the whole body, with or without `return`.
    var onlyExpression: ExpressionNode? {
        guard let statements = body?.statements, statements.count == 1 else { return nil }
        switch statements[0].kind {
        case .expression(let node), .exit(let node?): return node
        default: return nil
        }
    }
}

extension ExpressionNode {
    var isInterpolation: Bool { if case .interpolation = kind { true } else { false } }
    var isCall: Bool { if case .call = kind { true } else { false } }
}
