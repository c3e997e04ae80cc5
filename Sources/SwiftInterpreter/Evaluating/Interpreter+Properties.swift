import SwiftReader

extension Interpreter {
    /// The location of a property, or with no receiver of a global or local variable. `found` has the most derived
    /// declaration first, and then those that it overrides.
    func property(_ found: ArraySlice<MemberInfo>, of receiver: Receiver?, from scope: Scope?, isOwn: Bool = false)
        throws -> Location
    {
        guard let member = found.first, let node = member.variable else { throw cannotRun("this is not a property") }
        let type = declaredType(of: member, in: receiver?.type)

        let activation = isOwn || receiver == nil || receiver?.isStatic == true ? scope?.activation : nil
        let isInitializing = activation?.isInitializing == true && receiver?.isStatic == false
        // A subclass's observers are silent too while the class that stores the property sets it up.
        if isInitializing,
            let own = found.dropFirst().first(where: { $0.isStored && $0.owner === activation?.context.owner })
        {
            return try property([own], of: receiver, from: scope, isOwn: isOwn)
        }
        if member.native != nil || node.accessors.get != nil {
            return computed(member, node.accessors, BoundArguments(slots: []), on: receiver, type: type)
        }
        let isDirect =
            (isInitializing && member.isStored && member.owner === activation?.context.owner)
            || (activation?.isObserving == true && found.contains { $0 === activation?.member })
        if node.accessors.hasObservers, !isDirect, let receiver, receiver.location.runsCode {
            return try throughCopy(of: receiver) { try self.property(found, of: $0, from: scope) }
        }
        var location: Location
        if member.isStored {
            location = try storage(of: member, on: receiver, type: type)
            if wrapper(of: member) != nil {
                location = try wrappedValue(in: location, of: member, on: receiver, isDirect: isDirect)
            }
        } else if found.count > 1 {
            location = try property(found.dropFirst(), of: receiver, from: scope, isOwn: isOwn)
        } else {
            location = undeclaredMember(
                member.name, of: try receiver.map { try read($0.location) } ?? .void, from: scope)
        }
        return node.accessors.hasObservers && !isDirect
            ? observed(location, by: member, node.accessors, on: receiver) : location
    }

    /// A struct's own observers finish before the struct is put back, and whatever observes that is told.
    private func throughCopy(of receiver: Receiver, _ find: (Receiver) throws -> Location) throws -> Location {
        let copy = makeSlot(try read(receiver.location), type: receiver.type)
        let inner = try find(Receiver(location: .slot(copy), type: receiver.type))
        let accessor = Accessor(type: inner.type) { [self] in
            try read(inner)
        } set: { [self] value in
            try write(read(receiver.location), to: .slot(copy))
            try write(value, to: inner)
            try write(copy.value, to: receiver.location)
        }
        accessor.isObserved = true
        return .accessor(accessor)
    }
    /// A computed property or a subscript.
    func computed(
        _ member: MemberInfo, _ accessors: AccessorNodes, _ arguments: BoundArguments, on receiver: Receiver?,
        type: SwiftType?
    ) -> Location {
        let place = place
        let accessor = Accessor(type: type, remembers: member.native == nil) { [self] in
            if let native = member.native {
                return try callNative(native, as: member, arguments, on: receiver, result: type, mutates: false)
            }
            guard let getter = accessors.get else { throw cannotRun("'\(member.name)' has no getter") }
            let shape = BodyShape(
                getter, result: type, builder: signature(of: member).builder,
                mutates: getter.modifiers.contains(.mutating))
            return try run(shape, of: member, arguments, on: receiver)
        } set: { [self] value in
            self.place = place ?? self.place
            var arguments = arguments
            if let setter = member.nativeSetter {
                let body: HostBody = { call in
                    try setter(call, value)
                    return .void
                }
                _ = try callNative(
                    body, as: member, arguments, on: receiver, result: nil, mutates: true, assigned: value)
            } else if let setter = accessors.set {
                arguments.slots.append(makeSlot(value, type: type))
                _ = try run(
                    BodyShape(setter, result: .void, mutates: !setter.modifiers.contains(.nonmutating)), of: member,
                    arguments, on: receiver)
            } else {
                throw cannotRun("'\(member.name)' cannot be set")
            }
        }
        return .accessor(accessor)
    }

    private func observed(_ inner: Location, by member: MemberInfo, _ accessors: AccessorNodes, on receiver: Receiver?)
        -> Location
    {
        func tell(_ observer: FunctionNode?, _ value: SwiftValue) throws {
            guard let observer else { return }
            var shape = BodyShape(observer, result: .void, mutates: true)
            shape.isObserving = true
            _ = try run(shape, of: member, BoundArguments(slots: [makeSlot(value, type: inner.type)]), on: receiver)
        }
        let accessor = Accessor(type: inner.type) { [self] in
            try read(inner)
        } set: { [self] value in
            // Swift reads the old value only for an observer that names it.
            let needsOld = accessors.didSet.map {
                $0.parameters.first?.name != "oldValue" || $0.place.text.contains("oldValue")
            }
            let old = needsOld == true ? try read(inner) : .void
            try tell(accessors.willSet, value)
            try write(value, to: inner)
            try tell(accessors.didSet, old)
        }
        accessor.isObserved = true
        return .accessor(accessor)
    }

