import Foundation
import HierarchyRendering
import ProjectFiles
import UIModel

/// A recorded session, run again in a new session and compared with what it recorded.
///
/// Paths in the recording are relative to its file, and `~/.uidbinit` is not read.
public struct Replay: Sendable {
    /// A command that printed something other than what was recorded.
    public struct Difference: Equatable, Sendable, CustomStringConvertible {
        public let file: String
        /// The first line of the file that differs, from 1.
        public let line: Int
        public let command: String
        /// The recorded output, without blank lines.
        public let expected: [String]
        /// The output now, without blank lines.
        public let actual: [String]

        /// The place and the command, and then the recorded lines after `-` and the new ones after `+`.
        public var description: String { lines.map(\.onOneLine).joined(separator: "\n") }

        package var lines: [String] {
            ["\(file):\(line): the output differs", "  " + Recording.prompt + command]
                + diffLines(from: expected, to: actual)
        }
    }

    public let path: String
    /// Empty if the session passes.
    public let differences: [Difference]
    private let updatedText: String

    /// Replays the file.
    ///
    /// - Throws: If the file cannot be read, or is not a recorded session.
    public init(contentsOf path: String) throws {
        let recorded = try Recording(text: InputFile.text(at: path), file: path)
        guard !recorded.steps.isEmpty else {
            throw Refusal("there are no commands in this session", at: Origin(file: path, line: 0))
        }
        let replayed = try recorded.replayed(at: path)
        self.path = path
        updatedText = replayed.text
        differences = zip(recorded.steps, replayed.steps).compactMap { old, new in
            let (expected, actual) = (old.output.map(\.text), new.output.map(\.text).filter { !$0.isEmpty })
            guard expected != actual else { return nil }
            let same = zip(expected, actual).prefix { $0 == $1 }.count
            let line = (old.output.dropFirst(same).first ?? old.output.last)?.line ?? old.line
            return Difference(file: path, line: line, command: old.command, expected: expected, actual: actual)
        }
    }

    /// Rewrites the file with the output of this replay, keeping its comments. A file that passes is left alone.
    public func update() throws {
        if !differences.isEmpty { try OutputFile(path, as: .recording).write(updatedText) }
    }

    /// The `.session` files in a folder and below it, in order. A file stands for itself.
    public static func files(in path: String) -> [String] {
        InputFile.paths(in: path, extensions: ["session"])
    }
}

extension Recording {
    /// The same commands with the output that they give now, as if the recording were at the path.
    func replayed(at path: String, shouldStop: @escaping () -> Bool = { false }) throws -> Recording {
        let folder = InputFile.folder(of: path)
        let session = Session(folder: folder)
        session.engine.shouldStop = shouldStop
        session.writeFence = folder
        session.replayedVersion = ownVersion
        var replayed = self
        for (index, step) in steps.enumerated() {
            var isBlockOpen = false
            session.typedBlock = { marker in
                isBlockOpen = step.block.last != marker
                return step.block.dropLast()
            }
            var rest = step.block[...]
            session.typedLine = { rest.popFirst() }
            let outcome = session.runWhole(step.command)
            guard !shouldStop() else { throw CancellationError() }
            // Going on would let an update take the block for output and overwrite it.
            guard !isBlockOpen else {
                throw Refusal(
                    "this command takes a block", notes: ["put '> ' before each of its lines, and end with '> DONE'"],
                    at: Origin(file: path, line: step.line))
            }
            var text = outcome?.text ?? ""
            replayed.steps[index].succeeded = outcome?.succeeded ?? true
            if folder != "/" { text = text.replacingOccurrences(of: folder + "/", with: "") }
            replayed.steps[index].output = InputFile.lines(of: text.escapingControls).map { ($0, 0) }
        }
        return replayed
    }
}
