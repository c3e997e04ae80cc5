import SwiftReader

extension Interpreter {
    func locate(name: String, at place: CodePlace, in scope: Scope, expecting: SwiftType?) throws -> Location {
        var current: Scope? = scope
        while let level = current {
            if let slot = level.ownSlot(named: name) { return .slot(slot) }
            if !level.declared.isEmpty,
                let found = try location(
                    named: name, among: { name in level.declared.filter { $0.name == name } }, from: scope)
            {
                return found
            }
            current = level.parent
        }
        self.place = place
        for base in implicitReceivers(declaring: name, in: scope) {
            if let found = try declaredMember(name, of: base, from: scope, isOwn: true) { return found }
        }
        if let found = try location(named: name, among: { globals(named: $0, from: scope.source) }, from: scope),
            !name.isCapitalized || findType(name, in: scope.context) == nil
        {
            return found
        }
        if let type = findType(name, in: scope.context) { return typeLocation(type, named: name, in: scope) }
        if name.isOperator { return .value(.native { [unowned self] in try apply(name, to: $0, in: scope) }, nil) }
        let own = scope.activation.selfSlot
        // An extension's `where` clause may give `self` members that the extended type lacks.
        if let own, let found = try declaredMember(name, of: .slot(own), from: scope) { return found }
        if let value = try hooks.variable?(name) { return .value(value, nil) }
        if let own, name.first?.isLowercase == true, mayHaveUndeclaredMembers(own.value) {
            return try member(name, of: .slot(own), from: scope)
        }
        let value = try unresolvedName(name, expecting: expecting, in: scope)
        let accessor = Accessor(type: nil) {
            value
        } set: { [self] assigned in
            if let cause = value.asUnknown { reportUse(name, cause: cause, of: [assigned]) }
        }
        return .accessor(accessor)
    }

    func typeLocation(_ type: SwiftType, named name: String, in scope: Scope) -> Location {
        switch substitute(type, in: scope.activation) {
        case .parameter, .missing: .value(makeUnknown(name), nil)
        case let known: .value(.type(known), nil)
        }
    }

    /// Whether part of a value's type is missing or is the host's, which declares only some of the real members.
    func mayHaveUndeclaredMembers(_ value: SwiftValue) -> Bool {
        guard let info = (value.asType ?? type(of: value)).info else { return value.asUnknown != nil }
        return !lineage(of: info).missing.isEmpty || info.isLibrary || classChain(of: info).contains(where: \.isLibrary)
    }

    /// `self` and the enclosing types, where they declare a name.
    func implicitReceivers(declaring name: String, in scope: Scope) -> [Location] {
        let activation = scope.activation
        var receivers: [Location] = []
        var owner = activation.context.owner
        let plain = name.withoutWrapperMark
        while let info = owner {
            var found = members(named: name, of: info)
            if let plain { found += members(named: plain, of: info) }
            let isInnermost = info === activation.context.owner
            if !found.isEmpty || (info.kind == .protocol && requirement(named: name, of: info) != nil) {
                if isInnermost, let own = activation.selfSlot { receivers.append(.slot(own)) }
                if found.contains(where: \.isStatic) {
                    receivers.append(.value(.type(isInnermost ? activation.selfType ?? info.type : info.type), nil))
                }
            }
            owner = info.parent
        }
        return receivers
    }

    /// A local or global variable, function or type.
    private func location(named name: String, among lookUp: (String) -> [MemberInfo], from scope: Scope) throws
        -> Location?
    {
        let found = lookUp(name)
        if let slot = found.first?.slot, !slot.value.isUnset, found[0].isPlainStorage { return .slot(slot) }
        if let variable = found.first(where: { $0.variable != nil }) {
            return try property([variable], of: nil, from: scope)
        }
        if let declared = found.first(where: { $0.typeDeclaration != nil }) {
            return type(declaredBy: declared).map { typeLocation($0, named: name, in: scope) }
        }
        if !found.isEmpty && !name.isOperator {
            return .value(.function(SwiftFunction(.overloads(found, receiver: nil))), nil)
        }
        guard let plain = name.withoutWrapperMark, let wrapped = lookUp(plain).first(where: { wrapper(of: $0) != nil })
        else { return nil }
        return try wrapperPart(name, of: wrapped, on: nil, from: scope)
    }

    func locate(
        member name: String, of base: ExpressionNode, at place: CodePlace, in scope: Scope, expecting: SwiftType?
    ) throws -> Location {
        if let module = moduleName(base, in: scope) {
            if let type = type(name, inModule: module) { return .value(.type(type), nil) }
            if let found = try location(
                named: name, among: { globals(named: $0, from: source(ofModule: module)) }, from: scope)
            {
                return found
            }
        }
        if case .superclass = base.kind {
            self.place = place
            let (receiver, inherited) = try superMembers(name, in: scope)
            let variables = inherited.filter { $0.variable != nil }
            if !variables.isEmpty { return try property(variables[...], of: receiver, from: scope) }
            guard inherited.isEmpty else {
                return .value(.function(SwiftFunction(.overloads(inherited, receiver: receiver))), nil)
            }
            return undeclaredMember(name, of: try read(receiver.location), from: scope)
        }
        let location = try locate(base: base, before: name, in: scope, expecting: expecting)
        self.place = place
        if name == "self" { return location }
        return try member(name, of: location, from: scope, isOwn: base.isSelf)
    }

