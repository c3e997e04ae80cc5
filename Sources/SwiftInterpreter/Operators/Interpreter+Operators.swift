import SwiftReader

extension Interpreter {
    private static let comparisons: Set<String> = ["==", "!=", "<", "<=", ">", ">=", "===", "!==", "~="]
    private static let arithmetic: Set<String> = [
        "+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", "&+", "&-", "&*", "&<<", "&>>",
    ]

    func binary(
        _ symbol: String, _ left: ExpressionNode, _ right: ExpressionNode, at site: CodePlace, in scope: Scope,
        expecting: SwiftType?
    ) throws -> SwiftValue {
        var (first, second) = (CallArgument.Operand.pending(left, scope), CallArgument.Operand.pending(right, scope))
        if let plain = PlainOperator(symbol), !left.isContextual, !left.isCall {
            let hint = plain.isArithmetic && expecting?.unwrapped.builtin != nil ? expecting?.unwrapped : nil
            let (one, type) = try operand(left, in: scope, expecting: hint)
            if let result = plain.apply(one, literal: right) { return result }
            first = .value(one, type)
            if !right.isContextual && !right.isCall {
                let (other, type) = try operand(right, in: scope, expecting: hint)
                if let result = plain.apply(one, other) { return result }
                second = .value(other, type)
            }
        } else if let plain = PlainOperator(symbol, isUpdate: true) {
            guard let location = try assignable(left, in: scope) else { return .void }
            if case .slot(let slot) = location, let result = plain.apply(slot.value, literal: right) {
                place = site
                try write(result, to: location)
                return .void
            }
            first = .reference(location)
        } else if symbol == "??" {
            return try coalesce(left, right, in: scope, expecting: expecting)
        }
        var operands = [CallArgument(label: nil, operand: first), CallArgument(label: nil, operand: second)]
        (operands[0].node, operands[1].node) = (left, right)
        place = site
        if case .reference(let location) = first { return try update(location, with: symbol, &operands, in: scope) }
        return try binary(symbol, left, right, &operands, at: site, in: scope, expecting: expecting)
    }

    private func binary(
        _ symbol: String, _ left: ExpressionNode, _ right: ExpressionNode, _ operands: inout [CallArgument],
        at site: CodePlace, in scope: Scope, expecting: SwiftType?
    ) throws -> SwiftValue {
        if symbol == "&&" || symbol == "||", let answer = try shortCircuit(stopsAt: symbol == "||", &operands) {
            return answer
        }
        if symbol.utf8.last == UInt8(ascii: "="), !Self.comparisons.contains(symbol),
            Self.arithmetic.contains(String(symbol.dropLast())) || takesInout(symbol, in: scope)
        {
            guard let location = try assignable(left, in: scope) else { return .void }
            place = site
            operands[0].operand = .reference(location)
            return try update(location, with: symbol, &operands, in: scope)
        }
        let isRange = symbol == "..." || symbol == "..<"
        var hint =
            isRange
            ? expecting?.unwrapped.argument(0) : Self.arithmetic.contains(symbol) ? expecting?.unwrapped.ifKnown : nil
        if hint?.info?.kind == .protocol { hint = nil }
        for position in 0..<2 where operands[position].contextualNode == nil {
            let node = position == 0 ? left : right
            if position == 0, !Self.comparisons.contains(symbol), !Self.arithmetic.contains(symbol),
                takesInout(symbol, in: scope)
            {
                operands[0].operand = .reference(try locate(node, in: scope))
            }
            var wanted = hint?.builtin == nil ? nil : hint
            // A call's result may be generic or overloaded, and is then of the other operand's type.
            if wanted == nil, node.isCall, Self.comparisons.contains(symbol) || ["+", "-", "*", "/"].contains(symbol) {
                wanted = primitiveType(of: operands[1 - position], in: scope)
            }
            _ = try operand(of: &operands[position], expecting: wanted)
        }
        if let result = PlainOperator(symbol).flatMap({ plainResult($0, operands) }) { return result }
        if right.isNil, symbol == "==" || symbol == "!=", case .value(let value, _) = operands[0].operand,
            value.isOptional
        {
            return .bool({ if case .null = value { true } else { false } }() == (symbol == "=="))
        }
        if left.isContextual && right.isContextual {
            if let first = [left, right].firstIndex(where: \.startsWithImplicitMember), let hint {
                _ = try operand(of: &operands[first], expecting: hint)
            } else if hint?.builtin == nil || Self.comparisons.contains(symbol) {
                if let result = try overloaded(symbol, &operands, in: scope, expecting: hint, unlessPlain: hint == nil)
                {
                    return result
                }
                hint = joinedDefaultType(of: [left, right])
            }
        }
        return try apply(symbol, &operands, in: scope, hint: hint, expecting: expecting)
    }

