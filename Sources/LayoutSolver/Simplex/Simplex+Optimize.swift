extension Simplex {
    enum Outcome {
        case optimal
        /// A probe can be pushed without end.
        case unbounded
        case stopped
        /// It ran out of iterations. The values are those of some vertex, which need not be the best.
        case unsettled
    }

    /// Takes in the edits, and pivots until no cost at `lowest` or above can fall.
    @discardableResult
    mutating func optimize(through lowest: Rank = .unique, shouldStop: () -> Bool = { false }) -> Outcome {
        if firstUnplaced > 0, structuralEdits > 32 + values.count / 4 { restart() }
        structuralEdits = 0
        if firstUnplaced < values.count { crash() }
        settle()
        // Settling can show that rounding has put a row on the wrong side, which takes more pivots, but not for ever.
        for _ in 0..<8 {
            let outcome = descend(to: ranks.level(of: lowest), shouldStop: shouldStop)
            if outcome == .unsettled { break }
            if outcome != .optimal || unsettled.isEmpty { return outcome }
            settle()
        }
        settle()
        return .unsettled
    }

    private mutating func descend(to level: Double, shouldStop: () -> Bool) -> Outcome {
        var pricingWork = price(through: level)
        var workSincePricing = 0
        var degeneratePivots = 0
        var equalitiesEntered = 0
        // Only arithmetic that has overflowed or lost all its digits comes near this limit.
        for attempt in 1...(attemptLimit ?? 1000 + 200 * rows.count) {
            // Each edge is measured before it is taken, so stale multipliers only waste work. Pricing waits until that
            // work matches its own, and then neither can outgrow the other.
            var next = workSincePricing > pricingWork ? nil : nextCandidate(from: level)
            while next == nil {
                pricingWork = price(through: level)
                workSincePricing = 0
                next = nextCandidate(from: level)
                if pricedLevel <= level { break }
            }
            guard let candidate = next else { return .optimal }
            if attempt % 64 == 0, shouldStop() {
                unpriced.insert(candidate.row)
                return .stopped
            }
            if exchangeForParallelRow(candidate) { continue }
            let isWorthTaking = measure(candidate)
            workSincePricing += basis.reached.count
            guard isWorthTaking else { continue }
            guard let kink = blockingKink(shufflingTies: degeneratePivots > 20) else {
                guard basis.rates.contains(where: { rows[$0.index].constant.isInfinite }) else { continue }
                unpriced.insert(candidate.row)
                return .unbounded
            }
            degeneratePivots = kink.step > 0 ? 0 : degeneratePivots + 1
            advance(to: kink)
            exchange(candidate.row, toward: candidate.side, for: kink.row)
            guard pricedLevel.isFinite, isOptionalEquality(kink.row) else { continue }
            equalitiesEntered += 1
            if equalitiesEntered == 8, imbalancedRanks.members.count > 48 {
                _ = price(through: level)
                leap(upTo: ranks.level(of: rows[kink.row].penalty.rank))
                pricingWork = price(through: level)
            }
        }
        return .unsettled
    }

    /// The steepest candidate at the highest rank. The heap may hold entries that later prices have overtaken.
    private mutating func nextCandidate(from level: Double) -> Candidate? {
        while let listed = candidates.first, listed.level >= max(level, pricedLevel) {
            _ = candidates.popFirst()
            if let current = candidate(listed.row), !listed.precedes(current) { return current }
        }
        return nil
    }

    /// Measures a candidate's edge. Where the cost does not fall after all, corrects the multiplier or has it priced.
    private mutating func measure(_ candidate: Candidate) -> Bool {
        let (row, side) = (candidate.row, candidate.side)
        measureEdge(of: row, toward: side)
        let slope = rows[row].penalty.slope(on: side)
        derivative.add(slope, times: side.sign)
        if derivative.isNegative(in: ranks) { return true }
        if rows[row].isRemoved, derivative.ranks.allSatisfy({ abs(derivative[$0]) <= Tolerance.cost }) { return true }
        guard imbalancedRanks.isEmpty else {
            unpriced.insert(row)
            pricesEveryRank = !imbalancedRanks.members.contains { ranks.level(of: Rank(index: $0)) >= pricedLevel }
            return false
        }
        derivative.add(slope, times: -side.sign)
        adoptMeasuredMultiplier(of: row, toward: side)
        if let corrected = self.candidate(row), corrected.side != side { candidates.insert(corrected) }
        return false
    }

    /// Rows, each with a multiplier, whose terms cancel and whose constants do not, so that they cannot all hold. The
    /// given row comes first. It must be the only infeasible one, after `optimize`.
    mutating func certificate(against row: Index) -> [Nonzero] {
        let sign = rows[row].side.sign
        basis.express(basis.matrix.terms(of: row))
        let walls = basis.combination.filter { rows[$0.index].penalty.hasWall }
        return [Nonzero(row, -sign)] + walls.map { Nonzero($0.index, sign * $0.value) }
    }
}
