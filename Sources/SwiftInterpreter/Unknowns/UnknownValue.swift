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
    }

    /// Something that rests on this: a member, the result of a call, or of arithmetic.
    func derived(_ suffix: String = "", type: SwiftType? = nil, guess: SwiftValue? = nil) -> UnknownValue {
        let result = UnknownValue(name: name + suffix, place: place, type: type, guess: guess)
        result.subjects = subjects
        result.isNoted = isNoted
        return result
    }

    /// The same unknown, once it has reached a declared type.
    func typed(_ declared: SwiftType) -> UnknownValue {
        type != nil || declared.ifKnown == nil ? self : derived(type: declared, guess: guess)
    }
}

extension SwiftValue {
    /// The value itself, or an unknown's guess if it has one.
    package var orGuess: SwiftValue { asUnknown?.guess ?? self }
}
