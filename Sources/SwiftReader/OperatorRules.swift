/// The infix operators of a module and how tightly each binds.
package struct OperatorRules: Sendable {
    package enum Associativity: Sendable { case left, right, none }

    struct Group: Sendable {
        var associativity = Associativity.none
        var higherThan: [String] = []
        var lowerThan: [String] = []
    }

    var groups: [String: Group] = [:]
    var groupNames: [String: String] = [:]

    /// Only those that the standard library declares.
    package init() {}

    package var isEmpty: Bool { groups.isEmpty && groupNames.isEmpty }

    package mutating func merge(_ other: OperatorRules) {
        groups.merge(other.groups) { $1 }
        groupNames.merge(other.groupNames) { $1 }
    }

    package func isAssignment(_ symbol: String) -> Bool { groupNames[symbol] == "AssignmentPrecedence" }

    /// A declared group is ranked between its neighbours, which turns Swift's partial order into a total one.
    func binding(of symbol: String) -> (rank: Double, associativity: Associativity) {
        let group = groupNames[symbol] ?? Self.standardOperators[symbol] ?? "DefaultPrecedence"
        let associativity = groups[group]?.associativity ?? Self.standardGroups[group]?.associativity ?? .none
        return (rank(of: group, depth: 0), associativity)
    }

    private func rank(of name: String, depth: Int) -> Double {
        guard let group = groups[name], depth < 6 else { return Self.standardGroups[name]?.rank ?? 25 }
        let floor = group.higherThan.prefix(4).map { rank(of: $0, depth: depth + 1) }.max()
        let ceiling = group.lowerThan.prefix(4).map { rank(of: $0, depth: depth + 1) }.min()
        let gap = 0.5
        switch (floor, ceiling) {
        case (let floor?, let ceiling?): return max(ceiling - gap, (floor + ceiling) / 2)
        case (let floor?, nil): return floor + gap
        case (nil, let ceiling?): return ceiling - gap
        case (nil, nil): return 25
        }
    }

    private static let standardGroups: [String: (rank: Double, associativity: Associativity)] = [
        "AssignmentPrecedence": (10, .right), "TernaryPrecedence": (20, .right), "DefaultPrecedence": (25, .none),
        "LogicalDisjunctionPrecedence": (30, .left), "LogicalConjunctionPrecedence": (40, .left),
        "ComparisonPrecedence": (50, .none), "NilCoalescingPrecedence": (60, .right), "CastingPrecedence": (70, .left),
        "RangeFormationPrecedence": (80, .none), "AdditionPrecedence": (90, .left),
        "MultiplicationPrecedence": (100, .left), "BitwiseShiftPrecedence": (110, .none),
    ]

    private static let standardOperators: [String: String] = {
        let lists = [
            "Assignment": "= *= /= %= += -= <<= >>= &= |= ^= &*= &+= &-=", "Ternary": "?:", "LogicalDisjunction": "||",
            "LogicalConjunction": "&&", "Comparison": "< <= > >= == != === !== ~=", "NilCoalescing": "??",
            "Casting": "as", "RangeFormation": "..< ...", "Addition": "+ - &+ &- | ^", "Multiplication": "* / % &* &",
            "BitwiseShift": "<< >> &<< &>>",
        ]
        var table: [String: String] = [:]
        for (group, symbols) in lists {
            for symbol in symbols.split(separator: " ") { table[String(symbol)] = group + "Precedence" }
        }
        return table
    }()
}
