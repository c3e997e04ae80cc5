import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// SnapKit, which most apps that use it do not have in their checkout.
struct SnapKitBinding: Binding {
    unowned let code: AppCode

    private final class Maker {
        let item: Item
        var chains: [SnapKitChain] = []

        init(_ item: Item) {
            self.item = item
        }
    }

    private static let className = "SnapKit.LayoutConstraint"
    private var constraints: ConstraintBinding { ConstraintBinding(code: code) }

    func declare() {
        interpreter.addPrelude(Self.prelude)
        for owner in ["UIView", "UILayoutGuide"] {
            interpreter.extend(owner) { members in
                members.property("var snp: ConstraintViewDSL") {
                    try make("ConstraintViewDSL", SnapKitItem(item: code.item($0.receiver)))
                }
            }
        }
        interpreter.declareClass("ConstraintItem")
        interpreter.declareClass("ConstraintViewDSL", declareDSL)
        interpreter.declareClass("ConstraintMakerExtendable", declareChain)
        interpreter.declareClass("Constraint", declareConstraint)
        interpreter.declareClass("ConstraintMaker") { members in
            for (name, attributes) in SnapKitChain.groups {
                members.property("var \(name): ConstraintMakerExtendable") { call in
                    let maker: Maker = try call.host()
                    maker.chains.append(SnapKitChain(maker.item, attributes))
                    return try make("ConstraintMakerExtendable", maker.chains[maker.chains.count - 1])
                }
            }
        }
    }

    private func make(_ className: String, _ host: Any) throws -> SwiftValue {
        .object(try interpreter.makeInstance(of: className, host: host))
    }

    private func declareDSL(_ members: HostMembers) {
        for (name, attributes) in SnapKitChain.groups {
            members.property("var \(name): ConstraintItem") {
                try make("ConstraintItem", SnapKitItem(item: $0.host(SnapKitItem.self).item, attributes: attributes))
            }
        }
        members.property("var target: AnyObject?") { try code.value(for: $0.host(SnapKitItem.self).item.object) }
        members.method("func makeConstraints(_ closure: (ConstraintMaker) -> Void)") { try activate(chains(from: $0)) }
        members.method("func removeConstraints()") { try made(for: $0).forEach(model.deactivate) }
        members.method("func remakeConstraints(_ closure: (ConstraintMaker) -> Void)") { call in
            try made(for: call).forEach(model.deactivate)
            try activate(chains(from: call))
        }
        members.function(
            "@discardableResult func prepareConstraints(_ closure: (ConstraintMaker) -> Void) -> [Constraint]"
        ) {
            .list(try chains(from: $0).map(handle))
        }
        members.method("func updateConstraints(_ closure: (ConstraintMaker) -> Void)") { call in
            let (old, chains) = (try made(for: call), try chains(from: call))
            guard !old.isEmpty else { return try activate(chains) }
            for new in try chains.flatMap(equations) {
                let match = old.first { id in
                    var equation = model[id].equation
                    equation.constant = new.constant
                    return equation == new
                }
                guard let match else {
                    throw call.trap(
                        "Updated constraint could not find existing matching constraint to update: \(model.text(of: new))"
                    )
                }
                model.update(match) { $0.equation.constant = new.constant }
            }
        }
    }

    /// Runs a maker's closure, and gives the lines that it finished.
    private func chains(from call: HostCall) throws -> [SnapKitChain] {
        let maker = Maker(try call.host(SnapKitItem.self).item)
        if case .view(let id) = maker.item, model[id].placement != .constraints {
            model.update(id) { $0.placement = .constraints }
        }
        try call.callArgument(0, make("ConstraintMaker", maker))
        return maker.chains.filter { $0.relation != nil }
    }

    /// The active constraints that SnapKit has made for the receiver.
    private func made(for call: HostCall) throws -> [ConstraintID] {
        let item = try call.host(SnapKitItem.self).item
        return model.constraints(mentioning: model.owner(of: item)).filter {
            model[$0].className == Self.className && model[$0].equation.first.item == item
        }
    }

    private func activate(_ chains: [SnapKitChain]) throws {
        for id in try chains.flatMap(build) { try constraints.setActive(true, id) }
    }

    private func build(_ chain: SnapKitChain) throws -> [ConstraintID] {
        if let made = chain.constraints { return made }
        let made = try equations(of: chain).map { try constraints.make($0, at: chain.site, className: Self.className) }
        if let label = chain.label { for id in made { model.update(id) { $0.identifier = label } } }
        chain.constraints = made
        return made
    }

    private func equations(of chain: SnapKitChain) throws -> [Equation] {
        try Set(chain.attributes).sorted {
            Attribute.allCases.firstIndex(of: $0) ?? 0 < Attribute.allCases.firstIndex(of: $1) ?? 0
        }.map { attribute in
            var equation = try constraints.equation(
                Anchor(chain.item, attribute), chain.relation ?? .equal,
                chain.second(for: attribute, superview: container(of: chain.item)),
                multiplier: chain.multiplier, constant: SnapKitChain.constant(chain.amount, for: attribute))
            let priority = try code.number(chain.priority, or: Priority.high, for: model.owner(of: chain.item))
            equation.priority = min(max(priority, 1), Priority.required)
            return equation
        }
    }

