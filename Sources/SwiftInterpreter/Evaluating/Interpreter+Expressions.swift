import SwiftReader

extension Interpreter {
    /// `expecting` is a hint for whatever has no type of its own. The result is not converted to it.
    func evaluate(_ node: ExpressionNode, in scope: Scope, expecting: SwiftType? = nil) throws -> SwiftValue {
        try operand(node, in: scope, expecting: expecting).value
    }

    func evaluate(_ node: ExpressionNode, in scope: Scope, as type: SwiftType?) throws -> SwiftValue {
        try coerce(evaluate(node, in: scope, expecting: type), to: type)
    }

    /// A value with its declared type, where one is known.
    func operand(_ node: ExpressionNode, in scope: Scope, expecting: SwiftType? = nil) throws -> (
        value: SwiftValue, type: SwiftType?
    ) {
        let location = try locate(node, in: scope, expecting: expecting)
        let value = try read(location)
        if case .unknown(let unknown) = value { note(unknown, at: node.place) }
        return (value, location.type)
    }

    func locate(_ node: ExpressionNode, in scope: Scope, expecting: SwiftType? = nil) throws -> Location {
        try step()
        if node.isContextual, let waiting = postpone(node, in: scope, expecting: expecting) {
            return .value(waiting, nil)
        }
        switch node.kind {
        case .name(let name): return try locate(name: name, at: node.place, in: scope, expecting: expecting)
        case .member(let base, let name):
            return try locate(member: name, of: base, at: node.place, in: scope, expecting: expecting)
        case .implicitMember(let name):
            place = node.place
            return try implicitMember(name, of: expecting, from: scope)
        case .call(let callee, let arguments):
            return try call(callee, arguments, at: node.place, in: scope, expecting: expecting)
        case .index(let base, let arguments):
            return try locate(index: arguments, of: base, at: node.place, in: scope, expecting: expecting)
        case .binary(let symbol, let left, let right):
            return .value(try binary(symbol, left, right, at: node.place, in: scope, expecting: expecting), nil)
        case .assignment(let target, let source):
            return .value(try assign(source, to: target, at: node.place, in: scope) ? .void : .null, nil)
        case .chain(let inner): return try chain(inner, in: scope, expecting: expecting)
        case .optional(let inner), .forced(let inner):
            let location = try locate(inner, in: scope, expecting: expecting.map { $0.isOptional ? $0 : .optional($0) })
            let value = try read(location)
            if case .unknown(let unknown) = value { return .value(try payload(ofUnknown: unknown), nil) }
            guard case .null = value else { return payload(of: location, holding: value) }
            if case .optional = node.kind { throw ChainBreak(node: node, location: location) }
            place = node.place
            throw foundNil()
        case .ternary(let test, let one, let other):
            return try rejoining { try ternary(test, one, other, at: node.place, in: scope, expecting: expecting) }
        case .cast(let inner, let kind, let target): return try cast(inner, kind, to: target, at: node.place, in: scope)
        case .reference(let inner): return try locate(inner, in: scope, expecting: expecting)
        default: return .value(try temporary(node, in: scope, expecting: expecting), nil)
        }
    }

    private func temporary(_ node: ExpressionNode, in scope: Scope, expecting: SwiftType?) throws -> SwiftValue {
        switch node.kind {
        case .prefix(let symbol, let inner), .postfix(let symbol, let inner):
            return try unary(symbol, inner, of: node, in: scope, expecting: expecting)
        case .closure(let function): return try makeClosure(function, in: scope, type: expecting, builder: nil)
        case .keyPath(let written, let links):
            var wanted = expecting?.unwrapped.builtin == .keyPath ? expecting?.unwrapped.argument(0) : nil
            if case .function(let parameters, _)? = expecting?.unwrapped { wanted = parameters.first?.ifKnown }
            return try makeKeyPath(links, from: written.map { resolve($0, in: scope) } ?? wanted, in: scope)
        case .superclass: return scope.activation.selfSlot?.value ?? .void
        case .type(let written): return .type(resolve(written, in: scope))
        case .specialized(let base, let arguments):
            let value = try evaluate(base, in: scope)
            return value.asType.map { .type(specialize($0, with: arguments.map { resolve($0, in: scope) })) } ?? value
        case .labelled(let inner, let labels):
            let function = try functionValue(inner, in: scope, expecting: expecting)
            return .native { [unowned self] values in
                var arguments = zip(labels, values).map { CallArgument(label: $0, operand: .value($1, nil)) }
                return try callValue(function, &arguments)
            }
        case .attempt(let inner, let isForced):
            do {
                let value = try evaluate(inner, in: scope, expecting: expecting)
                return isForced ? value : value.asOptional
            } catch let thrown as ThrownValue {
                guard isForced else { return .null }
                place = node.place
                throw trap("'try!' met an error: \(try text(of: thrown.value, isDebug: true))")
            }
        case .statement(let statement):
            let completion = try perform(statement, in: scope, yielding: Yield(type: expecting))
            if case .returned(let value) = completion { return value }
            return .void
        case .selector(let name, let labels):
            return try makeStruct("Selector", [.string(selector(name, labels, in: scope))])
        case .macro(let name, let arguments): return try macro(name, arguments, at: node.place, in: scope)
        case .unsupported(let what):
            place = node.place
            throw cannotRun("cannot run \(what)")
        default: return try literal(node, in: scope, expecting: expecting)
        }
    }

    private func chain(_ inner: ExpressionNode, in scope: Scope, expecting: SwiftType?) throws -> Location {
        do {
            let (value, type) = try operand(inner, in: scope, expecting: expecting)
            return .value(value.asOptional, type.map { .optional($0.wrappedType ?? $0) })
        } catch let stop as ChainBreak {
            if case .call(let callee, _) = inner.kind { try touch(stop, through: callee, isCall: true) }
            return .value(.null, nil)
        }
    }

