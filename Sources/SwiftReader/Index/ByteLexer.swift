/// Splits bytes into words and punctuation, passing over comments and literals. It is not a parser: it only has to
/// find declarations and balance brackets, about a hundred times faster than parsing.
struct ByteLexer {
    enum Kind { case word, symbol, punctuation, directive, literal, end }

    struct Token {
        var kind = Kind.end
        var first: UInt8 = 0
        var start = 0
        var end = 0
        var startsLine = false

        func isMark(_ mark: Unicode.Scalar) -> Bool {
            (kind == .punctuation || kind == .symbol) && end - start == 1 && first == mark.value
        }
    }

    let bytes: UnsafeBufferPointer<UInt8>
    var offset = 0
    /// Whether the text ended inside a comment or a string of several lines.
    private(set) var endedEarly = false
    private(set) var isTooDeep = false
    private var interpolationDepth = 0

    init(_ bytes: UnsafeBufferPointer<UInt8>) {
        self.bytes = bytes
        if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { offset = 3 }
    }

    func text(_ token: Token) -> String {
        let quoted = token.first == UInt8(ascii: "`") && token.end - token.start > 2 ? 1 : 0
        return String(decoding: bytes[token.start + quoted..<token.end - quoted], as: UTF8.self)
    }

    func peek() -> Token {
        var copy = self
        return copy.next()
    }

    mutating func next() -> Token {
        var token = Token()
        token.startsLine = skipTrivia()
        token.start = offset
        token.end = offset
        guard offset < bytes.count else { return token }
        token.first = bytes[offset]
        token.kind = skipToken(startingWith: token.first)
        offset = min(offset, bytes.count)
        token.end = offset
        return token
    }

    mutating func restOfLine() -> String {
        let start = offset
        while offset < bytes.count, bytes[offset] != 10, !(bytes[offset] == 47 && at(1) == 47) { offset += 1 }
        return String(decoding: bytes[start..<offset], as: UTF8.self)
    }

    private func at(_ distance: Int) -> UInt8 { offset + distance < bytes.count ? bytes[offset + distance] : 0 }

    private mutating func skipToken(startingWith first: UInt8) -> Kind {
        if isWordByte {
            while isWordByte { offset += 1 }
            return first >= 48 && first <= 57 ? .literal : .word
        }
        if first == UInt8(ascii: "\"") || first == UInt8(ascii: "#") { return skipStringOrDirective() }
        if first == UInt8(ascii: "`") {
            repeat { offset += 1 } while offset < bytes.count && at(0) != first && at(0) != 10
            offset += 1
            return .word
        }
        let isDotted = first == UInt8(ascii: ".") && at(1) == first
        guard isDotted || isSymbolByte else {
            offset += 1
            return .punctuation
        }
        repeat {
            offset += 1
            while at(0) & 0xC0 == 0x80 { offset += 1 }
        } while (isSymbolByte || isDotted && at(0) == first) && !(at(0) == 47 && (at(1) == 47 || at(1) == 42))
        return .symbol
    }

    /// Outside ASCII, Swift's operator characters are nearly all those whose UTF-8 starts with one of two bytes.
    private var isWordByte: Bool {
        let byte = at(0)
        if byte >= 0x80 { return byte != 0xE2 && byte != 0xC2 }
        return (byte | 32 >= 97 && byte | 32 <= 122) || (byte >= 48 && byte <= 57) || byte == 95 || byte == 36
    }

    private var isSymbolByte: Bool {
        switch at(0) {
        case 33, 37, 38, 42, 43, 45, 47, 60, 61, 62, 63, 94, 124, 126, 0xE2, 0xC2: true
        default: false
        }
    }

    private mutating func skipTrivia() -> Bool {
        var sawNewline = offset == 0
        while offset < bytes.count {
            let byte = bytes[offset]
            if byte <= 32 {
                if byte == 10 { sawNewline = true }
                offset += 1
            } else if byte == 47 && at(1) == 47 {
                while offset < bytes.count && bytes[offset] != 10 { offset += 1 }
            } else if byte == 47 && at(1) == 42 {
                skipBlockComment()
            } else {
                break
            }
        }
        return sawNewline
    }

    private mutating func skipBlockComment() {
        var depth = 0
        repeat {
            let change = at(0) == 47 && at(1) == 42 ? 1 : at(0) == 42 && at(1) == 47 ? -1 : 0
            depth += change
            offset += change == 0 ? 1 : 2
        } while depth > 0 && offset < bytes.count
        if depth > 0 { endedEarly = true }
    }

    private mutating func skipStringOrDirective() -> Kind {
        var hashes = 0
        while at(0) == 35 {
            hashes += 1
            offset += 1
        }
        let quote = at(0)
        guard quote == 34 || quote == 47 else {
            while isWordByte { offset += 1 }
            return .directive
        }
        let quotes = quote == 34 && at(1) == 34 && at(2) == 34 && (hashes == 0 || at(3) != 35) ? 3 : 1
        offset += quotes
        while offset < bytes.count {
            let byte = bytes[offset]
            if byte == 10 && quotes == 1 && quote == 34 { return .literal }
            if byte == quote && repeats(quote, quotes, from: 0) && repeats(35, hashes, from: quotes) {
                offset += quotes + hashes
                return .literal
            }
            if byte == 92 && repeats(35, hashes, from: 1) {
                offset += hashes + 2
                if at(-1) == 40 { skipInterpolation() }
            } else {
                offset += 1
            }
        }
        if quotes == 3 { endedEarly = true }
        return .literal
    }

    private func repeats(_ byte: UInt8, _ count: Int, from distance: Int) -> Bool {
        var index = 0
        while index < count && at(distance + index) == byte { index += 1 }
        return index == count
    }

    private mutating func skipInterpolation() {
        interpolationDepth += 1
        defer { interpolationDepth -= 1 }
        var depth = 1
        var length = 0
        while depth > 0 {
            if interpolationDepth > 64 || depth > ReaderLimits.nesting || length > ReaderLimits.chain {
                isTooDeep = true
                offset = bytes.count
            }
            let token = next()
            length += 1
            if token.kind == .end { return }
            if token.isMark("(") { depth += 1 } else if token.isMark(")") { depth -= 1 }
        }
    }
}

package enum ReaderLimits {
    package static let bytes = 8 << 20
    package static let nesting = 1000
    /// Operators, members and `else` in one statement, each of which makes the tree deeper without a bracket.
    static let chain = 5000
}
