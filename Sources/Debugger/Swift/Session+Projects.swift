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
        let project = isFile ? OpenProject(around: path, conditions: code.conditions) : OpenProject(folder: path, conditions: code.conditions)
        guard !project.files.isEmpty else { throw Refusal("there are no Swift files in this folder", at: Origin(file: path, line: 0)) }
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
            code.load(project)
            let counts = "\(counted(project.files.count, "Swift file")), \(counted(project.scenes.count, "scene"))"
            return Reply(lines: ["opened \(name(of: project)): \(counts)"] + warnings(of: project) + ["  'scenes' lists them, and --scene shows one"]) {
                ["scenes": project.scenes.map(\.name)]
            }
        }
        if let word = call[option: "scene"], scene.allSatisfy({ $0.isLetter || $0.isNumber || $0 == "_" }),
            !project.scenes.contains(where: { $0.name.split(separator: ".").last == scene[...] }), !mentionsCode(scene)
        {
            throw word.refusal("the project has no controller, view or cell named '\(scene)'")
                .suggesting(scene, among: project.scenes.map(\.name))
        }
        return try show(project.scenes.first { $0.name == scene }?.name ?? project.scenes.first { $0.name.hasSuffix("." + scene) }?.name ?? scene, of: project)
    }

    private func noScene(in project: OpenProject, path: String) -> Refusal {
        let fault = project.files.first.flatMap { file in (try? DeepStack.run { file.parseAll().faults })?.first }
        return Refusal(
            "this file declares no view controller, view or cell",
            notes: (fault.map { ["it has a syntax error at \($0)"] } ?? []) + ["to run its top-level code: command source \(path.quotedForCommand)"],
            at: Origin(file: path, line: 0))
    }

    /// Runs the project afresh, and shows a class or an expression in place of what the window had.
    func show(_ scene: String, of project: OpenProject) throws -> Reply {
        try code.closeScenes()
        try SceneDiscarding(runtime).closeScenes()
        code.load(project)
        let (firstView, firstConstraint, knownFaults) = (model.views.count, model.constraints.count, code.interpreter.syntaxFaults.count)
        let shown = try DeepStack.run { try code.show(scene) }
        // Taking their places is not a move.
        _ = engine.takeMoves()
        let views = model.allViews.filter { $0.index >= firstView && engine.isCounted($0) }
        let constraints = model.allConstraints.filter { $0.index >= firstConstraint && model[$0].isActive }
        let assumptions = code.interpreter.assumptions
        var lines = [
            "opened \(name(of: project)) at \(scene), as \(model.name(of: shown)): "
                + "\(counted(views.count, "view")) and \(counted(constraints.count, "constraint"))"
        ]
        lines += warnings(of: project)
        lines += code.interpreter.syntaxFaults.dropFirst(knownFaults).prefix(5).map {
            "  warning: \(code.origin(of: $0.place).text):\($0.place.column): \($0.message)"
        }
        let skipped = assumptions.filter(\.kind.isSkipped)
        lines += skipped.prefix(3).map { "  \(code.origin(of: $0.place).text): \($0.summary)" }
        if !assumptions.isEmpty {
            let doubted = views.count { !model[$0].code.doubts.isEmpty }
            lines.append(
                "  \(counted(assumptions.count, "assumption"))" + (doubted > 0 ? ", with \(counted(doubted, "view")) in doubt" : "")
                    + "; 'assumptions' lists them")
        }
        return Reply(lines: lines) { [model] in
            [
                "scenes": [scene], "views": views.map { model[$0].identity.id },
                "controllers": (model.state.rootViewController.map(model.controllerTree) ?? []).map { model[$0.id].identity.id },
                "constraints": constraints.map { model[$0].identity.id }, "skipped": skipped.map(\.description),
            ]
        }
    }

    private func name(of project: OpenProject) -> String {
        String(InputFile.folder(of: project.folder + "/.x").split(separator: "/").last ?? "/")
    }

    private func warnings(of project: OpenProject) -> [String] {
        let refused = project.files.compactMap(\.index.refusal).map { "\(code.origin(of: $0.place).text): \($0.message)" }
        return (project.refusals.map(\.headline) + refused).prefix(5).map { "  warning: \($0)" }
    }

    func listScenes(of project: OpenProject, in file: String? = nil) -> Reply {
        let scenes = project.scenes.filter { file == nil || $0.place.file == file }
        return Reply(lines: alignedColumns(scenes.map { ["   " + $0.name, $0.base, $0.origin.text] })) {
            ["scenes": scenes.map { ["id": $0.name, "name": $0.name, "class": $0.name] }]
        }
    }
}