    private func primitiveType(of operand: CallArgument, in scope: Scope) -> SwiftType? {
        var type: SwiftType?
        switch operand.operand {
        case .value(let value, _): type = value.isPrimitive ? self.type(of: value) : nil
        case .pending(let node, _):
            type =
                apparentType(of: node, in: scope)
                ?? defaultType(of: node).flatMap { $0.builtin == .integer(.int) ? nil : $0 }
        case .reference: break
        }
        return type?.builtin?.isNumber == true || type?.builtin == .string ? type : nil
    }
    private func plainResult(_ plain: PlainOperator, _ operands: [CallArgument]) -> SwiftValue? {
        switch (operands[0].operand, operands[1].operand) {
        case (.value(let left, _), .value(let right, _)): plain.apply(left, right)
        case (.value(let left, _), .pending(let node, _)): plain.apply(left, literal: node)
        default: nil
        }
    }

    private func takesInout(_ symbol: String, in scope: Scope) -> Bool {
        let isAssignment = symbol.utf8.last == UInt8(ascii: "=") && operatorRules.isAssignment(symbol)
        return isAssignment
            || globals(named: symbol, from: scope.source).contains { $0.function?.parameters.first?.isInout == true }
    }

    /// An operator that is used as a function, as in `reduce(0, +)`.
    func apply(_ symbol: String, to values: [SwiftValue], in scope: Scope) throws -> SwiftValue {
        let values =
            values.count == 1 && values[0].payload.count == 2 && values[0].caseName == nil ? values[0].payload : values
        if values.count == 2, let result = PlainOperator(symbol)?.apply(values[0], values[1]) { return result }
        try spend(steps: 8)
        var operands = values.map { CallArgument(label: nil, operand: .value($0, nil)) }
        if values.count == 1 { return try applyUnary(symbol, &operands, isPrefix: true, in: scope, expecting: nil) }
        guard values.count == 2 else { throw cannotRun("'\(symbol)' takes one or two operands") }
        return try apply(symbol, &operands, in: scope, hint: nil, expecting: nil)
    }

    private func apply(
        _ symbol: String, _ operands: inout [CallArgument], in scope: Scope, hint: SwiftType?, expecting: SwiftType?
    ) throws -> SwiftValue {
        if let result = try overloaded(symbol, &operands, in: scope, expecting: expecting, unlessPlain: true) {
            return result
        }
        // A literal or `.name` takes the other operand's type.
        let first = operands[0].contextualNode != nil && operands[1].contextualNode == nil ? 1 : 0
        let (known, declared) = try operand(of: &operands[first], expecting: hint)
        var otherHint = known.isImplicit ? hint : known.isNil ? declared : type(of: known.unwrapped).ifKnown ?? hint
        if symbol.hasSuffix("<<") || symbol.hasSuffix(">>") { otherHint = first == 0 ? nil : hint }
        if case .range(let range) = known, symbol == "~=" { otherHint = (range.lower ?? range.upper).map(type(of:)) }
        if known.isOptional, let inner = otherHint, !inner.isOptional { otherHint = .optional(inner) }
        let other = try value(of: &operands[1 - first], expecting: otherHint)
        let (left, right) = first == 0 ? (known, other) : (other, known)
        do {
            if let result = try builtIn(symbol, left, right) { return result }
        } catch let operand as UnknownOperand {
            return try unknownResult(symbol, left, right, cause: operand.unknown)
        }
        if left.isNil || right.isNil { throw foundNil() }
        return try overloaded(symbol, &operands, in: scope, expecting: expecting, unlessPlain: false)
            ?? missingOperator(symbol, [left, right], in: scope)
    }

