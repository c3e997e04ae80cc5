import ProjectFiles
import UIModel

/// An open storyboard.
package protocol SceneProvider: OpenDocument {
    /// Makes a new controller from the scene with this id: with its relationship children, its segues and its `scene`, and
    /// with its view made but not loaded.
    func instantiate(_ id: String, in runtime: Runtime) throws(Refusal) -> ControllerID
}

/// The transitions that storyboards declare.
package struct Segues: RuntimePart {
    package let runtime: Runtime

    /// Makes a new controller from a scene, as each segue does.
    package func instantiate(_ scene: SceneReference) throws(Refusal) -> ControllerID {
        guard let storyboard = model.documents[scene.storyboard] as? any SceneProvider else {
            throw Refusal("\(scene.name) is in the storyboard \(scene.storyboard), which is not open")
        }
        let id = try storyboard.instantiate(scene.id, in: runtime)
        if model[id].scene == nil { model.update(id) { $0.scene = scene } }
        return id
    }

    /// `performSegue(withIdentifier:sender:)`. Returns what was done. `target` is where an unwind segue goes.
    package func perform(_ segue: Segue, from source: ControllerID, sender: ViewID? = nil, target: ControllerID? = nil)
        throws(Refusal) -> [Happening]
    {
        if segue.kind == .unwind { return try unwind(segue, from: source, to: target) }
        if segue.kind == .embed {
            guard !model[source].isViewLoaded else {
                throw Refusal(
                    "There are unexpected subviews in the container view. Perhaps the embed segue has already fired once "
                        + "or a subview was added programmatically?",
                    notes: [
                        Refusal.raises("NSInternalInconsistencyException"),
                        "an embed segue runs by itself, when the view of \(model.name(of: source)) loads",
                    ], code: .exception)
            }
            try runtime.lifecycle.loadView(of: source)
            return [.embedSeguesRan(in: source)]
        }
        let id = try prepare(segue, from: source, sender: sender)
        switch segue.kind {
        case .show:
            return try runtime.navigation.show(id, from: source)
        case .showDetail:
            return try runtime.navigation.showDetail(id, from: source)
        case .push:
            guard let navigation = model.container(.navigation, of: source) else {
                throw Refusal(
                    "Could not find a navigation controller for segue '\(segue.identifier ?? "(null)")'. Push segues can "
                        + "only be used when the source controller is managed by an instance of UINavigationController.",
                    notes: [Refusal.raises("NSGenericException"), "the segue was declared\(segue.origin.attribution)"],
                    code: .exception)
            }
            try runtime.navigation.push(id, on: navigation)
            return [.pushed(id, on: navigation)]
        case .custom:
            return try [.customSegueTakenAsShow] + runtime.navigation.show(id, from: source)
        default:
            var anchor = sender ?? model[source].loadedView
            if sender == nil, case .view(let view) = segue.trigger { anchor = view }
            return try runtime.presenter.present(id, from: source, sourceView: anchor) + [.presented(id)]
        }
    }

    /// Makes the controller that an embed segue leads to, if it leads anywhere.
    func prepareEmbedding(_ segue: Segue, from source: ControllerID) throws(Refusal) -> ControllerID? {
        guard let scene = segue.destination else { return nil }
        let isScene = { (other: SceneReference?) in other?.id == scene.id && other?.storyboard == scene.storyboard }
        guard !model.ancestry(of: source).contains(where: { isScene(model[$0].scene) }) else {
            throw Refusal("\(scene.name) embeds itself, so loading its view would never end", at: segue.origin)
        }
        return try prepare(segue, from: source)
    }

    private func prepare(_ segue: Segue, from source: ControllerID, sender: ViewID? = nil) throws(Refusal)
        -> ControllerID
    {
        guard let scene = segue.destination else {
            throw Refusal("the segue \(segue.name) has no destination", at: segue.origin)
        }
        let id = try instantiate(scene)
        if let style = segue.kind == .popover ? .popover : segue.style {
            model.update(id) { $0.modalPresentationStyle = style }
        }
        runtime.send("prepare", to: .controller(source))
        runtime.hooks?.prepare(for: segue, from: source, to: id, sender: sender)
        return id
    }

    /// Documented: the search goes up through parents and presenters, and at each one down through its other children.
    private func unwindCandidates(from source: ControllerID) -> [ControllerID] {
        var (found, last) = ([ControllerID](), source)
        while let above = model[last].parent ?? model[last].presenting {
            var pending = [(id: above, isOpened: false)]
            while let (id, isOpened) = pending.popLast() {
                if isOpened {
                    found.append(id)
                } else {
                    pending += [(id, true)] + model[id].children.filter { $0 != last }.map { ($0, false) }
                }
            }
            last = above
        }
        return found
    }

    private func unwind(_ segue: Segue, from source: ControllerID, to target: ControllerID?) throws(Refusal)
        -> [Happening]
    {
        let (action, candidates) = (segue.unwindAction ?? "", unwindCandidates(from: source))
        if let target, !candidates.contains(target) {
            throw Refusal(
                "\(model.name(of: source)) cannot unwind to \(model.name(of: target)), which does not lead to it")
        }
        // A storyboard does not say which class implements an unwind action.
        let known =
            target
            ?? candidates.first {
                model[$0].selectors.contains(action) || runtime.hooks?.implements(action, in: .controller($0)) == true
            }
        let custom = candidates.filter { model[$0].hasCustomClass && !model[$0].kind.isContainer }
        let isScreen = { (id: ControllerID) in model[id].parent.map { model[$0].kind.isContainer } ?? true }
        let isBehind = { (id: ControllerID) in
            model.ancestry(of: id).allSatisfy { child in
                model[child].parent.map { model[$0].kind != .tabBar || model.visibleChildren(of: $0) == [child] }
                    ?? true
            }
        }
        guard let destination = known ?? custom.first(where: { isScreen($0) && isBehind($0) }) ?? custom.first else {
            throw Refusal(
                "nothing happens: no controller that leads to \(model.name(of: source)) implements \(action)",
                notes: candidates.isEmpty
                    ? [] : ["asked: \(listed(candidates.map(model.name)))", "choose one with --to"])
        }
        runtime.send("prepare", to: .controller(source))
        runtime.hooks?.prepare(for: segue, from: source, to: destination, sender: nil)
        model.events.append(Event(.controller(destination), action.filter { $0 != ":" }))
        runtime.hooks?.perform(action, on: .controller(destination), sender: .controller(source))
        // The containers change while they are covered, so that only the destination appears.
        for child in model.ancestry(of: destination) {
            guard let parent = model[child].parent else { break }
            if model[parent].kind == .navigation { try runtime.navigation.pop(to: child) }
            if model[parent].kind == .tabBar || model[parent].kind == .page { try runtime.navigation.select(child) }
        }
        let presented = sequence(first: source) { model[$0].parent ?? model[$0].presenting }.filter {
            model[$0].presenting.map(model.outermostAncestor) == model.outermostAncestor(of: destination)
        }
        if let lowest = presented.last { try runtime.presenter.endPresentation(of: lowest) }
        return [.unwound(to: destination, action: action, known == nil ? .assumed : .declared)]
    }
}
