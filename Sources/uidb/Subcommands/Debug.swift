import Debugger
import Foundation
import ProjectFiles
import UIModel

extension Subcommand {
    static let debug = Subcommand(
        nil, summary: "Debug UIKit view and controller hierarchies, at a prompt like LLDB's.",
        details: """
            Each FILE is opened first: a Swift file, an app's folder, a storyboard, a xib, a console log or a dump. Then -s and -o run in the order \
            given, and then commands are read from the prompt or from a pipe. Type 'help' there to list them.

            The exit status is 0 if all went well; 1 if a command failed, a replay differed or a check found an \
            error; and 2 for bad usage or a file that cannot be read or written.
            """,
        arguments: [Argument("FILE", .path, .any)],
        options: [
            Option(
                "source", short: "s", Argument("FILE", .path),
                help: "Run the commands in a file, or a Swift file's top-level code."),
            Option("one-line", short: "o", Argument("COMMAND", .free), help: "Run one command."),
            Option("batch", short: "b", help: "Show no prompt, and stop at the first command that fails."),
            Option("source-quietly", short: "Q", help: "Do not echo the commands of -s and -o."),
            Option("no-init", short: "x", help: "Do not run ~/.uidbinit."),
            Option("no-color", short: "X", help: "Use no colour."),
            Option("json", help: "Print one line of JSON for each command."),
            Option("version", short: "v", help: "Show the version."),
        ]
    ) { call in
        guard !call.has("version") else {
            Output.print("uidb \(Tool.version)")
            return .success
        }
        if let first = call.arguments.first?.text, !FileManager.default.fileExists(atPath: first),
            let near = NearMiss.nearest(to: first, among: all.compactMap(\.word))
        {
            throw Refusal("'\(first)' is neither a file nor a subcommand", notes: ["did you mean '\(near)'?"])
        }
        // The process ends next, and is quicker to do so than the session is to free its objects one by one.
        return try Unmanaged.passRetained(Driver(call)).takeUnretainedValue().run()
    }
}
