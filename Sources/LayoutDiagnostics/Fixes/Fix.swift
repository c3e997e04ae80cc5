import UIModel

/// A change that was tried and found to clear a problem. It becomes commands, or a patch, only when it is printed.
package struct Fix: Equatable, Sendable, ObjectNames {
    package let remedies: [Remedy]
    /// The name and the source of each object that they mention, since a finding outlives its model.
    package let identities: [Object: Identity]
    /// What it does, such as "card grows by 18".
    package let effect: String

    package init(_ remedies: [Remedy], in model: Model, effect: String) {
        (self.remedies, self.effect) = (remedies, effect)
        identities = Dictionary(remedies.flatMap(\.objects).map { ($0, model.identity(of: $0)) }) { first, _ in first }
    }

    package func name(of object: Object) -> String { identities[object]?.name ?? "" }
}
