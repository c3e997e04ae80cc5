import SwiftReader

extension Interpreter {
    func call(
        _ callee: ExpressionNode, _ written: [ArgumentNode], at site: CodePlace, in scope: Scope, expecting: SwiftType?
    ) throws -> Location {
        var arguments = written.map { CallArgument($0, in: scope) }
        place = site
        switch callee.kind {
        case .name(let name): return try call(name: name, &arguments, in: scope, expecting: expecting)
        case .implicitMember(let name): return try call(implicit: name, &arguments, in: scope, expecting: expecting)
        case .member(let base, let name):
            if case .superclass = base.kind {
                return try call(inherited: name, &arguments, in: scope, expecting: expecting)
            }
            if name == "init", base.isSelf, scope.activation.isInitializing {
                return try delegate(&arguments, in: scope)
            }
            if let module = moduleName(base, in: scope) {
                if let type = type(name, inModule: module) {
                    return .value(try construct(type, &arguments, expecting: expecting, from: scope), nil)
                }
                let found = globals(named: name, from: source(ofModule: module)).filter(\.isCallable)
                if let result = try call(among: found, &arguments, on: nil, expecting: expecting, isLenient: true) {
                    return result
                }
            }
            let location =
                try mappedLiterals(base, name, written, in: scope, expecting: expecting)
                ?? locate(base: base, before: name, in: scope, expecting: expecting)
            place = site
            return try call(member: name, of: location, &arguments, from: scope, expecting: expecting)
        default:
            var hint: SwiftType?
            if case .closure = callee.kind, written.isEmpty, let result = expecting?.ifKnown, !result.hasParameters,
                !result.isVoid
            {
                hint = .function([], result)
            }
            let function =
                try sugaredType(callee, in: scope).map { .type($0) } ?? evaluate(callee, in: scope, expecting: hint)
            place = site
            return .value(try callValue(function, &arguments, from: scope, expecting: expecting), nil)
        }
    }

    /// In `[1, 2].map { $0 / 2 }`, the literals are of whatever type the results must be.
    private func mappedLiterals(
        _ base: ExpressionNode, _ name: String, _ written: [ArgumentNode], in scope: Scope, expecting: SwiftType?
    ) throws -> Location? {
        guard base.isContextual, name == "map", let transform = written.first?.value, let wanted = expecting?.unwrapped,
            wanted.argument(0)?.builtin?.isNumber == true,
            defaultType(of: base)?.argument(0)?.builtin?.isNumber == true,
            case let same = SwiftType.function([.parameter("_")], .parameter("_")),
            apparentType(ofFunction: transform, as: same, in: scope) == same
        else { return nil }
        return try locate(base, in: scope, expecting: wanted)
    }
    /// A name that nothing of its level can take is looked for further out, as `max(a, b)` is inside an array.
    func call(name: String, _ arguments: inout [CallArgument], in scope: Scope, expecting: SwiftType?) throws
        -> Location
    {
        var current: Scope? = scope
        while let level = current {
            if let slot = level.ownSlot(named: name), isCallable(slot.value, with: arguments) {
                return .value(
                    try callValue(read(.slot(slot)), &arguments, named: name, from: scope, expecting: expecting),
                    slot.type?.resultType)
            }
            let local = level.declared.filter { $0.name == name && $0.function != nil }
            if !local.isEmpty,
                let result = try call(among: local, &arguments, on: nil, expecting: expecting, isLenient: true)
            {
                return result
            }
            current = level.parent
        }
        let bases = implicitReceivers(declaring: name, in: scope)
        let functions = globals(named: name, from: scope.source).filter(\.isCallable)
        let type = bases.isEmpty || name.isCapitalized ? findType(name, in: scope.context) : nil
        for isLenient in [false, true] {
            for base in bases {
                if let result = try callDeclared(
                    name, on: base, &arguments, from: scope, expecting: expecting, isLenient: isLenient)
                {
                    return result
                }
            }
            if let result = try call(among: functions, &arguments, on: nil, expecting: expecting, isLenient: isLenient)
            {
                return result
            }
            if let type {
                let made = try read(typeLocation(type, named: name, in: scope))
                return .value(try callValue(made, &arguments, named: name, from: scope, expecting: expecting), nil)
            }
        }
        if name == "type", arguments.count == 1, arguments[0].label == "of" {
            return .value(try dynamicType(of: &arguments[0]), nil)
        }
        if let own = scope.activation.selfSlot, globals(named: name, from: scope.source).isEmpty {
            if let result = try callDeclared(
                name, on: .slot(own), &arguments, from: scope, expecting: expecting, isLenient: true)
            {
                return result
            }
            if !bases.isEmpty || (name.first?.isLowercase == true && mayHaveUndeclaredMembers(own.value)) {
                return try call(member: name, of: .slot(own), &arguments, from: scope, expecting: expecting)
            }
        }
        if !functions.isEmpty { return .value(try callUnmatched(name, &arguments, from: scope), nil) }
        let site = place
        let function = try read(locate(name: name, at: site ?? appPlace, in: scope, expecting: nil))
        place = site
        return .value(try callValue(function, &arguments, named: name, from: scope, expecting: expecting), nil)
    }

