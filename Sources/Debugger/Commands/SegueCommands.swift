import HierarchyRendering
import ProjectFiles
import UIModel

extension Command {
    static let segueCommands = [segueList, seguePerform]

    private static let segueList = Command(
        "segue list", summary: "List the segues of a controller, by default of all those in the window.",
        arguments: [Argument("CONTROLLER", .controller, .optional)], example: ["segue list"], traits: .repeats
    ) { session, call in
        let model = session.model
        let sources = try call.optional(0).map { [try session.controller($0)] } ?? session.segueSources
        let rows = sources.flatMap { source in
            model[source].segues.map { segue in
                let destination = segue.destination?.name ?? segue.unwindAction ?? ""
                return [
                    segue.name, segue.kind.rawValue, "\(model.name(of: source)) → \(destination)",
                    session.triggerText(of: segue, in: source), segue.origin?.text ?? "",
                ].map(\.onOneLine)
            }
        }
        let none =
            "no segue starts at \(sources.isEmpty ? "any controller" : listed(sources.map(model.name), conjunction: "or", limit: 5))"
        return Reply(lines: rows.isEmpty ? [none] : alignedColumns(rows))
    }

    private static let seguePerform = Command(
        "segue perform", summary: "Run a segue, by its identifier, its id or the name of its destination.",
        details: "Each run makes a new controller from the destination's scene, as in UIKit.",
        arguments: [Argument("SEGUE", .free)],
        options: [
            Option("from", Argument("CONTROLLER", .controller), help: "Its source; by default any in the window."),
            Option("to", Argument("CONTROLLER", .controller), help: "The controller that implements an unwind action."),
        ],
        example: ["open Sessions/Samples/Main.storyboard", "segue perform showSettings"], traits: .needsLayout
    ) { session, call in
        let (model, name) = (session.model, call[0].text)
        let sources = try call[option: "from"].map { [try session.controller($0)] } ?? session.segueSources
        let segues = sources.flatMap { source in model[source].segues.map { (source: source, segue: $0) } }
        let named = segues.first { $0.segue.identifier == name || $0.segue.key == name }
        guard
            let (source, segue) = named
                ?? segues.first(where: { $0.segue.destination?.name == name || $0.segue.unwindAction == name })
        else {
            let receiver = try session.controllerOrFrontmost(call[option: "from"])
            var refusal = call[0].refusal(
                "Receiver (\(model.description(of: receiver))) has no segue with identifier '\(name)'"
            )
            .suggesting(name, among: segues.map(\.segue.name))
            if let owner = model.allControllers.first(where: { model[$0].segues.contains { $0.name == name } }) {
                refusal.notes.append("it starts at \(model.name(of: owner)): add --from \(model.name(of: owner))")
            } else if model[receiver].scene == nil {
                refusal.notes.append("\(model.name(of: receiver)) was not made from a storyboard, so it has no segues")
            } else if refusal.notes.isEmpty {
                refusal.notes.append("segue list shows those that can run")
            }
            throw refusal
        }
        if let word = call[option: "to"], segue.kind != .unwind { throw word.refusal("--to is for an unwind segue") }
        let account = try session.runtime.segues.perform(
            segue, from: source, target: call[option: "to"].map(session.controller))
        return try session.finishingTransitions(account)
    }
}

extension Session {
    /// The controllers in the window, frontmost first.
    fileprivate var segueSources: [ControllerID] {
        (model.state.rootViewController.map(model.controllerTree) ?? []).reversed().map(\.id).filter(model.isInWindow)
    }
}

extension Session {
    fileprivate func triggerText(of segue: Segue, in source: ControllerID) -> String {
        switch segue.trigger {
        case .manual:
            return "from code"
        case .view(let view):
            return (segue.kind == .embed ? "in " : "tap ") + model.name(of: view)
        case .item(let key):
            let items =
                model[source].navigationItem.leftItems + model[source].navigationItem.rightItems
                + model[source].toolbarItems
            return items.first { $0.key == key }?.title.map { "bar button '\($0)'" } ?? "from \(key)"
        }
    }
}