    private func unknownResult(_ symbol: String, _ left: SwiftValue, _ right: SwiftValue, cause: UnknownValue) throws
        -> SwiftValue
    {
        if Self.comparisons.contains(symbol) {
            // A layout library that is missing may have made `==` a constraint.
            if [left, right].allSatisfy({ !$0.isNil && $0.asInstance == nil }) && cause.type == nil {
                reportUse(symbol, cause: cause, of: [left, right])
            }
            return .unknown(cause.derived(type: libraryType("Bool")).claiming(claim(that: left, symbol, right)))
        }
        if symbol == "..." || symbol == "..<" {
            return .unknown(cause.derived(type: libraryType("Range", [type(of: left)])))
        }
        let type = type(of: left).ifKnown ?? (right.isPrimitive ? type(of: right) : nil)
        let guesses = [left, right].map { value in
            value.asUnknown.map { $0.guess ?? (type?.builtin == .string ? .string($0.name) : value) } ?? value
        }
        let result = cause.derived(
            type: type, guess: guesses.allSatisfy(\.isPrimitive) ? try? builtIn(symbol, guesses[0], guesses[1]) : nil)
        if type?.builtin == nil { result.subjects = reportUse(symbol, cause: cause, of: [left, right]) }
        return .unknown(result)
    }

    private func missingOperator(_ symbol: String, _ values: [SwiftValue], in scope: Scope) throws -> SwiftValue {
        let cause = values.lazy.compactMap(\.asUnknown).first
        if cause == nil && isStrict(scope) {
            throw cannotRun(
                "'\(symbol)' cannot be applied to \(values.map { type(of: $0).description }.joined(separator: " and "))"
            )
        }
        let unknown = cause?.derived() ?? UnknownValue(name: symbol, place: appPlace)
        unknown.subjects = reportUse(symbol, cause: unknown, of: values)
        return .unknown(unknown)
    }

    /// Calls a declared operator function, if one fits. With `unlessPlain`, a standard operator on numbers of one
    /// type, text or unknowns is left to the library.
    private func overloaded(
        _ symbol: String, _ operands: inout [CallArgument], in scope: Scope?, expecting: SwiftType?, unlessPlain: Bool,
        position: DeclarationModifiers = []
    ) throws -> SwiftValue? {
        var types: [SwiftType] = []
        var isPlain = !operands.contains { if case .keyPath? = $0.node?.kind { true } else { false } }
        for index in operands.indices where operands[index].contextualNode == nil {
            let (value, declared) = try operand(of: &operands[index])
            let type = value.isNil ? declared?.unwrapped ?? .any : type(of: value.unwrapped).unwrapped
            isPlain =
                isPlain
                && (value.unwrapped.isPrimitive || value.isNil
                    || (value.asUnknown != nil && (type == .any || type.builtin != nil)))
            if value.isOptional && Self.arithmetic.contains(symbol) { isPlain = false }
            if !types.contains(type) { types.append(type) }
        }
        let isStandard =
            Self.arithmetic.contains(symbol) || Self.comparisons.contains(symbol)
            || ["!", "...", "..<"].contains(symbol)
        if unlessPlain && isPlain && isStandard && types.count(where: { $0 != .any }) <= 1
            && !operands.contains(where: {
                $0.contextualNode?.startsWithImplicitMember == true && expecting?.builtin == nil
                    && Self.arithmetic.contains(symbol)
            })
        {
            return nil
        }
        if let expected = expecting?.unwrapped, !types.contains(expected) { types.append(expected) }
        let fits = { (member: MemberInfo) in
            member.function != nil && member.modifiers.intersection([.prefix, .postfix]) == position
        }
        for type in types {
            let found = reachableMembers(symbol, of: type, isStatic: true, from: scope).filter(fits)
            guard !found.isEmpty else { continue }
            let all = found + globals(named: symbol, from: scope?.source).filter(fits)
            if let result = try call(
                among: all, &operands, on: Receiver(static: type), expecting: expecting, isLenient: false)
            {
                return try read(result)
            }
        }
        let found = globals(named: symbol, from: scope?.source).filter(fits)
        return try call(among: found, &operands, on: nil, expecting: expecting, isLenient: false).map(read)
    }

    /// The code's own operator for values, if it has one.
    func applyOverload(_ symbol: String, to values: [SwiftValue]) throws -> SwiftValue? {
        var operands = values.map { CallArgument(label: nil, operand: .value($0, nil)) }
        let isPlain = values.allSatisfy(\.isPrimitive)
        return try overloaded(symbol, &operands, in: nil, expecting: libraryType("Bool"), unlessPlain: isPlain)
    }