    /// What stands before a dot. There `[Item]` may be a type, and `.zero` takes the type of the whole chain.
    func locate(base: ExpressionNode, before name: String, in scope: Scope, expecting: SwiftType?) throws -> Location {
        if name == "self" || name == "init" || name == "none", let type = sugaredType(base, in: scope) {
            return .value(.type(type), nil)
        }
        var hint = base.startsWithImplicitMember ? expecting : nil
        // As in `(7 / 2).rounded()`.
        if base.isContextual, let own = defaultType(of: base)?.info, own.builtin == .integer(.int),
            members(named: name, of: own).isEmpty
        {
            hint =
                [expecting?.unwrapped, libraryType("Double"), libraryType("CGFloat")].first {
                    $0?.builtin?.isReal == true && $0?.info.map { members(named: name, of: $0).isEmpty } == false
                } ?? nil
        }
        let location = try locate(base, in: scope, expecting: hint)
        // A method has no members, so this is a property of the same name that is not declared, as `tableView` can be.
        if case .value(.function(let function), _) = location,
            case .overloads(let found, let receiver?) = function.body, name != "self", let method = found.first
        {
            return undeclaredMember(method.name, of: try read(receiver.location), from: scope)
        }
        return location
    }

    /// `[Item]`, `[Key: Value]` or `Item?`, which the parser gives as expressions.
    func sugaredType(_ node: ExpressionNode, in scope: Scope) -> SwiftType? {
        func written(_ node: ExpressionNode) -> TypeNode? {
            switch node.kind {
            case .name(let name):
                name.isCapitalized || findType(name, in: scope.context) != nil
                    ? .named(name, arguments: [], parent: nil) : nil
            case .member(let base, let name): written(base).map { .named(name, arguments: [], parent: $0) }
            case .array(let elements): elements.count == 1 ? written(elements[0].self).map { .array($0) } : nil
            case .dictionary(let pairs):
                pairs.first.flatMap { pair in
                    written(pair.key).flatMap { key in written(pair.value).map { .dictionary(key, $0) } }
                }
            case .tuple(let parts):
                .tuple(parts.map { written($0.value) ?? TypeNode(path: ["Any"]) }, labels: parts.map(\.label))
            case .chain(let inner): written(inner)
            case .optional(let inner): written(inner).map { .optional($0, isImplicit: false) }
            case .specialized(let base, let arguments):
                if case .named(let name, _, let parent)? = written(base) {
                    .named(name, arguments: arguments, parent: parent)
                } else {
                    nil
                }
            case .type(let type): type
            default: nil
            }
        }
        switch node.kind {
        case .array, .dictionary, .optional: return written(node).map { resolve($0, in: scope) }
        default: return nil
        }
    }

    func moduleName(_ node: ExpressionNode, in scope: Scope) -> String? {
        guard case .name(let name) = node.kind, name.isCapitalized, isModule(name),
            findType(name, in: scope.context) == nil
        else { return nil }
        return name
    }

    /// The members of a name above the class whose code is running.
    func superMembers(_ name: String, in scope: Scope) throws -> (Receiver, [MemberInfo]) {
        let activation = scope.activation
        guard let own = activation.selfSlot, let type = activation.selfType, let owner = activation.context.owner else {
            throw cannotRun("'super' is outside a class")
        }
        let receiver = Receiver(location: .slot(own), type: type, isStatic: own.value.asType != nil)
        guard let above = lineage(of: owner).superclass else { return (receiver, []) }
        return (receiver, reachableMembers(name, of: above, isStatic: receiver.isStatic, from: scope))
    }

    /// The type in which `.name` is looked up.
    func implicitOwner(of name: String, expecting: SwiftType?) -> SwiftType? {
        guard let expecting else { return nil }
        if case .function(_, let result) = expecting.unwrapped { return implicitOwner(of: name, expecting: result) }
        if case .metatype(let inner) = expecting.unwrapped { return inner.ifKnown }
        guard let info = expecting.unwrapped.info else { return nil }
        guard info.kind == .protocol else { return expecting.unwrapped }
        // As in `extension Style where Self == Plain { static var plain: Plain }`.
        let bound = members(named: name, of: info).first.flatMap { signature(of: $0).requirements.first?.constraint }
        return bound ?? expecting.unwrapped
    }

    func implicitMember(_ name: String, of expecting: SwiftType?, from scope: Scope) throws -> Location {
        if name == "none", case .optional? = expecting { return .value(.null, expecting) }
        if let expecting, case .optional = expecting, hasAppMember(name, in: nominalInfo(of: expecting)),
            let found = try declaredMember(name, of: .value(.type(expecting), nil), from: scope)
        {
            return found
        }
        guard let owner = implicitOwner(of: name, expecting: expecting) else { return .value(.implicit(name), nil) }
        let base = Location.value(.type(owner), nil)
        if let found = try declaredMember(name, of: base, from: scope) { return found }
        if name == "none" && expecting?.isOptional == true { return .value(.null, expecting) }
        // The hint may be wrong, or a protocol, and a later declared type can still settle it.
        return owner.info?.kind == .protocol || (owner.info?.isLibrary == false && !isStrict(scope))
            ? .value(.implicit(name), nil) : undeclaredMember(name, of: .type(owner), from: scope)
    }

}

extension String {
    var isOperator: Bool {
        guard let byte = utf8.first, !(97...122).contains(byte | 32) else { return false }
        return first.map { !$0.isLetter && !$0.isNumber && $0 != "_" && $0 != "$" } ?? false
    }

    var isCapitalized: Bool {
        utf8.first.map { $0 < 128 ? (65...90).contains($0) : first?.isUppercase == true } ?? false
    }

    /// For `_name` or `$name`, the property whose wrapper that may be.
    var withoutWrapperMark: String? { utf8.first == 95 || utf8.first == 36 ? String(dropFirst()) : nil }
}
