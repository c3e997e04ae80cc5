import SwiftReader

extension Interpreter {
    /// The overload that the arguments fit best, and of equals the first.
    ///
    /// With `isLenient`, a function of the app's own is taken on its labels alone when nothing fits, since the app
    /// compiled and the types worked out here may be wrong.
    func choose(
        among members: [MemberInfo], _ arguments: inout [CallArgument], selfType: SwiftType?, expecting: SwiftType?,
        isLenient: Bool
    ) throws -> Choice? {
        let shaped = members.compactMap { member in
            positions(of: arguments, in: signature(of: member).parameters).map {
                Choice(member: member, declaration: member, positions: $0)
            }
        }
        guard !shaped.isEmpty else { return nil }
        try spend(steps: members.count + shaped.count * (3 + 5 * arguments.count))
        try evaluateTypedArguments(&arguments, for: shaped, selfType: selfType)
        var best: (choice: Choice, cost: Int)?
        for choice in shaped {
            guard
                let cost = try cost(
                    of: choice, &arguments, selfType: selfType, expecting: expecting, isRivalled: shaped.count > 1)
            else { continue }
            let isNarrower = best.map {
                $0.cost == cost && $0.choice.member.owner === choice.member.owner
                    && implies(choice.member, $0.choice.member) && !implies($0.choice.member, choice.member)
            }
            if cost < best?.cost ?? .max || isNarrower == true { best = (choice, cost) }
        }
        let fallback = isLenient ? shaped.first { !$0.member.isLibrary && $0.member.owner?.isLibrary != true } : nil
        guard var choice = best?.choice ?? fallback else { return nil }
        if members.count > 1,
            let derived = members.first(where: { $0 === choice.member || replaces($0, choice.member, in: selfType) })
        {
            choice.member = derived
        }
        return choice
    }

    /// Whether one method overrides another, though it may lack the other's default arguments.
    func replaces(_ derived: MemberInfo, _ base: MemberInfo, in selfType: SwiftType?) -> Bool {
        guard derived.modifiers.contains(.override), derived.owner !== base.owner else { return false }
        let (own, inherited) = (signature(of: derived).parameters, signature(of: base).parameters)
        return own.count == inherited.count
            && zip(own, inherited).allSatisfy {
                $0.label == $1.label && $0.type.unwrapped == substitute($1.type, selfType: selfType).unwrapped
            }
    }

    /// Matches arguments to parameters by their labels.
    func positions(of arguments: [CallArgument], in parameters: [Signature.Parameter]) -> [Range<Int>]? {
        var positions: [Range<Int>] = []
        var next = 0
        for (index, parameter) in parameters.enumerated() {
            let start = next
            if next < arguments.count {
                let argument = arguments[next]
                if argument.isTrailing && argument.label == nil {
                    // A closure with a default is passed over if a later one would otherwise go without.
                    let needed = parameters[(index + 1)...].count { !$0.hasDefault && !$0.isVariadic }
                    if parameter.takesClosure && !(parameter.hasDefault && needed >= arguments.count - next) {
                        next += 1
                    }
                } else if argument.label == parameter.label || argument.matchesAnyLabel {
                    next += 1
                    while parameter.isVariadic && next < arguments.count && arguments[next].label == nil
                        && !arguments[next].isTrailing
                    {
                        next += 1
                    }
                }
            }
            guard next > start || parameter.hasDefault || parameter.isVariadic else { return nil }
            positions.append(start..<next)
        }
        return next == arguments.count ? positions : nil
    }

    /// Evaluates, from left to right, the arguments that have a type of their own.
    private func evaluateTypedArguments(_ arguments: inout [CallArgument], for choices: [Choice], selfType: SwiftType?)
        throws
    {
        for position in arguments.indices {
            guard case .pending(let node, let scope) = arguments[position].operand else { continue }
            if choices.count > 1 { arguments[position].bound = upperBound(of: node, in: scope) }
            if node.isContextual && !(choices.count > 1 && node.isListOfTypedElements) { continue }
            var hints: [SwiftType] = []
            var isDelayed = false
            for choice in choices {
                guard let index = choice.positions.firstIndex(where: { $0.contains(position) }) else { continue }
                let parameter = signature(of: choice.member).parameters[index]
                isDelayed = isDelayed || parameter.isAutoclosure
                hints.append(specialize(parameter.valueType, for: choice.member, selfType: selfType, generics: [:]))
            }
            guard !isDelayed else { continue }
            _ = try operand(
                of: &arguments[position], expecting: hints.allSatisfy { $0 == hints[0] } ? hints.first : nil)
        }
    }

