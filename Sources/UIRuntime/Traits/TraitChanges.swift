import ProjectFiles
import UIModel

/// What a change of the device or its settings does to the running app.
package struct TraitChanges: RuntimePart {
    package let runtime: Runtime

    /// Changes the device or its settings under the running app.
    ///
    /// Documented: `willTransition(to:with:)`, `viewWillTransition(to:with:)` and `traitCollectionDidChange`, in that
    /// order, each passed from parents to children and on to what they present.
    package func setEnvironment(_ new: Environment) throws(Refusal) {
        guard new != model.environment else { return }
        let attached = model.state.rootViewController.map { model.controllerTree(from: $0).map(\.id) } ?? []
        let (oldTraits, isResized) = (attached.map(model.traits), new.screenSize != model.environment.screenSize)
        model.updateState { $0.environment = new }
        let changed = zip(attached, oldTraits).filter { model.traits(of: $0) != $1 }.map(\.0)
        for id in changed { runtime.send("willTransition", to: .controller(id)) }
        for id in attached where isResized { runtime.send("viewWillTransition", to: .controller(id)) }
        for id in model.allControllers {
            runtime.presenter.adaptPresentationViews(of: id)
            if model[id].kind == .tabBar { try runtime.bars.refreshBars(around: id) }
            guard model[id].kind == .split, model[id].appearanceState.isShowing else { continue }
            try runtime.navigation.adaptColumns(of: id)
            try runtime.containment.showVisibleChildren(of: id, replacing: model[id].children)
        }
        model.allControllers.forEach(applyVariations)
        for id in changed { runtime.send("traitCollectionDidChange", to: .controller(id)) }
    }

    /// Documented: the delegate hears first, and then every controller, whether or not its view is loaded.
    package func sendMemoryWarning() {
        runtime.send("applicationDidReceiveMemoryWarning", to: .applicationDelegate)
        for id in model.allControllers { runtime.send("didReceiveMemoryWarning", to: .controller(id)) }
    }
}
