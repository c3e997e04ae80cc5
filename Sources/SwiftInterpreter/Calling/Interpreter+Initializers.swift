import SwiftReader

extension Interpreter {
    func construct(_ type: SwiftType, _ arguments: inout [CallArgument], expecting: SwiftType?, from scope: Scope?)
        throws -> SwiftValue
    {
        if let made = try constructIfPossible(type, &arguments, expecting: expecting, from: scope, isLenient: true) {
            return made
        }
        guard let info = type.info else {
            if type.isVoid { return .void }
            // `AnyHashable` is an alias of `Any`.
            if type == .any, arguments.count == 1 { return try value(of: &arguments[0]) }
            let unknown = UnknownValue(name: type.description, place: appPlace)
            unknown.path = [type.description]
            return try call(unknown: unknown, named: "init", &arguments)
        }
        if arguments.count == 1, arguments[0].label == nil, case .pending(let node, let site) = arguments[0].operand,
            literalInitializer(for: node, of: info) != nil
        {
            return try evaluate(node, in: site, as: type)
        }
        guard info.kind == .class else {
            return try callUndeclared("init", of: .type(type), &arguments, from: scope, result: type)
        }
        let object = try allocate(type, info)
        let answer = try initializeUndeclared(object, &arguments, from: scope)
        return answer.asInstance != nil || answer.isNil ? answer : .object(object)
    }

    func constructIfPossible(
        _ type: SwiftType, _ arguments: inout [CallArgument], expecting: SwiftType?, from scope: Scope?,
        isLenient: Bool = false
    ) throws -> SwiftValue? {
        if type.isOptional || type.builtin == .optional, arguments.count == 1, arguments[0].label == nil {
            return .wrapped(try coerce(value(of: &arguments[0], expecting: type.wrappedType), to: type.wrappedType))
        }
        guard let info = type.info, info.kind != .protocol else { return nil }
        var type = type
        if type.arguments.isEmpty, let expected = expecting?.unwrapped, expected.info === info { type = expected }
        guard
            let choice = try chooseInitializer(
                among: initializers(of: info), &arguments, for: type, from: scope, isLenient: isLenient)
        else { return nil }
        let bound = try bind(choice, &arguments, selfType: type, expecting: nil)
        return try initialize(specialized(type, by: bound.generics), with: choice.member, bound, continuing: nil)
    }

    /// A class with a designated initialiser of its own seldom inherits any, so those above it are tried last.
    private func chooseInitializer(
        among all: [MemberInfo], _ arguments: inout [CallArgument], for type: SwiftType, from scope: Scope?,
        isLenient: Bool
    ) throws -> Choice? {
        if type.info?.kind == .class, let owner = all.first(where: { $0.isDesignated && !$0.isLibrary })?.owner,
            let last = all.lastIndex(where: { $0.owner === owner }), last < all.count - 1,
            let choice = try choose(
                among: Array(all[...last]), &arguments, selfType: type, expecting: nil, isLenient: false),
            !choice.positions.contains(where: \.isEmpty)
                || !overridesAllDesignated(Array(all[...last]), Array(all[(last + 1)...]))
        {
            return choice
        }
        return try choose(among: all, &arguments, selfType: type, expecting: nil, isLenient: isLenient)
    }

    /// A class that does so inherits the convenience initialisers, which then beat one that needs default arguments.
    private func overridesAllDesignated(_ own: [MemberInfo], _ above: [MemberInfo]) -> Bool {
        guard let parent = above.first(where: \.isDesignated)?.owner, !parent.isLibrary else { return false }
        let labels = { (member: MemberInfo) in self.signature(of: member).parameters.map(\.label) }
        return above.filter { $0.owner === parent && $0.isDesignated }.map(labels).allSatisfy(own.map(labels).contains)
    }
    /// Those that are declared, the most derived first, and those that the compiler would write.
    func initializers(of info: TypeInfo) -> [MemberInfo] {
        refreshCache(of: info)
        if let known = info.cache.initializers { return known }
        let found = gatherInitializers(of: info)
        info.cache.initializers = found
        return found
    }

