import SwiftReader

/// The operators that most code consists of. On two numbers of one type no overload need be sought.
enum PlainOperator {
    case add, subtract, multiply, divide, remainder, less, lessOrEqual, greater, greaterOrEqual, equal, unequal

    /// With `isUpdate`, it reads `+=` and its like.
    init?(_ symbol: String, isUpdate: Bool = false) {
        let bytes = symbol.utf8
        guard let first = bytes.first, bytes.count == 1 || (bytes.count == 2 && bytes.last == UInt8(ascii: "=")) else {
            return nil
        }
        switch (Unicode.Scalar(first), bytes.count == 2, isUpdate) {
        case ("+", isUpdate, _): self = .add
        case ("-", isUpdate, _): self = .subtract
        case ("*", isUpdate, _): self = .multiply
        case ("/", isUpdate, _): self = .divide
        case ("%", isUpdate, _): self = .remainder
        case ("<", let hasEquals, false): self = hasEquals ? .lessOrEqual : .less
        case (">", let hasEquals, false): self = hasEquals ? .greaterOrEqual : .greater
        case ("=", true, false): self = .equal
        case ("!", true, false): self = .unequal
        default: return nil
        }
    }

    var isArithmetic: Bool {
        switch self {
        case .add, .subtract, .multiply, .divide, .remainder: true
        default: false
        }
    }

    /// Nil for other operands, and for whatever would trap.
    func apply(_ left: SwiftValue, _ right: SwiftValue) -> SwiftValue? {
        switch (left, right) {
        case (.integer(let a, .int), .integer(let b, .int)):
            let result: (partialValue: Int, overflow: Bool)
            switch self {
            case .add: result = a.addingReportingOverflow(b)
            case .subtract: result = a.subtractingReportingOverflow(b)
            case .multiply: result = a.multipliedReportingOverflow(by: b)
            case .divide: result = a.dividedReportingOverflow(by: b)
            case .remainder: result = a.remainderReportingOverflow(dividingBy: b)
            default: return compare(a, b)
            }
            return result.overflow ? nil : .int(result.partialValue)
        case (.real(let a, let kind), .real(let b, let other)) where kind == other:
            switch self {
            case .add: return kind.make(a + b)
            case .subtract: return kind.make(a - b)
            case .multiply: return kind.make(a * b)
            case .divide: return kind.make(a / b)
            default: return compare(a, b)
            }
        default: return nil
        }
    }

    /// The same where the right operand is a literal, which takes the left one's type.
    func apply(_ left: SwiftValue, literal node: ExpressionNode) -> SwiftValue? {
        switch (left, node.kind) {
        case (.integer, .integer(let number)): apply(left, .int(number))
        case (.real(_, let kind), .integer(let number)): apply(left, kind.make(Double(number)))
        case (.real(_, let kind), .real(let number)): apply(left, kind.make(number))
        default: nil
        }
    }

    private func compare<Number: Comparable>(_ a: Number, _ b: Number) -> SwiftValue? {
        switch self {
        case .less: .bool(a < b)
        case .lessOrEqual: .bool(a <= b)
        case .greater: .bool(a > b)
        case .greaterOrEqual: .bool(a >= b)
        case .equal: .bool(a == b)
        case .unequal: .bool(a != b)
        default: nil
        }
    }
}
