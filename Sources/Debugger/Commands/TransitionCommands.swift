import ProjectFiles
import UIModel

extension Command {
    static let transitionCommands = [push, pop, select, present, dismiss, show, showDetail]

    private static let onOption = Option(
        "on", Argument("NAV", .controller), help: "The navigation controller; by default the frontmost.")
    static let fromOption = Option(
        "from", Argument("CONTROLLER", .controller), help: "The controller that asks; by default the frontmost.")
    private static let navigationExample = [
        "controller add nav --class UINavigationController", "controller add list --to nav", "controller root nav",
        "controller add detail", "push detail",
    ]

    private static let push = Command(
        "push", summary: "Push a controller on a navigation stack.", arguments: [Argument("CONTROLLER", .controller)],
        options: [onOption], example: navigationExample
    ) { session, call in
        try session.runtime.navigation.push(
            session.controllerToShow(call[0]), on: session.navigationController(call[option: "on"]))
        return try session.finishingTransitions()
    }

    private static let pop = Command(
        "pop", summary: "Pop the top controller off a navigation stack.",
        options: [
            onOption, Option("root", help: "Pop all but the first."),
            Option("to", Argument("CONTROLLER", .controller), help: "Pop all above this one."),
            Option("cancel", help: "Begin to swipe back, and give up."),
        ],
        example: navigationExample + ["pop"]
    ) { session, call in
        try call.checkAtMostOne(of: "root", "to", "cancel")
        try call.checkAtMostOne(of: "on", "to")
        let model = session.model
        if let word = call[option: "to"] {
            try session.runtime.navigation.pop(to: session.controller(word))
            return try session.finishingTransitions()
        }
        let navigation = try session.navigationController(call[option: "on"])
        guard model[navigation].children.count > 1 else {
            return Reply("nothing happens: \(model.name(of: navigation)) never pops its root")
        }
        if call.has("cancel") {
            try session.runtime.navigation.cancelSwipeBack(in: navigation)
        } else if call.has("root"), let first = model[navigation].children.first {
            try session.runtime.navigation.pop(to: first)
        } else {
            try session.runtime.navigation.pop(to: session.runtime.navigation.controller(underTopOf: navigation))
        }
        return try session.finishingTransitions()
    }

    private static let select = Command(
        "select", summary: "Switch to a tab or a page, by its controller or by its index in the frontmost container.",
        arguments: [Argument("TAB", .controller)],
        example: [
            "controller add tabs --class UITabBarController", "controller add feed --to tabs",
            "controller add chat --to tabs",
            "controller root tabs", "select chat",
        ]
    ) { session, call in
        try session.runtime.navigation.select(
            Int(call[0].text) == nil ? session.controller(call[0]) : session.tab(at: call[0]))
        return try session.finishingTransitions()
    }

    private static let present = Command(
        "present", summary: "Present a controller modally.", arguments: [Argument("CONTROLLER", .controller)],
        options: [
            fromOption,
            Option(
                "style", Argument("STYLE", .cases(ModalPresentationStyle.self)),
                help: "Set its modalPresentationStyle first."),
            Option("source", Argument("VIEW", .view), help: "The view that a popover points at."),
        ],
        example: ["controller add settings", "present settings --style fullScreen"], traits: .needsLayout
    ) { session, call in
        let (id, caller) = try (session.controllerToShow(call[0]), session.controllerOrFrontmost(call[option: "from"]))
        if let word = call[option: "style"] {
            let style: ModalPresentationStyle = try word.choice("a presentation style")
            session.model.update(id) { $0.modalPresentationStyle = style }
        }
        // Presenting the frontmost controller again is a second presentation, and not one on itself.
        let asking = call.has("from") || caller != id ? caller : session.model[id].presenting ?? caller
        let warnings = try session.runtime.presenter.present(
            id, from: asking, sourceView: call[option: "source"].map(session.view))
        return try session.finishingTransitions(warnings)
    }

    private static let dismiss = Command(
        "dismiss", summary: "Call dismiss on a controller, by default the frontmost.",
        details: "A presenter removes all that stands on it, and stays. The topmost presented controller goes itself.",
        arguments: [Argument("CONTROLLER", .controller, .optional)],
        options: [
            Option("swipe", help: "Swipe its sheet down, as a user does. The sheet or its delegate may refuse."),
            Option("cancel", help: "Begin to swipe it down, and give up."),
        ],
        example: ["controller add settings", "present settings", "dismiss"]
    ) { session, call in
        let id = try session.controllerOrFrontmost(call.optional(0))
        if call.has("swipe") || call.has("cancel") {
            return try session.finishingTransitions([
                session.runtime.presenter.swipeDown(id, givesUp: call.has("cancel"))
            ])
        }
        let gone = try session.runtime.presenter.dismiss(id)
        guard !gone.isEmpty else {
            let name = session.model.name(of: id)
            let stack = session.model.container(.navigation, of: id).flatMap {
                session.model[$0].children.count > 1 ? $0 : nil
            }
            let hint = stack.map { ["  it was pushed: pop --on \(session.model.name(of: $0))"] } ?? []
            return Reply(lines: ["nothing happens: \(name) is neither presenting nor presented"] + hint)
        }
        // Only the outcomes that surprise people need a word.
        let stays = call.optional(0) != nil && session.model.presentingViewController(of: id) != nil
        let note =
            "dismissed \(listed(gone.map(session.model.name), limit: 10))"
            + (stays ? "; \(session.model.name(of: id)) was presenting, so it stays" : "")
        return try session.finishingTransitions(note: gone.count > 1 || stays ? [note] : [])
    }

    private static let show = Command(
        "controller show", summary: "Show a controller as show(_:sender:) does, and say where it went.",
        arguments: [Argument("CONTROLLER", .controller)], options: [fromOption],
        example: ["controller add detail", "controller show detail"], traits: .needsLayout
    ) { session, call in
        try session.finishingTransitions(
            session.runtime.navigation.show(
                session.controllerToShow(call[0]), from: session.controllerOrFrontmost(call[option: "from"])))
    }

    private static let showDetail = Command(
        "controller show-detail", summary: "Show a controller as showDetailViewController(_:sender:) does.",
        arguments: [Argument("CONTROLLER", .controller)], options: [fromOption],
        example: ["controller add detail", "controller show-detail detail"], traits: .needsLayout
    ) { session, call in
        try session.finishingTransitions(
            session.runtime.navigation.showDetail(
                session.controllerToShow(call[0]), from: session.controllerOrFrontmost(call[option: "from"])))
    }
}

extension Session {
    fileprivate func controllerToShow(_ word: Word) throws(Refusal) -> ControllerID {
        do {
            return try controller(word)
        } catch var refusal {
            if (try? newName(word)) != nil, model.names[word.text] == nil {
                refusal.notes.append("to make it: controller add \(word.text)")
            }
            throw refusal
        }
    }

    fileprivate func tab(at word: Word) throws(Refusal) -> ControllerID {
        let front = try controllerOrFrontmost(nil)
        let above = sequence(first: front) { self.model[$0].parent ?? self.model[$0].presenting }
        guard let tabs = above.first(where: { model[$0].kind == .tabBar || model[$0].kind == .page }) else {
            throw word.refusal("\(model.name(of: front)) is in no tab or page controller")
        }
        guard let tab = model[tabs].children.dropFirst(try word.count()).first else {
            throw word.refusal(
                "\(model.name(of: tabs)) has \(counted(model[tabs].children.count, "child", plural: "children")), counted from 0"
            )
        }
        return tab
    }
}
