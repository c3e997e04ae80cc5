import SwiftReader

/// Something that the interpreter skipped, stood in for or chose.
package struct Assumption: Hashable, Sendable, CustomStringConvertible {
    package enum Kind: Hashable, Sendable {
        /// A name, a member or a call that nothing declares.
        case unknown
        /// A missing argument or property, built from its declared type.
        case standIn
        /// A branch on an unknown. `taken` is a position in `options`.
        case choice(options: [String], taken: Int)
        /// A statement that could not run.
        case skipped(why: String)
    }

    package let kind: Kind
    /// The unknown's or the stand-in's name, or the start of a skipped statement.
    package let name: String
    package let place: CodePlace

    package var summary: String {
        switch kind {
        case .unknown: "\(name) is unknown"
        case .standIn: "\(name) is a stand-in"
        case .choice(let options, let taken): "\(name) is unknown; took \(options[taken])"
        case .skipped(let why): "skipped: \(why)"
        }
    }

    package var description: String { "\(place): \(summary)" }
}

struct AssumptionLog {
    var entries: [Assumption] = []
    var seen: Set<Assumption> = []
    var branches: [CodePlace: Int] = [:]
    var values: [String: String] = [:]
    var suppositions = Suppositions()
}

extension Interpreter {
    /// Each assumption once, in the order in which they were first made. The list is journalled.
    package var assumptions: [Assumption] { assumed.value.entries }

    /// Empties the list and forgets the choices made, as before the code runs again. What `assume` has set stays.
    package func clearAssumptions() {
        assumed.update(in: journal) { ($0.entries, $0.seen, $0.suppositions) = ([], [], Suppositions()) }
    }

    /// From now on, takes this option of the choice at a place. Nil gives the choice back to the interpreter.
    package func assume(option: Int?, at place: CodePlace) {
        assumed.update(in: journal) { $0.branches[place] = option }
    }

    /// From now on, evaluates a Swift expression in place of the unknown or stand-in of this name.
    package func assume(_ name: String, is expression: String?) {
        assumed.update(in: journal) { $0.values[name] = expression }
    }

    /// Adds to the list. A host calls this for a guess of its own.
    package func record(_ kind: Assumption.Kind, _ name: String, at place: CodePlace) {
        let assumption = Assumption(kind: kind, name: name, place: place)
        guard !assumed.value.seen.contains(assumption), assumed.value.entries.count < 100_000 else { return }
        assumed.update(in: journal) { log in
            log.seen.insert(assumption)
            log.entries.append(assumption)
        }
    }

    /// The value that the user gave for a name.
    func givenValue(for name: String, type: SwiftType?) throws -> SwiftValue? {
        guard !assumed.value.values.isEmpty, let expression = assumed.value.values[name] else { return nil }
        return try inFrame(nil) { try coerce(run(expression, name: "<assume>", expecting: type), to: type) }
    }

}
