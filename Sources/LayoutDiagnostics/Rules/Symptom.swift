import UIModel

/// The objects that a finding blames, in a form that finds them again in another layout of the same scene.
package struct Culprits: Hashable, Sendable {
    /// Each one's `Identity.id`.
    package var keys: [String] = []
    /// Their ids in their files, which differ from the keys in a second copy of a scene.
    package var elements: [String]
    /// The field of a frame, or the axis, that is at fault.
    package var aspect: String?

    init(_ objects: [Object], aspect: String? = nil, in model: Model) {
        keys = objects.map { model.identity(of: $0).id }.sorted()
        elements = objects.map(model.sourceID).sorted()
        self.aspect = aspect
    }

    var subject: String { (elements + [aspect].compactMap { $0 }).joined(separator: " ") }

    /// An element that need not have been built.
    init(element: String) {
        elements = [element]
    }
}

/// Something that a rule has noticed. Explaining it and trying fixes costs far more, so a sweep does that only once.
package struct Symptom {
    /// The same for the same symptom in another layout of the scene.
    package struct Key: Hashable {
        fileprivate let rule: String
        private let culprits: [Culprits]

        init(_ rule: CheckRule, _ culprits: [Culprits]) {
            (self.rule, self.culprits) = (rule.name, culprits)
        }

        var fingerprints: [Finding.Fingerprint] {
            culprits.map { Finding.Fingerprint(rule: rule, subject: $0.subject) }
        }
    }

    package let key: Key
    package var isConflict: Bool { key.rule == CheckRule.conflict.name }
    /// Valid until the model changes.
    package let explain: () throws -> [Finding]

    init(_ rule: CheckRule, _ culprits: [Culprits], explain: @escaping () throws -> [Finding]) {
        key = Key(rule, culprits)
        self.explain = explain
    }
}
