import ProjectFiles
import UIModel

/// Reads Swift and Objective-C alike, so that a line works whatever language it claims to be in.
struct ExpressionParser {
    static let byteLimit = 16 << 10

    var scanner: ExpressionScanner
    let model: Model
    private var depth = 0
    /// Inside brackets a comma separates; outside, it joins the numbers of `0,0,60,20`.
    private var isInBrackets = false

    init(_ text: Word, in model: Model) throws(Refusal) {
        guard text.text.utf8.count <= Self.byteLimit else {
            throw Refusal("the expression is longer than the limit of 16 KB", code: .understood)
        }
        scanner = ExpressionScanner(text)
        self.model = model
    }

    /// The whole text as one expression or assignment.
    static func parse(_ text: Word, in model: Model) throws(Refusal) -> ExpressionNode {
        var parser = try ExpressionParser(text, in: model)
        let statement = try parser.statement()
        try parser.finish()
        return statement
    }

    mutating func statement() throws(Refusal) -> ExpressionNode {
        let start = scanner.start
        let target = try expression()
        guard scanner.take("=") else { return target }
        return try node(.assignment(target, commaSeparated(after: 0)), from: start)
    }

    mutating func finish() throws(Refusal) {
        _ = scanner.take(";")
        guard scanner.isAtEnd else { throw scanner.unexpected(wanting: "an operator") }
    }

    /// It is `mutating` so that it sees the scanner as the reading of `form` left it, and not a copy made before.
    mutating func node(_ form: ExpressionNode.Form, from start: Int) throws(Refusal) -> ExpressionNode {
        try ExpressionNode(form, source: scanner.word(from: start))
    }

    /// An expression between brackets of any kind.
    mutating func inner(labelled label: Word? = nil) throws(Refusal) -> ExpressionNode {
        let outer = isInBrackets
        isInBrackets = true
        defer { isInBrackets = outer }
        var inner = try expression()
        inner.label = label?.text
        return inner
    }

    /// Expressions up to the closing bracket.
    mutating func elements(until closing: String) throws(Refusal) -> [ExpressionNode] {
        var elements: [ExpressionNode] = []
        while !scanner.take(closing) {
            if !elements.isEmpty, !scanner.take(",") { throw scanner.unexpected(wanting: "'\(closing)'") }
            var ahead = scanner
            var label = ahead.identifier()
            if label != nil, ahead.take(":") { scanner = ahead } else { label = nil }
            elements.append(try inner(labelled: label))
        }
        return elements
    }

    /// Takes the operators that bind tighter than `precedence`.
    private mutating func expression(after precedence: Int = 0) throws(Refusal) -> ExpressionNode {
        let start = scanner.start
        var left = try prefixed()
        while !scanner.isAtEnd {
            var ahead = scanner
            guard let found = ExpressionNode.Operator.allCases.first(where: { ahead.take($0.rawValue) }),
                found.precedence > precedence
            else { break }
            scanner = ahead
            let right =
                try found.compares ? commaSeparated(after: found.precedence) : expression(after: found.precedence)
            left = try node(.binary(left, found, right), from: start)
        }
        return left
    }

    private mutating func commaSeparated(after precedence: Int) throws(Refusal) -> ExpressionNode {
        let start = scanner.start
        var parts = [try expression(after: precedence)]
        while !isInBrackets, scanner.take(",") { parts.append(try expression(after: precedence)) }
        return parts.count == 1 ? parts[0] : try node(.list(parts), from: start)
    }

    private mutating func prefixed() throws(Refusal) -> ExpressionNode {
        let start = scanner.start
        depth += 1
        defer { depth -= 1 }
        guard depth <= Limit.nesting else {
            throw scanner.word(from: start).refusal(ExpressionNode.tooDeep).coded(.understood)
        }
        if scanner.take("!") { return try node(.not(prefixed()), from: start) }
        if scanner.take("-") {
            let zero = try node(.literal(.number(0)), from: start)
            return try node(.binary(zero, .minus, prefixed()), from: start)
        }
        if takeCast() { return try prefixed() }
        var operand = try operand()
        while let longer = try suffix(of: operand, from: start) { operand = longer }
        return operand
    }

    /// `(UIView *)` or `(CGRect)`. Values know their types, so a cast changes nothing.
    private mutating func takeCast() -> Bool {
        var ahead = scanner
        guard ahead.take("("), !ahead.seesDigit, let type = ahead.identifier() else { return false }
        let isPointer = ahead.take("*")
        guard ahead.take(")") else { return false }
        let isType =
            type.text.first?.isUppercase == true
            || ["id", "void", "int", "bool", "float", "double"].contains(type.text)
        let precedesOperand = ahead.seesName || ahead.sees("[") || ahead.sees("(")
        guard isPointer || isType && model.names[type.text] == nil && precedesOperand else { return false }
        scanner = ahead
        return true
    }

    /// The receiver with one more `.member`, `[index]`, `!`, `as` or `is`, if one follows.
    private mutating func suffix(of receiver: ExpressionNode, from start: Int) throws(Refusal) -> ExpressionNode? {
        if !scanner.isAtSpace {
            if !scanner.sees("!="), scanner.take("!") { return receiver }
            if scanner.take("[") {
                let index = try inner()
                try scanner.expect("]")
                return try node(.index(receiver, index), from: start)
            }
        }
        var skipsNil = scanner.take("?.")
        if skipsNil || scanner.take(".") {
            guard let name = scanner.identifier() else { throw scanner.unexpected(wanting: "a property") }
            if case .member(_, _, _, true) = receiver.form { skipsNil = true }
            return try node(.member(of: receiver, name, arguments: arguments(), skipsNil: skipsNil), from: start)
        }
        if scanner.take("as!") || scanner.take("as?") || scanner.take("as") {
            _ = try className()
            return receiver
        }
        guard scanner.take("is") else { return nil }
        let type = try className()
        let test = Word("isKind", span: type.source.span)
        return try node(.member(of: receiver, test, arguments: [type], skipsNil: true), from: start)
    }

    private mutating func className() throws(Refusal) -> ExpressionNode {
        guard let name = scanner.possibleNames.first else { throw scanner.unexpected(wanting: "a class") }
        scanner.take(name)
        return try ExpressionNode(.literal(.type(name.text)), source: name)
    }

    /// What is in a call's parentheses, and its trailing closure.
    mutating func arguments() throws(Refusal) -> [ExpressionNode] {
        let listed = !scanner.isAtSpace && scanner.take("(") ? try elements(until: ")") : []
        return scanner.sees("{") ? listed + [try closure()] : listed
    }
}
