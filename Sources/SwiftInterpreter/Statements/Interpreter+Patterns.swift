import SwiftReader

struct PatternBindings {
    typealias Binding = (name: String, value: SwiftValue, type: SwiftType?)

    var values: [Binding] = []
    /// Whether the pattern has been taken to match an unknown, so that it only binds.
    var isAssumed = false
}

extension Interpreter {
    func declare(_ bindings: PatternBindings, in scope: Scope) {
        for (name, value, type) in bindings.values { declare(name, value, type: type, in: scope) }
    }

    func assumedBindings(of pattern: PatternNode, _ value: SwiftValue, in scope: Scope) throws -> PatternBindings {
        var bindings = PatternBindings(isAssumed: true)
        _ = try match(pattern, value, in: scope, into: &bindings)
        let bound = bindings.values.map(\.name)
        bindings.values += pattern.boundNames.filter { !bound.contains($0) }.map { ($0, makeUnknown($0), nil) }
        return bindings
    }

    /// Throws `UnknownOperand` if the answer rests on an unknown.
    func match(
        _ pattern: PatternNode, _ value: SwiftValue, declared: SwiftType? = nil, in scope: Scope,
        into bindings: inout PatternBindings
    ) throws -> Bool {
        try step()
        switch pattern {
        case .wildcard: return true
        case .binding(let name):
            bindings.values.append((name, value, variableType(of: value, declared: declared)))
            return true
        case .typed(let inner, let written):
            let type = resolve(written, in: scope)
            return try match(inner, coerce(value, to: type), declared: type, in: scope, into: &bindings)
        case .tuple(let parts):
            if let unknown = value.asUnknown {
                var types: [SwiftType] = []
                if case .tuple(let known, _)? = unknown.type { types = known }
                let values = try parts.indices.map {
                    try standIn(for: $0 < types.count ? types[$0] : .any, like: unknown.derived(".\($0)"))
                }
                return try match(parts, values, in: scope, into: &bindings)
            }
            return try !value.isNil && match(parts, value.payload, in: scope, into: &bindings)
        default: break
        }
        if let unknown = value.asUnknown {
            guard bindings.isAssumed else { throw UnknownOperand(unknown) }
            return try bind(pattern, toUnknown: unknown, in: scope, into: &bindings)
        }
        switch pattern {
        case .optional(let inner): return try matchPayload(inner, of: value, in: scope, into: &bindings)
        case .cast(let inner, let written):
            let type = resolve(written, in: scope)
            return try cast(value, to: type).map { try match(inner, $0, declared: type, in: scope, into: &bindings) }
                ?? false
        case .enumCase(let name, let parts, let node):
            if name == "some", parts.count == 1, value.isOptional || value.caseName == nil {
                return try matchPayload(parts[0], of: value, in: scope, into: &bindings)
            }
            if case .enumCase(let type, let own, let payload) = value.unwrapped, isCase(name, of: type) {
                guard own == name, try isOwner(of: node, type, in: scope) else { return false }
                if parts.count == 1 && payload.count > 1,
                    let member = type.info.flatMap({ cases(of: $0).first { $0.name == name } })
                {
                    return try match(
                        parts[0], .tuple(payload, signature(of: member).parameters.map(\.label)), in: scope,
                        into: &bindings)
                }
                return try match(
                    parts, parts.count > 1 && payload.count == 1 ? payload[0].payload : payload, in: scope,
                    into: &bindings)
            }
            return try !value.isNil && !pattern.hasPlaceholders && matches(node, value, in: scope)
        case .expression(let node): return try bindings.isAssumed || matches(node, value, in: scope)
        default: return true
        }
    }

    private func match(
        _ parts: [PatternNode], _ values: [SwiftValue], in scope: Scope, into bindings: inout PatternBindings
    ) throws -> Bool {
        guard parts.count == values.count else { return false }
        var doubt: UnknownOperand?
        for (part, value) in zip(parts, values) {
            do {
                guard try match(part, value, in: scope, into: &bindings) else { return false }
            } catch let operand as UnknownOperand {
                doubt = doubt ?? operand
            }
        }
        if let doubt { throw doubt }
        return true
    }

