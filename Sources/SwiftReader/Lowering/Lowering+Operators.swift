internal import SwiftSyntax

extension Lowering {
    /// Folds the parser's flat run of operands and operators by precedence.
    func fold(_ elements: [ExprSyntax], at whole: CodePlace) -> ExpressionNode {
        guard elements.count % 2 == 1 else { return ExpressionNode(.unsupported("an unfinished operator"), at: whole) }
        var position = 0
        return fold(elements, position: &position, tighterThan: -.infinity, orEqual: false)
    }

    private func fold(_ elements: [ExprSyntax], position: inout Int, tighterThan floor: Double, orEqual: Bool)
        -> ExpressionNode
    {
        var left = expression(elements[position])
        // A node's own place leaves out its parentheses, which the operator's must include.
        let start = place(elements[position])
        position += 1
        while position < elements.count {
            let joint = elements[position]
            let (rank, associativity) = operators.binding(of: symbol(of: joint))
            guard rank > floor || orEqual && rank == floor else { break }
            position += 1
            let kind: ExpressionNode.Kind
            if let cast = castKind(of: joint), let target = elements[position].as(TypeExprSyntax.self) {
                kind = .cast(left, cast, type(target.type))
                position += 1
            } else {
                let right = fold(elements, position: &position, tighterThan: rank, orEqual: associativity == .right)
                kind = join(left, joint, right)
            }
            left = ExpressionNode(kind, at: start.through(place(elements[position - 1])))
        }
        return left
    }

    private func join(_ left: ExpressionNode, _ joint: ExprSyntax, _ right: ExpressionNode) -> ExpressionNode.Kind {
        if let ternary = joint.as(UnresolvedTernaryExprSyntax.self) {
            return .ternary(left, expression(ternary.thenExpression), right)
        }
        if joint.is(ArrowExprSyntax.self) {
            let any = TypeNode.named("Any", arguments: [], parent: nil)
            guard case .tuple(let parameters) = left.kind else { return .type(.function([any], any)) }
            return .type(.function(parameters.map { _ in any }, any))
        }
        return joint.is(AssignmentExprSyntax.self) ? .assignment(left, right) : .binary(symbol(of: joint), left, right)
    }

    private func symbol(of joint: ExprSyntax) -> String {
        if let binary = joint.as(BinaryOperatorExprSyntax.self) { return binary.operator.text }
        if joint.is(UnresolvedTernaryExprSyntax.self) { return "?:" }
        return castKind(of: joint) == nil ? "=" : "as"
    }

    private func castKind(of joint: ExprSyntax) -> ExpressionNode.CastKind? {
        if joint.is(UnresolvedIsExprSyntax.self) { return .test }
        guard let cast = joint.as(UnresolvedAsExprSyntax.self) else { return nil }
        return cast.questionOrExclamationMark.map { $0.text == "!" ? .forced : .conditional } ?? .coerce
    }
}
