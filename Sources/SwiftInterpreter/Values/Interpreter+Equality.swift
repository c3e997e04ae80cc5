extension Interpreter {
    /// Swift's `==`, with the code's own overloads. Throws `UnknownOperand` if the answer rests on an unknown.
    func areEqual(_ one: SwiftValue, _ other: SwiftValue) throws -> Bool {
        let (one, other) = (one.unwrapped, other.unwrapped)
        switch one {
        case .record, .enumCase, .object:
            if let answer = try applyOverload("==", to: [one, other]) { return try answer.bool() }
        default: break
        }
        return try areStructurallyEqual(one, other)
    }

    func areStructurallyEqual(_ one: SwiftValue, _ other: SwiftValue) throws -> Bool {
        try step()
        switch (one.unwrapped, other.unwrapped) {
        case (.unknown(let a), .unknown(let b)) where a === b || (a.identity != nil && a.identity == b.identity):
            return true
        case (.unknown(let unknown), _), (_, .unknown(let unknown)): throw UnknownOperand(unknown)
        case (.integer(let a, _), .integer(let b, _)): return a == b
        case (.real, .real), (.real, .integer), (.integer, .real): return one.asDouble == other.asDouble
        case (.string, _), (.character, _):
            try spend(steps: (one.asString?.utf8.count ?? 0) / 64)
            return one.asString == other.asString
        case (.bool(let a), .bool(let b)): return a == b
        case (.null, .null), (.void, .void), (.unset, .unset): return true
        case (.array(let a, _), .array(let b, _)), (.tuple(let a, _), .tuple(let b, _)): return try areEqual(a, b)
        case (.record(let s, let a), .record(let t, let b)): return try s.info === t.info && areEqual(a, b)
        case (.enumCase(let s, let m, let a), .enumCase(let t, let n, let b)):
            return try s.info === t.info && m == n && areEqual(a, b)
        case (.implicit(let a), .implicit(let b)): return a == b
        case (.implicit, .null), (.null, .implicit): return false
        case (.implicit, let known), (let known, .implicit):
            let resolved = try coerce(one.isImplicit ? one : other, to: type(of: known))
            return try !resolved.isImplicit && areEqual(known, resolved)
        case (.set(let a), .set(let b)): return Set(a.hashes) == Set(b.hashes)
        case (.dictionary(let a), .dictionary(let b)):
            guard a.count == b.count else { return false }
            return try zip(a.hashes, a.values).allSatisfy { hash, value in
                try b[hash].map { try areEqual(value, $0) } ?? false
            }
        case (.object(let a), .object(let b)):
            if a !== b, hasAppMember("isEqual", in: a.info) {
                return try callMethod("isEqual", on: one.unwrapped, [(nil, other)])?.bool() ?? false
            }
            return a.isSame(as: b)
        case (.type(let a), .type(let b)): return a == b
        case (.range, .range), (.keyPath, .keyPath): return try hashKey(one) == hashKey(other)
        default: return false
        }
    }

    private func areEqual(_ ones: [SwiftValue], _ others: [SwiftValue]) throws -> Bool {
        try ones.count == others.count && zip(ones, others).allSatisfy { try areEqual($0, $1) }
    }

    /// Swift's `<`.
    func isLess(_ one: SwiftValue, _ other: SwiftValue) throws -> Bool {
        try step()
        let (one, other) = (one.unwrapped, other.unwrapped)
        if case .integer(let a, let s) = one, case .integer(let b, let t) = other { return s.widen(a) < t.widen(b) }
        if let a = one.asDouble, let b = other.asDouble { return a < b }
        if let a = one.asString, let b = other.asString { return a < b }
        if let unknown = one.asUnknown ?? other.asUnknown { throw UnknownOperand(unknown) }
        if let answer = try applyOverload("<", to: [one, other]) { return try answer.bool() }
        switch (one, other) {
        case (.enumCase(let type, let m, let a), .enumCase(_, let n, let b)):
            if m == n { return try isLess(.tuple(a, []), .tuple(b, [])) }
            return type.info.flatMap { cases(of: $0).first { $0.name == m || $0.name == n } }?.name == m
        case (.tuple(let a, _), .tuple(let b, _)):
            return try zip(a, b).first { try !areEqual($0, $1) }.map { try isLess($0, $1) } ?? false
        default:
            if hasAppMember("distance", in: type(of: one).info),
                let gap = try callMethod("distance", on: one, [("to", other)])?.asDouble
            {
                return gap > 0
            }
            throw cannotRun("\(type(of: one)) and \(type(of: other)) cannot be compared")
        }
    }

    func hashKey(_ value: SwiftValue, depth: Int = 0) throws -> HashKey {
        try step()
        guard depth < limits.callDepth else { throw fault(.limit, "a key is nested past the limit of 1,000 deep") }
        func list(_ values: [SwiftValue]) throws -> HashKey {
            .list(try values.map { try hashKey($0, depth: depth + 1) })
        }
        let value = value.unwrapped
        switch value {
        case .integer(let number, _): return .integer(number)
        case .real(let number, _): return Int(exactly: number).map { .integer($0) } ?? .real(number)
        case .bool(let flag): return .list([.integer(flag ? 1 : 0)])
        case .string, .character:
            try spend(steps: (value.asString?.utf8.count ?? 0) / 16)
            return .text(value.asString ?? "")
        case .implicit(let name): return .list([.text(name), .list([])])
        case .array(let values, _), .tuple(let values, _): return try list(values)
        case .record(_, let values): return try customHash(of: value).map(list) ?? list(values)
        case .enumCase(_, let name, let values): return try .list([.text(name), list(customHash(of: value) ?? values)])
        case .object(let object):
            if let parts = try customHash(of: value) { return try list(parts) }
            return (object.host as? AnyHashable).map { .host($0) } ?? .identity(ObjectIdentifier(object))
        case .set(let table): return .unordered(Set(table.hashes))
        case .dictionary(let table):
            return .unordered(Set(try zip(table.keys, table.values).map { try list([$0, $1]) }))
        case .range(let range): return try list([range.lower ?? .null, range.upper ?? .null, .bool(range.isClosed)])
        case .type(let type): return .text(type.description)
        case .keyPath(let path):
            return .list(
                try path.links.map { link in
                    if case .member(let name) = link { return .text(name) }
                    if case .index(let arguments) = link { return try list(arguments.map(\.value)) }
                    return .list([])
                })
        case .function(let function): return .identity(ObjectIdentifier(function))
        case .unknown(let unknown): return .list([.text("?"), .text(unknown.name)])
        case .null, .void, .unset, .wrapped, .guise: return .list([])
        }
    }

    /// What the type's own `hash(into:)` combines.
    private func customHash(of value: SwiftValue) throws -> [SwiftValue]? {
        guard let info = type(of: value).info, hasAppMember("hash", in: info) else { return nil }
        let hasher = Slot(try makeStruct("Hasher", [.list([])]))
        var arguments = [CallArgument(label: "into", operand: .reference(.slot(hasher)))]
        return try callMember("hash", on: .value(value, nil), &arguments, from: nil).flatMap { _ in
            hasher.value["parts"]?.asArray
        }
    }
}

extension SwiftValue {
    var isImplicit: Bool { if case .implicit = unwrapped { true } else { false } }
}

extension SwiftInstance {
    func isSame(as other: SwiftInstance) -> Bool {
        if self === other { return true }
        guard let payload = host as? AnyHashable else { return false }
        return payload == other.host as? AnyHashable
    }
}
