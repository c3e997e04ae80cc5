/// The dual values: for each row, a list of costs from the highest rank down. Most rows feel only a few ranks.
struct Multipliers {
    private struct Link {
        var amount: Double
        var rank: Rank
        var next: Index
    }

    private var links: [Link] = []
    private var heads: [Index] = []
    private var spare = Index.absent

    mutating func reserveCapacity(rows: Int) {
        heads.reserveCapacity(rows)
        links.reserveCapacity(rows)
    }

    mutating func addRow() { heads.append(.absent) }

    mutating func removeAll() {
        links.removeAll(keepingCapacity: true)
        spare = .absent
        for row in heads.indices { heads[row] = .absent }
    }

    mutating func add(_ cost: Cost, to row: Index, order: borrowing Ranks) {
        guard cost.amount != 0 else { return }
        let level = order.level(of: cost.rank)
        var (previous, place) = (Index.absent, heads[row])
        while place != .absent, order.level(of: links[place].rank) > level {
            (previous, place) = (place, links[place].next)
        }
        if place != .absent, links[place].rank == cost.rank {
            links[place].amount.accumulate(cost.amount, tolerance: cost.rank.tolerance)
            guard links[place].amount == 0 else { return }
            if previous == .absent { heads[row] = links[place].next } else { links[previous].next = links[place].next }
            links[place].next = spare
            spare = place
            return
        }
        let link = Link(amount: cost.amount, rank: cost.rank, next: place)
        if spare == .absent {
            place = links.nextIndex
            links.append(link)
        } else {
            place = spare
            spare = links[place].next
            links[place] = link
        }
        if previous == .absent { heads[row] = place } else { links[previous].next = place }
    }

    func add(of row: Index, times factor: Double, to sum: inout RankedSum) {
        var place = heads[row]
        while place != .absent {
            sum.add(Cost(links[place].rank, links[place].amount), times: factor)
            place = links[place].next
        }
    }

    /// Removes and returns the row's highest cost.
    mutating func popFirst(of row: Index) -> Cost? {
        let place = heads[row]
        guard place != .absent else { return nil }
        heads[row] = links[place].next
        links[place].next = spare
        spare = place
        return Cost(links[place].rank, links[place].amount)
    }

    mutating func clear(_ row: Index) {
        while popFirst(of: row) != nil {}
    }

    /// The row's multiplier less `slope`, at the highest rank where they differ.
    func difference(of row: Index, from slope: Slope, order: borrowing Ranks) -> Cost? {
        var place = heads[row]
        var (next, last) = (slope.major, slope.minor)
        while place != .absent {
            let link = links[place]
            var amount = link.amount
            if next.amount != 0, order.level(of: next.rank) >= order.level(of: link.rank) {
                guard next.rank == link.rank else { break }
                amount.accumulate(-next.amount, tolerance: link.rank.tolerance)
                (next, last.amount) = (last, 0)
            }
            if abs(amount) > Tolerance.cost { return Cost(link.rank, amount) }
            place = link.next
        }
        return next.amount == 0 ? nil : Cost(next.rank, -next.amount)
    }
}
