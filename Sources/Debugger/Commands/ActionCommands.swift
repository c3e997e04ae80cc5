import HierarchyRendering
import ProjectFiles
import UIModel

extension Command {
    static let actionCommands = [actionAdd, actionSend, gestureAdd, pactions]

    static let targetOption = Option(
        "target", Argument("RESPONDER", .responder),
        help: "Who gets the action. Without it, the responder chain is asked.")
    static let actionOption = Option("action", Argument("SELECTOR", .free), help: "The action that it sends.")

    private static let actionAdd = Command(
        "action add", summary: "Give a control a target-action, as addTarget(_:action:for:) does.",
        arguments: [Argument("CONTROL", .view), Argument("SELECTOR", .free)],
        options: [
            targetOption,
            Option(
                "event", Argument("EVENT", .cases(TargetAction.Event.self)),
                help:
                    "By default touchUpInside, editingChanged for a text field, or valueChanged for a control with a value."
            ),
        ],
        example: ["view add save --class UIButton --frame 20,80,80,44", "action add save save: --target root"]
    ) { session, call in
        let control = try session.control(call[0])
        let kind = session.model[control].kind
        var action = try session.action(call[1], target: call[option: "target"])
        action.event =
            try call[option: "event"]?.choice("a control event")
            ?? (kind == .button || kind == .control
                ? .touchUpInside : kind == .textField ? .editingChanged : .valueChanged)
        // Documented: a control keeps one entry for each target, action and event.
        session.model.update(control) { view in
            view.interaction.actions.removeAll {
                ($0.selector, $0.target, $0.event) == (action.selector, action.target, action.event)
            }
            view.interaction.actions.append(action)
        }
        return Reply()
    }

    private static let actionSend = Command(
        "action send", summary: "Send an action with no target, and list each responder that is asked.",
        arguments: [Argument("SELECTOR", .free)],
        options: [
            Option("from", Argument("RESPONDER", .responder), help: "The sender; by default the selected responder.")
        ],
        example: ["responder implement root save:", "action send save: --from root.view"]
    ) { session, call in
        let sender = try call[option: "from"].map(session.responder) ?? session.selectedResponder
        let delivery = session.runtime.responders.send(try session.action(call[0], target: nil), from: sender)
        return Reply(lines: HappeningText(session.model).lines(for: delivery)) {
            ["receiver": Nullable(delivery.receiver.map { session.model.identity(of: $0).id })]
        }
    }

    private static let gestureAdd = Command(
        "gesture add", summary: "Give a view a gesture recognizer.", arguments: [Argument("VIEW", .view)],
        options: [
            Option("kind", Argument("KIND", .cases(GestureRecognizer.Kind.self)), help: "By default tap."),
            Option("taps", Argument("N", .free), help: "numberOfTapsRequired."), actionOption, targetOption,
            Option("keeps-touches", help: "Set cancelsTouchesInView to false."),
            Option("fingers", Argument("N", .free), help: "numberOfTouchesRequired."),
            Option("waits-for", Argument("N", .free), help: "Require the view's Nth recognizer, from 1, to fail."),
            Option("simultaneous", help: "Let it recognize together with others, as a delegate can."),
        ],
        example: ["gesture add root.view --action dismissKeyboard --target root"]
    ) { session, call in
        let view = try session.view(call[0])
        var recognizer = GestureRecognizer(
            key: "#\(session.model[view].interaction.gestureRecognizers.count + 1)",
            kind: try call[option: "kind"]?.choice("a kind of gesture") ?? .tap,
            actions: try session.optionalAction(call).map { [$0] } ?? [], origin: session.model.currentOrigin)
        recognizer.numberOfTapsRequired = try call[option: "taps"]?.count() ?? 1
        recognizer.numberOfTouchesRequired = try call[option: "fingers"]?.count() ?? 1
        recognizer.isSimultaneous = call.has("simultaneous")
        let others = session.model[view].interaction.gestureRecognizers
        recognizer.awaitedKeys = try call.values(of: "waits-for").map { word in
            guard case let place = try word.count() - 1, others.indices.contains(place) else {
                throw word.refusal("\(call[0].text) has \(counted(others.count, "recognizer")), counted from 1")
            }
            return others[place].key
        }
        recognizer.cancelsTouchesInView = !call.has("keeps-touches")
        session.model.update(view) { $0.interaction.gestureRecognizers.append(recognizer) }
        return Reply()
    }

