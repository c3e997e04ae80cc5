/// A primal simplex that minimises, rank by rank, the sum of the rows' penalties.
///
/// A vertex is a basis of tight rows; every variable has a row of its own, `x = 0`, to rest on when no other holds it.
/// There are no slack or error columns, and any basis is a valid start, so an edit needs no repair but more pivots.
/// A pivot releases one row of the basis and follows that edge past every kink that still leaves the cost falling.
struct Simplex {
    struct RowState {
        var constant: Double
        var penalty: Penalty
        /// Always `tight` in the basis.
        var side = Side.tight
        /// The two flags share a byte, so that a row fills exactly half a cache line.
        private var flags: UInt8 = 2

        init(constant: Double, penalty: Penalty) { (self.constant, self.penalty) = (constant, penalty) }

        /// A removed row stays in the basis, at no cost, until a pivot replaces it.
        var isRemoved: Bool {
            get { flags & 1 != 0 }
            set { flags = newValue ? flags | 1 : flags & ~1 }
        }

        /// Whether the row was all but tight when its side was last checked.
        var isNear: Bool {
            get { flags & 2 != 0 }
            set { flags = newValue ? flags | 2 : flags & ~2 }
        }

        var slope: Slope { penalty.slope(on: side) }
    }

    var basis = Basis()
    var rows: [RowState] = []
    var values: [Double] = []
    /// The row that each variable rests on, which is also its bound if it has one.
    private(set) var restingRows: [Index] = []
    var ranks = Ranks()

    /// Variables from this one on are not in the basis yet.
    var firstUnplaced: Index = 0
    /// Rows added, or removed from the basis, since the last solve.
    var structuralEdits = 0
    /// Variables whose values, and rows whose sides, have to be worked out again.
    var unsettled = WorkList()
    var unchecked = WorkList()
    /// The variables downstream of the last one that an edit unsettled by itself.
    var lastReach: (root: Index, version: Int, variables: [Index]) = (.absent, 0, [])
    /// Every row that is beyond a wall, and some that were.
    var infeasible = WorkList()

    /// Kept for the rows of the basis, except hard equalities: they never leave it.
    var multipliers = Multipliers()
    /// Changes to the cost of each variable, by rank, that the multipliers have yet to take up.
    var imbalances: [[Nonzero]] = []
    var imbalancedRanks = WorkList()
    /// The last pricing left the ranks below this level waiting.
    var pricedLevel = -Double.infinity
    /// Set when a multiplier has proved wrong, which can be corrected only with no rank waiting.
    var pricesEveryRank = false
    /// Rows of the basis that have stopped being hard equalities, so have no multiplier.
    var softened = WorkList()
    var unpriced = WorkList()
    var candidates = Heap<Candidate>()

    var derivative = RankedSum()
    var kinks = Heap<Kink>()
    var passed: [Kink] = []
    /// Scratch space for the crash: how many of each row's variables are not placed.
    var unplacedCounts: [Index] = []

    /// For the owner to drain: variables that have taken a new value, and rows whose part in the solution may have
    /// changed.
    var movedVariables = WorkList()
    var touchedRows = WorkList()
    var pivots = 0
    /// Replaces the limit on the edges that one descent may try.
    var attemptLimit: Int?

    mutating func reserveCapacity(variables: Int, rows count: Int) {
        basis.reserveCapacity(variables: variables, rows: count + variables)
        rows.reserveCapacity(count + variables)
        values.reserveCapacity(variables)
        restingRows.reserveCapacity(variables)
        multipliers.reserveCapacity(rows: count + variables)
        unchecked.reserveCapacity(count + variables)
        touchedRows.reserveCapacity(count + variables)
        movedVariables.reserveCapacity(variables)
        // Every variable that is away from its rest pulls at these two ranks.
        while imbalances.count < ranks.count { imbalances.append([]) }
        for rank in [Rank.rest, .unique] { imbalances[rank.index].reserveCapacity(variables) }
    }

    mutating func addVariable(nonNegative: Bool, restWeight: Double = 1, restingAt rest: Double = 0) -> Variable {
        let variable = Variable(index: values.nextIndex)
        basis.addVariable()
        values.append(0)
        let penalty = Penalty(
            weight: restWeight, minorWeight: variable.index.scatter, rank: .rest,
            below: nonNegative ? .wall : .linear, above: .linear)
        restingRows.append(addRow(CollectionOfOne(Term(variable)), constant: rest, penalty: penalty))
        structuralEdits -= 1
        return variable
    }

    mutating func addRow(_ terms: some Collection<Term>, constant: Double, penalty: Penalty) -> Index {
        let row = basis.addRow(terms)
        let state = RowState(constant: constant, penalty: penalty)
        if row == rows.count {
            rows.append(state)
            multipliers.addRow()
        } else {
            rows[row] = state
        }
        unchecked.insert(row)
        touchedRows.insert(row)
        structuralEdits += 1
        return row
    }

    mutating func removeRow(_ row: Index) {
        setPenalty(of: row, to: Penalty())
        rows[row].isRemoved = true
        if basis.contains(row) { structuralEdits += 1 } else { basis.matrix.removeRow(row) }
    }

    mutating func setConstant(of row: Index, to constant: Double) {
        guard constant != rows[row].constant else { return }
        rows[row].constant = constant
        if basis.contains(row) { unsettled.insert(basis.definedBy[row]) } else { unchecked.insert(row) }
    }

    mutating func setPenalty(of row: Index, to penalty: Penalty) {
        guard penalty != rows[row].penalty else { return }
        if basis.contains(row) {
            if rows[row].penalty.isHardEquality { softened.insert(row) }
            unpriced.insert(row)
        } else {
            setSide(of: row, to: .tight)
            unchecked.insert(row)
        }
        rows[row].penalty = penalty
        touchedRows.insert(row)
    }

    /// The variable whose resting row this is, if it is one.
    func restingVariable(of row: Index) -> Variable? {
        guard rows[row].penalty.rank == .rest else { return nil }
        return Variable(index: basis.matrix.entries[basis.matrix.spans[row].lowerBound].variable)
    }
}
