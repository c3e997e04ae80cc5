import SwiftReader

extension Interpreter {
    /// Runs a body in the scope that is given. Only a body of one statement can yield a value.
    func execute(_ body: BodyNode, in scope: Scope, yielding: Yield? = nil) throws -> Completion {
        hoist(body, into: scope)
        let yielding = body.statements.count == 1 ? yielding : nil
        return try runningDeferred(of: scope) {
            for statement in body.statements {
                let completion = try execute(statement, in: scope, yielding: yielding)
                guard case .normal = completion else { return completion }
            }
            return .normal
        }
    }

    /// Runs a statement, and outside strict code gives it up if it cannot run.
    func execute(_ statement: StatementNode, in scope: Scope, yielding: Yield?) throws -> Completion {
        let standing = standingGuesses.count
        defer { if standingGuesses.count > standing && !statement.guardsWhatFollows { dropGuesses(after: standing) } }
        do {
            return try perform(statement, in: scope, yielding: yielding)
        } catch {
            guard let why = reasonToSkip(error, in: scope) else { throw error }
            return try skip(statement, in: scope, why: why, yields: yielding != nil)
        }
    }

    private func reasonToSkip(_ error: any Error, in scope: Scope) -> String? {
        guard !isStrict(scope), !scope.source.isBuiltIn else { return nil }
        if let operand = error as? UnknownOperand { return "\(operand.unknown.name) is unknown" }
        guard let fault = error as? CodeFault, fault.kind == .cannotRun || (fault.kind == .trap && skipsTraps) else {
            return nil
        }
        return fault.message
    }

    /// The same for code that is not a statement, such as a property's initial value.
    func recovering(at place: CodePlace, in scope: Scope, type: SwiftType?, _ work: () throws -> SwiftValue) throws
        -> SwiftValue
    {
        do {
            return try work()
        } catch {
            guard let why = reasonToSkip(error, in: scope) else { throw error }
            return .unknown(giveUp(at: place, in: scope, why: why).typed(type ?? .any))
        }
    }

    /// A fault ends the program, and so runs no `defer`.
    func runningDeferred<Output>(of scope: Scope, _ work: () throws -> Output) throws -> Output {
        func finish() throws {
            while let body = scope.deferred.popLast() {
                // Like a closure, deferred code in an initialiser does call observers.
                _ = try execute(
                    body, in: Scope(Activation(scope.activation.context, inside: scope.activation), parent: scope))
            }
        }
        let output: Output
        do { output = try work() } catch let thrown as ThrownValue {
            try finish()
            throw thrown
        }
        try finish()
        return output
    }