    /// Changing a part of an optional value tells its observers, even where it is nil and nothing changes.
    func touch(_ stop: ChainBreak, through target: ExpressionNode, isCall: Bool) throws {
        guard stop.location.isObserved, case .member(let base, let name) = target.kind, base === stop.node,
            let info = stop.location.type?.unwrapped.info, info.kind == .struct || info.kind == .enum
        else { return }
        let found = members(named: name, of: info)
        guard !found.isEmpty, !isCall || found.allSatisfy({ $0.modifiers.contains(.mutating) }) else { return }
        try write(.null, to: stop.location)
    }

    private func ternary(
        _ test: ExpressionNode, _ one: ExpressionNode, _ other: ExpressionNode, at place: CodePlace, in scope: Scope,
        expecting: SwiftType?
    ) throws -> Location {
        let condition = try evaluate(test, in: scope)
        var isFirst = condition.asBool ?? true
        if let unknown = condition.asUnknown {
            let prefersOther = one.isNil || worth(of: other.place) > worth(of: one.place)
            isFirst = try decide(whether: unknown.truth, preferring: !prefersOther, on: unknown, at: test.place)
        }
        let (taken, untaken) = isFirst ? (one, other) : (other, one)
        var hint = expecting?.ifKnown
        if hint == nil && taken.isContextual
            && (expecting != .any || defaultType(of: taken) == nil || untaken.isContextual)
        {
            hint = untaken.isContextual ? joinedDefaultType(of: [one, other]) : apparentType(of: untaken, in: scope)
        }
        let (value, type) = try operand(taken, in: scope, expecting: hint)
        return untaken.isNil && expecting == nil ? .value(value.asOptional, nil) : .value(value, type)
    }

    private func cast(
        _ inner: ExpressionNode, _ kind: ExpressionNode.CastKind, to target: TypeNode, at place: CodePlace,
        in scope: Scope
    ) throws -> Location {
        let type = resolve(target, in: scope)
        if kind == .coerce {
            let (value, declared) = try operand(inner, in: scope, expecting: type)
            return .value(try coerce(type == .any ? value.erased(from: declared) : value, to: type), type)
        }
        let value = try evaluate(inner, in: scope)
        if let unknown = value.asUnknown {
            let result = kind == .test ? libraryType("Bool") : kind == .forced ? type : .optional(type)
            let cast = unknown.retyped(result, guess: unknown.guess)
            if kind != .forced { (cast.identity, cast.claim) = (unknown.identity.map { "\($0) as \(type)" }, nil) }
            if kind == .test { cast.claim = claim(that: .unknown(cast), "!=", .null) }
            return .value(try standIn(for: result, like: cast), result)
        }
        self.place = place
        let converted = try cast(value, to: type)
        if kind == .test { return .value(.bool(converted != nil), nil) }
        if kind == .conditional { return .value(.optional(converted), .optional(type)) }
        if let converted { return .value(converted, type) }
        // The value may be of a missing type's kind in ways that cannot be seen here.
        if case .missing = type, !value.isNil { return .value(value, nil) }
        throw trap("could not cast a value of type '\(self.type(of: value))' to '\(type)'")
    }

    private func selector(_ name: String, _ labels: [String?]?, in scope: Scope) -> String {
        let method = scope.activation.selfType?.info.flatMap { info in
            members(named: name, of: info).first {
                $0.function != nil && (labels == nil || $0.function?.parameters.map(\.label) == labels)
            }
        }
        if let renamed = method?.function?.attributes.compactMap(\.selector).first { return renamed }
        let labels = labels ?? method?.function?.parameters.map(\.label) ?? []
        guard let first = labels.first else { return name }
        let head = first.map { "With" + $0.prefix(1).uppercased() + $0.dropFirst() } ?? ""
        return name + head + ":" + labels.dropFirst().map { ($0 ?? "") + ":" }.joined()
    }

    private func macro(_ name: String, _ arguments: [ArgumentNode], at own: CodePlace, in scope: Scope) throws
        -> SwiftValue
    {
        let site = scope.activation.callSite ?? own
        switch name {
        case "file", "filePath": return .string(site.file)
        case "fileID": return .string(moduleName + "/" + (site.file.split(separator: "/").last ?? ""))
        case "line": return .int(site.line)
        case "column": return .int(site.column)
        case "function":
            let member = scope.activation.callSite == nil ? scope.activation.member : callers.last?.callee
            let labels = member?.function.map { "(" + $0.parameters.map { ($0.label ?? "_") + ":" }.joined() + ")" }
            return .string((member?.name ?? moduleName) + (labels ?? ""))
        default:
            // The host may declare a function for a literal such as `#colorLiteral`.
            var arguments = arguments.map { CallArgument($0, in: scope) }
            place = own
            return try read(call(name: name, &arguments, in: scope, expecting: nil))
        }
    }
}

extension SwiftValue {
    /// Wrapped, unless it is already optional or unknown.
    var asOptional: SwiftValue { isOptional || asUnknown != nil ? self : .wrapped(self) }

    /// An implicitly unwrapped optional is a plain one wherever nothing needs it unwrapped.
    func erased(from declared: SwiftType?) -> SwiftValue {
        if case .implicitlyUnwrapped? = declared { asOptional } else { self }
    }
}

extension ExpressionNode {
    var isNil: Bool { if case .nilLiteral = kind { true } else { false } }
    var isSelf: Bool { if case .name("self") = kind { true } else { false } }
}
