package final class StatementNode {
    package enum Kind {
        case expression(ExpressionNode)
        case declaration(DeclarationNode)
        case branch([ConditionNode], then: BodyNode, otherwise: BodyNode?)
        case require([ConditionNode], otherwise: BodyNode)
        case select(ExpressionNode, [CaseNode])
        case forEach(PatternNode, in: ExpressionNode, filter: ExpressionNode?, BodyNode)
        case loop([ConditionNode], BodyNode, testsFirst: Bool)
        case attempt(BodyNode, catches: [CaseNode])
        case deferred(BodyNode)
        case exit(ExpressionNode?)
        case raise(ExpressionNode)
        case leave(label: String?)
        case proceed(label: String?)
        case fallThrough
        case unsupported(String)
    }

    package let kind: Kind
    package let place: CodePlace
    package let label: String?

    init(_ kind: Kind, at place: CodePlace, label: String? = nil) {
        self.kind = kind
        self.place = place
        self.label = label
    }
}

/// The statements between a pair of braces.
package final class BodyNode {
    package let statements: [StatementNode]
    package let place: CodePlace
    /// The local functions and types, which may be used above their declarations.
    package let hoisted: [DeclarationNode]

    init(_ statements: [StatementNode], at place: CodePlace) {
        self.statements = statements
        self.place = place
        hoisted = statements.compactMap { statement in
            guard case .declaration(let declaration) = statement.kind else { return nil }
            if case .variable = declaration { return nil }
            return declaration
        }
    }
}

package struct ConditionNode {
    package enum Kind {
        case test(ExpressionNode)
        /// `if let`.
        case unwrap(PatternNode, TypeNode?, ExpressionNode)
        /// `if case`.
        case match(PatternNode, ExpressionNode)
        case available([String: [Int]], isNegated: Bool)
    }

    package let kind: Kind
    package let place: CodePlace
}

/// A case of a `switch`, or a `catch`. With no patterns it takes everything.
package struct CaseNode {
    package let patterns: [(pattern: PatternNode, filter: ExpressionNode?)]
    package let body: BodyNode
    package let place: CodePlace
}

package indirect enum PatternNode {
    case wildcard
    case binding(String)
    case tuple([PatternNode])
    /// `.name(…)` or `Type.name(…)`. It may turn out to be a call, so the expression is kept.
    case enumCase(String, [PatternNode], ExpressionNode)
    case optional(PatternNode)
    /// `pattern as Type`, and `is Type`.
    case cast(PatternNode, TypeNode)
    case typed(PatternNode, TypeNode)
    case expression(ExpressionNode)

    package var boundNames: [String] {
        switch self {
        case .binding(let name): [name]
        case .tuple(let parts), .enumCase(_, let parts, _): parts.flatMap(\.boundNames)
        case .optional(let inner), .cast(let inner, _), .typed(let inner, _): inner.boundNames
        case .wildcard, .expression: []
        }
    }
}

package indirect enum TypeNode {
    case named(String, arguments: [TypeNode], parent: TypeNode?)
    case optional(TypeNode, isImplicit: Bool)
    case array(TypeNode)
    case dictionary(TypeNode, TypeNode)
    case tuple([TypeNode], labels: [String?])
    case function([TypeNode], TypeNode)
    case metatype(TypeNode)
    case composition([TypeNode])
    /// `some Constraint`: one concrete type, unlike `any`.
    case opaque(TypeNode)

    /// The last component of a named type, and the library's name for a sugared one.
    package var name: String? {
        switch self {
        case .named(let name, _, _): name
        case .optional: "Optional"
        case .array: "Array"
        case .dictionary: "Dictionary"
        default: nil
        }
    }
}
