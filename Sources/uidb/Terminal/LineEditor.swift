import CLineEditor
import Debugger
import Foundation
import HierarchyRendering
import ProjectFiles

/// The prompt with editing, history and completion.
final class LineEditor: CommandInput {
    private let session: Session
    /// The first line of a log that was pasted straight at the prompt.
    private var pastedLine: String?

    /// Fails unless input and output are both a terminal that can be edited on.
    init?(_ session: Session, historyPath: String?) {
        self.session = session
        guard Output.isTerminal, !Terminal.isDumb else { return nil }
        let complete: LineEditorCompleter = { context, bytes, count in
            let line = String(decoding: UnsafeRawBufferPointer(start: bytes, count: Int(count)), as: UTF8.self)
            return Unmanaged<LineEditor>.fromOpaque(context).takeUnretainedValue().complete(line)
        }
        guard line_editor_start(historyPath, complete, Unmanaged.passUnretained(self).toOpaque()) else { return nil }
    }

    func stop() {
        line_editor_stop()
    }

    private func read(after prompt: String) throws -> String? {
        guard let bytes = line_editor_read(prompt) else {
            Output.write(interrupt_is_pending() ? "^C\n" : "\n")
            if interrupt_is_pending() { throw CancellationError() }
            return nil
        }
        return InputFile.lines(of: String(cString: bytes)).joined(separator: " ")
    }

    func readContinuation() throws -> String? { try read(after: Block.continuationPrompt) }

    func readCommand() throws -> String? {
        guard let line = try read(after: prompt) else { return nil }
        // Each line of the log would otherwise be an error of its own.
        if session.isConsoleOutput(line), Terminal.hasPendingInput || line.contains("0x") {
            pastedLine = line
            return "paste"
        }
        if !line.isEmpty { line_editor_remember(line) }
        return line
    }

    func readBlock(until marker: String) throws -> [String] {
        let start = pastedLine.take().map { [$0] } ?? []
        if start.isEmpty { Output.print(Block.invitation(until: marker)) }
        var reader = BlockReader(endsAtPause: !start.isEmpty)
        return try start + Block.lines(until: marker) { try reader.readLine() }
    }

    private var prompt: String {
        let text = session.settings[.prompt].escapingControls
        #if canImport(Darwin)
            // Apple's libedit writes fenced escapes ahead of the text that they belong to.
            return text
        #else
            // An escape at the very end is dropped, so the colour ends before the last space.
            guard Output.usesColor, text.hasSuffix(" ") else { return text }
            let fence = String(Unicode.Scalar(UInt8(LINE_EDITOR_FENCE)))
            return ["", Color.faint.escape, String(text.dropLast()), Color.reset, " "].joined(separator: fence)
        #endif
    }

    /// Returns whether it listed the choices.
    private func complete(_ line: String) -> Bool {
        // This tab is the indent of a pasted line.
        if line.allSatisfy(\.isWhitespace), Terminal.hasPendingInput { return false }
        let completion = session.completion(for: line)
        guard !completion.choices.isEmpty else {
            line_editor_replace(Int32(completion.replaced.unicodeScalars.count), completion.replacement)
            return false
        }
        var lines = Self.list(completion.choices, width: Terminal.width)
        if completion.unlistedCount > 0 { lines.append("  and \(completion.unlistedCount) more") }
        Output.print("\n" + lines.joined(separator: "\n"))
        return true
    }

    /// A few choices are listed with their help, and many in columns.
    private static func list(_ choices: [Completion.Candidate], width: Int) -> [String] {
        if choices.count <= 20, choices.contains(where: { !$0.help.isEmpty }) {
            return alignedColumns(choices.map { [$0.label, $0.help] }, indent: "  ").map {
                $0.count < width ? $0 : $0.prefix(max(width - 4, 1)) + "..."
            }
        }
        let labels = choices.map(\.label)
        let columns = max((width - 1) / ((labels.map(\.columns).max() ?? 0) + 2), 1)
        let height = (labels.count + columns - 1) / columns
        return alignedColumns(
            (0..<height).map { stride(from: $0, to: labels.count, by: height).map { labels[$0] } }, indent: "  ")
    }
}
