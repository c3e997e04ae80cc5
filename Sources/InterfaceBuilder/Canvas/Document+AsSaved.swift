import LayoutEngine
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
        if builder.result.views.contains(where: { runtime.model[$0].kind == .tableViewCell }) {
            forgiveRounding(in: runtime)
        }
        return builder.result
    }

    /// Observed: a cell's content is often saved a pixel or two from the height that its constraints add up to.
    private func forgiveRounding(in runtime: Runtime) {
        let (model, engine) = (runtime.model, runtime.engine)
        try? engine.layOut()
        for conflict in engine.conflicts() {
            let excess = conflict.summands.reduce(0) { $0 + $1.value }
            for summand in conflict.summands where summand.rule?.equation.first.attribute == .height {
                guard case .frame(let view) = summand.rule?.source, case let change = -excess / summand.multiplier,
                    model.superview(of: view).map({ model[$0].kind }) == .tableViewCell,
                    abs(change) * model.environment.scale < 2.01
                else { continue }
                let height = engine.exactFrame(of: view).height + change
                model.update(view) { $0.frame.size.height = height }
            }
        }
    }
}
