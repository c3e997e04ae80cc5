import Foundation
import ProjectFiles
import UIModel

extension SceneBuilder {
    /// The scene's controller, without its view or its connections. For a xib's view it stands for the File's Owner.
    func controller() -> Controller {
        let reference = SceneReference(storyboard: document.path, id: scene.id, name: scene.name)
        guard case .controller(let kind) = scene.kind else {
            let key = model.freeName(like: scene.kind == .reference ? scene.name : "owner")
            var owner = Controller(
                .plain, Identity(key: key, origin: scene.origin),
                className: isOwnersView ? filesOwner?["customClass"] : nil)
            owner.scene = reference
            return owner
        }
        let element = scene.element
        var controller = Controller(kind, identity(of: element, label: scene.name), className: scene.className)
        controller.scene = reference
        controller.title = translated("title", of: element, element.string("title"))
        element.read(ControllerProperties.all, of: kind, into: &controller)
        controller.preferredContentSize = element.child(key: "contentSizeForViewInPopover")?.size
        controller.viewRespectsSystemMinimumLayoutMargins =
            element.flag("viewRespectsSystemMinimumLayoutMargins") ?? true
        readBars(of: element, into: &controller)
        return controller
    }

    private func readBars(of element: Element, into controller: inout Controller) {
        if let edges = element.child(key: "edgesForExtendedLayout") {
            controller.edgesForExtendedLayout = ExtendedEdges(
                top: edges.flag("top") == true, bottom: edges.flag("bottom") == true)
        }

        let isTranslucent = { (key: String) in element.child(key: key)?.flag("translucent") ?? true }
        controller.navigationBar.isTranslucent = isTranslucent("navigationBar")
        controller.toolbar.isTranslucent = isTranslucent("toolbar")
        controller.tabBar.isTranslucent = isTranslucent("tabBar")
        controller.prefersLargeTitles = element.child(key: "navigationBar")?.flag("largeTitles") ?? false
        if let item = element.child(key: "tabBarItem") {
            controller.tabBarItemTitle = translated(
                "title", of: item, item.string("title") ?? item["systemItem"]?.capitalized)
        }
        guard let item = element.child(key: "navigationItem") else { return }
        controller.navigationItem.title = translated("title", of: item, item.string("title"))
        controller.navigationItem.largeTitleDisplayMode = item.choice("largeTitleDisplayMode") ?? .automatic
    }

    /// Makes a root view the controller's. A xib's view that is not a whole screen is shown inside a plain one.
    func install(_ root: ViewID, from element: Element) throws(Refusal) {
        guard let controller = result.controller else { return }
        var own = root
        if element === scene.element, !isOwnersView {
            let kind: ViewKind = model[root].kind == .tableViewCell ? .tableView : .view
            var host = View(
                kind, Identity(key: model.freeName(like: "\(model.name(of: controller)).view"), origin: scene.origin))
            host.frame = Rect(size: document.canvas.environment.screenSize)
            own = try model.makeView(host)
            model.update(root) { $0.placement = .constraints }
            try runtime.views.addSubview(root, to: own)
            try hold(root, in: own)
        }
        model.update(own) { ($0.placement, $0.controller) = (.fill, controller) }
        model.update(controller) { $0.view = own }
    }

    private func hold(_ view: ViewID, in host: ViewID) throws(Refusal) {
        let top = Anchor(.system(host, .safeArea), .top)
        guard model[view].kind != .tableViewCell, !model[view].kind.isCollectionItem else {
            return try place(view, in: host, under: top, by: 0, isSelfSizing: model[view].kind == .tableViewCell)
        }
        // A view that was drawn as wide as a phone is taken to span the screen. Its frame holds, unless the file lets its content size it.
        let saved = model[view].frame.size
        let isFramed = !scene.element.isPlacedByConstraints
        let span = saved.width >= 320 ? Anchor(.system(host, .safeArea), .width) : nil
        try encapsulate(view, "Top", Equation(Anchor(view, .top), .equal, top))
        try encapsulate(
            view, "Left", Equation(Anchor(view, .leading), .equal, Anchor(.system(host, .safeArea), .leading)))
        try encapsulate(
            view, "Width",
            Equation(
                Anchor(view, .width), .equal, span, constant: span == nil ? saved.width : 0,
                priority: isFramed ? Priority.required : span == nil ? Priority.medium : 999))
        try encapsulate(
            view, "Height",
            Equation(
                Anchor(view, .height), .equal, constant: saved.height,
                priority: isFramed ? Priority.required : Priority.medium))
    }

    private var filesOwner: Element? { scene.companions.first { $0["placeholderIdentifier"] == "IBFilesOwner" } }

    /// Whether a xib's view is a whole screen: a controller's view, or one that is as large as a device.
    var isOwnersView: Bool {
        guard case .view(let kind) = scene.kind, kind != .tableViewCell, !kind.isCollectionItem else { return false }
        let isOutlet = filesOwner?.list("connections").contains {
            $0["property"] == "view" && $0["destination"] == scene.id
        }
        if isOutlet == true, filesOwner?["customClass"]?.hasSuffix("Controller") == true { return true }
        return !scene.isFreeform && (scene.element.savedFrame()?.height ?? 480) >= 480
    }
}
