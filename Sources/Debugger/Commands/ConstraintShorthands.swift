import ProjectFiles
import UIModel
import UIRuntime

extension Command {
    static let constraintShorthands = [pin, center, aspect, visualFormat]

    private static let priority = Option(
        "priority", Argument("PRIORITY", .choice(Priority.names.keys.sorted())), help: "Required unless given.")
    private static let prefix = Option("name", Argument("PREFIX", .free), help: "Name them PREFIX1, PREFIX2 and so on.")

    private static let edgeSets: [String: [Attribute]] = [
        "top": [.top], "leading": [.leading], "left": [.left], "bottom": [.bottom], "trailing": [.trailing],
        "right": [.right],
        "horizontal": [.leading, .trailing], "vertical": [.top, .bottom],
    ]

    private static let pin = Command(
        "constraint pin", summary: "Pin a view's edges to those of its superview, or of another item.",
        arguments: [Argument("ITEM", .item)],
        options: [
            Option("to", Argument("ITEM", .item), help: "Such as superview.safeArea. The superview unless given."),
            Option(
                "edges", Argument("EDGES", .choice(edgeSets.keys.sorted())),
                help: "With commas between: edges, horizontal or vertical. All four unless given."),
            Option("inset", Argument("INSETS", .free), help: "One number, or TOP,LEADING,BOTTOM,TRAILING."), priority,
            prefix,
        ],
        example: ["view add card", "constraint pin card --to superview.safeArea --inset 16"]
    ) { session, call in
        let (item, target) = try session.itemAndTarget(call, option: "to")
        let insets = try call[option: "inset"]?.insets() ?? .zero
        let edges = try (call[option: "edges"]?.text ?? "top,leading,bottom,trailing").split(separator: ",").flatMap {
            name in
            guard let edges = edgeSets[String(name)] else {
                throw Refusal("'\(name)' is not an edge", span: call[option: "edges"]?.span).suggesting(
                    String(name), among: edgeSets.keys)
            }
            return edges
        }
        return try session.add(
            edges.map { edge in
                // Far edges are written from the outside in, so that every constant is the inset itself.
                edge.fraction == 0
                    ? Equation(Anchor(item, edge), .equal, Anchor(target, edge), constant: insets.start(edge.axis))
                    : Equation(Anchor(target, edge), .equal, Anchor(item, edge), constant: insets.end(edge.axis))
            }, call)
    }

    private static let center = Command(
        "constraint center", summary: "Centre a view in its superview, or on another item.",
        arguments: [Argument("ITEM", .item)],
        options: [
            Option("in", Argument("ITEM", .item), help: "The superview unless given."),
            Option("axis", Argument("AXIS", .cases(Axis.self)), help: "On one axis only."), priority, prefix,
        ],
        example: ["view add spinner --class UIActivityIndicatorView", "constraint center spinner"]
    ) { session, call in
        let (item, target) = try session.itemAndTarget(call, option: "in")
        let axes = try call[option: "axis"].map { [try $0.axis()] } ?? Axis.allCases
        return try session.add(
            axes.map { Equation(Anchor(item, .center($0)), .equal, Anchor(target, .center($0))) }, call)
    }

    private static let aspect = Command(
        "constraint aspect", summary: "Hold a view's width and height in a ratio.",
        arguments: [Argument("ITEM", .item), Argument("WIDTH:HEIGHT", .free)], options: [priority, prefix],
        example: ["view add photo", "constraint aspect photo 16:9"]
    ) { session, call in
        let (item, ratio) = (try session.item(call[0]), try call[1].ratio())
        guard ratio > 0 else { throw call[1].refusal("an aspect ratio must be above 0") }
        return try session.add([Equation(Anchor(item, .width), .equal, Anchor(item, .height), multiplier: ratio)], call)
    }

    private static let visualFormat = Command(
        "constraint format", summary: "Add constraints written in the Visual Format Language.",
        arguments: [Argument("FORMAT", .free)],
        options: [
            Option(
                "metric", Argument("NAME=VALUE", .free),
                help: "A number that the format names. It may be given many times."),
            Option(
                "align", Argument("ATTRIBUTE", .cases(Attribute.self)),
                help: "Line the views up across the axis, as in centerY."),
            prefix,
        ],
        example: [
            "view add name", "view add date",
            "constraint format \"H:|-[name]-gap-[date(60)]-|\" --metric gap=12 --align top",
        ]
    ) { session, call in
        var metrics: [String: Double] = [:]
        for (name, value) in try call.values(of: "metric").map({ try $0.assignment() }) {
            metrics[name.text] = try value.number()
        }
        let format = try VisualFormat(
            call[0].text, in: TypedFormat(format: call[0], metrics: metrics, session: session))
        var equations = format.equations
        for word in call.values(of: "align") {
            let attribute: Attribute = try word.choice("a layout attribute")
            guard attribute.axis != format.axis, !attribute.isSize else {
                throw word.refusal(
                    "a \(format.axis.rawValue) format can align its views only on a \(format.axis.other.rawValue) position"
                )
            }
            equations += zip(format.views, format.views.dropFirst()).map {
                Equation(Anchor($0, attribute), .equal, Anchor($1, attribute))
            }
        }
        return try session.add(equations, call)
    }
}

extension Session {
    fileprivate func itemAndTarget(_ call: Invocation, option: String) throws -> (Item, Item) {
        let item = try item(call[0])
        let target = try call[option: option].map { try self.item($0, facing: Anchor(item, .top)) }
        return (item, try target ?? .view(container(of: item, blaming: call[0])))
    }

    fileprivate func add(_ equations: [Equation], _ call: Invocation) throws -> Reply {
        let priority = try call[option: "priority"]?.priority()
        let constraints = equations.map { equation in
            var constraint = Constraint(equation)
            if let priority { constraint.equation.priority = priority }
            return constraint
        }
        return try addAndList(constraints, prefix: call[option: "name"].map(newName) ?? "k")
    }
}
