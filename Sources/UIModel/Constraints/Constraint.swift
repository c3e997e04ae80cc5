package enum Priority {
    package static let required = 1000.0
    package static let high = 750.0
    package static let medium = 500.0
    package static let low = 250.0
    package static let fitting = 50.0

    package static let names = ["required": required, "high": high, "medium": medium, "low": low, "fitting": fitting]
}

package enum Relation: String, CaseIterable, Sendable {
    case lessThanOrEqual = "<="
    case greaterThanOrEqual = ">="
    case equal = "=="

    /// The relation once its two sides are swapped.
    package var flipped: Relation {
        switch self {
        case .lessThanOrEqual: .greaterThanOrEqual
        case .greaterThanOrEqual: .lessThanOrEqual
        case .equal: .equal
        }
    }
}

/// `first relation second * multiplier + constant`, at a priority.
package struct Equation: Hashable, Sendable {
    package var first: Anchor
    package var relation: Relation
    package var second: Anchor?
    package var multiplier: Double
    package var constant: Double
    package var priority: Double

    package init(
        _ first: Anchor, _ relation: Relation, _ second: Anchor? = nil, multiplier: Double = 1, constant: Double = 0,
        priority: Double = Priority.required
    ) {
        self.first = first
        self.relation = relation
        self.second = second
        self.multiplier = multiplier
        self.constant = constant
        self.priority = priority
    }

    package var isRequired: Bool { priority >= Priority.required }

    /// The same, with its sides swapped.
    package var flipped: Equation? {
        guard let second, multiplier > 0 else { return nil }
        return Equation(
            second, relation.flipped, first, multiplier: 1 / multiplier, constant: 0 - constant / multiplier,
            priority: priority)
    }
}

@usableFromInline package struct Constraint: Equatable, Sendable {
    /// Overrides UIKit's usual choice of which member of a conflict to break.
    package enum Durability: Comparable, Sendable {
        /// A log says that UIKit broke this one.
        case brokenFirst
        case usual
        /// A container's own constraint, which UIKit has never been seen to break.
        case brokenLast
    }

    package var identity: Identity
    package var equation: Equation
    package var isActive = true
    package var className = "NSLayoutConstraint"
    /// `NSLayoutConstraint.identifier`, which need not be unique.
    package var identifier: String?
    package var durability = Durability.usual
    /// Set where code made it active after a branch on an unknown.
    package var doubt: Doubt? {
        get { doubts.first }
        set { doubts = newValue.map { [$0] } ?? [] }
    }
    /// Few constraints have one, so its bytes are kept out of the record.
    private var doubts: [Doubt] = []

    package init(_ equation: Equation, _ identity: Identity = Identity()) {
        self.identity = identity
        self.equation = equation
    }
}
