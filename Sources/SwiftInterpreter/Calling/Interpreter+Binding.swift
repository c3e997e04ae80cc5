import SwiftReader

extension Interpreter {
    /// Settles a call's generic parameters: from the arguments that have types, then from what the result must be,
    /// then from what closures return, and last from the literals' default types.
    func inferGenerics(_ choice: Choice, _ arguments: inout [CallArgument], selfType: SwiftType?, expecting: SwiftType?)
        throws -> GenericBindings
    {
        let member = choice.member
        let signature = signature(of: member)
        var generics: GenericBindings = [:]
        guard signature.isGeneric else { return generics }
        budget.steps += 12
        var literals: [(pattern: SwiftType, node: ExpressionNode)] = []
        var functions: [(pattern: SwiftType, node: ExpressionNode, scope: Scope)] = []
        for (parameter, positions) in zip(signature.parameters, choice.positions) where parameter.type.hasParameters {
            let pattern = specialize(parameter.valueType, for: member, selfType: selfType, generics: [:])
            guard pattern.hasParameters else { continue }
            for position in positions {
                guard case .pending(let node, let scope) = arguments[position].operand else {
                    let (value, declared) = try operand(of: &arguments[position])
                    var known = staticType(of: value, declared: declared)
                    if case .keyPath(let path) = value, path.names.count == path.links.count,
                        let root = pattern.argument(0)
                    {
                        known = libraryType(
                            "KeyPath",
                            [root, valueType(of: path.names.map { .member($0) }, from: root) ?? .parameter("_")])
                    }
                    // An existential is opened.
                    let isOpened = known.info?.kind == .protocol || (known == .any && value.asUnknown != nil)
                    if !value.isImplicit && !(isOpened && value.asUnknown != nil) {
                        unify(pattern, with: isOpened ? type(of: value) : known, into: &generics)
                    }
                    continue
                }
                if case .function = pattern.unwrapped, parameter.builder == nil {
                    functions.append((pattern, node, scope))
                }
                if let shown = shownType(of: node, for: pattern.substituting { generics[$0] }, in: scope) {
                    unify(pattern, with: shown, into: &generics)
                } else if node.isContextual {
                    literals.append((pattern, node))
                }
            }
        }
        if let expecting = expecting?.ifKnown, !expecting.isVoid {
            let result = specialize(signature.result, for: member, selfType: selfType, generics: [:])
            var tried = generics
            unify(result, with: result.isOptional ? expecting : expecting.unwrapped, into: &tried)
            if satisfiesRequirements(member, selfType: selfType, generics: tried) { generics = tried }
        }
        for (pattern, node, scope) in functions {
            let open = pattern.substituting { generics[$0] }
            guard open.hasParameters, let shown = apparentType(ofFunction: node, as: open, in: scope),
                shown.resultType?.unwrapped.ifKnown != nil, shown.resultType?.isVoid != true
            else { continue }
            var tried = generics
            unify(open, with: shown, into: &tried)
            if satisfiesRequirements(member, selfType: selfType, generics: tried) { generics = tried }
        }
        for (pattern, _) in literals {
            guard let type = joinedDefaultType(of: literals.filter { $0.pattern == pattern }.map(\.node)) else {
                continue
            }
            var tried = generics
            unify(pattern, with: type, into: &tried)
            if !satisfiesRequirements(member, selfType: selfType, generics: tried) {

                for (name, bound) in tried where generics[name] == nil && bound.builtin == .integer(.int) {
                    tried[name] = libraryType("Double")
                }
            }
            generics = tried
        }
        // As in `where Source.Model == Model`.
        for (subject, constraint) in signature.requirements where constraint.hasParameters {
            let (one, other) = (
                specialize(subject, for: member, selfType: selfType, generics: generics),
                specialize(constraint, for: member, selfType: selfType, generics: generics)
            )
            if !one.hasParameters {
                unify(other, with: one, into: &generics)
            } else if !other.hasParameters {
                unify(one, with: other, into: &generics)
            }
        }
        return generics
    }

    /// As much of a closure's or a key path's type as its text shows.
    private func shownType(of node: ExpressionNode, for pattern: SwiftType, in scope: Scope) -> SwiftType? {
        switch node.kind {
        case .keyPath(let written, let links) where pattern.builtin == .keyPath:
            guard let root = written.map({ resolve($0, in: scope) }) ?? pattern.argument(0) else { return nil }
            return libraryType("KeyPath", [root, valueType(of: links, from: root) ?? .parameter("_")])
        case .closure(let function):
            guard case .function(let parameters, _) = pattern.unwrapped else { return nil }
            let isWhole = parameters.count == function.parameters.count
            let written = parameters.indices.map {
                isWhole ? function.parameters[$0].type.map { resolve($0, in: scope) } ?? .any : .any
            }
            return .function(written, function.result.map { resolve($0, in: scope) } ?? .any)
        default: return nil
        }
    }

