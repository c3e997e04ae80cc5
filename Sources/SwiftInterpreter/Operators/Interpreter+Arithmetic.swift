extension Interpreter {
    /// The library's infix operators. Gives nil where there is none for these operands.
    func builtIn(_ symbol: String, _ left: SwiftValue, _ right: SwiftValue) throws -> SwiftValue? {
        let (left, right) = (left.unwrapped, right.unwrapped)
        switch symbol {
        case "==", "!=":
            // What is known not to be optional is not nil, whatever else it is.
            let isDecided =
                (left.isNil || right.isNil) && (left.asUnknown ?? right.asUnknown)?.type?.info?.isLibrary == false
            return .bool(try (!isDecided && areEqual(left, right)) == (symbol == "=="))
        case "===", "!==":
            if let one = left.asInstance, let other = right.asInstance {
                return .bool(one.isSame(as: other) == (symbol == "==="))
            }
            return .bool(try areStructurallyEqual(left, right) == (symbol == "==="))
        case "~=": return .bool(try isMatch(left, right))
        default: break
        }
        if let unknown = left.asUnknown ?? right.asUnknown { throw UnknownOperand(unknown) }
        if left.isImplicit != right.isImplicit {
            let resolved = try coerce(left.isImplicit ? left : right, to: type(of: left.isImplicit ? right : left))
            return resolved.isImplicit
                ? nil : try builtIn(symbol, left.isImplicit ? resolved : left, left.isImplicit ? right : resolved)
        }
        switch symbol {
        case "<", ">", "<=", ">=":
            if left.asDouble?.isNaN == true || right.asDouble?.isNaN == true { return .bool(false) }
            guard
                left.isPrimitive
                    ? right.isPrimitive : left.asInstance == nil || hasAppMember("<", in: type(of: left).info),
                !left.isNil, !right.isNil
            else { return nil }
            let isSwapped = symbol == ">" || symbol == "<="
            return .bool(try isLess(isSwapped ? right : left, isSwapped ? left : right) == (symbol.utf8.count == 1))
        case "...", "..<":
            guard try !isLess(right, left), left.asDouble?.isNaN != true, right.asDouble?.isNaN != true else {
                throw trap("Range requires lowerBound <= upperBound")
            }
            let common = left.asInt != nil && right.asInt == nil ? type(of: right) : type(of: left)
            return .range(
                RangeValue(
                    lower: try coerce(left, to: common), upper: try coerce(right, to: common), isClosed: symbol == "..."
                ))
        default: break
        }
        switch (left, right) {
        case (.integer(let a, let kind), .integer(let b, let other)):
            let isShift = symbol.hasSuffix("<") || symbol.hasSuffix(">")
            return try integer(symbol, kind.widen(a), other.widen(b), kind == .int && !isShift ? other : kind)
        // An integer beside a real is a literal whose type was settled too soon.
        case (.real(let a, let kind), .integer): return real(symbol, a, right.asDouble ?? 0, kind)
        case (.integer, .real(let b, let kind)): return real(symbol, left.asDouble ?? 0, b, kind)
        case (.real(let a, let kind), .real(let b, let other)):
            return real(symbol, a, b, kind == .double ? other : kind)
        case (.bool(let a), .bool(let b)): return symbol == "&&" ? .bool(a && b) : symbol == "||" ? .bool(a || b) : nil
        default: return symbol == "+" ? try concatenate(left, right) : nil
        }
    }

    private func concatenate(_ left: SwiftValue, _ right: SwiftValue) throws -> SwiftValue? {
        if let a = left.asString, let b = right.asString {
            try reserve(bytes: a.utf8.count + b.utf8.count)
            return .string(a + b)
        }
        let types = [left, right].map { type(of: $0) }
        guard types.contains(where: { $0.builtin == .array }),
            types.allSatisfy({ $0.info.map { conforms($0, to: "Sequence") } == true })
        else { return nil }
        let (a, b) = (try elements(of: left), try elements(of: right))
        try reserve(elements: a.count + b.count)
        let known = types.compactMap { $0.builtin == .array ? $0.argument(0) : nil }
        let element = known.first.map { known.dropFirst().reduce($0, commonType) }
        return element?.isOptional == true
            ? .array(try (a + b).map { try coerce($0, to: element) }, element) : .array(a + b, element)
    }

    private func real(_ symbol: String, _ a: Double, _ b: Double, _ kind: RealKind) -> SwiftValue? {
        switch symbol {
        case "+": kind.make(a + b)
        case "-": kind.make(a - b)
        case "*": kind.make(a * b)
        case "/": kind.make(a / b)
        default: nil
        }
    }

    private func integer(_ symbol: String, _ a: Int128, _ b: Int128, _ kind: IntegerKind) throws -> SwiftValue? {
        let exact: Int128
        switch symbol {
        case "+": exact = a + b
        case "-": exact = a - b
        case "*": exact = a.multipliedReportingOverflow(by: b).overflow ? .max : a * b
        case "/", "%":
            guard b != 0 else { throw trap("division by zero") }
            exact = symbol == "/" ? a / b : a % b
        case "&+": return kind.truncating(a + b)
        case "&-": return kind.truncating(a - b)
        case "&*": return kind.truncating(a &* b)
        case "&": return kind.truncating(a & b)
        case "|": return kind.truncating(a | b)
        case "^": return kind.truncating(a ^ b)
        case "<<": return kind.truncating(a << b)
        case ">>": return kind.truncating(a >> b)
        case "&<<": return kind.truncating(a << (b & Int128(kind.bits - 1)))
        case "&>>": return kind.truncating(a >> (b & Int128(kind.bits - 1)))
        default: return nil
        }
        guard let result = kind.exactly(exact) else { throw trap("arithmetic overflow") }
        return result
    }

    /// The library's prefix and postfix operators.
    func builtIn(_ symbol: String, isPrefix: Bool, _ value: SwiftValue) throws -> SwiftValue? {
        guard isPrefix else {
            return symbol == "..." ? .range(RangeValue(lower: value, upper: nil, isClosed: true)) : nil
        }
        switch (symbol, value) {
        case ("!", .bool(let flag)): return .bool(!flag)
        case ("-", .integer(let number, let kind)): return try integer("-", 0, kind.widen(number), kind)
        case ("-", .real(let number, let kind)): return .real(-number, kind)
        case ("+", .integer), ("+", .real): return value
        case ("~", .integer(let number, let kind)): return kind.truncating(~kind.widen(number))
        case ("...", _), ("..<", _): return .range(RangeValue(lower: nil, upper: value, isClosed: symbol == "..."))
        case (_, .null): throw foundNil()
        default: return nil
        }
    }
}
