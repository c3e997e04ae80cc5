import ProjectFiles
import UIModel

extension ExpressionParser {
    /// A literal, a name, a function call, a message, or anything in brackets.
    mutating func operand() throws(Refusal) -> ExpressionNode {
        let start = scanner.start
        if let text = try scanner.string() {
            let written = scanner.word(from: start).text.replacing("\\\\", with: "")
            return try node(
                written.hasPrefix("\"") && written.contains("\\(") ? .swift : .literal(.string(text)), from: start)
        }
        if scanner.sees("`") { return try node(.name(scanner.quoted("`", "`")), from: start) }
        if scanner.take("(") {
            let elements = try elements(until: ")")
            return try node(elements.count == 1 ? elements[0].form : .list(elements), from: start)
        }
        if scanner.take("@[") { return try node(.list(elements(until: "]")), from: start) }
        if scanner.take("[") { return try listOrMessage(from: start) }
        if scanner.sees("{") {
            // `{{0, 0}, {60, 20}}` is how UIKit prints a rectangle.
            var ahead = scanner
            _ = ahead.take("{")
            guard ahead.sees("{") || ahead.seesDigit || ahead.sees("-") else { return try closure() }
            scanner = ahead
            return try node(.list(elements(until: "}")), from: start)
        }
        return try node(atom(), from: start)
    }

    /// `{ view, level in BODY }`, or `{ BODY }` with `$0`.
    mutating func closure() throws(Refusal) -> ExpressionNode {
        let start = scanner.start
        try scanner.expect("{")
        var (ahead, parameters) = (scanner, [String]())
        _ = ahead.take("(")
        repeat {
            if let parameter = ahead.identifier() { parameters.append(parameter.text) }
        } while ahead.take(",")
        _ = ahead.take(")")
        if ahead.take("in") { scanner = ahead } else { parameters = ["$0", "$1"] }
        let body = try inner()
        try scanner.expect("}")
        return try node(.closure(parameters: parameters, body: body), from: start)
    }

    private mutating func atom() throws(Refusal) -> ExpressionNode.Form {
        // Old xibs number their objects, and there a number must stay a number.
        let possible = scanner.possibleNames
        let known = possible.first { model.names[$0.text] != nil && (!scanner.seesDigit || Double($0.text) == nil) }
        if let known, known != possible.last || scanner.seesDigit {
            scanner.take(known)
            return .name(known.text)
        }
        if scanner.seesDigit, !scanner.sees("0x") { return try numberOrSize(else: possible.first) }
        if scanner.take(".") {
            guard let name = scanner.identifier() else { throw scanner.unexpected(wanting: "a name") }
            return .literal(.symbol(name.text, among: []))
        }
        // With nothing before its first dash that has a name, `cardd-title` is one wrong name and not a subtraction.
        let dashed = possible.first { !$0.text.contains(".") && !$0.text.hasPrefix("$") }
        guard let name = scanner.identifier() else { throw scanner.unexpected(wanting: "a value") }
        if let constant = Self.constants[name.text] { return .literal(constant) }
        if scanner.sees("("), !scanner.isAtSpace {
            return .member(of: nil, name, arguments: try arguments(), skipsNil: false)
        }
        guard known == nil, let dashed, dashed.text.last?.isNumber == false else { return .name(name.text) }
        scanner.take(dashed)
        return .name(dashed.text)
    }

    private static let constants: [String: Value] = [
        "true": .boolean(true), "YES": .boolean(true), "false": .boolean(false), "NO": .boolean(false),
        "nil": .nothing, "null": .nothing, "NULL": .nothing,
        "CGRectZero": .symbol("zero", among: []), "CGPointZero": .symbol("zero", among: []),
        "CGSizeZero": .symbol("zero", among: []), "UIViewNoIntrinsicMetric": .number(Value.noIntrinsicMetric),
        "UILayoutConstraintAxisHorizontal": .integer(0), "UILayoutConstraintAxisVertical": .integer(1),
    ]

    /// `12` or `60x20`. What goes on with letters is a name that the session lacks, such as `8bC-Xf-vdC`.
    private mutating func numberOrSize(else name: Word?) throws(Refusal) -> ExpressionNode.Form {
        let number = try scanner.number()
        if scanner.takeSizeSeparator() { return .literal(Value(Size(width: number, height: try scanner.number()))) }
        guard scanner.seesName, !scanner.isAtSpace, let name else { return .literal(.number(number)) }
        let text = String(name.text.prefix { $0 != "." })
        scanner.take(Word(text, span: name.span.lowerBound..<name.span.lowerBound + text.utf8.count))
        return .name(text)
    }

    /// `[a, b]`, `[receiver selector]` or `[receiver selector:argument label:argument]`.
    private mutating func listOrMessage(from start: Int) throws(Refusal) -> ExpressionNode {
        if scanner.take("]") { return try node(.list([]), from: start) }
        let first = try inner()
        guard let selector = scanner.identifier() else {
            if !scanner.sees("]"), !scanner.take(",") { throw scanner.unexpected(wanting: "']'") }
            return try node(.list([first] + elements(until: "]")), from: start)
        }
        var (arguments, label) = ([ExpressionNode](), Word?.none)
        while scanner.take(":") {
            arguments.append(try inner(labelled: label))
            label = scanner.identifier()
            if label != nil, !scanner.sees(":") { throw scanner.unexpected(wanting: "':'") }
        }
        try scanner.expect("]")
        guard selector.text.hasPrefix("set"), arguments.count == 1 else {
            return try node(.member(of: first, selector, arguments: arguments, skipsNil: true), from: start)
        }
        let name = selector.text.dropFirst(3)
        let property = Word(name.prefix(1).lowercased() + name.dropFirst(), span: selector.span)
        let target = try node(.member(of: first, property, arguments: [], skipsNil: false), from: start)
        return try node(.assignment(target, arguments[0]), from: start)
    }
}
