import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// Opening a project, and showing its classes.
extension AppCode {
    package var project: OpenProject? { model.documents[OpenProject.key] as? OpenProject }

    /// The class or expression that was last shown from it.
    package var shownScene: String? { (model.documents[ShownScene.key] as? ShownScene)?.scene }

    /// Takes the place of any project that is open. No code runs.
    package func load(_ project: OpenProject) {
        interpreter.removeFiles()
        interpreter.clearAssumptions()
        project.files.forEach(interpreter.add)
        ownFunctions = [:]
        model.perform(.document(OpenProject.key, project))
        model.perform(.document(ShownScene.key, nil))
    }

    /// Takes what code has made off the screen and frees its names, so that the next screen has them.
    package func closeScenes() throws {
        try runtime.keyWindow.removeRootViewController()
        runtime.lifecycle.finishTransitions()
        for (name, object) in model.names.sorted(by: { $0.key < $1.key }) where !interpreter.declaresGlobal(name) {
            var isCoded = !model.identity(of: object).trace.isEmpty
            if case .view(let id) = object, let owner = model[id].controller, model[owner].runsItsClass { isCoded = true }
            if case .controller(let id) = object, model[id].runsItsClass { isCoded = true }
            if isCoded { model.forgetName(name) }
        }
    }

    /// Makes a class with stand-ins for its arguments, or evaluates an expression, and puts the result in the window.
    ///
    /// A trap costs only its statement here. The screen runs without the app around it, which is the usual cause.
    @discardableResult
    package func show(_ scene: String) throws -> Object {
        model.perform(.document(ShownScene.key, ShownScene(scene)))
        interpreter.skipsTraps = true
        defer { interpreter.skipsTraps = false }
        return try translatingFaults {
            var made = try interpreter.type(named: scene).map(SwiftValue.type) ?? interpreter.run(scene, name: Self.promptName)
            if let type = made.asType { made = try interpreter.instantiate(type) }
            switch object(of: made) {
            case .controller(let id)?: try runtime.keyWindow.setRootViewController(id)
            case .view(let id)?: try host(id)
            default: throw Refusal("\(scene) is not a view controller or a view")
            }
            try runtime.runUpdateCycle()
            return object(of: made) ?? .application
        }
    }

    /// Shows a view as its owner most likely would: across the safe area, and as tall as it asks to be. One whose
    /// constraints give it no height keeps its frame's, or else fills the screen.
    private func host(_ view: ViewID) throws {
        let name = model.freeName(like: "host")
        var blank = Controller(.plain, Identity(key: name))
        blank.runsItsClass = true
        let controller = try model.makeController(blank)
        try runtime.keyWindow.setRootViewController(controller)
        let root = try runtime.lifecycle.loadView(of: controller)
        try runtime.views.addSubview(view, to: root)
        try runtime.layoutPass.run(in: [model.window])
        let safeArea = model.geometry.bounds(of: root).inset(by: model.geometry.safeAreaInsets(of: root))
        let given = model[view].frame.size
        let isCell = [.tableViewCell, .collectionViewCell].contains(model[view].kind)
        let content = isCell ? model.subviews(of: view).first { model[$0].placement == .fill } ?? view : view
        let own = model.constraints(mentioning: view).map { model[$0].equation }
        let hasWidth = own.contains { $0.first == Anchor(view, .width) && $0.second == nil && $0.relation == .equal }
        let wide = FittingTarget(given.width > 0 && !isCell ? given.width : safeArea.width, priority: hasWidth ? Priority.fitting : 999)
        var size = try runtime.engine.fittingSize(of: content, targets: PerAxis(wide, .compressed))
        if size.height < 1 { size.height = given.height > 0 ? given.height : isCell ? 44 : safeArea.height }
        model.setFrame(Rect(origin: safeArea.origin, size: size), of: view)
    }
}

private final class ShownScene: OpenDocument {
    static let key = "Swift scene"

    let scene: String

    init(_ scene: String) {
        self.scene = scene
    }
}