    private func container(of item: Item) -> ViewID? {
        if case .view(let id) = item { model.superview(of: id) } else { model.owner(of: item) }
    }

    private func handle(_ chain: SnapKitChain) throws -> SwiftValue {
        _ = try build(chain)
        return try make("Constraint", chain)
    }

    private func declareChain(_ members: HostMembers) {
        func step(_ signature: String, _ change: @escaping (SnapKitChain, HostCall) throws -> Void) {
            members.function("@discardableResult func \(signature) -> ConstraintMakerExtendable") { call in
                try change(call.host(), call)
                return call.receiver
            }
        }
        for (name, attributes) in SnapKitChain.groups {
            members.property("var \(name): ConstraintMakerExtendable") { call in
                try call.host(SnapKitChain.self).attributes += attributes
                return call.receiver
            }
        }
        for relation in Relation.allCases {
            step("\(relation)To(_ other: Any)") { try relate($0, relation, to: $1[0]) }
            step("\(relation)ToSuperview(_ part: ((UIView) -> Any)? = nil)") { chain, call in
                guard let superview = try container(of: chain.item).map({ try code.value(for: $0) }) else {
                    let view = model.owner(of: chain.item)
                    guard model[view].code.doubts.isEmpty else {
                        return code.doubt(view, "lacks its constraints to a superview")
                    }
                    throw call.trap(
                        "Expected superview but found nil when attempting make constraint `\(relation)ToSuperview`.")
                }
                try relate(chain, relation, to: call[0].isNil ? superview : call.callArgument(0, superview))
            }
        }
        step("offset(_ amount: Any)") { $0.amount = (try resolved($1[0]), false) }
        step("inset(_ amount: Any)") { $0.amount = (try resolved($1[0]), true) }
        step("multipliedBy(_ amount: Any)") { $0.multiplier = $1[0] }
        step("dividedBy(_ amount: Any)") { $0.multiplier = $1[0].asDouble.map { .cgFloat(1 / $0) } ?? $1[0] }
        step("priority(_ amount: ConstraintPriority)") { $0.priority = $1[0] }
        step("priority(_ amount: Any)") { $0.priority = $1[0] }
        step("labeled(_ label: String)") { $0.label = $1[0].asString }
        members.property("var constraint: Constraint") { try handle($0.host()) }
    }

    /// An implicit member, as in `offset(.gutter)`, has no type here but the one that SnapKit's users extend.
    private func resolved(_ value: SwiftValue) throws -> SwiftValue {
        guard case .implicit(let name) = value else { return value }
        return try interpreter.staticValue(name, of: "CGFloat")
    }

    private func relate(_ chain: SnapKitChain, _ relation: Relation, to other: SwiftValue) throws {
        chain.target = other.host() ?? (try? code.item(other)).map { SnapKitItem(item: $0) }
        // Only a size can be equal to an unknown number. For a position, it is more likely a view that is missing.
        if let unknown = other.asUnknown, !chain.attributes.allSatisfy(\.isSize) { throw UnknownOperand(unknown) }
        if chain.target == nil { chain.amount = (try resolved(other), false) }
        (chain.relation, chain.site) = (relation, code.site)
    }

    private func declareConstraint(_ members: HostMembers) {
        let made = { (call: HostCall) in try call.host(SnapKitChain.self).constraints ?? [] }
        members.property("var layoutConstraints: [NSLayoutConstraint]") { try code.value(for: made($0)) }
        members.property("var isActive: Bool") {
            .bool(try made($0).contains { model[$0].isActive })
        } set: { call, value in
            for id in try made(call) { try constraints.setActive(value.bool(), id) }
        }
        members.swift("func activate() { isActive = true }")
        members.swift("func deactivate() { isActive = false }")
        for label in ["offset", "inset"] {
            members.function("@discardableResult func update(\(label): Any) -> Constraint") { call in
                for id in try made(call) {
                    let old = model[id].equation
                    let value = try SnapKitChain.constant((call[0], label == "inset"), for: old.first.attribute)
                    let constant = try code.number(value, or: old.constant, for: model.owner(of: old.first.item))
                    model.update(id) { $0.equation.constant = constant }
                }
                return call.receiver
            }
        }
        for type in ["ConstraintPriority", "Any"] {
            members.function("@discardableResult func update(priority: \(type)) -> Constraint") { call in
                for id in try made(call) { try constraints.setPriority(call[0], of: id) }
                return call.receiver
            }
        }
    }

    private static let prelude = """
        struct ConstraintPriority: ExpressibleByFloatLiteral, Equatable {
            let rawValue: Float
            var value: Float { rawValue }
            init(_ value: Float) { rawValue = value }
            init(floatLiteral value: Float) { rawValue = value }
            static let required = ConstraintPriority(1000), high = ConstraintPriority(750)
            static let medium = ConstraintPriority(500), low = ConstraintPriority(250)
            func advanced(by step: Float) -> ConstraintPriority { ConstraintPriority(rawValue + step) }
        }
        typealias ConstraintMakerRelatable = ConstraintMakerExtendable
        typealias ConstraintMakerEditable = ConstraintMakerExtendable
        typealias ConstraintMakerFinalizable = ConstraintMakerExtendable
        typealias ConstraintLayoutGuideDSL = ConstraintViewDSL
        typealias ConstraintView = UIView
        typealias ConstraintInsets = UIEdgeInsets
        """
}
