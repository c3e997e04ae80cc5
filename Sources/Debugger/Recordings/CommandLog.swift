import Foundation
import ProjectFiles
import UIModel

/// Every command that has run, typed or from a script, with what it takes to run it again elsewhere.
struct CommandLog {
    struct Entry {
        /// With its aliases expanded.
        var line: String
        var succeeded: Bool
        /// Few commands have any, so their bytes are kept out of the entry.
        fileprivate var extras: [Attachments] = []

        var attachments: Attachments { extras.first ?? Attachments() }
    }

    struct Attachments {
        /// The words that named files, and the paths that they came to.
        var paths: [(span: Range<Int>, path: String)] = []
        /// With its marker.
        var block: [String] = []
        var isSwift = false
        /// Those that stood above it, if it came from a recording.
        var comments: [String] = []

        var isEmpty: Bool { paths.isEmpty && block.isEmpty && !isSwift && comments.isEmpty }
    }

    private(set) var entries: [Entry] = []
    private var running = Attachments()
    /// Set by a command that is seldom recorded, when it should be this time.
    var keepsRunning = false
    var isRunningSwift: Bool {
        get { running.isSwift }
        set { running.isSwift = newValue }
    }
    /// A recording's comments that wait for the next command.
    var comments: [String] = []

    mutating func note(_ path: String, for word: Word) {
        if !running.paths.contains(where: { $0.span == word.span }) { running.paths.append((word.span, path)) }
    }

    mutating func note(_ block: Block) {
        running.block = block.lines + [block.marker]
    }

    mutating func note(continuation lines: [String]) {
        running.block = lines
    }

    /// Ends the running command, which is left out if there is no line.
    mutating func finish(_ line: String?, succeeded: Bool) {
        defer { (running, keepsRunning) = (Attachments(), false) }
        guard let line else { return }
        running.comments = comments
        entries.append(Entry(line: line, succeeded: succeeded, extras: running.isEmpty ? [] : [running]))
        comments = []
    }
}

extension CommandLog.Entry {
    /// The command for a recording in the folder, or with absolute paths if there is none.
    func step(in folder: String?) -> Recording.Exchange {
        var bytes = Array(line.utf8.map { $0 == 0x0a || $0 == 0x0d ? 0x20 : $0 })
        let paths = attachments.paths.filter { !$0.span.isEmpty && $0.span.upperBound <= bytes.count }
        for (span, path) in paths.sorted(by: { $0.span.lowerBound > $1.span.lowerBound }) {
            let whole = InputFile.folder(of: path) + "/" + URL(fileURLWithPath: path).lastPathComponent
            bytes.replaceSubrange(
                span, with: (folder.map { Self.path(whole, from: $0) } ?? whole).quotedForCommand.utf8)
        }
        return Recording.Exchange(
            comments: attachments.comments, command: String(decoding: bytes, as: UTF8.self), block: attachments.block)
    }

    private static func path(_ target: String, from folder: String) -> String {
        let (from, to) = (folder.split(separator: "/"), target.split(separator: "/"))
        let shared = zip(from, to).prefix { $0 == $1 }.count
        let relative = (repeatElement("..", count: from.count - shared) + to[shared...]).joined(separator: "/")
        return relative.isEmpty || relative.hasPrefix("-") ? "./" + relative : relative
    }
}

extension Session {
    /// How many commands have been logged.
    package var logCount: Int { log.entries.count }

    /// The commands that succeeded, from the entry with this number on, as part of a recording without output.
    package func recoveryText(from start: Int, isFirst: Bool) -> String {
        let text = Recording(steps: log.entries[start...].filter(\.succeeded).map { $0.step(in: nil) }).text
        return isFirst && !text.isEmpty ? "\(Recording.versionPrefix)\(Recording.version)\n\(text)" : text
    }

    /// Writes the session as a recording, and returns the commands that did not end as they had at first.
    ///
    /// The output is that of a replay and not what was shown, because paths and origins read otherwise from there.
    func save(to path: String) throws -> [String] {
        let (file, folder) = (try outputFile(path, as: .recording), InputFile.folder(of: path))
        var recording = Recording(steps: log.entries.map { $0.step(in: folder) })
        guard !recording.steps.isEmpty else { throw Refusal("there are no commands to save yet") }
        for index in recording.steps.indices where !log.entries[index].attachments.isSwift {
            recording.steps[index].command = CommandTree.root.spellingOut(recording.steps[index].command)
        }
        recording.steps[0].comments.insert(Recording.versionPrefix + String(Recording.version), at: 0)
        recording.closingComments = log.comments
        let replayed = try recording.replayed(at: path, shouldStop: engine.shouldStop)
        try file.write(replayed.text)
        return zip(log.entries, replayed.steps).filter { $0.succeeded != $1.succeeded }.map(\.1.command)
    }
}
