import ProjectFiles
import SwiftReader
import UIKitBridge

/// A piece of a Swift file that knows what is around it, which the reader's own trees do not.
final class CodeNode {
    enum Kind {
        case expression(ExpressionNode)
        case statement(StatementNode)
        case body(BodyNode)
        case function(FunctionNode)
        case variable(VariableNode)
        case type(TypeDeclarationNode)
    }

    let kind: Kind
    let place: CodePlace
    private(set) weak var parent: CodeNode?
    private(set) var children: [CodeNode] = []

    fileprivate init(_ kind: Kind) {
        self.kind = kind
        let parts: [Kind]
        (place, parts) = kind.contents
        children = parts.map(CodeNode.init)
        for child in children { child.parent = self }
    }

    var bytes: Range<Int> { place.bytes }
    var expression: ExpressionNode.Kind? { if case .expression(let node) = kind { node.kind } else { nil } }
    var statement: StatementNode.Kind? { if case .statement(let node) = kind { node.kind } else { nil } }
    /// From the node itself outward.
    var ancestry: some Sequence<CodeNode> { sequence(first: self, next: \.parent) }
    /// The node and all below it, in the order of the file.
    var subtree: [CodeNode] { [self] + children.flatMap(\.subtree) }
    var enclosingStatement: CodeNode? { ancestry.first { $0.statement != nil } }

    var enclosingType: String? {
        for node in ancestry { if case .type(let type) = node.kind { return type.name } }
        return nil
    }

    /// The function or accessor around it, past any closures.
    var enclosingFunction: CodeNode? {
        ancestry.first { if case .function = $0.kind { $0.parent?.expression == nil } else { false } }
    }

    /// Of `base.name(arguments)`.
    var method: (base: ExpressionNode, name: String, nameBytes: Range<Int>, arguments: [ArgumentNode])? {
        guard case .call(let callee, let arguments) = expression, case .member(let base, let name) = callee.kind else {
            return nil
        }
        let end = callee.place.bytes.upperBound
        return (base, name, end - name.utf8.count..<end, arguments)
    }

    /// The node above, past the marks of optional chaining.
    var holder: CodeNode? {
        parent?.ancestry.first {
            switch $0.expression {
            case .chain, .optional, .forced: false
            default: true
            }
        }
    }
}

extension CodeNode.Kind {
    fileprivate var contents: (CodePlace, [Self]) {
        switch self {
        case .expression(let node): (node.place, Self.parts(of: node))
        case .statement(let node): (node.place, Self.parts(of: node))
        case .body(let node): (node.place, node.statements.map(Self.statement))
        case .function(let node): (node.place, node.body.map { [.body($0)] } ?? [])
        case .type(let node): (node.place, node.members.compactMap(Self.init))
        case .variable(let node):
            (
                node.place,
                [node.initialValue].compactMap { $0.map(Self.expression) }
                    + [node.accessors.get, node.accessors.set, node.accessors.willSet, node.accessors.didSet]
                    .compactMap { $0.map(Self.function) }
            )
        }
    }

    private init?(_ declaration: DeclarationNode) {
        switch declaration {
        case .variable(let node): self = .variable(node)
        case .function(let node): self = .function(node)
        case .type(let node): self = .type(node)
        case .enumCase: return nil
        }
    }

    private static func parts(of node: ExpressionNode) -> [Self] {
        switch node.kind {
        case .array(let elements): elements.map(expression)
        case .tuple(let arguments): arguments.map { .expression($0.value) }
        case .call(let base, let arguments), .index(let base, let arguments):
            ([base] + arguments.map(\.value)).map(expression)
        case .member(let base, _), .chain(let base), .optional(let base), .forced(let base), .prefix(_, let base),
            .cast(let base, _, _), .attempt(let base, _):
            [.expression(base)]
        case .binary(_, let left, let right), .assignment(let left, let right): [left, right].map(expression)
        case .ternary(let test, let one, let other): [test, one, other].map(expression)
        case .closure(let function): [.function(function)]
        case .statement(let inner): [.statement(inner)]
        default: []
        }
    }

    private static func parts(of node: StatementNode) -> [Self] {
        switch node.kind {
        case .expression(let value), .exit(let value?): [.expression(value)]
        case .declaration(let declaration): [Self(declaration)].compactMap { $0 }
        case .branch(_, let then, let otherwise): [then, otherwise].compactMap { $0.map(body) }
        case .require(_, let inner), .loop(_, let inner, _), .deferred(let inner): [.body(inner)]
        case .forEach(_, let sequence, _, let inner): [.expression(sequence), .body(inner)]
        case .select(_, let cases): cases.map { .body($0.body) }
        case .attempt(let inner, let catches): ([inner] + catches.map(\.body)).map(body)
        default: []
        }
    }
}

/// The files that have been parsed for patching.
package final class CodeOutlines {
    private var known: [String: (source: SourceText, nodes: [CodeNode])] = [:]

    package init() {}

    /// Every node of the file, in order.
    func nodes(of source: SourceText) -> [CodeNode] {
        if let entry = known[source.name], entry.source === source { return entry.nodes }
        let nodes = CodeNode(.body(Self.parse(source).body)).subtree
        known[source.name] = (source, nodes)
        return nodes
    }

    /// The call that made an object.
    func call(at source: Source?) -> CodeNode? {
        guard let source, let text = source.document as? SourceText, !text.isBuiltIn, text.name != AppCode.promptName
        else { return nil }
        return nodes(of: text).first { if case .call = $0.expression { $0.bytes == source.bytes } else { false } }
    }

    static func parse(_ source: SourceText) -> ParsedCode {
        SwiftFile(source, conditions: AppCode.conditions).parseAll()
    }
}

extension ExpressionNode {
    /// The value of a literal number, with its sign.
    var number: Double? {
        switch kind {
        case .integer(let value): Double(value)
        case .real(let value): value
        case .prefix("-", let operand): operand.number.map { -$0 }
        default: nil
        }
    }

    /// The text without `self.`, `?` and `!`, by which two mentions of one variable are alike.
    var path: String? {
        switch kind {
        case .name(let name): name
        case .member(let base, let name): base.path.map { $0 == "self" ? name : "\($0).\(name)" }
        case .chain(let base), .optional(let base), .forced(let base): base.path
        default: nil
        }
    }
}
