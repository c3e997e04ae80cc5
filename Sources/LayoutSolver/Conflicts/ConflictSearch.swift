/// Reduces a set of rows that cannot hold to a minimal one, by a deletion filter in a simplex of its own.
struct ConflictSearch {
    private struct Suspect {
        var id: RowID
        var row: Row
        var isFact: Bool { row.strength == .fact }
        var isInForce = true
    }

    private var simplex = Simplex()
    /// The solver's variable for each of ours. Ours have the first rows of the simplex, and the suspects the rest.
    private var variables: [Variable] = []
    private var suspects: [Suspect] = []
    private let broken: Int
    /// How many suspects have come into force or gone out of it since the last certificate.
    private var changes = 0

    init(breaking broken: RowID, among ids: [RowID], in solver: Solver) {
        self.broken = ids.firstIndex(of: broken) ?? 0
        var local: [Variable: Variable] = [:]
        for id in ids {
            var row = solver.row(id)
            for place in row.terms.indices {
                let variable = row.terms[place].variable
                if local[variable] == nil {
                    let bound = solver.simplex.rows[solver.simplex.restingRows[variable.index]].penalty
                    local[variable] = simplex.addVariable(nonNegative: bound.hasWall)
                    variables.append(variable)
                }
                row.terms[place].variable = local[variable] ?? variable
            }
            // The constant in force, which differs from the written one where noise was forgiven.
            row.constant = solver.simplex.rows[solver.slots[id.index]].constant
            suspects.append(Suspect(id: id, row: row))
        }
        for (place, suspect) in suspects.enumerated() {
            let penalty = place == self.broken ? Penalty() : .hard(suspect.row.sense)
            _ = simplex.addRow(suspect.row.terms, constant: suspect.row.constant, penalty: penalty)
        }
    }

    /// `nil` if the rows can all hold. If it is stopped, the conflict may not be minimal.
    mutating func minimalConflict(shouldStop: () -> Bool) -> Conflict? {
        guard var best = certificate() else { return nil }
        var needed = Set([broken])
        // Dropping many at once is a gamble that pays when bounds can stand in for a long run of rows.
        var batch = Int.max
        var doubtful = keepOnly(best, needed: &needed)
        while !doubtful.isEmpty, !shouldStop() {
            let dropped = doubtful.suffix(batch)
            for place in dropped { setInForce(place, false) }
            if let smaller = certificate() {
                best = smaller
                doubtful = keepOnly(best, needed: &needed)
                batch = 2 * dropped.count
                continue
            }
            for place in dropped { setInForce(place, true) }
            if dropped.count == 1 { needed.insert(doubtful.removeLast()) }
            batch = max(1, dropped.count / 2)
        }
        return conflict(from: best)
    }

    private func slot(of place: Int) -> Index { Index(variables.count + place) }

    private mutating func setInForce(_ place: Int, _ isInForce: Bool) {
        suspects[place].isInForce = isInForce
        changes += 1
        simplex.setPenalty(of: slot(of: place), to: isInForce ? .hard(suspects[place].row.sense) : Penalty())
    }

    /// Why the broken row cannot hold with the rows in force, unless it can.
    private mutating func certificate() -> [Nonzero]? {
        let row = slot(of: broken)
        simplex.setPenalty(of: row, to: .soft(suspects[broken].row.sense, rank: .broken))
        // Each change takes a pivot that can move a whole chain, and starting again costs about as much as a few.
        if changes > 48 { simplex.restart() }
        changes = 0
        simplex.optimize(through: .broken)
        let residual = simplex.residual(of: row)
        guard abs(residual) > Tolerance.residual, simplex.rows[row].penalty.kind(on: Side(of: residual)) != .free else {
            return nil
        }
        _ = simplex.infeasibleRows()
        simplex.optimize(through: .broken)
        return simplex.certificate(against: row)
    }

    /// Drops the members that a certificate does not use, and returns those that may yet be spare.
    private mutating func keepOnly(_ certificate: [Nonzero], needed: inout Set<Int>) -> [Int] {
        let used = Set(certificate.map { Int($0.index) - variables.count })
        for place in suspects.indices where suspects[place].isInForce && !suspects[place].isFact {
            if !used.contains(place) { setInForce(place, false) }
        }
        // An unbounded variable of a needed row has to cancel. If only one other row has it, that is needed too.
        var pending = Array(needed)
        while let place = pending.popLast() {
            for term in suspects[place].row.terms where !simplex.rows[term.variable.index].penalty.hasWall {
                let others = simplex.basis.matrix.column(term.variable.index).lazy
                    .map { [variables] in Int($0.row) - variables.count }
                    .filter { [suspects] in $0 >= 0 && $0 != place && suspects[$0].isInForce }
                let firstTwo = Array(others.prefix(2))
                if firstTwo.count == 1, needed.insert(firstTwo[0]).inserted { pending.append(firstTwo[0]) }
            }
        }
        return used.filter { $0 >= 0 && !suspects[$0].isFact && !needed.contains($0) }.sorted()
    }

    private func conflict(from certificate: [Nonzero]) -> Conflict {
        var conflict = Conflict(broken: suspects[broken].id, proof: Combination(), shortfall: 0)
        for part in certificate.sorted(by: { $0.index < $1.index }) {
            if part.index < variables.count {
                conflict.proof.bounds.append(Term(variables[part.index], part.value))
            } else {
                let suspect = suspects[Int(part.index) - variables.count]
                conflict.proof.parts.append(.init(row: suspect.id, multiplier: part.value))
                conflict.shortfall += part.value * suspect.row.constant
            }
        }
        return conflict
    }
}
