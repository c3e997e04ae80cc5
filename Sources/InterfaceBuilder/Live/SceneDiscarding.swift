import ProjectFiles
import UIModel
import UIRuntime

/// Frees what scenes made.
package struct SceneDiscarding: RuntimePart {
    package let runtime: Runtime

    package init(_ runtime: Runtime) {
        self.runtime = runtime
    }

    /// Frees the controllers that match and that nothing holds, with their children and views, so that the next copy of a
    /// scene has its usual names.
    func discardControllers(where isUnwanted: (Controller) -> Bool) {
        // This runs for each scene that is made, so children are passed over without copying their records.
        var pending = model.controllers.indices.filter {
            model.controllers[$0].parent == nil && model.controllers[$0].identity.exists
        }
        .map(ControllerID.init).filter { model.isUnattached($0) && isUnwanted(model[$0]) }
        var (objects, views) = ([Object](), [ViewID]())
        while let id = pending.popLast() {
            pending += model[id].children
            objects.append(.controller(id))
            views += model[id].sceneViews + (model[id].view.map { [$0] } ?? [])
        }
        free(objects, and: views)
    }

    /// Takes away whatever came from storyboards and xibs, and leaves the window empty.
    package func closeScenes() throws(Refusal) {
        try runtime.keyWindow.removeRootViewController()
        runtime.lifecycle.finishTransitions()
        discardControllers { $0.scene != nil }
        free([], and: model.allViews.filter { model[$0].isFragmentRoot && model[$0].printed == nil })
    }

    private func free(_ objects: [Object], and roots: [ViewID]) {
        guard !objects.isEmpty || !roots.isEmpty else { return }
        // A view that has since been moved into the window lives on.
        let views = Set(
            roots.filter { !model.isDescendant($0, of: model.window) && model[$0].identity.exists }.flatMap(
                model.subtree))
        let constraints = model.allConstraints.filter { views.contains(model.owner(of: model[$0].equation.first.item)) }
        let gone = constraints.map(Object.constraint) + views.sorted().map(Object.view) + objects
        let all = Set(gone)
        let freed = model.names.filter { _, object in
            if case .systemGuide(let view, _) = object { views.contains(view) } else { all.contains(object) }
        }
        for name in freed.keys.sorted() { model.perform(.name(name, nil)) }
        for object in gone { model.perform(.exists(object, false)) }
    }
}
