import HierarchyRendering
import LayoutEngine
import ProjectFiles
import UIModel

extension Command {
    static let viewGeometryCommands = [info, fit, convert, distance, common, ancestors, descendants]

    private static let twoViews = ["view add card --frame 20,100,200,80", "view add badge --frame 240,120,40,40"]

    private static let info = Command(
        "view info", summary: "Show a view's frame, bounds, corners, insets and origin.",
        arguments: [Argument("VIEW", .view)],
        example: [twoViews[0], "view info card"], traits: .inspects
    ) { session, call in
        let view = try session.laidOutView(call[0])
        return Reply(lines: infoLines(of: view, in: session.engine))
    }

    private static let fit = Command(
        "view fit", summary: "Find the size that a view's content asks for, as systemLayoutSizeFitting does.",
        details: """
            A length is `compressed`, `expanded` or a number, with an optional `@PRIORITY`. The two words pull at the fitting \
            priority, 50, and a number is required. No frame changes.
            """,
        arguments: [Argument("VIEW", .view)],
        options: ["width", "height"].map {
            Option($0, Argument("LENGTH", .choice(["compressed", "expanded"])), help: "Compressed unless given.")
        },
        example: [
            "view add note --text \"A few words that have to wrap\"", "view set note lines=0",
            "view fit note --width 120",
        ],
        traits: .inspects
    ) { session, call in
        let view = try session.view(call[0])
        let targets = try ["width", "height"].map { try call[option: $0]?.fittingTarget() ?? .compressed }
        let size = try session.engine.fittingSize(of: view, targets: PerAxis(targets[0], targets[1]))
        let isEstimated = session.model.subtree(of: view).contains { session.engine.measurement(of: $0).isEstimated }
        return Reply(
            "\(session.model.name(of: view)) fits in \(size.text)" + (isEstimated ? " (text is estimated)" : "")
        ) {
            ["size": [size.width, size.height]]
        }
    }

    private static let convert = Command(
        "view convert", summary: "Convert a point from one view's coordinates to another's.",
        arguments: [Argument("X,Y", .free)],
        options: ["from", "to"].map { Option($0, Argument("VIEW", .view), help: "The window unless given.") },
        example: twoViews + ["view convert 0,0 --from badge --to card"], traits: .inspects
    ) { session, call in
        let views = try ["from", "to"].map { try call[option: $0].map(session.laidOutView) ?? session.model.window }
        _ = try session.commonAncestor(views[0], views[1])
        guard let point = session.model.geometry.transform(from: views[0], to: views[1])?.apply(to: try call[0].point())
        else {
            throw Refusal(
                "a transform flattens \(session.model.name(of: views[1])), so it has no coordinates to convert to")
        }
        return Reply(point.text) { ["point": [point.x, point.y]] }
    }

    private static let distance = Command(
        "view distance", summary: "Measure the gaps between two views.",
        arguments: [Argument("VIEW", .view), Argument("OTHER", .view)],
        example: twoViews + ["view distance card badge"], traits: .inspects
    ) { session, call in
        let (model, views) = (session.model, try call.arguments.map(session.laidOutView))
        let space = try session.commonAncestor(views[0], views[1])
        let (first, second) = (
            model.geometry.frame(of: views[0], in: space) ?? .zero,
            model.geometry.frame(of: views[1], in: space) ?? .zero
        )
        let distance = Distance(from: (model.name(of: views[0]), first), to: (model.name(of: views[1]), second))
        return Reply(lines: distance.lines) {
            ["horizontal": distance.gap(.horizontal), "vertical": distance.gap(.vertical)]
        }
    }

    private static let common = Command(
        "view common", summary: "Name the nearest view that holds two others.",
        arguments: [Argument("VIEW", .view), Argument("OTHER", .view)],
        example: twoViews + ["view common card badge"], traits: .repeats
    ) { session, call in
        let ancestor = try session.commonAncestor(session.view(call[0]), session.view(call[1]))
        return Reply(session.model.name(of: ancestor)) { ["view": session.model[ancestor].identity.id] }
    }

    private static let ancestors = walk("ancestors", summary: "List a view and its superviews, nearest first.") {
        model, view in
        model.ancestry(of: view).map { ($0, 0) }
    }

    private static let descendants = walk("descendants", summary: "List a view and all below it, depth first.") {
        model, view in
        var found: [(ViewID, Int)] = []
        model.walk(from: view) {
            found.append(($0, $1))
            return true
        }
        return found
    }

    private static func walk(
        _ verb: String, summary: String, views: @escaping @Sendable (Model, ViewID) -> [(ViewID, depth: Int)]
    ) -> Command {
        Command(
            "view \(verb)", summary: summary, arguments: [Argument("VIEW", .view)],
            example: [twoViews[0], "view \(verb) root.view"],
            traits: .inspects
        ) { session, call in
            let (model, found) = (session.model, views(session.model, try session.laidOutView(call[0])))
            let rows = found.map {
                [
                    String(repeating: "  ", count: $1) + model.name(of: $0), model[$0].className,
                    model.geometry.frame(of: $0).text,
                ]
            }
            return Reply(lines: alignedColumns(rows)) { ["views": found.map { model[$0.0].identity.id }] }
        }
    }
}

extension Session {
    /// Naming a controller may load its view, which then needs laying out.
    func laidOutView(_ word: Word) throws -> ViewID {
        let view = try view(word)
        try engine.layOut()
        return view
    }

    fileprivate func commonAncestor(_ a: ViewID, _ b: ViewID) throws(Refusal) -> ViewID {
        if let ancestor = model.commonAncestor(a, b) { return ancestor }
        let places = [a, b].map { "\(model.name(of: $0)) is under \(model.name(of: model.root(of: $0)))" }
        throw Refusal("\(model.name(of: a)) and \(model.name(of: b)) have no common ancestor", notes: [listed(places)])
    }
}

extension Word {
    fileprivate func fittingTarget() throws(Refusal) -> FittingTarget {
        let parts = text.split(separator: "@", maxSplits: 1, omittingEmptySubsequences: false).map {
            Word(String($0), span: span)
        }
        let named: [String: FittingTarget] = ["compressed": .compressed, "expanded": .expanded]
        guard named[parts[0].text] != nil || parts[0].text.first?.isLetter != true else {
            throw refusal("a length is compressed, expanded or a number").suggesting(parts[0].text, among: named.keys)
        }
        var target =
            if let known = named[parts[0].text] { known } else {
                FittingTarget(try parts[0].number(in: 0...Limit.magnitude), priority: Priority.required)
            }
        if parts.count == 2 { target.priority = try parts[1].priority() }
        return target
    }
}
