import HierarchyRendering
import ProjectFiles
import UIModel

extension Command {
    static let scriptCommands = [commandSource, commandAlias, commandUnalias]

    private static let commandSource = Command(
        "command source", summary: "Run the commands in a file, up to the first that fails.",
        details: """
            A script has one command to a line, with # comments. Its paths start from the working folder, or from \
            its own if only that has the file. Of a .session file, the commands are run and the output is ignored. \
            Of a .swift file, the top-level code runs, as one step that `undo` takes back.
            """,
        arguments: [Argument("FILE", .path)],
        options: [
            Option("silent-run", short: "s", Argument("BOOL", .choice(["true", "false"])), help: "Print only errors.")
        ],
        example: ["settings set trace-events true", "session save setup.session", "command source setup.session"],
        traits: .isUnrecorded
    ) { session, call in
        let isSilent = try call[option: "silent-run"]?.boolean() ?? false
        let path = session.path(call[0])
        if session.runsCode, path.hasSuffix(".swift") {
            // It is one command, which starts no others for a recording to hold.
            session.log.keepsRunning = true
            try session.runSwift(fileAt: path)
        } else {
            try session.source(path, voice: isSilent ? .silent : nil)
        }
        return Reply()
    }

    private static let commandAlias = Command(
        "command alias", summary: "Give a command line a short name, or list the aliases.",
        details: """
            Type the name and then the command. In it, %1 to %9 stand for the words after the alias, and any more \
            are added at the end. A built-in command cannot be redefined. Put aliases in ~/.uidbinit to keep them.
            """,
        arguments: [Argument("DEFINITION", .alias, .optional)],
        example: ["command alias on settings set %1 true", "on trace-events"], traits: .takesRawText
    ) { session, call in
        var scanner = WordScanner(rawText: call.rawText)
        guard let name = try scanner.next() else {
            return Reply(lines: alignedColumns(session.aliases.names.map { [$0, session.aliases[$0] ?? ""] }))
        }
        guard CommandTree.root[name.text] == nil else {
            throw name.refusal("'\(name.text)' is a built-in command, and cannot be redefined")
        }
        _ = try session.newName(name)
        var ahead = scanner
        guard let target = try ahead.next() else {
            throw Refusal("'\(name.text)' needs a command to stand for", span: scanner.end)
        }
        if session.aliases[target.text] == nil { try session.aliases.checkIsCommand(target) }
        session.aliases.defined[name.text] = scanner.rest().text
        return Reply()
    }

    private static let commandUnalias = Command(
        "command unalias", summary: "Remove an alias.", arguments: [Argument("NAME", .alias)],
        example: ["command alias bl breakpoint list", "command unalias bl"]
    ) { session, call in
        guard session.aliases.defined.removeValue(forKey: call[0].text) != nil else {
            throw call[0].refusal("'\(call[0].text)' is not an alias that you defined")
                .suggesting(call[0].text, among: session.aliases.defined.keys)
        }
        return Reply()
    }

    static let `continue` = Command(
        "continue", summary: "Go on with the script that a breakpoint or a watchpoint stopped.",
        example: ["continue"], traits: .isUnrecorded
    ) { session, _ in
        guard let stopped = session.stoppedScripts.popLast() else {
            return Reply("no script is waiting: a stop comes after its command has finished")
        }
        session.scripts += stopped
        return Reply()
    }

    static let quit = Command(
        "quit", summary: "Leave uidb, as Ctrl-D does.", arguments: [Argument("STATUS", .free, .optional)],
        example: ["quit 0"], traits: .isUnrecorded
    ) { session, call in
        let status = try call.optional(0).map { word in
            guard let status = UInt8(word.text) else { throw word.refusal("an exit status is from 0 to 255") }
            return Int32(status)
        }
        session.quit = (true, status)
        session.scripts = []
        return Reply()
    }
}
