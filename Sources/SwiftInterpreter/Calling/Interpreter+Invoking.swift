import SwiftReader

/// How a function's or an accessor's body is to be run.
struct BodyShape {
    let node: FunctionNode
    let result: SwiftType?
    let builder: SwiftType?
    let mutates: Bool
    var isObserving = false

    init(_ node: FunctionNode, result: SwiftType?, builder: SwiftType? = nil, mutates: Bool) {
        self.node = node
        self.result = result
        self.builder = builder
        self.mutates = mutates
    }
}

extension Interpreter {
    /// Chooses among functions or enum cases, and calls one. Gives nil if none takes the arguments.
    func call(
        among found: [MemberInfo], _ arguments: inout [CallArgument], on receiver: Receiver?, expecting: SwiftType?,
        isLenient: Bool
    ) throws -> Location? {
        guard
            var choice = try choose(
                among: found, &arguments, selfType: receiver?.type, expecting: expecting, isLenient: isLenient)
        else { return nil }
        // Default arguments are those of the class that the receiver is known as.
        if choice.positions.contains(where: \.isEmpty), let known = receiver?.location.type?.unwrapped.info,
            known.kind == .class
        {
            let seen = found.first {
                $0.owner.map(classChain(of: known).contains) == true
                    && ($0 === choice.declaration || replaces(choice.member, $0, in: receiver?.type))
            }
            let parameters = seen.map { signature(of: $0).parameters } ?? []
            if let seen, zip(parameters, choice.positions).allSatisfy({ $0.hasDefault || !$1.isEmpty }) {
                choice.declaration = seen
            }
        }
        let bound = try bind(choice, &arguments, selfType: receiver?.type, expecting: expecting)
        let value = try invoke(choice.member, bound, on: receiver)
        let declared = signature(of: choice.member).result
        let type = specialize(declared, for: choice.member, selfType: receiver?.type, generics: bound.generics)
        return .value(value, choice.member.enumCase != nil || type.hasParameters ? nil : type)
    }

    func invoke(_ member: MemberInfo, _ arguments: BoundArguments, on receiver: Receiver?) throws -> SwiftValue {
        if member.enumCase != nil, let receiver {
            return .enumCase(
                specialized(receiver.type, by: arguments.generics), member.name, arguments.slots.map(\.value))
        }
        guard let node = member.function else { throw cannotRun("'\(member.name)' cannot be called") }
        let signature = signature(of: member)
        let result = specialize(signature.result, for: member, selfType: receiver?.type, generics: arguments.generics)
        let mutates = member.modifiers.contains(.mutating)
        return try writingBack(arguments.writeBacks) {
            if let native = member.native {
                return try callNative(native, as: member, arguments, on: receiver, result: result, mutates: mutates)
            }
            return try run(
                BodyShape(
                    node, result: result,
                    builder: signature.builder.map {
                        specialize($0, for: member, selfType: receiver?.type, generics: arguments.generics)
                    }, mutates: mutates), of: member, arguments,
                on: receiver)
        }
    }

    /// The outermost scope of a member's code, which holds `self`.
    func makeScope(for member: MemberInfo, on receiver: Receiver?) -> Scope {
        if member.isLocal, let outer = member.context.scope {
            let scope = Scope(Activation(member.context, inside: outer.activation), parent: outer)
            scope.activation.member = member
            return scope
        }
        let scope = Scope(Activation(member.context))
        scope.activation.member = member
        // A local type sees the types around it, and none of the variables.
        var outer = member.context.scope
        while let level = outer {
            scope.declared.insert(contentsOf: level.declared.filter { $0.typeDeclaration != nil }, at: 0)
            outer = level.parent
        }
        guard let receiver else { return scope }
        scope.activation.generics = inheritedBindings(of: member, in: receiver.type)
        let value = receiver.isStatic ? .type(receiver.type) : (try? readReceiver(receiver.location)) ?? .unset
        let known =
            value.asInstance != nil && member.owner?.genericNames.isEmpty == true ? member.owner?.type : receiver.type
        setSelf(makeSlot(value, type: receiver.isStatic ? nil : known), of: receiver.type, in: scope)
        return scope
    }

    func setSelf(_ slot: Slot, of type: SwiftType, in scope: Scope) {
        scope.activation.selfSlot = slot
        scope.activation.selfType = type
        scope.variables = [("self", slot)]
    }

    func run(_ shape: BodyShape, of member: MemberInfo, _ arguments: BoundArguments, on receiver: Receiver?) throws
        -> SwiftValue
    {
        var receiver = receiver
        let home = receiver?.location
        // Reading the receiver may run code, and so must happen once and be able to fail.
        if let home, !home.isTemporary { receiver?.location = .value(try readReceiver(home), nil) }
        let scope = makeScope(for: member, on: receiver)
        var copy: Slot?
        if shape.mutates, let home, let type = receiver?.type, !home.isTemporary,
            scope.activation.selfSlot?.value.asInstance == nil
        {
            if case .slot(let slot) = home, slot.type?.info === type.info, type.info != nil {
                setSelf(slot, of: type, in: scope)
            } else {
                copy = scope.activation.selfSlot
            }
        }
        receiver = nil
        scope.activation.isObserving = shape.isObserving
        let isAccessor = member.function != nil && member.function !== shape.node
        let parameters =
            isAccessor ? (member.function?.parameters ?? []) + shape.node.parameters : shape.node.parameters
        let work = { [self] in try runFrame(shape, of: member, parameters, arguments, in: scope) }
        guard let copy, let home else { return try work() }
        guard shape.isObserving else { return try writingBack([(copy, home)], after: work) }
        let result = try work()
        if copy.wasWritten { try write(copy.value, to: home) }
        return result
    }