    private func dynamicType(of argument: inout CallArgument) throws -> SwiftValue {
        let (value, declared) = try operand(of: &argument)
        if let unknown = value.asUnknown { return unknown.type.map { .type($0) } ?? value }
        let own = type(of: value)
        return .type(
            own.hasParameters || value.isOptional
                ? staticType(of: value, declared: declared == .any ? nil : declared) : own)
    }

    private func isCallable(_ value: SwiftValue, with arguments: [CallArgument]) -> Bool {
        switch value.unwrapped {
        case .function, .keyPath: arguments.allSatisfy { $0.label == nil }
        case .unknown(let unknown): arguments.allSatisfy { $0.label == nil } && unknown.type?.unwrapped.info == nil
        case .object, .record, .enumCase:
            type(of: value.unwrapped).info.map { !members(named: "callAsFunction", of: $0).isEmpty } ?? false
        default: false
        }
    }

    private func call(implicit name: String, _ arguments: inout [CallArgument], in scope: Scope, expecting: SwiftType?)
        throws -> Location
    {
        if name == "some", arguments.count == 1, expecting?.isOptional != false {
            return .value(.wrapped(try value(of: &arguments[0], expecting: expecting?.wrappedType)), nil)
        }
        guard let owner = implicitOwner(of: name, expecting: expecting) else {
            let unknown = UnknownValue(name: "." + name, place: appPlace)
            return .value(try call(unknown: unknown, named: name, &arguments), nil)
        }
        return try call(member: name, of: .value(.type(owner), nil), &arguments, from: scope, expecting: expecting)
    }

    private func call(inherited name: String, _ arguments: inout [CallArgument], in scope: Scope, expecting: SwiftType?)
        throws -> Location
    {
        if name == "init" { return try initializeSuperclass(&arguments, in: scope) }
        var (receiver, inherited) = try superMembers(name, in: scope)
        let value = try read(receiver.location)
        receiver.location = .value(value, nil)
        inherited.removeAll { !$0.isCallable }
        if let result = try call(among: inherited, &arguments, on: receiver, expecting: expecting, isLenient: true) {
            return result
        }
        // An override that only passes on a callback which the library leaves out has lost nothing.
        if let own = scope.activation.member, own.name == name, signature(of: own).result.isVoid,
            own.owner.map({ lineage(of: $0).missing.isEmpty }) == true
        {
            let access = UndeclaredMember.Access.call(try labelledValues(of: &arguments))
            _ = try hooks.undeclaredMember?(
                UndeclaredMember(receiver: value, name: name, access: access, place: appPlace))
            return .value(.void, nil)
        }
        return .value(try callUndeclared(name, of: value, &arguments, from: scope), nil)
    }

    /// Gives nil if nothing that is declared takes the arguments.
    func callMember(_ name: String, on base: Location, _ arguments: inout [CallArgument], from scope: Scope?) throws
        -> SwiftValue?
    {
        try callDeclared(name, on: base, &arguments, from: scope, expecting: nil, isLenient: false).map(read)
    }

