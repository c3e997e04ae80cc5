/// What an unknown truth value says of the unknowns that it came from, so that branches on them can agree.
indirect enum Claim {
    /// `among` is how many values the subject can have, where that is known.
    case equals(subject: String, value: String, among: Int?)
    case not(Claim)
    case all([Claim])
    /// Something that no other test can repeat.
    case opaque

    static func any(_ claims: [Claim]) -> Claim { .not(.all(claims.map { .not($0) })) }

    static func isTrue(_ subject: String?) -> Claim {
        subject.map { .equals(subject: $0, value: "true", among: nil) } ?? .opaque
    }

    var size: Int {
        switch self {
        case .equals, .opaque: 1
        case .not(let inner): 1 + inner.size
        case .all(let parts): parts.reduce(1) { $0 + $1.size }
        }
    }
}

/// What the branches taken so far have supposed of each unknown.
struct Suppositions {
    private var subjects: [String: (value: String?, excluded: Set<String>)] = [:]

    func has(_ subject: String) -> Bool { subjects[subject] != nil }

    mutating func forget(_ subject: String) { subjects[subject] = nil }

    /// Nil while either answer is open.
    func answer(to claim: Claim) -> Bool? {
        switch claim {
        case .opaque: return nil
        case .not(let inner): return answer(to: inner).map { !$0 }
        case .all(let parts):
            let answers = parts.map(answer)
            return answers.contains(false) ? false : answers.contains(nil) ? nil : true
        case .equals(let subject, let value, let among):
            guard let known = subjects[subject] else { return nil }
            if let pinned = known.value { return pinned == value }
            if known.excluded.contains(value) { return false }
            return among == known.excluded.count { $0 != "nil" } + 1 ? true : nil
        }
    }

    mutating func suppose(_ claim: Claim, is truth: Bool) {
        switch claim {
        case .opaque: break
        case .not(let inner): suppose(inner, is: !truth)
        case .all(let parts) where truth: for part in parts { suppose(part, is: true) }
        case .all(let parts):
            // With several parts open, any of them may be the false one.
            let open = parts.filter { answer(to: $0) != true }
            if open.count == 1 { suppose(open[0], is: false) }
        case .equals(let subject, let value, _):
            var known = subjects[subject] ?? (nil, [])
            if truth || known.value == value { known.value = truth ? value : nil }
            if !truth { known.excluded.insert(value) }
            subjects[subject] = known
        }
    }
}
