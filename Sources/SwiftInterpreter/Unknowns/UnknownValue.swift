import SwiftReader

/// A value that the code cannot have here, because whatever makes it is missing.
package final class UnknownValue {
    /// How it was reached, such as `Theme.accent` or `model.title`. `Interpreter.assume(_:is:)` takes this name.
    package let name: String
    /// The code that first made it unknown.
    package let place: CodePlace
    package let type: SwiftType?
    /// What a host may use where it must have something, such as a text to measure.
    package let guess: SwiftValue?
    /// The host's objects that it was reached through, which a call on it may change.
    package internal(set) var subjects: [SwiftInstance] = []
    /// The same for two unknowns that are the same value. Nil for one that nothing else can be known to equal.
    var identity: String? { didSet { if identity?.utf8.count ?? 0 > 300 { identity = nil } } }
    /// For the result of a test, what it says of other unknowns.
    var claim: Claim? { didSet { if claim?.size ?? 0 > 64 { claim = nil } } }
    /// While it is only a chain of undeclared names, those names.
    var path: [String]?
    /// Whether the list of assumptions already has it, or what it came from.
    var isNoted = false
    /// The stand-ins for its properties, so that each is the same object every time.
    var properties: [String: Slot] = [:]
    /// For `.name(…)` where no type was known, the code to run once it reaches one.
    var pending: (node: ExpressionNode, scope: Scope)?

    init(name: String, place: CodePlace, type: SwiftType? = nil, guess: SwiftValue? = nil) {
        self.name = name.utf8.count > 200 ? name.prefix(100) + "…" : name
        self.place = place
        self.type = type?.ifKnown
        self.guess = guess
        identity = self.name
    }

    /// Something that rests on this: a member, the result of a call, or of arithmetic.
    func derived(_ suffix: String = "", type: SwiftType? = nil, guess: SwiftValue? = nil) -> UnknownValue {
        let result = UnknownValue(name: name + suffix, place: place, type: type, guess: guess)
        result.subjects = subjects
        result.isNoted = isNoted
        result.identity = suffix.isEmpty ? nil : identity.map { $0 + suffix }
        return result
    }

    /// The same unknown, once it has reached a declared type.
    func typed(_ declared: SwiftType) -> UnknownValue {
        type != nil || declared.ifKnown == nil ? self : retyped(declared, guess: guess)
    }

    func retyped(_ type: SwiftType, guess: SwiftValue?) -> UnknownValue {
        let result = derived(type: type, guess: guess)
        (result.identity, result.claim) = (identity, claim)
        return result
    }

    /// That it is true.
    var truth: Claim { claim ?? .isTrue(identity) }

    func claiming(_ claim: Claim) -> UnknownValue {
        self.claim = claim
        return self
    }
}

extension SwiftValue {
    /// The value itself, or an unknown's guess if it has one.
    package var orGuess: SwiftValue { asUnknown?.guess ?? self }
}
