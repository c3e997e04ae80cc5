import HierarchyRendering
import ProjectFiles
import UIModel

extension Command {
    static let controllerCommands = [
        controllerAdd, controllerRoot, controllerSet, controllerItem, controllerRemove, controllerRelease,
        controllerList,
    ]

    private static let controllerAdd = Command(
        "controller add", summary: "Make a view controller, or move one, and add it to a parent.",
        details: """
            A navigation, tab, split or page controller appends it to its list, and loads its view only when it shows. \
            Any other parent embeds it: addChild, its view added, and didMove(toParent:).
            """,
        arguments: [Argument("NAME", .free)],
        options: [
            Option(
                "class", Argument("CLASS", .cases(ControllerKind.self)),
                help: "One of UIKit's, or your own, as in Inbox:UITableViewController."),
            Option("title", Argument("TEXT", .free), help: "Its title."),
            Option("to", Argument("PARENT", .controller), help: "Its parent."),
            Option("in", Argument("VIEW", .view), help: "The view that its own fills; by default the parent's."),
        ],
        example: ["controller add nav --class UINavigationController", "controller add list --to nav --title Inbox"]
    ) { session, call in
        let model = session.model
        let view = try call[option: "in"].map(session.view)
        let parent = try call[option: "to"].map(session.controller) ?? view.flatMap(model.controller(owning:))
        if let word = call[option: "in"] {
            guard let parent else {
                throw word.refusal("\(word.text) is in no controller's view", notes: ["name the parent with --to"])
            }
            guard !model[parent].kind.isContainer else {
                throw word.refusal(
                    "\(model.name(of: parent)) is a \(model[parent].kind.rawValue), which places its children itself")
            }
        }
        let id = try session.existingController(call, isMoving: parent != nil) ?? session.makeController(call)
        if let parent { try session.runtime.containment.addChild(id, to: parent, in: view) }
        return try session.finishingTransitions()
    }

    private static let controllerRoot = Command(
        "controller root", summary: "Make a controller the window's root.",
        arguments: [Argument("CONTROLLER", .controller)],
        example: ["controller add login", "controller root login"]
    ) { session, call in
        try session.runtime.keyWindow.setRootViewController(session.controller(call[0]))
        return try session.finishingTransitions()
    }

    private static let controllerSet = Command(
        "controller set", summary: "Set a controller's properties.",
        details: "The properties are \(listed(ControllerProperties.all.map(\.name))).",
        arguments: [
            Argument("CONTROLLER", .controller),
            Argument("PROPERTY=VALUE", .assignment(ControllerProperties.all.map(\.name)), .oneOrMore),
        ],
        example: ["controller set root title=Inbox additionalSafeAreaInsets=20,0,0,0"]
    ) { session, call in
        let id = try session.controller(call[0])
        let settings = try call.arguments.dropFirst().map {
            try $0.setting { key throws(Refusal) in try session.property(key, of: id) }
        }
        try session.runtime.properties.set(settings, of: id)
        return Reply()
    }

    private static let controllerItem = Command(
        "controller item", summary: "Give a controller a bar button item, on the right of its navigation bar.",
        arguments: [Argument("CONTROLLER", .controller), Argument("TITLE", .free)],
        options: [
            Option("left", help: "Put it on the left, in place of the back button."),
            Option("toolbar", help: "Put it in the toolbar."), actionOption, targetOption,
        ],
        example: ["controller item root Save --action save: --target root"]
    ) { session, call in
        try call.checkAtMostOne(of: "left", "toolbar")
        let item = BarButtonItem(key: call[1].text, title: call[1].text, action: try session.optionalAction(call))
        let list: WritableKeyPath<Controller, [BarButtonItem]> =
            call.has("toolbar")
            ? \.toolbarItems : call.has("left") ? \.navigationItem.leftItems : \.navigationItem.rightItems
        try session.runtime.bars.configure(session.controller(call[0])) { $0[keyPath: list].append(item) }
        return Reply()
    }

    private static let controllerRemove = Command(
        "controller remove", summary: "Take a controller and its view out of its parent. The name lives on.",
        arguments: [Argument("CONTROLLER", .controller)],
        example: ["controller add banner --to root", "controller remove banner"]
    ) { session, call in
        let id = try session.controller(call[0])
        guard session.model[id].parent != nil else {
            throw call[0].refusal(
                "\(call[0].text) has no parent", notes: session.runtime.lifecycle.whyHeld(id).map { [$0] } ?? [])
        }
        try session.runtime.containment.removeFromParent(id)
        return try session.finishingTransitions()
    }

    private static let controllerRelease = Command(
        "controller release", summary: "Free a controller that nothing holds. A view of its that is in use stays.",
        arguments: [Argument("CONTROLLER", .controller)], example: ["controller add page", "controller release page"]
    ) { session, call in
        try session.runtime.lifecycle.release(session.controller(call[0]))
        return try session.finishingTransitions()
    }

    private static let controllerList = Command(
        "controller list", summary: "List every controller, on screen or not.", example: ["controller list"],
        traits: .inspects
    ) { session, _ in
        let model = session.model
        let rows = model.allControllers.map { id in
            let place =
                model[id].parent.map { "child of \(model.name(of: $0))" }
                ?? model[id].presenting.map { "presented by \(model.name(of: $0))" }
                ?? (model.isUnattached(id) ? "" : "root")
            let state = model[id].isViewLoaded ? model[id].appearanceState.rawValue : "not loaded"
            return [model.name(of: id), model[id].className, state, place].map(\.onOneLine)
        }
        return Reply(lines: alignedColumns(rows))
    }
}

extension Session {
    /// As in UIKit, adding a controller that exists moves it.
    fileprivate func existingController(_ call: Invocation, isMoving: Bool) throws(Refusal) -> ControllerID? {
        guard isMoving, case .controller(let id) = model.names[call[0].text] else { return nil }
        if let word = call[option: "class"] ?? call[option: "title"] {
            throw word.refusal("\(call[0].text) exists already, so it can only be moved")
        }
        return id
    }

    fileprivate func makeController(_ call: Invocation) throws -> ControllerID {
        let (kind, className) = try call[option: "class"]?.controllerClass() ?? (.plain, nil)
        var controller = Controller(kind, Identity(key: try newName(call[0])), className: className)
        controller.title = call[option: "title"]?.text
        return try call[0].blaming { try model.makeController(controller) }
    }
}

extension Word {
    /// UIKit's classes that act as plain controllers here.
    private static let plainClasses = [
        "UISearchController", "UIHostingController", "UIActivityViewController", "UIImagePickerController",
        "UIDocumentPickerViewController",
    ]

    /// `UITabBarController`, `Inbox:UITableViewController`, or `Login` for a subclass of `UIViewController`.
    fileprivate func controllerClass() throws(Refusal) -> (ControllerKind, String?) {
        let (parts, noun) = (text.split(separator: ":", maxSplits: 1).map(String.init), "a UIKit view controller class")
        guard let name = parts.first else { throw refusal("a class needs a name") }
        if parts.count == 2 { return (try Word(parts[1], span: span).choice(noun), name) }
        // A name like UIKit's own is more likely a slip than a class of the app's.
        return name.hasPrefix("UI") && !Self.plainClasses.contains(name) ? (try choice(noun), nil) : (.plain, name)
    }
}
