import CLineEditor
import Debugger
import Foundation

/// Feeds a session its commands, from the command line and then from standard input, and prints what they did.
final class Driver {
    private let call: Invocation
    private let session = Session()
    private let isBatch: Bool
    /// Holds the history, and what is kept for recovery.
    private let stateFolder = Session.homeFolder.map { $0 + "/.uidb" }
    private var input: any CommandInput = StandardInput()
    private var status = ExitStatus.success

    init(_ call: Invocation) {
        self.call = call
        isBatch = call.has("batch")
        session.waitsAtStops = !isBatch
        session.buildsResults = call.has("json")
        session.isInteractive = !isBatch && isatty(STDIN_FILENO) == 1
        session.terminalSize = { Terminal.size }
        session.typedBlock = { [unowned self] in try input.readBlock(until: $0) }
        session.typedLine = { [unowned self] in try input.readContinuation() }
        session.killedSessions = stateFolder.map(KilledSessionFolder.init)
        Output.usesColor = !call.has("no-color")
    }

    func run() throws -> ExitStatus {
        let voice: Script.Voice = call.has("source-quietly") ? .unechoed : .echoed
        let openings = call.arguments.map { Script(commandLine: Self.command(opening: $0.text), voice: voice) }
        let scripts = try call.options.compactMap { name, value in
            switch name {
            case "source": try Script(file: value.text, voice: voice)
            case "one-line": Script(commandLine: value.text, voice: voice)
            default: nil
            }
        }
        try runInitFile()
        if isBatch, status != .success { return status }
        let recovery = session.isInteractive ? startPrompt() : nil
        defer {
            (input as? LineEditor)?.stop()
            recovery?.discard()
        }
        var isOpen = true
        session.run(openings) {
            show($0)
            isOpen = isOpen && $0.succeeded
        }
        guard isOpen || interrupt_is_pending() else { return .badInput }
        if isOpen, !session.quit.isAsked { session.run(scripts, report: show) }
        if !isBatch || scripts.isEmpty && isatty(STDIN_FILENO) == 0 { try readCommands(noting: recovery) }
        return session.quit.status.map(ExitStatus.init) ?? (session.isInteractive ? .success : status)
    }

    /// A file of commands is run, and any other is opened.
    private static func command(opening file: String) -> String {
        let path = (file.hasPrefix("-") && file != "-" ? "./" + file : file).quotedForCommand
        return file.hasSuffix(".uidb") || file.hasSuffix(".session") ? "command source \(path)" : "open \(path)"
    }

    /// Only the one in the home folder: one in the working folder could come with a stranger's project.
    private func runInitFile() throws {
        guard !call.has("no-init"), let path = Session.homeFolder.map({ $0 + "/.uidbinit" }),
            FileManager.default.fileExists(atPath: path)
        else { return }
        try session.runInitFile(path, report: show)
    }

    private func startPrompt() -> Recovery? {
        interrupt_catch()
        session.engine.shouldStop = interrupt_is_pending
        if let stateFolder { mkdir(stateFolder, 0o700) }
        let editor = session.buildsResults ? nil : LineEditor(session, historyPath: stateFolder.map { $0 + "/history" })
        input = editor ?? PlainPrompt(session)
        guard let stateFolder else { return nil }
        if KilledSessionFolder(folder: stateFolder).collect() {
            Output.printError("The last session was killed. 'session recover' brings it back.")
        }
        return Recovery(for: session, in: stateFolder)
    }

    private func readCommands(noting recovery: Recovery?) throws {
        while !session.quit.isAsked, !isBatch || status == .success, Output.isOpen {
            recovery?.note(session)
            interrupt_clear()
            do {
                guard let line = try input.readCommand() else { return }
                session.enter(line, report: show)
            } catch is CancellationError {}
        }
    }

    private func show(_ outcome: Outcome) {
        if session.isInteractive { Output.usesColor = !call.has("no-color") && session.settings.isOn(.useColor) }
        if outcome.voice != .silent {
            if session.buildsResults {
                Output.print(json: outcome.json)
            } else {
                if let echo = outcome.echo { Output.print(echo) }
                if outcome.succeeded, !outcome.text.isEmpty { Output.print(outcome.text) }
            }
        }
        guard !outcome.succeeded else { return }
        if !outcome.printed.isEmpty, !session.buildsResults { Output.print(outcome.printed) }
        Output.printError(String(outcome.text.dropFirst(outcome.printed.count).drop(while: \.isNewline)))
        status = .failure
    }
}
