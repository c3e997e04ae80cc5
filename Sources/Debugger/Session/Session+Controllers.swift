import HierarchyRendering
import ProjectFiles
import UIModel
import UIRuntime

/// The controllers and views that commands mean when they name none.
extension Session {
    func controllerOrRoot(_ word: Word?) throws(Refusal) -> ControllerID {
        if let word { return try controller(word) }
        // A responder chain can end before it reaches a window.
        guard
            let root = model.state.rootViewController
                ?? model.allControllers.last(where: { model[$0].printed?.appearance == .assumed })
        else {
            throw Refusal("the window has no root view controller", notes: ["give it one: controller root NAME"])
        }
        return root
    }

    /// The controller named, or the one that the user is looking at.
    func controllerOrFrontmost(_ word: Word?) throws(Refusal) -> ControllerID {
        if word == nil, let frontmost = model.frontmostController { return frontmost }
        return try controllerOrRoot(word)
    }

    /// The navigation controller that is, or holds, the one named; by default the frontmost.
    func navigationController(_ word: Word?) throws(Refusal) -> ControllerID {
        let id = try controllerOrFrontmost(word)
        if model[id].kind == .navigation { return id }
        let embedded = model.controllerTree(from: id).map(\.id).filter {
            model[$0].kind == .navigation && model.isInWindow($0)
        }
        if let found = model.container(.navigation, of: id) ?? (word == nil ? embedded.last : nil) { return found }
        var notes = ["its navigationController is nil, so in an app nothing would happen"]
        if let presenter = model.presentingViewController(of: id) {
            notes.append("a presented controller is outside the stack of its presenter, \(model.name(of: presenter))")
        }
        let others = model.allControllers.filter { model[$0].kind == .navigation }
        notes.append(
            others.isEmpty
                ? "make one: controller add NAME --class UINavigationController"
                : "name one with --on: \(listed(others.map(model.name), conjunction: "or", limit: 5))")
        throw Refusal("\(model.name(of: id)) is in no navigation controller", notes: notes, span: word?.span)
    }

    /// The view named, or else all that is on screen.
    func viewsToPrint(_ word: Word?) throws -> [ViewID] {
        try word.map { [try laidOutView($0)] } ?? model.screenRoots.filter { !model.isStandIn($0) }
    }

    func responder(_ word: Word) throws(Refusal) -> Object {
        let object = try object(word)
        guard object.isResponder else {
            throw word.refusal("'\(word.text)' is \(model.description(of: object)), not a responder")
        }
        return object
    }

    /// Lets the transitions that a command began run to their end, and replies with what happened.
    func finishingTransitions(_ happenings: [Happening] = [], note: [String] = []) throws -> Reply {
        let lines = HappeningText(model).lines(for: happenings) + note
        if !model.state.pendingCallbacks.isEmpty { try runtime.runUpdateCycle() }
        return Reply(lines: lines)
    }
}
