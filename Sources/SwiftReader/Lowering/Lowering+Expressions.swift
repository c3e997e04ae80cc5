internal import SwiftSyntax

extension Lowering {
    func expression(_ syntax: some ExprSyntaxProtocol) -> ExpressionNode {
        var isChain = false
        let node = link(ExprSyntax(syntax), isChain: &isChain)
        return isChain ? ExpressionNode(.chain(node), at: node.place) : node
    }

    func arguments(_ list: LabeledExprListSyntax) -> [ArgumentNode] {
        list.map { ArgumentNode(label: label($0.label), value: expression($0.expression)) }
    }

    private func arguments(
        _ list: LabeledExprListSyntax, _ trailing: ClosureExprSyntax?, _ more: MultipleTrailingClosureElementListSyntax
    ) -> [ArgumentNode] {
        guard let trailing else { return arguments(list) }
        return arguments(list) + [ArgumentNode(label: nil, value: expression(trailing), isTrailing: true)]
            + more.map { ArgumentNode(label: label($0.label), value: expression($0.closure), isTrailing: true) }
    }

    /// Lowers an expression that may be one link of an optional chain.
    private func link(_ syntax: ExprSyntax, isChain: inout Bool) -> ExpressionNode {
        let kind: ExpressionNode.Kind
        switch syntax.as(ExprSyntaxEnum.self) {
        case .declReferenceExpr(let node):
            let name = name(node.baseName)
            if name.hasPrefix("$"), !closureNames.isEmpty { closureNames[closureNames.count - 1].append(name) }
            kind = labelled(.name(name), node)
        case .memberAccessExpr(let node):
            let name = name(node.declName.baseName)
            let base = node.base.map { link($0, isChain: &isChain) }
            kind = labelled(base.map { .member($0, name) } ?? .implicitMember(name), node.declName)
        case .functionCallExpr(let node):
            let callee = link(node.calledExpression, isChain: &isChain)
            kind = .call(callee, arguments(node.arguments, node.trailingClosure, node.additionalTrailingClosures))
        case .subscriptCallExpr(let node):
            let base = link(node.calledExpression, isChain: &isChain)
            kind = .index(base, arguments(node.arguments, node.trailingClosure, node.additionalTrailingClosures))
        case .optionalChainingExpr(let node):
            kind = .optional(link(node.expression, isChain: &isChain))
            isChain = true
        case .forceUnwrapExpr(let node): kind = .forced(link(node.expression, isChain: &isChain))
        case .postfixIfConfigExpr(let node):
            guard let base = node.base else { return unsupported("a nested postfix #if", syntax) }
            let lowered = link(base, isChain: &isChain)
            guard case .postfixExpression(let suffix)? = activeElements(of: node.config) else { return lowered }
            return graft(lowered, under: link(suffix, isChain: &isChain))
        case .sequenceExpr(let node): return fold(Array(node.elements), at: place(node))
        case .tupleExpr(let node):
            let elements = arguments(node.elements)
            if elements.count == 1 { return elements[0].value }
            kind = .tuple(elements)
        case .tryExpr(let node):
            guard let mark = node.questionOrExclamationMark else { return expression(node.expression) }
            kind = .attempt(expression(node.expression), isForced: mark.text == "!")
        case .awaitExpr(let node): return expression(node.expression)
        case .consumeExpr(let node): return expression(node.expression)
        case .copyExpr(let node): return expression(node.expression)
        case .borrowExpr(let node): return expression(node.expression)
        case let other: kind = plainKind(other) ?? .unsupported("the syntax \(syntax.kind)")
        }
        return ExpressionNode(kind, at: place(syntax))
    }

    private func plainKind(_ syntax: ExprSyntaxEnum) -> ExpressionNode.Kind? {
        switch syntax {
        case .integerLiteralExpr(let node): return integer(node.literal.text)
        case .floatLiteralExpr(let node): return Double(node.literal.text.filter { $0 != "_" }).map { .real($0) }
        case .booleanLiteralExpr(let node): return .boolean(node.literal.text == "true")
        case .nilLiteralExpr: return .nilLiteral
        case .stringLiteralExpr(let node): return string(node)
        case .arrayExpr(let node): return .array(node.elements.map { expression($0.expression) })
        case .dictionaryExpr(let node):
            guard case .elements(let elements) = node.content else { return .dictionary([]) }
            return .dictionary(elements.map { (expression($0.key), expression($0.value)) })
        case .superExpr: return .superclass
        case .discardAssignmentExpr: return .pattern(.wildcard)
        case .patternExpr(let node): return .pattern(pattern(node.pattern))
        case .typeExpr(let node): return .type(type(node.type))
        case .genericSpecializationExpr(let node):
            return .specialized(expression(node.expression), typeArguments(node.genericArgumentClause))
        case .prefixOperatorExpr(let node): return .prefix(node.operator.text, expression(node.expression))
        case .postfixOperatorExpr(let node): return .postfix(node.operator.text, expression(node.expression))
        case .inOutExpr(let node): return .reference(expression(node.expression))
        case .closureExpr(let node): return .closure(closure(node))
        case .keyPathExpr(let node): return .keyPath(node.root.map { type($0) }, node.components.map(keyPathLink))
        case .ifExpr(let node): return .statement(StatementNode(branch(node), at: place(node)))
        case .switchExpr(let node): return .statement(StatementNode(select(node), at: place(node)))
        case .macroExpansionExpr(let node):
            return macro(
                node.macroName.text, arguments(node.arguments, node.trailingClosure, node.additionalTrailingClosures))
        default: return nil
        }
    }

