import Foundation
import SwiftReader

extension Interpreter {
    func declareNumbers() {
        declareProtocol("AdditiveArithmetic", inherits: ["Equatable"])
        declareProtocol("Numeric", inherits: ["AdditiveArithmetic", "ExpressibleByIntegerLiteral"])
        declareProtocol("SignedNumeric", inherits: ["Numeric"]) { $0.swift("mutating func negate() { self = -self }") }
        declareProtocol("Strideable", inherits: ["Comparable"])
        let common = ["Numeric", "Strideable", "Hashable", "LosslessStringConvertible", "Codable", "CVarArg"]
        declareProtocol("BinaryInteger", inherits: common, Self.integerMembers)
        declareProtocol("FixedWidthInteger", inherits: ["BinaryInteger"])
        declareProtocol("SignedInteger", inherits: ["BinaryInteger", "SignedNumeric"])
        declareProtocol("UnsignedInteger", inherits: ["BinaryInteger"])
        declareProtocol("FloatingPoint", inherits: common + ["SignedNumeric"], Self.realMembers)
        declareProtocol("BinaryFloatingPoint", inherits: ["FloatingPoint", "ExpressibleByFloatLiteral"])
        for kind in IntegerKind.allCases {
            let parents = ["FixedWidthInteger", kind.isSigned ? "SignedInteger" : "UnsignedInteger"]
            declare(.struct, kind.rawValue, builtin: .integer(kind), inherits: parents) { Self.members($0, of: kind) }
        }
        for kind in RealKind.allCases {
            declare(.struct, kind.rawValue, builtin: .real(kind), inherits: ["BinaryFloatingPoint"]) {
                Self.members($0, of: kind)
            }
        }
        declare(.struct, "Bool", builtin: .bool, inherits: ["Hashable", "LosslessStringConvertible", "Codable"]) {
            members in
            members.function("init(_ value: Bool = false)") { $0[0] }
            members.function("init?(_ text: String)") { .optional(Bool(try $0[0].string()).map { .bool($0) }) }
            members.method("mutating func toggle()") { $0.receiver = .bool(try !$0.receiver.bool()) }
        }
        declareGlobals(Self.mathematics)
    }

    private static func members(_ members: HostMembers, of kind: IntegerKind) {
        func whole(_ value: SwiftValue) throws -> Int128? {
            if case .integer(let number, let own) = value { return own.widen(number) }
            return Int128(exactly: try value.double().rounded(.towardZero))
        }
        for source in ["BinaryInteger = 0", "BinaryFloatingPoint"] {
            members.function("init(_ source: \(source))") { call in
                if let unknown = call[0].asUnknown {
                    return .unknown(unknown.derived(guess: try? unknown.guess.flatMap(whole).flatMap(kind.exactly)))
                }
                guard let result = try whole(call[0]).flatMap(kind.exactly) else {
                    throw call.trap("\(try call.interpreter.text(of: call[0])) cannot be converted to \(kind.rawValue)")
                }
                return result
            }
        }
        members.function("init?(_ text: String, radix: Int = 10)") { call in
            .optional(Int128(try call[0].string(), radix: try call.radix(1)).flatMap(kind.exactly))
        }
        members.function("init?(exactly source: Numeric)") { call in
            .optional(try call[0].double().rounded() == call[0].double() ? whole(call[0]).flatMap(kind.exactly) : nil)
        }
        members.function("init(truncatingIfNeeded source: BinaryInteger)") { kind.truncating(try whole($0[0]) ?? 0) }
        members.function("init(clamping source: BinaryInteger)") {
            kind.truncating(min(max(try whole($0[0]) ?? 0, kind.bounds.lowerBound), kind.bounds.upperBound))
        }
        members.property("static var max: Self") { _ in kind.truncating(kind.bounds.upperBound) }
        members.property("static var min: Self") { _ in kind.truncating(kind.bounds.lowerBound) }
        members.property("static var bitWidth: Int") { _ in .int(kind.bits) }
        members.property("var nonzeroBitCount: Int") {
            .int((Int128(try $0.receiver.int()) & (1 << kind.bits - 1)).nonzeroBitCount)
        }
        members.property("var trailingZeroBitCount: Int") {
            .int(min(try $0.receiver.int().trailingZeroBitCount, kind.bits))
        }
    }

    private static func numberMembers(_ members: HostMembers) {
        members.swift("static var zero: Self { 0 }")
        members.swift("var magnitude: Self { self < 0 ? -self : self }")
        members.swift("func advanced(by amount: Self) -> Self { self + amount }")
        members.swift("func distance(to other: Self) -> Self { other - self }")
        members.function("static func random(in range: RangeExpression<Self>) -> Self") { call in
            guard case .range(let range) = call[0] else { return call[0] }
            return call.interpreter.makeUnknown("random(in:)", guess: range.lower)
        }
    }

