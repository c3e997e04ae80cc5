package enum DeclarationNode {
    case variable(VariableNode)
    /// A function, an initialiser (named `init`) or a subscript (named `subscript`).
    case function(FunctionNode)
    case type(TypeDeclarationNode)
    case enumCase(EnumCaseNode)

    package var names: [String] {
        switch self {
        case .variable(let node): node.pattern.boundNames
        case .function(let node): [node.name]
        case .type(let node): [node.name]
        case .enumCase(let node): [node.name]
        }
    }
}

package struct DeclarationModifiers: OptionSet, Sendable {
    package let rawValue: Int

    package init(rawValue: Int) { self.rawValue = rawValue }

    /// `static` or `class`.
    package static let `static` = Self(rawValue: 1 << 0)
    /// `private` or `fileprivate`.
    package static let `private` = Self(rawValue: 1 << 1)
    package static let override = Self(rawValue: 1 << 2)
    package static let mutating = Self(rawValue: 1 << 3)
    package static let nonmutating = Self(rawValue: 1 << 4)
    package static let lazy = Self(rawValue: 1 << 5)
    package static let convenience = Self(rawValue: 1 << 6)
    package static let prefix = Self(rawValue: 1 << 7)
    package static let postfix = Self(rawValue: 1 << 8)
    package static let weak = Self(rawValue: 1 << 9)
    package static let constant = Self(rawValue: 1 << 10)
    package static let failable = Self(rawValue: 1 << 11)
    package static let required = Self(rawValue: 1 << 12)
    package static let optional = Self(rawValue: 1 << 13)
}

package struct AttributeNode {
    package let type: TypeNode
    package let arguments: [ArgumentNode]
    /// The selector of `@objc(name)`.
    package var selector: String?

    package var name: String { type.name ?? "" }
}

/// `subject: constraint`, or `subject == constraint`.
package struct RequirementNode {
    package let subject: TypeNode
    package let constraint: TypeNode
}

package struct GenericsNode {
    package var names: [String] = []
    package var requirements: [RequirementNode] = []
}

package struct ParameterNode {
    package var label: String?
    package var name: String
    package var type: TypeNode?
    package var defaultValue: ExpressionNode?
    package var isVariadic = false
    package var isInout = false
    package var isAutoclosure = false
    package var attributes: [AttributeNode] = []

    /// The local variable that a parameter with a property wrapper stands for.
    package func wrappedVariable(at place: CodePlace) -> VariableNode {
        let node = VariableNode(.binding(name), at: place)
        (node.type, node.attributes, node.initialValue) = (type, attributes, ExpressionNode(.name(name), at: place))
        return node
    }
}

package struct AccessorNodes {
    package var get: FunctionNode?
    package var set: FunctionNode?
    package var willSet: FunctionNode?
    package var didSet: FunctionNode?

    package var hasObservers: Bool { self.willSet != nil || self.didSet != nil }
}

/// Anything with parameters and a body: a function, an initialiser, a subscript, an accessor or a closure.
package final class FunctionNode {
    package let name: String
    package let place: CodePlace
    package internal(set) var parameters: [ParameterNode] = []
    package internal(set) var result: TypeNode?
    /// The `Failure` of `throws(Failure)`.
    package internal(set) var thrown: TypeNode?
    package internal(set) var generics = GenericsNode()
    package internal(set) var modifiers: DeclarationModifiers = []
    package internal(set) var attributes: [AttributeNode] = []
    package internal(set) var accessors = AccessorNodes()
    package internal(set) var captures: [(name: String, value: ExpressionNode, isWeak: Bool)] = []
    /// Whether a closure's parameters are `$0` and so on. It may then be given more than it mentions.
    package internal(set) var hasAnonymousParameters = false
    /// A syntax error inside the declaration, which therefore cannot run.
    package internal(set) var fault: SyntaxFault?
    var makeBody: (() -> BodyNode)?

    /// Most functions of an app never run, so each is lowered at its first call.
    package private(set) lazy var body: BodyNode? = makeBody?()

    init(name: String, at place: CodePlace) {
        self.name = name
        self.place = place
    }
}

/// One binding of a `let` or `var`.
package final class VariableNode {
    package let pattern: PatternNode
    package let place: CodePlace
    package internal(set) var type: TypeNode?
    package internal(set) var initialValue: ExpressionNode?
    package internal(set) var accessors = AccessorNodes()
    package internal(set) var modifiers: DeclarationModifiers = []
    package internal(set) var attributes: [AttributeNode] = []

    init(_ pattern: PatternNode, at place: CodePlace) {
        self.pattern = pattern
        self.place = place
    }
}

package final class EnumCaseNode {
    package let name: String
    package let payload: [ParameterNode]
    package let rawValue: ExpressionNode?
    package let place: CodePlace

    init(name: String, payload: [ParameterNode], rawValue: ExpressionNode?, at place: CodePlace) {
        self.name = name
        self.payload = payload
        self.rawValue = rawValue
        self.place = place
    }
}

package enum TypeDeclarationKind: Sendable {
    case `class`, `struct`, `enum`, `protocol`, `extension`, alias, associatedType
}

package final class TypeDeclarationNode {
    package let kind: TypeDeclarationKind
    /// For an extension, the last component of the extended type's name.
    package let name: String
    package let place: CodePlace
    /// What an extension extends, or an alias stands for.
    package internal(set) var target: TypeNode?
    package internal(set) var inherited: [TypeNode] = []
    package internal(set) var generics = GenericsNode()
    package internal(set) var modifiers: DeclarationModifiers = []
    package internal(set) var attributes: [AttributeNode] = []
    package internal(set) var members: [DeclarationNode] = []

    init(_ kind: TypeDeclarationKind, name: String, at place: CodePlace) {
        self.kind = kind
        self.name = name
        self.place = place
    }
}