    /// `+=` and its like.
    private func update(_ location: Location, with symbol: String, _ operands: inout [CallArgument], in scope: Scope)
        throws -> SwiftValue
    {
        var location = location
        if case .accessor(let accessor) = location, !accessor.remembers {
            location = .accessor(Accessor(type: accessor.type, remembers: true, get: accessor.get, set: accessor.set))
            operands[0].operand = .reference(location)
        }
        let base = String(symbol.dropLast())
        let type = type(of: try read(location))
        if operands[1].contextualNode == nil {
            _ = try operand(of: &operands[1], expecting: type.builtin == nil ? nil : type)
        }
        if let plain = PlainOperator(base), case .value(let right, _) = operands[1].operand,
            let result = plain.apply(try read(location), right)
        {
            try write(result, to: location)
            return .void
        }
        let isPlain =
            try Self.arithmetic.contains(base) && read(location).isPrimitive
            && (operands[1].contextualNode != nil || self.type(of: value(of: &operands[1])) == type)
        if !isPlain, type != .any,
            let result = try overloaded(symbol, &operands, in: scope, expecting: nil, unlessPlain: false)
        {
            return result
        }
        guard Self.arithmetic.contains(base) else {
            return try missingOperator(symbol, labelledValues(of: &operands).map(\.value), in: scope)
        }
        if base == "+", type.builtin == .array {
            let added = try value(of: &operands[1], expecting: type)
            if let unknown = added.asUnknown { return .unknown(unknown) }
            let elements = try elements(of: added).map { try coerce($0, to: type.argument(0)) }
            try reserve(elements: elements.count * 2)
            try modify(location) { $0.withElements { $0 += elements } }
            return .void
        }
        operands[0].operand = .value(try read(location), location.type)
        let result = try apply(base, &operands, in: scope, hint: nil, expecting: type.ifKnown)
        try write(coerce(result, to: location.type), to: location)
        return .void
    }

    func unary(
        _ symbol: String, _ inner: ExpressionNode, of node: ExpressionNode, in scope: Scope, expecting: SwiftType?
    ) throws -> SwiftValue {
        let isPrefix = if case .prefix = node.kind { true } else { false }
        if symbol == "-", case .real(0x1p63) = inner.kind, expecting?.unwrapped.builtin == .integer(.int) {
            return .int(.min)
        }
        var operands = [CallArgument(label: nil, operand: .pending(inner, scope))]
        place = node.place
        if takesInout(symbol, in: scope) && !Self.arithmetic.contains(symbol) {
            operands[0].operand = .reference(try locate(inner, in: scope))
        } else if symbol == "..." || symbol == "..<" {
            _ = try operand(
                of: &operands[0], expecting: expecting?.builtin == .range ? expecting?.argument(0) : expecting)
        } else if !inner.isContextual || (isPrefix && ["-", "+", "~", "!"].contains(symbol)) {
            // A negative literal is made whole, since its type may have no `-` of its own.
            if symbol == "-", let negated = inner.negated(at: node.place) {
                return try literal(negated, in: scope, expecting: expecting)
            }
            _ = try operand(of: &operands[0], expecting: inner.isContextual ? expecting : nil)
        }
        return try applyUnary(symbol, &operands, isPrefix: isPrefix, in: scope, expecting: expecting)
    }

    private func applyUnary(
        _ symbol: String, _ operands: inout [CallArgument], isPrefix: Bool, in scope: Scope, expecting: SwiftType?
    ) throws -> SwiftValue {
        let isPlain = isPrefix && ["-", "+", "!"].contains(symbol) || symbol == "..." || symbol == "..<"
        if let result = try overloaded(
            symbol, &operands, in: scope, expecting: expecting, unlessPlain: isPlain,
            position: isPrefix ? .prefix : .postfix)
        {
            return result
        }
        let value = try value(of: &operands[0]).unwrapped
        if let unknown = value.asUnknown, isPlain {
            let guess = try unknown.guess.flatMap { try builtIn(symbol, isPrefix: isPrefix, $0) }
            let result = unknown.derived(type: symbol.hasPrefix(".") ? nil : unknown.type, guess: guess)
            return .unknown(symbol == "!" ? result.claiming(.not(unknown.truth)) : result)
        }
        return try builtIn(symbol, isPrefix: isPrefix, value) ?? missingOperator(symbol, [value], in: scope)
    }
}
