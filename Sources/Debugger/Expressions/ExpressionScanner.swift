import ProjectFiles
import UIModel

/// Reads the small parts of an expression. There is no list of tokens, because `a-b` is one name or two, depending on
/// what the session holds.
struct ExpressionScanner {
    private let bytes: Bytes
    /// Where the expression starts in the command line.
    private let offset: Int
    /// The end of what has been taken, before any spaces.
    var position = 0

    init(_ text: Word) {
        bytes = Bytes(text.text.utf8)
        offset = text.span.lowerBound
    }

    /// Where the next part starts.
    var start: Int {
        var rest = bytes[position...]
        rest.skipTypedSpaces()
        return rest.startIndex
    }

    /// A comment ends the expression too.
    var isAtEnd: Bool { start == bytes.count || sees("#") || sees("//") }
    var isAtSpace: Bool { start > position }
    var seesDigit: Bool { isDigit(at: start) || sees(".") && isDigit(at: start + 1) }
    var seesName: Bool { isNamePart(at: start) }

    /// The text from `start` to what was last taken.
    func word(from start: Int) -> Word { word(start..<max(start, position)) }

    func sees(_ symbol: String) -> Bool { has(symbol, at: start) }

    /// Takes a symbol, or a keyword that is neither the start of a longer word nor a label.
    mutating func take(_ symbol: String) -> Bool {
        guard sees(symbol) else { return false }
        let end = start + symbol.utf8.count
        if isNamePart(at: end - 1), isNamePart(at: end) || has(":", at: end) { return false }
        position = end
        return true
    }

    mutating func expect(_ symbol: String) throws(Refusal) {
        guard take(symbol) else { throw unexpected(wanting: "'\(symbol)'") }
    }

    func unexpected(wanting wanted: String) -> Refusal {
        guard !isAtEnd else { return word(start..<start).refusal("expected \(wanted), but the expression ends") }
        var end = start + 1
        while isNamePart(at: start) && isNamePart(at: end) || self[end] & 0xc0 == 0x80 { end += 1 }
        let found = word(start..<end)
        return found.refusal("expected \(wanted), not '\(found.text)'")
    }

    mutating func identifier() -> Word? {
        guard seesName else { return nil }
        let first = start
        position = first
        while isNamePart(at: position) { position += 1 }
        return word(from: first)
    }

    /// The runs of words joined by dashes and dots that start here, longest first. Any of them could be a name.
    var possibleNames: [Word] {
        let first = start
        var (end, names) = (first, [Word]())
        while isNamePart(at: end), names.count < 16 {
            while isNamePart(at: end) { end += 1 }
            names.append(word(first..<end))
            guard has("-", at: end) || has(".", at: end) else { break }
            end += 1
        }
        return names.reversed()
    }

    mutating func take(_ word: Word) {
        position = word.span.upperBound - offset
    }

    /// Takes `12`, `0.5` or `1e3`.
    mutating func number() throws(Refusal) -> Double {
        guard seesDigit else { throw unexpected(wanting: "a number") }
        let first = start
        position = first
        skipDigits(after: "")
        skipDigits(after: ".")
        for exponent in ["e", "e-", "e+"] { skipDigits(after: exponent) }
        return try word(from: first).number()
    }

    /// Takes the `x` of `60x20`.
    mutating func takeSizeSeparator() -> Bool {
        guard has("x", at: position), isDigit(at: position + 1) else { return false }
        position += 1
        return true
    }

    /// Takes text in any of the quotes that commands accept, or Objective-C's `@"..."`.
    mutating func string() throws(Refusal) -> String? {
        for (opening, closing) in [("\"", "\""), ("@\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’")] where sees(opening)
        {
            return try quoted(opening, closing)
        }
        return nil
    }

    mutating func quoted(_ opening: String, _ closing: String) throws(Refusal) -> String {
        let quote = word(start..<start + opening.utf8.count)
        take(quote)
        var rest = bytes[position...]
        guard let text = rest.takeQuoted(until: closing) else { throw quote.refusal("this quote is never closed") }
        position = rest.startIndex
        return text.string
    }

    private subscript(index: Int) -> UInt8 { bytes.indices.contains(index) ? bytes[index] : 0 }

    private func word(_ range: Range<Int>) -> Word {
        Word(bytes[range].string, span: range.lowerBound + offset..<range.upperBound + offset)
    }

    private func has(_ text: String, at index: Int) -> Bool {
        index <= bytes.count && bytes[index...].starts(with: text.utf8)
    }

    private func isDigit(at index: Int) -> Bool { self[index].isDigit }

    /// Letters of any script, digits, `_` and `$`. Latin-1's signs and curled quotes are left out.
    private func isNamePart(at index: Int) -> Bool {
        let byte = self[index]
        guard byte < 0x80 else { return byte != 0xc2 && !(byte == 0xe2 && self[index + 1] == 0x80) }
        return byte.isLetter || byte.isDigit || byte.isOne(of: "_$")
    }

    private mutating func skipDigits(after prefix: String) {
        guard has(prefix, at: position), isDigit(at: position + prefix.utf8.count) else { return }
        position += prefix.utf8.count
        while isDigit(at: position) { position += 1 }
    }
}
