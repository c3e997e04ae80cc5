import ProjectFiles
import UIModel

/// Where an invocation's words come from.
protocol WordSource {
    /// The place to point at when a word is missing.
    var end: Range<Int> { get }

    mutating func next() throws(Refusal) -> Word?
}

/// The arguments of the process.
struct ShellWords: WordSource {
    let end = 0..<0
    private var words: ArraySlice<String>
    private let shorts: [Character]

    init(_ words: [String], shorts: [Character]) {
        self.words = words[...]
        self.shorts = shorts
    }

    mutating func next() -> Word? {
        guard var text = words.popFirst() else { return nil }
        if text.hasPrefix("-"), text.count > 2, text.dropFirst().allSatisfy(shorts.contains) {
            words.insert("-" + text.dropFirst(2), at: words.startIndex)
            text = String(text.prefix(2))
        }
        return Word(text, span: 0..<text.utf8.count)
    }
}
