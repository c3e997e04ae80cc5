import SwiftReader

/// Branching on unknowns. The library's own code never guesses: its result is unknown instead.
extension Interpreter {
    /// The innermost branch on an unknown that the running code lies under. It may not run in the app.
    package var guess: (name: String, place: CodePlace)? { standingGuesses.last }

    /// Picks one way forward where an unknown hides the right one. `claims` has what each option says of the
    /// unknown. Where earlier choices leave one option, it is taken, and is no new choice.
    func decide(
        _ options: [String], claims: [Claim], preferring scores: (Int) -> Int, on unknown: UnknownValue,
        at place: CodePlace
    ) throws -> Int {
        if place.source.isBuiltIn { throw UnknownOperand(unknown) }
        guesses += 1
        if standingGuesses.last?.place != place { standingGuesses.append((unknown.name, place)) }
        try spend(steps: claims.count)
        let answers = claims.map(assumed.value.suppositions.answer)
        let last = answers.firstIndex(of: true) ?? options.count - 1
        var open = options.indices.filter { $0 <= last && answers[$0] != false }
        let given = assumed.value.branches[place].flatMap { options.indices.contains($0) ? $0 : nil }
        if given == nil && open.count == 1 && options.count > 1 { return open[0] }
        if open.isEmpty { open = Array(options.indices) }
        let taken = given ?? open.max { scores($0) < scores($1) } ?? 0
        record(.choice(options: options, taken: taken), unknown.name, at: place)
        assumed.update(in: journal) { log in
            for passed in claims[..<taken] { log.suppositions.suppose(passed, is: false) }
            log.suppositions.suppose(claims[taken], is: true)
        }
        return taken
    }

    /// Whether a claim is taken to hold. `options` name the two answers.
    func decide(
        whether claim: Claim, _ options: [String] = ["true", "false"], preferring preferred: Bool,
        on unknown: UnknownValue, at place: CodePlace
    ) throws -> Bool {
        try decide(
            options, claims: [claim, .not(claim)], preferring: { ($0 == 0) == preferred ? 1 : 0 }, on: unknown,
            at: place) == 0
    }

    /// Runs code that may branch on unknowns, after which the paths meet again.
    func rejoining<Output>(_ work: () throws -> Output) rethrows -> Output {
        let count = standingGuesses.count
        defer { dropGuesses(after: count) }
        return try work()
    }

    func dropGuesses(after count: Int) {
        if standingGuesses.count > count { standingGuesses.removeLast(standingGuesses.count - count) }
    }

    /// After an assignment, earlier branches say nothing of what an unknown holds.
    func forgetChoices(about subject: String?) {
        guard let subject, assumed.value.suppositions.has(subject) else { return }
        assumed.update(in: journal) { $0.suppositions.forget(subject) }
    }

    /// What a comparison says, where an operand is unknown.
    func claim(that left: SwiftValue, _ symbol: String, _ right: SwiftValue) -> Claim {
        switch symbol {
        case "!=", "!==": return .not(claim(that: left, "==", right))
        case ">=": return .not(claim(that: left, "<", right))
        case "<=": return .not(claim(that: right, "<", left))
        case ">": return claim(that: right, "<", left)
        default: break
        }
        guard let one = left.identity, let other = right.identity else { return .opaque }
        func isEmpty(_ count: String) -> Claim? {
            count.hasSuffix(".count") ? .isTrue(count.dropLast(5) + "isEmpty") : nil
        }
        if symbol == "<", one == "0", let empty = isEmpty(other) { return .not(empty) }
        if symbol == "<", other == "1", let empty = isEmpty(one) { return empty }
        guard symbol == "==", let unknown = left.asUnknown ?? right.asUnknown,
            left.asUnknown == nil || right.asUnknown == nil
        else { return .isTrue("\(one) \(symbol) \(other)") }
        let (subject, known) = left.asUnknown == nil ? (other, left) : (one, right)
        if let truth = known.asBool { return truth ? unknown.truth : .not(unknown.truth) }
        if known.asInt == 0, let empty = isEmpty(subject) { return empty }
        let count = unknown.type.flatMap(\.info).map { cases(of: $0).count }
        return .equals(subject: subject, value: left.asUnknown == nil ? one : other, among: count == 0 ? nil : count)
    }

    /// What a pattern says of a value that is unknown, in whole or in part.
    func claim(that pattern: PatternNode, matches value: SwiftValue) -> Claim {
        switch pattern {
        case .wildcard, .binding: return .all([])
        case .typed(let inner, _): return claim(that: inner, matches: value)
        case .tuple(let parts) where parts.count == value.payload.count:
            return .all(zip(parts, value.payload).map(claim(that:matches:)))
        case _ where value.asUnknown == nil: return .opaque
        case .optional(let inner): return .all([claim(that: value, "!=", .null), claim(that: inner, matches: value)])
        case .enumCase("some", let parts, _) where parts.count == 1:
            return claim(that: .optional(parts[0]), matches: value)
        case .enumCase(let name, let parts, _):
            let payloads = parts.map { claim(that: $0, matches: .void) }
            return .all([claim(that: value, "==", .implicit(name))] + payloads)
        case .expression(let node):
            switch node.kind {
            case .nilLiteral: return claim(that: value, "==", .null)
            case .boolean(let flag): return claim(that: value, "==", .bool(flag))
            case .integer(let number): return claim(that: value, "==", .int(number))
            case .text(let text): return claim(that: value, "==", .string(text))
            case .implicitMember(let name), .member(_, let name): return claim(that: value, "==", .implicit(name))
            default: return .opaque
            }
        default: return .opaque
        }
    }
}

extension SwiftValue {
    /// A text that is the same for the same value, for values that are simple enough to have one.
    var identity: String? {
        switch unwrapped {
        case .unknown(let unknown): unknown.identity
        case .null: "nil"
        case .bool(let flag): String(flag)
        case .integer(let number, _): String(number)
        case .real(let number, _): Int(exactly: number)?.description ?? number.description
        case .string(let text) where text.utf8.count < 100: text.debugDescription
        case .implicit(let name): "." + name
        case .enumCase(_, let name, let payload) where payload.isEmpty: "." + name
        case .object(let object): "#\(object.serial)"
        default: nil
        }
    }
}

extension UnknownValue {
    /// The result of a call or a subscript, which is the same only for the same arguments.
    func applied(_ brackets: String, to values: [SwiftValue], type: SwiftType? = nil) -> UnknownValue {
        let result = derived(brackets, type: type)
        let parts = values.prefix(8).compactMap(\.identity)
        result.identity = parts.count == values.count ? result.identity.map { $0 + parts.joined(separator: ",") } : nil
        return result
    }
}
