import ProjectFiles
import SwiftReader
import UIModel

/// `CONDITION [within TOLERANCE]`.
struct Assertion {
    private let evaluator: Evaluator
    private let condition: ExpressionNode

    init(_ text: Word, in session: Session) throws(Refusal) {
        evaluator = Evaluator(session)
        do throws(Refusal) {
            var parser = try ExpressionParser(text, in: session.model)
            let statement = try parser.statement()
            if parser.scanner.take("within") { evaluator.tolerance = try parser.scanner.number() }
            try parser.finish()
            condition = statement
        } catch {
            guard session.runsCode, SwiftFile.isSwiftOnDeepStack(text.text) else { throw error }
            condition = try ExpressionNode(.swift, source: text)
        }
    }

    /// Refuses unless the condition holds. It leaves the model as it was, even where it had to load a view.
    func check() throws {
        try evaluator.model.trying {
            let holds = try evaluator.boolean(condition)
            if let (anchor, range) = try evaluator.ambiguousReading() {
                throw Refusal(
                    "assertion failed: \(condition.source.text)",
                    notes: [
                        "the value is ambiguous: \(range)",
                        "'why \(evaluator.model.text(of: anchor))' says what leaves it free",
                    ])
            }
            guard !holds else { return }
            let failed = try failingPart(of: condition)
            throw Refusal(
                "assertion failed: \(failed.source.text)", notes: try evidence(for: failed) + evaluator.remarks)
        }
    }

    private func failingPart(of condition: ExpressionNode) throws -> ExpressionNode {
        guard case .binary(let left, .and, let right) = condition.form else { return condition }
        return try failingPart(of: evaluator.boolean(left) ? right : left)
    }

    /// The values that decided the condition.
    private func evidence(for condition: ExpressionNode) throws -> [String] {
        switch condition.form {
        case .not(let operand):
            return try evidence(for: operand)
        case .binary(let left, let operation, let right) where operation.compares:
            let (first, second) = try evaluator.operands(left, right)
            let sides = ["left:  \(text(of: first, beside: second))", "right: \(text(of: second, beside: first))"]
            return sides + (operation == .equal ? difference(first, second) : [])
        case .binary(let left, let operation, let right):
            let isDecidedByLeft = try evaluator.boolean(left) == (operation == .or)
            return try (isDecidedByLeft ? [left] : [left, right]).flatMap(evidence)
        default:
            return ["\(condition.source.text) is \(try evaluator.boolean(condition))"]
        }
    }

    private func text(of value: Value, beside other: Value) -> String {
        let model = evaluator.model
        guard case .list(let elements) = value else { return value.text(in: model) }
        if case .shape(let shape) = other, let numbers = value.numbers {
            return Value.shape(Shape(shape.kind, numbers)).text(in: model)
        }
        let more = elements.count > 20 ? " and \(elements.count - 20) more" : ""
        let list = Value.list(Array(elements.prefix(20))).text(in: model) + more
        return other.number == nil ? list : "\(elements.count), the count of \(list)"
    }

    /// Which numbers differ and by how much, where that is hard to see.
    private func difference(_ first: Value, _ second: Value) -> [String] {
        var gaps: [(subject: String, size: Double)] = []
        if case .number(let a) = first, let b = second.number, abs(a - b) < 1 {
            gaps = [("they differ", abs(a - b))]
        } else if case .shape(let shape) = first, let numbers = second.numbers {
            gaps = zip(shape.kind.fields, zip(shape.numbers, numbers)).map { ("\($0) differs", abs($1.0 - $1.1)) }
        }
        gaps.removeAll { evaluator.areClose($0.size, 0) }
        guard let widest = gaps.map(\.size).max() else { return [] }
        let hint = widest < 0.5 + .tolerance ? "; to allow for rounding to pixels, add 'within 0.5'" : ""
        return [listed(gaps.map { "\($0.subject) by \($0.size.text)" }) + hint]
    }
}
