/// An unknown of the system. Indices count upward from 0, so callers can keep arrays beside them.
package struct Variable: Hashable, Comparable, Sendable {
    package let index: Int32

    package static func < (a: Self, b: Self) -> Bool { a.index < b.index }
}

/// A row of the system. The index of a removed row may be given to a later one.
package struct RowID: Hashable, Comparable, Sendable {
    package let index: Int32

    package static func < (a: Self, b: Self) -> Bool { a.index < b.index }
}

package struct Term: Equatable, Sendable {
    package var variable: Variable
    package var coefficient: Double

    package init(_ variable: Variable, _ coefficient: Double = 1) {
        self.variable = variable
        self.coefficient = coefficient
    }
}

/// `terms`, summed, compared with `constant`. A variable may appear more than once, and `terms` may be empty.
package struct Row: Equatable, Sendable {
    package enum Sense: Sendable {
        case atMost, equal, atLeast
    }

    package enum Strength: Equatable, Sendable {
        /// Built in: in force when a conflict is made minimal, and broken only by another fact.
        case fact
        case required
        /// A strict rank: no number of lower ones outweighs it. Within a rank the sum of the errors is least.
        case optional(priority: Double)
    }

    package var terms: [Term]
    package var sense: Sense
    package var constant: Double
    package var strength: Strength
    /// Chooses among equally good solutions: of two tied optional rows, the heavier holds. From 1 to 2.
    package var tieWeight: Double

    package init(_ terms: [Term], _ sense: Sense, _ constant: Double, strength: Strength, tieWeight: Double = 1) {
        self.terms = terms
        self.sense = sense
        self.constant = constant
        self.strength = strength
        self.tieWeight = tieWeight
    }
}

/// A row without its terms.
struct Demand: Equatable {
    var constant: Double
    var tieWeight: Double
    var strength: Row.Strength
    var sense: Row.Sense

    init(of row: Row) {
        (constant, tieWeight, strength, sense) = (row.constant, row.tieWeight, row.strength, row.sense)
    }

    var isHard: Bool {
        if case .optional = strength { false } else { true }
    }
}
