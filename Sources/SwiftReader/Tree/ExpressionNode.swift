/// An expression, with operators already folded by precedence.
package final class ExpressionNode {
    package enum Kind {
        case integer(Int)
        case real(Double)
        case boolean(Bool)
        case nilLiteral
        case text(String)
        /// Each segment is the arguments of one `\(…)`, or one piece of literal text.
        case interpolation([[ArgumentNode]])
        case array([ExpressionNode])
        case dictionary([(key: ExpressionNode, value: ExpressionNode)])
        case tuple([ArgumentNode])
        case name(String)
        case superclass
        case member(ExpressionNode, String)
        case implicitMember(String)
        /// A function named with its labels, as in `insert(_:at:)`.
        case labelled(ExpressionNode, [String?])
        case specialized(ExpressionNode, [TypeNode])
        case type(TypeNode)
        case call(ExpressionNode, [ArgumentNode])
        case index(ExpressionNode, [ArgumentNode])
        /// The whole of an optional chain: where evaluation resumes when an `optional` inside it meets nil.
        case chain(ExpressionNode)
        case optional(ExpressionNode)
        case forced(ExpressionNode)
        case prefix(String, ExpressionNode)
        case postfix(String, ExpressionNode)
        case binary(String, ExpressionNode, ExpressionNode)
        case assignment(ExpressionNode, ExpressionNode)
        case ternary(ExpressionNode, ExpressionNode, ExpressionNode)
        case cast(ExpressionNode, CastKind, TypeNode)
        /// `try?` or `try!`. A plain `try`, like `await`, leaves no node.
        case attempt(ExpressionNode, isForced: Bool)
        case reference(ExpressionNode)
        case closure(FunctionNode)
        case keyPath(TypeNode?, [KeyPathLink])
        case selector(name: String, labels: [String?]?)
        case macro(String, [ArgumentNode])
        /// An `if` or a `switch` that gives a value.
        case statement(StatementNode)
        case pattern(PatternNode)
        case unsupported(String)
    }

    package enum CastKind { case coerce, conditional, forced, test }

    package enum KeyPathLink {
        case member(String)
        case index([ArgumentNode])
        case optional
        case forced
    }

    package let kind: Kind
    package let place: CodePlace
    /// Whether the expression has no type of its own, as with `1 / 3`, `.zero` or `[]`, and takes one from context.
    package let isContextual: Bool
    /// Whether this is `.name`, or members and calls on that.
    package let startsWithImplicitMember: Bool

    init(_ kind: Kind, at place: CodePlace) {
        self.kind = kind
        self.place = place
        switch kind {
        case .implicitMember: startsWithImplicitMember = true
        case .member(let base, _), .call(let base, _), .index(let base, _), .chain(let base), .optional(let base),
            .forced(let base):
            startsWithImplicitMember = base.startsWithImplicitMember
        default: startsWithImplicitMember = false
        }
        isContextual = startsWithImplicitMember || Self.isContextual(kind)
    }

    /// For a literal number, the literal with a minus sign before it.
    package func negated(at place: CodePlace) -> ExpressionNode? {
        switch kind {
        case .integer(let number): ExpressionNode(.integer(0 &- number), at: place)
        case .real(let number): ExpressionNode(.real(-number), at: place)
        default: nil
        }
    }

    private static func isContextual(_ kind: Kind) -> Bool {
        switch kind {
        case .integer, .real, .boolean, .nilLiteral, .text, .interpolation, .array, .dictionary, .closure, .keyPath:
            true
        case .tuple(let elements): elements.contains { $0.value.isContextual }
        case .prefix(let symbol, let operand): (symbol == "-" || symbol == "+") && operand.isContextual
        case .binary(let symbol, let left, let right):
            left.isContextual && right.isContextual && typePreserving.contains(symbol)
        case .ternary(_, let one, let other): one.isContextual && other.isContextual
        default: false
        }
    }

    private static let typePreserving: Set<String> = ["+", "-", "*", "/", "%", "<<", ">>", "|", "&", "^", "...", "..<"]
}

/// An argument of a call, or an element of a tuple.
package struct ArgumentNode {
    package let label: String?
    package let value: ExpressionNode
    package var isTrailing = false
}
