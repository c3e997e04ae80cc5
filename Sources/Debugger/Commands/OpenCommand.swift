import ConsoleImport
import HierarchyRendering
import InterfaceBuilder
import ProjectFiles
import UIKitBridge
import UIModel

extension Command {
    static let open = Command(
        "open", summary: "Open a Swift file, an app's folder, a storyboard, a xib, a console log or a dump.",
        details: """
            The kind of file is told from its content, and the file is never written to. A storyboard or xib takes the \
            place of what the window shows, on the present device. Its objects go by their outlets, their labels in \
            Xcode and their ids. A storyboard opens at its initial scene; 'scenes' lists the others, and each opens \
            under the bars that its segues give it.
            A Swift file shows its first controller, or else its first view, with the rest of its project around it. A \
            folder's Swift is loaded, and --scene shows one of its classes, or what a Swift expression gives. Views go by \
            their properties' names, and 'assumptions' lists what the code had to do without.
            """,
        arguments: [Argument("FILE", .path)],
        options: [
            Option(
                "scene", Argument("ID", .free),
                help: "Open this scene: a name, a class, any id in it, or in Swift an expression."),
            Option("no-code", help: "Let custom classes act as their base class."),
            Option("as-saved", help: "Lay scenes out as they were on Xcode's canvas, on its device."),
            Option("language", Argument("CODE", .free), help: "Use this of the project's translations, such as de."),
            .conflict,
        ],
        example: ["open Sessions/Samples/Main.storyboard --scene settings"]
    ) { session, call in
        let path = session.path(call[0])
        if session.runsCode, InputFile.isFolder(path) || path.hasSuffix(".swift") {
            return try session.openProject(at: path, call)
        }
        let data = try InputFile.data(at: path)
        guard InterfaceBuilderDocument.recognizes(data) else {
            if let word = call[option: "scene"] ?? call[option: "as-saved"] ?? call[option: "language"] {
                throw word.refusal("only a storyboard or a xib has scenes, and this file is neither")
            }
            let output = try session.interruptibly { try ConsoleOutput(data, name: path) }
            guard !output.isEmpty else {
                throw Refusal(
                    "this is not a storyboard or a xib, and nothing in it was recognised as console output",
                    notes: [ConsoleOutput.kinds], at: Origin(file: path, line: 0))
            }
            return try session.open(output, conflict: call[option: Option.conflict.name])
        }
        if let word = call[option: Option.conflict.name] {
            throw word.refusal("only a log has numbered conflicts; 'layout' lists those of a scene")
        }
        return try session.open(try session.interruptibly { try InterfaceBuilderDocument(data, path: path) }, call)
    }

    static let relaunch = Command(
        "run", summary: "Read the app's files again, and launch it or show its scene afresh.",
        details:
            "It repeats the last 'open' of Swift, so that an edit can be seen at once. What you have assumed stays.",
        example: ["open Sessions/Samples/Shop", "run"]
    ) { session, _ in
        guard let (path, call) = session.lastOpening else {
            throw ProcessCommands.refusal(for: Word("run", span: 0..<3)) ?? Refusal("no app is open")
        }
        return try session.openProject(at: path, call)
    }

    static let scenes = Command(
        "scenes", summary: "List the scenes of a storyboard, a xib, a Swift file or an app's folder.",
        details: "With no FILE, those of the one that is open. An arrow marks the initial scene.",
        arguments: [Argument("FILE", .path, .optional)], example: ["scenes Sessions/Samples/Main.storyboard"]
    ) { session, call in
        let path = call.optional(0).map(session.path)
        if session.runsCode, let path, InputFile.isFolder(path) {
            return session.listScenes(of: OpenProject(folder: path))
        }
        if session.runsCode, let path, path.hasSuffix(".swift") {
            return session.listScenes(of: OpenProject(around: path), in: path)
        }
        if path == nil, let project = session.loadedCode?.project { return session.listScenes(of: project) }
        let named = try path.map { try InterfaceBuilderDocument(contentsOf: $0) }
        guard let document = named ?? session.openDocument else {
            throw Refusal("no storyboard or xib is open", notes: ["name one: scenes FILE"])
        }

        let initial = document.initialScene?.id
        let rows = document.scenes.map {
            [($0.id == initial ? "-> " : "   ") + $0.name, $0.className, $0.id, $0.origin.text]
        }
        return Reply(lines: alignedColumns(rows)) {
            ["scenes": document.scenes.map { ["id": $0.id, "name": $0.name, "class": $0.className] }]
        }
    }
}