    private func gatherInitializers(of info: TypeInfo) -> [MemberInfo] {
        var declared = members(named: "init", of: info)
        // The library's `init?(rawValue:)` looks through an enum's cases.
        if info.kind != .enum { declared.removeAll { $0.native != nil && $0.owner?.name == "RawRepresentable" } }
        guard let root = info.kind == .class ? classChain(of: info).last : info, root.kind != .enum,
            root.builtin == nil,
            root.body?.members(named: "init").contains(where: { !$0.modifiers.contains(.convenience) }) == false
        else { return declared }
        let own = declared.prefix { $0.owner?.kind != .protocol }
        return own + [implicitInitializer(of: root)] + declared.dropFirst(own.count)
    }

    private func implicitInitializer(of info: TypeInfo) -> MemberInfo {
        if let known = info.memberwiseInitializer { return known }
        let member = MemberInfo(name: "init", nil, in: info.context)
        info.memberwiseInitializer = member
        let parameters = memberwiseFields(of: info).map { field in
            let type =
                declaredType(of: field) ?? guessedType(of: field)
                ?? field.variable?.initialValue.flatMap {
                    apparentType(of: $0, in: makeScope(for: field, on: Receiver(static: info.type)))
                }
            var parameter = Signature.Parameter(label: field.name, name: field.name, type: type ?? .any)
            parameter.hasDefault =
                field.variable?.initialValue != nil || field.wrapperAttribute != nil
                || (type?.isOptional == true && !field.modifiers.contains(.constant))
            parameter.builder = builder(in: field.variable?.attributes ?? [], field.context)
            if isBuiltOnce(field) { parameter.type = .function([], parameter.type) }
            return parameter
        }
        member.signature = Signature(
            parameters: parameters, result: .any, isGeneric: parameters.contains { $0.type.hasParameters })
        return member
    }

    /// Whether a result builder's property holds the result, which the initialiser then takes as a closure.
    private func isBuiltOnce(_ field: MemberInfo) -> Bool {
        if case .function? = declaredType(of: field)?.unwrapped { return false }
        return builder(in: field.attributes, field.context) != nil
    }
    private func memberwiseFields(of info: TypeInfo) -> [MemberInfo] {
        info.kind == .class
            ? [] : fields(of: info).filter { !($0.modifiers.contains(.constant) && $0.variable?.initialValue != nil) }
    }

    /// Runs one initialiser, on a new value or on the object that another has begun.
    func initialize(_ type: SwiftType, with member: MemberInfo, _ arguments: BoundArguments, continuing: SwiftInstance?)
        throws -> SwiftValue
    {
        guard let info = type.info else { throw cannotRun("\(type) cannot be made") }
        let made = try writingBack(arguments.writeBacks) {
            info.kind == .class
                ? try initializeObject(continuing ?? allocate(type, info), with: member, arguments)
                : try initializeValue(type, info, with: member, arguments)
        }
        if let unknown = made.asUnknown {
            return .unknown(unknown.typed(member.modifiers.contains(.failable) ? .optional(type) : type))
        }
        return member.modifiers.contains(.failable) ? made.asOptional : made
    }

    private func initializeValue(
        _ type: SwiftType, _ info: TypeInfo, with member: MemberInfo, _ arguments: BoundArguments
    ) throws -> SwiftValue {
        let receiver = Receiver(static: type)
        if let native = member.native {
            let result = member.modifiers.contains(.failable) ? .optional(type) : type
            return try callNative(native, as: member, arguments, on: receiver, result: result, mutates: false)
        }
        var start = SwiftValue.unset
        if info.kind == .struct && info.builtin == nil {
            let given = member.function == nil ? Array(zip(memberwiseFields(of: info), arguments.slots)) : []
            let values = try fields(of: info).map { field in
                if let slot = given.first(where: { $0.0 === field })?.1, !slot.value.isUnset {
                    return try wrap(isBuiltOnce(field) ? call(slot.value) : slot.value, for: field, on: receiver)
                }
                return field.modifiers.contains(.lazy) || member.delegates
                    ? .unset : try initialValue(of: field, on: receiver)
            }
            start = .record(type, values)
        }
        return member.function == nil ? start : try runInitializer(member, arguments, on: start, of: type)
    }

