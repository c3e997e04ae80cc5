import Foundation
import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import UIKitBridge
import UIModel
import UIRuntime

/// A live hierarchy and the commands that act on it. A new one has `app`, `window` and `root`, on an iPhone 16.
///
///     let session = Session()
///     session.run("view add card --frame 0,0,100,50")
///     #expect(session.run("assert card.frame.width == 100")?.succeeded == true)
///
/// Sessions share nothing, so tests may run several at once, each on one thread. None reads `~/.uidbinit`.
public final class Session {
    package let runtime = Runtime()
    package var model: Model { runtime.model }
    package var engine: Engine { runtime.engine }
    /// The folder that relative paths start from; `nil` is the working folder.
    package var folder: String?
    /// Whether outcomes carry their JSON `result`, which can cost more than the text.
    public var buildsResults = false
    /// Whether a person is typing at a terminal.
    package var isInteractive = false
    /// Whether a breakpoint or a watchpoint holds up the running script until `continue`.
    package var waitsAtStops = true
    /// Gives the lines that follow a typed command, up to a line that holds only the marker.
    package var typedBlock: (_ marker: String) throws -> [String] = { _ in throw Block.missing }
    /// Gives the next typed line, for Swift that goes on over several.
    package var typedLine: () throws -> String? = { nil }
    /// The room that `draw` has, where output goes to a terminal. A replay has none, and so does not depend on one.
    package var terminalSize: () -> (columns: Int, rows: Int)? = { nil }
    package var killedSessions: (any KilledSessions)?
    package internal(set) var settings = Settings()
    /// Set by `quit`, with the exit status if it gave one.
    package internal(set) var quit: (isAsked: Bool, status: Int32?) = (false, nil)

    /// The scripts with lines still to run. The last is the one that is running.
    var scripts: [Script] = []
    /// What `scripts` held at each stop that has not been continued from.
    var stoppedScripts: [[Script]] = []
    /// The typed lines, whose numbers are those of `!N` and of their origins.
    var history: [String] = []
    /// The command that is running or ran last, and how many times in a row it had run before.
    private var lastCommand: Command?
    private(set) var repetitions = 0
    /// What a blank line at the prompt runs.
    var repeatableLine: String?
    /// `$0`, `$1` and so on.
    var expressionResults: [Value] = []
    var aliases = Aliases()
    var stops = Stops()
    var timeline: Timeline
    /// How many of the timeline's steps the start-up file made.
    var initStepCount = 0
    var log = CommandLog()
    var selection: Selection?
    /// In a replay, the folder outside which nothing is written.
    var writeFence: String?
    /// In a replay, the version of the recording's format.
    var replayedVersion: Int?
    var loadedCode: AppCode?
    /// Where the running command's own Swift ended, and whether it called the app's.
    var typedSwift: (end: Mark, ranAppCode: Bool)?
    /// What `patch --write` has put in each file since it was opened.
    var writtenFiles: [String: (read: Data, written: Data)] = [:]
    /// The Swift that was last opened, for `run`.
    var lastOpening: (path: String, call: Invocation)?

    /// A new session.
    ///
    /// - Parameter folder: Where the relative paths of its commands start from, if not the working folder.
    public init(folder: String? = nil) {
        self.folder = folder

        // Neither can fail in an empty app with no way to be interrupted.
        try? runtime.keyWindow.launch()
        try? runtime.runUpdateCycle()
        runtime.model.forgetHistory()
        runtime.model.events = []
        timeline = Timeline(runtime.model)
    }

    /// The one way in for typed lines, pipes, scripts and replays. `place` is a script's file and line.
    package func run(_ typed: String, from place: Origin?) -> Outcome? {
        let (start, cycle) = (model.mark, runtime.cycle)
        var outcome = Outcome(command: typed)
        var line = typed
        var isLogged = false
        do {
            try Self.checkLength(of: line)
            guard let first = line.utf8.first(where: { $0 != 0x20 && $0 != 0x09 }), first != UInt8(ascii: "#") else {
                return nil
            }
            if first == UInt8(ascii: "!") { line = try recalled(line) }
            if place == nil {
                history.append(line)
                repeatableLine = nil
            }
            model.currentOrigin = Origin(file: place?.file, line: place?.line ?? history.count, command: line)
            isLogged = !isRunningStopCommands
            guard let (command, parsed) = try parse(&line) else { return nil }
            var invocation = parsed
            if command.traits.contains(.isUnrecorded) { isLogged = false }
            if command.name == Command.swiftLine.name { invocation.rawText = try finishing(invocation.rawText) }
            if loadedCode == nil {
                try perform(command, invocation, line: line, into: &outcome)
            } else {
                // Each callback would otherwise start a thread of its own.
                try DeepStack.run { try perform(command, invocation, line: line, into: &outcome) }
            }
            if place == nil, command.traits.contains(.repeats), !outcome.isChange {
                repeatableLine = command.traits.contains(.walksOn) ? command.name : line
            }
        } catch {
            // What stopped a callback is the cause of whatever was refused after it.
            var error = error
            do { try loadedCode?.checkCallbacks() } catch let first { error = first }
            if model.wasInterrupted { error = CancellationError() }
            model.wasInterrupted = false
            outcome.printed = loadedCode?.takeOutput() ?? ""
            model.rollBack(to: start)
            loadedCode?.discardOutput()
            runtime.cycle = cycle
            if error is CancellationError { isLogged = false }
            var refusal = error as? Refusal ?? Refusal(error is CancellationError ? "interrupted" : "\(error)")
            if refusal.origin == nil { refusal.origin = place }
            refusal.noteTypography(in: line)
            outcome.refusal = refusal
            outcome.text = outcome.printed
            outcome.append(refusal.text(underlining: line))
        }
        if log.keepsRunning { isLogged = !isRunningStopCommands }
        log.finish(isLogged ? line : nil, succeeded: outcome.succeeded)
        if !model.events.isEmpty { model.events = [] }
        if !stops.lineHits.isEmpty { stops.lineHits = [:] }
        return outcome
    }

