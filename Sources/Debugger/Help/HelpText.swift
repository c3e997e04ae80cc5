import HierarchyRendering

/// The parts that the prompt's `help` and the shell's `--help` share. Its width is fixed, so recordings can hold it.
package enum HelpText {
    private static let width = 80

    /// The summary, usage, details and options.
    package static func page(for syntax: some Syntax, summary: String, details: String) -> [String] {
        let words = ["usage:", syntax.name] + syntax.arguments.map(\.usage) + syntax.options.map { "[\($0.usage)]" }
        var lines = wrapped(summary) + [""] + filled(words, first: "", rest: "         ")
        if !details.isEmpty { lines += [""] + wrapped(details) }
        return lines + section("Options", syntax.options.map { ($0.spellings, $0.help) })
    }

    /// A title and a table of terms, or nothing if there are no terms.
    package static func section(_ title: String, _ rows: [(term: String, text: String)]) -> [String] {
        rows.isEmpty ? [] : ["", "\(title):"] + table(rows)
    }

    static func table(_ rows: [(term: String, text: String)]) -> [String] {
        let column = min(rows.map(\.term.columns).max() ?? 0, 26)
        let indent = String(repeating: " ", count: column + 4)
        return rows.flatMap { term, text in
            let words = text.split(separator: " ").map(String.init)
            return term.columns > column
                ? ["  " + term] + filled(words, first: indent, rest: indent)
                : filled(words, first: "  \(term.padded(to: column))  ", rest: indent)
        }
    }

    /// Runs of plain lines, joined into one, and runs of indented lines, kept as they are. A blank line stands alone.
    package static func paragraphs(of text: String) -> [(text: String, isVerbatim: Bool)] {
        var paragraphs: [(text: String, isVerbatim: Bool)] = []
        for line in text.split(separator: "\n", omittingEmptySubsequences: false) {
            let isVerbatim = line.isEmpty || line.hasPrefix(" ")
            if let last = paragraphs.last, last.isVerbatim == isVerbatim, !last.text.isEmpty, !line.isEmpty {
                paragraphs[paragraphs.count - 1].text += (isVerbatim ? "\n" : " ") + line
            } else {
                paragraphs.append((String(line), isVerbatim))
            }
        }
        return paragraphs
    }

    package static func wrapped(_ text: String) -> [String] {
        paragraphs(of: text).flatMap {
            $0.isVerbatim ? [$0.text] : filled($0.text.split(separator: " ").map(String.init), first: "", rest: "")
        }
    }

    private static func filled(_ words: [String], first: String, rest: String) -> [String] {
        filledLines(words, first: first, rest: rest, width: width)
    }
}
