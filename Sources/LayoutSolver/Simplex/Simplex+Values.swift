extension Simplex {
    /// The row's sum less its constant; exactly zero for a tight row.
    @inline(__always)
    func residual(of row: Index) -> Double {
        var (sum, magnitude) = (0.0, 0.0)
        for place in basis.matrix.spans[row] {
            let term = basis.matrix.entries[place].coefficient * values[basis.matrix.entries[place].variable]
            sum += term
            magnitude += abs(term)
        }
        sum -= rows[row].constant
        return abs(sum) <= Tolerance.residual + Tolerance.rounding * magnitude ? 0 : sum
    }

    /// What is left of the row's constant once every variable but one has taken its share.
    @inline(__always)
    func remainder(of row: Index, without variable: Index) -> Double {
        var remainder = rows[row].constant
        for place in basis.matrix.spans[row] where basis.matrix.entries[place].variable != variable {
            remainder -= basis.matrix.entries[place].coefficient * values[basis.matrix.entries[place].variable]
        }
        return remainder
    }

    /// Works out the unsettled values, and those downstream, from the constants alone, so that no rounding error
    /// outlives a solve. Then puts the rows that they touch on their proper sides.
    mutating func settle() {
        let reached = downstreamOfUnsettled()
        var place = reached.count - 1
        while place >= 0 {
            let variable = reached[place]
            let node = basis.nodes[variable]
            if node.block != .absent, let block = basis.blocks[node.block] {
                settle(block)
                place -= block.variables.count
            } else {
                settle(variable, at: remainder(of: node.row, without: variable) / node.pivot)
                place -= 1
            }
        }
        unsettled.removeAll()
        for row in unchecked.members where !rows[row].isRemoved && !basis.contains(row) { checkSide(of: row) }
        unchecked.removeAll()
    }

    /// A constant is often changed again at once, as when a fix is tried and taken back, so the last search is kept.
    private mutating func downstreamOfUnsettled() -> [Index] {
        guard let first = unsettled.members.first else { return [] }
        let isAlone = unsettled.members.count == 1
        if isAlone, lastReach.root == first, lastReach.version == basis.version { return lastReach.variables }
        basis.beginSearch()
        for variable in unsettled.members { basis.search(.downstream, from: variable) }
        if isAlone { lastReach = (first, basis.version, basis.reached.map { $0 }) }
        return basis.reached
    }

    private mutating func settle(_ block: Basis.Block) {
        let before = block.variables.map { values[$0] }
        for variable in block.variables { values[variable] = 0 }
        let right = block.variables.map { remainder(of: basis.nodes[$0].row, without: .absent) }
        let solution = block.solve(right, tolerance: 0)
        for (place, variable) in block.variables.enumerated() {
            values[variable] = before[place]
            settle(variable, at: solution[place])
        }
    }

    @inline(__always)
    private mutating func settle(_ variable: Index, at value: Double) {
        guard value != values[variable] || unsettled.contains(variable) else { return }
        values[variable] = value
        movedVariables.insert(variable)
        var place = basis.matrix.heads[variable]
        while place != .absent {
            let row = basis.matrix.entries[place].row
            if !basis.contains(row) { unchecked.insert(row) }
            place = basis.matrix.entries[place].next
        }
    }

    @inline(__always)
    private mutating func checkSide(of row: Index) {
        let residual = residual(of: row)
        let side = residual == 0 ? rows[row].side : Side(of: residual)
        let isNear = abs(residual) < Tolerance.room
        if side != rows[row].side || isNear != rows[row].isNear {
            setSide(of: row, to: side)
            rows[row].isNear = isNear
            touchedRows.insert(row)
        }
        if rows[row].penalty.kind(on: side) == .wall { infeasible.insert(row) }
    }

    /// The rows that are beyond a wall.
    mutating func infeasibleRows() -> [Index] {
        for row in infeasible.drain() where rows[row].penalty.kind(on: rows[row].side) == .wall {
            if residual(of: row) == 0 {
                setSide(of: row, to: .tight)
                touchedRows.insert(row)
            } else {
                infeasible.insert(row)
            }
        }
        return infeasible.members
    }
}
