import SwiftReader

extension Interpreter {
    func locate(
        index written: [ArgumentNode], of base: ExpressionNode, at place: CodePlace, in scope: Scope,
        expecting: SwiftType?, isTarget: Bool = false
    ) throws -> Location {
        var arguments = written.map { CallArgument($0, in: scope) }
        if written.count == 1, case .name("...") = written[0].value.kind {
            arguments[0].operand = .value(.range(RangeValue(lower: nil, upper: nil, isClosed: true)), nil)
        }
        if case .superclass = base.kind {
            let (receiver, inherited) = try superMembers("subscript", in: scope)
            if let found = try subscripted(receiver, among: inherited, &arguments, expecting: expecting) {
                return found
            }
        }
        let location = try locate(base, in: scope, expecting: base.startsWithImplicitMember ? expecting : nil)
        self.place = place
        return try subscripted(location, &arguments, from: scope, expecting: expecting, isTarget: isTarget)
    }

    /// The target of an assignment is one of the subscripts that can be set.
    func subscripted(
        _ base: Location, _ arguments: inout [CallArgument], from scope: Scope?, expecting: SwiftType?,
        isTarget: Bool = false
    )
        throws -> Location
    {
        if arguments.count == 1 && arguments[0].label == "keyPath",
            case .keyPath(let path) = try value(of: &arguments[0]).unwrapped
        {
            return try follow(path, from: base)
        }
        try spend(steps: 4)
        let whole = try read(base)
        if let found = try builtInSubscript(base, holding: whole, &arguments) { return found }
        for receiver in receivers(of: base, holding: whole) {
            let found = reachableMembers("subscript", of: receiver, from: scope).filter {
                !isTarget || $0.nativeSetter != nil || $0.function?.accessors.set != nil
            }
            if let location = try subscripted(receiver, among: found, &arguments, expecting: expecting) {
                return location
            }
        }
        if case .wrapped = whole {
            return try subscripted(payload(of: base, holding: whole), &arguments, from: scope, expecting: expecting)
        }
        if case .null = whole { throw foundNil() }
        let values = try labelledValues(of: &arguments).map(\.value)
        guard
            let cause = try whole.asUnknown ?? values.lazy.compactMap(\.asUnknown).first
                ?? missingMember("subscript", of: whole, from: scope).asUnknown
        else { return .value(.void, nil) }
        let container = whole.asUnknown?.type?.unwrapped ?? type(of: whole)
        var element = container.builtin == .dictionary ? container.argument(1).map { SwiftType.optional($0) } : nil
        if container.builtin == .array, values.count == 1, values[0].asInt != nil || values[0].asUnknown != nil {
            element = container.argument(0).map { arguments[0].label == nil ? $0 : .optional($0) }
        }
        let accessor = Accessor(type: element, remembers: true) { [self] in
            try standIn(for: element ?? .any, like: cause.applied(whole.asUnknown == nil ? "" : "[]", to: values))
        } set: { [self] in
            reportUse("subscript", cause: cause, of: [$0])
        }
        return .accessor(accessor)
    }

    private func subscripted(
        _ receiver: Receiver, among found: [MemberInfo], _ arguments: inout [CallArgument], expecting: SwiftType?
    ) throws -> Location? {
        guard
            let choice = try choose(
                among: found, &arguments, selfType: receiver.type, expecting: expecting, isLenient: false),
            let node = choice.member.function
        else { return nil }
        let bound = try bind(choice, &arguments, selfType: receiver.type, expecting: expecting)
        let type = specialize(
            signature(of: choice.member).result, for: choice.member, selfType: receiver.type, generics: bound.generics)
        return computed(choice.member, node.accessors, bound, on: receiver, type: type)
    }

    /// An array's element or a dictionary's entry, which can be changed in place.
    private func builtInSubscript(_ base: Location, holding whole: SwiftValue, _ arguments: inout [CallArgument]) throws
        -> Location?
    {
        guard let first = arguments.first, first.label == nil else { return nil }
        let declared = base.type?.unwrapped
        let part: Location.Part
        var type: SwiftType?
        switch whole {
        case .array(_, let element) where arguments.count == 1:
            guard first.node?.startsWithImplicitMember != true,
                case .integer(let position, _) = try value(of: &arguments[0])
            else { return nil }
            part = .element(position)
            type = element ?? (declared?.builtin == .array ? declared?.argument(0) : nil)
        case .dictionary(let table)
        where arguments.count == 1 || (arguments.count == 2 && arguments[1].label == "default"):
            let keyType = table.keyType ?? table.keys.first.map(self.type(of:))
            if let keyType, try cost(of: &arguments[0], as: keyType) == nil,
                hasAppMember("subscript", in: self.type(of: whole).info)
            {
                return nil
            }
            let key = try coerce(value(of: &arguments[0], expecting: keyType), to: keyType)
            if let unknown = key.asUnknown, try table[hashKey(key)] == nil, table.count > 0 {
                return .value(try standIn(for: .optional(table.valueType ?? .any), like: unknown.derived()), nil)
            }
            let fallback =
                arguments.count == 2
                ? try coerce(value(of: &arguments[1], expecting: table.valueType), to: table.valueType) : nil
            part = .entry(key: key, hash: try hashKey(key), fallback: fallback)
            type = fallback == nil ? .optional(table.valueType ?? .any) : table.valueType
        default: return nil
        }
        return base.isTemporary ? .value(try self.part(part, of: whole), type) : .part(base, part, type)
    }

    /// Gives false if the target is an optional chain that meets nil.
    func assign(_ source: ExpressionNode, to target: ExpressionNode, at place: CodePlace, in scope: Scope) throws
        -> Bool
    {
        switch target.kind {
        case .pattern: _ = try evaluate(source, in: scope)
        case .tuple(let parts):
            let locations = try parts.map { try assignable($0.value, in: scope) }
            let hint = SwiftType.tuple(locations.map { $0?.type ?? .any }, parts.map { _ in nil })
            let value = try evaluate(source, in: scope, expecting: hint)
            for (position, location) in locations.enumerated() {
                guard let location else { continue }
                try write(coerce(part(.field(position), of: value), to: location.type), to: location)
            }
        default:
            guard let location = try assignable(target, in: scope) else { return false }
            var type = location.type
            if type == nil, case .accessor(let accessor) = location {
                if source.isContextual && accessor.isObserved { type = inferredType(of: try read(location)) }
            } else if type == nil, try !isUnset(location) {
                type = inferredType(of: try read(location))
            }
            let value = try evaluate(source, in: scope, as: type)
            self.place = place
            try write(value, to: location)
        }
        return true
    }

    /// Nil for `_`, and for an optional chain that meets nil.
    func assignable(_ target: ExpressionNode, in scope: Scope) throws -> Location? {
        switch target.kind {
        case .pattern: return nil
        case .chain(let inner):
            do { return try locate(inner, in: scope) } catch let stop as ChainBreak {
                try touch(stop, through: inner, isCall: false)
                return nil
            }
        case .index(let base, let arguments):
            return try locate(index: arguments, of: base, at: target.place, in: scope, expecting: nil, isTarget: true)
        default: return try locate(target, in: scope)
        }
    }
}
