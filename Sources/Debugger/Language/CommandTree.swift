import ProjectFiles
import UIModel

/// The commands by their words: `view` holds `add`, `set` and the rest.
package final class CommandTree: Sendable {
    package static let root = CommandTree(word: "", depth: 0, commands: Command.all)

    package let word: String
    /// What the words so far run when no verb follows.
    package let command: Command?
    /// In alphabetical order.
    package let children: [CommandTree]
    private let childrenByWord: [String: CommandTree]

    private init(word: String, depth: Int, commands: [Command]) {
        let words = { (command: Command) in command.name.split(separator: " ") }
        self.word = word
        command = commands.first { words($0).count == depth }
        children = Dictionary(grouping: commands.filter { words($0).count > depth }) { String(words($0)[depth]) }
            .map { CommandTree(word: $0.key, depth: depth + 1, commands: $0.value) }
            .sorted { $0.word < $1.word }
        childrenByWord = Dictionary(uniqueKeysWithValues: children.map { ($0.word, $0) })
    }

    /// The child with exactly this word.
    subscript(word: String) -> CommandTree? { childrenByWord[word] }

    /// Its own command and all those below it.
    var commands: [Command] { (command.map { [$0] } ?? []) + children.flatMap(\.commands) }

    func children(startingWith prefix: String) -> [CommandTree] { children.filter { $0.word.hasPrefix(prefix) } }

    /// Reads the words that name a command, starting with `first`, and leaves the scanner after them.
    func command(startingWith first: Word, from scanner: inout WordScanner) throws(Refusal) -> Command {
        var (node, last) = (try child(first), first)
        while !node.children.isEmpty {
            var ahead = scanner
            guard let verb = try ahead.next() else { break }
            // A noun that is a command too takes any other word as its argument.
            if node.command != nil, node[verb.text] == nil { break }
            (node, last, scanner) = (try node.child(verb), verb, ahead)
        }
        guard let command = node.command else {
            throw last.refusal("'\(node.word)' needs a verb: \(listed(node.children.map(\.word), conjunction: "or"))")
        }
        return command
    }

    /// The exact word, or else the only one that begins with it.
    func child(_ typed: Word) throws(Refusal) -> CommandTree {
        if let exact = self[typed.text] { return exact }
        let matches = children(startingWith: typed.text)
        if matches.count == 1 { return matches[0] }
        let full = word.isEmpty ? typed.text : "\(word) \(typed.text)"
        guard matches.isEmpty else {
            throw typed.refusal("ambiguous command '\(full)'. Possible matches:", notes: matches.map(\.word))
        }
        throw typed.refusal("'\(full)' is not a valid command.").suggesting(typed.text, among: children.map(\.word))
    }
}
