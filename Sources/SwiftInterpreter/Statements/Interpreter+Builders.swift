import SwiftReader

extension Interpreter {
    /// Runs a body as a result builder would have rewritten it.
    func build(_ body: BodyNode, with builder: SwiftType, in scope: Scope) throws -> SwiftValue {
        let block = try buildBlock(body, with: builder, in: scope)
        return try ask(builder, "buildFinalResult", [(nil, block)], expecting: scope.activation.resultType) ?? block
    }

    private func ask(_ builder: SwiftType, _ name: String, _ values: [LabelledValue], expecting: SwiftType? = nil) throws -> SwiftValue? {
        var arguments = values.map(CallArgument.init)
        return try ask(builder, name, arguments: &arguments, expecting: expecting)
    }

    private func ask(_ builder: SwiftType, _ name: String, arguments: inout [CallArgument], expecting: SwiftType?) throws -> SwiftValue? {
        let found = reachableMembers(name, of: builder, isStatic: true, from: nil)
        return try call(among: found, &arguments, on: Receiver(static: builder), expecting: expecting, isLenient: true).map(read)
    }

    private func buildBlock(_ body: BodyNode, with builder: SwiftType, in scope: Scope) throws -> SwiftValue {
        hoist(body, into: scope)
        // With no `buildExpression`, a literal or `.name` takes its type from `buildBlock`.
        let block = reachableMembers("buildBlock", of: builder, isStatic: true, from: nil)
        let hint = block.count == 1 ? signature(of: block[0]).parameters.first.map { substitute($0.type, selfType: builder) } : nil
        let parts = try body.statements.compactMap { statement -> SwiftValue? in
            let part = try recovering(at: statement.place, in: scope, type: nil) {
                try component(of: statement, with: builder, hint: hint, in: scope) ?? .unset
            }
            return part.isUnset ? nil : part
        }
        if let first = parts.first, let start = try ask(builder, "buildPartialBlock", [("first", first)]) {
            return try parts.dropFirst().reduce(start) { try ask(builder, "buildPartialBlock", [("accumulated", $0), ("next", $1)]) ?? $0 }
        }
        guard let result = try ask(builder, "buildBlock", parts.map { (nil, $0) }) else {
            throw cannotRun("no 'buildBlock' of \(builder) takes \(parts.count) components")
        }
        return result
    }

    private func component(of statement: StatementNode, with builder: SwiftType, hint: SwiftType?, in scope: Scope) throws -> SwiftValue? {
        func either(_ value: SwiftValue, isFirst: Bool) throws -> SwiftValue {
            try ask(builder, "buildEither", [(isFirst ? "first" : "second", value)]) ?? value
        }
        place = statement.place
        switch statement.kind {
        case .expression(let node):
            if case .assignment = node.kind { break }
            var arguments = [CallArgument(label: nil, operand: .pending(node, scope))]
            return try ask(builder, "buildExpression", arguments: &arguments, expecting: nil) ?? value(of: &arguments[0], expecting: hint)
        case .branch(let conditions, let then, let otherwise):
            let inner = scope.child()
            var built = try holds(conditions, in: inner, preferring: prefers(then, to: otherwise)) ? buildBlock(then, with: builder, in: inner) : nil
            if case .available? = conditions.first?.kind, let value = built { built = try ask(builder, "buildLimitedAvailability", [(nil, value)]) ?? value }
            guard let otherwise else {
                return try ask(builder, "buildOptional", [(nil, .optional(built))]) ?? ask(builder, "buildIf", [(nil, .optional(built))]) ?? built
            }
            if let built { return try either(built, isFirst: true) }
            // An `else if` is one more alternative, and not a block of its own.
            if let next = otherwise.statements.first, next.place == otherwise.place, case .branch = next.kind {
                return try component(of: next, with: builder, hint: hint, in: scope).map { try either($0, isFirst: false) }
            }
            return try either(buildBlock(otherwise, with: builder, in: scope.child()), isFirst: false)
        case .select(let subject, let cases):
            guard let (position, inner) = try chooseCase(among: cases, for: subject, in: scope) else { return nil }
            return try either(buildBlock(cases[position].body, with: builder, in: inner), isFirst: position < (cases.count + 1) / 2)
        case .forEach(let pattern, let sequence, let filter, let body):
            var passes: [SwiftValue] = []
            try forEach(pattern, in: sequence, where: filter, scope) { inner in
                try reserve(elements: 1)
                passes.append(try buildBlock(body, with: builder, in: inner))
                return true
            }
            return try ask(builder, "buildArray", [(nil, .list(passes))])
        case .attempt(let body, let catches) where catches.isEmpty: return try buildBlock(body, with: builder, in: scope.child())
        default: break
        }
        _ = try execute(statement, in: scope, yielding: nil)
        return nil
    }
}
