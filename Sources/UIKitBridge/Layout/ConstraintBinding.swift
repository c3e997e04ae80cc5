import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// `NSLayoutConstraint`, its priorities, and the visual format.
struct ConstraintBinding: Binding {
    unowned let code: AppCode

    func declare() {
        interpreter.addPrelude(prelude)
        interpreter.extend("NSLayoutConstraint") { members in
            declareMaking(members)
            declareProperties(members)
        }
        interpreter.extend("UIView") { members in
            members.property("var constraints: [NSLayoutConstraint]") { call in
                let id = try view(call)
                let below = Set(model.subtree(of: id).flatMap(model.constraints(mentioning:))).sorted()
                return try code.value(for: below.filter { installer(of: $0) == id })
            }
            members.method("func addConstraint(_ constraint: NSLayoutConstraint)") {
                try install([$0[0]], on: $0.receiver)
            }
            members.method("func addConstraints(_ constraints: [NSLayoutConstraint])") {
                try install($0[0].array(), on: $0.receiver)
            }
            members.method("func removeConstraint(_ constraint: NSLayoutConstraint)") {
                try remove([$0[0]], from: view($0))
            }
            members.method("func removeConstraints(_ constraints: [NSLayoutConstraint])") {
                try remove($0[0].array(), from: view($0))
            }
        }
    }

    private func declareMaking(_ members: HostMembers) {
        members.initializer(
            """
            init(item: Any, attribute: NSLayoutConstraint.Attribute, relatedBy: NSLayoutConstraint.Relation, toItem: Any?, \
            attribute other: NSLayoutConstraint.Attribute, multiplier: CGFloat, constant: CGFloat)
            """
        ) { call in
            let first = Anchor(try code.item(call[0]), try call[1].choice())
            let hasSecond = !call[3].isNil && call[4].caseName != "notAnAttribute"
            let second = hasSecond ? Anchor(try code.item(call[3]), try call[4].choice()) : nil
            let relation = try call[2].require(Relation.allCases.first { "\($0)" == call[2].caseName }, "a relation")
            let id = try make(equation(first, relation, second, multiplier: call[5], constant: call[6]))
            code.bind(try call.receiver.instance(), to: .constraint(id))
        }
        members.function(
            """
            static func constraints(withVisualFormat format: String, options: NSLayoutConstraint.FormatOptions = [], \
            metrics: [String: Any]?, views: [String: Any]) -> [NSLayoutConstraint]
            """
        ) { call in
            let format = try CodeFormat(metrics: call[2], views: call[3], in: code)
            let equations = try code.raising { try format.equations(of: call[0].string(), options: call[1].bits()) }
            return try code.value(for: equations.map { try make($0) })
        }
        for (name, isActive) in [("activate", true), ("deactivate", false)] {
            members.method("static func \(name)(_ constraints: [NSLayoutConstraint])") { call in
                // Making an unknown one has cast its doubt already.
                for value in try call[0].array() where value.asUnknown == nil {
                    try setActive(isActive, code.constraint(value))
                }
            }
        }
    }

    private func declareProperties(_ members: HostMembers) {
        let record = { (call: HostCall) in model[try code.constraint(call.receiver)] }
        members.property("var isActive: Bool") {
            .bool(try record($0).isActive)
        } set: {
            try setActive($1.bool(), code.constraint($0.receiver))
        }
        members.property("var constant: CGFloat") {
            .cgFloat(try record($0).equation.constant)
        } set: { call, value in
            let old = try record(call).equation
            let constant = try code.number(value, or: old.constant, for: model.owner(of: old.first.item))
            if constant != old.constant {
                model.update(try code.constraint(call.receiver)) { $0.equation.constant = constant }
            }
        }
        members.property("var priority: UILayoutPriority") {
            try code.priority(record($0).equation.priority)
        } set: {
            try setPriority($1, of: code.constraint($0.receiver))
        }
        members.property("var identifier: String?") {
            .optional(try record($0).identifier.map(SwiftValue.string))
        } set: { call, name in
            model.update(try code.constraint(call.receiver)) { $0.identifier = name.asString }
        }
        members.property("var multiplier: CGFloat") { .cgFloat(try record($0).equation.multiplier) }
        members.property("var relation: NSLayoutConstraint.Relation") {
            .implicit("\(try record($0).equation.relation)")
        }
        let sides: [(String, (Equation) -> Anchor?)] = [("first", { $0.first }), ("second", { $0.second })]
        for (side, anchor) in sides {
            members.property("var \(side)Item: AnyObject?") {
                try code.value(for: anchor(record($0).equation)?.item.object)
            }
            members.property("var \(side)Attribute: NSLayoutConstraint.Attribute") {
                .implicit(anchor(try record($0).equation)?.attribute.rawValue ?? "notAnAttribute")
            }
            members.property("var \(side)Anchor: NSLayoutAnchor\(side == "first" ? "" : "?")") {
                try anchor(record($0).equation).map(AnchorBinding(code: code).value) ?? .null
            }
        }
    }

