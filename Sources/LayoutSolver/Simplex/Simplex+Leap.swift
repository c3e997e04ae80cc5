/// The leap: many pivots in one, for a long stack whose gaps would be made equal one after another, each time moving
/// all the rest. It is only a guess at a better basis. Any basis is a valid start, so pivots mend what it gets wrong.
extension Simplex {
    /// How many variables are looked at to make room for one row.
    private static let reach = 32

    func isOptionalEquality(_ row: Index) -> Bool {
        let penalty = rows[row].penalty
        return penalty.below == .linear && penalty.above == .linear && !penalty.rank.isTieBreak
            && basis.matrix.length(of: row) > 1
    }

    /// Brings in each optional equality up to the level, in place of a row nearby that nothing higher keeps tight.
    /// The multipliers must be up to date above that level.
    mutating func leap(upTo level: Double) {
        let before = basis
        for row in 0..<rows.nextIndex
        where !basis.contains(row) && isOptionalEquality(row) && ranks.level(of: rows[row].penalty.rank) <= level {
            bringIn(row, upTo: level)
        }
        // The rows were matched without looking at their numbers, so they may not be independent.
        lastReach.root = .absent
        basis.beginSearch()
        for variable in 0..<values.nextIndex { basis.search(.downstream, from: variable) }
        guard basis.blocks.allSatisfy({ $0?.isRegular ?? true }) else { return basis = before }

        forgetMultipliers()
        for row in 0..<rows.nextIndex {
            if rows[row].isRemoved, before.contains(row), !basis.contains(row) { basis.matrix.removeRow(row) }
            (rows[row].side, rows[row].isNear) = (.tight, true)
            if !basis.contains(row) {
                unchecked.insert(row)
            } else if !rows[row].penalty.isHardEquality {
                unpriced.insert(row)
            }
            touchedRows.insert(row)
        }
        for variable in 0..<values.nextIndex { unsettled.insert(variable) }
        settle()
    }

    /// Searches upstream, nearest first, and shifts the matching along the path that it finds.
    private mutating func bringIn(_ entering: Index, upTo level: Double) {
        var found: [(variable: Index, from: Int)] = []
        var (row, next) = (entering, -1)
        while found.count < Self.reach {
            for place in basis.matrix.spans[row] {
                let variable = basis.matrix.entries[place].variable
                if !found.contains(where: { $0.variable == variable }) { found.append((variable, next)) }
            }
            next += 1
            guard next < found.count else { return }
            row = basis.nodes[found[next].variable].row
            guard isSpare(row, upTo: level) else { continue }
            basis.unmatch(row)
            while next >= 0 {
                let (variable, from) = found[next]
                basis.match(variable, with: from < 0 ? entering : basis.nodes[found[from].variable].row)
                next = from
            }
            return
        }
    }

    private func isSpare(_ row: Index, upTo level: Double) -> Bool {
        let penalty = rows[row].penalty
        return !isOptionalEquality(row)
            && [Side.above, .below].contains { side in
                let excess = multipliers.difference(of: row, from: penalty.slope(on: side), order: ranks)
                return penalty.kind(on: side) != .wall && excess.map { ranks.level(of: $0.rank) <= level } ?? true
            }
    }
}
