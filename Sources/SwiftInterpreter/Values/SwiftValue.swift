import SwiftReader

/// A value of interpreted Swift. `SwiftValue+Reading` has the short ways for a host to make and read one.
package enum SwiftValue {
    case void
    /// Storage that nothing has been put in yet. Code never sees it.
    case unset
    case bool(Bool)
    /// `UInt` and `UInt64` keep their bit pattern.
    case integer(Int, IntegerKind)
    case real(Double, RealKind)

    case string(String)
    case character(Character)
    case null
    /// `Optional.some`. An implicitly unwrapped optional holds its value bare.
    indirect case wrapped(SwiftValue)
    /// An array, with its element type where that is known.
    case array([SwiftValue], SwiftType?)
    indirect case guise(Guise)
    indirect case dictionary(OrderedTable)
    indirect case set(OrderedTable)
    indirect case range(RangeValue)
    case tuple([SwiftValue], [String?])
    /// A struct, with its stored properties in the order of their declaration.
    case record(SwiftType, [SwiftValue])
    indirect case enumCase(SwiftType, String, [SwiftValue])
    case object(SwiftInstance)
    case function(SwiftFunction)
    case type(SwiftType)
    indirect case keyPath(KeyPathValue)
    /// `.name` where no type is known. It becomes a real value when it reaches a declared type, so a host can return
    /// one for any enum case or static member.
    case implicit(String)
    case unknown(UnknownValue)
}

package enum IntegerKind: String, CaseIterable, Sendable {
    case int = "Int", int8 = "Int8", int16 = "Int16", int32 = "Int32", int64 = "Int64"
    case uint = "UInt", uint8 = "UInt8", uint16 = "UInt16", uint32 = "UInt32", uint64 = "UInt64"
    /// `String.Index`, which counts characters, and must be told from `Int` by overloads.
    case stringIndex = "StringIndex"

    var bits: Int {
        switch self {
        case .int8, .uint8: 8
        case .int16, .uint16: 16
        case .int32, .uint32: 32
        case .int, .int64, .uint, .uint64, .stringIndex: 64
        }
    }

    var isSigned: Bool {
        switch self {
        case .int, .int8, .int16, .int32, .int64, .stringIndex: true
        default: false
        }
    }

    var bounds: ClosedRange<Int128> {
        isSigned ? -(1 << (bits - 1))...(1 << (bits - 1)) - 1 : 0...(1 << bits) - 1
    }

    func widen(_ stored: Int) -> Int128 { isSigned ? Int128(stored) : Int128(UInt(bitPattern: stored)) }

    func exactly(_ number: Int128) -> SwiftValue? { bounds.contains(number) ? truncating(number) : nil }

    func truncating(_ number: Int128) -> SwiftValue {
        let spare = 128 - bits
        let kept = isSigned ? (number << spare) >> spare : number & bounds.upperBound
        return .integer(Int(truncatingIfNeeded: kept), self)
    }
}

package enum RealKind: String, CaseIterable, Sendable {
    case double = "Double", cgFloat = "CGFloat", float = "Float"

    func make(_ number: Double) -> SwiftValue { .real(self == .float ? Double(Float(number)) : number, self) }
}

/// Any of Swift's five ranges. A partial one lacks a bound.
package struct RangeValue {
    package var lower: SwiftValue?
    package var upper: SwiftValue?
    package var isClosed: Bool
}

package struct KeyPathValue {
    enum Link {
        case member(String)
        case index([(label: String?, value: SwiftValue)])
        case optional, forced
    }

    var links: [Link]
    /// Where the code has shown them.
    var root: SwiftType?
    var valueType: SwiftType?

    /// The names of its members, from the root.
    package var names: [String] { links.compactMap { if case .member(let name) = $0 { name } else { nil } } }
}

/// An instance of a class, whether the app's or the host's.
package final class SwiftInstance {
    package let type: SwiftType
    package let info: TypeInfo
    /// Counts upward from 1 in each interpreter.
    package let serial: Int
    /// Whatever the host keeps for this object, such as a view's identifier. Two instances with equal `Hashable`
    /// payloads are the same object to `==` and `===`. It is not journalled, so set it once.
    package var host: Any?
    /// Whether it was built from its declaration, with no initialiser run.
    package var isStandIn: Bool { standInName != nil }
    var standInName: String?
    var fields: [Slot] = []
    var associated: Slot?
    var managed: [String: Slot] = [:]
    /// How many classes, counting from its own upward, have had their properties' initial values set.
    var preparedClasses = 0
    /// How many classes lie above the highest whose designated initialiser has been entered.
    var uninitializedClasses = Int.max

    init(type: SwiftType, info: TypeInfo, serial: Int) {
        self.type = type
        self.info = info
        self.serial = serial
    }
}

/// Something that can be called.
package final class SwiftFunction {
    enum Body {
        case closure(FunctionNode, Scope, builder: SwiftType?)
        /// A named function or method, which is chosen among its overloads when the arguments are known.
        case overloads([MemberInfo], receiver: Receiver?)
        case initializer(SwiftType)
        case native(([SwiftValue]) throws -> SwiftValue)
    }

    let body: Body
    var parameterTypes: [SwiftType]?
    var resultType: SwiftType?

    init(_ body: Body, type: SwiftType? = nil) {
        self.body = body
        if case .function(let parameters, let result)? = type?.unwrapped {
            parameterTypes = parameters
            resultType = result
        }
    }

    /// Where a closure is written.
    package var place: CodePlace? {
        if case .closure(let node, _, _) = body { node.place } else { nil }
    }
}
