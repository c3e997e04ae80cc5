import CLineEditor
import Debugger
import Foundation
import ProjectFiles
import UIModel

/// Lines from a pipe or a file, each as soon as it is whole.
final class StandardInput: CommandInput {
    private var lines: ArraySlice<String> = []
    private var partial: [UInt8] = []
    private var isAtStart = true

    func readCommand() throws -> String? {
        while lines.isEmpty, try readMore() {}
        return lines.popFirst()
    }

    func readBlock(until marker: String) throws -> [String] {
        try Block.lines(until: marker, from: readCommand)
    }

    func readContinuation() throws -> String? { try readCommand() }

    /// Returns false at the end of input.
    private func readMore() throws -> Bool {
        // Whoever writes the next command may be waiting for the last one's answer.
        Output.flush()
        var chunk = [UInt8](repeating: 0, count: 1 << 16)
        let count = read(STDIN_FILENO, &chunk, chunk.count)
        if interrupt_is_pending() { throw CancellationError() }
        if count < 0, errno == EINTR { return true }
        guard count >= 0 else { throw Refusal("standard input cannot be read: \(String(cString: strerror(errno)))") }
        guard let end = count == 0 ? 0 : chunk[..<count].lastIndex(of: 0x0a).map({ $0 + 1 }) else {
            partial += chunk[..<count]
            guard partial.count <= Limit.fileBytes else {
                throw Refusal("a line of standard input is longer than the limit of 64 MB")
            }
            return true
        }
        let whole = Data(partial + chunk[..<end])
        let text = isAtStart ? try InputFile.text(from: whole, path: "-") : String(decoding: whole, as: UTF8.self)
        (lines, partial, isAtStart) = (InputFile.lines(of: text)[...], Array(chunk[end..<count]), false)
        return count > 0
    }
}
