extension Simplex {
    /// What is wrong with the basis, if anything. Debug builds ask after each solve.
    ///
    /// Of a large system it reads only the variables that have moved, so that a solve still costs what it touches.
    var basisFault: String? {
        let variables = values.count <= 64 ? Array(0..<firstUnplaced) : movedVariables.members
        for variable in variables {
            if let fault = fault(of: variable) { return "variable \(variable) \(fault)" }
        }
        guard values.count <= 64 else { return nil }
        let count = basis.definedBy.count { $0 != .absent }
        return count == firstUnplaced ? nil : "the basis has \(count) rows for \(firstUnplaced) variables"
    }

    private func fault(of variable: Index) -> String? {
        let node = basis.nodes[variable]
        guard node.row != .absent, basis.definedBy[node.row] == variable else { return "has no row of its own" }
        guard node.pivot != 0, basis.matrix.terms(of: node.row).contains(Term(Variable(index: variable), node.pivot))
        else { return "has a pivot that is not its coefficient in row \(node.row)" }
        guard rows[node.row].side == .tight else { return "is defined by row \(node.row), which is not tight" }
        return node.block == .absent || basis.blocks[node.block] != nil ? nil : "is in a block that is gone"
    }
}
