import SwiftReader

/// Calling into the code. These may be used from outside, or from within a host function or hook.
extension Interpreter {
    /// Calls a closure, a function or a key path.
    @discardableResult package func call(_ function: SwiftValue, _ arguments: [SwiftValue] = []) throws -> SwiftValue {
        try enter {
            var arguments = arguments.map { CallArgument(label: nil, operand: .value($0, nil)) }
            return try callValue(function, &arguments)
        }
    }

    /// Calls a method with dynamic dispatch, so an override runs if there is one, and otherwise the host's own body.
    /// Gives nil if no method of that name takes these arguments, as with an optional delegate method.
    @discardableResult
    package func callMethod(_ name: String, on receiver: SwiftValue, _ arguments: [LabelledValue] = []) throws
        -> SwiftValue?
    {
        try enter {
            var arguments = arguments.map(CallArgument.init)
            return try callMember(name, on: .value(receiver.unwrapped, nil), &arguments, from: nil)
        }
    }

    /// Sends an action such as `tapped`, `tapped:` or `moved:with:`, passing as many of `arguments` as the method
    /// takes. Gives nil if the receiver has no such method.
    @discardableResult
    package func perform(selector: String, on receiver: SwiftValue, _ arguments: [SwiftValue] = []) throws
        -> SwiftValue?
    {
        try enter {
            guard let method = method(forSelector: selector, of: type(of: receiver.unwrapped)) else { return nil }
            let parameters = signature(of: method).parameters
            let values = (arguments + parameters.map { _ in .null }).prefix(parameters.count)
            let slots = try zip(values, parameters).map { makeSlot(try coerce($0, to: $1.type), type: $1.type) }
            let target = Receiver(location: .value(receiver.unwrapped, nil), type: type(of: receiver.unwrapped))
            return try invoke(method, BoundArguments(slots: slots), on: target)
        }
    }

    package func responds(_ receiver: SwiftValue, toSelector selector: String) -> Bool {
        (try? enter { method(forSelector: selector, of: type(of: receiver.unwrapped)) != nil }) ?? false
    }

    private func method(forSelector selector: String, of type: SwiftType) -> MemberInfo? {
        guard let info = type.info else { return nil }
        let name = String(selector.prefix { $0 != ":" })
        let pieces = name.split(separator: "With", maxSplits: 1).first.map(String.init) ?? name
        let methods =
            (members(named: name, of: info)
            + members(named: pieces, of: info).filter { $0.function?.parameters.first?.label != nil })
            .filter { $0.function != nil && !$0.isStatic }
        let count = selector.count { $0 == ":" }
        let exposed = methods.filter {
            $0.function?.attributes.contains { $0.name == "objc" || $0.name == "IBAction" } == true
        }
        let renamed = classChain(of: info).flatMap { $0.body?.ordered ?? [] }
            .first { $0.function?.attributes.contains { $0.selector == selector } == true }
        let named =
            (exposed + methods).first { $0.function?.parameters.count == count } ?? exposed.first ?? methods.first
        // The most derived override need not repeat the attribute.
        return renamed
            ?? named.flatMap { found in
                methods.first { $0.function?.parameters.map(\.label) == found.function?.parameters.map(\.label) }
            }
    }

    /// Whether the app's code gives a type this method or property, by overriding it or for a protocol.
    /// `labels` narrows it to one overload.
    package func overrides(_ name: String, labels: [String?]? = nil, in type: SwiftType) -> Bool {
        guard let info = type.info else { return false }
        let found = try? enter {
            members(named: name, of: info).contains { member in
                !member.isLibrary && (labels == nil || member.function?.parameters.map(\.label) == labels)
            }
        }
        return found ?? false
    }

    /// Reads a property with dynamic dispatch. Gives nil if nothing declares it.
    package func property(_ name: String, of receiver: SwiftValue) throws -> SwiftValue? {
        try enter { try declaredMember(name, of: .value(receiver.unwrapped, nil), from: nil).map(read) }
    }

    /// Assigns to an object's property, running its observers. Gives false if nothing declares it.
    @discardableResult package func setProperty(_ name: String, of object: SwiftInstance, to value: SwiftValue) throws
        -> Bool
    {
        try enter {
            guard let location = try declaredMember(name, of: .value(.object(object), nil), from: nil) else {
                return false
            }
            try write(coerce(value, to: location.type), to: location)
            return true
        }
    }

    /// Calls the initialiser of a type that these arguments fit.
    package func construct(_ type: SwiftType, _ arguments: [LabelledValue] = []) throws -> SwiftValue {
        try enter {
            var arguments = arguments.map(CallArgument.init)
            return try construct(type, &arguments, expecting: nil, from: nil)
        }
    }

    /// The text that `print` gives, or with `isDebug` the one that `debugPrint` gives.
    package func describe(_ value: SwiftValue, isDebug: Bool = false) throws -> String {
        try enter { try text(of: value, isDebug: isDebug) }
    }

    /// Swift's `==`, or nil if the answer rests on an unknown.
    package func equals(_ one: SwiftValue, _ other: SwiftValue) throws -> Bool? {
        try enter {
            do { return try areEqual(one, other) } catch is UnknownOperand { return nil }
        }
    }

    /// The names of a type, its superclasses in order, its protocols, and the inherited names that nothing declares.
    package func ancestorNames(of type: SwiftType) -> [String] {
        guard let info = type.info, let lineage = try? enter({ lineage(of: info) }) else { return [] }
        return lineage.ancestors.map(\.qualifiedName) + lineage.missing
    }

    /// The nearest of a class and its superclasses that the library declares.
    package func hostClass(of type: SwiftType) -> TypeInfo? {
        type.info.flatMap { info in try? enter { classChain(of: info).first(where: \.isLibrary) } }
    }

    /// What may follow a dot after this value, sorted, for completion.
    package func memberNames(of value: SwiftValue) -> [String] {
        if case .tuple(_, let labels) = value.unwrapped { return labels.compactMap { $0 }.sorted() }
        guard let info = (value.asType ?? type(of: value.unwrapped)).info else { return [] }
        let names = try? enter {
            let groups = lineage(of: info).ancestors.flatMap { ancestor in
                [ancestor.body] + extensions(of: ancestor).map { group(of: $0, extending: ancestor) }
            }
            return Set(groups.flatMap { $0?.names ?? [] }).filter { name in
                guard name.first?.isLetter == true, name != "init", name != "subscript" else { return false }
                return members(named: name, of: info).contains { $0.isStatic == (value.asType != nil) }
            }
        }
        return names?.sorted() ?? []
    }

    /// Every global variable, function and type, sorted, for completion.
    package var globalNames: [String] {
        let declared = layers.flatMap { Array($0.types.keys) + $0.globals.keys }
        return Set(declared + hostGlobalGroups.flatMap(\.names)).filter { $0.first?.isLetter == true }.sorted()
    }

    /// Whether a snippet or the project declares a global variable or function of this name.
    package func declaresGlobal(_ name: String) -> Bool {
        snippets.value.globals[name] != nil || project.value.globals[name] != nil
    }
}
