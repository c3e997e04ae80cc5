import ProjectFiles
import UIModel

/// Values that must be of one kind. Each refusal underlines the expression that gave the wrong one.
extension Evaluator {
    func mismatch(_ node: ExpressionNode, is value: Value, not expected: String) -> Refusal {
        node.source.refusal("\(node.source.text) is \(value.noun(in: model)), not \(expected)")
    }

    func number(_ node: ExpressionNode) throws -> Double {
        try convert(node, to: "a number", \.number)
    }

    func string(_ node: ExpressionNode) throws -> String {
        try convert(node, to: "text", \.string)
    }

    func boolean(_ node: ExpressionNode) throws -> Bool {
        try convert(node, to: "true or false") { if case .boolean(let boolean) = $0 { boolean } else { nil } }
    }

    func object(_ node: ExpressionNode) throws -> Object {
        try convert(node, to: "an object") { if case .object(let object) = $0 { object } else { nil } }
    }

    /// A controller stands for its view, as it does in commands.
    func view(_ node: ExpressionNode) throws -> ViewID {
        switch try object(node) {
        case .view(let id): id
        case .controller(let id): try runtime.lifecycle.loadView(of: id)
        case let other: throw mismatch(node, is: .object(other), not: "a view")
        }
    }

    func point(_ node: ExpressionNode, as noun: String = "a point") throws -> Point {
        try convert(node, to: noun) { $0.numbers.flatMap { $0.count == 2 ? Point(x: $0[0], y: $0[1]) : nil } }
    }

    func rect(_ node: ExpressionNode) throws -> Rect {
        try convert(node, to: "a rectangle") { $0.numbers.flatMap(Rect.init(components:)) }
    }

    func axis(_ node: ExpressionNode) throws -> Axis {
        try convert(node, to: "an axis: 0 or .horizontal, 1 or .vertical") { value in
            value.string.flatMap(Axis.init) ?? value.number.flatMap { [0: .horizontal, 1: .vertical][$0] }
        }
    }

    private func convert<Wanted>(_ node: ExpressionNode, to noun: String, _ extract: (Value) -> Wanted?) throws
        -> Wanted
    {
        let value = try value(of: node)
        guard let wanted = extract(value) else { throw mismatch(node, is: value, not: noun) }
        return wanted
    }
}

extension Rect {
    init?(components numbers: [Double]) {
        guard numbers.count == 4 else { return nil }
        self.init(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
    }
}
