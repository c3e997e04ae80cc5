import HierarchyRendering
import InterfaceBuilder
import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import UIKitBridge
import UIModel

/// Opening an app's Swift.
extension Session {
    /// `path` is a folder or a Swift file.
    func openProject(at path: String, _ call: Invocation) throws -> Reply {
        if let word = call[option: "as-saved"] ?? call[option: Option.conflict.name] ?? call[option: "no-code"] {
            throw word.refusal("this does not apply to Swift, which has nothing to show unless it runs")
        }
        let isFile = !InputFile.isFolder(path)
        if isFile { _ = try InputFile.text(at: path) }
        let project = try interruptibly {
            isFile ? OpenProject(around: path) : OpenProject(folder: Project.searchedFolder(for: path))
        }
        guard !project.files.isEmpty else {
            throw Refusal("there are no Swift files in this folder", at: Origin(file: path, line: 0))
        }
        lastOpening = (path, call)
        if let word = call[option: "language"] {
            let languages = project.contents.strings.languages
            guard languages.contains(word.text) else {
                throw word.refusal(
                    "the project has no translation into '\(word.text)'",
                    notes: [languages.isEmpty ? "it has none at all" : "it has \(listed(languages))"])
            }
            project.contents.strings.language = word.text
        }
        let own = project.scenes.filter { $0.place.file == path }
        guard let scene = call[option: "scene"]?.text ?? (own.first(where: \.isController) ?? own.first)?.name else {
            guard !isFile else { throw noScene(in: project, path: path) }
            return try launch(project)
        }
        if let word = call[option: "scene"], scene.allSatisfy({ $0.isLetter || $0.isNumber || $0 == "_" }),
            !project.scenes.contains(where: { $0.name.split(separator: ".").last == scene[...] }), !mentionsCode(scene)
        {
            throw word.refusal("the project has no controller, view or cell named '\(scene)'")
                .suggesting(scene, among: project.scenes.map(\.name))
        }
        return try show(
            project.scenes.first { $0.name == scene }?.name ?? project.scenes.first { $0.name.hasSuffix("." + scene) }?
                .name ?? scene, of: project)
    }

    /// Starts the app if it has a delegate. If no screen comes of that, it says why, and which scenes can be opened.
    func launch(_ project: OpenProject) throws -> Reply {
        let counts = "\(counted(project.files.count, "Swift file")), \(counted(project.scenes.count, "scene"))"
        var why: [String] = []
        if let delegate = project.appDelegate {
            let (start, cycle) = (model.mark, runtime.cycle)
            do {
                let reply = try running(project, called: "its first screen") {
                    guard let root = try AppLaunch(code).run(project, delegate: delegate) else {
                        let last = code.interpreter.assumptions.suffix(5).map(line(for:))
                        throw Refusal("\(delegate.name) did not give the window a root view controller", notes: last)
                    }
                    return .controller(model.frontmostController ?? root)
                }
                return reply
            } catch let refusal as Refusal {
                model.rollBack(to: start)
                (runtime.cycle, model.events) = (cycle, [])
                why = ["  it did not launch: \(refusal.headline)"] + refusal.notes.map { "    \($0)" }
            }
        }
        code.load(project)
        let some =
            project.scenes.isEmpty
            ? []
            : [
                "  --scene shows one of \(listed(project.scenes.filter(\.isController).map(\.name) + project.scenes.filter { !$0.isController }.map(\.name), conjunction: "or", limit: 6)); 'scenes' lists them"
            ]
        return Reply(lines: ["opened \(name(of: project)): \(counts)"] + warnings(of: project) + why + some) {
            ["scenes": project.scenes.map(\.name)]
        }
    }

    /// Loads the code that a storyboard's or xib's classes are in, if it lies in an Xcode project that has any of them.
    func loadCode(for document: InterfaceBuilderDocument) {
        guard Project(holding: document.path)?.definition != nil, let folder = Project.folder(around: document.path),
            !document.customClasses.isEmpty, case let project = OpenProject(folder: folder),
            !project.classNames.isDisjoint(with: document.customClasses)
        else { return loadedCode?.unload() ?? () }
        code.load(project)
    }