    func perform(_ statement: StatementNode, in scope: Scope, yielding: Yield?) throws -> Completion {
        place = statement.place
        try step()
        if let hook = hooks.statement, !scope.source.isBuiltIn {
            hook(statement.place) {
                sequence(first: scope, next: \.parent).flatMap {
                    $0.variables.reversed().map { ($0.name, $0.slot.value) }
                }
            }
        }
        switch statement.kind {
        case .expression(let node):
            let value = try evaluate(node, in: scope, expecting: yielding?.type)
            return yielding == nil ? .normal : .returned(value)
        case .declaration(let declaration):
            if case .variable(let node) = declaration { try declare(node, in: scope) }
            return .normal
        case .branch(let conditions, let then, let otherwise):
            let inner = scope.child()
            let taken = try holds(conditions, in: inner, preferring: prefers(then, to: otherwise))
            guard let body = taken ? then : otherwise else { return .normal }
            return try execute(body, in: taken ? inner : scope.child(), yielding: yielding).ending(statement)
        case .require(let conditions, let otherwise):
            let count = scope.variables.count
            if try holds(conditions, in: scope, preferring: true) { return .normal }
            scope.variables.removeLast(scope.variables.count - count)
            let end = try execute(otherwise, in: scope.child())
            guard case .normal = end else { return end }
            // Its way out, such as a `fatalError`, was skipped. What it binds must not mean an outer name from here on.
            for name in conditions.flatMap(\.boundNames) {
                let unknown = UnknownValue(name: name, place: statement.place)
                unknown.isNoted = true
                declare(name, .unknown(unknown), type: nil, in: scope)
            }
            return .normal
        case .select(let subject, let cases):
            return try select(subject, among: cases, of: statement, in: scope, yielding: yielding)
        case .forEach(let pattern, let sequence, let filter, let body):
            var outcome = Completion.normal
            try forEach(pattern, in: sequence, where: filter, scope) { inner in
                guard let end = try execute(body, in: inner).endingLoop(statement) else { return true }
                outcome = end
                return false
            }
            return outcome
        case .loop(let conditions, let body, var testsFirst):
            var (guessedPasses, sleepingPasses) = (0, 0)
            while true {
                try step()
                guard guessedPasses < 100 else { throw cannotRun("whether this loop ends rests on an unknown") }
                guard sleepingPasses < 20 || isStrict(scope) else {
                    throw cannotRun("this loop waits for time to pass")
                }
                let before = (guesses: guesses, sleeps: sleeps)
                defer {
                    if guesses > before.guesses { guessedPasses += 1 }
                    if sleeps > before.sleeps { sleepingPasses += 1 }
                }
                let inner = scope.child()
                if testsFirst, try !holds(conditions, in: inner, isLoop: true, preferring: false) { return .normal }
                testsFirst = true
                if let end = try execute(body, in: inner).endingLoop(statement) { return end }
            }
        case .attempt(let body, let catches): return try attempt(body, catches: catches, in: scope).ending(statement)
        case .deferred(let body):
            scope.deferred.append(body)
            return .normal
        case .exit(let node):
            return .returned(
                try node.map { try evaluate($0, in: scope, expecting: scope.activation.resultType) } ?? .void)
        case .raise(let node):
            let thrown = scope.activation.member?.function?.thrown.map { resolve($0, in: scope) }
            let value = try evaluate(node, in: scope, expecting: thrown)
            place = statement.place
            throw ThrownValue(value: value, backtrace: callStack)
        case .leave(let label): return .left(label: label)
        case .proceed(let label): return .proceeded(label: label)
        case .fallThrough: return .fellThrough
        case .unsupported(let what): throw cannotRun("cannot run \(what)")
        }
    }

    private func select(
        _ subject: ExpressionNode, among cases: [CaseNode], of statement: StatementNode, in scope: Scope,
        yielding: Yield?
    ) throws -> Completion {
        guard var (position, inner) = try chooseCase(among: cases, for: subject, in: scope) else { return .normal }
        while true {
            let completion = try execute(cases[position].body, in: inner, yielding: yielding)
            if case .left(nil) = completion { return .normal }
            guard case .fellThrough = completion else { return completion.ending(statement) }
            guard position + 1 < cases.count else { return .normal }
            (position, inner) = (position + 1, inner.child())
        }
    }

    private func attempt(_ body: BodyNode, catches: [CaseNode], in scope: Scope) throws -> Completion {
        do {
            return try execute(body, in: scope.child())
        } catch let thrown as ThrownValue {
            guard
                let (position, inner) = try chooseCase(among: catches, holding: thrown.value, at: body.place, in: scope)
            else { throw thrown }
            if catches[position].patterns.isEmpty { declare("error", thrown.value, type: nil, in: inner) }
            return try execute(catches[position].body, in: inner)
        }
    }
}

extension StatementNode {
    /// Whether one of its paths leaves, so that the statements after it rest on its condition.
    fileprivate var guardsWhatFollows: Bool {
        func exits(_ body: BodyNode?) -> Bool {
            body.map { $0.leaves || $0.statements.contains(where: \.guardsWhatFollows) } ?? false
        }
        switch kind {
        case .require: return true
        case .branch(_, let then, let otherwise): return exits(then) || exits(otherwise)
        case .select(_, let cases):
            return cases.contains {
                if case .leave(nil)? = $0.body.statements.last?.kind { false } else { exits($0.body) }
            }
        default: return false
        }
    }
}
extension Completion {
    /// A `break` that names the statement goes no further.
    fileprivate func ending(_ statement: StatementNode) -> Completion {
        if case .left(let label?) = self, label == statement.label { .normal } else { self }
    }

    /// How a loop ends after a pass that ended so, or nil if it goes on.
    fileprivate func endingLoop(_ statement: StatementNode) -> Completion? {
        switch self {
        case .normal, .proceeded(nil), .proceeded(statement.label): nil
        case .left(nil): .normal
        default: ending(statement)
        }
    }
}
