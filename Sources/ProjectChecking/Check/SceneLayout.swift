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
    /// These two are set for a scene that is a class.
    let constraints: [CodeConstraint]?
    package let skipped: [SkippedCode]?

    /// The scene's own view first, and then each of its other roots.
    static func all(on stage: Stage) -> [SceneLayout] {
        let (model, engine) = (stage.model, stage.engine)
        let conflicts = Dictionary(grouping: engine.conflicts()) {
            model.root(of: model.owner(of: $0.broken.equation.first.item))
        }
        // As in Xcode's own file, a layout is ambiguous whether or not its author wants a warning about it.
        let ambiguities = Dictionary(grouping: engine.ambiguities(includesSilenced: true)) {
            model.root(of: model.owner(of: $0.item))
        }
        return stage.roots.map { id, root in
            SceneLayout(
                id: id,
                layout: LayoutJSON(
                    views: model.subtree(of: root), conflicts: conflicts[model.root(of: root)] ?? [],
                    ambiguities: ambiguities[model.root(of: root)] ?? [],
                    in: engine), names: model.subtree(of: root).map(model.name),
                constraints: stage.skipped.map { _ in CodeConstraint.all(in: model) }, skipped: stage.skipped)
        }
    }

    /// Of a class that could not be shown.
    static func failed(_ id: String, why: SkippedCode) -> SceneLayout {
        SceneLayout(id: id, layout: LayoutJSON(), names: [], constraints: [], skipped: [why])
    }

    private enum CodingKeys: CodingKey {
        case id, constraints, skipped
    }

    package func encode(to encoder: any Encoder) throws {
        try layout.encode(to: encoder)
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encode(id, forKey: .id)
        try fields.encodeIfPresent(constraints, forKey: .constraints)
        try fields.encodeIfPresent(skipped, forKey: .skipped)
    }
}

/// An active constraint that code made, with the calls that made it, the innermost first.
struct CodeConstraint: Encodable, Sendable {
    struct Call: Encodable, Sendable {
        let file: String?
        let line: Int
    }

    let id: String
    let trace: [Call]

    static func all(in model: Model) -> [CodeConstraint] {
        model.allConstraints.map { model[$0] }.filter { $0.isActive && !$0.identity.trace.isEmpty }.map { constraint in
            CodeConstraint(
                id: constraint.identity.id, trace: constraint.identity.trace.map { Call(file: $0.file, line: $0.line) })
        }
    }
}