    private func call(
        member name: String, of base: Location, _ arguments: inout [CallArgument], from scope: Scope,
        expecting: SwiftType?
    ) throws -> Location {
        var base = base
        // A getter must not run again for each look at the receiver.
        if case .accessor(let accessor) = base, !accessor.remembers {
            base = .accessor(Accessor(type: accessor.type, remembers: true, get: accessor.get, set: accessor.set))
        }
        if let result = try callDeclared(name, on: base, &arguments, from: scope, expecting: expecting, isLenient: true)
        {
            return result
        }
        let value = try read(base).unwrapped
        if case .null = value { throw foundNil() }
        if case .unknown(let unknown) = value {
            return .value(try call(member: name, ofUnknown: unknown, &arguments, from: scope), nil)
        }
        if let info = (value.asType ?? type(of: value)).info, members(named: name, of: info).isEmpty,
            info.hasAttribute("dynamicMemberLookup")
        {
            return .value(
                try callValue(read(member(name, of: base, from: scope)), &arguments, named: name, from: scope), nil)
        }
        return .value(try callUndeclared(name, of: value, &arguments, from: scope), nil)
    }

    /// A protocol's extension that calls its own name, as it does to give default arguments, means the requirement.
    private func forwardsToRequirement(_ member: MemberInfo, in scope: Scope?) -> Bool {
        member === scope?.activation.member && member.owner.flatMap { requirement(named: member.name, of: $0) } != nil
    }
    /// It keeps no copy of the value, so that a mutating method can change an array in place.
    private func callReceivers(of base: Location) throws -> (receivers: [Receiver], isUnknown: Bool) {
        let value = try readReceiver(base)
        return (receivers(of: base, holding: value), value.asUnknown != nil)
    }

    private func callDeclared(
        _ name: String, on base: Location, _ arguments: inout [CallArgument], from scope: Scope?, expecting: SwiftType?,
        isLenient: Bool
    ) throws -> Location? {
        let (receivers, isUnknown) = try callReceivers(of: base)
        var hasFunctions = false
        for receiver in receivers {
            if name == "init", receiver.isStatic {
                return .value(try construct(receiver.type, &arguments, expecting: expecting, from: scope), nil)
            }
            var receiver = receiver
            if receiver.isStatic, receiver.type.arguments.isEmpty, let expected = expecting?.unwrapped,
                expected.info === receiver.type.info, expected.info != nil
            {
                receiver = Receiver(static: expected)
            }
            let found = reachableMembers(name, of: receiver, from: scope).filter {
                $0.isCallable && !(isUnknown && ($0.isLibrary || forwardsToRequirement($0, in: scope)))
            }
            hasFunctions = hasFunctions || !found.isEmpty
            if let result = try call(among: found, &arguments, on: receiver, expecting: expecting, isLenient: isLenient)
            {
                return result
            }
        }
        guard !hasFunctions || arguments.allSatisfy({ $0.label == nil }),
            let property = try declaredMember(name, of: base, from: scope)
        else { return nil }
        let value = try read(property)
        if hasFunctions, property.isTemporary, case .overloads? = value.asFunction?.body { return nil }
        if value.isNil, property.type?.resultType != nil { throw foundNil() }
        guard value.asType != nil || isCallable(value, with: arguments) else { return nil }
        return .value(
            try callValue(value, &arguments, named: name, from: scope, expecting: expecting), property.type?.resultType)
    }

    private func call(
        member name: String, ofUnknown unknown: UnknownValue, _ arguments: inout [CallArgument], from scope: Scope
    ) throws -> SwiftValue {
        if let result = try iterateUnknown(unknown, method: name, &arguments, in: scope) { return result }
        let method = try read(member(name, ofUnknown: unknown, from: scope))
        guard let callee = method.asUnknown else { return try callValue(method, &arguments, named: name, from: scope) }
        var result = callee.type?.resultType
        if let type = unknown.type?.unwrapped, let info = type.info {
            let declared = members(named: name, of: info) + [requirement(named: name, of: info)].compactMap { $0 }
            if let choice = try choose(
                among: declared.filter { $0.function != nil }, &arguments, selfType: type, expecting: nil,
                isLenient: true)
            {
                result = substitute(signature(of: choice.member).result, selfType: type)
            }
        }
        return try call(unknown: callee, named: name, &arguments, result: result?.hasParameters == true ? nil : result)
    }

    /// A method or an initialiser that a known value lacks, which the host may still accept.
    func callUndeclared(
        _ name: String, of receiver: SwiftValue, _ arguments: inout [CallArgument], from scope: Scope?,
        result: SwiftType? = nil
    ) throws -> SwiftValue {
        let values = try labelledValues(of: &arguments)
        try requireUnwrapped(arguments)
        let request = UndeclaredMember(receiver: receiver, name: name, access: .call(values), place: appPlace)
        if let answer = try hooks.undeclaredMember?(request) { return answer }
        let isInDoubt = values.contains { $0.value.asUnknown != nil }
        let missing = try missingMember(name, of: receiver, from: isInDoubt ? nil : scope)
        guard let unknown = missing.asUnknown else { return missing }
        let outcome = unknown.applied("()", to: values.map(\.value), type: result)
        if let given = try givenValue(for: outcome.name, type: result) { return given }
        outcome.subjects = reportUse(name, cause: outcome, of: values.map(\.value))
        return .unknown(outcome)
    }

