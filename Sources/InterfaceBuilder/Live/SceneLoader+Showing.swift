import ProjectFiles
import UIModel
import UIRuntime

extension SceneLoader {
    /// Makes the scene what the window shows, inside the containers that its incoming segues give it: under their bars,
    /// in the scene that embeds it, or in a sheet. The next update cycle ends the transition.
    package func show(_ scene: Scene, of document: InterfaceBuilderDocument, in runtime: Runtime) throws(Refusal)
        -> ImportedScene
    {
        let start = imported.count
        var (outer, surroundings) = (scene, document.surroundings(of: scene))
        var hosts: Set = [scene.id]
        // Only what an embed segue leads to at once is on screen with its host.
        while surroundings.isEmbedded, surroundings.stack.count == 1, surroundings.tabs == nil,
            surroundings.path.count <= 2, let host = surroundings.entry?.source, hosts.insert(host.id).inserted
        {
            (outer, surroundings) = (host, document.surroundings(of: host))
        }
        var top = try instantiate(outer, of: document, in: runtime)
        runtime.model.update(top) { $0.navigationItem.largeTitleDisplayMode = surroundings.largeTitleDisplayMode }
        for container in surroundings.containers
        where !(container.kind == .controller(.tabBar) && surroundings.hidesBottomBar) {
            let id = try make(container, of: document, in: runtime)
            try runtime.containment.setChildren([top], of: id)
            top = id
        }
        try put(top, onScreenAs: surroundings.presentationStyle, in: runtime)
        return imported[start...].first { $0.scene.element === scene.element } ?? imported[start]
    }

    private func put(_ id: ControllerID, onScreenAs style: ModalPresentationStyle?, in runtime: Runtime) throws(Refusal)
    {
        guard let style, style.floats else { return try runtime.keyWindow.setRootViewController(id) }
        var blank = Controller(
            .plain, Identity(key: runtime.model.freeName(like: "presenter"), origin: runtime.model[id].identity.origin))
        blank.scene = runtime.model[id].scene.map {
            SceneReference(storyboard: $0.storyboard, id: "", name: "presenter")
        }
        let presenter = try runtime.lifecycle.awaken(blank)
        try runtime.keyWindow.setRootViewController(presenter)
        runtime.lifecycle.finishTransitions()
        runtime.model.update(id) { $0.modalPresentationStyle = style }
        try runtime.presenter.present(id, from: presenter, sourceView: runtime.model[presenter].view)
    }
}
