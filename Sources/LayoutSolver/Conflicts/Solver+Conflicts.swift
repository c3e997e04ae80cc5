/// Which required rows are broken.
///
/// The rule is greedy: from the most durable row to the least, keep each that can hold with those kept before. The same
/// rows are found without that pass. Break the least durable row of any set that cannot hold, and take that back if
/// another row of the set is broken or edited later. When the rest can hold, every broken row has a set of kept and
/// more durable rows against it, which is what the rule asks.
extension Solver {
    /// All that stand, in the order of `brokenRows`.
    package var conflicts: [Conflict] { brokenRows.compactMap(conflict(breaking:)) }

    /// In index order.
    package var brokenRows: [RowID] { ledger.brokenRows }

    /// How many times a row has been broken so far, and how many rows those conflicts have had between them.
    package var conflictEffort: (verdicts: Int, witnesses: Int) { ledger.effort }

    package func isBroken(_ id: RowID) -> Bool { ledger.isBroken(id) }

    /// Whether the row is broken, or is among those that a broken one could not hold with.
    package func isInConflict(_ id: RowID) -> Bool { ledger.isWitness(id) }

    /// The rows that may have been broken, mended or reconsidered since the last call.
    package func takeChangedVerdicts() -> [RowID] { ledger.changed.drain().map(RowID.init) }

    package func conflict(breaking id: RowID) -> Conflict? {
        guard let verdict = ledger.verdicts[id], !verdict.isForgiven else { return nil }
        if let proof = ledger.proofs[id] { return proof }
        // Only arithmetic that has lost its digits fails to find again what it found once.
        let conflict =
            minimalConflict(breaking: id, witnesses: verdict.witnesses)
            ?? Conflict(
                broken: id, proof: Combination(parts: [.init(row: id, multiplier: 1)]), shortfall: error(of: id))
        if !shouldStop() { ledger.proofs[id] = conflict }
        return conflict
    }

    /// To be called when the order that `breaksSooner` gives has changed.
    package func reconsiderConflicts() { reconsider(brokenRows) }

    /// The same, where only these rows may have another place in it.
    package func reconsiderConflicts(involving ids: [RowID]) {
        reconsider(Set(ids.flatMap(ledger.dependents)).filter(ledger.isBroken).sorted())
    }

    private func reconsider(_ broken: [RowID]) {
        ledger.forgetProofs()
        for id in broken {
            ledger.changed.insert(id.index)
            if ledger.verdicts[id]?.witnesses.min(by: isLessDurable) != id { reinstate(id) }
        }
    }

    func isLessDurable(_ first: RowID, _ second: RowID) -> Bool {
        let isFact = (first: demand(of: first).strength == .fact, second: demand(of: second).strength == .fact)
        return isFact.first == isFact.second ? first != second && breaksSooner(first, second) : isFact.second
    }

    func withdrawVerdicts(involving id: RowID) {
        ledger.forgetProofs()
        for dependent in ledger.dependents(of: id) { reinstate(dependent) }
    }

    /// Breaks rows until the others hold. Returns false if it was stopped.
    func resolveConflicts(shouldStop: () -> Bool) -> Bool {
        // A certificate needs a single infeasible row, so where there are several they wait here, without their walls.
        var waiting: [(slot: Index, penalty: Penalty)] = []
        func admit(_ row: (slot: Index, penalty: Penalty)) { simplex.setPenalty(of: row.slot, to: row.penalty) }
        defer { waiting.forEach(admit) }
        for round in 1...1000 + 100 * written.count {
            if round > 1, shouldStop() { return false }
            if simplex.optimize(through: .infeasible, shouldStop: shouldStop) == .stopped { return false }
            let infeasible = simplex.infeasibleRows()
            if infeasible.count == 1 {
                judge(infeasible[0])
                continue
            }
            for slot in infeasible.sorted(by: isLessDurable) {
                waiting.append((slot, simplex.rows[slot].penalty))
                simplex.setPenalty(of: slot, to: simplex.rows[slot].penalty.withoutWalls)
            }
            guard let next = waiting.popLast() else { break }
            admit(next)
        }
        return true
    }

    /// Bounds, which have no owner, are the most durable of all.
    private func isLessDurable(_ first: Index, _ second: Index) -> Bool {
        switch (owner(of: first), owner(of: second)) {
        case (let first?, let second?): isLessDurable(first, second)
        case (nil, nil): first > second
        case (let first, _): first != nil
        }
    }

    private func judge(_ slot: Index) {
        // Finding the infeasible rows may have taken a pull away from a tight one.
        simplex.optimize(through: .infeasible)
        guard simplex.infeasibleRows() == [slot] else { return }
        let certificate = simplex.certificate(against: slot)
        var witnesses: [RowID] = []
        var (shortfall, lightest) = (0.0, 1.0)
        for part in certificate {
            guard let id = owner(of: part.index) else { continue }
            witnesses.append(id)
            shortfall += part.value * demand(of: id).constant
            lightest = min(lightest, abs(part.value))
        }
        guard shortfall > Tolerance.contradiction * lightest, let loser = witnesses.min(by: isLessDurable) else {
            return forgive(certificate, witnesses: witnesses)
        }
        withdrawVerdicts(involving: loser)
        ledger.record(.init(witnesses: witnesses, isForgiven: false), on: loser)
        let penalty = Penalty.soft(demand(of: loser).sense, rank: .broken, tieWeight: demand(of: loser).tieWeight)
        simplex.setPenalty(of: slots[loser.index], to: penalty)
    }

    /// Moves one constant just far enough: the infeasible row's own, unless that is a bound.
    private func forgive(_ certificate: [Nonzero], witnesses: [RowID]) {
        let infeasible = certificate[0]
        let moved = certificate.first { owner(of: $0.index) != nil } ?? infeasible
        let shift = simplex.residual(of: infeasible.index) * infeasible.value / moved.value
        simplex.setConstant(of: moved.index, to: simplex.rows[moved.index].constant + shift)
        if let id = owner(of: moved.index) { ledger.record(.init(witnesses: witnesses, isForgiven: true), on: id) }
    }

    private func reinstate(_ id: RowID) {
        ledger.withdrawVerdict(on: id)
        restore(id)
    }
}
