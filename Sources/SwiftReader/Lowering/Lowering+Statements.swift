internal import SwiftSyntax

extension Lowering {
    func body(_ items: CodeBlockItemListSyntax) -> BodyNode {
        BodyNode(statements(items), at: place(items))
    }

    private func statements(_ items: CodeBlockItemListSyntax) -> [StatementNode] {
        items.flatMap { item -> [StatementNode] in
            if let syntax = item.item.as(DeclSyntax.self) { return statements(declaredBy: syntax) }
            if let fault = fault(in: item) {
                return [StatementNode(.unsupported("a syntax error (\(fault.message))"), at: place(item))]
            }
            if let syntax = item.item.as(StmtSyntax.self) { return [statement(syntax, label: nil)] }
            return item.item.as(ExprSyntax.self).map { [StatementNode(kind(of: $0), at: place($0))] } ?? []
        }
    }

    private func statements(declaredBy syntax: DeclSyntax) -> [StatementNode] {
        if let conditional = syntax.as(IfConfigDeclSyntax.self) {
            guard case .statements(let items)? = activeElements(of: conditional) else { return [] }
            return statements(items)
        }
        return declarations(syntax).map { StatementNode(.declaration($0), at: place(syntax)) }
    }

    private func kind(of syntax: ExprSyntax) -> StatementNode.Kind {
        if let node = syntax.as(IfExprSyntax.self) { return branch(node) }
        if let node = syntax.as(SwitchExprSyntax.self) { return select(node) }
        return .expression(expression(syntax))
    }

    private func statement(_ syntax: StmtSyntax, label: String?) -> StatementNode {
        let kind: StatementNode.Kind
        switch syntax.as(StmtSyntaxEnum.self) {
        case .labeledStmt(let node): return statement(node.statement, label: name(node.label))
        case .expressionStmt(let node): kind = self.kind(of: node.expression)
        case .returnStmt(let node): kind = .exit(node.expression.map { expression($0) })
        case .throwStmt(let node):
            let error = expression(node.expression)
            let typed = error.startsWithImplicitMember ? thrownType : nil
            kind = .raise(typed.map { ExpressionNode(.cast(error, .coerce, $0), at: error.place) } ?? error)
        case .breakStmt(let node): kind = .leave(label: self.label(node.label))
        case .continueStmt(let node): kind = .proceed(label: self.label(node.label))
        case .fallThroughStmt: kind = .fallThrough
        case .deferStmt(let node): kind = .deferred(body(node.body.statements))
        case .guardStmt(let node):
            kind = .require(node.conditions.map(condition), otherwise: body(node.body.statements))
        case .whileStmt(let node):
            kind = .loop(node.conditions.map(condition), body(node.body.statements), testsFirst: true)
        case .repeatStmt(let node):
            let test = ConditionNode(kind: .test(expression(node.condition)), place: place(node.condition))
            kind = .loop([test], body(node.body.statements), testsFirst: false)
        case .forStmt(let node):
            let element = pattern(node.pattern)
            kind = .forEach(
                node.typeAnnotation.map { .typed(element, type($0.type)) } ?? element, in: expression(node.sequence),
                filter: node.whereClause.map { expression($0.condition) }, body(node.body.statements))
        case .doStmt(let node):
            let outer = thrownType
            thrownType = node.throwsClause?.type.map { type($0) } ?? outer
            let tried = body(node.body.statements)
            thrownType = outer
            kind = .attempt(tried, catches: node.catchClauses.map(handler))
        default: kind = .unsupported("the syntax \(syntax.kind)")
        }
        return StatementNode(kind, at: place(syntax), label: label)
    }

    func branch(_ syntax: IfExprSyntax) -> StatementNode.Kind {
        var otherwise: BodyNode?
        if let next = syntax.elseBody?.as(IfExprSyntax.self) {
            otherwise = BodyNode([StatementNode(branch(next), at: place(next))], at: place(next))
        } else if let block = syntax.elseBody?.as(CodeBlockSyntax.self) {
            otherwise = body(block.statements)
        }
        return .branch(syntax.conditions.map(condition), then: body(syntax.body.statements), otherwise: otherwise)
    }

    func select(_ syntax: SwitchExprSyntax) -> StatementNode.Kind {
        .select(expression(syntax.subject), cases(syntax.cases))
    }

    private func cases(_ list: SwitchCaseListSyntax) -> [CaseNode] {
        list.flatMap { element -> [CaseNode] in
            if let conditional = element.as(IfConfigDeclSyntax.self) {
                guard case .switchCases(let inner)? = activeElements(of: conditional) else { return [] }
                return cases(inner)
            }
            guard let node = element.as(SwitchCaseSyntax.self) else { return [] }
            let patterns = node.label.as(SwitchCaseLabelSyntax.self)?.caseItems.map { item in
                (pattern: pattern(item.pattern), filter: item.whereClause.map { expression($0.condition) })
            }
            return [CaseNode(patterns: patterns ?? [], body: body(node.statements), place: place(node.label))]
        }
    }

    private func handler(_ syntax: CatchClauseSyntax) -> CaseNode {
        let patterns = syntax.catchItems.map { item in
            (
                pattern: item.pattern.map(pattern) ?? PatternNode.binding("error"),
                filter: item.whereClause.map { expression($0.condition) }
            )
        }
        return CaseNode(patterns: patterns, body: body(syntax.body.statements), place: place(syntax))
    }

    private func condition(_ syntax: ConditionElementSyntax) -> ConditionNode {
        let place = place(syntax.condition)
        let kind: ConditionNode.Kind
        if let node = syntax.condition.as(OptionalBindingConditionSyntax.self) {
            var bound = pattern(node.pattern)
            if case .expression(let inner) = bound, case .name(let name) = inner.kind { bound = .binding(name) }
            let shorthand = bound.boundNames.first ?? "_"
            let value = node.initializer.map { expression($0.value) } ?? ExpressionNode(.name(shorthand), at: place)
            kind = .unwrap(bound, node.typeAnnotation.map { type($0.type) }, value)
        } else if let node = syntax.condition.as(MatchingPatternConditionSyntax.self) {
            kind = .match(pattern(node.pattern), expression(node.initializer.value))
        } else if let node = syntax.condition.as(AvailabilityConditionSyntax.self) {
            var versions: [String: [Int]] = [:]
            for argument in node.availabilityArguments {
                guard let platform = argument.argument.as(PlatformVersionSyntax.self) else { continue }
                let numbers = platform.version?.trimmedDescription.split(separator: ".") ?? []
                versions[platform.platform.text] = numbers.compactMap { Int($0) }
            }
            kind = .available(versions, isNegated: node.availabilityKeyword.text == "#unavailable")
        } else {
            kind = .test(
                syntax.condition.as(ExprSyntax.self).map { expression($0) } ?? unsupported("this test", syntax))
        }
        return ConditionNode(kind: kind, place: place)
    }
}
