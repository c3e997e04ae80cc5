import SwiftReader

extension Interpreter {
    func literal(_ node: ExpressionNode, in scope: Scope, expecting: SwiftType?) throws -> SwiftValue {
        let wanted = expecting?.unwrapped
        if let wanted, let info = wanted.info, info.builtin == nil, !info.isGuise,
            let custom = try custom(node, as: wanted, info, in: scope, isOptional: expecting?.isOptional == true)
        {
            return custom
        }
        switch node.kind {
        case .integer(let number):
            switch wanted?.builtin {
            case .real(let kind)?: return kind.make(Double(number))
            case .integer(let kind)?:
                return kind.bits == 64 ? .integer(number, kind) : kind.exactly(Int128(number)) ?? .int(number)
            default: return .int(number)
            }
        case .real(let number):
            if case .real(let kind)? = wanted?.builtin { return kind.make(number) }
            if case .integer(let kind)? = wanted?.builtin, number >= 0x1p63, number <= 0x1p64, !kind.isSigned {
                return kind.truncating(min(Int128(number), kind.bounds.upperBound))
            }
            return .double(number)
        case .boolean(let flag): return .bool(flag)
        case .nilLiteral: return .null
        case .text(let text):
            return wanted?.builtin == .character ? try coerce(.string(text), to: wanted) : .string(text)
        case .interpolation(let segments): return try interpolate(segments, in: scope)
        case .array(let elements):
            let (values, type) = try list(elements, in: scope, of: wanted.flatMap(elementType(ofLiteral:)))
            return wanted?.builtin == .set ? try makeSet(values, of: type) : .array(values, type)
        case .dictionary(let pairs):
            let known = wanted?.builtin == .dictionary ? wanted : nil
            let keys = try list(pairs.map(\.key), in: scope, of: known?.argument(0))
            let values = try list(pairs.map(\.value), in: scope, of: known?.argument(1))
            return try makeDictionary(
                Array(zip(keys.values, values.values)), keyType: keys.type, valueType: values.type)
        case .tuple(let elements):
            var types: [SwiftType] = []
            if case .tuple(let parts, _)? = wanted, parts.count == elements.count { types = parts }
            let values = try elements.indices.map {
                try evaluate(elements[$0].value, in: scope, expecting: types.isEmpty ? nil : types[$0])
            }
            return values.isEmpty ? .void : .tuple(values, elements.map(\.label))
        default: throw cannotRun("a pattern is not a value")
        }
    }

    func elementType(ofLiteral type: SwiftType) -> SwiftType? {
        type.builtin == .array || type.builtin == .set || type.info?.kind == .protocol ? type.argument(0) : nil
    }

    /// The labels of the initialisers that can take a literal, the best first.
    func literalLabels(for node: ExpressionNode) -> [String] {
        switch node.kind {
        case .integer: ["integerLiteral", "floatLiteral"]
        case .real: ["floatLiteral"]
        case .boolean: ["booleanLiteral"]
        case .nilLiteral: ["nilLiteral"]
        case .text, .interpolation: ["stringLiteral", "extendedGraphemeClusterLiteral", "unicodeScalarLiteral"]
        case .array: ["arrayLiteral"]
        case .dictionary: ["dictionaryLiteral"]
        default: []
        }
    }

    func literalInitializer(for node: ExpressionNode, of info: TypeInfo) -> MemberInfo? {
        guard info.kind != .protocol else { return nil }
        let all = members(named: "init", of: info)
        return literalLabels(for: node).lazy.compactMap { label in
            all.first { $0.function?.parameters.first?.label == label }
        }.first
    }

