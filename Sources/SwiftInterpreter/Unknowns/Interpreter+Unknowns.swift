import SwiftReader

extension Interpreter {
    /// Lists an unknown when the whole expression that made it has been evaluated, so that `L10n.Basket.title`
    /// is one entry, or none if the host resolves it.
    func note(_ unknown: UnknownValue, at place: CodePlace) {
        guard !unknown.isNoted, !place.source.isBuiltIn else { return }
        unknown.isNoted = true
        record(.unknown, unknown.name, at: place)
    }

    func unresolvedName(_ name: String, expecting: SwiftType?, in scope: Scope) throws -> SwiftValue {
        if let found = try givenValue(for: name, type: expecting) ?? hooks.unresolvedName?([name], nil) { return found }
        if isStrict(scope) { throw cannotRun("cannot find '\(name)' in scope") }
        let unknown = UnknownValue(name: name, place: appPlace)
        unknown.path = [name]
        return .unknown(unknown)
    }

    /// Members and calls on `.name` cannot run with no type, and so wait as an unknown for a declared one.
    func postpone(_ node: ExpressionNode, in scope: Scope, expecting: SwiftType?) -> SwiftValue? {
        if case .implicitMember = node.kind { return nil }
        guard let root = node.operandRoot, root != "some", implicitOwner(of: root, expecting: expecting) == nil else {
            return nil
        }
        // A literal's own type will do if it has the member, as in `.pi * 0.5`.
        if case .binary(_, let left, let right) = node.kind,
            let info = (defaultType(of: left) ?? defaultType(of: right))?.info,
            members(named: root, of: info).contains(where: \.isStatic)
        {
            return nil
        }
        let unknown = UnknownValue(name: node.place.excerpt, place: node.place)
        unknown.pending = (node, scope)
        unknown.isNoted = true
        unknown.subjects = hostObjects(in: mentionedValues(at: node.place, in: scope))
        return .unknown(unknown)
    }
    /// A member of a known value that nothing declares.
    func undeclaredMember(_ name: String, of receiver: SwiftValue, from scope: Scope?) -> Location {
        let place = appPlace
        let ask = {
            try self.hooks.undeclaredMember?(UndeclaredMember(receiver: receiver, name: name, access: $0, place: place))
        }
        let accessor = Accessor(type: nil, remembers: true) {
            try ask(.get) ?? self.missingMember(name, of: receiver, from: scope)
        } set: { value in
            guard try ask(.set(value)) == nil,
                let cause = try self.missingMember(name, of: receiver, from: scope).asUnknown
            else { return }
            self.note(cause, at: place)
            self.forgetChoices(about: cause.identity)
            self.reportUse(name, cause: cause, of: [value])
        }
        return .accessor(accessor)
    }

    func missingMember(_ name: String, of receiver: SwiftValue, from scope: Scope?) throws -> SwiftValue {
        let owner = receiver.asType ?? type(of: receiver)
        let full = "\(owner.info?.name ?? owner.description).\(name)"
        if let given = try givenValue(for: full, type: nil) { return given }
        if isStrict(scope), !receiver.isImplicit, owner.info.map({ lineage(of: $0).missing.isEmpty }) != false {
            let isDeclared = nominalInfo(of: owner).map { !members(named: name, of: $0).isEmpty } ?? false
            throw cannotRun(
                isDeclared ? "no '\(name)' of \(owner) takes these arguments" : "\(owner) has no member '\(name)'")
        }
        let unknown = UnknownValue(name: receiver.caseName.map { "\($0).\(name)" } ?? full, place: appPlace)
        unknown.subjects = hostObjects(in: [receiver])
        // The same member of another object, or of another value of the type, is another unknown.
        if receiver.asType == nil { unknown.identity = receiver.identity.map { "\($0).\(name)" } }
        return .unknown(unknown)
    }

    func member(_ name: String, ofUnknown unknown: UnknownValue, from scope: Scope?) throws -> Location {
        let info = unknown.type?.unwrapped.info
        let declared = info.flatMap {
            members(named: name, of: $0).first { $0.variable != nil } ?? requirement(named: name, of: $0)
        }
        let type = declared.flatMap(declaredType).map { substitute($0, selfType: unknown.type?.unwrapped) }
        let accessor = Accessor(type: type, remembers: true) {
            let result = unknown.derived("." + name, type: type)
            if let given = try self.givenValue(for: result.name, type: type) { return given }
            if let path = unknown.path, path.count < 16 {
                result.path = path + [name]
                if let found = try self.hooks.unresolvedName?(path + [name], nil) { return found }
            }
            guard let type, declared?.isLibrary == false else { return .unknown(result) }
            let slot = unknown.properties[name] ?? Slot(.unset)
            unknown.properties[name] = slot
            if slot.value.isUnset { try self.write(self.standIn(for: type, like: result), to: .slot(slot)) }
            return slot.value
        } set: {
            self.note(unknown, at: self.appPlace)
            self.forgetChoices(about: unknown.identity.map { "\($0).\(name)" })
            self.reportUse(name, cause: unknown, of: [$0])
        }
        return .accessor(accessor)
    }

