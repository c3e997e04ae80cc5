/// What Tab does at the end of a partly typed line.
package struct Completion: Equatable {
    package struct Candidate: Equatable {
        /// The whole of what would stand in the line.
        var text: String
        /// How a list shows it.
        package var label: String
        package var help: String
        /// Whether the word ends here, as a name does and a folder does not.
        var isFinal: Bool

        init(_ text: String, label: String? = nil, help: String = "", isFinal: Bool = true) {
            self.text = text
            self.label = label ?? text
            self.help = help
            self.isFinal = isFinal
        }
    }

    /// The end of the line, which `replacement` takes the place of.
    package private(set) var replaced = ""
    package private(set) var replacement = ""
    /// The first choices, in order, where there is nothing to add.
    package private(set) var choices: [Candidate] = []
    package private(set) var unlistedCount = 0
    private static let listLimit = 120

    init() {}

    /// `typed` is the word as it stands in the line, and `stem` is that without its quotes.
    init(typed: String, stem: String, candidates: [Candidate], quotes: Bool = true) {
        guard let first = candidates.first else { return }
        let shared = candidates.reduce(first.text.utf8.count) { count, candidate in
            zip(first.text.utf8.prefix(count), candidate.text.utf8).prefix { $0 == $1 }.count
        }
        var bytes = 0
        let common = String(
            first.text.prefix {
                bytes += $0.utf8.count
                return bytes <= shared
            })
        let isWhole = candidates.allSatisfy { $0.text == first.text }
        guard isWhole || common.utf8.count > stem.utf8.count else {
            choices = Self.earliest(of: candidates)
            unlistedCount = candidates.count - choices.count
            return
        }
        let spelled = quotes ? common.quotedForCommand : common
        replaced = typed
        // The closing quote waits until the word is finished.
        replacement = isWhole && first.isFinal ? spelled + " " : spelled == common ? common : String(spelled.dropLast())
    }

    /// There can be 100,000, and only those that are listed need sorting.
    private static func earliest(of candidates: [Candidate]) -> [Candidate] {
        var kept: [Candidate] = []
        for candidate in candidates where kept.count < listLimit || candidate.text < kept[listLimit - 1].text {
            kept.insert(candidate, at: kept.firstIndex { candidate.text < $0.text } ?? kept.count)
            if kept.count > listLimit { kept.removeLast() }
        }
        return kept
    }
}