    func unsupported(_ what: String, _ syntax: some SyntaxProtocol) -> ExpressionNode {
        ExpressionNode(.unsupported(what), at: place(syntax))
    }

    private func labelled(_ kind: ExpressionNode.Kind, _ node: DeclReferenceExprSyntax) -> ExpressionNode.Kind {
        guard let names = node.argumentNames else { return kind }
        return .labelled(ExpressionNode(kind, at: place(node)), names.arguments.map { label($0.name) })
    }

    /// Puts `base` where the members after a postfix `#if` have no base.
    private func graft(_ base: ExpressionNode, under suffix: ExpressionNode) -> ExpressionNode {
        let kind: ExpressionNode.Kind
        switch suffix.kind {
        case .implicitMember(let name): kind = .member(base, name)
        case .member(let inner, let name): kind = .member(graft(base, under: inner), name)
        case .call(let inner, let arguments): kind = .call(graft(base, under: inner), arguments)
        default: kind = .unsupported("this postfix #if")
        }
        return ExpressionNode(kind, at: base.place.through(suffix.place))
    }

    func macro(_ name: String, _ arguments: [ArgumentNode]) -> ExpressionNode.Kind {
        guard name == "selector" || name == "keyPath", var target = arguments.first?.value else {
            return .macro(name, arguments)
        }
        if name == "keyPath" {
            return .text(
                target.place.text.split(separator: ".").drop { $0.first?.isUppercase == true }.joined(separator: "."))
        }
        var labels: [String?]?
        if case .cast(let inner, _, _) = target.kind { target = inner }
        if case .chain(let inner) = target.kind { target = inner }
        if case .labelled(let inner, let written) = target.kind { (target, labels) = (inner, written) }
        switch target.kind {
        case .name(let name), .member(_, let name): return .selector(name: name, labels: labels)
        default: return .unsupported("this selector")
        }
    }

    private func keyPathLink(_ syntax: KeyPathComponentSyntax) -> ExpressionNode.KeyPathLink {
        if let node = syntax.component.as(KeyPathPropertyComponentSyntax.self) {
            return .member(name(node.declName.baseName))
        }
        if let node = syntax.component.as(KeyPathSubscriptComponentSyntax.self) {
            return .index(arguments(node.arguments))
        }
        return syntax.component.trimmedDescription == "!" ? .forced : .optional
    }

    private func closure(_ syntax: ClosureExprSyntax) -> FunctionNode {
        let node = FunctionNode(name: "closure", at: place(syntax))
        for capture in syntax.signature?.capture.map({ Array($0.items) }) ?? [] {
            let name = name(capture.name)
            let value =
                capture.initializer.map { expression($0.value) } ?? ExpressionNode(.name(name), at: place(capture))
            node.captures.append((name, value, capture.specifier?.specifier.text == "weak"))
        }
        node.result = syntax.signature?.returnClause.map { type($0.type) }
        closureNames.append([])
        let body = body(syntax.statements)
        let names = Set(closureNames.removeLast())
        node.makeBody = { body }
        switch syntax.signature?.parameterClause {
        case .simpleInput(let list)?: node.parameters = list.map { ParameterNode(name: name($0.name)) }
        case .parameterClause(let clause)?:
            node.parameters = clause.parameters.map { parameter in
                let name = name(parameter.secondName ?? parameter.firstName)
                return ParameterNode(name: name, type: parameter.type.map { type($0) })
            }
        default:
            let highest = names.compactMap { $0.hasPrefix("$") ? Int($0.dropFirst()) : nil }.max() ?? -1
            node.parameters = (0..<min(highest, 99) + 1).map { ParameterNode(name: "$\($0)") }
            node.hasAnonymousParameters = true
        }
        return node
    }
}
