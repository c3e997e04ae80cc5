import ProjectFiles
import UIModel

extension Evaluator {
    func apply(_ operation: ExpressionNode.Operator, _ left: ExpressionNode, _ right: ExpressionNode) throws -> Value {
        switch operation {
        case .and: .boolean(try boolean(left) && boolean(right))
        case .or: .boolean(try boolean(left) || boolean(right))
        case .plus, .minus, .times, .over: try calculate(operation, left, right)
        default: .boolean(try compare(operation, left, right))
        }
    }

    /// Beside a case of an enumeration a bare word is a case too, as in `root.state == appeared`.
    func operands(_ left: ExpressionNode, _ right: ExpressionNode) throws -> (left: Value, right: Value) {
        let first = try value(of: left)
        if case .symbol(_, let cases) = first, case .name(let word) = right.form, cases.contains(word) || !knows(word) {
            return (first, .symbol(word, among: []))
        }
        return (first, try value(of: right))
    }

    private func calculate(_ operation: ExpressionNode.Operator, _ left: ExpressionNode, _ right: ExpressionNode) throws
        -> Value
    {
        let first = try value(of: left)
        if operation == .plus, case .string(let text) = first {
            let joined = try text + string(right)
            guard joined.utf8.count <= Limit.commandBytes else { throw Refusal("the text is past the limit of 1 MB") }
            return .string(joined)
        }
        guard let a = first.number else { throw mismatch(left, is: first, not: "a number") }
        let b = try number(right)
        if operation == .over, b == 0 { throw right.source.refusal("division by zero") }
        let result =
            switch operation {
            case .plus: a + b
            case .minus: a - b
            case .times: a * b
            default: a / b
            }
        return .number(try Limit.checked(result))
    }

    private func compare(_ operation: ExpressionNode.Operator, _ left: ExpressionNode, _ right: ExpressionNode) throws
        -> Bool
    {
        let (first, second) = try operands(left, right)
        switch operation {
        case .equal, .identical: return try right.source.blaming { try areEqual(first, second) }
        case .notEqual, .notIdentical: return try right.source.blaming { try !areEqual(first, second) }
        case .contains: return try contains(first, second)
        default: break
        }
        guard let a = first.magnitude else { throw mismatch(left, is: first, not: "a number") }
        guard let b = second.magnitude else { throw mismatch(right, is: second, not: "a number") }
        return switch operation {
        case .less: a < b && !areClose(a, b)
        case .atMost: a < b || areClose(a, b)
        case .greater: a > b && !areClose(a, b)
        default: a > b || areClose(a, b)
        }
    }

    /// Things that could never be equal are refused, since `!=` would otherwise hold for a slip of the pen.
    func areEqual(_ first: Value, _ second: Value) throws(Refusal) -> Bool {
        if let equal = try isEqual(first, to: second) { return equal }
        if let equal = try isEqual(second, to: first) { return equal }
        throw Refusal("\(first.noun(in: model)) cannot be compared with \(second.noun(in: model))")
    }

    /// `nil` where there is no rule for the two in this order.
    private func isEqual(_ first: Value, to second: Value) throws(Refusal) -> Bool? {
        switch (first, second) {
        case (.nothing, .nothing), (.device, .device): return true
        case (.nothing, _): return false
        case (.boolean(let a), .boolean(let b)): return a == b
        case (.object(let a), .object(let b)): return a == b
        case (.rule(let a), .rule(let b)): return a == b
        case (.rule, .object): return false
        case (.color(let a), .color(let b)): return Value.color(a).text(in: model) == Value.color(b).text(in: model)
        case (.color, .symbol(let name, _)):
            return try Color(system: name).flatMap { color throws(Refusal) in try isEqual(first, to: .color(color)) }
        case (.list(let a), .list(let b)):
            guard a.count == b.count else { return false }
            for (x, y) in zip(a, b) where try !areEqual(x, y) { return false }
            return true
        case (.shape(let shape), _):
            guard let numbers = second.numbers ?? second.string.flatMap(shape.numbers(named:)) else { return nil }
            guard numbers.count == shape.numbers.count else {
                let fields = shape.kind.fields
                throw Refusal("a \(shape.kind.rawValue) has \(fields.count) numbers: \(listed(fields))")
            }
            return zip(shape.numbers, numbers).allSatisfy(areClose)
        case (.symbol, .color): return nil
        case (.symbol(let name, let cases), _):
            guard let other = second.string, !cases.isEmpty else { return second.string.map { $0 == name } }
            guard cases.contains(other) else {
                throw Refusal("'\(other)' is not one of \(listed(cases, conjunction: "or", limit: 12))")
                    .suggesting(other, among: cases)
            }
            return name == other
        case (_, .symbol): return nil
        default:
            if let a = first.magnitude, let b = second.number { return areClose(a, b) }
            guard let a = first.string, let b = second.string else { return nil }
            return a == b
        }
    }

    func contains(_ whole: Value, _ part: Value) throws(Refusal) -> Bool {
        if let text = whole.string, let piece = part.string { return text.contains(piece) }
        if case .list(let elements) = whole {
            for element in elements where try areEqual(element, part) { return true }
            return false
        }
        if case .shape(let shape) = whole, shape.kind == .rect, let rect = Rect(components: shape.numbers),
            let numbers = part.numbers
        {
            if numbers.count == 2 { return rect.contains(Point(x: numbers[0], y: numbers[1])) }
            if let gaps = Rect(components: numbers)?.insets(from: rect) {
                return [gaps.top, gaps.left, gaps.bottom, gaps.right].allSatisfy { $0 > 0 || areClose($0, 0) }
            }
        }
        throw Refusal("\(whole.noun(in: model)) cannot contain \(part.noun(in: model))")
    }

    func areClose(_ a: Double, _ b: Double) -> Bool { abs(a - b) <= tolerance + 1e-9 }
}

extension Value {
    /// Beside a number a list stands for its count, as in `conflicts == 0`.
    fileprivate var magnitude: Double? {
        if case .list(let elements) = self { Double(elements.count) } else { number }
    }
}
