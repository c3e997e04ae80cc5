import CLineEditor
import Foundation
import ProjectFiles

/// Reads a block's lines straight from the terminal, because the editor would take their tabs for completion.
///
/// It takes a byte at a time, so that what follows the block is left for the editor.
struct BlockReader {
    /// Whether the block is one paste, which nobody will end by hand.
    private let endsAtPause: Bool
    private var isAtEnd = false
    /// At first the return is the one that ended the command, and a pasted CRLF has left its line feed behind.
    private var followsReturn = true
    private var echo: [UInt8] = []

    init(endsAtPause: Bool) {
        self.endsAtPause = endsAtPause
    }

    /// `nil` after Ctrl-D.
    mutating func readLine() throws(CancellationError) -> String? {
        guard !isAtEnd else { return nil }
        var line: [UInt8] = []
        echo += "> ".utf8
        defer {
            echo.append(0x0a)
            flushEcho()
        }
        while true {
            let byte = try readByte()
            defer { followsReturn = byte == 0x0d }
            switch byte {
            case 0x0a where followsReturn:
                continue
            case 0x0a, 0x0d, 0x04:
                isAtEnd = byte == 0x04
                let text = InputFile.lines(of: String(decoding: line, as: UTF8.self)).first ?? ""
                return isAtEnd && text.isEmpty ? nil : text
            case 0x7f, 0x08:
                guard let start = line.lastIndex(where: { !UTF8.isContinuation($0) }) else { continue }
                line.removeSubrange(start...)
                echo += "\r\u{1b}[K> ".utf8 + line.filter(Self.isShown)
            default:
                line.append(byte)
                if Self.isShown(byte) { echo.append(byte) }
            }
        }
    }

    private static func isShown(_ byte: UInt8) -> Bool { byte >= 0x20 || byte == 0x09 }

    /// A terminal that has gone reads as Ctrl-D.
    private mutating func readByte() throws(CancellationError) -> UInt8 {
        var byte: UInt8 = 0x04
        if !Terminal.hasPendingInput { flushEcho() }
        if endsAtPause, !Terminal.waitForInput(milliseconds: 500), !interrupt_is_pending() { return byte }
        // The wait is in short turns, so a Ctrl-C that comes just before one is still seen.
        while !Terminal.waitForInput(milliseconds: 100), !interrupt_is_pending() {}
        guard !interrupt_is_pending() else { throw CancellationError() }
        _ = read(STDIN_FILENO, &byte, 1)
        return byte
    }

    private mutating func flushEcho() {
        Output.write(bytes: echo)
        echo = []
    }
}