    /// Where a stored property is kept. If it is still empty, reading it runs its initial value or makes a stand-in.
    func storage(of member: MemberInfo, on receiver: Receiver?, type declared: SwiftType?) throws -> Location {
        let type = wrapper(of: member) == nil ? declared : nil
        var raw: Location
        var object: SwiftInstance?
        if let receiver, !receiver.isStatic {
            switch try readReceiver(receiver.location) {
            case .object(let instance):
                let position = member.fieldIndex.flatMap { $0 < instance.fields.count ? $0 : nil }
                raw = .slot(position.map { instance.fields[$0] } ?? managedSlot(for: member, of: instance, type: type))
                object = instance
            case .record(_, let values):
                guard let position = member.fieldIndex, position < values.count else { throw misplaced(member) }
                raw =
                    receiver.location.isTemporary
                    ? .value(values[position], type) : .part(receiver.location, .field(position), type)
                if !values[position].isUnset { return raw }
            default: throw misplaced(member)
            }
        } else {
            raw = .slot(member.slot ?? makeStaticSlot(for: member, type: type))
        }
        guard try isUnset(raw) else { return raw }
        let accessor = Accessor(type: type ?? (wrapper(of: member) == nil ? guessedType(of: member) : nil)) { [self] in
            guard try isUnset(raw) else { return try read(raw) }
            let value = try firstValue(of: member, on: receiver, owner: object, type: declared)
            if case .slot(let slot) = raw, slot.type == nil { slot.type = inferredType(of: value) }
            try write(value, to: raw)
            return value
        } set: { [self] in
            try write($0, to: raw)
        }
        accessor.isUnsetStorage = true
        return .accessor(accessor)
    }

    /// An extension can declare storage with `@NSManaged`, for which the object has no field.
    private func managedSlot(for member: MemberInfo, of object: SwiftInstance, type: SwiftType?) -> Slot {
        let slot = object.managed[member.name] ?? Slot(.unset, type: type)
        object.managed[member.name] = slot
        return slot
    }
    private func misplaced(_ member: MemberInfo) -> CodeFault {
        cannotRun("'\(member.name)' is used before its owner exists")
    }

    private func makeStaticSlot(for member: MemberInfo, type: SwiftType?) -> Slot {
        let slot = Slot(.unset, type: type)
        slot.name = member.name
        slot.role = member.context.scope == nil ? .global : .local
        member.slot = slot
        return slot
    }

    private func firstValue(of member: MemberInfo, on receiver: Receiver?, owner: SwiftInstance?, type: SwiftType?)
        throws -> SwiftValue
    {
        let name = (owner?.standInName.map { $0 + "." } ?? "") + member.name
        // What a stand-in's optional holds is not known, though its declaration says nil.
        let isOpen = member.variable?.initialValue == nil && wrapper(of: member) == nil && owner != nil
        if !isOpen {
            let value = try initialValue(of: member, on: receiver)
            if !value.isUnset { return value }
        }
        let value = try standIn(for: type ?? .any, named: name)
        return wrapper(of: member) == nil ? value : try wrap(value, for: member, on: receiver)
    }

    /// What a stored property starts as, or `.unset` if its declaration does not say.
    func initialValue(of member: MemberInfo, on receiver: Receiver?) throws -> SwiftValue {
        guard let node = member.variable else { return .unset }
        let type = declaredType(of: member, in: receiver?.type)
        let attribute = wrapper(of: member)
        guard node.initialValue != nil || attribute != nil else {
            return type?.isOptional == true && !member.modifiers.contains(.constant) ? .null : .unset
        }
        let usesSelf = member.modifiers.contains(.lazy) && receiver?.isStatic == false
        let scope = makeScope(for: member, on: usesSelf ? receiver : receiver.map { Receiver(static: $0.type) })
        return try inFrame(member) {
            place = node.place
            return try recovering(at: node.place, in: scope, type: type) {
                if attribute != nil { return try makeWrapper(for: member, type: type, in: scope) }
                let value = try node.initialValue.map { try evaluate($0, in: scope, as: type) } ?? .unset
                guard case .tuple = node.pattern else { return value }
                var bindings = PatternBindings()
                _ = try match(node.pattern, value, in: scope, into: &bindings)
                return bindings.values.first { $0.name == member.name }?.value ?? .unset
            }
        }
    }

    /// The type that a variable with no annotation takes from its first value.
    func inferredType(of value: SwiftValue) -> SwiftType? {
        if case .function = value { return nil }
        return type(of: value).bounded.ifKnown
    }
}
