import ProjectFiles
import UIModel

/// Lines that follow a command and belong to it, such as a pasted log.
///
/// A command that takes one lists `Option.until` and calls `Session.readBlock(for:)`.
package struct Block {
    /// The line that ends a block, as in LLDB.
    package static let marker = "DONE"
    static let missing = Refusal("this command reads the lines that follow it, and there are none")

    /// Without the marker, and each without its trailing spaces.
    var lines: [String]
    var marker: String

    var text: String { lines.joined(separator: "\n") }

    /// Takes lines until the marker or their end.
    package static func lines(until marker: String, from next: () throws -> String?) throws -> [String] {
        var (lines, size) = ([String](), 0)
        while let line = try next(), line.drop(while: \.isWhitespace) != marker {
            // The rest is still read, so that none of it is taken for a command.
            size += line.utf8.count + 1
            if size <= Limit.fileBytes { lines.append(line) }
        }
        guard size <= Limit.fileBytes else { throw Refusal("the block is larger than the limit of 64 MB") }
        return lines
    }
}

extension Option {
    static let until = Option(
        "until", Argument("WORD", .free), help: "End the block at a line that holds only WORD, in place of DONE.")
}

extension Session {
    /// The lines after the running command, whether it came from the prompt, a pipe, a script or a recording.
    func readBlock(for call: Invocation) throws -> Block {
        let marker = call[option: Option.until.name]?.text ?? Block.marker
        let script = scripts.last.flatMap { $0.holdsBlocks ? $0 : nil }
        let lines = try script.map { try Block.lines(until: marker, from: $0.takeLine) } ?? typedBlock(marker)
        let block = Block(lines: lines, marker: marker)
        log.note(block)
        return block
    }
}
