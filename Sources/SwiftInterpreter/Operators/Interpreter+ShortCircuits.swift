import SwiftReader

/// `&&`, `||` and `??`, which may leave their right side alone.
extension Interpreter {
    /// Nil if the left side is no truth value, so that the operator must be the code's own.
    func shortCircuit(stopsAt decisive: Bool, _ operands: inout [CallArgument]) throws -> SwiftValue? {
        let left = try value(of: &operands[0])
        if let known = left.asBool { return known == decisive ? .bool(known) : try value(of: &operands[1]) }
        guard let unknown = left.asUnknown else { return nil }
        var claims = [unknown.truth]
        do {
            let right = try value(of: &operands[1])
            if right.asBool == decisive { return .bool(decisive) }
            if let other = right.asUnknown { claims.append(other.truth) }
        } catch let fault as CodeFault where fault.kind == .trap {
            // The left side was there to rule this out.
            return .bool(decisive)
        }
        return .unknown(unknown.derived(type: libraryType("Bool")).claiming(decisive ? .any(claims) : .all(claims)))
    }

    func coalesce(_ left: ExpressionNode, _ right: ExpressionNode, in scope: Scope, expecting: SwiftType?)
        throws -> SwiftValue
    {
        let (value, declared) = try operand(
            left, in: scope, expecting: expecting?.ifKnown.map { .optional($0.unwrapped) })
        let own = (declared ?? (value.isNil ? apparentType(of: left, in: scope) : nil))?.wrappedType?.ifKnown
        switch value {
        case .null:
            // Where `Any` is wanted the compiler erases a chain's value first, and a literal keeps its default type.
            if expecting == .any, defaultType(of: right) != nil, case .chain(let inner) = left.kind,
                apparentType(of: inner, in: scope)?.isOptional == false
            {
                return try evaluate(right, in: scope)
            }
            return try evaluate(right, in: scope, expecting: own ?? expecting)
        case .wrapped(let inner):
            if inner.isOptional && !right.isNil { return inner }
            if case .chain = right.kind { return value }
            if case .optional? = apparentType(of: right, in: scope) { return value }
            return right.isNil ? value : inner
        case .unknown(let unknown):
            let held = try payload(ofUnknown: unknown)
            guard let inner = held.asUnknown, inner.guess == nil, right.isContextual else { return held }
            let fallback = try evaluate(right, in: scope, expecting: inner.type ?? expecting)
            let result = inner.derived(
                type: inner.type ?? (fallback.isPrimitive ? type(of: fallback) : nil), guess: fallback)
            return .unknown(fallback.asBool == nil ? result : result.claiming(inner.truth))
        default: return value
        }
    }
}
