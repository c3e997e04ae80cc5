import ProjectFiles
import UIModel

extension Command {
    static let helpCommands = [help, apropos]

    private static let help = Command(
        "help", summary: "List the commands, or explain one with an example.",
        arguments: [Argument("COMMAND", .command, .any)], example: ["help", "help breakpoint set"]
    ) { session, call in
        guard var first = call.optional(0) else { return Reply(lines: Help.overview) }
        var (verbs, lines) = (Array(call.arguments.dropFirst()), [String]())
        if let body = session.aliases[first.text] {
            lines = ["'\(first.text)' is short for '\(body)'."]
            let words = body.split(separator: " ").map { Word(String($0), span: first.span) }
            guard let noun = words.first, CommandTree.root[noun.text] != nil else { return Reply(lines: lines) }
            (first, verbs, lines) = (noun, words.dropFirst() + verbs, lines + [""])
        }
        try session.aliases.checkIsCommand(first)
        var node = try CommandTree.root.child(first)
        for verb in verbs where node.command == nil || node[verb.text] != nil { node = try node.child(verb) }
        return Reply(lines: lines + Help.page(for: node))
    }

    private static let apropos = Command(
        "apropos", summary: "Search the commands and settings for words.",
        arguments: [Argument("WORD", .free, .oneOrMore)], example: ["apropos lifecycle"]
    ) { _, call in
        let words = call.arguments.map(\.text)
        let lines = Help.matches(for: words)
        return Reply(lines: lines.isEmpty ? ["nothing mentions \(listed(words.map { "'\($0)'" }))"] : lines)
    }
}
