import ProjectFiles
import SwiftReader
import UIKitBridge
import UIModel

extension Command {
    static let breakpointCommands =
        [breakpointSet, breakpointList] + managing(\.breakpoints, "breakpoint", setting: "breakpoint set viewDidLoad")
        + [breakpointModify, breakpointCommandAdd, breakpointCommandList, breakpointCommandDelete]

    private static let breakpointSet = Command(
        "breakpoint set", summary: "Stop at a line of Swift, a lifecycle callback, a conflict or an ambiguous layout.",
        details: """
            The stop comes once the command that caused it has finished. A script then waits at the prompt for \
            'continue'; with --batch the stop is only reported.

            NAME is 'conflict' (or \(Breakpoint.conflictSymbol)), which stops at the change that breaks a \
            constraint; 'ambiguity', which stops at a layout pass that finds a view newly ambiguous; or a callback or an action. \
            A callback may follow an object or a class, as in 'detail.viewDidLoad' or '-[Detail viewDidLoad]'.

            The callbacks are \(listed(Event.callbacks)).
            """,
        arguments: [Argument("NAME", .choice(Breakpoint.names), .any)],
        options: [
            Option("name", short: "n", Argument("NAME", .choice(Breakpoint.names)), help: "NAME, as LLDB takes it."),
            Option("file", short: "f", Argument("FILE", .path), help: "In place of NAME, the Swift file of --line."),
            Option(
                "line", short: "l", Argument("N", .free), help: "Report each time that a statement on this line runs."),
            Option("selector", short: "S", Argument("NAME", .choice(Breakpoint.names)), help: "The same as --name."),
            Option("fullname", short: "F", Argument("NAME", .free), help: "The same as --name."),
            Option("command", short: "C", Argument("COMMAND", .free), help: "Run this at each stop. It may repeat."),
        ] + modifiers,
        example: ["breakpoint set conflict", "breakpoint set root.viewWillDisappear --command pvc"]
    ) { session, call in
        var breakpoint = try session.breakpoint(from: call)
        session.setCommands(call.values(of: "command").map(\.text), of: &breakpoint)
        try session.modify(&breakpoint, call, hits: 0)
        session.stops.checkedPoint = session.timeline.present
        let number = session.stops.breakpoints.add(breakpoint)
        if case .line = breakpoint.cause { session.watchLines() }
        return Reply(
            lines: [
                "Breakpoint \(number): \(breakpoint.text)",
                breakpoint.warning(whileCodeIsOpen: session.loadedCode?.project != nil),
            ].compactMap(\.self))
    }

    private static let modifiers = [
        Option("condition", short: "c", Argument("EXPRESSION", .expression), help: "Stop only if this holds."),
        Option("ignore-count", short: "i", Argument("N", .free), help: "Let the next N hits pass."),
        Option(
            "one-shot", short: "o", takesBoolean: true,
            help: "Delete the breakpoint at its first stop. It may take true or false."),
        Option(
            "auto-continue", short: "G", takesBoolean: true,
            help: "Do not make a script wait. It may take true or false."),
    ]

    private static let breakpointModify = Command(
        "breakpoint modify", summary: "Change breakpoints by number or by a range such as 1-3, or the newest.",
        arguments: [Argument("NUMBER", .free, .any)],
        options: modifiers + [
            Option("enable", short: "e", help: "Enable it."), Option("disable", short: "d", help: "Disable it."),
        ],
        example: ["breakpoint set viewDidLoad", "breakpoint modify --ignore-count 1 1"]
    ) { session, call in
        try call.checkAtMostOne(of: "enable", "disable")
        var list = session.stops.breakpoints
        for index in try list.indices(of: call.arguments).suffix(call.arguments.isEmpty ? 1 : .max) {
            try session.modify(&list.stops[index].trigger, call, hits: list.stops[index].hitCount)
            if call.has("enable") || call.has("disable") { list.stops[index].isEnabled = call.has("enable") }
        }
        session.stops.breakpoints = list
        return Reply()
    }

    private static let breakpointCommandList = Command(
        "breakpoint command list", summary: "List the commands of breakpoints by number, or of all.",
        arguments: [Argument("NUMBER", .free, .any)],
        example: ["breakpoint set viewDidAppear --command pvc", "breakpoint command list 1"]
    ) { session, call in
        let list = session.stops.breakpoints
        return Reply(
            lines: try list.indices(of: call.arguments).map { list.stops[$0] }.flatMap { stop in
                let commands = stop.trigger.commands + (stop.trigger.continues ? ["continue"] : [])
                return ["Breakpoint \(stop.number)\(commands.isEmpty ? " has no commands" : ":")"]
                    + commands.map { "    \($0)" }
            })
    }

    private static let breakpointList = Command(
        "breakpoint list", summary: "List the breakpoints.", example: ["breakpoint set viewDidLoad", "breakpoint list"]
    ) { session, _ in
        let lines = session.stops.breakpoints.stops.flatMap { stop in
            let breakpoint = stop.trigger
            let notes = [
                breakpoint.condition.map { "if \($0.text)" },
                breakpoint.ignoreCount > 0 ? "ignoring \(breakpoint.ignoreCount)" : nil,
                breakpoint.isOneShot ? "one shot" : nil,
            ]
            return [stop.line([breakpoint.text] + notes.compactMap(\.self))]
                + (breakpoint.commands + (breakpoint.continues ? ["continue"] : [])).map { "    \($0)" }
        }
        return Reply(lines: lines.isEmpty ? ["there are no breakpoints"] : lines)
    }