    /// Evaluates what is left of the arguments, and converts each to its parameter's type.
    func bind(_ choice: Choice, _ arguments: inout [CallArgument], selfType: SwiftType?, expecting: SwiftType?) throws
        -> BoundArguments
    {
        var bound = BoundArguments(slots: [])
        bound.generics = try inferGenerics(choice, &arguments, selfType: selfType, expecting: expecting)
        for (parameter, positions) in zip(signature(of: choice.declaration).parameters, choice.positions) {
            let type = specialize(parameter.type, for: choice.member, selfType: selfType, generics: bound.generics)
            bound.nodes.append(positions.first.flatMap { arguments[$0].node })
            if parameter.isVariadic {
                let values = try positions.map { try convert(&arguments[$0], to: type, for: parameter) }
                let known = type.hasParameters ? nil : type
                bound.slots.append(makeSlot(.array(values, known), type: known.map(arrayType)))
                continue
            }
            var argument: CallArgument
            if let position = positions.first {
                argument = arguments[position]
            } else if let node = parameter.defaultValue {
                let scope = makeScope(for: choice.declaration, on: selfType.map(Receiver.init(static:)))
                scope.activation.generics.merge(bound.generics) { $1 }
                scope.activation.callSite = appPlace
                argument = CallArgument(label: nil, operand: .pending(node, scope))
            } else {
                bound.slots.append(makeSlot(.unset, type: type))
                continue
            }
            if parameter.isInout {
                _ = try operand(of: &argument)
                if case .reference(let location) = argument.operand {
                    bound.slots.append(try lend(location, writeBacks: &bound.writeBacks))
                    continue
                }
            }
            let constraint = appProtocol(constraining: parameter.type, in: choice.member)
            if argument.contextualNode?.startsWithImplicitMember == true, type.ifKnown == nil {
                _ = try operand(of: &argument, expecting: constraint)
            }
            var parameter = parameter
            parameter.builder = parameter.builder.map {
                specialize($0, for: choice.member, selfType: selfType, generics: bound.generics)
            }
            let value = try convert(&argument, to: type, for: parameter)
            if type.hasParameters && !value.isImplicit && value.asUnknown == nil {
                unify(type, with: self.type(of: value), into: &bound.generics)
            }
            bound.slots.append(
                makeSlot(value, type: constraint ?? (type.hasParameters && !type.isOptional ? nil : type)))
            bound.slots.last?.bound = upperBound(of: parameter.type, in: choice.member)
        }
        return bound
    }

    /// All that a function knows of a generic argument, where that is one protocol of the app's.
    private func appProtocol(constraining type: SwiftType, in member: MemberInfo) -> SwiftType? {
        guard case .parameter = type else { return nil }
        let constraints = signature(of: member).requirements.filter { $0.subject == type }.map(\.constraint)
        return constraints.count == 1 && constraints[0].info?.kind == .protocol
            && constraints[0].info?.isLibrary == false ? constraints[0] : nil
    }
    private func upperBound(of type: SwiftType, in member: MemberInfo) -> SwiftType? {
        guard case .parameter(let name) = type, !member.isLibrary,
            member.function?.generics.names.contains(name) == true
        else { return nil }
        let constraints = signature(of: member).requirements.filter { $0.subject == type || $0.constraint == type }.map(
            \.constraint)
        return constraints.isEmpty
            ? .any : constraints.count == 1 && constraints[0].info?.kind == .class ? constraints[0] : nil
    }
    /// The storage of an `inout` argument: the variable itself, or a copy that goes back after the call.
    func lend(_ location: Location, writeBacks: inout [(slot: Slot, location: Location)]) throws -> Slot {
        if case .slot(let slot) = location { return slot }
        let slot = makeSlot(try read(location), type: location.type)
        writeBacks.append((slot, location))
        return slot
    }

    /// Runs `work`, and then puts copies back, even if the code threw an error.
    func writingBack<Output>(_ copies: [(slot: Slot, location: Location)], after work: () throws -> Output) throws
        -> Output
    {
        guard !copies.isEmpty else { return try work() }
        func finish() throws { for copy in copies.reversed() { try write(copy.slot.value, to: copy.location) } }
        let output: Output
        do { output = try work() } catch let thrown as ThrownValue {
            try finish()
            throw thrown
        }
        try finish()
        return output
    }

    private func convert(_ argument: inout CallArgument, to type: SwiftType, for parameter: Signature.Parameter) throws
        -> SwiftValue
    {
        if parameter.isAutoclosure {
            var delayed = argument
            let result: SwiftType? = if case .function(_, let result) = type { result } else { nil }
            return .native { [unowned self] _ in
                let original = delayed
                defer { delayed = original }
                return try coerce(self.value(of: &delayed, expecting: result), to: result)
            }
        }
        if let builder = parameter.builder, case .pending(let node, let scope) = argument.operand,
            case .closure(let function) = node.kind
        {
            return try coerce(makeClosure(function, in: scope, type: type, builder: builder), to: type)
        }
        let (value, declared) = try operand(of: &argument, expecting: type)
        return try coerce(type == .any ? value.erased(from: declared) : value, to: type)
    }
}
