/// Maps lengths on one axis to the cells of a terminal.
///
/// A cell is far larger than the usual gap between views, so a true scale would draw a view on top of its superview's
/// edge. Here edges that differ get cells of their own while there are enough, and the wide gaps give way.
struct Ruler {
    private var edges: [Double] = []
    private var cells: [Int] = []

    /// How many cells it uses.
    var count: Int { (cells.last ?? 0) + 1 }

    /// `scale` is the cells to a point that it aims for, and `limit` the most cells that it may use.
    init(edges given: [Double], scale: Double, limit: Int) {
        let sorted = given.sorted()
        let length = (sorted.last ?? 0) - (sorted.first ?? 0)
        // Edges that are close share a cell, from half a point apart up to whatever makes them few enough.
        var tolerance = 0.5
        repeat {
            edges = []
            for edge in sorted where edges.last.map({ edge - $0 > tolerance }) ?? true { edges.append(edge) }
            tolerance = max(tolerance * 1.25, length / 4096)
        } while edges.count > max(limit, 2)

        let gaps = zip(edges, edges.dropFirst()).map { $1 - $0 }
        var scale = min(scale, Double(limit) / max(length, 1))
        repeat {
            cells = gaps.reduce(into: [0]) { $0.append(($0.last ?? 0) + max(Int(($1 * scale).rounded()), 1)) }
            scale *= 0.98
        } while count > max(limit, 2)
    }

    /// The cell of one of the edges that it was given.
    subscript(edge: Double) -> Int {
        cells[edges.lastIndex { $0 <= edge } ?? 0]
    }
}
