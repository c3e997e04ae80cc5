import InterfaceBuilder
import LayoutDiagnostics
import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import UIKitBridge
import UIModel
import UIRuntime

/// What a sweep lays out: a scene of a storyboard or xib, or a class of the app's.
struct Subject {
    let id: String
    let name: String
    let path: String
    let origin: Origin
    /// Whether it is ever as wide as a screen.
    let spansScreen: Bool
    /// Whether its custom classes run, on a device.
    let runsCode: Bool
    /// A stage is valid until the next is made.
    let stage: (Condition) throws -> Stage

    /// With a bench, the scene's custom classes run.
    init(_ scene: Scene, of document: InterfaceBuilderDocument, translations: Translations, bench: Workbench?) {
        (id, name, path, origin, spansScreen) = (
            scene.id, scene.name, document.path, scene.origin, document.spansScreen(scene)
        )
        runsCode = bench != nil
        let owner = bench?.project.scenes.first { $0.name == document.ownerClass && !document.isStoryboard }
        stage = { condition in
            if let owner, let bench, condition.environment != nil,
                var stage = try? Stage(owner, under: condition, bench: bench),
                stage.narrow(to: scene, loadedBy: owner)
            {
                return stage
            }
            do {
                return try Stage(scene, of: document, under: condition, translations: translations, bench: bench)
            } catch is Refusal where bench != nil {
                // Code that fails costs only itself: its classes then act as their base classes.
                var plain = condition
                if condition.language.map(translations.languages.contains) == false { plain.language = nil }
                return try Stage(scene, of: document, under: plain, translations: translations)
            }
        }
    }

    init(_ scene: CodeScene, bench: Workbench) {
        (id, name, path, origin, spansScreen) = (scene.name, scene.name, scene.place.file, scene.origin, true)
        runsCode = true
        stage = { try Stage(scene, under: $0, bench: bench) }
    }
}

