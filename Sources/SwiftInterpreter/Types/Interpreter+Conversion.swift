import SwiftReader

extension Interpreter {
    /// Makes a value what a declared type says it is: wraps it in an optional, widens a number, and so on.
    /// Code that compiles needs no checking, so a value that does not fit is left as it is.
    func coerce(_ value: SwiftValue, to type: SwiftType?) throws -> SwiftValue {
        guard let type else { return value }
        if case .unknown(let unknown) = value {
            guard let (node, scope) = unknown.pending, type.unwrapped.info?.kind ?? .protocol != .protocol else {
                return .unknown(unknown.typed(type))
            }
            return try evaluate(node, in: scope, as: type)
        }
        switch type {
        case .any, .parameter, .missing, .composition, .metatype: return value
        case .function:
            // An operator or a generic function has no types of its own to give to literals.
            guard let function = value.asFunction, function.parameterTypes == nil else { return value }
            if case .overloads(let found, _) = function.body, found.count > 1, case .function(let parameters, _) = type,
                !parameters.contains(where: \.hasParameters)
            {
                return .function(SwiftFunction(function.body, type: type))
            }
            guard !type.hasParameters else { return value }
            return .function(SwiftFunction(function.body, type: type))
        case .optional(let inner):
            switch value {
            case .null, .unset: return value
            case .implicit("none"): return .null
            case .wrapped(let held) where !inner.isOptional || held.isOptional:
                return .wrapped(try coerce(held, to: inner))
            default: return .wrapped(try coerce(value, to: inner))
            }
        case .implicitlyUnwrapped(let inner): return value.isNil ? .null : try coerce(value.payloadOrSelf, to: inner)
        case .tuple(let types, let labels):
            if types.isEmpty { return .void }
            guard case .tuple(let values, let own) = value.unwrapped, values.count == types.count else { return value }
            let kept = labels.contains { $0 != nil } ? labels : own
            return .tuple(try zip(values, types).map { try coerce($0, to: $1) }, kept)
        case .nominal(let info, _): return try coerce(value, to: type, info)
        }
    }

    private func coerce(_ value: SwiftValue, to type: SwiftType, _ info: TypeInfo) throws -> SwiftValue {
        if case .guise(let guise) = value {
            return guise.info === info || info.kind == .protocol ? value : try coerce(guise.value, to: type, info)
        }
        if info.isGuise, fits(value, guise: info) {
            return disguise(
                try coerce(value, to: info.builtin == .array ? type.argument(0).map(arrayType) : nil), as: info)
        }
        switch (value, info.builtin) {
        case (.integer(let number, let kind), .integer(let wanted)?):
            return kind == wanted ? value : wanted.exactly(kind.widen(number)) ?? wanted.truncating(Int128(number))
        case (.real(let number, _), .real(let wanted)?): return wanted.make(number)
        case (.integer, .real(let wanted)?): return wanted.make(value.asDouble ?? 0)
        case (.string(let text), .character?):
            return text.first.flatMap { text.dropFirst().isEmpty ? .character($0) : nil } ?? value
        case (.character(let character), .string?): return .string(String(character))
        case (.array(let elements, let own), .array?):
            guard let wanted = type.argument(0), own != wanted, !wanted.hasParameters else { return value }
            try spend(steps: elements.count / 4)
            return .array(try elements.map { try coerce($0, to: wanted) }, wanted)
        case (.array(let elements, _), .set?): return try makeSet(elements, of: type.argument(0))
        case (.array, nil):
            guard let maker = arrayLiteralInitializer(of: info) else { return value }
            return try initialize(
                type, with: maker, BoundArguments(slots: [makeSlot(value, type: nil)]), continuing: nil)
        case (.set(let table), .set?):
            return table.keyType == type.argument(0) ? value : try makeSet(table.keys, of: type.argument(0))
        case (.dictionary(let table), .dictionary?):
            let (key, element) = (type.argument(0), type.argument(1))
            guard key != nil, element != nil, table.keyType != key || table.valueType != element else { return value }
            return try makeDictionary(Array(zip(table.keys, table.values)), keyType: key, valueType: element)
        case (.wrapped(let inner), _) where info.builtin != .optional:
            let isHeldAsOptional =
                info.kind == .protocol
                && nominalInfo(of: .optional(.any)).flatMap { distance(from: $0, to: info) } != nil
            return isHeldAsOptional ? value : try coerce(inner, to: type)
        case (.implicit(let name), _):
            guard !reachableMembers(name, of: type, isStatic: true, from: nil).isEmpty else { return value }
            return try read(member(name, of: .value(.type(type), nil), from: nil))
        case (.enumCase(let own, let name, let payload), _) where own.info === info && !type.arguments.isEmpty:
            return type.hasParameters ? value : .enumCase(type, name, payload)
        default: return value
        }
    }

