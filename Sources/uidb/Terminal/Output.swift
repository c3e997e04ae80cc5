import Foundation
import ProjectFiles
import Synchronization
import UIModel

/// All that the tool prints goes through here, where control characters from files are spelled out.
enum Output {
    private struct State {
        var buffer: [UInt8] = []
        /// The `errno` of the write that failed, after which nothing more is written.
        var failure: Int32?
        var usesColor = true
    }

    private static let state = Mutex(State())
    private static let isErrorTerminal = isatty(STDERR_FILENO) == 1
    static let isTerminal = isatty(STDOUT_FILENO) == 1

    /// Whether a terminal is sent colour. Nothing else ever is.
    static var usesColor: Bool {
        get { Color.isWanted && state.withLock { $0.usesColor } }
        set { state.withLock { $0.usesColor = newValue } }
    }

    /// False once the reader has gone or the disk is full.
    static var isOpen: Bool { state.withLock { $0.failure == nil } }

    /// Prints the text and a newline.
    static func print(_ text: String) {
        write(line(text, forTerminal: isTerminal))
    }

    /// Prints a report on files that anyone may have written. Each line stays one, and none starts with `::`, which
    /// a CI system would obey.
    static func print(lines: [String]) {
        for line in lines.map(\.onOneLine) {
            let indent = line.unicodeScalars.prefix(while: \.properties.isWhitespace)
            let body = line.unicodeScalars[indent.endIndex...]
            print(body.starts(with: "::".unicodeScalars) ? "\(String(indent))\\\(String(body))" : line)
        }
    }

    /// A program gets a diff's very bytes, and a terminal gets no control characters from it.
    static func print(diff: [UInt8]) {
        guard isTerminal else { return write(bytes: diff) }
        for line in diff.split(separator: 0x0a) { print(line.droppingLast { $0 == 0x0d }.string) }
    }

    /// JSON escapes most control characters itself, but not delete or the ones above it.
    static func print(json: String) {
        write(json.replacingScalars { $0.isControl ? String(format: "\\u%04x", $0.value) : nil } + "\n")
    }

    /// Prints the text and a newline on standard error, after all that came before it.
    static func printError(_ text: String) {
        writeError(line(text, forTerminal: isErrorTerminal))
    }

    static func writeError(_ text: String) {
        flush()
        _ = OutputFile.send(Array(text.utf8), to: STDERR_FILENO)
    }

    /// Prints `error: ...` on standard error.
    static func report(_ error: any Error) {
        printError((error as? Refusal ?? Refusal("\(error)")).text())
    }

    /// Writes the text as it is.
    static func write(_ text: String) {
        write(bytes: text.utf8)
    }

    static func write(bytes: some Sequence<UInt8>) {
        let size = state.withLock {
            $0.buffer += bytes
            return $0.buffer.count
        }
        if isTerminal || size >= 1 << 16 { flush() }
    }

    static func flush() {
        state.withLock {
            if $0.failure == nil { $0.failure = OutputFile.send($0.buffer, to: STDOUT_FILENO) }
            $0.buffer.removeAll(keepingCapacity: true)
        }
    }

    /// Writes what is left, and says whether all was written. A reader that left early, as `head` does, is no fault.
    static func finish() -> Bool {
        flush()
        guard let failure = state.withLock({ $0.failure }), failure != EPIPE else { return true }
        report(Refusal("standard output cannot be written: \(String(cString: strerror(failure)))"))
        return false
    }

    private static func line(_ text: String, forTerminal: Bool) -> String {
        (forTerminal && usesColor ? Color.painting(text.escapingControls) : text.escapingControls) + "\n"
    }
}
