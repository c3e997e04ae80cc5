import ProjectFiles
import UIModel

extension Session {
    /// Runs one command, and any script that it starts. A command that fails changes nothing.
    ///
    /// - Parameters:
    ///   - line: The command, as it would be typed. Swift may take several lines.
    ///   - block: For a command such as `paste`, the lines that follow it.
    /// - Returns: What the command did, or `nil` for a blank line or a comment.
    @discardableResult
    public func run(_ line: String, block: String? = nil) -> Outcome? {
        typedBlock = { _ in
            guard let block else { throw Block.missing }
            return InputFile.lines(of: block)
        }
        let lines = isSwift(line) ? InputFile.lines(of: line) : [line]
        var rest = lines.dropFirst()
        typedLine = { rest.popFirst() }
        var whole = runWhole(lines.first ?? line)
        // Several statements are as many commands, up to the first that fails.
        while whole?.succeeded != false, let next = rest.popFirst() {
            guard let part = runWhole(next) else { continue }
            whole?.append(part.text)
            whole?.events += part.events
            whole?.stops += part.stops
            whole?.refusal = part.refusal
        }
        return whole
    }

    /// Runs a typed line, and gathers the outcomes of any script that it starts into its own.
    func runWhole(_ line: String) -> Outcome? {
        guard var whole = run(line, from: nil) else { return nil }
        runScripts { part in
            if let echo = part.echo { whole.append(echo) }
            if part.voice != .silent || !part.succeeded { whole.append(part.text) }
            whole.events += part.events
            whole.stops += part.stops
            whole.refusal = whole.refusal ?? part.refusal
        }
        return whole
    }

    /// Runs a typed line, and then any script that it starts. At a terminal, a blank line repeats a walk or a print.
    package func enter(_ line: String, report: (Outcome) -> Void) {
        let repeats = isInteractive && line.isEmpty && settings.isOn(.repeatPreviousCommand)
        if let outcome = run(repeats ? repeatableLine ?? line : line, from: nil) { report(outcome) }
        runScripts(report: report)
    }

    /// Runs the scripts in order, up to the first command that fails or stops.
    package func run(_ scripts: [Script], report: (Outcome) -> Void) {
        self.scripts += scripts.reversed()
        runScripts(report: report)
    }

    /// Runs the user's start-up file, in silence and with no waiting at stops.
    package func runInitFile(_ path: String, report: (Outcome) -> Void) throws(Refusal) {
        let waits = waitsAtStops
        waitsAtStops = false
        defer { (waitsAtStops, initStepCount) = (waits, timeline.done.count) }
        run([try Script(file: path, voice: .silent)], report: report)
    }

    /// Runs the file next, before the rest of the script that asks for it.
    func source(_ path: String, voice: Script.Voice? = nil) throws(Refusal) {
        let depth = (scripts.last?.depth ?? 0) + 1
        scripts.append(try Script(file: path, voice: voice ?? scripts.last?.voice ?? .echoed, depth: depth))
    }

    /// Sets the running scripts aside until `continue`. Returns the place where they wait, if they have more to run.
    func holdScripts() -> String? {
        guard waitsAtStops, scripts.last?.heedsStops == true, scripts.contains(where: \.hasMoreCommands) else {
            return nil
        }
        defer { scripts = [] }
        stoppedScripts.append(scripts)
        return scripts.last?.place?.text ?? "the command line's -o"
    }

    private func runScripts(report: (Outcome) -> Void) {
        while let script = scripts.last {
            guard let line = script.takeLine() else {
                log.comments += scripts.removeLast().closingComments
                continue
            }
            let place = script.place
            if engine.shouldStop() {
                var outcome = Outcome(command: line)
                outcome.refusal = Refusal("interrupted before this line", at: place)
                outcome.text = outcome.refusal?.text() ?? ""
                scripts = []
                return report(outcome)
            }
            log.comments += script.commentsAboveLine
            guard var outcome = run(line, from: place) else { continue }
            outcome.voice =
                script.voice == .silent && script.heedsStops && !outcome.stops.isEmpty ? .echoed : script.voice
            if !outcome.succeeded {
                if script.expectsFailure(at: place) { outcome.refusal = nil } else { scripts = [] }
            }
            report(outcome)
        }
    }
}