    func makeSet(_ elements: [SwiftValue], of type: SwiftType?) throws -> SwiftValue {
        var table = OrderedTable(keyType: type)
        try reserve(elements: elements.count * 4)
        for element in try elements.map({ try coerce($0, to: type) }) { table.put(element, hash: try hashKey(element)) }
        return .set(table)
    }

    func makeDictionary(_ pairs: [(SwiftValue, SwiftValue)], keyType: SwiftType? = nil, valueType: SwiftType? = nil)
        throws -> SwiftValue
    {
        var table = OrderedTable(keyType: keyType, valueType: valueType)
        try reserve(elements: pairs.count * 4)
        for (key, value) in pairs {
            let key = try coerce(key, to: keyType)
            table.put(key, hash: try hashKey(key), value: try coerce(value, to: valueType))
        }
        return .dictionary(table)
    }

    /// Swift's `as?`.
    func cast(_ value: SwiftValue, to type: SwiftType) throws -> SwiftValue? {
        try isInstance(value, of: type)
            ? coerce(type.isOptional || type == .any ? value : value.unwrapped, to: type) : nil
    }

    func isInstance(_ value: SwiftValue, of type: SwiftType) throws -> Bool {
        try step()
        func all(_ values: [SwiftValue], _ position: Int) throws -> Bool {
            try type.argument(position).map { wanted in try values.allSatisfy { try isInstance($0, of: wanted) } }
                ?? true
        }
        if case .guise(let guise) = value.payloadOrSelf, guise.info.builtin == nil, type.builtin?.isNumber == true {
            return true
        }
        let value = value.unwrapped
        if let info = type.info, info.isGuise, fits(value, guise: info) { return true }
        switch (value, type) {
        case (_, .any), (.unknown, _): return true
        case (_, .optional(let inner)), (_, .implicitlyUnwrapped(let inner)):
            return try value.isNil || isInstance(value, of: inner)
        case (.null, _): return false
        case (_, .parameter), (.function, .function): return true
        case (_, .composition(let parts)): return try parts.allSatisfy { try isInstance(value, of: $0) }
        case (_, .missing(let name)): return self.type(of: value).info.map { conforms($0, to: name) } ?? false
        case (.type(let own), .metatype(let wanted)):
            if case .missing(let name) = wanted { return own.info.map { conforms($0, to: name) } ?? false }
            return mayBe(own, wanted)
        case (.void, _): return type.isVoid
        case (.tuple(let values, _), .tuple(let types, _)):
            return try values.count == types.count && zip(values, types).allSatisfy { try isInstance($0, of: $1) }
        case (.array(let elements, _), _) where type.builtin == .array: return try all(elements, 0)
        case (.set(let table), _) where type.builtin == .set: return try all(table.keys, 0)
        case (.dictionary(let table), _) where type.builtin == .dictionary:
            return try all(table.keys, 0) && all(table.values, 1)
        case (.keyPath(let path), _):
            return type.builtin == .keyPath && mayBe(path.valueType ?? .any, type.argument(1) ?? .any)
        default:
            let own = self.type(of: value)
            guard let info = own.info, let wanted = type.info, distance(from: info, to: wanted) != nil else {
                return false
            }
            guard meetsConditions(own, toConformTo: wanted) else { return false }
            return type.arguments.isEmpty
                || zip(view(own, as: wanted)?.arguments ?? [], type.arguments).allSatisfy(mayBe)
        }
    }
}