    private func custom(_ node: ExpressionNode, as type: SwiftType, _ info: TypeInfo, in scope: Scope, isOptional: Bool)
        throws -> SwiftValue?
    {
        if case .interpolation(let segments) = node.kind, let made = try interpolate(segments, into: type, in: scope) {
            return made
        }
        guard !(isOptional && node.isNil), let maker = literalInitializer(for: node, of: info),
            let parameter = signature(of: maker).parameters.first
        else { return nil }
        let wanted = substitute(parameter.type, selfType: type)
        var value = SwiftValue.void
        switch node.kind {
        case .nilLiteral: break
        case .array(let elements): value = .list(try list(elements, in: scope, of: wanted.ifKnown).values)
        case .dictionary(let pairs):
            var parts = [SwiftType.any, .any]
            if case .tuple(let types, _) = wanted, types.count == 2 { parts = types }
            value = .list(
                try pairs.map {
                    .pair(
                        try evaluate($0.key, in: scope, as: parts[0]), try evaluate($0.value, in: scope, as: parts[1]))
                })
        default: value = try literal(node, in: scope, expecting: wanted.info === info ? nil : wanted)
        }
        var generics: GenericBindings = [:]
        if let shown = parameter.isVariadic ? value.asArray?.first : value {
            unify(wanted, with: self.type(of: shown), into: &generics)
        }
        return try initialize(
            specialized(type, by: generics), with: maker, BoundArguments(slots: [makeSlot(value, type: nil)]),
            continuing: nil)
    }

    /// The elements of a literal. With no type from outside, those that have a type give it to those that lack one.
    private func list(_ nodes: [ExpressionNode], in scope: Scope, of element: SwiftType?) throws -> (
        values: [SwiftValue], type: SwiftType?
    ) {
        try reserve(elements: nodes.count)
        if let element, !element.hasParameters {
            return (try nodes.map { try evaluate($0, in: scope, as: element) }, element)
        }
        var values = [SwiftValue](repeating: .unset, count: nodes.count)
        var common = joinedDefaultType(of: nodes)
        var seen: SwiftType?
        let order = nodes.indices.filter { !nodes[$0].isContextual } + nodes.indices.filter { nodes[$0].isContextual }
        for position in order {
            let node = nodes[position]
            let (value, declared) = try operand(node, in: scope, expecting: node.isContextual ? seen ?? common : nil)
            values[position] = value
            guard value.asUnknown == nil, !value.isImplicit else { continue }
            var own = declared?.ifKnown ?? type(of: value)
            if case .implicitlyUnwrapped(let inner) = own { own = .optional(inner) }
            if !node.isContextual || seen != nil || common == nil || node.isNil {
                seen = (seen ?? (node.isNil ? common : nil)).map { commonType($0, own) } ?? own
            }
        }
        common = (seen ?? common)?.bounded
        return (try values.map { try coerce($0, to: common) }, common?.ifKnown)
    }

    /// Nil for a type that has no interpolation of its own.
    private func interpolate(_ segments: [[ArgumentNode]], into type: SwiftType, in scope: Scope) throws -> SwiftValue?
    {
        guard
            let maker = type.info.flatMap({
                members(named: "init", of: $0).first { $0.function?.parameters.first?.label == "stringInterpolation" }
            }),
            let builder = signature(of: maker).parameters.first?.type
        else { return nil }
        let buffer = makeSlot(
            try construct(builder, [("literalCapacity", .int(0)), ("interpolationCount", .int(segments.count))]),
            type: nil)
        for segment in segments {
            var arguments = segment.map { CallArgument($0, in: scope) }
            let name = segment.isLiteralText ? "appendLiteral" : "appendInterpolation"
            _ = try callMember(name, on: .slot(buffer), &arguments, from: scope)
        }
        return try initialize(type, with: maker, BoundArguments(slots: [buffer]), continuing: nil)
    }
    private func interpolate(_ segments: [[ArgumentNode]], in scope: Scope) throws -> SwiftValue {
        var output = ""
        var cause: UnknownValue?
        let isExtended = !scope.source.isBuiltIn && extendsInterpolation
        for segment in segments {
            var value = try segment.first.map { try evaluate($0.value, in: scope) } ?? .string("")
            if segment.count == 2 && segment[1].label == "default" {
                value = value.isNil ? try evaluate(segment[1].value, in: scope) : value.unwrapped
            } else if segment.count > 1 || segment.first?.label != nil
                || isExtended && !segment.isLiteralText && !segment.isEmpty && value.asUnknown == nil
            {
                var arguments = segment.map { CallArgument($0, in: scope) }
                arguments[0].operand = .value(value, nil)
                let buffer = makeSlot(try makeStruct("DefaultStringInterpolation", [.string("")]), type: nil)
                if try callMember("appendInterpolation", on: .slot(buffer), &arguments, from: scope) != nil {
                    value = buffer.value["description"] ?? value
                }
            }
            if let unknown = value.asUnknown {
                cause = cause ?? unknown
                value = unknown.guess ?? .string(unknown.type?.unwrapped.builtin?.isNumber == true ? "0" : unknown.name)
            }
            let piece = try text(of: value)
            try reserve(bytes: piece.utf8.count)
            output += piece
        }
        return cause.map { .unknown($0.derived(type: libraryType("String"), guess: .string(output))) }
            ?? .string(output)
    }