    func runFrame(
        _ shape: BodyShape, of member: MemberInfo, _ parameters: [ParameterNode], _ arguments: BoundArguments,
        in scope: Scope
    ) throws -> SwiftValue {
        if !arguments.generics.isEmpty { scope.activation.generics.merge(arguments.generics) { $1 } }
        for (parameter, slot) in zip(parameters, arguments.slots) {
            scope.variables.append((parameter.name, slot))
            guard !parameter.attributes.isEmpty,
                attribute(in: parameter.attributes, marked: "propertyWrapper", member.context) != nil
            else { continue }
            try declare(parameter.wrappedVariable(at: member.place), in: scope)
            scope.variables.removeLast()
        }
        if isGuessingForEver(in: member) {
            let cause = giveUp(
                at: appPlace, in: scope, why: "whether '\(member.name)' stops calling itself rests on an unknown")
            return shape.result?.isVoid == true ? .void : .unknown(cause.typed(shape.result ?? .any))
        }
        do {
            return try inFrame(member) { try runBody(shape, in: scope) }
        } catch let operand as UnknownOperand where member.isLibrary {
            let values = [scope.activation.selfSlot?.value ?? .void] + arguments.slots.map(\.value)
            return unknownResult(of: member, cause: operand.unknown, given: values, type: shape.result)
        }
    }

    /// Whether a function has called itself several times over, with a guess before each call.
    private func isGuessingForEver(in member: MemberInfo) -> Bool {
        guard callers.count >= 4, guesses > callers[0].guesses, !member.isLibrary else { return false }
        var later = guesses
        var rounds = 0
        for index in callers.indices.suffix(200).reversed()
        where callers[index].guesses < later && callers[index].callee === member {
            later = callers[index].guesses
            rounds += 1
        }
        return rounds >= 4
    }
    func runBody(_ shape: BodyShape, in scope: Scope) throws -> SwiftValue {
        place = shape.node.place
        scope.activation.resultType = shape.result
        guard shape.node.fault == nil, let body = shape.node.body else {
            return try recovering(at: shape.node.place, in: scope, type: shape.result) {
                throw cannotRun(
                    shape.node.fault.map { "a syntax error (\($0.message))" } ?? "'\(shape.node.name)' has no body")
            }
        }
        if let builder = shape.builder, !body.hasReturn {
            return try coerce(build(body, with: builder, in: scope), to: shape.result)
        }
        let yields = shape.result?.isVoid != true && !scope.activation.isInitializing
        guard
            case .returned(let value) = try execute(body, in: scope, yielding: yields ? Yield(type: shape.result) : nil)
        else {
            // Every `return` was skipped, or lies in an `#if` that does not hold.
            return yields && shape.result?.unwrapped.info != nil
                ? makeUnknown(shape.node.name, type: shape.result) : .void
        }
        return try coerce(value, to: shape.result)
    }

    /// `assigned` is the value that a setter is given.
    func callNative(
        _ body: HostBody, as member: MemberInfo, _ arguments: BoundArguments, on receiver: Receiver?,
        result: SwiftType?, mutates: Bool,
        assigned: SwiftValue? = nil
    ) throws -> SwiftValue {
        try spend(steps: 8)
        let call = HostCall(
            self, receiver: .void, arguments: arguments.slots.map(\.value), nodes: arguments.nodes,
            selfType: receiver?.type)
        do {
            var value = SwiftValue.void
            if mutates, let receiver, !receiver.location.isTemporary {
                try modify(receiver.location) { storage in
                    swap(&storage, &call.receiver)
                    let guise = call.takeOffGuise()
                    defer {
                        storage = disguise(call.receiver, as: guise, start: call.sliceStart ?? 0)
                        call.receiver = .void
                    }
                    value = try body(call)
                }
            } else {
                call.receiver = try receiver.map { try readReceiver($0.location) } ?? .void
                _ = call.takeOffGuise()
                value = try body(call)
            }
            for (position, parameter) in (member.function?.parameters ?? []).enumerated()
            where parameter.isInout && position < arguments.slots.count {
                try write(call[position], to: .slot(arguments.slots[position]))
            }
            return try coerce(value, to: result)
        } catch let operand as UnknownOperand {
            let values = [call.receiver] + call.arguments + [assigned ?? .void]
            return unknownResult(of: member, cause: operand.unknown, given: values, type: result)
        } catch var fault as CodeFault where fault.backtrace.isEmpty {
            fault.backtrace = callStack
            throw fault
        }
    }

    private func unknownResult(of member: MemberInfo, cause: UnknownValue, given values: [SwiftValue], type: SwiftType?)
        -> SwiftValue
    {
        let result = cause.derived(type: type?.hasParameters == true ? nil : type)
        result.subjects = reportUse(member.name, cause: cause, of: values)
        return type?.isVoid == true ? .void : .unknown(result)
    }
}

extension BodyNode {
    /// A result builder leaves such a body as it is.
    fileprivate var hasReturn: Bool { statements.contains { if case .exit = $0.kind { true } else { false } } }
}