    private static func integerMembers(_ members: HostMembers) {
        numberMembers(members)
        members.swift("func isMultiple(of other: Self) -> Bool { other == 0 ? self == 0 : self % other == 0 }")
        members.swift("func signum() -> Self { self < 0 ? -1 : self > 0 ? 1 : 0 }")
        members.swift(
            """
            func quotientAndRemainder(dividingBy other: Self) -> (quotient: Self, remainder: Self) {
                (self / other, self % other)
            }
            """)
    }

    private static func members(_ members: HostMembers, of kind: RealKind) {
        members.function("init(_ source: Numeric = 0)") { call in
            call[0].asUnknown.map { .unknown($0.derived(guess: $0.guess?.asDouble.map(kind.make))) } ?? call[0]
        }
        members.function("init?(_ text: String)") { .optional(Double(try $0[0].string()).map(kind.make)) }
        let isSingle = kind == .float
        let constants: KeyValuePairs<String, Double> = [
            "pi": isSingle ? Double(Float.pi) : .pi, "infinity": .infinity, "nan": .nan,
            "greatestFiniteMagnitude": isSingle ? Double(Float.greatestFiniteMagnitude) : .greatestFiniteMagnitude,
            "leastNormalMagnitude": isSingle ? Double(Float.leastNormalMagnitude) : .leastNormalMagnitude,
            "leastNonzeroMagnitude": isSingle ? Double(Float.leastNonzeroMagnitude) : .leastNonzeroMagnitude,
            "ulpOfOne": isSingle ? Double(Float.ulpOfOne) : .ulpOfOne,
        ]
        for (name, number) in constants { members.property("static var \(name): Self") { _ in kind.make(number) } }
    }

    private static func realMembers(_ members: HostMembers) {
        numberMembers(members)
        let rules: [String: FloatingPointRoundingRule] = [
            "up": .up, "down": .down, "towardZero": .towardZero, "awayFromZero": .awayFromZero,
            "toNearestOrEven": .toNearestOrEven,
        ]
        let rule = "_ rule: FloatingPointRoundingRule = .toNearestOrAwayFromZero"
        members.function("func rounded(\(rule)) -> Self") {
            .double(try $0.receiver.double().rounded(rules[$0[0].caseName ?? ""] ?? .toNearestOrAwayFromZero))
        }
        members.swift("mutating func round(\(rule)) { self = rounded(rule) }")
        members.function("func squareRoot() -> Self") { .double(try $0.receiver.double().squareRoot()) }
        members.function("func truncatingRemainder(dividingBy other: Self) -> Self") {
            .double(try fmod($0.receiver.double(), $0[0].double()))
        }
        members.function("func remainder(dividingBy other: Self) -> Self") {
            .double(try remainder($0.receiver.double(), $0[0].double()))
        }
        members.swift("func isEqual(to other: Self) -> Bool { self == other }")
        members.swift("func isLess(than other: Self) -> Bool { self < other }")
        let tests: KeyValuePairs<String, KeyPath<Double, Bool>> = [
            "isNaN": \.isNaN, "isFinite": \.isFinite, "isInfinite": \.isInfinite, "isZero": \.isZero,
            "isNormal": \.isNormal,
        ]
        for (name, test) in tests {
            members.property("var \(name): Bool") { .bool(try $0.receiver.double()[keyPath: test]) }
        }
    }

    private static func mathematics(_ globals: HostMembers) {
        func define(_ name: String, _ parameters: String, _ body: @escaping ([Double]) -> Double) {
            for (suffix, signature) in [
                ("", "<T: FloatingPoint>(\(parameters)) -> T"),
                ("f", "(\(parameters.replacing("T", with: "Float"))) -> Float"),
            ] {
                globals.function("func \(name)\(suffix)\(signature)") { call in
                    let numbers = call.arguments.compactMap(\.orGuess.asDouble)
                    let result = numbers.count == call.arguments.count ? SwiftValue.double(body(numbers)) : nil
                    if let unknown = call.arguments.lazy.compactMap(\.asUnknown).first {
                        return .unknown(unknown.derived(guess: result))
                    }
                    return try call[0].require(result, "a number")
                }
            }
        }
        let single: KeyValuePairs<String, (Double) -> Double> = [
            "floor": floor, "ceil": ceil, "round": round, "trunc": trunc, "rint": rint, "sqrt": sqrt, "fabs": fabs,
            "sin": sin,
            "cos": cos, "tan": tan, "asin": asin, "acos": acos, "atan": atan, "exp": exp, "log": log, "log2": log2,
            "log10": log10,
        ]
        for (name, body) in single { define(name, "_ x: T") { body($0[0]) } }
        let double: KeyValuePairs<String, (Double, Double) -> Double> = [
            "pow": pow, "atan2": atan2, "hypot": hypot, "fmod": fmod, "fmin": fmin, "fmax": fmax,
        ]
        for (name, body) in double { define(name, "_ x: T, _ y: T") { body($0[0], $0[1]) } }
        globals.swift("func lround(_ x: Double) -> Int { Int(x.rounded()) }")
    }
}

extension HostCall {
    func radix(_ position: Int) throws -> Int {
        guard case let radix = try self[position].int(), (2...36).contains(radix) else {
            throw trap("Radix not in range 2...36")
        }
        return radix
    }
}
