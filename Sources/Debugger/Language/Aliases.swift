import ProjectFiles
import UIModel

/// Words that stand for the start of a command line.
struct Aliases {
    /// LLDB's short forms. A prefix that would be unique without an entry is listed all the same, to stay so.
    static let builtIn = [
        "b": "breakpoint set", "tbreak": "breakpoint set --one-shot", "w": "watchpoint", "c": "continue",
        "cont": "continue", "n": "next", "h": "help", "q": "quit", "exit": "quit", "history": "session history",
        "set": "settings", "diff": "checkpoint diff", "e": "expression", "exp": "expression", "expr": "expression",
        "sc": "scenes", "as": "assert", "ass": "assert", "call": "expression", "print": "p",
    ]

    /// The user's own, which come before the built-in ones.
    var defined: [String: String] = [:]

    var names: [String] { Set(defined.keys).union(Self.builtIn.keys).sorted() }

    subscript(name: String) -> String? { defined[name] ?? Self.builtIn[name] }

    /// The line with its first word replaced for as long as that is an alias.
    func expanding(_ line: String) throws(Refusal) -> String {
        var line = line
        for _ in 0...Limit.nesting {
            var scanner = WordScanner(line)
            guard let first = try scanner.next(), let body = body(for: first.text) else { return line }
            if first.text == "b", defined["b"] == nil, first.span.upperBound == line.utf8.count {
                return "breakpoint list"
            }
            line = try Self.filling(body, from: &scanner, of: line, alias: first)
        }
        throw Refusal("aliases are nested deeper than the limit of \(Limit.nesting)")
    }

    /// Refuses a word that means something else to LLDB, or nothing at all.
    func checkIsCommand(_ word: Word) throws(Refusal) {
        guard CommandTree.root[word.text] == nil else { return }
        if let refusal = ProcessCommands.refusal(for: word) { throw refusal }
        guard CommandTree.root.children(startingWith: word.text).isEmpty else { return }
        throw word.refusal("'\(word.text)' is not a valid command.")
            .suggesting(word.text, among: CommandTree.root.children.map(\.word) + names)
    }

    /// A command wins over an alias of which the word is only the start.
    private func body(for word: String) -> String? {
        if let exact = self[word] { return exact }
        guard CommandTree.root.children(startingWith: word).isEmpty, !ProcessCommands.names.contains(word) else {
            return nil
        }
        let matches = names.filter { $0.hasPrefix(word) }
        return matches.count == 1 ? self[matches[0]] : nil
    }

    /// The body with `%1` to `%9` replaced by words as they were typed, and then the rest of the line.
    private static func filling(
        _ body: String, from scanner: inout WordScanner, of line: String, alias: Word
    ) throws(Refusal) -> String {
        let (typed, body) = (Array(line.utf8), Array(body.utf8))
        var (words, filled, index) = ([ArraySlice<UInt8>](), [UInt8](), 0)
        while index < body.count, filled.count <= Limit.commandBytes {
            guard body[index] == UInt8(ascii: "%"), index + 1 < body.count, (0x31...0x39).contains(body[index + 1])
            else {
                filled.append(body[index])
                index += 1
                continue
            }
            let number = Int(body[index + 1] - 0x30)
            while words.count < number {
                guard let word = try scanner.next() else {
                    throw alias.refusal("'\(alias.text)' needs a word for %\(number)")
                }
                words.append(typed[word.span])
            }
            filled += words[number - 1]
            index += 2
        }
        let rest = scanner.rest().text
        let expanded = String(decoding: filled, as: UTF8.self) + (rest.isEmpty ? "" : " " + rest)
        try Session.checkLength(of: expanded)
        return expanded
    }
}