    private func runInitializer(
        _ member: MemberInfo, _ arguments: BoundArguments, on start: SwiftValue, of type: SwiftType
    ) throws -> SwiftValue {
        guard let node = member.function else { return start }
        let scope = makeScope(for: member, on: nil)
        let slot = makeSlot(start, type: type)
        setSelf(slot, of: type, in: scope)
        scope.activation.generics = inheritedBindings(of: member, in: type)
        scope.activation.isInitializing = true
        do {
            let result = try runFrame(
                BodyShape(node, result: nil, mutates: false), of: member, node.parameters, arguments, in: scope)
            if result.isNil || (result.asUnknown != nil && start.asInstance == nil) { return result }
        } catch is InitializerFailure {
            return .null
        }
        return slot.value.isUnset ? makeUnknown("\(type)()", type: type) : slot.value
    }

    private func initializeObject(_ object: SwiftInstance, with member: MemberInfo, _ arguments: BoundArguments) throws
        -> SwiftValue
    {
        let chain = classChain(of: object.info)
        guard member.native != nil || member.isDesignated,
            let level = chain.firstIndex(where: { $0 === member.owner }) ?? (member.native != nil ? 0 : nil)
        else {
            return try runInitializer(member, arguments, on: .object(object), of: object.type)
        }
        if let native = member.native {
            object.uninitializedClasses = 0
            try prepareFields(of: object, through: chain.count)
            let receiver = Receiver(location: .value(.object(object), nil), type: object.type)
            let made = try callNative(native, as: member, arguments, on: receiver, result: nil, mutates: false)
            guard let other = made.asInstance, !object.info.isLibrary else {
                return made.isVoid || object.host != nil && made.asUnknown != nil ? .object(object) : made
            }
            object.host = other.host
            return .object(object)
        }
        let above = chain.count - level - 1
        object.uninitializedClasses = above
        try prepareFields(of: object, through: level + 1)
        let made = try runInitializer(member, arguments, on: .object(object), of: object.type)
        // With no `super.init` written, Swift calls the one that takes nothing.
        if !made.isNil && above > 0 && object.uninitializedClasses == above { try initializeRest(of: object) }
        return made
    }

    /// The initialisers of the classes that have not been entered yet.
    private func remainingInitializers(of object: SwiftInstance) -> [MemberInfo] {
        let all = initializers(of: object.info)
        guard object.uninitializedClasses != .max else { return all }
        let remaining = classChain(of: object.info).suffix(object.uninitializedClasses)
        return all.filter { $0.owner.map(remaining.contains) == true }
    }

    private func continueInitializing(
        _ object: SwiftInstance, among found: [MemberInfo], _ arguments: inout [CallArgument], from scope: Scope?
    ) throws -> SwiftValue? {
        guard
            let choice = try chooseInitializer(among: found, &arguments, for: object.type, from: scope, isLenient: true)
        else { return nil }
        return try initialize(
            object.type, with: choice.member, bind(choice, &arguments, selfType: object.type, expecting: nil),
            continuing: object)
    }

    /// Gives an object what its remaining classes can give with no arguments.
    private func initializeRest(of object: SwiftInstance) throws {
        var none: [CallArgument] = []
        let remaining = remainingInitializers(of: object)
        if try continueInitializing(object, among: remaining, &none, from: nil) != nil { return }
        object.uninitializedClasses = 0
        try prepareFields(of: object, through: classChain(of: object.info).count)
    }

