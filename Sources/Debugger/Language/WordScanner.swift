import ProjectFiles

/// Splits a command line into words, as a shell would: quotes group, and `#` at the start of a word ends the line.
struct WordScanner: WordSource {
    /// Text editors and chat apps curl quotes, so those work too.
    private static let doubleQuotes = [("\"", "\""), ("“", "”"), ("„", "“")]
    private static let singleQuotes = [("'", "'"), ("‘", "’")]

    private var bytes: Bytes

    init(_ line: String) {
        bytes = Bytes(line.utf8)
    }

    /// Splits a command's raw text, with spans that refer to the whole line.
    init(rawText: Word) {
        self.init(String(repeating: " ", count: rawText.span.lowerBound) + rawText.text)
    }

    /// An empty span at the end of the line, for pointing at what is missing.
    var end: Range<Int> { bytes.endIndex..<bytes.endIndex }

    /// The rest of the line as it was typed.
    mutating func rest() -> Word {
        bytes.skipTypedSpaces()
        defer { bytes = bytes[end] }
        return Word(bytes.string, span: bytes.indices)
    }

    mutating func next() throws(Refusal) -> Word? {
        bytes.skipTypedSpaces()
        guard !bytes.isEmpty, !bytes.begins("#") else { return nil }
        let start = bytes.startIndex
        // Most words have no quote, no backslash and nothing beyond ASCII.
        let plain = bytes.prefix { $0 < 0x80 && !$0.isSpace && $0 != 0x22 && $0 != 0x27 && $0 != 0x5c }
        if plain.endIndex == bytes.endIndex || bytes[plain.endIndex].isSpace {
            bytes = bytes[plain.endIndex...]
            return Word(plain.string, span: plain.indices)
        }
        var (text, isQuoted, startsValue) = ([UInt8](), false, true)
        while let byte = bytes.first, !byte.isSpace, !bytes.begins("\u{a0}") {
            defer { startsValue = byte == UInt8(ascii: "=") }
            // A single quote inside a word is an apostrophe.
            if !byte.isLetter, let quoted = try takeQuoted(Self.doubleQuotes + (startsValue ? Self.singleQuotes : [])) {
                (text, isQuoted) = (text + quoted, true)
                continue
            }
            // A file that is dragged to a terminal has a backslash before each of these. Any other is kept, for a regex.
            if bytes.begins("\\"), bytes.dropFirst().first?.isOne(of: " ()[]{}&'!,;#") == true {
                isQuoted = bytes.take("\\")
            }
            text.append(bytes.removeFirst())
        }
        return Word(text.string, span: start..<bytes.startIndex, isQuoted: isQuoted)
    }

    private mutating func takeQuoted(_ quotes: [(String, String)]) throws(Refusal) -> [UInt8]? {
        let start = bytes.startIndex
        guard let (_, closing) = quotes.first(where: { bytes.take(text: $0.0) }) else { return nil }
        let opening = start..<bytes.startIndex
        guard let text = bytes.takeQuoted(until: closing, readsEscapes: closing != "'") else {
            throw Refusal("this quote is never closed", span: opening)
        }
        return text
    }
}
