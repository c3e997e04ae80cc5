import SwiftReader

extension Interpreter {
    /// Runs a body as a result builder would have rewritten it.
    func build(_ body: BodyNode, with builder: SwiftType, in scope: Scope) throws -> SwiftValue {
        let block = try buildBlock(body, with: builder, in: scope)
        return try ask(builder, "buildFinalResult", [(nil, block)], expecting: scope.activation.resultType) ?? block
    }

    private func ask(_ builder: SwiftType, _ name: String, _ values: [LabelledValue], expecting: SwiftType? = nil)
        throws -> SwiftValue?
    {
        var arguments = values.map(CallArgument.init)
        return try ask(builder, name, arguments: &arguments, expecting: expecting)
    }

    private func ask(_ builder: SwiftType, _ name: String, arguments: inout [CallArgument], expecting: SwiftType?)
        throws -> SwiftValue?
    {
        let found = reachableMembers(name, of: builder, isStatic: true, from: nil)
        return try call(among: found, &arguments, on: Receiver(static: builder), expecting: expecting, isLenient: true)
            .map(read)
    }

    private func buildBlock(_ body: BodyNode, with builder: SwiftType, in scope: Scope) throws -> SwiftValue {
        hoist(body, into: scope)
        // With no `buildExpression`, a literal or `.name` takes its type from `buildBlock`.
        let block = reachableMembers("buildBlock", of: builder, isStatic: true, from: nil)
        let hint =
            block.count == 1
            ? signature(of: block[0]).parameters.first.map { substitute($0.type, selfType: builder) } : nil
        let parts = try body.statements.compactMap { statement -> SwiftValue? in
            let part = try recovering(at: statement.place, in: scope, type: nil) {
                try component(of: statement, with: builder, hint: hint, in: scope) ?? .unset
            }
            return part.isUnset ? nil : part
        }
        if let first = parts.first, let start = try ask(builder, "buildPartialBlock", [("first", first)]) {
            return try parts.dropFirst().reduce(start) {
                try ask(builder, "buildPartialBlock", [("accumulated", $0), ("next", $1)]) ?? $0
            }
        }
        guard let result = try ask(builder, "buildBlock", parts.map { (nil, $0) }) else {
            throw cannotRun("no 'buildBlock' of \(builder) takes \(parts.count) components")
        }
        return result
    }

    private func component(of statement: StatementNode, with builder: SwiftType, hint: SwiftType?, in scope: Scope)
        throws -> SwiftValue?
    {
        place = statement.place
        switch statement.kind {
        case .expression(let node):
            if case .assignment = node.kind { break }
            var arguments = [CallArgument(label: nil, operand: .pending(node, scope))]
            return try ask(builder, "buildExpression", arguments: &arguments, expecting: nil)
                ?? value(of: &arguments[0], expecting: hint)
        case .branch: return try buildBranches(from: statement, with: builder, in: scope)
        case .select(let subject, let cases):
            guard let (position, inner) = try chooseCase(among: cases, for: subject, in: scope) else { return nil }
            return try either(
                buildBlock(cases[position].body, with: builder, in: inner), at: position, of: cases.count, with: builder
            )
        case .forEach(let pattern, let sequence, let filter, let body):
            var passes: [SwiftValue] = []
            try forEach(pattern, in: sequence, where: filter, scope) { inner in
                try reserve(elements: 1)
                passes.append(try buildBlock(body, with: builder, in: inner))
                return true
            }
            return try ask(builder, "buildArray", [(nil, .list(passes))])
        case .attempt(let body, let catches) where catches.isEmpty:
            return try buildBlock(body, with: builder, in: scope.child())
        default: break
        }
        _ = try execute(statement, in: scope, yielding: nil)
        return nil
    }

    /// An `if` with all of its `else if`s, which are alternatives of one choice.
    private func buildBranches(from statement: StatementNode, with builder: SwiftType, in scope: Scope) throws
        -> SwiftValue?
    {
        var branches: [(conditions: [ConditionNode], body: BodyNode, rest: BodyNode?)] = []
        var next: StatementNode? = statement
        while case .branch(let conditions, let then, let otherwise)? = next?.kind {
            branches.append((conditions, then, otherwise))
            next = otherwise?.statements.first.flatMap { $0.place == otherwise?.place ? $0 : nil }
        }
        let last = branches.last?.rest
        if let last { branches.append(([], last, nil)) }
        var built: SwiftValue?
        for (position, branch) in branches.enumerated() where built == nil {
            let inner = scope.child()
            guard try holds(branch.conditions, in: inner, preferring: prefers(branch.body, to: branch.rest)) else {
                continue
            }
            var block = try buildBlock(branch.body, with: builder, in: inner)
            if case .available? = branch.conditions.first?.kind {
                block = try ask(builder, "buildLimitedAvailability", [(nil, block)]) ?? block
            }
            built = try either(block, at: position, of: branches.count, with: builder)
        }
        guard last == nil else { return built }
        return try ask(builder, "buildOptional", [(nil, .optional(built))]) ?? ask(
            builder, "buildIf", [(nil, .optional(built))]) ?? built
    }

    /// The compiler arranges alternatives in a balanced tree.
    private func either(_ value: SwiftValue, at position: Int, of count: Int, with builder: SwiftType) throws
        -> SwiftValue
    {
        guard count > 1 else { return value }
        let half = (count + 1) / 2
        let isFirst = position < half
        let inner = try either(
            value, at: isFirst ? position : position - half, of: isFirst ? half : count - half, with: builder)
        return try ask(builder, "buildEither", [(isFirst ? "first" : "second", inner)]) ?? inner
    }
}
