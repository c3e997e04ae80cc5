import Testing

struct QuotingTests {
    /// As one `Character`, the quote and the accent would match no quote.
    @Test func aQuoteBeforeAnAccentIsStillAQuote() {
        #expect("a'\u{301};b".quotedForShell.unicodeScalars.elementsEqual("'a'\\''\u{301};b'".unicodeScalars))
        #expect("a\"\u{301}".quotedForCommand.unicodeScalars.elementsEqual("\"a\\\"\u{301}\"".unicodeScalars))
    }

    @Test func nothingInALineCanStartAnother() {
        #expect("a\r\nb\u{2028}c\u{1b}[2J".onOneLine == #"a\u{d}\nb\u{2028}c\u{1b}[2J"#)
    }

    @Test(arguments: [("-a.xib", "./-a.xib"), ("~/a.xib", "./~/a.xib"), ("a b.xib", "\"a b.xib\"")])
    func aPathIsNeverReadAsSomethingElse(path: String, word: String) {
        #expect(path.quotedAsPath == word)
    }
}
