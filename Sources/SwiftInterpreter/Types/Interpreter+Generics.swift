import SwiftReader

typealias GenericBindings = [String: SwiftType]

extension Interpreter {
    func substitute(_ type: SwiftType, in activation: Activation) -> SwiftType {
        substitute(type, selfType: activation.selfType, generics: activation.generics)
    }

    func substitute(_ type: SwiftType, selfType: SwiftType?, generics: GenericBindings = [:]) -> SwiftType {
        guard type.hasParameters else { return type }
        let substituted = type.substituting { name in
            if let bound = generics[name] { return bound }
            guard name.utf8.contains(UInt8(ascii: ".")) else { return selfType.flatMap { binding(of: name, in: $0) } }
            let path = name.split(separator: ".").map(String.init)
            let root = generics[path[0]] ?? selfType.flatMap { binding(of: path[0], in: $0) }
            return path.dropFirst().reduce(root) { type, name in type.flatMap { binding(of: name, in: $0) } }
        }
        return substituted.bounded
    }

    /// What a generic parameter or associated type stands for in a type.
    func binding(of name: String, in type: SwiftType) -> SwiftType? {
        if name == "Self" { return type }
        if let wrapped = type.wrappedType { return name == "Wrapped" ? wrapped : nil }
        guard let info = type.info, bindingDepth < 6 else { return nil }
        if let position = info.genericNames.firstIndex(of: name) { return type.argument(position) }
        bindingDepth += 1
        defer { bindingDepth -= 1 }
        if let superclass = superclass(of: type), let inherited = binding(of: name, in: superclass) { return inherited }
        let declared = members(named: name, of: info).filter { $0.typeDeclaration != nil }
        if let alias = declared.first(where: { $0.typeDeclaration?.kind != .associatedType }) {
            return self.type(declaredBy: alias).map { substitute($0, selfType: type) }
        }
        if name == "RawValue", let raw = lineage(of: info).rawType { return raw }
        return associatedType(name, of: info).map { substitute($0, selfType: type) }?.ifKnown
            ?? declared.first.flatMap { member in member.typeDeclaration?.target.map { resolve($0, in: member.context) }
            }
    }

    func superclass(of type: SwiftType) -> SwiftType? {
        guard let info = type.info else { return nil }
        return lineage(of: info).superclass?.substituting {
            info.genericNames.firstIndex(of: $0).flatMap(type.argument)
        }
    }

    /// Infers an associated type from the members that meet the protocol's requirements.
    private func associatedType(_ name: String, of info: TypeInfo) -> SwiftType? {
        func shape(_ member: MemberInfo) -> SwiftType {
            guard member.function != nil else { return declaredType(of: member) ?? guessedType(of: member) ?? .any }
            let signature = signature(of: member)
            return .function(signature.parameters.map(\.type), signature.result)
        }
        var found: GenericBindings = [:]
        for ancestor in lineage(of: info).ancestors where ancestor.kind == .protocol {
            for required in ancestor.body?.ordered ?? [] where required.isRequirement && shape(required).hasParameters {
                guard let witness = members(named: required.name, of: info).first else { continue }
                unify(shape(required), with: shape(witness), into: &found)
            }
        }
        return found[name]
    }

    /// The type of a property that has no annotation, where its initial value shows one without being run.
    func guessedType(of member: MemberInfo) -> SwiftType? {
        guard let value = member.variable?.initialValue else { return nil }
        if case .call(let callee, _) = value.kind, case .name(let name) = callee.kind {
            return findType(name, in: member.context)
        }
        return defaultType(of: value)
    }

    /// Binds the parameters in `pattern` that are still open to the matching parts of `actual`.
    func unify(_ pattern: SwiftType, with actual: SwiftType, into bindings: inout GenericBindings) {
        switch (pattern, actual) {
        case (_, .parameter): break
        case (.parameter(let name), _):
            let plain = if case .implicitlyUnwrapped(let inner) = actual { inner } else { actual }
            if bindings[name] == nil && name != "Self" { bindings[name] = plain.bounded }
        case (.optional(let inner), _), (.implicitlyUnwrapped(let inner), _):
            unify(inner, with: actual.wrappedType ?? actual, into: &bindings)
        case (_, .optional(let inner)), (_, .implicitlyUnwrapped(let inner)):
            unify(pattern, with: inner, into: &bindings)
        case (.metatype(let inner), .metatype(let other)): unify(inner, with: other, into: &bindings)
        case (.tuple(let parts, _), .tuple(let others, _)):
            for (part, other) in zip(parts, others) { unify(part, with: other, into: &bindings) }
        case (.function(let parts, let result), .function(let others, let otherResult)):
            for (part, other) in zip(parts + [result], others + [otherResult]) where other != .any {
                unify(part, with: other, into: &bindings)
            }
        case (.nominal(let info, let parts), .nominal):
            for (part, name) in zip(parts, info.genericNames) {
                if let other = binding(of: name, in: actual) { unify(part, with: other, into: &bindings) }
            }
        default: break
        }
    }