    private var extendsInterpolation: Bool {
        ["StringInterpolation", "DefaultStringInterpolation"].contains {
            project.value.extensions[$0] != nil || snippets.value.extensions[$0] != nil
        }
    }
    /// The type that a literal has when nothing asks for another.
    func defaultType(of node: ExpressionNode) -> SwiftType? {
        switch node.kind {
        case .integer: libraryType("Int")
        case .real: libraryType("Double")
        case .boolean: libraryType("Bool")
        case .text, .interpolation: libraryType("String")
        case .prefix(_, let inner) where node.isContextual: defaultType(of: inner)
        case .binary(let symbol, let one, let other) where node.isContextual:
            joinedDefaultType(of: [one, other]).map {
                symbol == "..." ? libraryType("ClosedRange", [$0]) : symbol == "..<" ? libraryType("Range", [$0]) : $0
            }
        case .ternary(_, let one, let other) where node.isContextual: joinedDefaultType(of: [one, other])
        case .array(let elements): joinedDefaultType(of: elements).map(arrayType)
        case .tuple(let elements):
            elements.allSatisfy { defaultType(of: $0.value) != nil }
                ? .tuple(elements.compactMap { defaultType(of: $0.value) }, elements.map(\.label)) : nil
        default: nil
        }
    }

    /// One type for several literals, as `Double` is for `1` and `2.5`.
    func joinedDefaultType(of nodes: [ExpressionNode]) -> SwiftType? {
        func join(_ one: SwiftType, _ other: SwiftType) -> SwiftType? {
            if one == other { return one }
            if one.builtin?.isNumber == true && other.builtin?.isNumber == true { return libraryType("Double") }
            if case .tuple(let parts, let labels) = one, case .tuple(let others, _) = other {
                let joined = zip(parts, others).compactMap(join)
                return joined.count == max(parts.count, others.count) ? .tuple(joined, labels) : nil
            }
            guard one.builtin == .array, other.builtin == .array, let a = one.argument(0), let b = other.argument(0)
            else { return nil }
            return join(a, b).map(arrayType)
        }
        var joined: SwiftType?
        for node in nodes.prefix(64) where !node.isNil {
            budget.steps += 1
            if case .array(let elements) = node.kind, elements.isEmpty { continue }
            guard let own = defaultType(of: node), let next = join(joined ?? own, own) else { return nil }
            joined = next
        }
        return joined
    }
}

extension [ArgumentNode] {
    fileprivate var isLiteralText: Bool {
        if count == 1, self[0].label == nil, case .text = self[0].value.kind { true } else { false }
    }
}
extension BuiltinKind {
    var isReal: Bool { if case .real = self { true } else { false } }
    var isNumber: Bool {
        switch self {
        case .integer, .real: true
        default: false
        }
    }
}
