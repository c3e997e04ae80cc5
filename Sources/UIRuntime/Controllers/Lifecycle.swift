import ProjectFiles
import UIModel

/// A controller's life, from loading its view to being freed.
package struct Lifecycle: RuntimePart {
    package let runtime: Runtime

    /// A controller between `loadView` and `viewDidLoad`.
    private struct Loading {
        var id: ControllerID
        var view: ViewID
        /// Those still to run, the next one last.
        var embedSegues: [Segue]
        /// Its parent and the container view that it is to fill, if an embed segue made it.
        var host: (parent: ControllerID, container: ViewID)?
    }

    /// Reading `view`: loads it the first time. Observed: embed segues run before `viewDidLoad`.
    @discardableResult
    package func loadView(of id: ControllerID) throws(Refusal) -> ViewID {
        if let view = model[id].loadedView { return view }
        // Embedded scenes can nest more deeply than a small thread's stack would let this recurse.
        var pending = [try beginLoading(id)]
        let view = pending[0].view
        while var loading = pending.popLast() {
            guard let segue = loading.embedSegues.popLast() else {
                runtime.send("viewDidLoad", to: .controller(loading.id))
                if let host = loading.host {
                    try runtime.containment.addChild(loading.id, to: host.parent, in: host.container)
                }
                continue
            }
            pending.append(loading)
            guard case .view(let container) = segue.trigger,
                let child = try runtime.segues.prepareEmbedding(segue, from: loading.id)
            else { continue }
            if model[loading.id].kind.isContainer || model[child].isViewLoaded {
                try runtime.containment.addChild(child, to: loading.id, in: container)
            } else {
                try runtime.containment.appendChild(child, to: loading.id)
                pending.append(try beginLoading(child, host: (loading.id, container)))
            }
        }
        return view
    }

    private func beginLoading(_ id: ControllerID, host: (parent: ControllerID, container: ViewID)? = nil)
        throws(Refusal) -> Loading
    {
        runtime.send("loadView", to: .controller(id))
        // An override of `loadView` has set the view by now.
        let view = try loadDefaultView(of: id)
        try runtime.bars.makeContainerViews(of: id, in: view)
        return Loading(
            id: id, view: view, embedSegues: model[id].segues.reversed().filter { $0.kind == .embed }, host: host)
    }

    /// UIKit's own `loadView`.
    @discardableResult
    package func loadDefaultView(of id: ControllerID) throws(Refusal) -> ViewID {
        let view = if let view = model[id].view { view } else { try makeRootView(of: id) }
        setView(view, of: id)
        return view
    }

    /// Assigning to `view`, which sends no callback.
    package func setView(_ view: ViewID?, of id: ControllerID) {
        if let old = model[id].view, old != view { model.update(old) { $0.controller = nil } }
        if let view, model[view].controller != id { model.update(view) { $0.controller = id } }
        if let view, model[id].hearsLayout, model[view].code.callbacks == nil {
            model.update(view) { $0.code.callbacks = LayoutCallbacks() }
        }
        model.update(id) {
            $0.view = view
            $0.isViewLoaded = view != nil
        }
    }

    private func makeRootView(of id: ControllerID) throws(Refusal) -> ViewID {
        var view =
            switch model[id].kind {
            case .plain: View()
            case .table: View(.tableView)
            case .collection: View(private: "UICollectionViewControllerWrapperView")
            case .navigation, .tabBar: View(private: "UILayoutContainerView")
            case .split: View(private: "_UISplitViewControllerPanelImplView")
            case .page: View(private: "_UIPageViewControllerContentView")
            case .alert: View(private: "_UIAlertControllerView")
            }
        view.identity.key = model.freeName(like: "\(model.name(of: id)).view")
        view.placement = .fill
        view.autoresizingMask = .flexibleSize
        view.frame = Rect(size: model.environment.screenSize)
        view.controller = id
        let made = try model.makeView(view)
        if model[id].kind == .collection {
            var list = View(
                .collectionView, Identity(key: model.freeName(like: "\(model.name(of: id)).collectionView")))
            list.placement = .fill
            try runtime.views.addSubview(model.makeView(list), to: made)
        }
        return made
    }

    /// Makes a controller from a scene, as decoding a nib does.
    package func awaken(_ controller: Controller) throws(Refusal) -> ControllerID {
        let id = try model.makeController(controller)
        runtime.send("awakeFromNib", to: .controller(id))
        return id
    }
}
