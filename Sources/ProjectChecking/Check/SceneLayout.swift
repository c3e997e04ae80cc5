import HierarchyRendering
import LayoutEngine
import UIModel

/// The layout of one scene, xib root, cell or header.
package struct SceneLayout: Encodable, Sendable {
    /// The Interface Builder id of the scene's controller, or else of the root view.
    package let id: String
    package let layout: LayoutJSON
    /// What text calls each of the layout's views.
    let names: [String]

    /// The scene's own view first, and then each of its other roots.
    static func all(on stage: Stage) -> [SceneLayout] {
        let (model, engine, imported) = (stage.model, stage.engine, stage.imported)
        let conflicts = Dictionary(grouping: engine.conflicts()) {
            model.root(of: model.owner(of: $0.broken.equation.first.item))
        }
        // As in Xcode's own file, a layout is ambiguous whether or not its author wants a warning about it.
        let ambiguities = Dictionary(grouping: engine.ambiguities(includesSilenced: true)) {
            model.root(of: model.owner(of: $0.item))
        }
        return imported.roots.map { root in
            SceneLayout(
                id: model[root].controller == nil ? model[root].identity.id : imported.scene.id,
                layout: LayoutJSON(
                    views: model.subtree(of: root), conflicts: conflicts[model.root(of: root)] ?? [],
                    ambiguities: ambiguities[model.root(of: root)] ?? [],
                    in: engine), names: model.subtree(of: root).map(model.name))
        }
    }

    private enum CodingKeys: CodingKey {
        case id
    }

    package func encode(to encoder: any Encoder) throws {
        try layout.encode(to: encoder)
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encode(id, forKey: .id)
    }
}
