import SwiftReader

extension Interpreter {
    /// Makes an instance as its owner would, with a stand-in for each argument that has no default.
    ///
    /// It calls the initialiser that needs least, among those of the nearest class that has any which can run.
    /// `init(coder:)` and those that only call `fatalError` are passed over. Implicitly unwrapped properties that are
    /// still nil afterwards, and are not of the host's classes, get stand-ins when they are first read.
    package func instantiate(_ type: SwiftType) throws -> SwiftValue {
        try enter {
            guard let info = type.info else { throw cannotRun("\(type) cannot be made") }
            if place == nil { place = info.place }
            let type = boundToConstraints(type, info)
            var arguments: [CallArgument] = []
            if let chosen = simplestInitializer(of: info) {
                place = chosen.isLibrary ? place : chosen.place
                for parameter in signature(of: chosen).parameters where !parameter.hasDefault && !parameter.isVariadic {
                    let wanted = substitute(parameter.type, selfType: type)
                    let value = try standIn(for: wanted, named: parameter.name)
                    arguments.append(CallArgument(label: parameter.label, operand: .value(value, wanted)))
                }
            }
            let made = try construct(type, &arguments, expecting: nil, from: nil).unwrapped
            for slot in made.asInstance?.fields ?? [] where slot.value.isNil {
                guard case .implicitlyUnwrapped(let inner)? = slot.type, !isHostClass(inner) else { continue }
                try write(.unset, to: .slot(slot))
            }
            return made
        }
    }

    /// What takes the place of a missing value. A struct or class of the app's is built from its declaration, and
    /// anything else is an unknown that knows its type.
    package func standIn(for type: SwiftType, named name: String) throws -> SwiftValue {
        try enter {
            if let given = try givenValue(for: name, type: type) { return given }
            record(.standIn, name, at: appPlace)
            let unknown = UnknownValue(name: name, place: appPlace)
            unknown.isNoted = true
            return try standIn(for: type, like: unknown)
        }
    }

    /// A stand-in that carries on from an unknown, and so is no new assumption.
    func standIn(for type: SwiftType, like origin: UnknownValue) throws -> SwiftValue {
        try step()
        if case .implicitlyUnwrapped(let inner) = type { return try standIn(for: inner, like: origin) }
        if type.isVoid { return .void }
        if let own = try hooks.standIn?(type, origin.name) {
            hooks.madeStandIn?(own)
            return try coerce(own, to: type)
        }
        let lastWord = origin.name.split(separator: ".").last?.prefix { $0 != "(" } ?? ""
        let guess = origin.guess ?? (type.unwrapped.builtin == .string ? .string(String(lastWord)) : nil)
        let unknown = SwiftValue.unknown(origin.retyped(type, guess: guess))
        guard standInDepth < 4 else { return unknown }
        standInDepth += 1
        defer { standInDepth -= 1 }
        func part(_ name: String, _ type: SwiftType) throws -> SwiftValue {
            try givenValue(for: origin.name + "." + name, type: type)
                ?? standIn(for: type, like: origin.derived("." + name))
        }
        if case .tuple(let types, let labels) = type {
            return .tuple(try types.indices.map { try part(labels[$0] ?? String($0), types[$0]) }, labels)
        }
        guard let info = type.info, !info.isLibrary else { return unknown }
        if info.kind == .struct {
            let values = try fields(of: info).map { field in
                guard field.variable?.initialValue == nil, field.wrapperAttribute == nil else {
                    return SwiftValue.unset
                }
                return try part(field.name, substitute(declaredType(of: field) ?? .any, selfType: type))
            }
            return .record(type, values)
        }
        guard info.kind == .class else { return unknown }
        if isHostClass(type) {
            let made = try instantiate(type)
            hooks.madeStandIn?(made)
            return made
        }
        let object = try allocate(type, info)
        object.standInName = origin.name
        return .object(object)
    }

    /// What an unknown optional holds, once the code has taken it to hold something.
    func payload(ofUnknown unknown: UnknownValue) throws -> SwiftValue {
        guard let inner = unknown.type?.wrappedType else { return .unknown(unknown) }
        let slot = unknown.properties["?"] ?? Slot(.unset)
        unknown.properties["?"] = slot
        if slot.value.isUnset { try write(standIn(for: inner, like: unknown), to: .slot(slot)) }
        return slot.value
    }

    /// Whether instances have state that only the host's initialiser can give them.
    private func isHostClass(_ type: SwiftType) -> Bool {
        type.info.map { classChain(of: $0).contains { $0.isLibrary && $0.name != "NSObject" } } ?? false
    }

    private func boundToConstraints(_ type: SwiftType, _ info: TypeInfo) -> SwiftType {
        guard type.arguments.isEmpty, let generics = info.node?.generics else { return type }
        let arguments = generics.names.map { name in
            let bound = generics.requirements.first { $0.subject.name == name }.map {
                resolve($0.constraint, in: info.context)
            }
            return bound ?? .parameter(name)
        }
        return .nominal(info, arguments)
    }

    private func simplestInitializer(of info: TypeInfo) -> MemberInfo? {
        var hidden: [[String?]] = [["coder"], ["from"]]
        let usable = initializers(of: info).filter { member in
            let labels = signature(of: member).parameters.map(\.label)
            defer { hidden.append(labels) }
            return !hidden.contains(labels) && member.function?.body?.onlyTraps != true
        }
        // A class with a designated initialiser of its own inherits none.
        let designated = usable.first { !$0.modifiers.contains(.convenience) && !$0.isLibrary }?.owner
        let own = designated.map { owner in Array(usable.prefix(through: usable.lastIndex { $0.owner === owner } ?? 0))
        }
        func cost(_ member: MemberInfo) -> Int {
            let needed = signature(of: member).parameters.count { !$0.hasDefault }
            // An override alone seldom sets an object up, when the class also has an initialiser of its own.
            return needed + (member.modifiers.contains(.override) || member.isLibrary ? 100 : 0)
        }
        return (own ?? usable).min { cost($0) < cost($1) }
    }
}

extension BodyNode {
    var onlyTraps: Bool { statements.first?.isTrap ?? false }

    /// Whether it ends by leaving the code around it.
    var leaves: Bool {
        switch statements.last?.kind {
        case .exit?, .raise?, .leave?, .proceed?: true
        default: statements.last?.isTrap ?? false
        }
    }
}

extension StatementNode {
    var isTrap: Bool {
        guard case .expression(let node) = kind, case .call(let callee, _) = node.kind,
            case .name(let name) = callee.kind
        else { return false }
        return name == "fatalError" || name == "preconditionFailure"
    }
}
