import SwiftReader

extension Interpreter {
    /// Runs top-level code, and gives the value of its last statement if that is an expression, or else `.void`.
    ///
    /// What it declares lasts, and replaces what an earlier snippet declared under the same name. In strict code an
    /// undeclared name or a statement that cannot run is an error. The project's code that it calls is never strict.
    @discardableResult
    package func run(_ text: String, name: String = "<prompt>", isStrict: Bool = true, expecting: SwiftType? = nil)
        throws -> SwiftValue
    {
        try enter {
            let file = SwiftFile(name: name, text: text, conditions: conditions)
            let code = file.parseAll(operators: operatorRules)
            if let first = code.faults.first, isStrict || file.index.refusal != nil {
                var fault = CodeFault(.syntax, first.message)
                fault.backtrace = [CodeFrame(function: "top level", place: first.place)]
                throw fault
            }
            syntaxFaults += code.faults
            if isStrict { strictSources[ObjectIdentifier(file.source)] = file.source }
            let scope = Scope(Activation(LexicalContext(source: file.source)))
            scope.isTopLevel = true
            declareSnippet(code.body.hoisted, of: file)
            let caller = place
            defer { place = caller }
            return try runTopLevel(code.body, in: scope, expecting: expecting)
        }
    }

    private func declareSnippet(_ declarations: [DeclarationNode], of file: SwiftFile) {
        guard !declarations.isEmpty || !file.index.operators.isEmpty || !file.index.imports.isEmpty else { return }
        snippets.update(in: journal) { table in
            table.operators.merge(file.index.operators)
            table.imports.formUnion(file.index.imports)
            for case .type(let node) in declarations {
                let path = node.kind == .extension ? node.target?.path ?? [] : [node.name]
                let inherited = (node.kind == .alias ? node.target.map { [$0] } ?? [] : node.inherited).compactMap(
                    \.name)
                let entry = TypeEntry(node.kind, path: path, inherited: inherited, source: file.source, .node(node))
                guard node.kind == .extension else {
                    table.types[node.name] = nil
                    table.add(entry)
                    continue
                }
                // A later snippet's extension shadows an earlier one's.
                let position = table.extensions[node.name]?.firstIndex { $0.source !== file.source }
                table.extensions[node.name, default: []].insert(
                    entry, at: position ?? table.extensions[node.name]?.count ?? 0)
            }
        }
        for case .function(let node) in declarations {
            declareGlobal(MemberInfo(name: node.name, .function(node), in: LexicalContext(source: file.source)))
        }
        forgetLookups()
    }

    /// Of overloads that fit equally well the first is chosen, so a later snippet's go before an earlier one's.
    func declareGlobal(_ member: MemberInfo) {
        snippets.update(in: journal) { table in
            var entries = table.globals[member.name] ?? []
            let isSibling = { (entry: GlobalEntry) in entry.members?.first?.context.source === member.context.source }
            entries.removeAll { entry in
                let isVariable = entry.members?.first?.variable != nil
                return isSibling(entry) ? isVariable && member.variable != nil : isVariable || member.variable != nil
            }
            entries.insert(GlobalEntry(member), at: entries.prefix(while: isSibling).count)
            table.globals[member.name] = entries
        }
        lookups.globals[member.name] = nil
    }

    private func runTopLevel(_ body: BodyNode, in scope: Scope, expecting: SwiftType?) throws -> SwiftValue {
        try runningDeferred(of: scope) {
            for statement in body.statements {
                var isValue = false
                if case .expression = statement.kind { isValue = statement === body.statements.last }
                let completion = try execute(statement, in: scope, yielding: isValue ? Yield(type: expecting) : nil)
                if case .returned(let value) = completion { return value }
            }
            return .void
        }
    }

    func isStrict(_ scope: Scope?) -> Bool {
        scope.map { strictSources[ObjectIdentifier($0.activation.context.source)] != nil } ?? false
    }
}

extension TypeNode {
    fileprivate var path: [String] {
        if case .named(let name, _, let parent?) = self { parent.path + [name] } else { [name ?? ""] }
    }
}