/// One scene, laid out under one condition in an app of its own, just as `open` would lay it out.
package struct Stage {
    package let runtime: Runtime
    /// The scene's own views. On a device, the model also holds the containers around it.
    private(set) var views: [ViewID]
    /// Each view that is a layout of its own, with its id in JSON. The scene's own is first.
    private(set) var roots: [(id: String, view: ViewID)]
    /// The class that loads the scene, where that is what has to be opened to see it.
    private(set) var loader: CodeScene?
    /// What code did not run, for a scene that is a class.
    private(set) var skipped: [SkippedCode]?
    /// False where the scene's code keeps it the other way up.
    private(set) var allowsOrientation = true
    /// Whether the class of the scene's own controller or view ran.
    private(set) var ranOwnCode = false

    package var model: Model { runtime.model }
    package var engine: Engine { runtime.engine }

    static func emptyRuntime(in environment: Environment) throws -> Runtime {
        let model = Model(environment: environment)
        // A session has these names taken, and fixes must name things as a session does.
        for name in ["root", "root.view"] { try model.addName(name, for: .application) }
        return Runtime(model)
    }

    init(
        _ scene: Scene, of document: InterfaceBuilderDocument, under condition: Condition, translations: Translations,
        bench: Workbench? = nil
    ) throws {
        let isPad = (condition.environment ?? document.canvasEnvironment).device.idiom == .pad
        // Code may be translated into a language that the file is not.
        let language = condition.language.flatMap { bench == nil || translations.languages.contains($0) ? $0 : nil }
        let strings = try language.map { try translations.strings(in: $0, onPad: isPad) } ?? [:]
        let imported: ImportedScene
        var made: [ViewID] = []
        if let environment = condition.environment,
            let (runtime, code) = try bench?.fresh(in: environment, language: condition.language)
        {
            let first = runtime.model.views.count
            imported = try code.outOfContext {
                let shown = try SceneLoader(document, strings: strings).show(scene, of: document, in: runtime)
                try runtime.runUpdateCycle()
                return shown
            }
            let own = imported.roots.first.map(runtime.model.subtree) ?? []
            if let controller = imported.controller {
                allowsOrientation = code.allows(landscape: environment.isLandscape, in: controller)
                ranOwnCode =
                    runtime.model[controller].runsItsClass
                    || own.first.map { runtime.model[$0].code.runsItsClass } == true
            }
            // A child controller is a scene of its own, and is judged there.
            let children = Set(
                own.dropFirst().filter { runtime.model[$0].controller != nil }.flatMap(runtime.model.subtree))
            let others = children.union(imported.views)
            made = own.filter { $0.index >= first && !others.contains($0) && runtime.engine.isCounted($0) }
            self.runtime = runtime
        } else if let environment = condition.environment {
            runtime = try Self.emptyRuntime(in: environment)
            imported = try SceneLoader(document, strings: strings).show(scene, of: document, in: runtime)
            try runtime.runUpdateCycle()
        } else {
            runtime = try Self.emptyRuntime(in: document.canvasEnvironment)
            imported = try document.buildAsSaved(scene, in: runtime, strings: strings)
            runtime.model.forgetHistory()
        }
        try runtime.engine.layOut()
        views = imported.views + made
        roots = imported.roots.map { [runtime] in
            (runtime.model[$0].controller == nil ? runtime.model[$0].identity.id : scene.id, $0)
        }
    }

    init(_ scene: CodeScene, under condition: Condition, bench: Workbench) throws {
        let (runtime, code) = try bench.fresh(in: condition.environment ?? Environment(), language: condition.language)
        let model = runtime.model
        let shown = try code.show(scene.name, declaredIn: scene.place.source)
        try runtime.engine.layOut()
        self.runtime = runtime
        let root = model.view(standingFor: shown)
        views = (root.map(model.subtree) ?? []).filter { !model[$0].isPrivate }
        roots = root.map { [(scene.name, $0)] } ?? []
        if case .controller(let controller) = shown {
            allowsOrientation = code.allows(landscape: model.environment.isLandscape, in: controller)
        }
        let statements = code.interpreter.assumptions.compactMap { assumption in
            if case .skipped(let why) = assumption.kind {
                SkippedCode(at: code.origin(of: assumption.place), why: why)
            } else {
                nil
            }
        }
        let doubts = views.flatMap { view in
            model[view].code.doubts.filter { !$0.isContent }.map {
                SkippedCode(at: $0.origin, why: "\(model.name(of: view)) \($0.reason)")
            }
        }
        skipped = (statements + doubts).distinct { Origin(file: $0.file, line: $0.line) }
    }

    /// Keeps to the views of a xib that the class on stage has loaded as its File's Owner. False if it has loaded none.
    fileprivate mutating func narrow(to scene: Scene, loadedBy owner: CodeScene) -> Bool {
        let isScene = { [model] (view: ViewID) in
            model[view].identity.origin?.line == scene.origin.line && model.sourceID(of: .view(view)) == scene.id
        }
        guard let root = views.first(where: isScene) else { return false }
        views = views.filter { [model] in model.isDescendant($0, of: root) }
        (roots, skipped, loader, ranOwnCode) = ([(scene.id, root)], nil, owner, true)
        return true
    }

    package func symptoms(under rules: [CheckRule], breadth: FixBreadth = .none) throws -> [Symptom] {
        try Inspection(runtime, views: views, breadth: breadth).symptoms(under: rules)
    }

    /// Whether the text size makes any difference to it.
    var followsDynamicType: Bool {
        views.contains {
            model[$0].content.text != nil
                && (model.sizing.font(of: $0).followsDynamicType || model[$0].content.font?.scalesLike != nil)
        }
    }
}

/// A statement that could have moved a frame, and did not run.
package struct SkippedCode: Encodable, Sendable {
    package let file: String?
    package let line: Int
    package let why: String

    init(at origin: Origin, why: String) {
        (file, line, self.why) = (origin.file, origin.line, why)
    }
}