    /// Calls something unknown. Its arguments are evaluated, and its closures are not run.
    func call(unknown: UnknownValue, named name: String, _ arguments: inout [CallArgument], result: SwiftType? = nil)
        throws
        -> SwiftValue
    {
        let values = try labelledValues(of: &arguments)
        if let path = unknown.path, let found = try hooks.unresolvedName?(path, values) { return found }
        let outcome = unknown.applied("()", to: values.map(\.value), type: result)
        if let given = try givenValue(for: outcome.name, type: result) { return given }
        outcome.subjects = reportUse(name, cause: outcome, of: values.map(\.value))
        return try result.map { try standIn(for: $0, like: outcome) } ?? .unknown(outcome)
    }

    /// Tells the host that code which did not run was handed these values, and gives the objects among them.
    @discardableResult func reportUse(_ name: String, cause: UnknownValue, of values: [SwiftValue]) -> [SwiftInstance] {
        let objects = hostObjects(in: values + [.unknown(cause)])
        if !objects.isEmpty {
            hooks.unknownUse?(UnknownUse(name: name, place: appPlace, cause: cause, objects: objects))
        }
        return objects
    }

    private func hostObjects(in values: [SwiftValue]) -> [SwiftInstance] {
        var objects: [SwiftInstance] = []
        var seen: Set<ObjectIdentifier> = []
        var queue = values
        var position = 0
        while position < min(queue.count, 2000) {
            defer { position += 1 }
            switch queue[position].unwrapped {
            case .object(let object):
                if object.host != nil && seen.insert(ObjectIdentifier(object)).inserted { objects.append(object) }
            case .array(let parts, _), .tuple(let parts, _), .record(_, let parts), .enumCase(_, _, let parts):
                queue += parts.prefix(200)
            case .dictionary(let table), .set(let table): queue += table.values.prefix(200) + table.keys.prefix(200)
            case .unknown(let unknown): queue += unknown.subjects.prefix(200).map { .object($0) }
            case .function(let function):
                guard case .closure(let node, let scope, _) = function.body, position < values.count else { continue }
                queue += mentionedValues(at: node.place, in: scope)
            default: continue
            }
        }
        budget.steps += 8 + position
        return objects
    }

    /// What the words of some code name among the local variables and the stored properties of `self`.
    private func mentionedValues(at place: CodePlace, in scope: Scope) -> [SwiftValue] {
        budget.steps += place.bytes.count / 8
        var seen: Set<String> = ["self"]
        return place.words.filter { seen.insert($0).inserted }.compactMap { word in
            scope.slot(named: word)?.value ?? scope.activation.selfSlot?.value[word]
                ?? lookups.globals[word]?.first?.slot?.value
        }
    }

    /// Gives up one statement, leaving whatever it would have declared or returned unknown.
    func skip(_ statement: StatementNode, in scope: Scope, why: String, yields: Bool) throws -> Completion {
        let cause = giveUp(at: statement.place, in: scope, why: why)
        var names: [String] = []
        switch statement.kind {
        case .declaration(.variable(let node)): names = node.pattern.boundNames
        case .require(let conditions, _): names = conditions.flatMap(\.boundNames)
        case .exit: return .returned(.unknown(cause))
        default: break
        }
        for name in names { declare(name, .unknown(cause), type: nil, in: scope) }
        return yields ? .returned(.unknown(cause)) : .normal
    }

    /// Records that some code did not run, and gives the unknown that stands for what it would have made.
    func giveUp(at site: CodePlace, in scope: Scope, why: String) -> UnknownValue {
        place = site
        record(.skipped(why: why), site.excerpt, at: site)
        let cause = UnknownValue(name: site.excerpt, place: site)
        cause.isNoted = true
        cause.identity = nil
        reportUse("", cause: cause, of: mentionedValues(at: site, in: scope))
        return cause
    }

    /// How much a piece of code looks worth running.
    func worth(of place: CodePlace) -> Int {
        budget.steps += place.bytes.count / 8
        return buildingWords.isEmpty ? 0 : place.words.count(where: buildingWords.contains)
    }
}

extension CodePlace {
    var words: [String] {
        source.bytes[bytes.clamped(to: source.bytes.indices)]
            .split { !(($0 | 32 >= 97 && $0 | 32 <= 122) || ($0 >= 48 && $0 <= 57) || $0 == 95 || $0 >= 128) }
            .map { String(decoding: $0, as: UTF8.self) }
    }
}

extension ExpressionNode {
    /// The first `.name` in arithmetic that has no type of its own.
    fileprivate var operandRoot: String? {
        switch kind {
        case .prefix(_, let inner): inner.operandRoot
        case .binary(let symbol, let left, let right):
            symbol.hasPrefix(".") ? nil : left.operandRoot ?? right.operandRoot
        default: implicitRoot
        }
    }
}

extension ConditionNode {
    var boundNames: [String] {
        switch kind {
        case .unwrap(let pattern, _, _), .match(let pattern, _): pattern.boundNames
        case .test, .available: []
        }
    }
}
