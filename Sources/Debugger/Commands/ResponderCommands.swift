import HierarchyRendering
import ProjectFiles
import UIModel

extension Command {
    static let responderCommands = [
        next, backtrace, up, down, responderSelect, responderBecome, responderResign, responderImplement,
    ]

    private static let next = Command(
        "next", summary: "Select the next responder, and say which rule makes it so.",
        details: """
            It steps from the responder named, or else from the selected one. A blank line steps again. hittest and tap \
            select the view that they hit.
            """,
        arguments: [Argument("RESPONDER", .responder, .optional)], example: ["next root.view", "next"],
        traits: [.repeats, .walksOn]
    ) { session, call in
        let named = try call.optional(0).map {
            (session.runtime.responders.responderChain(from: try session.responder($0)), 0)
        }
        let (chain, index) = named ?? session.selectedChain
        guard index + 1 < chain.count else {
            session.selection = Selection(first: chain[0], index: index)
            return Reply("nil: \(session.whyChainEnds(at: chain[index]))") {
                ["responder": Nullable<String>(nil)]
            }
        }
        return session.select(index + 1, of: chain)
    }

    private static let backtrace = Command(
        "bt", summary: "Show the responder chain of the selection, with the rule behind each link.",
        arguments: [Argument("RESPONDER", .responder, .optional)], example: ["bt"], traits: .repeats
    ) { session, call in
        if let word = call.optional(0) { session.selection = Selection(first: try session.responder(word)) }
        let (chain, index) = session.selectedChain
        let rows = chain.indices.map {
            [($0 == index ? "* " : "  ") + "#\($0)"] + session.cells(forLink: $0, of: chain)
        }
        let end = chain.last.flatMap { $0 == .applicationDelegate ? nil : "  " + session.whyChainEnds(at: $0) }
        return Reply(lines: alignedColumns(rows) + (end.map { [$0] } ?? [])) {
            ["chain": chain.map { ObjectRecord($0, in: session.model) }]
        }
    }

    private static let up = Command(
        "up", summary: "Select a responder further along the chain.", arguments: [Argument("COUNT", .free, .optional)],
        example: ["up 2"], traits: .repeats
    ) { session, call in
        let (chain, index) = session.selectedChain
        guard index + 1 < chain.count else { throw Refusal("Already at the top of the stack.") }
        return session.select(min(index + (try call.optional(0)?.count() ?? 1), chain.count - 1), of: chain)
    }

    private static let down = Command(
        "down", summary: "Select a responder nearer the start of the chain.",
        arguments: [Argument("COUNT", .free, .optional)], example: ["up", "down"], traits: .repeats
    ) { session, call in
        let (chain, index) = session.selectedChain
        guard index > 0 else { throw Refusal("Already at the bottom of the stack.") }
        return session.select(max(index - (try call.optional(0)?.count() ?? 1), 0), of: chain)
    }

    private static let responderSelect = Command(
        "responder select", summary: "Start the selected chain at a responder.",
        arguments: [Argument("RESPONDER", .responder)], example: ["responder select root"]
    ) { session, call in
        session.select(0, of: [try session.responder(call[0])])
    }

    private static let responderBecome = Command(
        "responder become", summary: "Make a responder the first responder. A text field brings up the keyboard.",
        arguments: [Argument("RESPONDER", .responder)],
        example: ["controller set root canBecomeFirstResponder=true", "responder become root"]
    ) { session, call in
        try session.runtime.responders.becomeFirstResponder(session.responder(call[0]))
        return Reply()
    }

    private static let responderResign = Command(
        "responder resign", summary: "Make the first responder resign, which hides the keyboard.",
        example: ["responder resign"]
    ) { session, _ in
        session.runtime.responders.resignFirstResponder()
        return Reply()
    }

    private static let responderImplement = Command(
        "responder implement",
        summary: "Say that a responder has action methods, so that it takes actions with no target.",
        arguments: [Argument("RESPONDER", .responder), Argument("SELECTOR", .free, .oneOrMore)],
        example: ["responder implement root save:"]
    ) { session, call in
        let responder = try session.responder(call[0])
        for word in call.arguments.dropFirst() {
            try session.runtime.responders.implement(word.selector(), in: responder)
        }
        return Reply()
    }
}

extension Session {
    fileprivate func select(_ index: Int, of chain: [Object]) -> Reply {
        selection = Selection(first: chain[0], index: index)
        let row = ["frame #\(index):"] + cells(forLink: index, of: chain)
        return Reply(lines: alignedColumns([row])) { [model] in ["responder": ObjectRecord(chain[index], in: model)] }
    }
}

extension Session {
    /// A responder's name, its description, and the rule that led to it.
    fileprivate func cells(forLink index: Int, of chain: [Object]) -> [String] {
        let identity = model.identity(of: chain[index])
        let rule = index == 0 ? nil : runtime.responders.next(after: chain[index - 1])?.reason.rawValue
        return [identity.label ?? identity.key ?? "", model.description(of: chain[index]), rule ?? ""].map(\.onOneLine)
    }

    fileprivate func whyChainEnds(at last: Object) -> String {
        let ends = "the chain ends at \(model.title(of: last))"
        if let view = model.view(standingFor: last), model[view].isFragmentRoot {
            return "\(ends): what holds it was not imported"
        }
        switch last {
        case .view: return "\(ends), which has no superview"
        case .controller(let id):
            return "\(ends), whose view has no superview: \(runtime.presenter.absence(of: id).text(in: model))"
        default: return ends
        }
    }
}