    private func callUnmatched(_ name: String, _ arguments: inout [CallArgument], from scope: Scope?) throws
        -> SwiftValue
    {
        _ = try labelledValues(of: &arguments)
        try requireUnwrapped(arguments)
        if isStrict(scope) { throw cannotRun("no '\(name)' takes these arguments") }
        return try call(unknown: UnknownValue(name: name, place: appPlace), named: name, &arguments)
    }

    /// An implicitly unwrapped nil fits no overload, and in the app it would have crashed.
    private func requireUnwrapped(_ arguments: [CallArgument]) throws {
        for argument in arguments {
            if case .value(.null, .implicitlyUnwrapped?) = argument.operand, argument.label == nil { throw foundNil() }
        }
    }

    func callValue(
        _ callee: SwiftValue, _ arguments: inout [CallArgument], named name: String = "", from scope: Scope? = nil,
        expecting: SwiftType? = nil
    ) throws -> SwiftValue {
        try spend(steps: 5)
        switch callee.unwrapped {
        case .type(let type): return try construct(type, &arguments, expecting: expecting, from: scope)
        case .unknown(let unknown):
            return try call(unknown: unknown, named: name, &arguments, result: unknown.type?.resultType)
        case .null: throw foundNil()
        case .keyPath(let path) where arguments.count == 1:
            return try read(follow(path, from: .value(value(of: &arguments[0]), path.root)))
        case .function(let function):
            for (position, type) in zip(arguments.indices, function.parameterTypes ?? [])
            where arguments[position].contextualNode != nil && function.place == nil {
                _ = try operand(of: &arguments[position], expecting: type)
            }
            switch function.body {
            case .closure(let node, let outer, let builder):
                return try callClosure(function, node, in: outer, builder: builder, &arguments)
            case .native(let body): return try body(labelledValues(of: &arguments).map(\.value))
            case .overloads(let found, let receiver):
                for (position, type) in zip(arguments.indices, function.parameterTypes ?? []) where type.info != nil {
                    if case .value(let value, nil) = arguments[position].operand {
                        arguments[position].operand = .value(value, type)
                    }
                }
                let result = try withAnyLabels(&arguments) {
                    try call(among: found, &$0, on: receiver, expecting: expecting, isLenient: $1).map(read)
                }
                return try result ?? callUnmatched(found.first?.name ?? name, &arguments, from: scope)
            case .initializer(let type):
                let result = try withAnyLabels(&arguments) {
                    try constructIfPossible(type, &$0, expecting: expecting, from: scope, isLenient: $1)
                }
                return try result ?? construct(type, &arguments, expecting: expecting, from: scope)
            }
        default:
            if let result = try callMember("callAsFunction", on: .value(callee, nil), &arguments, from: scope) {
                return result
            }
            throw cannotRun("a value of type \(type(of: callee)) cannot be called")
        }
    }

    /// Tries a call as it is written, then whatever the labels, and then with a lone tuple spread out.
    private func withAnyLabels(
        _ arguments: inout [CallArgument], _ attempt: (inout [CallArgument], _ isLenient: Bool) throws -> SwiftValue?
    ) throws -> SwiftValue? {
        if let result = try attempt(&arguments, false) { return result }
        for position in arguments.indices { arguments[position].matchesAnyLabel = arguments[position].label == nil }
        if let result = try attempt(&arguments, false) { return result }
        if arguments.count == 1, case .tuple(let parts, _) = try value(of: &arguments[0]) {
            var spread = parts.map { CallArgument(label: nil, operand: .value($0, nil)) }
            for position in spread.indices { spread[position].matchesAnyLabel = true }
            if let result = try attempt(&spread, false) { return result }
        }
        return try attempt(&arguments, true)
    }
}

extension SwiftType {
    /// What a function of this type returns.
    var resultType: SwiftType? {
        if case .function(_, let result) = unwrapped, !result.hasParameters { result } else { nil }
    }
}
