import Debugger

/// The prompt where there can be no editor: on a dumb terminal, or with output sent elsewhere.
final class PlainPrompt: CommandInput {
    private let session: Session
    private let input = StandardInput()

    init(_ session: Session) {
        self.session = session
    }

    func readCommand() throws -> String? {
        try read(after: session.settings[.prompt].escapingControls)
    }

    func readBlock(until marker: String) throws -> [String] {
        Output.printError(Block.invitation(until: marker))
        return try Block.lines(until: marker) { try read(after: "> ") }
    }

    func readContinuation() throws -> String? { try read(after: Block.continuationPrompt) }

    private func read(after prompt: String) throws -> String? {
        Output.writeError(prompt)
        var line: String?
        defer { if line == nil { Output.writeError("\n") } }
        line = try input.readCommand()
        return line
    }
}

extension Block {
    static let continuationPrompt = "     > "

    static func invitation(until marker: String) -> String {
        "Type or paste the lines. End with \(marker) on a line of its own, or with Ctrl-D."
    }
}
