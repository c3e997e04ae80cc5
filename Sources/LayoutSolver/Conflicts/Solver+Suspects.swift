extension Solver {
    /// A broken row may be in several conflicts, and which of them its witnesses show depends on the order of edits.
    /// So the search starts afresh among the more durable rows around it, and widens until it finds the nearest. Only
    /// a conflict that is too far-flung for that is taken from the witnesses.
    func minimalConflict(breaking broken: RowID, witnesses: [RowID]) -> Conflict? {
        func search(among suspects: Suspects) -> Conflict? {
            var suspects = suspects
            while suspects.widen(through: { demand(of: $0).strength == .fact }) {}
            let mostDurableFirst = suspects.rows.sorted { isLessDurable($1, $0) }
            var search = ConflictSearch(breaking: broken, among: mostDurableFirst, in: self)
            return search.minimalConflict(shouldStop: shouldStop)
        }
        var suspects = Suspects(against: broken, startingFrom: [broken], in: self)
        var size = 24
        while suspects.rows.count < 1000 {
            let hasGrown = suspects.widen { _ in true }
            guard !hasGrown || suspects.rows.count >= size else { continue }
            if suspects.rows.count < 1000, let conflict = search(among: suspects) { return conflict }
            if !hasGrown { break }
            size = 3 * suspects.rows.count
        }
        return search(among: Suspects(against: broken, startingFrom: witnesses, in: self))
    }
}

/// A growing set of kept hard rows that are more durable than a broken one.
private struct Suspects {
    private(set) var rows: [RowID]
    private let broken: RowID
    private let solver: Solver
    /// The rows before this one have had their neighbours added.
    private var frontier = 0
    private var seenRows: Set<RowID>
    private var seenVariables = Set<Index>()

    init(against broken: RowID, startingFrom rows: [RowID], in solver: Solver) {
        self.rows = rows
        self.broken = broken
        self.solver = solver
        seenRows = Set(rows)
    }

    /// Adds the rows that share a variable with the last ones added. Returns whether there were any.
    mutating func widen(through include: (RowID) -> Bool) -> Bool {
        let matrix = solver.simplex.basis.matrix
        let last = rows[frontier...]
        frontier = rows.count
        var found: [RowID] = []
        for id in last {
            for place in matrix.spans[solver.slots[id.index]] {
                let variable = matrix.entries[place].variable
                guard seenVariables.insert(variable).inserted else { continue }
                found += keptRows(on: variable).filter {
                    include($0) && seenRows.insert($0).inserted && solver.isLessDurable(broken, $0)
                }
            }
        }
        rows += found
        return !found.isEmpty
    }

    /// A variable that a fact fixes connects nothing, so then that fact stands for all its rows.
    private func keptRows(on variable: Index) -> [RowID] {
        let simplex = solver.simplex
        var (kept, fixing): ([RowID], [RowID]) = ([], [])
        for entry in simplex.basis.matrix.column(variable) where simplex.rows[entry.row].penalty.hasWall {
            guard let id = solver.owner(of: entry.row) else { continue }
            kept.append(id)
            let isFixing =
                simplex.rows[entry.row].penalty.isHardEquality && simplex.basis.matrix.length(of: entry.row) == 1
            if isFixing, solver.demand(of: id).strength == .fact, solver.isLessDurable(broken, id) { fixing.append(id) }
        }
        return fixing.isEmpty ? kept : fixing
    }
}
