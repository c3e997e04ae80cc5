import InterfaceBuilder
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

    /// Leaves custom classes to act as their base class.
    package func unload() {
        guard project != nil else { return }
        interpreter.removeFiles()
        interpreter.clearAssumptions()
        for key in [OpenProject.key, ShownScene.key] { model.perform(.document(key, nil)) }
    }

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
            if case .view(let id) = object, let owner = model[id].controller, model[owner].runsItsClass {
                isCoded = true
            }
            if case .controller(let id) = object, model[id].runsItsClass { isCoded = true }
            if isCoded { model.forgetName(name) }
        }
    }

    /// Makes a class with stand-ins for its arguments, or evaluates an expression, and puts the result in the window.

    @discardableResult
    package func show(_ scene: String, declaredIn file: SourceText? = nil) throws -> Object {
        model.perform(.document(ShownScene.key, ShownScene(scene)))
        return try outOfContext {
            var made =
                try interpreter.type(named: scene, from: file).map(SwiftValue.type)
                ?? interpreter.run(scene, name: Self.promptName)
            if let type = made.asType { made = try instantiate(type) }
            switch object(of: made) {
            case .controller(let id)?: try runtime.keyWindow.setRootViewController(id)
            case .view(let id)?: try host(id)
            default: throw Refusal("\(scene) is not a view controller or a view")
            }
            try runtime.runUpdateCycle()
            return object(of: made) ?? .application
        }
    }

    /// Runs code for which a trap costs only its statement. It runs without the data and the services that the app
    /// would have, which is the usual cause of one.
    package func outOfContext<Result>(_ work: () throws -> Result) throws -> Result {
        let outer = interpreter.skipsTraps
        interpreter.skipsTraps = true
        defer { interpreter.skipsTraps = outer }
        return try DeepStack.run { try translatingFaults(work) }
    }

    /// A class that has outlets is made from the storyboard or the xib that names it.
    private func instantiate(_ type: SwiftType) throws -> SwiftValue {
        guard let name = type.info?.name, let (document, scene) = project?.drawnScene(of: name) else {
            return try interpreter.instantiate(type)
        }
        let loader = SceneLoader(document)
        guard case .view = scene.kind else {
            return try value(for: loader.instantiate(scene, of: document, in: runtime))
        }
        let loaded = try loader.loadNib(document, owner: nil, in: runtime)
        try NibDecoder(code: self).decodeViews(of: loaded.archive, owner: .null)
        return try value(for: loaded.roots.first { model[$0].className == name })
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
        let isCell = model[view].cell != nil || model[view].kind == .collectionReusableView
        let own = model.constraints(mentioning: view).map { model[$0].equation }
        let hasWidth = own.contains {
            $0.first == Anchor(view, .width) && $0.second != Anchor(root, .width) && $0.relation != .greaterThanOrEqual
        }
        let width = given.width > 0 && !isCell ? given.width : safeArea.width
        runtime.cells.setFrame(Rect(origin: safeArea.origin, size: Size(width: width, height: given.height)), of: view)
        let wide = hasWidth ? FittingTarget.compressed : FittingTarget(width, priority: 999)
        var size = try runtime.engine.fittingSize(of: view, targets: PerAxis(wide, .compressed))
        if model[view].kind == .tableViewCell { size.width = width }
        if size.height < 1 {
            size.height = given.height > 0 ? given.height : isCell ? TableStyle.rowHeight : safeArea.height
        }
        runtime.cells.setFrame(Rect(origin: safeArea.origin, size: size), of: view)
        model.update(view) { $0.code.isSizedByOwner = true }
    }
}

private final class ShownScene: OpenDocument {
    static let key = "Swift scene"

    let scene: String

    init(_ scene: String) {
        self.scene = scene
    }
}
