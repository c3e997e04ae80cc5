extension Solver {
    /// The tight rows that give an expression its value, and the rows that lost to them, strongest first.
    package func reasons(for terms: [Term]) -> Reasons {
        optimize()
        var deciding = Combination()
        var givingWay: [Nonzero] = []
        for part in simplex.plainestCombination(for: terms) {
            if let id = owner(of: part.index) {
                deciding.parts.append(.init(row: id, multiplier: part.value))
                if demand(of: id).strength != .fact { givingWay.append(Nonzero(part.index, part.index.scatter)) }
            } else if let variable = simplex.restingVariable(of: part.index), simplex.rows[part.index].penalty.hasWall {
                deciding.bounds.append(Term(variable, part.value))
                givingWay.append(Nonzero(part.index, part.index.scatter))
            }
        }
        isOptimal = false
        deciding.parts.sort { $0.row < $1.row }
        deciding.bounds.sort { $0.variable < $1.variable }
        let outranked = missingRows(movedBy: givingWay)
        // A free expression is not decided by the bounds that its variables merely rest on.
        if terms.contains(where: { isFree($0.variable) }) { deciding.bounds.removeAll { isFree($0.variable) } }
        return Reasons(deciding: deciding, outranked: outranked)
    }

    private func missingRows(movedBy changes: [Nonzero]) -> [RowID] {
        simplex.basis.solveDownstream(from: changes)
        let missing = simplex.basis.rates.compactMap { rate -> (level: Double, id: RowID)? in
            guard let id = owner(of: rate.index), simplex.error(of: rate.index) > Tolerance.room else { return nil }
            return (simplex.ranks.level(of: simplex.rows[rate.index].penalty.rank), id)
        }
        return missing.sorted { ($1.level, $0.id) < ($0.level, $1.id) }.map(\.id)
    }
}

extension Simplex {
    /// The expression as a sum of tight rows. Where more rows are tight than are needed, pivots that move nothing bring
    /// in those that explain best: a required equality before any other row, and any row before resting.
    fileprivate mutating func plainestCombination(for terms: [Term]) -> [Nonzero] {
        var tried = Set<Index>()
        while true {
            basis.express(terms)
            let combination = basis.combination
            var hasChanged = false
            for part in combination where plainness(of: part.index) < .equality && tried.insert(part.index).inserted {
                basis.solveDownstream(from: CollectionOfOne(Nonzero(part.index, 1)))
                let tight = basis.rates.map(\.index).filter { residual(of: $0) == 0 }
                guard let best = tight.max(by: { plainness(of: $0) < plainness(of: $1) }),
                    plainness(of: best) > plainness(of: part.index)
                else { continue }
                exchange(part.index, toward: .tight, for: best)
                hasChanged = true
            }
            if !hasChanged { return combination }
        }
    }

    private enum Plainness: Comparable {
        case resting, bound, row, equality
    }

    private func plainness(of row: Index) -> Plainness {
        let penalty = rows[row].penalty
        if penalty.rank == .rest { return penalty.hasWall ? .bound : .resting }
        return penalty.isHardEquality ? .equality : .row
    }
}