    private func cost(
        of choice: Choice, _ arguments: inout [CallArgument], selfType: SwiftType?, expecting: SwiftType?,
        isRivalled: Bool
    ) throws -> Int? {
        let member = choice.member
        let signature = signature(of: member)
        var total = 0
        for (parameter, positions) in zip(signature.parameters, choice.positions) {
            if positions.isEmpty || parameter.isVariadic { total += 1 }
            let type = specialize(parameter.valueType, for: member, selfType: selfType, generics: [:])
            for position in positions {
                if parameter.isAutoclosure, case .pending(let node, _) = arguments[position].operand, !node.isContextual
                {
                    continue
                }
                hasRivals = isRivalled
                var cost = try cost(of: &arguments[position], as: type)
                if isRivalled, !member.isLibrary, isHidden(type, from: arguments[position]) {
                    cost = cost.map { $0 + Cost.doubtful }
                }
                // A collection's element type may have been guessed from its first element.
                if cost == nil, member.isLibrary, parameter.type.hasParameters, !member.name.isOperator {
                    cost = try self.cost(of: &arguments[position], as: parameter.valueType).map { $0 + Cost.doubtful }
                }
                guard let cost else { return nil }
                total += cost * 4
            }
        }
        if !signature.requirements.isEmpty {
            let generics = try inferGenerics(choice, &arguments, selfType: selfType, expecting: nil)
            guard satisfiesRequirements(member, selfType: selfType, generics: generics) else { return nil }
            if isRivalled,
                signature.requirements.contains(where: {
                    lacks($0.constraint, substitute($0.subject, selfType: selfType, generics: generics))
                })
            {
                total += Cost.doubtful
            }
            if member.owner?.kind != .protocol || member.extensionRequirements.isEmpty {
                total -= min(signature.requirements.count, 3)
            }
        }
        if isRivalled, let expecting, !expecting.isVoid, member.name != "init" {
            let result = specialize(signature.result, for: member, selfType: selfType, generics: [:])
            if !mayBe(result.unwrapped, expecting.unwrapped) { total += Cost.doubtful * 4 }
        }
        return total
    }

    /// Whether the compiler would not know that an argument is of a type, though its value is.
    private func isHidden(_ type: SwiftType, from argument: CallArgument) -> Bool {
        guard case .value(let value, let declared) = argument.operand, let wanted = type.unwrapped.info else {
            return false
        }
        guard let known = argument.bound ?? (declared == .any && value.isPrimitive ? declared : nil) else {
            return false
        }
        return known.info.flatMap { distance(from: $0, to: wanted) } == nil
    }
    /// A type in a member's signature, as it is for one receiver and one call.
    func specialize(_ type: SwiftType, for member: MemberInfo, selfType: SwiftType?, generics: GenericBindings)
        -> SwiftType
    {
        guard type.hasParameters else { return type }
        if case .parameter(let name) = type, member.function?.generics.names.contains(name) == true {
            return generics[name] ?? type
        }
        guard generics.isEmpty, !member.isLocal else {
            return substitute(type, for: member, selfType: selfType, generics: generics)
        }
        // Choosing, inferring and binding each ask the same, and so does the next call.
        if member.specializations.stamp != lookups.stamp || member.specializations.selfType != selfType {
            member.specializations = (lookups.stamp, selfType, [])
        }
        if let known = member.specializations.types.first(where: { $0.open == type }) { return known.settled }
        let settled = substitute(type, for: member, selfType: selfType, generics: [:])
        if member.specializations.selfType == selfType { member.specializations.types.append((type, settled)) }
        return settled
    }

    private func substitute(_ type: SwiftType, for member: MemberInfo, selfType: SwiftType?, generics: GenericBindings)
        -> SwiftType
    {
        var generics = generics
        if member.owner?.kind == .class {
            generics.merge(inheritedBindings(of: member, in: selfType)) { own, _ in own }
        }
        // The function's own parameters hide those of its type.
        for name in member.function?.generics.names ?? [] where generics[name] == nil {
            generics[name] = .parameter(name)
        }
        if member.isLocal, let outer = member.context.scope?.activation {
            return substitute(type, selfType: outer.selfType, generics: outer.generics.merging(generics) { $1 })
        }
        return substitute(type, selfType: selfType, generics: generics)
    }

    /// A generic superclass's arguments, whose names a subclass may use again for others.
    func inheritedBindings(of member: MemberInfo, in selfType: SwiftType?) -> GenericBindings {
        guard let owner = member.owner, owner.kind == .class, !owner.genericNames.isEmpty, selfType?.info !== owner,
            let seen = selfType.flatMap({ view($0, as: owner) })
        else { return [:] }
        return Dictionary(zip(owner.genericNames, seen.arguments).filter { !$1.hasParameters }) { first, _ in first }
    }

    /// A class as one of its superclasses, with that one's arguments.
    func view(_ type: SwiftType, as ancestor: TypeInfo) -> SwiftType? {
        sequence(first: type, next: superclass(of:)).prefix(limits.callDepth).first { $0.info === ancestor }
    }
    /// A generic type with the arguments that a call has settled.
    func specialized(_ type: SwiftType, by bindings: GenericBindings) -> SwiftType {
        guard let info = type.info, !info.genericNames.isEmpty else { return type }
        let arguments = info.genericNames.enumerated().map { type.argument($0) ?? bindings[$1] ?? .parameter($1) }
        return SwiftType.nominal(info, arguments).bounded
    }
}

extension Signature.Parameter {
    /// The type of what the caller writes.
    var valueType: SwiftType {
        if isAutoclosure, case .function(_, let result) = type { result } else { type }
    }
}

extension ExpressionNode {
    fileprivate var isListOfTypedElements: Bool {
        if case .array(let elements) = kind {
            !elements.isEmpty && !elements.contains(where: \.isContextual)
        } else {
            false
        }
    }
}
