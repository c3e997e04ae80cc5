import LayoutEngine
import ProjectFiles
import UIModel

extension Command {
    static let viewCommands = [
        addView, setView, removeView, reorder("front", at: nil), reorder("back", at: 0), setHidden("hide", true),
        setHidden("show", false), setText,
    ]

    private static let addView = Command(
        "view add", summary: "Add a view, or move one that exists.",
        details: """
            With `--frame` the view is placed by its frame and mask, and without it by constraints. In a stack view it is \
            arranged. A class of your own acts as its base class: `--class Badge:UILabel`.
            """,
        arguments: [Argument("NAME", .view)],
        options: [
            Option("to", Argument("VIEW", .view), help: "The superview. The root controller's view unless given."),
            Option("class", Argument("CLASS", .cases(ViewKind.self)), help: "UIView unless given."),
            Option("text", Argument("TEXT", .free), help: "A label's or field's text, or a button's title."),
            Option("frame", Argument("X,Y,W,H", .free), help: "The frame, in the superview."),
            Option("at", Argument("INDEX", .free), help: "The place among the subviews, from 0 at the back."),
            Option("above", Argument("VIEW", .view), help: "Insert it just in front of this sibling."),
            Option("below", Argument("VIEW", .view), help: "Insert it just behind this sibling."),
            Option("detached", help: "Give it no superview."),
        ],
        example: ["view add card --frame 16,100,200,80", "view add title --to card --class UILabel --text \"Hello\""]
    ) { session, call in
        try call.checkAtMostOne(of: "at", "above", "below", "detached")
        try call.checkAtMostOne(of: "to", "detached")
        let model = session.model
        let isNew =
            model.names[call[0].text] == nil && !call[0].text.utf8.contains(UInt8(ascii: "."))
            && !call[0].text.hasPrefix("0x")
        let view = isNew ? try session.makeView(call) : try session.viewToMove(call)
        var lost: [ConstraintID] = []
        if !call.has("detached") { lost = try session.insert(view, call) }
        if !isNew, let frame = try call[option: "frame"]?.rect() { model.setFrame(frame, of: view) }
        return Reply(session.note(deactivated: lost))
    }

    private static let setView = Command(
        "view set", summary: "Change a view's properties.", details: ViewProperties.manual,
        arguments: [
            Argument("VIEW", .view),
            Argument(
                "PROPERTY=VALUE", .assignment(ViewProperties.all.map { "\($0.name)=\($0.form.usage)" }), .oneOrMore),
        ],
        example: ["view add badge", "view set badge intrinsic=60x20 hugging.h=251 alpha=0.5"]
    ) { session, call in
        let view = try session.view(call[0])
        for word in call.arguments.dropFirst() {
            let setting = try word.setting { key throws(Refusal) in try session.property(key, of: view) }
            try word.assignment().key.blaming { try session.runtime.properties.set(setting, of: view) }
        }
        return Reply()
    }

    private static let removeView = Command(
        "view remove", summary: "Detach a view from its superview. Its name lives on.",
        details:
            "As in UIKit, the constraints that cross out of the view's subtree go, and adding it again restores none.",
        arguments: [Argument("VIEW", .view)], example: ["view add card", "view remove card"]
    ) { session, call in
        let view = try session.view(call[0])
        guard session.model.superview(of: view) != nil else {
            return Reply("\(session.model.name(of: view)) has no superview")
        }
        // The view keeps its frame. Each removal can move all the rest, so a long run of them is not laid out in
        // between, as it would not be in UIKit.
        if session.repetitions < 20 { try session.engine.layOut() }
        return Reply(session.note(deactivated: session.runtime.views.removeFromSuperview(view)))
    }

    private static func reorder(_ side: String, at index: Int?) -> Command {
        Command(
            "view \(side)", summary: "Move a view to the \(side) of its siblings.",
            arguments: [Argument("VIEW", .view)],
            example: ["view add card", "view add badge", "view \(side) card"]
        ) { session, call in
            let view = try session.view(call[0])
            try session.runtime.views.addSubview(
                view, to: session.container(of: .view(view), blaming: call[0]), at: index)
            return Reply()
        }
    }

    private static func setHidden(_ name: String, _ isHidden: Bool) -> Command {
        Command(
            name, summary: "Set a view's isHidden to \(isHidden).", arguments: [Argument("VIEW", .view)],
            example: ["view add card", "\(name) card"]
        ) { session, call in
            session.model.update(try session.view(call[0])) { $0.isHidden = isHidden }
            return Reply()
        }
    }

