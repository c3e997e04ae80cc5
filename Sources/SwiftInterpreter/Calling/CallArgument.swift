import SwiftReader

/// An argument of a call. It is evaluated at most once, and as late as it can be, so that it can take a type from
/// the parameter that it goes to.
struct CallArgument {
    enum Operand {
        case pending(ExpressionNode, Scope)
        case value(SwiftValue, SwiftType?)
        case reference(Location)
    }

    var label: String?
    var operand: Operand
    var node: ExpressionNode?
    var isTrailing = false
    /// See `Slot.bound`.
    var bound: SwiftType?
    /// A function that is passed as a value is called without its labels.
    var matchesAnyLabel = false

    init(label: String?, operand: Operand) {
        self.label = label
        self.operand = operand
        if case .pending(let node, _) = operand { self.node = node }
    }

    init(_ written: ArgumentNode, in scope: Scope) {
        self.init(label: written.label, operand: .pending(written.value, scope))
        isTrailing = written.isTrailing
    }

    init(_ given: LabelledValue) { self.init(label: given.label, operand: .value(given.value, nil)) }

    /// The expression, if it is still waiting for a type.
    var contextualNode: ExpressionNode? {
        if case .pending(let node, _) = operand, node.isContextual { node } else { nil }
    }
}

/// The overload that a call goes to.
struct Choice {
    var member: MemberInfo
    /// What gives the default arguments, which for an override is the method that it overrides.
    var declaration: MemberInfo
    /// For each parameter, the positions of its arguments.
    let positions: [Range<Int>]
}

/// One slot for each parameter.
struct BoundArguments {
    var slots: [Slot]
    var nodes: [ExpressionNode?] = []
    var generics: GenericBindings = [:]
    /// The `inout` arguments that were copied in, and where each goes back to.
    var writeBacks: [(slot: Slot, location: Location)] = []
}

extension Interpreter {
    func value(of argument: inout CallArgument, expecting: SwiftType? = nil) throws -> SwiftValue {
        try operand(of: &argument, expecting: expecting).value
    }

    func operand(of argument: inout CallArgument, expecting: SwiftType? = nil) throws -> (
        value: SwiftValue, type: SwiftType?
    ) {
        switch argument.operand {
        case .value(let value, let type): return (value, type)
        case .reference(let location): return (try read(location), location.type)
        case .pending(let node, let scope):
            let site = place
            if case .reference = node.kind {
                argument.operand = .reference(try locate(node, in: scope))
            } else {
                let (value, type) = try operand(node, in: scope, expecting: expecting)
                argument.operand = .value(value, type)
            }
            place = site
            return try operand(of: &argument)
        }
    }

    func labelledValues(of arguments: inout [CallArgument]) throws -> [LabelledValue] {
        try arguments.indices.map { (arguments[$0].label, try value(of: &arguments[$0])) }
    }

    /// The type that the compiler would give a value: its declared one, where the value bears that out.
    func staticType(of value: SwiftValue, declared: SwiftType?) -> SwiftType {
        guard let declared, !declared.hasParameters else { return type(of: value) }
        if let inner = declared.wrappedType {
            if case .null = value { return declared }
            if case .wrapped(let held) = value { return .optional(staticType(of: held, declared: inner)) }
            return value.asUnknown == nil ? staticType(of: value, declared: inner) : declared
        }
        if case .function = value { return declared }
        let own = type(of: value)
        guard let info = own.info, let wanted = declared.info else {
            return declared == .any || mayBe(own, declared) ? declared : own
        }
        if info === wanted { return declared.arguments.count < own.arguments.count ? own : declared }
        return distance(from: info, to: wanted) != nil ? declared : own
    }
}