    static func checkLength(of line: String) throws(Refusal) {
        guard line.utf8.count <= Limit.commandBytes else {
            throw Refusal("the command is longer than the limit of 1 MB")
        }
    }

    /// Leaves `line` with its aliases expanded, so that the spans of words and errors refer to it.
    private func parse(_ line: inout String) throws(Refusal) -> (Command, Invocation)? {
        var scanner = WordScanner(line)
        if isSwift(line) {
            log.isRunningSwift = true
            return (.swiftLine, try Invocation(.swiftLine, from: &scanner))
        }
        guard var first = try scanner.next() else { return nil }
        if CommandTree.root[first.text] == nil {
            line = try aliases.expanding(line)
            scanner = WordScanner(line)
            first = try scanner.next() ?? first
            try aliases.checkIsCommand(first)
        }
        do {
            let command = try CommandTree.root.command(startingWith: first, from: &scanner)
            let invocation = try Invocation(command, from: &scanner)
            guard command.traits.contains(.takesRawText), invocation.rawText.text == "--help" else {
                return (command, invocation)
            }
            line = "help \(command.name)"
        } catch {
            guard let request = Help.request(in: line) else { throw error }
            line = request
        }
        return try parse(&line)
    }

    private func perform(_ command: Command, _ call: Invocation, line: String, into outcome: inout Outcome) throws {
        let layouts = engine.layoutCount
        (lastCommand, repetitions) = (command, command === lastCommand ? repetitions + 1 : 0)
        if command.traits.contains(.needsLayout) { try outOfContext(runtime.runUpdateCycle) }
        let flushed = model.mark
        typedSwift = nil
        let reply = try command.run(self, call)
        if buildsResults { outcome.result = try reply.result?() }
        // What only looks may have cut its answer short.
        if command.traits.contains(.repeats) || model.wasInterrupted { try engine.checkInterruption() }
        try loadedCode?.checkCallbacks()
        outcome.text = loadedCode?.takeOutput() ?? ""
        outcome.append(reply.text)
        // What the app did is told only by the commands that are about that.
        _ = loadedCode?.takeNarrative()
        if command.traits.contains(.needsLayout) || engine.layoutCount != layouts,
            let message = engine.unsettled?.message(in: model)
        {
            outcome.unsettled = message
            outcome.append("warning: \(message)")
        }
        // Looking can edit too: it finishes transitions and loads views. An expression, though, can assign.
        let onlyLooks = command.traits.contains(.repeats) && !command.traits.contains(.takesRawText)
        let end = max(flushed, typedSwift?.end ?? model.mark)
        let isEdit = end != flushed && Command.editing.contains(command.name)
        outcome.isChange = timeline.record(
            onlyLooks || model.mark == flushed ? nil : line,
            edits: isEdit
                ? Timeline.Stretch(command: line, marks: flushed..<end, ranAppCode: typedSwift?.ranAppCode == true)
                : nil)
        if command === Command.open || command === Command.relaunch {
            timeline.noteOpening()
            writtenFiles = [:]
        }
        if !model.events.isEmpty { reportEvents(in: &outcome) }
        if !stops.isEmpty { reportStops(after: command, in: &outcome) }
    }

    private func reportEvents(in outcome: inout Outcome) {
        outcome.events = model.events.map {
            Outcome.Event(target: model.identity(of: $0.target).id, callback: $0.callback)
        }
        guard settings.isOn(.traceEvents) else { return }
        let trace = model.events.map { "event: \(model.name(of: $0.target)) \($0.callback)" }
        outcome.text = (outcome.text.isEmpty ? trace : trace + [outcome.text]).joined(separator: "\n")
    }

    /// The line that `!!`, `!N` or `!-N` stands for.
    private func recalled(_ line: String) throws(Refusal) -> String {
        var scanner = WordScanner(line)
        let word = try scanner.next() ?? Word(line, span: 0..<0)
        guard let number = word.text == "!!" ? -1 : Int(word.text.dropFirst()) else {
            throw word.refusal("expected !!, !N or !-N", notes: ["'session history' shows the numbers"])
        }
        let index = number < 0 ? history.count + number : number - 1
        guard history.indices.contains(index) else {
            throw word.refusal("\(word.text) is not in the history, which has \(counted(history.count, "command"))")
        }
        let rest = scanner.rest().text
        let whole = rest.isEmpty ? history[index] : "\(history[index]) \(rest)"
        try Self.checkLength(of: whole)
        return whole
    }
}
