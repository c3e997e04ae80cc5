import Debugger
import ProjectFiles
import UIModel

extension Subcommand {
    static let test = Subcommand(
        "test", summary: "Replay recorded sessions, and show where their output differs.",
        details: """
            A folder stands for every .session file in it and below it. Each runs in a new session, without \
            ~/.uidbinit, and with paths relative to its file. 'session save' at the prompt writes such a file.
            """,
        arguments: [Argument("PATH", .path, .oneOrMore)],
        options: [Option("update", short: "u", help: "Rewrite the sessions that differ with their new output.")]
    ) { call in
        let files = try call.arguments.flatMap { path in
            let files = Replay.files(in: path.text)
            if files.isEmpty { throw Refusal("there are no .session files here", at: Origin(file: path.text, line: 0)) }
            return files
        }
        var (passed, differed, unread) = (0, 0, 0)
        for file in files {
            do {
                let replay = try Replay(contentsOf: file)
                for difference in replay.differences { Output.print(lines: difference.lines) }
                if call.has("update") { try replay.update() }
                if replay.differences.isEmpty { passed += 1 } else { differed += 1 }
            } catch {
                Output.report(error)
                unread += 1
            }
        }
        let counts = [(differed, call.has("update") ? "updated" : "differed"), (unread, "could not be used")]
        let rest = counts.filter { $0.0 > 0 }.map { ", \($0) \($1)" }
        Output.print("\(counted(files.count, "session")): \(passed) passed" + rest.joined())
        return unread > 0 ? .badInput : differed > 0 && !call.has("update") ? .failure : .success
    }
}
