/// The manual's page of commands, in Markdown.
package enum CommandsPage {
    package static var text: String {
        var blocks = [
            "# Commands", "Every command, with its options and an example that works in a new session.", "## Overview",
            "`uidb generate commands` writes this page from the declarations that `help` reads too.",
        ]
        for topic in Command.topics {
            blocks.append("## \(topic.title)")
            blocks += topic.commands.flatMap(section)
        }
        blocks.append("## Short forms")
        let aliases = Aliases.builtIn.sorted { $0.key < $1.key }
        blocks.append(table("Alias", "Stands for", aliases.map { ($0.key, "`\($0.value)`") }))
        blocks.append("## Settings")
        let settings = Setting.allCases.map {
            ($0.rawValue, "\($0.help) At first `\($0.defaultValue.quotedForCommand)`.")
        }
        blocks.append(table("Setting", "Meaning", settings))
        return blocks.joined(separator: "\n\n")
    }

    private static func section(for command: Command) -> [String] {
        var blocks = ["### \(command.name)", escaping(command.summary), "```\n\(command.usage)\n```"]
        blocks += HelpText.paragraphs(of: command.details).filter { !$0.text.isEmpty }.map {
            $0.isVerbatim ? "```\n\($0.text)\n```" : escaping($0.text)
        }
        if !command.options.isEmpty {
            blocks.append(table("Option", "Meaning", command.options.map { ($0.spellings, escaping($0.help)) }))
        }
        return blocks + ["Example:", "```\n\(command.example.joined(separator: "\n"))\n```"]
    }

    private static func table(_ term: String, _ meaning: String, _ rows: [(String, String)]) -> String {
        let cells = rows.map { "| `\($0.replacing("|", with: "\\|"))` | \($1.replacing("|", with: "\\|")) |" }
        return (["| \(term) | \(meaning) |", "|---|---|"] + cells).joined(separator: "\n")
    }

    /// Outside backticks, text stays text.
    private static func escaping(_ text: String) -> String {
        var isCode = false
        return text.map { character in
            if character == "`" { isCode.toggle() }
            return !isCode && "<*_[\\".contains(character) ? "\\\(character)" : String(character)
        }.joined()
    }
}
