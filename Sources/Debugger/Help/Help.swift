import UIModel

/// What `help` and `apropos` print, all from the declarations.
enum Help {
    static var overview: [String] {
        var lines: [String] = []
        for topic in Command.topics {
            // A noun's verbs are listed together, and described under the noun's own help.
            var nouns: [String] = []
            for noun in topic.commands.map(\.noun) where !nouns.contains(noun) { nouns.append(noun) }
            let rows = nouns.map { noun in
                let commands = topic.commands.filter { $0.noun == noun }
                guard commands.count > 1 else { return (commands[0].name, commands[0].summary) }
                let verbs = commands.filter { $0.name != noun }.map { $0.name.dropFirst(noun.count + 1) }
                let own = commands.first { $0.name == noun }.map { $0.summary + " Also: " } ?? ""
                return (noun, own + verbs.joined(separator: " | "))
            }
            lines += HelpText.section(topic.title, rows)
        }
        let advice = """
            'help COMMAND' gives details and an example, and 'apropos WORD' searches them. Tab completes, and any \
            unique prefix will do. 'command alias' lists short forms such as b, c and n.
            """
        return lines.dropFirst() + [""] + HelpText.wrapped(advice)
    }

    static func page(for node: CommandTree) -> [String] {
        let verbs = node.children.flatMap(\.commands).map { ($0.name, $0.summary) }
        guard let command = node.command else {
            return HelpText.table(verbs) + ["", "'help \(verbs.first?.0 ?? "")' gives details and an example."]
        }
        return HelpText.page(for: command, summary: command.summary, details: command.details)
            + HelpText.section("Verbs", verbs) + ["", "Example:"] + command.example.map { "  " + $0 }
    }

    static func matches(for words: [String]) -> [String] {
        let holdsAll = { (parts: [String]) in
            let text = parts.joined(separator: " ").lowercased()
            return words.allSatisfy { text.contains($0.lowercased()) }
        }
        let commands = Command.all.filter {
            holdsAll([$0.name, $0.summary, $0.details] + $0.options.flatMap { [$0.name, $0.help] })
        }
        let settings = Setting.allCases.filter { holdsAll([$0.rawValue, $0.help]) }
        let lines =
            HelpText.section("Commands", commands.map { ($0.name, $0.summary) })
            + HelpText.section("Settings", settings.map { ($0.rawValue, $0.help) })
        return Array(lines.dropFirst())
    }

    /// The `help` command that a line such as `view add --help` asks for.
    static func request(in line: String) -> String? {
        let words = line.split(separator: " ")
        guard words.last == "--help" || words.last == "-h", words.first != "help" else { return nil }
        return (["help"] + words.prefix { !$0.hasPrefix("-") }).joined(separator: " ")
    }
}

extension Command {
    var noun: String { String(name.prefix { $0 != " " }) }
}