    func equation(
        _ first: Anchor, _ relation: Relation, _ second: Anchor?, multiplier: SwiftValue, constant: SwiftValue
    ) throws -> Equation {
        let owner = model.owner(of: first.item)
        // A length that is unknown is taken as that of a control, so that the view can be seen.
        return Equation(
            first, relation, second, multiplier: second == nil ? 1 : try code.number(multiplier, or: 1, for: owner),
            constant: try code.number(constant, or: second == nil ? 44 : 0, for: owner))
    }

    /// Makes a constraint that is not yet active.
    func make(_ equation: Equation, at site: CodeSite? = nil, className: String? = nil) throws -> ConstraintID {
        var constraint = Constraint(
            equation, (site ?? code.site).identity(key: model.firstFreeName(prefix: "k", from: 1)))
        constraint.isActive = false
        constraint.className = className ?? constraint.className
        do {
            return try runtime.constraints.addConstraint(constraint)
        } catch {
            return try code.raising { throw error }
        }
    }

    func setActive(_ isActive: Bool, _ id: ConstraintID) throws {
        guard isActive else { return model.deactivate(id) }
        let (first, second) = model.owners(of: model[id].equation)
        // Code that did not run may have added one of the views, so UIKit's exception would be a false alarm.
        if let second, model.holder(of: model[id].equation) == nil,
            [first, second].contains(where: { model.ancestry(of: $0).contains { !model[$0].code.doubts.isEmpty } })
        {
            for view in [first, second] {
                code.doubt(view, "lacks a constraint to a view that is outside its hierarchy")
            }
            return
        }
        do { try runtime.constraints.activate(id) } catch { try code.raising { throw error } }
        guard let guess = interpreter.guess, model[id].doubt == nil else { return }
        let doubt = Doubt("is active in a branch on \(guess.name), which is unknown", at: code.origin(of: guess.place))
        model.update(id) { $0.doubt = doubt }
    }

    func setPriority(_ value: SwiftValue, of id: ConstraintID) throws {
        let priority = try code.number(value, or: Priority.high, for: model.owner(of: model[id].equation.first.item))
        guard priority > 0, priority <= Priority.required else {
            throw CodeFault(
                .trap,
                "It's illegal to set priority:\(priority.text). Priorities must be greater than 0 and less or equal to NSLayoutPriorityRequired"
            )
        }
        if priority != model[id].equation.priority { model.update(id) { $0.equation.priority = priority } }
    }

    /// The view that `addConstraint` was sent to, or else the nearest that holds both items.
    private func installer(of id: ConstraintID) -> ViewID? {
        let chosen = code.instances[.constraint(id)].flatMap { code[extra: "installer", of: .object($0)] }
        return chosen.flatMap { try? code.view($0) } ?? model.holder(of: model[id].equation)
    }

    private func install(_ constraints: [SwiftValue], on view: SwiftValue) throws {
        for value in constraints where value.asUnknown == nil {
            try setActive(true, code.constraint(value))
            code[extra: "installer", of: value] = view
        }
    }

    private func remove(_ constraints: [SwiftValue], from view: ViewID) throws {
        for id in try constraints.map(code.constraint) where installer(of: id) == view { model.deactivate(id) }
    }

    private var prelude: String {
        let attributes = Attribute.allCases.filter { !$0.isInSuperview }.map(\.rawValue)
        let alignments = attributes.prefix(12).map {
            $0 == "width" || $0 == "height" ? "_" : "alignAll" + $0.prefix(1).uppercased() + $0.dropFirst()
        }
        let directions = "static let directionLeadingToTrailing = Self(rawValue: 0)"
        return """
            class NSLayoutConstraint: NSObject {
                enum Attribute: Int { case notAnAttribute, \(attributes.joined(separator: ", ")) }
                enum Relation: Int { case lessThanOrEqual = -1, equal, greaterThanOrEqual }
                enum Axis: Int { case horizontal, vertical }
                \(optionSet("FormatOptions", "_ \(alignments.joined(separator: " ")) _ _ _ directionLeftToRight directionRightToLeft", more: directions))
            }
            struct UILayoutPriority: Hashable, Comparable, RawRepresentable {
                var rawValue: Float
                init(_ rawValue: Float) { self.rawValue = rawValue }
                init(rawValue: Float) { self.rawValue = rawValue }
                static let required = UILayoutPriority(1000), defaultHigh = UILayoutPriority(750), defaultLow = UILayoutPriority(250)
                static let fittingSizeLevel = UILayoutPriority(50), sceneSizeStayPut = UILayoutPriority(500)
                static let dragThatCanResizeScene = UILayoutPriority(510), dragThatCannotResizeScene = UILayoutPriority(490)
                static func < (a: UILayoutPriority, b: UILayoutPriority) -> Bool { a.rawValue < b.rawValue }
                static func + (a: UILayoutPriority, b: Float) -> UILayoutPriority { UILayoutPriority(a.rawValue + b) }
                static func - (a: UILayoutPriority, b: Float) -> UILayoutPriority { UILayoutPriority(a.rawValue - b) }
            }
            """
    }
}
