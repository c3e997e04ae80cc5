/// The multipliers, which say what rows are worth releasing.
///
/// Every row pulls on its variables: one outside the basis with its slope, one inside with its multiplier. The pulls
/// cancel, and the vertex is optimal when each multiplier lies between its row's two slopes. A change of slope is only
/// noted, as an imbalance, and many are passed upstream to the multipliers at once.
extension Simplex {
    struct Candidate: HeapElement {
        var level: Double
        var gain: Double
        var row: Index
        var side: Side

        func precedes(_ other: Candidate) -> Bool {
            if level != other.level { return level > other.level }
            return gain != other.gain ? gain > other.gain : row < other.row
        }
    }

    @inline(__always)
    mutating func setSide(of row: Index, to side: Side) {
        let state = rows[row]
        guard side != state.side else { return }
        if state.penalty.kind(on: state.side) != .free { pull(row, with: state.slope, times: -1) }
        if state.penalty.kind(on: side) != .free { pull(row, with: state.penalty.slope(on: side), times: 1) }
        rows[row].side = side
    }

    mutating func pull(_ row: Index, with slope: Slope, times factor: Double) {
        pull(row, with: slope.major, times: factor)
        pull(row, with: slope.minor, times: factor)
    }

    mutating func pull(_ row: Index, with cost: Cost, times factor: Double) {
        guard cost.amount != 0 else { return }
        while imbalances.count <= cost.rank.index { imbalances.append([]) }
        imbalancedRanks.insert(cost.rank.index)
        for place in basis.matrix.spans[row] {
            let entry = basis.matrix.entries[place]
            imbalances[cost.rank.index].append(Nonzero(entry.variable, factor * cost.amount * entry.coefficient))
        }
    }

    /// Brings the multipliers and the candidates up to date, down to `pricedLevel`. Returns a measure of the work.
    mutating func price(through level: Double) -> Int {
        let due = takeDueRanks(through: level)
        basis.beginSearch()
        for rank in due { basis.searchUpstream(from: imbalances[rank]) }
        let work = basis.reached.count
        for index in due {
            let rank = Rank(index: index)
            basis.solveUpstream(imbalances[index], tolerance: rank.tolerance)
            imbalances[index].removeAll(keepingCapacity: true)
            for part in basis.combination where !rows[part.index].penalty.isHardEquality {
                multipliers.add(Cost(rank, -part.value), to: part.index, order: ranks)
                unpriced.insert(part.index)
            }
        }
        for row in softened.members where basis.contains(row) {
            measureEdge(of: row, toward: .above)
            adoptMeasuredMultiplier(of: row, toward: .above)
        }
        softened.removeAll()
        for row in unpriced.members {
            touchedRows.insert(row)
            if let candidate = candidate(row) { candidates.insert(candidate) }
        }
        unpriced.removeAll()
        return work
    }

    /// A stack can have a rank for each of its views, and pricing one costs as much as pricing a few. So where there are
    /// many, the lower wait until the higher are settled, by when most of their imbalances have cancelled.
    private mutating func takeDueRanks(through level: Double) -> [Index] {
        let (many, atOnce, ranks) = (16, 2, ranks)
        var due = imbalancedRanks.drain()
        defer { pricesEveryRank = false }
        pricedLevel = -.infinity
        guard due.count > many else { return due }
        // Lowest first, so that each goes at the head of a row's multipliers.
        due.sort { ranks.level(of: Rank(index: $0)) < ranks.level(of: Rank(index: $1)) }
        guard softened.isEmpty, !pricesEveryRank else { return due }
        let highest = due.suffix(atOnce).filter { ranks.level(of: Rank(index: $0)) >= level }
        for rank in due.dropLast(highest.count) { imbalancedRanks.insert(rank) }
        pricedLevel = highest.count < atOnce ? level : ranks.level(of: Rank(index: highest[0]))
        return highest
    }

    /// The side to which the row should be released, if its multiplier says that the cost would fall.
    func candidate(_ row: Index) -> Candidate? {
        guard basis.contains(row) else { return nil }
        if let candidate = candidate(row, toward: .above) ?? candidate(row, toward: .below) { return candidate }
        return rows[row].isRemoved ? Candidate(level: ranks.level(of: .unique), gain: 0, row: row, side: .above) : nil
    }

    @inline(__always)
    private func candidate(_ row: Index, toward side: Side) -> Candidate? {
        let penalty = rows[row].penalty
        guard penalty.kind(on: side) != .wall,
            let excess = multipliers.difference(of: row, from: penalty.slope(on: side), order: ranks),
            excess.amount * side.sign > 0
        else { return nil }
        return Candidate(level: ranks.level(of: excess.rank), gain: abs(excess.amount), row: row, side: side)
    }

    /// Finds the edge along which a row leaves the basis, and the `derivative` of the other rows' cost along it.
    mutating func measureEdge(of row: Index, toward side: Side) {
        basis.solveDownstream(from: CollectionOfOne(Nonzero(row, side.sign)))
        derivative.reset(rankCount: ranks.count)
        for rate in basis.rates { derivative.add(rows[rate.index].slope, times: rate.value) }
    }

    /// Replaces a multiplier with the one that `measureEdge` has found. No imbalance may be waiting.
    mutating func adoptMeasuredMultiplier(of row: Index, toward side: Side) {
        multipliers.clear(row)
        for rank in derivative.ranks {
            multipliers.add(Cost(rank, -side.sign * derivative[rank]), to: row, order: ranks)
        }
        touchedRows.insert(row)
    }

    mutating func forgetMultipliers() {
        multipliers.removeAll()
        for rank in imbalancedRanks.drain() { imbalances[rank].removeAll() }
        softened.removeAll()
        candidates.removeAll()
    }
}
