import ProjectFiles
import Testing
import UIModel

@testable import Debugger

struct WordScannerTests {
    func words(_ line: String) throws -> [String] {
        var (scanner, words) = (WordScanner(line), [String]())
        while let word = try scanner.next() { words.append(word.text) }
        return words
    }

    @Test(arguments: [
        ("  view\tadd a \r", ["view", "add", "a"]),
        (#"text="two words" 'a \n b' "a\nb""#, ["text=two words", #"a \n b"#, "a\nb"]),
        ("--text “Hi there” text=‘a b’", ["--text", "Hi there", "text=a b"]),
        ("don't\u{a0}stop", ["don't", "stop"]),
        (#"My\ App\ \(2\)/a.xib UI\w+ „a b“"#, ["My App (2)/a.xib", #"UI\w+"#, "a b"]),
        ("layout color=#ff0000 # why", ["layout", "color=#ff0000"]),
    ])
    func splits(line: String, expected: [String]) throws {
        #expect(try words(line) == expected)
    }

    @Test func pointsAtAnOpenQuote() {
        #expect(throws: Refusal("this quote is never closed", span: 2..<3)) { try words("a \"b") }
    }

    @Test(arguments: ["", "a b", "say \"hi\"", "back\\slash", "#1", "two\nlines", "“curly”"])
    func quotingRoundTrips(text: String) throws {
        #expect(try words(text.quotedForCommand) == [text])
    }
}
