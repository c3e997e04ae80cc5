extension Solver {
    /// The variables in which two optimal solutions differ, ties and resting aside, in index order.
    package func freeVariables(limit: Int, where include: (Variable) -> Bool) -> [Variable] {
        updateFace()
        return face.freeVariables(limit: limit, where: include)
    }

    package func isFree(_ variable: Variable) -> Bool {
        updateFace()
        return face.isFree(variable.index)
    }

    /// The range of an expression over all optimal solutions. Its ends are equal where the expression is decided.
    package func freedom(of terms: [Term]) -> Freedom {
        let value = value(of: terms)
        guard terms.contains(where: { isFree($0.variable) }) else { return Freedom(low: value, high: value) }
        var tied = Set<RowID>()
        let low = extreme(of: terms, toward: .below, tied: &tied)
        let high = extreme(of: terms, toward: .above, tied: &tied)
        if let low, let high, high - low < Tolerance.residual { return Freedom(low: value, high: value) }
        return Freedom(low: low, high: high, tied: tied.sorted())
    }

    private func updateFace() {
        optimize()
        face.update(from: &simplex)
    }

    /// Pushes the expression with a row that outranks only the tie-breaks, and notes whose errors that changes.
    private func extreme(of terms: [Term], toward side: Side, tied: inout Set<RowID>) -> Double? {
        let penalty = Penalty.soft(side == .above ? .atLeast : .atMost, rank: .probe)
        let probe = simplex.addRow(terms, constant: side.sign * .infinity, penalty: penalty)
        defer {
            simplex.removeRow(probe)
            isOptimal = false
        }
        guard simplex.optimize() == .optimal else { return nil }
        for row in simplex.errorsOfMovedRows() {
            if let id = owner(of: row.index), abs(row.value - error(of: id)) > Tolerance.room { tied.insert(id) }
        }
        return terms.reduce(0) { $0 + $1.coefficient * simplex.values[$1.variable.index] }
    }
}

extension Simplex {
    fileprivate func errorsOfMovedRows() -> [Nonzero] {
        var errors: [Nonzero] = []
        for variable in movedVariables.members {
            for entry in basis.matrix.column(variable) where !rows[entry.row].penalty.hasWall {
                errors.append(Nonzero(entry.row, error(of: entry.row)))
            }
        }
        return errors
    }

    /// How far a row is into a side that costs.
    func error(of row: Index) -> Double {
        let residual = residual(of: row)
        return rows[row].penalty.kind(on: Side(of: residual)) == .free ? 0 : abs(residual)
    }
}
