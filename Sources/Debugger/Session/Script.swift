import Foundation
import ProjectFiles
import UIModel

/// Lines that wait their turn to run.
package final class Script {
    /// How much of its commands a terminal shows.
    package enum Voice: Sendable {
        case echoed, unechoed
        /// Only errors.
        case silent
    }

    enum Kind {
        case file
        /// The commands of a recorded session, without their output.
        case recording
        /// From the shell's command line, which counts as typed.
        case commandLine
        /// What a breakpoint runs when it is hit.
        case stopCommands
    }

    let kind: Kind
    /// The file's path, or what stands for it in origins.
    let name: String?
    let voice: Voice
    /// How many script files are open, counting this one.
    let depth: Int
    /// Of a recording, the version of its format.
    private(set) var recordingVersion: Int?
    private var lines: [String]
    /// The numbers of the lines whose commands were recorded as failing.
    private var expectedFailures: Set<Int> = []
    /// A recording's, by the number of the line that they stand above, so that saving it again can keep them.
    private var comments: [Int: [String]] = [:]
    private(set) var closingComments: [String] = []
    /// The number of the line last taken, from 1.
    private var lineNumber = 0

    /// A file whose name ends in `.session` is read as a recording, and one that ends in `.swift` is run whole.
    package init(file: String, voice: Voice, depth: Int = 1) throws(Refusal) {
        guard depth <= Limit.nesting else {
            throw Refusal("scripts are nested deeper than the limit of \(Limit.nesting)")
        }
        let data = try InputFile.data(at: file)
        guard !file.hasSuffix(".swift") || depth > 1 else {
            (kind, name, self.voice, self.depth) = (.commandLine, nil, voice, depth)
            lines = ["command source \((file.hasPrefix("-") ? "./" + file : file).quotedForCommand)"]
            return
        }
        (name, self.voice, self.depth) = (file, voice, depth)
        kind = file.hasSuffix(".session") ? .recording : .file
        lines = try kind == .file ? InputFile.lines(from: data, path: file) : []
        guard kind == .recording else { return }
        let recording = try Recording(text: InputFile.text(from: data, path: file), file: file)
        (closingComments, recordingVersion) = (recording.closingComments, recording.ownVersion)
        for step in recording.steps {
            comments[step.line] = step.comments.filter { !$0.hasPrefix(Recording.versionPrefix) }
            lines += repeatElement("", count: step.line - 1 - lines.count) + [step.command] + step.block
            if step.output.contains(where: { $0.text.hasPrefix("error: ") }) { expectedFailures.insert(step.line) }
        }
    }

    package init(commandLine: String, voice: Voice) {
        (kind, name, self.voice, depth) = (.commandLine, nil, voice, 0)
        lines = InputFile.lines(of: commandLine)
    }

    init(stopCommands: [String], of name: String) {
        (kind, self.name, voice, depth) = (.stopCommands, name, .echoed, 0)
        lines = stopCommands
    }

    /// The place of the line last taken.
    var place: Origin? { name.map { Origin(file: $0, line: lineNumber) } }

    var commentsAboveLine: [String] { comments[lineNumber] ?? [] }

    /// A lone `-o paste` has no block of its own, and so reads standard input.
    var holdsBlocks: Bool { kind != .commandLine || lines.count > 1 }

    /// A recording that is run in silence is being restored, and its stops have been seen before.
    var heedsStops: Bool { kind != .recording || voice != .silent }

    var hasMoreCommands: Bool { lines[lineNumber...].contains { !$0.isEmpty && !$0.hasPrefix("#") } }

    func expectsFailure(at place: Origin?) -> Bool { place.map { expectedFailures.contains($0.line) } ?? false }

    func takeLine() -> String? {
        guard lineNumber < lines.count else { return nil }
        lineNumber += 1
        return lines[lineNumber - 1]
    }

    /// What a relative path means in this script, given what it would mean at the prompt.
    func path(_ relative: String, otherwise usual: String) -> String {
        guard kind == .file || kind == .recording, let name, let slash = name.lastIndex(of: "/") else { return usual }
        let (beside, exists) = (name[...slash] + relative, FileManager.default.fileExists(atPath:))
        return kind == .recording || !exists(usual) && exists(String(beside)) ? String(beside) : usual
    }
}
