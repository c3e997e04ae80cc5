import SwiftReader

typealias ValueIterator = () throws -> SwiftValue?

extension Interpreter {
    /// Calls `pass` with a scope for each element, until it gives false.
    func forEach(
        _ pattern: PatternNode, in sequence: ExpressionNode, where filter: ExpressionNode?, _ scope: Scope,
        _ pass: (Scope) throws -> Bool
    ) throws {
        var hint: SwiftType?
        if case .typed(_, let written) = pattern { hint = arrayType(resolve(written, in: scope)) }
        var (value, declared) = try operand(sequence, in: scope, expecting: hint)
        let outer = sampledLoops
        defer { sampledLoops = outer }
        if let unknown = value.asUnknown { value = try sample(of: unknown, at: sequence.place) }
        if value.asArray?.first?.isStandIn == true { sampledLoops += 1 }
        if case .array(_, let element?) = value.unwrapped { declared = element } else { declared = nil }
        let next = try iterator(over: value)
        while let element = try next() {
            try step()
            var bindings = PatternBindings()
            do {
                guard try match(pattern, element, declared: declared, in: scope, into: &bindings) else { continue }
            } catch is UnknownOperand {
                bindings = try assumedBindings(of: pattern, element, in: scope)
            }
            let inner = scope.child()
            declare(bindings, in: inner)
            if let filter {
                let test = try evaluate(filter, in: inner)
                let isKept = try test.asUnknown.map {
                    try decide(whether: $0.truth, preferring: true, on: $0, at: filter.place)
                }
                guard try isKept ?? test.bool() else { continue }
            }
            guard try pass(inner) else { return }
        }
    }

    /// What a loop over an unknown sequence runs on: one stand-in, unless the user has chosen otherwise.
    private func sample(of unknown: UnknownValue, at site: CodePlace) throws -> SwiftValue {
        let isEmpty = Claim.isTrue(unknown.identity.map { $0 + ".isEmpty" })
        let options = ["one element", "no elements", "three elements"]
        // Loops inside one another would multiply their stand-ins.
        let counts = [1, 0, sampledLoops > 0 ? 1 : 3]
        let count = counts[
            try decide(
                options, claims: [.all([.not(isEmpty), .opaque]), isEmpty, .not(isEmpty)], preferring: { -$0 },
                on: unknown, at: site)]
        let element = unknown.type.flatMap { binding(of: "Element", in: $0.unwrapped) }
        return .array(
            try (0..<count).map { try standIn(for: element ?? .any, like: unknown.derived("[\($0)]")) }, element)
    }

    /// `forEach` and `map` on an unknown are loops too, where their closure builds something.
    func iterateUnknown(_ unknown: UnknownValue, method: String, _ arguments: inout [CallArgument], in scope: Scope)
        throws -> SwiftValue?
    {
        guard ["forEach", "map", "compactMap"].contains(method), arguments.count == 1, let node = arguments[0].node,
            !scope.source.isBuiltIn
        else { return nil }
        let isSequence =
            unknown.type?.info.map { conforms($0, to: "Sequence") }
            ?? (unknown.type == nil && worth(of: node.place) > 0)
        guard isSequence || method == "forEach" else { return nil }
        note(unknown, at: appPlace)
        return try callMember(method, on: .value(sample(of: unknown, at: appPlace), nil), &arguments, from: scope)
    }

    func elements(of value: SwiftValue) throws -> [SwiftValue] {
        if let known = value.asArray {
            try spend(steps: known.count / 16)
            return known
        }
        if case .range(let range) = value.unwrapped, let lower = range.lower?.asInt, let upper = range.upper?.asInt {
            try reserve(elements: Int(clamping: Int128(upper) - Int128(lower)))
        }
        var all: [SwiftValue] = []
        let next = try iterator(over: value)
        while let element = try next() {
            try step()
            try reserve(elements: 1)
            all.append(element)
        }
        return all
    }

    func iterator(over sequence: SwiftValue) throws -> ValueIterator {
        func over(_ values: some Sequence<SwiftValue>) -> ValueIterator {
            var iterator = values.makeIterator()
            return { iterator.next() }
        }
        switch sequence.unwrapped {
        case .array(let elements, _): return over(elements)
        case .set(let table): return over(table.keys)
        case .dictionary(let table):
            return over(zip(table.keys, table.values).lazy.map { .pair($0, $1, labels: ["key", "value"]) })
        case .string(let text): return over(text.lazy.map { .character($0) })
        case .unknown(let unknown): throw UnknownOperand(unknown)
        case .null: throw foundNil()
        case .range(let range) where range.lower?.typeName != nil:
            var current = range.lower ?? .null
            return { [self] in
                guard try contains(range, current) else { return nil }
                let element = current
                guard let next = try callMethod("advanced", on: element, [("by", .int(1))]) else {
                    throw cannotRun("\(type(of: element)) cannot be counted through")
                }
                current = next
                return element
            }
        case .range(let range):
            guard case .integer(let first, let kind)? = range.lower, range.upper == nil || range.upper?.asInt != nil
            else {
                throw cannotRun("only a range of integers can be counted through")
            }
            var current = kind.widen(first)
            let end = range.upper?.asInt.map { kind.widen($0) + (range.isClosed ? 1 : 0) } ?? kind.bounds.upperBound
            return {
                defer { current += 1 }
                return current < end ? kind.exactly(current) : nil
            }
        default: return try customIterator(over: sequence.unwrapped)
        }
    }

    private func customIterator(over sequence: SwiftValue) throws -> ValueIterator {
        let info = type(of: sequence).info
        func declares(_ name: String) -> Bool {
            info.map {
                members(named: name, of: $0).contains { $0.owner?.isLibrary == false || $0.owner?.kind != .protocol }
            } ?? false
        }
        if declares("makeIterator") || declares("next") {
            let state = makeSlot(
                declares("makeIterator") ? try callMethod("makeIterator", on: sequence) ?? .void : sequence, type: nil)
            return { [self] in
                var none: [CallArgument] = []
                switch try callMember("next", on: .slot(state), &none, from: nil) {
                case .wrapped(let element)?: return element
                case .unknown(let unknown)?: throw UnknownOperand(unknown)
                default: return nil
                }
            }
        }
        guard declares("endIndex"), var index = try property("startIndex", of: sequence),
            let end = try property("endIndex", of: sequence)
        else {
            throw cannotRun("\(type(of: sequence)) is not a sequence")
        }
        return { [self] in
            guard try !areEqual(index, end) else { return nil }
            var position = [CallArgument(label: nil, operand: .value(index, nil))]
            let element = try read(subscripted(.value(sequence, nil), &position, from: nil, expecting: nil))
            index = try callMethod("index", on: sequence, [("after", index)]) ?? end
            return element
        }
    }
}
