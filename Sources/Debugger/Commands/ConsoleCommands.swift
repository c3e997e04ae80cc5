import ConsoleImport
import Foundation
import ProjectChecking
import ProjectFiles
import SwiftReader
import UIModel

extension Command {
    static let paste = Command(
        "paste", summary: "Read console output that is pasted at the prompt.",
        details: """
            Paste a conflict log, a listing of constraints, a recursiveDescription, a _printHierarchy, an \
            _autolayoutTrace or a responder chain, and end it with a line that holds only DONE. It is read as 'open' \
            reads a file, and joins what is open already by address. UIKit's exceptions and warnings are explained. With a \
            project open, a conflict's constraints are traced to the lines that make them.
            """,
        options: [.conflict, .until],
        example: [
            "paste", #""<NSLayoutConstraint:0x10 UIView:0x1.width == 44>","#,
            #""<NSLayoutConstraint:0x20 UIView:0x1.width == 32>""#,
            Block.marker,
        ]
    ) { session, call in
        let block = try session.readBlock(for: call)
        let pastes = session.model.state.console.pasteCount + 1
        session.model.updateState { $0.console.pasteCount = pastes }
        let output = try ConsoleOutput(Data(block.text.utf8), name: pastes == 1 ? "paste" : "paste\(pastes)")
        guard !output.isEmpty else {
            throw Refusal("nothing in the paste was recognised", notes: [ConsoleOutput.kinds])
        }
        return try session.open(output, conflict: call[option: Option.conflict.name])
    }
}

extension Option {
    static let conflict = Option(
        "conflict", Argument("N", .free), help: "In a log, open the Nth conflict in place of the first.")
}

extension ConsoleOutput {
    static let kinds =
        "uidb reads conflict logs, listings of constraints, recursiveDescription, _printHierarchy, _autolayoutTrace and responder chains"
}

extension Session {
    /// Whether the line reads as a console's output. A command, even a misspelt one, starts with a lower-case word.
    package func isConsoleOutput(_ line: String) -> Bool {
        guard let word = line.split(whereSeparator: \.isWhitespace).first, let first = word.first else { return false }
        if "#!".contains(first) || aliases[String(word)] != nil { return false }
        if word.hasPrefix("//") { return false }
        // A log's lines can parse as Swift too, but never start with a call or a member.
        if word.prefixMatch(of: /[A-Za-z_]\w*[.(]/) != nil,
            SwiftFile.isUnfinished(line) || SwiftFile.isSwiftOnDeepStack(line)
        {
            return false
        }
        return !first.isLowercase || word.contains(":") || word.contains("[")
    }

    /// Adds the output to the session, and explains its conflict if it has one.
    func open(_ output: ConsoleOutput, conflict choice: Word?) throws -> Reply {
        let name = String(output.name.lastPathPart)
        let number = try choice?.count() ?? 1
        if choice == nil, output.conflicts.isEmpty, output.listings.isEmpty, !output.hasDumps {
            return Reply(lines: MessageExplanation.all(output.messages).flatMap(\.lines)) {
                Opened(views: [], controllers: [], constraints: [], conflicts: 0)
            }
        }
        if let choice, number < 1 || number > output.conflicts.count {
            throw choice.refusal(
                "\(name) has \(counted(output.conflicts.count, "conflict")), so there is no conflict \(number)")
        }
        let list = output.conflicts.isEmpty ? nil : output.conflicts[number - 1]
        let logged = list?.read()
        let added = try output.add(to: model, at: logged)
        try engine.layOut()
        // Taking their places is not a move.
        _ = engine.takeMoves()

        var lines = ["opened \(name): \(contents(of: added))"] + notes(on: added) + added.unread.lines(in: name)
        if let list, let logged {
            let title = output.conflicts.count > 1 ? "conflict \(number) of \(output.conflicts.count)" : "conflict"
            let verdict = try Verdict(on: logged, in: list, as: added.conflict, in: runtime)
            lines += verdict.lines(title: title) + logged.unread.lines(in: name)
            if let folder = loadedCode?.project?.folder {
                lines += try sources(of: added.conflict, verdict, inProjectAt: folder).lines
            }
        }
        lines += MessageExplanation.all(output.messages).flatMap(\.lines)
        return Reply(lines: lines) { [model] in
            Opened(
                views: added.views.map { model[$0].identity.id },
                controllers: added.controllers.map { model[$0].identity.id },
                constraints: (added.conflict + added.listed).map { model[$0].identity.id },
                conflicts: output.conflicts.count)
        }
    }

    /// The live screen goes first, since taps may have brought it to the state that the log is from.
    private func sources(of conflict: [ConstraintID], _ verdict: Verdict, inProjectAt folder: String) throws
        -> ConflictSources
    {
        var searches = [SourceSearch(conflict, in: model, verdict: verdict)]
        searches[0].consider(runtime, named: "this screen")
        if !searches[0].sources.isWhole {
            (try? ProjectScreens(at: folder))?.run(&searches, shouldStop: engine.shouldStop)
        }
        try engine.checkInterruption()
        return searches[0].sources
    }

    private struct Opened: Encodable {
        var views, controllers, constraints: [String]
        var conflicts: Int
    }

    private func contents(of added: ConsoleAdditions) -> String {
        let counts = [
            (added.views.count, "view"), (added.controllers.count, "controller"),
            (Set(added.conflict + added.listed).count, "constraint"),
        ]
        let parts = counts.filter { $0.0 > 0 }.map { counted($0, $1) }
        return (parts.isEmpty ? "no views" : listed(parts))
            + (added.joinedCount > 0 ? "; \(added.joinedCount) joined what was open, by address" : "")
    }

    private func notes(on added: ConsoleAdditions) -> [String] {
        var notes = added.chainStarts.map { "a responder chain starts at \(model.name(of: $0))" }
        let ambiguous = added.views.compactMap { view in
            model[view].printed?.ambiguous.map {
                model.name(of: view) + ($0.isEmpty ? "" : " (\($0.joined(separator: ", ")))")
            }
        }
        if !ambiguous.isEmpty { notes.append("UIKit called these ambiguous: \(listed(ambiguous, limit: 8))") }
        let frameless = added.views.count { !model.isFrameKnown($0) }
        if frameless > 0, added.conflict.isEmpty {
            notes.append(
                "unknown: \(counted(frameless, "frame")), which a recursiveDescription would give")
        }
        if let device = added.assumedDevice { notes.append("assumed: an \(device.name), from the window's size") }
        return notes.map { "  \($0)" }
    }
}
