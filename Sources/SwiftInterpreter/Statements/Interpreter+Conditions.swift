import SwiftReader

extension Interpreter {
    /// Tests conditions in turn, declaring what they bind in `scope`. `preferred` answers for an unknown.
    func holds(
        _ conditions: [ConditionNode], in scope: Scope, isLoop: Bool = false,
        preferring preferred: @autoclosure () -> Bool
    ) throws -> Bool {
        for condition in conditions {
            // A loop's body is there to change its condition.
            func assume(_ claim: Claim, of unknown: UnknownValue, _ options: [String] = ["true", "false"]) throws
                -> Bool
            {
                try decide(
                    whether: isLoop ? .opaque : claim, options, preferring: preferred(), on: unknown,
                    at: condition.place)
            }
            var bindings = PatternBindings()
            switch condition.kind {
            case .available(let versions, let isNegated):
                if let version = hooks.systemVersion?() { self.conditions.systemVersion = version }
                if self.conditions.isAvailable(versions) == isNegated { return false }
            case .test(let node):
                let value = try evaluate(node, in: scope)
                guard try value.asUnknown.map({ try assume($0.truth, of: $0) }) ?? value.bool() else {
                    return false
                }
            case .unwrap(let pattern, let written, let node):
                let type = written.map { resolve($0, in: scope) }
                var (value, declared) = try operand(node, in: scope, expecting: type.map { .optional($0) })
                switch value {
                case .null: return false
                case .wrapped(let inner): value = inner
                case .unknown(let unknown):
                    guard try assume(claim(that: value, "!=", .null), of: unknown, ["some", "nil"]) else {
                        return false
                    }
                    value = try payload(ofUnknown: unknown)
                default: break
                }
                declared = type ?? declared?.wrappedType
                _ = try match(pattern, coerce(value, to: type), declared: declared, in: scope, into: &bindings)
            case .match(let pattern, let node):
                let value = try evaluate(node, in: scope)
                do {
                    guard try match(pattern, value, in: scope, into: &bindings) else { return false }
                } catch let operand as UnknownOperand {
                    guard try assume(claim(that: pattern, matches: value), of: operand.unknown) else { return false }
                    bindings = try assumedBindings(of: pattern, value, in: scope)
                }
            }
            declare(bindings, in: scope)
        }
        return true
    }

    /// Whether an `if` on an unknown is better taken: it builds as much as its `else`, and does not just leave.
    func prefers(_ then: BodyNode, to otherwise: BodyNode?) -> Bool {
        if then.statements.last?.isTrap == true { return false }
        let own = worth(of: then.place)
        guard let otherwise else { return own > 0 || !then.leaves }
        let other = worth(of: otherwise.place)
        return own == other ? !then.leaves || otherwise.leaves : own > other
    }

    func chooseCase(among cases: [CaseNode], for subject: ExpressionNode, in scope: Scope) throws -> (Int, Scope)? {
        let value = try evaluate(subject, in: scope)
        if let found = try chooseCase(among: cases, holding: value, at: subject.place, in: scope) { return found }
        place = subject.place
        throw cannotRun("no case matches \(try text(of: value, isDebug: true))")
    }

    /// The first case that matches, with a scope that holds what it binds.
    func chooseCase(among cases: [CaseNode], holding value: SwiftValue, at site: CodePlace, in scope: Scope) throws -> (
        Int, Scope
    )? {
        for (position, item) in cases.enumerated() {
            do {
                if let inner = try enter(item, holding: value, in: scope) { return (position, inner) }
            } catch let operand as UnknownOperand {
                // Of the cases from here on, those that a known part of the value rules out are no options.
                let open = cases.indices[position...].filter { later in
                    do { return try enter(cases[later], holding: value, in: scope) != nil } catch { return true }
                }
                let scores = open.map {
                    cases[$0].body.onlyTraps
                        ? -2 : worth(of: cases[$0].body.place) * 2 - (cases[$0].body.leaves ? 1 : 0)
                }
                let claims = open.map { position -> Claim in
                    let each = cases[position].patterns.map {
                        Claim.all([claim(that: $0.pattern, matches: value)] + ($0.filter == nil ? [] : [.opaque]))
                    }
                    return each.isEmpty ? .all([]) : .any(each)
                }
                let options = open.map { String(cases[$0].place.excerpt.reversed().drop { $0 == ":" }.reversed()) }
                guard !open.isEmpty else { return nil }
                let taken = open[
                    try decide(options, claims: claims, preferring: { scores[$0] }, on: operand.unknown, at: site)]
                let inner = scope.child()
                if let pattern = cases[taken].patterns.first?.pattern {
                    declare(try assumedBindings(of: pattern, value, in: scope), in: inner)
                }
                return (taken, inner)
            }
        }
        return nil
    }

    private func enter(_ item: CaseNode, holding value: SwiftValue, in scope: Scope) throws -> Scope? {
        if item.patterns.isEmpty { return scope.child() }
        for (pattern, filter) in item.patterns {
            var bindings = PatternBindings()
            guard try match(pattern, value, in: scope, into: &bindings) else { continue }
            let inner = scope.child()
            declare(bindings, in: inner)
            if try filter.map({ try evaluate($0, in: inner).bool() }) ?? true { return inner }
        }
        return nil
    }
}