    func satisfiesRequirements(_ member: MemberInfo, selfType: SwiftType?, generics: GenericBindings) -> Bool {
        signature(of: member).requirements.allSatisfy { requirement in
            let subject = substitute(requirement.subject, selfType: selfType, generics: generics)
            return mayBe(subject, substitute(requirement.constraint, selfType: selfType, generics: generics))
        }
    }

    /// Conformances that are often implicit or conditional, and never tell overloads apart.
    static let assumedProtocols: Set<String> = ["Equatable", "Hashable", "Sendable", "Encodable", "Decodable"]

    /// Whether `type` is or inherits from `other`. What is not known is given the benefit of the doubt.
    func mayBe(_ type: SwiftType, _ other: SwiftType) -> Bool {
        switch (type, other) {
        case (_, .any), (_, .parameter), (.parameter, _), (.any, _), (.missing, _): return true
        case (_, .missing(let name)): return type.info.map { conforms($0, to: name) || $0.isLibrary } ?? true
        case (_, .composition(let parts)): return parts.allSatisfy { mayBe(type, $0) }
        case (.composition(let parts), _): return parts.contains { mayBe($0, other) }
        case (_, .optional(let inner)), (_, .implicitlyUnwrapped(let inner)):
            return mayBe(type.wrappedType ?? type, inner)
        case (.implicitlyUnwrapped(let inner), _): return mayBe(inner, other)
        case (.metatype(let inner), .metatype(let wanted)): return mayBe(inner, wanted)
        case (.function(let parameters, _), .function(let wanted, _)): return parameters.count == wanted.count
        case (.tuple(let parts, _), .tuple(let wanted, _)):
            return parts.count == wanted.count && zip(parts, wanted).allSatisfy(mayBe)
        case (_, .nominal(let wanted, let arguments)):
            if wanted.isLibrary && Self.assumedProtocols.contains(wanted.name) { return true }
            guard let info = nominalInfo(of: type), distance(from: info, to: wanted) != nil else { return false }
            guard meetsConditions(type, toConformTo: wanted) else { return false }
            return info !== wanted || zip(type.arguments, arguments).allSatisfy(mayBe)
        default: return false
        }
    }

    /// How far up a type's ancestors another stands.
    func distance(from info: TypeInfo, to ancestor: TypeInfo) -> Int? {
        if info === ancestor { return 0 }
        if let position = lineage(of: info).ancestors.firstIndex(of: ancestor) { return position }
        guard ancestor.isLibrary else { return nil }
        switch ancestor.name {
        case "AnyObject": return info.kind == .class || info.kind == .protocol ? 20 : nil
        case "Equatable", "Hashable": return info.kind == .enum || conforms(info, to: "Comparable") ? 10 : nil
        case "Sendable": return 20
        default: return nil
        }
    }

    /// The nearest type that both are, for the elements of a literal.
    func commonType(_ one: SwiftType, _ other: SwiftType) -> SwiftType {
        if one == other { return one }
        if one.ifKnown == nil || other.ifKnown == nil {
            return one == .any || other == .any ? .any : one.ifKnown ?? other
        }
        if one.isOptional || other.isOptional {
            return .optional(commonType(one.wrappedType ?? one, other.wrappedType ?? other))
        }
        if case .tuple(let parts, let labels) = one, case .tuple(let others, _) = other, parts.count == others.count {
            return .tuple(zip(parts, others).map(commonType), labels)
        }
        guard let info = one.info, let otherInfo = other.info else { return .any }
        if info === otherInfo { return .nominal(info, zip(one.arguments, other.arguments).map(commonType)) }
        return classChain(of: info).first(where: classChain(of: otherInfo).contains)?.type ?? .any
    }
}
