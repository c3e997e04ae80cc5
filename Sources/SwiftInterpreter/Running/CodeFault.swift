import SwiftReader

/// Why code stopped.
package struct CodeFault: Error, CustomStringConvertible {
    package enum Kind: Sendable {
        case syntax
        /// The interpreter cannot run this. Outside strict code, only the statement is lost.
        case cannotRun
        /// What would crash the app: `fatalError`, an unwrapped nil, overflow, a bad index.
        case trap
        /// An error that was thrown and never caught.
        case uncaught
        case limit
        case interrupted
    }

    package let kind: Kind
    package let message: String
    /// The innermost call first. The interpreter fills it in for a fault that a host function throws.
    package internal(set) var backtrace: [CodeFrame] = []

    package init(_ kind: Kind, _ message: String) {
        self.kind = kind
        self.message = message
    }

    package var place: CodePlace? { backtrace.first?.place }
    package var description: String { (place.map { "\($0): " } ?? "") + message }
}

/// One call in progress, and the code in it that is running.
package struct CodeFrame: Hashable, Sendable {
    /// Such as `CardView.setUp`, `closure` or `top level`.
    package let function: String
    package let place: CodePlace
}

/// Thrown by a host function that cannot work with an unknown. The call's result is then unknown too.
package struct UnknownOperand: Error, @unchecked Sendable {
    package let unknown: UnknownValue

    package init(_ unknown: UnknownValue) { self.unknown = unknown }
}

/// An error of the interpreted code, on its way to a `catch`.
struct ThrownValue: Error, @unchecked Sendable {
    let value: SwiftValue
    let backtrace: [CodeFrame]
}

/// An optional chain met nil.
struct ChainBreak: Error, @unchecked Sendable {
    /// The `optional` node, and where its nil is kept.
    let node: ExpressionNode
    let location: Location
}
