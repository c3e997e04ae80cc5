import ProjectFiles
import UIModel
import UIRuntime

/// What the app's code asks of storyboards and xibs.
extension SceneLoader {
    package typealias Loaded = (roots: [ViewID], archive: Archive)

    /// `UINib.instantiate`: the xib's top-level views, in no hierarchy.
    package func loadNib(_ document: InterfaceBuilderDocument, owner: Object?, in runtime: Runtime) throws(Refusal)
        -> Loaded
    {
        let scenes = document.scenes.filter { if case .view = $0.kind { true } else { false } }
        guard let first = scenes.first else { return ([], Archive(document: document.path)) }
        return try load(scenes.map(\.element), in: first, of: document, owner: owner, in: runtime)
    }

    /// A new copy of a prototype cell. Its segues are its controller's.
    package func loadPrototype(
        _ id: String, of document: InterfaceBuilderDocument, owner: ControllerID?, in runtime: Runtime
    ) throws(Refusal) -> Loaded? {
        guard let element = document.index.elements[id], let scene = document.scene(holding: id) else { return nil }
        return try load([element], in: scene, of: document, owner: owner.map(Object.controller), in: runtime)
    }

    /// `instantiateViewController(withIdentifier:)`, or with none, the initial controller.
    package func instantiate(identifier: String?, of document: InterfaceBuilderDocument, in runtime: Runtime)
        throws(Refusal) -> ControllerID?
    {
        let scene =
            identifier == nil ? document.initialScene : document.scenes.first { $0.storyboardIdentifier == identifier }
        guard let scene else { return nil }
        return try instantiate(scene, of: document, in: runtime)
    }

    private func load(
        _ roots: [Element], in scene: Scene, of document: InterfaceBuilderDocument, owner: Object?, in runtime: Runtime
    ) throws(Refusal) -> Loaded {
        register(document, in: runtime)
        let builder = SceneBuilder(scene, of: document, in: runtime, canvas: nil, strings: strings(for: document))
        builder.loading = (owner, roots)
        let variations = try builder.build()
        builder.noteCellStyles()
        let environment = runtime.model.environment
        runtime.traits.apply(
            variations,
            under: Variation.Condition(
                horizontal: environment.horizontalSizeClass, vertical: environment.verticalSizeClass,
                idiom: environment.device.idiom))
        if case .controller(let id)? = owner {
            let segues = builder.segues.compactMap { linked($0.segue, from: $0.element, in: builder) }
            if !segues.isEmpty { runtime.model.update(id) { $0.segues += segues } }
        }
        return (builder.result.roots, builder.archive)
    }
}
