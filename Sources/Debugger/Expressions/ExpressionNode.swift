import ProjectFiles
import UIModel

/// A parsed expression. Swift's and Objective-C's spellings of one thing give the same tree.
struct ExpressionNode {
    indirect enum Form {
        case literal(Value)
        /// An object's name or address, a `$0`, a class or a closure's parameter.
        case name(String)
        case list([ExpressionNode])
        /// A property, method or message; with no receiver, a function. `skipsNil` is `?.` or a message.
        case member(of: ExpressionNode?, Word, arguments: [ExpressionNode], skipsNil: Bool)
        case index(ExpressionNode, ExpressionNode)
        case not(ExpressionNode)
        case binary(ExpressionNode, Operator, ExpressionNode)
        case closure(parameters: [String], body: ExpressionNode)
        case assignment(ExpressionNode, ExpressionNode)
        /// Text that only Swift's own parser can read.
        case swift
    }

    /// An operator comes before any that it begins with.
    enum Operator: String, CaseIterable {
        case or = "||"
        case and = "&&"
        case identical = "==="
        case notIdentical = "!=="
        case equal = "=="
        case notEqual = "!="
        case atMost = "<="
        case atLeast = ">="
        case less = "<"
        case greater = ">"
        case contains
        case plus = "+"
        case minus = "-"
        case times = "*"
        case over = "/"

        /// Higher binds tighter.
        var precedence: Int {
            switch self {
            case .or: 1
            case .and: 2
            case .plus, .minus: 4
            case .times, .over: 5
            default: 3
            }
        }

        var compares: Bool { precedence == Operator.equal.precedence }
    }

    static let tooDeep = "the expression is nested past the limit of \(Limit.nesting) deep"

    let form: Form
    /// As it was typed.
    let source: Word
    /// The label before an argument.
    var label: String?
    private let height: Int

    /// Refuses a tree so tall that walking it could exhaust the stack.
    init(_ form: Form, source: Word) throws(Refusal) {
        let children: [ExpressionNode] =
            switch form {
            case .literal, .name, .swift: []
            case .list(let elements): elements
            case .member(let receiver, _, let arguments, _): arguments + (receiver.map { [$0] } ?? [])
            case .not(let operand), .closure(_, let operand): [operand]
            case .index(let left, let right), .binary(let left, _, let right), .assignment(let left, let right):
                [left, right]
            }
        self.form = form
        self.source = source
        height = 1 + (children.map(\.height).max() ?? 0)
        guard height <= Limit.nesting else { throw source.refusal(Self.tooDeep).coded(.understood) }
    }
}
