/// Solves prioritised linear rows, and says why: minimal conflicts, exact freedom and the rows that decide a value.
///
/// The result depends on the rows in force and not on the edits that led to them. An edit costs what it touches.
package final class Solver {
    /// True when the first row is to be broken sooner than the second. A strict total order, asked for only when there
    /// is a conflict.
    package var breaksSooner: (RowID, RowID) -> Bool = { $0 > $1 }
    /// Polled in long work. When it returns true, `solve()` throws, and the next one carries on.
    package var shouldStop: () -> Bool = { false }

    var simplex = Simplex()
    var face = OptimalFace()
    var ledger = ConflictLedger()
    /// What each row asks as written, and the simplex's row, which has its terms; `absent` for a removed one.
    private(set) var written: [Demand] = []
    private(set) var slots: [Index] = []
    /// For each of the simplex's rows, the index of its `RowID`; `absent` for one of the solver's own.
    private var owners: [Index] = []
    private var spareIDs: [RowID] = []
    /// The values as of the last solve.
    private var solution: [Double] = []
    /// How many the last solve took.
    package private(set) var pivots = 0
    /// False from an edit or a probe until the simplex is optimal again.
    var isOptimal = true

    /// False if the last solve ran out of iterations, so that its values may be neither the best nor possible.
    package private(set) var hasSettled = true

    /// How many edges the simplex may try in a row. Left at `nil`, it grows with the system, and no sound one reaches it.
    package var attemptLimit: Int? {
        get { simplex.attemptLimit }
        set { simplex.attemptLimit = newValue }
    }

    package init() {}

    /// Saves copying as a large system grows. Room that is never used costs only address space.
    package func reserveCapacity(variables: Int, rows: Int) {
        guard rows > written.capacity || variables > solution.capacity else { return }
        let (variables, rows) = (2 * variables, 2 * rows)
        simplex.reserveCapacity(variables: variables, rows: rows)
        solution.reserveCapacity(variables)
        written.reserveCapacity(rows)
        slots.reserveCapacity(rows)
        owners.reserveCapacity(rows + variables)
    }

    /// Where nothing decides it, a variable rests as near 0 as it can. Of two that compete, the one with the heavier
    /// `restWeight`, from 1 to 4, rests.
    package func addVariable(nonNegative: Bool, restWeight: Double) -> Variable {
        isOptimal = false
        solution.append(0)
        return simplex.addVariable(nonNegative: nonNegative, restWeight: restWeight)
    }

    package func add(_ row: Row) -> RowID {
        let id = spareIDs.popLast() ?? RowID(index: written.nextIndex)
        if id.index == written.count {
            written.append(Demand(of: row))
            slots.append(.absent)
        } else {
            written[id.index] = Demand(of: row)
        }
        install(row.terms, as: id)
        return id
    }

    package func remove(_ id: RowID) {
        guard slots[id.index] != .absent else { return }
        uninstall(id)
        spareIDs.append(id)
    }

    /// Cheapest when the terms stay as they are.
    package func replace(_ id: RowID, with row: Row) {
        let (old, new) = (written[id.index], Demand(of: row))
        guard simplex.basis.matrix.row(slots[id.index], has: row.terms) else {
            uninstall(id)
            written[id.index] = new
            return install(row.terms, as: id)
        }
        guard new != old else { return }
        if old.isHard || new.isHard { withdrawVerdicts(involving: id) }
        written[id.index] = new
        restore(id)
    }

    /// A row that is in force, with the terms of each variable summed.
    package func row(_ id: RowID) -> Row {
        let demand = demand(of: id)
        return Row(
            simplex.basis.matrix.terms(of: slots[id.index]), demand.sense, demand.constant, strength: demand.strength,
            tieWeight: demand.tieWeight)
    }

    func demand(of id: RowID) -> Demand { written[id.index] }

    /// Takes in the edits since the last solve, and returns the variables whose values they changed, in index order.
    package func solve() throws(CancellationError) -> [Variable] {
        simplex.pivots = 0
        guard optimize(shouldStop: shouldStop) else { throw CancellationError() }
        pivots = simplex.pivots
        assert(simplex.basisFault == nil, simplex.basisFault ?? "")
        return publish()
    }

    package func value(of variable: Variable) -> Double { solution[variable.index] }

    /// How far the row misses, as written.
    package func error(of id: RowID) -> Double {
        let (demand, matrix) = (written[id.index], simplex.basis.matrix)
        let sum = matrix.spans[slots[id.index]].reduce(0) {
            $0 + matrix.entries[$1].coefficient * solution[matrix.entries[$1].variable]
        }
        let excess = sum - demand.constant
        let error =
            switch demand.sense {
            case .atMost: excess
            case .equal: abs(excess)
            case .atLeast: -excess
            }
        return error > Tolerance.residual ? error : 0
    }

    func value(of terms: [Term]) -> Double { terms.reduce(0) { $0 + $1.coefficient * value(of: $1.variable) } }

    func owner(of slot: Index) -> RowID? {
        slot < owners.count && owners[slot] != .absent ? RowID(index: owners[slot]) : nil
    }

    /// Returns false if it was stopped.
    @discardableResult
    func optimize(shouldStop: () -> Bool = { false }) -> Bool {
        guard !isOptimal else { return true }
        // Rounding in the last moves can leave a row just beyond its wall, to be forgiven in another round.
        for _ in 0..<4 {
            guard resolveConflicts(shouldStop: shouldStop) else { return false }
            let outcome = simplex.optimize(shouldStop: shouldStop)
            guard outcome != .stopped else { return false }
            let isFeasible = simplex.infeasibleRows().isEmpty
            hasSettled = isFeasible && outcome == .optimal
            if isFeasible { break }
        }
        isOptimal = true
        return true
    }

    /// Gives the simplex the row's constant and strength as they were written.
    func restore(_ id: RowID) {
        let (demand, slot) = (written[id.index], slots[id.index])
        simplex.setConstant(of: slot, to: demand.constant)
        simplex.setPenalty(of: slot, to: penalty(of: demand))
        isOptimal = false
    }

    private func penalty(of demand: Demand) -> Penalty {
        guard case .optional(let priority) = demand.strength else { return .hard(demand.sense) }
        return .soft(demand.sense, rank: simplex.ranks.rank(ofPriority: priority), tieWeight: demand.tieWeight)
    }

    private func install(_ terms: [Term], as id: RowID) {
        let demand = written[id.index]
        let slot = simplex.addRow(terms, constant: demand.constant, penalty: penalty(of: demand))
        slots[id.index] = slot
        while owners.count <= slot { owners.append(.absent) }
        owners[slot] = id.index
        if demand.isHard { ledger.forgetProofs() }
        isOptimal = false
    }

    private func uninstall(_ id: RowID) {
        if written[id.index].isHard { withdrawVerdicts(involving: id) }
        let slot = slots[id.index]
        face.willRemove(slot, from: simplex.basis.matrix)
        simplex.removeRow(slot)
        owners[slot] = .absent
        slots[id.index] = .absent
        isOptimal = false
    }

    private func publish() -> [Variable] {
        Self.copy(simplex.movedVariables.drain().sorted(), from: simplex.values, to: &solution)
    }

    private static func copy(_ moved: [Index], from values: [Double], to solution: inout [Double]) -> [Variable] {
        moved.compactMap { variable in
            // Multipliers that overflow must not hand infinity on, nor subtraction a negative zero.
            let value = values[variable].isFinite ? values[variable] + 0 : 0
            guard abs(value - solution[variable]) > Tolerance.change else { return nil }
            solution[variable] = value
            return Variable(index: variable)
        }
    }
}
