import ProjectFiles
import UIModel
import UIRuntime

/// Makes controllers from storyboards and xibs for one model, as `UIStoryboard` does for an app.
package final class SceneLoader {
    /// Each relationship and embed segue makes a whole new controller, so a few scenes can ask for any number.
    private static let mostControllers = 2_000

    /// Every scene that has been built, oldest first.
    package private(set) var imported: [ImportedScene] = []
    let library = StoryboardLibrary()
    private let strings: [String: String]
    private let stringsPath: String

    /// `strings` translates this document's text, by keys such as `ID.text` and `ID.normalTitle`.
    package init(_ document: InterfaceBuilderDocument, strings: [String: String] = [:]) {
        self.strings = strings
        stringsPath = document.path
        library.add(document)
    }

    /// Makes the scene's controller, with the children that its relationships give it.
    package func instantiate(_ scene: Scene, of document: InterfaceBuilderDocument, in runtime: Runtime) throws(Refusal)
        -> ControllerID
    {
        var nodes = [(place: try library.resolve(scene, of: document), parent: Int?.none, children: [ControllerID]())]
        var made: [ControllerID] = []
        while made.count < nodes.count {
            let (index, place) = (made.count, nodes[made.count].place)
            made.append(try make(place.scene, of: place.document, in: runtime))
            if let parent = nodes[index].parent { nodes[parent].children.append(made[index]) }
            let lineage = sequence(first: index) { nodes[$0].parent }.map { nodes[$0].place.scene.element }
            for (segue, child) in relationships(of: place.scene, in: place.document) {
                let origin = place.document.origin(of: segue)
                // A reference that cannot be followed stands as an empty controller.
                let child =
                    (try? library.resolve(child, of: place.document)) ?? (scene: child, document: place.document)
                guard !lineage.contains(where: { $0 === child.scene.element }) else {
                    throw Refusal("\(child.scene.name) contains itself, by way of this relationship", at: origin)
                }
                guard lineage.count < Limit.depth else {
                    throw Refusal("controllers are nested past the limit of 1,000 deep", at: origin)
                }
                guard nodes.count < Self.mostControllers else {
                    throw Refusal("the relationships make more controllers than the limit of 2,000", at: origin)
                }
                nodes.append((child, index, []))
            }
        }
        for (id, node) in zip(made, nodes).reversed() where !node.children.isEmpty && runtime.model[id].kind.isContainer
        {
            try runtime.containment.setChildren(node.children, of: id)
        }
        return made[0]
    }

    /// Makes the scene's controller alone.
    func make(_ scene: Scene, of document: InterfaceBuilderDocument, in runtime: Runtime) throws(Refusal)
        -> ControllerID
    {
        register(document, in: runtime)
        SceneDiscarding(runtime).discardControllers {
            $0.isViewLoaded && $0.scene?.id == scene.id && $0.scene?.storyboard == document.path
        }
        guard
            runtime.model.controllers.count < Self.mostControllers
                || runtime.model.allControllers.count < Self.mostControllers
        else {
            throw Refusal("\(scene.name) would make more controllers than the limit of 2,000", at: scene.origin)
        }
        let builder = SceneBuilder(
            scene, of: document, in: runtime, canvas: nil, strings: strings(for: document))
        let variations = try builder.build()
        guard let id = builder.result.controller else { throw Refusal("the scene has no controller", at: scene.origin) }
        if scene.kind == .reference { noteMissing(scene, of: document, in: builder) }
        let segues = builder.segues.compactMap { linked($0.segue, from: $0.element, in: builder) }
        runtime.model.update(id) { ($0.segues, $0.variations) = (segues, variations) }
        runtime.traits.applyVariations(of: id)
        runtime.hooks?.decode(builder.archive, for: id)
        imported.append(builder.result)
        return id
    }

    /// Gives the segue its destination. An embed segue runs by itself, so one that leads nowhere is left out.
    func linked(_ segue: Segue, from element: Element, in builder: SceneBuilder) -> Segue? {
        var segue = segue
        guard segue.kind != .unwind, let scene = element["destination"].flatMap(builder.document.scene(withID:)) else {
            return segue.kind == .embed ? nil : segue
        }
        var place = (scene: scene, document: builder.document)
        if segue.kind == .embed {
            guard let resolved = try? library.resolve(scene, of: builder.document) else {
                noteMissing(scene, of: builder.document, in: builder)
                return nil
            }
            place = resolved
            register(place.document, in: builder.runtime)
        }
        segue.destination = SceneReference(storyboard: place.document.path, id: place.scene.id, name: place.scene.name)
        return segue
    }

    private func noteMissing(_ reference: Scene, of document: InterfaceBuilderDocument, in builder: SceneBuilder) {
        do {
            _ = try library.resolve(reference, of: document)
        } catch {
            builder.skip(reference.element, because: error.message)
        }
    }

    func strings(for document: InterfaceBuilderDocument) -> [String: String] {
        document.path == stringsPath ? strings : [:]
    }

    func register(_ document: InterfaceBuilderDocument, in runtime: Runtime) {
        let known = runtime.model.documents[document.path] as? OpenStoryboard
        guard known?.document !== document || known?.loader !== self else { return }
        runtime.model.perform(.document(document.path, OpenStoryboard(document, loader: self)))
    }

    private func relationships(of scene: Scene, in document: InterfaceBuilderDocument) -> [(
        segue: Element, scene: Scene
    )] {
        let columns = ["supplementaryViewController": 1, "detailViewController": 2, "secondaryViewController": 2]
        let column = { (segue: Element) in columns[segue["relationship"] ?? ""] ?? 0 }
        return scene.element.list("connections")
            .filter { $0["kind"] == "relationship" && $0["relationship"] != "compactViewController" }
            .sorted { column($0) < column($1) }
            .compactMap { segue in segue["destination"].flatMap(document.scene(withID:)).map { (segue, $0) } }
    }
}