    /// An initialiser that is missing, whose object is still worth having.
    private func initializeUndeclared(_ object: SwiftInstance, _ arguments: inout [CallArgument], from scope: Scope?)
        throws -> SwiftValue
    {
        let chain = classChain(of: object.info)
        object.uninitializedClasses = min(object.uninitializedClasses, chain.count(where: \.isLibrary))
        try prepareFields(of: object, through: chain.count)
        try initializeRest(of: object)
        let answer = try callUndeclared("init", of: .object(object), &arguments, from: scope)
        if let unknown = answer.asUnknown { note(unknown, at: appPlace) }
        return answer
    }

    /// `super.init(…)`.
    func initializeSuperclass(_ arguments: inout [CallArgument], in scope: Scope) throws -> Location {
        guard let object = scope.activation.selfSlot?.value.asInstance else {
            throw cannotRun("'super' is outside a class")
        }
        let made = try continueInitializing(object, among: remainingInitializers(of: object), &arguments, from: scope)
        if made == nil { _ = try initializeUndeclared(object, &arguments, from: scope) }
        if made?.isNil == true { throw InitializerFailure() }
        return .value(.void, nil)
    }

    /// `self.init(…)`.
    func delegate(_ arguments: inout [CallArgument], in scope: Scope) throws -> Location {
        guard let slot = scope.activation.selfSlot, let type = scope.activation.selfType else {
            throw cannotRun("'self' is outside a type")
        }
        var made = slot.value
        if let object = slot.value.asInstance {
            let others = remainingInitializers(of: object).filter { $0 !== scope.activation.member }
            let result = try continueInitializing(object, among: others, &arguments, from: scope)
            if result == nil { _ = try initializeUndeclared(object, &arguments, from: scope) }
            made = result ?? made
        } else {
            made = try construct(type, &arguments, expecting: nil, from: scope)
        }
        if made.isNil { throw InitializerFailure() }
        try write(made.unwrapped, to: .slot(slot))
        return .value(.void, nil)
    }

    /// An object with room for its properties, and nothing in them.
    func allocate(_ type: SwiftType, _ info: TypeInfo) throws -> SwiftInstance {
        let serial = (lastSerial.value.asInt ?? 0) + 1
        try write(.int(serial), to: .slot(lastSerial))
        let object = SwiftInstance(type: type, info: info, serial: serial)
        if tracksObjects { trackedObjects.append(object) }
        for field in classChain(of: info).reversed().flatMap(fields) {
            let declared = field.wrapperAttribute == nil ? declaredType(of: field, in: type) : nil
            let slot = makeSlot(.unset, type: declared)
            (slot.name, slot.role) = (field.name, .property)
            object.fields.append(slot)
        }
        try reserve(bytes: 128 * (object.fields.count + 1))
        return object
    }

    /// Sets the initial values of the properties that the lowest `count` classes declare, where that is still to do.
    func prepareFields(of object: SwiftInstance, through count: Int) throws {
        let chain = classChain(of: object.info)
        let receiver = Receiver(location: .value(.object(object), nil), type: object.type)
        while object.preparedClasses < min(count, chain.count) {
            object.preparedClasses += 1
            for field in fields(of: chain[object.preparedClasses - 1]) where !field.modifiers.contains(.lazy) {
                guard let position = field.fieldIndex, position < object.fields.count else { continue }
                let slot = object.fields[position]
                let value = try initialValue(of: field, on: receiver)
                guard !value.isUnset else { continue }
                if slot.type == nil { slot.type = inferredType(of: value) }
                let site = place
                place = field.place
                defer { place = site }
                try write(value, to: .slot(slot))
            }
        }
    }
}

/// A failable initialiser that another one called has failed, which ends that one too.
private struct InitializerFailure: Error {}

extension MemberInfo {
    fileprivate var isDesignated: Bool { owner?.kind == .class && !modifiers.contains(.convenience) }
}
