import Foundation
import ProjectFiles
import UIModel

extension Command {
    static let sessionCommands = [sessionSave, sessionRecover, sessionHistory]

    private static let sessionHistory = Command(
        "session history", summary: "List the commands typed so far, by number.",
        details: "!N runs number N again, !-N the Nth from the end, and !! the last. Ctrl-R searches earlier runs too.",
        options: [Option("count", short: "c", Argument("N", .free), help: "List only the last N.")],
        example: ["view add card", "session history"]
    ) { session, call in
        let count = try call[option: "count"]?.count() ?? .max
        let lines = session.history.indices.suffix(count).map {
            "\(String($0 + 1).padded(to: 4, onLeft: true)): \(session.history[$0])"
        }
        return Reply(lines: lines)
    }

    private static let sessionSave = Command(
        "session save", summary: "Write the session as a recording, which 'uidb test' replays.",
        details: """
            It holds every command so far, spelled out in full, with those of scripts and of ~/.uidbinit, and with \
            pasted blocks. Paths become relative to FILE. Without FILE, the first free name of uidb.session, \
            uidb2.session and so on is used. 'command source FILE' takes the session up again.
            """,
        arguments: [Argument("FILE", .path, .optional)],
        example: ["settings show", "session save bug.session"], traits: .isUnrecorded
    ) { session, call in
        let names = (1...).lazy.map { Word("uidb\($0 == 1 ? "" : String($0)).session", span: 0..<0) }
        let file = call.optional(0) ?? names.first { !FileManager.default.fileExists(atPath: session.path($0)) }
        guard let file else { return Reply() }
        let path = session.path(file)
        guard file.text.hasSuffix(".session") || !FileManager.default.fileExists(atPath: path) else {
            throw file.refusal("'\(file.text)' exists and is not a .session file, so it is left alone")
        }
        let warnings = try session.save(to: path).map { "warning: '\($0)' ends differently when it is replayed" }
        return Reply(lines: ["saved \(counted(session.logCount, "command")) to \(file.text)"] + warnings)
    }

    private static let sessionRecover = Command(
        "session recover", summary: "Bring back the last session at the prompt whose process was killed.",
        details: """
            Each command at the prompt is noted under ~/.uidb as it ends. This runs them again, silently. The last \
            \(Session.killedSessionLimit) killed sessions are kept, each until it is recovered, and the newest comes first.
            """,
        example: ["session recover"], traits: .isUnrecorded
    ) { session, _ in
        guard let killed = session.killedSessions, !killed.isEmpty else {
            return Reply("there is no killed session to recover")
        }
        guard session.timeline.done.count <= session.initStepCount else {
            throw Refusal(
                "this session has changes of its own",
                notes: ["undo them, or start again with uidb -o 'session recover'"])
        }
        try session.source(killed.takeNewest(), voice: .silent)
        let others = killed.waitingCount
        return Reply(
            "running the killed session's commands again"
                + (others > 0 ? "; \(counted(others, "older session")) can still be recovered" : ""))
    }
}
