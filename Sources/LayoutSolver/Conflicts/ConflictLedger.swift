/// The rows that could not hold, each with the rows that it could not hold with.
struct ConflictLedger {
    struct Verdict {
        /// Includes the row itself.
        var witnesses: [RowID]
        /// The contradiction is only noise, so the row stays required, with its constant moved to agree.
        var isForgiven: Bool
        fileprivate var serial: Int32 = 0

        init(witnesses: [RowID], isForgiven: Bool) { (self.witnesses, self.isForgiven) = (witnesses, isForgiven) }
    }

    /// The verdicts that one row is a witness in. Withdrawn ones stay listed until they are the greater part.
    private struct Appearances {
        var listed: [(row: RowID, serial: Int32)] = []
        var standing: Int32 = 0
    }

    private(set) var verdicts: [RowID: Verdict] = [:]
    /// How many verdicts there have been, and how many witnesses they have had.
    private(set) var effort = (verdicts: 0, witnesses: 0)
    private var appearances: [Appearances] = []
    private var lastSerial: Int32 = 0
    /// Minimal conflicts, worked out when first asked for.
    var proofs: [RowID: Conflict] = [:]
    /// For the owner to drain: the rows that may have been broken, mended or rewritten while broken.
    var changed = WorkList()

    var brokenRows: [RowID] { verdicts.compactMap { $0.value.isForgiven ? nil : $0.key }.sorted() }

    func isBroken(_ id: RowID) -> Bool { verdicts[id]?.isForgiven == false }

    func isWitness(_ id: RowID) -> Bool { id.index < appearances.count && appearances[id.index].standing > 0 }

    /// The rows whose verdicts rest on this one.
    func dependents(of id: RowID) -> [RowID] {
        isWitness(id) ? appearances[id.index].listed.filter(stands).map(\.row).sorted() : []
    }

    mutating func record(_ verdict: Verdict, on id: RowID) {
        withdrawVerdict(on: id)
        lastSerial &+= 1
        effort = (effort.verdicts + 1, effort.witnesses + verdict.witnesses.count)
        verdicts[id] = verdict
        verdicts[id]?.serial = lastSerial
        changed.insert(id.index)
        for witness in verdict.witnesses {
            while appearances.count <= witness.index { appearances.append(Appearances()) }
            if appearances[witness.index].listed.count > 8 + 2 * appearances[witness.index].standing {
                appearances[witness.index].listed = appearances[witness.index].listed.filter(stands)
            }
            appearances[witness.index].listed.append((id, lastSerial))
            appearances[witness.index].standing += 1
        }
    }

    mutating func withdrawVerdict(on id: RowID) {
        guard let verdict = verdicts.removeValue(forKey: id) else { return }
        changed.insert(id.index)
        for witness in verdict.witnesses { appearances[witness.index].standing -= 1 }
    }

    mutating func forgetProofs() {
        if !proofs.isEmpty { proofs = [:] }
    }

    private func stands(_ entry: (row: RowID, serial: Int32)) -> Bool { verdicts[entry.row]?.serial == entry.serial }
}
