import HierarchyRendering
import ProjectFiles
import UIModel

extension Command {
    static let hierarchyCommands = [hierarchy, pviews, pvc, presponder, paltrace]

    private static let depthOption = Option("depth", short: "d", Argument("N", .free), help: "Show levels 0 to N.")

    private static let hierarchy = Command(
        "hierarchy", summary: "Show views and controllers in one tree, by name.",
        details: "Each controller stands above its view. A + marks one that is presented. Frames are x,y,width,height.",
        arguments: [Argument("VIEW", .responder, .optional)],
        options: [
            Option("all", short: "a", help: "Include hidden and transparent views."),
            Option("fold", short: "f", help: "Leave out UIKit's private wrappers."),
            Option("compact", short: "c", help: "Show only the controllers, on one line."), depthOption,
        ],
        example: ["hierarchy", "hierarchy --compact"], traits: .inspects
    ) { session, call in
        let model = session.model
        if call.has("compact") {
            let (text, detached) = (ControllerText(model), call.arguments.isEmpty ? model.detachedPresenters : [])
            return Reply(
                text.compactHierarchy(from: try session.controllerOrRoot(call.optional(0)))
                    + detached.map { "; detached: \(text.compactHierarchy(from: $0))" }.joined())
        }
        var outline = Outline(model)
        outline.showsInvisibleViews = call.has("all")
        outline.foldsPrivateViews = call.has("fold")
        outline.lastLevel = try call[option: "depth"]?.count() ?? .max
        let trees = try session.viewsToPrint(call.optional(0)).map(outline.rows)
        let (rows, invisible) = (trees.flatMap(\.rows), trees.map(\.invisible).reduce(0, +))
        let footer =
            invisible == 0 ? [] : ["(\(counted(invisible, "invisible view")) left out; --all shows every view)"]
        return Reply(lines: rows.map(outline.text) + footer) {
            ["tree": rows.flatMap { row in row.objects.map { ObjectRecord($0, in: model, depth: row.depth) } }]
        }
    }

    private static let pviews = Command(
        "pviews", summary: "Print a view and all that is in it, as recursiveDescription does.",
        arguments: [Argument("VIEW", .view, .optional)],
        options: [
            Option("up", short: "u", help: "Print its superviews instead, from the window down."), depthOption,
            Option("short", short: "s", help: "Show only classes."),
            Option("medium", short: "m", help: "Show only classes and addresses."),
            Option("window", short: "w", Argument("N", .free), help: "Print the Nth window, from 0."),
        ],
        example: ["pviews", "pviews root.view --up --short"], traits: .inspects
    ) { session, call in
        try call.checkAtMostOne(of: "short", "medium")
        let detail: ViewDetail = call.has("short") ? .className : call.has("medium") ? .address : .full
        let lastLevel = try call[option: "depth"]?.count() ?? .max
        var roots = try session.viewsToPrint(call.optional(0))
        if let word = call[option: "window"] {
            let windows = session.model.screenRoots.filter { session.model[$0].kind == .window }
            roots = Array(windows.dropFirst(try word.count()).prefix(1))
            if roots.isEmpty { throw word.refusal("the app has \(counted(windows.count, "window")), counted from 0") }
        }
        let lines = roots.flatMap { view in
            guard call.has("up") else {
                return session.engine.recursiveDescription(of: view, lastLevel: lastLevel, detail: detail)
            }
            let superviews = session.model.ancestry(of: view).enumerated().prefix { $0.offset <= lastLevel }
            return session.engine.staircase(of: superviews.reversed().map { .view($0.element) }, detail: detail)
        }
        return Reply(lines: lines)
    }

    private static let pvc = Command(
        "pvc", summary: "Print the controllers, as _printHierarchy does.",
        arguments: [Argument("CONTROLLER", .controller, .optional)], example: ["pvc"], traits: .inspects
    ) { session, call in
        let root = try session.controllerOrRoot(call.optional(0))
        return Reply(lines: ControllerText(session.model).printHierarchy(from: root)) {
            let tree = session.model.controllerTree(from: root)
            return ["tree": tree.map { ObjectRecord(.controller($0.id), in: session.model, depth: $0.depth) }]
        }
    }

    private static let paltrace = Command(
        "paltrace", summary: "Print the views with their ambiguities, as _autolayoutTrace does.",
        arguments: [Argument("VIEW", .view, .optional)], example: ["view add card", "paltrace"], traits: .inspects
    ) { session, call in
        Reply(lines: try session.viewsToPrint(call.optional(0)).flatMap(session.engine.autolayoutTrace))
    }

    private static let presponder = Command(
        "presponder", summary: "Print the responder chain, from a responder or from the selected one.",
        arguments: [Argument("RESPONDER", .responder, .optional)], example: ["presponder root.view"], traits: .inspects
    ) { session, call in
        let first = try call.optional(0).map(session.responder) ?? session.selectedResponder
        let chain = session.runtime.responders.responderChain(from: first)
        return Reply(lines: session.engine.staircase(of: chain)) {
            ["chain": chain.map { ObjectRecord($0, in: session.model) }]
        }
    }
}

/// An object in a JSON result.
struct ObjectRecord: Encodable {
    var id: String
    var `class`: String
    var depth: Int?

    init(_ object: Object, in model: Model, depth: Int? = nil) {
        id = model.identity(of: object).id
        self.class = model.className(of: object)
        self.depth = depth
    }
}
