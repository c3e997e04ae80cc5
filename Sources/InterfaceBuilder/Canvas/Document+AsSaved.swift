import ProjectFiles
import UIModel
import UIRuntime

extension InterfaceBuilderDocument {
    /// Builds the scene as Xcode's canvas showed it. Its view, and each cell, header and loose view, is a layout of its own
    /// at its saved size. The model's environment must be `canvasEnvironment`.
    package func buildAsSaved(_ scene: Scene, in runtime: Runtime, strings: [String: String] = [:]) throws(Refusal)
        -> ImportedScene
    {
        guard scene.kind != .reference else { return ImportedScene(scene: scene) }
        let builder = SceneBuilder(scene, of: self, in: runtime, canvas: canvas, strings: strings)
        runtime.traits.apply(try builder.build(), under: canvas.traits(of: scene))
        if let controller = builder.result.controller, let view = builder.result.roots.first,
            scene.element.child(key: "view") != nil
        {
            runtime.model.update(view) { $0.controller = controller }
            runtime.model.update(controller) {
                ($0.view, $0.isViewLoaded, $0.appearanceState) = (view, true, .appeared)
                // The canvas's own least margins are in the view already.
                $0.viewRespectsSystemMinimumLayoutMargins = false
            }
        }
        return builder.result
    }
}
