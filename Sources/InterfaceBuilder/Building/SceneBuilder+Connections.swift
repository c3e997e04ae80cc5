import Foundation
import UIModel

/// Actions, gesture recognizers, bar button items and segues.
extension SceneBuilder {
    func connect() {
        for (element, view) in made {
            guard let connections = element.child("connections")?.children else { continue }
            addSegues(of: element, trigger: .view(view))
            let recognizers = connections.filter { $0["property"] == "gestureRecognizers" }.compactMap { outlet in
                outlet["destination"].flatMap { document.index.elements[$0] }.flatMap(recognizer)
            }
            let actions = actions(of: element)
            guard !actions.isEmpty || !recognizers.isEmpty else { continue }
            model.update(view) { ($0.interaction.actions, $0.interaction.gestureRecognizers) = (actions, recognizers) }
        }
        guard let id = result.controller, case .controller = scene.kind else { return }
        addSegues(of: scene.element, trigger: .manual)
        func items(_ key: String) -> [BarButtonItem] {
            guard let item = scene.element.child(key: "navigationItem") else { return [] }
            return (item.child(key: key).map { [$0] } ?? item.list(key + "s")).map(barButtonItem)
        }
        let (left, right) = (items("leftBarButtonItem"), items("rightBarButtonItem"))
        let tools = scene.element.list("toolbarItems").map(barButtonItem)
        var selectors: Set<String> = []
        for holder in [scene.element] + scene.companions {
            holder.walk { element in
                if element.tag == "action", element["destination"] == scene.id, let selector = element["selector"] {
                    selectors.insert(selector)
                }
                return true
            }
        }
        model.update(id) {
            ($0.navigationItem.leftItems, $0.navigationItem.rightItems, $0.toolbarItems) = (left, right, tools)
            $0.selectors = selectors.sorted()
        }
    }

    private func actions(of element: Element) -> [TargetAction] {
        element.list("connections").compactMap { action in
            guard action.tag == "action", let selector = action["selector"], let destination = action["destination"]
            else { return nil }
            return TargetAction(
                selector, target: target(destination), event: action.choice("eventType") ?? .touchUpInside,
                origin: document.origin(of: action))
        }
    }

    /// The File's Owner and custom objects are not modelled, so the controller takes their actions.
    private func target(_ id: String) -> Object? {
        if document.index.elements[id]?["placeholderIdentifier"] == "IBFirstResponder" { return nil }
        return items[id]?.object ?? loading?.owner ?? result.controller.map(Object.controller)
            ?? result.roots.first.map(Object.view)
    }

    private func recognizer(_ element: Element) -> GestureRecognizer? {
        guard let kind = Vocabulary.recognizers[element.tag], let key = element.id else { return nil }
        addSegues(of: element, trigger: .item(key))
        var recognizer = GestureRecognizer(
            key: key, kind: kind, actions: actions(of: element), origin: document.origin(of: element))
        recognizer.isEnabled = element.flag("enabled") ?? true
        recognizer.cancelsTouchesInView = element.flag("cancelsTouchesInView") ?? true
        recognizer.numberOfTapsRequired = element.integer("numberOfTapsRequired") ?? 1
        recognizer.numberOfTouchesRequired = element.integer("numberOfTouchesRequired") ?? 1
        recognizer.delegate = element.list("connections").first { $0["property"] == "delegate" }?["destination"]
            .flatMap(target)
        return recognizer
    }

    private func barButtonItem(_ element: Element) -> BarButtonItem {
        let (key, system) = (element.id ?? "", element["systemItem"])
        let custom = element.child(key: "customView")
        addSegues(of: element, trigger: .item(key))
        let names: [String?] = [
            translated("title", of: element, element.string("title")), system?.capitalized, element["image"],
            custom?.child(key: "normal")?.string("title"), custom?.tag, "Item",
        ]
        var item = BarButtonItem(
            key: key, title: system?.hasSuffix("Space") == true ? nil : names.lazy.compactMap { $0 }.first,
            action: actions(of: element).first ?? custom.flatMap { actions(of: $0).first })
        item.isEnabled = element.flag("enabled") ?? true
        return item
    }

    /// Relationships are left to whoever makes the controller's children.
    private func addSegues(of element: Element, trigger: Segue.Trigger) {
        for child in element.list("connections") where child.tag == "segue" && child["kind"] != "relationship" {
            guard let kind = Vocabulary.segues[child["kind"] ?? ""] else {
                skip(child, because: "its kind, '\(child["kind"] ?? "")', is not known")
                continue
            }
            // Only a cell's accessory fires such a segue, and accessories are not modelled.
            let isAccessory = child["trigger"] == "accessoryAction"
            var segue = Segue(
                key: child.id ?? "", kind: kind, identifier: child["identifier"],
                trigger: isAccessory ? .manual : trigger,
                origin: document.origin(of: child))
            segue.style = child.choice("modalPresentationStyle")
            segue.unwindAction = child["unwindAction"]
            if !segues.contains(where: { $0.element === child }) { segues.append((segue, child)) }
        }
    }
}
