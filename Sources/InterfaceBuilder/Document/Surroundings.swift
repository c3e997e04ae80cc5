import UIModel

/// The containers that a scene appears in, as far as the segues that lead to it tell.
struct Surroundings {
    /// The navigation and tab bar controllers around the scene, innermost first.
    var containers: [Scene] = []
    /// The scene, and then those under it in its navigation stack.
    var stack: [Scene]
    /// Every scene on the way back, from the scene itself.
    var path: [Scene]
    /// The modal, embed or split view segue beyond which bars do not carry, and the scene that it comes from.
    var entry: (segue: Element, source: Scene)?

    /// Whether a show segue leads to the scene itself.
    var isShown = false

    var navigation: Element? { containers.first { $0.kind == .controller(.navigation) }?.element }
    var tabs: Element? { containers.first { $0.kind == .controller(.tabBar) }?.element }
    var isEmbedded: Bool { entry?.segue["kind"] == "embed" }

    /// Documented: a tab bar stays hidden for whatever is pushed over the controller that hid it.
    var hidesBottomBar: Bool { stack.contains { $0.element.flag("hidesBottomBarWhenPushed") == true } }

    /// Documented: an automatic item takes the mode of the one under it.
    var largeTitleDisplayMode: NavigationItem.LargeTitleDisplayMode {
        stack.lazy.compactMap { $0.element.child(key: "navigationItem")?.choice("largeTitleDisplayMode") }.first
            ?? .automatic
    }

    /// How the outermost container is presented; `nil` where it is not.
    var presentationStyle: ModalPresentationStyle? {
        // Documented: with nothing to push it, a scene that is shown is presented.
        if navigation == nil, isShown, !isEmbedded {
            return path[0].element.choice("modalPresentationStyle") ?? .automatic
        }
        guard let segue = entry?.segue, let kind = Vocabulary.segues[segue["kind"] ?? ""] else { return nil }
        if kind == .popover { return .popover }
        guard kind == .present || kind == .show else { return nil }
        return segue.choice("modalPresentationStyle") ?? path.last?.element.choice("modalPresentationStyle")
            ?? .automatic
    }
}

extension InterfaceBuilderDocument {
    /// Follows the segue that leads to each scene back, as Xcode does to infer its bars.
    func surroundings(of scene: Scene) -> Surroundings {
        var found = Surroundings(stack: [scene], path: [scene])
        var seen: Set = [scene.id]
        while let current = found.path.last, let (segue, source) = incomingSegue(of: current, avoiding: seen) {
            let kind = segue["kind"]
            if kind == "relationship", source.kind == .controller(.navigation) || source.kind == .controller(.tabBar) {
                found.containers.append(source)
            } else if kind == "push" || kind == "show" {
                // A navigation controller cannot be pushed, so showing one presents it.
                guard current.kind != .controller(.navigation) else {
                    found.entry = (segue, source)
                    break
                }
                if found.path.count == 1 { found.isShown = kind == "show" }
                if found.containers.isEmpty { found.stack.append(source) }
            } else {
                found.entry = (segue, source)
                break
            }
            seen.insert(source.id)
            found.path.append(source)
        }
        if found.isShown, found.navigation == nil { found.containers = [] }
        return found
    }

    private func incomingSegue(of scene: Scene, avoiding seen: Set<String>) -> (Element, Scene)? {
        let candidates = (index.incomingSegues[scene.id] ?? []).compactMap { segue in
            segue.id.flatMap(self.scene(holding:)).flatMap { seen.contains($0.id) ? nil : (segue, $0) }
        }
        return candidates.first { index.tieBreakers.contains($0.0.id ?? "") }
            ?? candidates.first { $0.0["kind"] == "relationship" } ?? candidates.first
    }
}
