/// As many tight rows as there are variables, each matched to the variable that it defines.
///
/// The matching stands in for a factorisation. A variable is *downstream* of the other variables of its row, and in
/// layouts that graph has few cycles. So a solve walks only what its right-hand side can reach and substitutes along
/// the way, and only the cycles (the *blocks* of the block triangular form) are factorised. Nothing is left behind by
/// an exchange of rows, so nothing grows or drifts however many there are.
struct Basis {
    struct Node {
        var row = Index.absent
        var block = Index.absent
        /// The variable's coefficient in its row.
        var pivot = 1.0
    }

    /// Variables that define each other, and have to be solved together.
    struct Block {
        var variables: [Index]
        var factors: SparseLU

        var isRegular: Bool { factors.rank == variables.count }
    }

    var matrix = SparseMatrix()
    private(set) var nodes: [Node] = []
    /// The variable that each row defines; `absent` for a row outside the basis.
    private(set) var definedBy: [Index] = []
    private(set) var blocks: [Block?] = []
    /// Counts the changes to the matching.
    private(set) var version = 0
    private var spareBlocks: [Index] = []

    /// The state of the last search, and the variables that it reached, last to be solved first.
    var visits: [Visit] = []
    var unfinished: [Index] = []
    var reached: [Index] = []

    /// The results of `solveDownstream`: how fast each variable moves, and each row outside the basis.
    var moves: [Nonzero] = []
    var rates: [Nonzero] = []
    /// The result of `solveUpstream`: a multiplier for each row of the basis that is needed.
    var combination: [Nonzero] = []

    /// Scratch space, all zero between solves.
    var rowSums: [Double] = []
    var variableSums: [Double] = []

    func contains(_ row: Index) -> Bool { definedBy[row] != .absent }

    mutating func reserveCapacity(variables: Int, rows: Int) {
        matrix.reserveCapacity(variables: variables, rows: rows)
        nodes.reserveCapacity(variables)
        visits.reserveCapacity(variables)
        reached.reserveCapacity(variables)
        combination.reserveCapacity(variables)
        variableSums.reserveCapacity(variables)
        definedBy.reserveCapacity(rows)
        rowSums.reserveCapacity(rows)
    }

    mutating func addVariable() {
        matrix.addColumn()
        nodes.append(Node())
        visits.append(Visit())
        variableSums.append(0)
    }

    mutating func addRow(_ terms: some Collection<Term>) -> Index {
        let row = matrix.addRow(terms)
        if row == definedBy.count {
            definedBy.append(.absent)
            rowSums.append(0)
        }
        return row
    }

    mutating func removeAll() {
        for variable in nodes.indices { nodes[variable] = Node() }
        for row in definedBy.indices { definedBy[row] = .absent }
        blocks = []
        spareBlocks = []
    }

    mutating func match(_ variable: Index, with row: Index) {
        version += 1
        discardBlock(of: variable)
        definedBy[row] = variable
        nodes[variable].row = row
        for place in matrix.spans[row] where matrix.entries[place].variable == variable {
            nodes[variable].pivot = matrix.entries[place].coefficient
        }
    }

    mutating func unmatch(_ row: Index) { definedBy[row] = .absent }

    /// Shifts the matching along the path from one row to the other. The last search must have gone downstream from
    /// `leaving` alone, and reached `entering`.
    mutating func exchange(_ leaving: Index, for entering: Index) {
        var variable = Index.absent
        for place in matrix.spans[entering] where visits[matrix.entries[place].variable].number != 0 {
            variable = matrix.entries[place].variable
        }
        var row = entering
        while variable != .absent {
            let displaced = nodes[variable].row
            match(variable, with: row)
            row = displaced
            variable = visits[variable].parent
        }
        definedBy[leaving] = .absent
    }

    /// Makes sure that a strongly connected set of variables has its factors.
    mutating func factorize(_ variables: [Index]) {
        for variable in variables { discardBlock(of: variable) }
        // Until the block has its index, `block` holds each variable's place in it.
        for (place, variable) in variables.enumerated() { nodes[variable].block = -2 - Index(place) }
        var active = ActiveMatrix(size: variables.count)
        for (row, variable) in variables.enumerated() {
            for place in matrix.spans[nodes[variable].row] {
                let entry = matrix.entries[place]
                let mark = nodes[entry.variable].block
                if mark < .absent { active.insert(entry.coefficient, row: Index(row), column: -2 - mark) }
            }
        }
        let block = spareBlocks.popLast() ?? blocks.nextIndex
        if block == blocks.count { blocks.append(nil) }
        blocks[block] = Block(variables: variables, factors: SparseLU(active))
        for variable in variables { nodes[variable].block = block }
    }

    private mutating func discardBlock(of variable: Index) {
        let index = nodes[variable].block
        guard index != .absent, let block = blocks[index].take() else { return }
        for member in block.variables { nodes[member].block = .absent }
        spareBlocks.append(index)
    }
}