    private static let setText = Command(
        "settext", summary: "Set the text of a view, found by name or by accessibility identifier.",
        arguments: [Argument("VIEW", .view), Argument("TEXT", .free)],
        example: ["view add title --class UILabel", "settext title \"Guten Morgen\""]
    ) { session, call in
        let model = session.model
        let identified =
            model.names[call[0].text] != nil
            ? nil : model.allViews.first { model[$0].appearance.accessibilityIdentifier == call[0].text }
        try session.setText(call[1], of: identified ?? session.view(call[0]))
        return Reply()
    }
}

extension Session {
    /// Where new views and guides go unless told otherwise.
    func defaultSuperview() throws(Refusal) -> ViewID {
        guard let root = model.state.rootViewController else { return model.window }
        return try runtime.lifecycle.loadView(of: root)
    }

    fileprivate func makeView(_ call: Invocation) throws -> ViewID {
        let (kind, className) = try call[option: "class"]?.viewClass() ?? (call.has("text") ? .label : .view, nil)
        var view = View(kind, Identity(key: try newName(call[0])), className: className)
        if let frame = try call[option: "frame"]?.rect() { (view.placement, view.frame) = (.frame, frame) }
        let id = try model.makeView(view)
        if let text = call[option: "text"] { try setText(text, of: id) }
        return id
    }

    fileprivate func viewToMove(_ call: Invocation) throws -> ViewID {
        let view = try view(call[0])
        if let word = call[option: "class"] ?? call[option: "detached"] {
            throw word.refusal(
                "\(call[0].text) exists already, as \(model.description(of: .view(view)))",
                notes: ["choose another name"])
        }
        if let text = call[option: "text"] { try setText(text, of: view) }
        // It keeps its frame when it moves, so that frame must be current.
        try engine.layOut()
        return view
    }

    /// Puts the view where the options say, and returns the constraints that its old place took with it.
    fileprivate func insert(_ view: ViewID, _ call: Invocation) throws -> [ConstraintID] {
        let siblingWord = call[option: "above"] ?? call[option: "below"]
        let sibling = try siblingWord.map(self.view)
        let parent: ViewID
        if let word = call[option: "to"] {
            parent = try self.view(word)
        } else if let siblingWord, let sibling {
            parent = try container(of: .view(sibling), blaming: siblingWord)
        } else {
            parent = try defaultSuperview()
        }
        let isStack = model[parent].kind == .stackView
        var index: Int?
        if let word = siblingWord ?? call[option: "at"] {
            let others = (isStack ? model.links[parent.index].arrangedSubviews : model.subviews(of: parent)).filter {
                $0 != view
            }
            index =
                try sibling.map { others.firstIndex(of: $0).map { $0 + (call.has("above") ? 1 : 0) } } ?? word.count()
            guard let index else {
                throw word.refusal("\(word.text) is not another subview of \(model.name(of: parent))")
            }
            guard index <= others.count else {
                throw word.refusal("\(model.name(of: parent)) has places from 0 to \(others.count)")
            }
        }
        // A cell's content view will lie over what is added to the cell before it is used, and take its touches.
        if index == nil, model[parent].kind == .tableViewCell, model[parent].identity.source == nil,
            model[parent].printed == nil,
            model[view].isUserInteractionEnabled
        {
            let content = try runtime.views.contentView(of: parent, className: "UITableViewCellContentView")
            if model.subviews(of: content).isEmpty {
                index = model.subviews(of: parent).filter { $0 != view }.firstIndex(of: content)
            }
        }
        let before =
            model.superview(of: view) == nil ? [] : model.subtree(of: view).flatMap(model.constraints(mentioning:))
        try (call[option: "to"] ?? call[0]).blaming {
            if isStack {
                try runtime.views.addArrangedSubview(view, to: parent, at: index)
            } else {
                try runtime.views.addSubview(view, to: parent, at: index)
            }
        }
        return before.isEmpty ? [] : Set(before).filter { !model[$0].isActive }.sorted()
    }

    fileprivate func note(deactivated constraints: [ConstraintID]) -> String {
        constraints.isEmpty ? "" : "deactivated \(listed(constraints.map(model.name), limit: 8))"
    }
}

extension Word {
    /// `UILabel`, `Badge:UILabel`, or `Card` for a subclass of `UIView`.
    fileprivate func viewClass() throws(Refusal) -> (ViewKind, String?) {
        if let kind = ViewKind(rawValue: text) { return (kind, nil) }
        let parts = text.split(separator: ":", maxSplits: 1).map(String.init)
        guard let name = parts.first else { throw refusal("a class needs a name") }
        if parts.count == 2 { return (try Word(parts[1], span: span).choice("a UIKit view class"), name) }
        // A name like UIKit's own is more likely a slip than a class of the app's.
        return name.lowercased().hasPrefix("ui") ? (try choice("a UIKit view class"), nil) : (.view, name)
    }
}