    private static let pactions = Command(
        "pactions", summary: "Print a view's targets and actions, its gesture recognizers and its segues.",
        arguments: [Argument("CONTROL", .view)], example: ["pactions root.view"], traits: .repeats
    ) { session, call in
        let (model, view) = (session.model, try session.view(call[0]))
        let interaction = model[view].interaction
        var lines = interaction.actions.map {
            "\(session.text(of: $0)) for \($0.event.rawValue)\($0.origin.parenthesized)"
        }
        var triggers = [Segue.Trigger.view(view)] + interaction.gestureRecognizers.map { .item($0.key) }
        var owner = model.controller(owning: view)
        if case .barButtonItem(let item, let controller) = interaction.builtInAction {
            lines += item.action.map { [session.text(of: $0) + $0.origin.parenthesized] } ?? []
            (triggers, owner) = ([.item(item.key)], controller)
        }
        lines += interaction.gestureRecognizers.map { session.text(of: $0, on: view) }
        for segue in owner.map({ model[$0].segues }) ?? [] where triggers.contains(segue.trigger) {
            lines.append("\(segue.kind.rawValue) segue \(segue.name)\(segue.origin.parenthesized)")
        }
        return Reply(lines: lines.isEmpty ? ["\(model.title(of: view)) has no actions"] : lines.map(\.onOneLine))
    }
}

extension Session {
    /// The action of `--action` and `--target`.
    func optionalAction(_ call: Invocation) throws(Refusal) -> TargetAction? {
        if let selector = call[option: "action"] { return try action(selector, target: call[option: "target"]) }
        if let target = call[option: "target"] { throw target.refusal("--target needs --action") }
        return nil
    }

    fileprivate func action(_ word: Word, target: Word?) throws(Refusal) -> TargetAction {
        var action = TargetAction(try word.selector(), target: nil, origin: model.currentOrigin)
        if let target, target.text != "nil" {
            let responder = try responder(target)
            try runtime.responders.implement(action.selector, in: responder)
            action.target = responder
        }
        return action
    }

    fileprivate func control(_ word: Word) throws(Refusal) -> ViewID {
        let view = try view(word)
        guard model[view].kind.isControl else {
            throw word.refusal(
                "\(word.text) is a \(model[view].kind.rawValue), not a control",
                notes: ["give it a recognizer: gesture add \(word.text) --action SELECTOR"])
        }
        return view
    }
}

extension Session {
    fileprivate func text(of action: TargetAction) -> String {
        let target = action.target.map { model.description(of: $0) + (model.exists($0) ? "" : " (freed)") }
        return "\(target ?? "nil (the responder chain)"): \(action.selector)"
    }

    func text(of recognizer: GestureRecognizer, on view: ViewID) -> String {
        let parts =
            ["\(recognizer.kind.className) \(recognizer.key) on \(model.title(of: view))"]
            + (recognizer.isEnabled ? [] : ["disabled"]) + recognizer.actions.map(text)
        return parts.joined(separator: ", ") + recognizer.origin.parenthesized
    }
}

extension Origin? {
    fileprivate var parenthesized: String { map { " (\($0.text))" } ?? "" }
}

extension Word {
    /// An Objective-C selector, such as `save:`.
    func selector() throws(Refusal) -> String {
        guard text.first?.isLetter == true || text.first == "_",
            text.allSatisfy({ $0.isLetter || $0.isNumber || "_:".contains($0) })
        else { throw refusal("'\(text)' is not a selector", notes: ["write it as Objective-C does, such as save:"]) }
        return text
    }
}
