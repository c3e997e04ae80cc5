import HierarchyRendering
import LayoutEngine
import ProjectFiles
import UIModel
import UIRuntime

extension Command {
    static let constraintCommands = [
        addConstraint, setConstraint, removeConstraints, activate, deactivate, listConstraints,
    ]

    private static let addConstraint = Command(
        "constraint add", summary: "Add a constraint, written as an equation.",
        details: """
            The form is `a.width <= b.width * 0.5 - 4 @750`. Attributes are UIKit's, margins and baselines included. An item \
            is a view, a guide, or a view's `safeArea`, `margins`, `readable`, `keyboard`, `contentGuide` or `frameGuide`. \
            A priority is a number, or `required`, `high`, `medium`, `low` or `fitting`. On the right, `superview` is that \
            of the left side, a bare item has the same attribute, and `b.opposite` has the opposite edge.
            """,
        arguments: [Argument("CONSTRAINT", .anchor, .oneOrMore)],
        options: [
            Option("name", Argument("NAME", .free), help: "Its name. Otherwise it is the next of k1, k2 and so on."),
            Option("identifier", Argument("TEXT", .free), help: "The identifier that UIKit's logs would print."),
            Option("inactive", help: "Make it without activating it."),
        ],
        example: [
            "view add card", "constraint add card.top == superview.safeArea + 8",
            "constraint add card.width <= 320 @high",
        ], traits: .takesArithmetic
    ) { session, call in
        var constraint = Constraint(try EquationParser.parse(call.arguments, in: session))
        constraint.identifier = call[option: "identifier"]?.text
        constraint.isActive = !call.has("inactive")
        guard let name = call[option: "name"] else { return try session.addAndList([constraint]) }
        constraint.identity.key = try session.newName(name)
        try session.runtime.constraints.addConstraint(constraint)
        return Reply()
    }

    private static let constraintKeys = ConstraintProperties.all.map(\.name)

    private static let setConstraint = Command(
        "constraint set", summary: "Change a constraint.",
        details: "The properties are \(listed(constraintKeys.map { "`\($0)`" })).",
        arguments: [
            Argument("CONSTRAINT", .constraint), Argument("PROPERTY=VALUE", .assignment(constraintKeys), .oneOrMore),
        ],
        example: [
            "view add card", "constraint add card.width == 100 --name wide",
            "constraint set wide constant=120 priority=999",
        ]
    ) { session, call in
        let id = try session.constraint(call[0])
        try session.runtime.properties.set(
            call.arguments.dropFirst().map { try $0.setting(session.constraintProperty) }, of: id)
        return Reply()
    }

    private static let removeConstraints = eachConstraint("remove", summary: "Remove constraints for good.") {
        $0.model.removeConstraint($1)
    }

    private static let activate = eachConstraint("activate", summary: "Put constraints back in force.") {
        try $0.constraints.activate($1)
    }

    private static let deactivate = eachConstraint(
        "deactivate", summary: "Take constraints out of force, and keep them."
    ) {
        $0.model.deactivate($1)
    }

    private static func eachConstraint(
        _ verb: String, summary: String, change: @escaping @Sendable (Runtime, ConstraintID) throws -> Void
    ) -> Command {
        Command(
            "constraint \(verb)", summary: summary, arguments: [Argument("CONSTRAINT", .constraint, .oneOrMore)],
            example: ["view add card", "constraint add card.width == 100 --name wide", "constraint \(verb) wide"]
        ) { session, call in
            for word in call.arguments { try change(session.runtime, session.constraint(word)) }
            return Reply()
        }
    }

    private static let listConstraints = Command(
        "constraint list", summary: "List the constraints that mention a view, or all of them.",
        arguments: [Argument("VIEW", .view, .optional)],
        options: [
            Option(
                "axis", Argument("AXIS", .cases(Axis.self)),
                help: "Only those on one axis: horizontal or vertical, h or v."),
            Option(
                "generated", short: "g",
                help: "Add what UIKit makes: frames, intrinsic sizes and stack views' constraints."),
        ],
        example: ["view add card", "constraint pin card --inset 16", "constraint list card --axis h"], traits: .inspects
    ) { session, call in
        let (model, view, axis) = (
            session.model, try call.optional(0).map(session.laidOutView), try call[option: "axis"]?.axis()
        )
        var rules = model.allConstraints.map { LayoutRule($0, in: model) }
        if call.has("generated") { rules += model.allViews.flatMap(session.engine.generatedRules) }
        rules = rules.filter { rule in
            let (first, second) = model.owners(of: rule.equation)
            let axes = [rule.equation.first.attribute.axis, rule.equation.second?.attribute.axis]
            return (view == nil || view == first || view == second) && (axis == nil || axes.contains(axis))
        }
        return try Reply(lines: rules.isEmpty ? ["no constraints"] : constraintLines(rules, in: session.engine)) {
            ["constraints": rules.map { $0.id(in: model) }]
        }
    }
}

extension Session {
    /// Adds the constraints under the next free names, and says what those are.
    func addAndList(_ constraints: [Constraint], prefix: String = "k") throws -> Reply {
        let ids = try constraints.map { constraint in
            var named = constraint
            named.identity.key = model.firstFreeName(prefix: prefix, from: 1)
            return try runtime.constraints.addConstraint(named)
        }
        return Reply(lines: ids.map { "\(model.name(of: $0)): \(model.text(of: model[$0].equation))" }) { [model] in
            ["constraints": ids.map { model[$0].identity.id }]
        }
    }
}
