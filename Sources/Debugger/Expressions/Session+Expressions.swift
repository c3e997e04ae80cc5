import ProjectFiles
import SwiftInterpreter
import SwiftReader
import UIKitBridge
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
        guard !path.isEmpty else {
            return Set(
                evaluator.globals.flatMap(\.names) + Evaluator.classNames + (loadedCode?.interpreter.globalNames ?? [])
            ).sorted()
        }
        let read = try? model.trying {
            let value = try evaluator.receiver(ExpressionParser.parse(Word(path, span: 0..<path.utf8.count), in: model))
            return (value: value, names: evaluator.members(of: value).flatMap(\.names))
        }
        // Swift's members of a size or a number would bury the few that anyone wants.
        if let read, read.value.numbers != nil { return Set(read.names).sorted() }
        let swift = try? model.trying { code.interpreter.memberNames(of: try code.run(path)) }
        code.discardOutput()
        stops.lineHits = [:]
        return Set((read?.names ?? []) + (swift ?? [])).sorted()
    }

    /// Tries the debugger's own reading of some text, and where that is refused, Swift's. If Swift cannot make sense of
    /// it either, the first refusal stands.
    func orSwift<Result>(_ source: Word, _ work: () throws -> Result, read: (SwiftValue) throws -> Result) throws
        -> Result
    {
        let start = model.mark
        do {
            return try work()
        } catch let refusal as Refusal {
            guard runsCode, refusal.code != .understood, SwiftFile.isSwiftOnDeepStack(source.text) else {
                throw refusal
            }
            model.rollBack(to: start)
            do {
                return try read(swiftValue(of: source))
            } catch let second as Refusal {
                model.rollBack(to: start)
                guard second.code != .cannotRun else { throw refusal }
                throw second.coded(.understood)
            }
        }
    }

    /// `id $card = (id)0x1` as the Swift that declares the same variable.
    private func swiftDeclaration(forObjectiveC line: Word) throws -> Word? {
        guard line.text.contains("$"), let parts = line.text.wholeMatch(of: /(\w+)[\s*]+(\$[A-Za-z_]\w*)\s*=\s*(.+)/),
            parts.1 != "let", parts.1 != "var"
        else { return nil }
        let given = Word(String(parts.3), span: line.span.upperBound - parts.3.utf8.count..<line.span.upperBound)
        let value = try Evaluator(self).value(of: ExpressionParser.parse(given, in: model))
        var swift = value.text(in: model)
        if case .object(let object) = value {
            swift = "unsafeBitCast(\(model.identity(of: object).address), to: NSObject.self)"
        }
        return Word("var \(parts.2) = \(swift)", span: line.span.lowerBound..<line.span.lowerBound)
    }

    /// What `p` prints, or with `describes`, `po`. Only the first keeps the result.
    func evaluate(_ expression: Word, describes: Bool) throws -> Reply {
        // There is nothing to import, but the line is in everyone's notes.
        if ["import ", "@import "].contains(where: expression.text.hasPrefix) { return Reply() }
        if runsCode, let declaration = try swiftDeclaration(forObjectiveC: expression) {
            return try runSwift(declaration)
        }
        let isSwift = { [self] in runsCode && SwiftFile.isSwiftOnDeepStack(expression.text) }
        if mentionsCode(expression.text), isSwift() { return try runSwift(expression, describes: describes) }
        let (evaluator, node): (Evaluator, ExpressionNode)
        do {
            (evaluator, node) = (Evaluator(self), try ExpressionParser.parse(expression, in: model))
        } catch {
            guard error.code != .understood, isSwift() || runsCode && expression.text.contains("\n") else {
                throw error
            }
            return try runSwift(expression, describes: describes)
        }
        if case .assignment(let target, let value) = node.form {
            let assign = { try Assignment(evaluator: evaluator).assign(evaluator.value(of: value), to: target) }
            // A property of the table refuses a plain value that is out of its range, where UIKit would clamp it.
            if case .literal(let literal) = value.form, literal.number != nil, Assignment.isInTable(target) {
                return try assign()
            }
            return try orSwift(expression, assign) { _ in Reply() }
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