    private func noScene(in project: OpenProject, path: String) -> Refusal {
        let fault = project.files.first.flatMap { file in (try? DeepStack.run { file.parseAll().faults })?.first }
        return Refusal(
            "this file declares no view controller, view or cell",
            notes: (fault.map { ["it has a syntax error at \($0)"] } ?? []) + [
                "to run its top-level code: command source \(path.quotedForCommand)"
            ],
            at: Origin(file: path, line: 0))
    }

    /// Runs the project afresh, and shows a class or an expression in place of what the window had.
    func show(_ scene: String, of project: OpenProject) throws -> Reply {
        let file = project.scenes.first { $0.name == scene }?.place.source
        return try running(project, called: scene) { try code.show(scene, declaredIn: file) }
    }

    private func running(_ project: OpenProject, called scene: String, _ start: () throws -> Object) throws -> Reply {
        try code.closeScenes()
        try SceneDiscarding(runtime).closeScenes()
        code.load(project)
        let (firstView, firstConstraint, knownFaults) = (
            model.views.count, model.constraints.count, code.interpreter.syntaxFaults.count
        )
        let shown = try start()
        // Taking their places is not a move.
        _ = engine.takeMoves()
        let views = model.allViews.filter { $0.index >= firstView && engine.isCounted($0) }
        let constraints = model.allConstraints.filter { $0.index >= firstConstraint && model[$0].isActive }
        var lines = [
            "opened \(name(of: project)) at \(scene), as \(model.name(of: shown)): "
                + "\(counted(views.count, "view")) and \(counted(constraints.count, "constraint"))"
        ]
        lines += warnings(of: project)
        // Other files are parsed only as far as they are used.
        let opened = project.files.first { $0.source.name == lastOpening?.path }
        let own = try opened.map { file in try DeepStack.run { file.parseAll().faults } } ?? []
        let others = code.interpreter.syntaxFaults.dropFirst(knownFaults).filter {
            $0.place.file != opened?.source.name
        }
        lines += (own + others).prefix(5).map {
            "  warning: \(code.origin(of: $0.place).text):\($0.place.column): \($0.message)"
        }
        let skipped = code.interpreter.assumptions.filter(\.kind.isSkipped)
        return Reply(lines: lines + notes(onCodeOf: views).map { "  \($0)" }) { [model] in
            [
                "scenes": [scene], "views": views.map { model[$0].identity.id },
                "controllers": (model.state.rootViewController.map(model.controllerTree) ?? []).map {
                    model[$0.id].identity.id
                },
                "constraints": constraints.map { model[$0].identity.id }, "skipped": skipped.map(\.description),
            ]
        }
    }

    /// The first statements that were skipped, and how much else was assumed.
    func notes(onCodeOf views: [ViewID]) -> [String] {
        let assumptions = code.interpreter.assumptions
        guard !assumptions.isEmpty else { return [] }
        let doubted = views.count { !model[$0].code.doubts.isEmpty }
        let doubts = doubted > 0 ? ", with \(counted(doubted, "view")) in doubt" : ""
        return assumptions.filter(\.kind.isSkipped).prefix(3).map(line(for:))
            + ["\(counted(assumptions.count, "assumption"))\(doubts); 'assumptions' lists them"]
    }

    func outOfContext(_ work: () throws -> Void) throws {
        guard let loadedCode else { return try work() }
        try loadedCode.outOfContext(work)
    }

    private func name(of project: OpenProject) -> String {
        String(InputFile.folder(of: project.folder + "/.x").split(separator: "/").last ?? "/")
    }

    private func warnings(of project: OpenProject) -> [String] {
        let refused = project.files.compactMap(\.index.refusal).map {
            "\(code.origin(of: $0.place).text): \($0.message)"
        }
        return (project.refusals.map(\.headline) + refused).prefix(5).map { "  warning: \($0)" }
    }

    func listScenes(of project: OpenProject, in file: String? = nil) -> Reply {
        let scenes = project.scenes.filter { file == nil || $0.place.file == file }
        let drawn = file == nil ? project.drawnDocuments.flatMap(\.scenes).filter { $0.kind != .reference } : []
        let rows =
            scenes.map { ["   " + $0.name, $0.base, $0.origin.text] }
            + drawn.map { ["   " + $0.name, $0.className, $0.origin.text] }
        return Reply(lines: alignedColumns(rows)) {
            [
                "scenes": scenes.map { ["id": $0.name, "name": $0.name, "class": $0.name] }
                    + drawn.map { ["id": $0.id, "name": $0.name, "class": $0.className] }
            ]
        }
    }
}
