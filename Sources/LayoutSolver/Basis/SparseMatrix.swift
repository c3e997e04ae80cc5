/// The coefficients of all rows, readable by row and by column. Adding or removing a row costs its length.
struct SparseMatrix {
    struct Entry {
        var coefficient: Double
        var row: Index
        var variable: Index
        /// The neighbours in the column.
        var next: Index
        var previous: Index
    }

    private(set) var entries: [Entry] = []
    /// The entries of each row.
    private(set) var spans: [Range<Index>] = []
    /// The first entry of each column.
    private(set) var heads: [Index] = []
    /// Removed rows by length. A new row of that length takes over the index and the entries.
    private var spareRows: [[Index]] = []
    private var sums: [Double] = []
    private var merged: [Nonzero] = []

    mutating func reserveCapacity(variables: Int, rows: Int) {
        entries.reserveCapacity(3 * rows)
        spans.reserveCapacity(rows)
        heads.reserveCapacity(variables)
        sums.reserveCapacity(variables)
    }

    mutating func addColumn() {
        heads.append(.absent)
        sums.append(0)
    }

    /// Terms of one variable are summed, and dropped if they cancel.
    mutating func addRow(_ terms: some Collection<Term>) -> Index {
        let length = merge(terms)
        let spare = length < spareRows.count ? spareRows[length].popLast() : nil
        let row = spare ?? spans.nextIndex
        if spare == nil { spans.append(entries.nextIndex..<entries.nextIndex + Index(length)) }
        var place = spans[row].lowerBound
        for index in 0..<length {
            let term = merged[index]
            let head = heads[term.index]
            let entry = Entry(coefficient: term.value, row: row, variable: term.index, next: head, previous: .absent)
            if spare == nil { entries.append(entry) } else { entries[place] = entry }
            if head != .absent { entries[head].previous = place }
            heads[term.index] = place
            place += 1
        }
        return row
    }

    /// Whether adding the terms would give the row's entries.
    mutating func row(_ row: Index, has terms: [Term]) -> Bool {
        guard merge(terms) == length(of: row) else { return false }
        return zip(spans[row], merged).allSatisfy {
            entries[$0].variable == $1.index && entries[$0].coefficient == $1.value
        }
    }

    /// Puts the summed terms at the start of `merged`, and returns how many there are.
    @inline(__always)
    private mutating func merge(_ terms: some Collection<Term>) -> Int {
        while merged.count < terms.count { merged.append(Nonzero(.absent, 0)) }
        if terms.count == 1, let term = terms.first, term.coefficient != 0 {
            merged[0] = Nonzero(term.variable.index, term.coefficient)
            return 1
        }
        var length = 0
        for term in terms { sums[term.variable.index].accumulate(term.coefficient) }
        for term in terms where sums[term.variable.index] != 0 {
            merged[length] = Nonzero(term.variable.index, sums[term.variable.index])
            sums[term.variable.index] = 0
            length += 1
        }
        return length
    }

    mutating func removeRow(_ row: Index) {
        for place in spans[row] {
            let entry = entries[place]
            if entry.next != .absent { entries[entry.next].previous = entry.previous }
            if entry.previous == .absent {
                heads[entry.variable] = entry.next
            } else {
                entries[entry.previous].next = entry.next
            }
        }
        while spareRows.count <= length(of: row) { spareRows.append([]) }
        spareRows[length(of: row)].append(row)
    }

    func length(of row: Index) -> Int { Int(spans[row].upperBound - spans[row].lowerBound) }

    func terms(of row: Index) -> [Term] {
        spans[row].map { Term(Variable(index: entries[$0].variable), entries[$0].coefficient) }
    }

    /// The entries of a column. The sequence holds on to the matrix, so the hottest loops follow `next` themselves.
    func column(_ variable: Index) -> Column { Column(entries: entries, place: heads[variable]) }

    struct Column: Sequence, IteratorProtocol {
        let entries: [Entry]
        var place: Index

        @inline(__always)
        mutating func next() -> Entry? {
            if place == .absent { return nil }
            let entry = entries[place]
            place = entry.next
            return entry
        }
    }
}