    private static let breakpointCommandAdd = Command(
        "breakpoint command add", summary: "Give a breakpoint commands to run when it is hit.",
        details: """
            Type them on the lines that follow, and end with DONE. They replace any that it had. With 'continue' \
            among them, a script does not wait. Without NUMBER, the newest breakpoint is meant.
            """,
        arguments: [Argument("NUMBER", .free, .optional)],
        options: [
            Option("one-liner", short: "o", Argument("COMMAND", .free), help: "Give the command here. It may repeat."),
            .until,
        ],
        example: ["breakpoint set viewDidAppear", "breakpoint command add 1", "pvc", "continue", "DONE"]
    ) { session, call in
        // The block is read first, so that a wrong number does not leave its lines to run as commands.
        let lines =
            call.has("one-liner") ? call.values(of: "one-liner").map(\.text) : try session.readBlock(for: call).lines
        try session.setCommands(lines, ofBreakpoint: call.arguments)
        return Reply()
    }

    private static let breakpointCommandDelete = Command(
        "breakpoint command delete", summary: "Take a breakpoint's commands away.",
        arguments: [Argument("NUMBER", .free, .optional)],
        example: ["breakpoint set viewDidAppear --command pvc", "breakpoint command delete 1"]
    ) { session, call in
        try session.setCommands([], ofBreakpoint: call.arguments)
        return Reply()
    }

    /// `delete`, `enable` and `disable`, which are the same for breakpoints and watchpoints.
    static func managing<Trigger>(
        _ path: WritableKeyPath<Stops, StopList<Trigger>> & Sendable, _ noun: String, setting: String
    ) -> [Command] {
        ["delete", "enable", "disable"].map { verb in
            Command(
                "\(noun) \(verb)",
                summary: "\(verb.prefix(1).uppercased() + verb.dropFirst()) \(noun)s by number, or all.",
                arguments: [Argument("NUMBER", .free, .any)], example: [setting, "\(noun) \(verb) 1"]
            ) { session, call in
                let indices = try session.stops[keyPath: path].indices(of: call.arguments)
                for index in indices.reversed() {
                    if verb == "delete" {
                        session.stops[keyPath: path].stops.remove(at: index)
                    } else {
                        session.stops[keyPath: path].stops[index].isEnabled = verb == "enable"
                    }
                }
                session.refreshWatchpoints()
                return Reply("\(counted(indices.count, noun)) \(verb)d")
            }
        }
    }
}

extension Stop {
    /// Its line in a list.
    func line(_ parts: [String]) -> String {
        "\(number): " + (parts + ["hit count = \(hitCount)"] + (isEnabled ? [] : ["disabled"])).joined(separator: ", ")
    }
}

extension Session {
    fileprivate func modify(_ breakpoint: inout Breakpoint, _ call: Invocation, hits: Int) throws {
        if let condition = call[option: "condition"] {
            // As in LLDB, an empty condition takes the old one away.
            if !condition.text.isEmpty { _ = try ExpressionParser.parse(condition, in: model) }
            breakpoint.condition = condition.text.isEmpty ? nil : condition
        }
        if let count = try call[option: "ignore-count"]?.count() {
            breakpoint.ignoreCount = count + hits
        }
        breakpoint.isOneShot = call.flag("one-shot") ?? breakpoint.isOneShot
        breakpoint.continues = call.flag("auto-continue") ?? breakpoint.continues
    }

    fileprivate func breakpoint(from call: Invocation) throws -> Breakpoint {
        let words = ["name", "selector", "fullname"].flatMap(call.values) + call.arguments
        if let given = call[option: "file"] ?? call[option: "line"] {
            guard let file = call[option: "file"], let line = call[option: "line"], words.isEmpty else {
                throw given.refusal("--file and --line go together, in place of NAME")
            }
            let breakpoint = Breakpoint(file: file.text, line: try line.count())
            if let project = loadedCode?.project, !project.files.contains(where: { breakpoint.isIn($0.source.name) }) {
                throw file.refusal("the project has no file '\(file.text)'")
                    .suggesting(
                        file.text, among: project.files.map { String($0.source.name.lastPathPart) })
            }
            return breakpoint
        }
        guard let first = words.first else {
            throw Refusal("'breakpoint set' needs NAME", notes: ["such as viewDidLoad, conflict or ambiguity"])
        }
        if words.count > 1, !first.text.contains("[") { throw words[1].refusal("a breakpoint has one NAME") }
        let end = words.map(\.span.upperBound).max() ?? first.span.upperBound
        return try Breakpoint(Word(words.map(\.text).joined(separator: " "), span: first.span.lowerBound..<end))
    }

    fileprivate func setCommands(_ lines: [String], ofBreakpoint number: [Word]) throws(Refusal) {
        guard let index = try stops.breakpoints.indices(of: number).last else { return }
        var breakpoint = stops.breakpoints.stops[index].trigger
        setCommands(lines, of: &breakpoint)
        stops.breakpoints.stops[index].trigger = breakpoint
    }

    fileprivate func setCommands(_ lines: [String], of breakpoint: inout Breakpoint) {
        breakpoint.commands = []
        breakpoint.continues = false
        for line in lines where !line.isEmpty {
            if (try? aliases.expanding(line)).map(CommandTree.root.spellingOut) == Command.continue.name {
                breakpoint.continues = true
            } else {
                breakpoint.commands.append(line)
            }
        }
    }
}
