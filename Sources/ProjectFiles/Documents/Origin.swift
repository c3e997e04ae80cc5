/// A line of a file, or a command typed at the prompt.
package struct Origin: Hashable, Sendable {
    /// The path as it was given; `nil` for a typed command.
    package var file: String?
    /// The line of the file, or the number of the typed command, from 1.
    package var line: Int
    /// The command, where a command was the cause.
    package var command: String?

    package init(file: String?, line: Int, command: String? = nil) {
        self.file = file
        self.line = line
        self.command = command
    }

    /// `Feed.uidb:4` or `command 4`.
    package var text: String {
        guard let file else { return "command \(line)" }
        return "\(file.lastPathPart):\(line)"
    }
}

extension Origin? {
    /// ` by 'push detail' (command 3)` or ` at Main.storyboard:40`, to follow what was done there.
    package var attribution: String {
        guard let origin = self else { return "" }
        return origin.command.map { " by '\($0)' (\(origin.text))" } ?? " at \(origin.text)"
    }
}
