import UIModel

extension Session {
    /// The expression's value as `p` spells it, for a watchpoint to compare and print.
    /// It makes no edit, sends no callback and keeps no `$0`. A refusal's span lies within the word's.
    func text(ofExpression expression: Word) throws -> String {
        let node = try ExpressionParser.parse(expression, in: model)
        return try model.trying { try Evaluator(self).value(of: node).text(in: model) }
    }

    /// The names that can follow `path` and a dot, sorted; after an empty path, the functions and classes.
    /// A path that cannot be evaluated has none.
    func propertyNames(after path: String) -> [String] {
        let evaluator = Evaluator(self)
        guard !path.isEmpty else { return (evaluator.globals.flatMap(\.names) + Evaluator.classNames).sorted() }
        let members = try? model.trying {
            let node = try ExpressionParser.parse(Word(path, span: 0..<path.utf8.count), in: model)
            return evaluator.members(of: try evaluator.receiver(node))
        }
        return Set((members ?? []).flatMap(\.names)).sorted()
    }

    /// What `p` prints, or with `describes`, `po`. Only the first keeps the result.
    func evaluate(_ expression: Word, describes: Bool) throws -> Reply {
        // There is nothing to import, but the line is in everyone's notes.
        if ["import ", "@import "].contains(where: expression.text.hasPrefix) { return Reply() }
        let (evaluator, node) = (Evaluator(self), try ExpressionParser.parse(expression, in: model))
        if case .assignment(let target, let value) = node.form {
            return try Assignment(evaluator: evaluator).assign(evaluator.value(of: value), to: target)
        }
        let value = try evaluator.value(of: node)
        if case .void = value { return Reply(verbatim: evaluator.printed) }
        let ambiguity = try evaluator.ambiguousReading().map { ["  ambiguous: \($0.text)"] } ?? []
        if describes { return Reply(verbatim: evaluator.printed + [try evaluator.description(of: value)] + ambiguity) }
        let (type, text) = (value.typeName(in: model), value.text(in: model))
        let line = "(\(type)) $\(expressionResults.count) =\(text.contains("\n") ? "\n" : " ")\(text)"
        expressionResults.append(value)
        return Reply(verbatim: evaluator.printed + [line] + ambiguity + evaluator.remarks.map { "  \($0)" }) {
            ["type": type, "value": text]
        }
    }
}
