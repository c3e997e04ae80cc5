import ProjectFiles
import UIModel

/// Reads `a.width <= b.width * 0.5 - 4 @750`, with or without the spaces.
struct EquationParser {

    private let session: Session
    private let source: Word
    /// What follows `ahead`.
    private var rest: Bytes
    /// The token that comes next. It is empty at the end.
    private var ahead: Bytes = []

    static func parse(_ words: [Word], in session: Session) throws(Refusal) -> Equation {
        var source = words[0]
        for word in words.dropFirst() {
            // Spaces fill the gaps, so that each token keeps its place in the line.
            source.text +=
                String(repeating: " ", count: max(word.span.lowerBound - source.span.upperBound, 1)) + word.text
            source.span = source.span.lowerBound..<word.span.upperBound
            source.isQuoted = source.isQuoted || word.isQuoted
        }
        var parser = EquationParser(session: session, source: source, rest: Bytes(source.text.utf8))
        parser.advance()
        return try parser.equation()
    }

    private mutating func equation() throws(Refusal) -> Equation {
        let first = try session.anchor(next("an anchor, such as a.width"))
        var equation = Equation(first, try next("==, <= or >=").relation())
        var sign = take("-") ? -1.0 : 1.0
        var operand = try next("a number or an anchor")
        if isNumber(operand) {
            let number = sign * (try ratio(startingWith: operand))
            guard take("*") else {
                equation.constant = number
                return try finished(equation)
            }
            (sign, operand) = (number, try next("an anchor"))
        }
        equation.second = try session.anchor(operand, facing: first)
        equation.multiplier = sign
        if take("*") { equation.multiplier *= (take("-") ? -1 : 1) * (try ratio(startingWith: next("a multiplier"))) }
        if take("/") { equation.multiplier /= try divisor() }
        equation.multiplier = try Limit.checked(equation.multiplier)
        return try finished(equation)
    }

    /// Reads the constant and the priority.
    private mutating func finished(_ start: Equation) throws(Refusal) -> Equation {
        var equation = start
        while let sign = take("+") ? 1.0 : take("-") ? -1.0 : nil {
            equation.constant += sign * (take("-") ? -1 : 1) * (try next("a constant").number())
        }
        equation.constant = try Limit.checked(equation.constant) + 0
        if take("@") { equation.priority = try next("a priority").priority() }
        guard ahead.isEmpty else {
            throw word(ahead).refusal(
                "unexpected '\(word(ahead).text)'", notes: ["a constraint reads: a.width <= b.width * 0.5 - 4 @750"])
        }
        return equation
    }

    /// `0.5`, `1/3` or `16:9`.
    private mutating func ratio(startingWith word: Word) throws(Refusal) -> Double {
        let number = try word.number()
        return take("/") || take(":") ? number / (try divisor()) : number
    }

    private mutating func divisor() throws(Refusal) -> Double {
        let word = try next("a number to divide by")
        let number = try word.number()
        guard number != 0 else { throw word.refusal("cannot divide by 0") }
        return number
    }

    /// `inf` and `nan` count, so that they are refused as numbers. An address does not.
    private func isNumber(_ word: Word) -> Bool { !word.text.hasPrefix("0x") && Double(word.text) != nil }

    private func word(_ token: Bytes) -> Word {
        let offset = source.span.lowerBound
        let span = source.isQuoted ? source.span : offset + token.startIndex..<offset + token.endIndex
        return Word(token.string, span: span)
    }

    private mutating func take(_ symbol: Unicode.Scalar) -> Bool {
        guard ahead.count == 1, ahead.first == UInt8(ascii: symbol) else { return false }
        advance()
        return true
    }

    private mutating func next(_ expected: String) throws(Refusal) -> Word {
        guard !ahead.isEmpty else {
            throw Refusal("expected \(expected)", span: source.span.upperBound..<source.span.upperBound)
        }
        defer { advance() }
        return word(ahead)
    }

    private mutating func advance() {
        rest.take { $0 == UInt8(ascii: " ") }
        let start = rest
        if let first = rest.popFirst(), first.isOne(of: Self.operators) {
            if first.isOne(of: "<=>"), rest.first?.isOne(of: "<=>") == true { rest.removeFirst() }
        } else {
            while let byte = rest.first,
                !byte.isOne(of: Self.operators) || Self.continues(start[..<rest.startIndex], over: rest)
            { rest.removeFirst() }
        }
        ahead = start[..<rest.startIndex]
    }

    private static let operators: StaticString = "=<>*/+@:- "

    /// Whether a sign belongs to the token: it does in `1e-3` and in an id such as `8bC-Xf-vdC.top`, but not in `a.top-8`.
    private static func continues(_ token: Bytes, over rest: Bytes) -> Bool {
        guard token.count < 200, rest.first?.isOne(of: "-+") == true else { return false }
        if token.ends("e"), Double(token.dropLast().string) != nil { return true }
        let following = rest.dropFirst().prefix(200).prefix { !$0.isOne(of: operators) || $0.isOne(of: "-") }
        return rest.begins("-") && !following.isEmpty && Double(following.string) == nil
    }
}