    private func matchPayload(
        _ pattern: PatternNode, of value: SwiftValue, in scope: Scope, into bindings: inout PatternBindings
    ) throws -> Bool {
        if case .null = value { return false }
        let inner = if case .wrapped(let inner) = value { inner } else { value }
        return try match(pattern, inner, in: scope, into: &bindings)
    }

    private func bind(
        _ pattern: PatternNode, toUnknown unknown: UnknownValue, in scope: Scope, into bindings: inout PatternBindings
    ) throws -> Bool {
        switch pattern {
        case .optional(let inner): return try match(inner, payload(ofUnknown: unknown), in: scope, into: &bindings)
        case .cast(let inner, let written):
            return try match(
                inner, standIn(for: resolve(written, in: scope), like: unknown), in: scope, into: &bindings)
        case .enumCase(let name, let parts, _):
            let member = unknown.type?.unwrapped.info.flatMap { cases(of: $0).first { $0.name == name } }
            let types =
                member.map {
                    signature(of: $0).parameters.map { substitute($0.type, selfType: unknown.type?.unwrapped) }
                } ?? []
            let values = try parts.indices.map { position in
                let origin = unknown.derived("." + (parts[position].boundNames.first ?? name))
                return try standIn(for: types.count == parts.count ? types[position] : .any, like: origin)
            }
            return try match(parts, values, in: scope, into: &bindings)
        default: return true
        }
    }

    private func isCase(_ name: String, of type: SwiftType) -> Bool {
        type.info.map { members(named: name, of: $0).contains { $0.enumCase != nil } } ?? false
    }

    /// Whether the type that a pattern names, if it names one, is the value's.
    private func isOwner(of node: ExpressionNode, _ type: SwiftType, in scope: Scope) throws -> Bool {
        guard case .call(let callee, _) = node.kind, case .member(let base, _) = callee.kind else { return true }
        return try evaluate(base, in: scope).asType?.info === type.info
    }

    private func matches(_ node: ExpressionNode, _ value: SwiftValue, in scope: Scope) throws -> Bool {
        if node.isNil { return value.isNil }
        if case .implicitMember(let name) = node.kind {
            if name == "none" && value.isOptional { return value.isNil }
            if name == "some" && value.isOptional || value.isNil { return name == "some" && !value.isNil }
            if case .enumCase(let type, let own, _) = value.unwrapped, isCase(name, of: type) { return own == name }
            if case .implicit(let own) = value.unwrapped { return own == name }
        }
        var hint = type(of: value.unwrapped)
        if case .binary(let symbol, _, _) = node.kind, symbol == "..." || symbol == "..<" {
            hint = libraryType("Range", [hint])
        }
        let pattern = try evaluate(node, in: scope, expecting: hint)
        // A case with associated values may be named without them.
        if case .overloads(let found, let receiver)? = pattern.asFunction?.body, let named = found.first,
            named.enumCase != nil
        {
            return value.caseName == named.name && type(of: value.unwrapped).info === receiver?.type.info
        }
        return try applyOverload("~=", to: [pattern, value])?.bool() ?? isMatch(pattern, value)
    }

    /// The library's `~=`.
    func isMatch(_ pattern: SwiftValue, _ value: SwiftValue) throws -> Bool {
        guard case .range(let range) = pattern.unwrapped, !value.isNil else { return try areEqual(pattern, value) }
        if case .range = value.unwrapped { return try areEqual(pattern, value) }
        return try contains(range, value)
    }

    func contains(_ range: RangeValue, _ value: SwiftValue) throws -> Bool {
        if value.asDouble?.isNaN == true { return false }
        if let lower = range.lower, try isLess(value, lower) { return false }
        guard let upper = range.upper else { return true }
        return try range.isClosed ? !isLess(upper, value) : isLess(value, upper)
    }
}

extension PatternNode {
    /// Whether it cannot be read as an expression.
    fileprivate var hasPlaceholders: Bool {
        switch self {
        case .expression: false
        case .tuple(let parts), .enumCase(_, let parts, _): parts.contains { $0.hasPlaceholders }
        default: true
        }
    }
}
