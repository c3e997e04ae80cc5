import HierarchyRendering
import LayoutDiagnostics
import LayoutEngine
import ProjectFiles
import UIModel

extension Command {
    static let pictureCommands = [draw, visualize, border, unborder]

    private static let draw = Command(
        "draw", summary: "Print a wireframe of the screen, or of one view.",
        details: """
            It fits the terminal, or 80 by 40 where there is none, as in a recording. Edges keep their order but not their \
            scale. `*` marks the selection, `!` a view in a conflict and `?` an ambiguous one.
            """,
        arguments: [Argument("VIEW", .view, .optional)],
        options: [Option("size", Argument("COLUMNSxROWS", .free), help: "The most room to take.")],
        example: ["view add card --frame 16,100,361,200", "draw"], traits: .inspects
    ) { session, call in
        // One row is left for the prompt.
        var size = session.terminalSize().map { ($0.columns, $0.rows - 1) } ?? (80, 40)
        if let word = call[option: "size"] {
            let numbers = try word.numbers("COLUMNSxROWS", separator: "x")
            guard (20...1000).contains(numbers[0]), (10...1000).contains(numbers[1]) else {
                throw word.refusal("the size must be from 20x10 to 1000x1000")
            }
            size = (Int(numbers[0]), Int(numbers[1]))
        }
        var builder = try session.pictureBuilder(of: call.optional(0))
        builder.markProblems()
        return Reply(lines: Wireframe.lines(of: builder.picture, columns: size.0, rows: size.1))
    }

    private static let visualize = Command(
        "visualize", summary: "Write a picture of the screen, or a page that shows it in 3D.",
        details: """
            FILE.svg is the screen with its problems drawn and explained. FILE.html is one page that needs no network, with \
            the hierarchy in 3D, an outline and an inspector. With VIEW, either shows only that view and its subviews.
            """,
        arguments: [Argument("FILE", .path), Argument("VIEW", .view, .optional)],
        options: [
            Option("constraints", short: "c", help: "Draw every constraint, with its constant."),
            Option("all", short: "a", help: "Explain every problem, and not only the first ten."),
        ],
        example: ["view add card", "constraint pin card --inset 16", "visualize screen.svg --constraints"],
        traits: [.needsLayout, .isUnrecorded]
    ) { session, call in
        // In Chisel the view comes first, and there is no file.
        if !call[0].text.hasSuffix(".svg"), !call[0].text.hasSuffix(".html"), (try? session.object(call[0])) != nil {
            throw call[0].refusal("name the file first", notes: ["visualize view.svg \(call[0].text.quotedForCommand)"])
        }
        let path = session.path(call[0])
        let kind = try call[0].blaming { try OutputFile.Kind.named(by: path, among: [.svg, .html]) }
        let file = try session.outputFile(path, as: kind)
        var builder = try session.pictureBuilder(of: call.optional(1))
        builder.addDetails(with: try Diagnoser(session.runtime).report(limit: call.has("all") ? .max : 10))
        let (picture, showsConstraints) = (builder.picture, call.has("constraints"))
        try session.engine.checkInterruption()
        try file.write(
            session.interruptibly { [isSVG = kind.suffix == "svg"] in
                isSVG
                    ? picture.svg(showsConstraints: showsConstraints) : picture.html(showsConstraints: showsConstraints)
            })
        return Reply("wrote \(call[0].text): \(picture.summary)") { ["file": path] }
    }

    private static let border = Command(
        "border", summary: "Make views stand out in pictures.", arguments: [Argument("VIEW", .view, .oneOrMore)],
        options: [
            Option(
                "color", short: "c", Argument("COLOR", .choice(Color.names.keys.sorted())),
                help: "A name or #RRGGBB. Magenta unless given."),
            Option("depth", short: "d", Argument("N", .free), help: "Mark this many levels of subviews too."),
            Option("width", short: "w", Argument("POINTS", .free), help: "The line's width in an SVG picture."),
        ],
        example: ["view add card --frame 16,100,200,80", "border card --color green"]
    ) { session, call in
        // Chisel's is red, which here means a conflict.
        try session.setBorder(call[option: "color"]?.color() ?? Color(text: "magenta"), call)
        return Reply()
    }

    private static let unborder = Command(
        "unborder", summary: "Take the border off views, or off all of them.",
        arguments: [Argument("VIEW", .view, .any)],
        options: [Option("depth", short: "d", Argument("N", .free), help: "Clear this many levels of subviews too.")],
        example: ["border root.view", "unborder root.view"]
    ) { session, call in
        try session.setBorder(nil, call)
        return Reply()
    }
}

extension Session {
    fileprivate func pictureBuilder(of word: Word?) throws -> PictureBuilder {
        let subject = try word.map(view)
        // Naming a controller may have loaded its view.
        try engine.layOut()
        let selected: ViewID? =
            switch selection.map({ _ in selectedResponder }) {
            case .view(let id): id
            case .controller(let id): model[id].loadedView
            default: nil
            }
        let builder = PictureBuilder(runtime, of: subject, selecting: selected)
        try engine.checkInterruption()
        return builder
    }

    /// With no view named, it is every view's.
    fileprivate func setBorder(_ color: Color?, _ call: Invocation) throws {
        let depth = try call[option: "depth"]?.count() ?? 0
        var views = call.arguments.isEmpty ? model.allViews : []
        for word in call.arguments {
            model.walk(from: try view(word)) { view, level in
                views.append(view)
                return level < depth
            }
        }
        let width = try call[option: "width"].map { max(try $0.number(), 0) }
        for view in views where (model[view].appearance.border, model[view].appearance.markWidth) != (color, width) {
            model.update(view) { ($0.appearance.border, $0.appearance.markWidth) = (color, width) }
        }
    }
}
