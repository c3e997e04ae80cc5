/// The factors of a square sparse matrix, by Gaussian elimination with the shortest row first.
struct SparseLU {
    private struct Pivot {
        var row: Index
        var column: Index
        var value: Double
        /// The multiples of this row that were taken from later ones, in `lower`.
        var lower: Range<Int>
        /// The rest of this row, in `upper`.
        var upper: Range<Int>
    }

    private var pivots: [Pivot] = []
    private var lower: [Nonzero] = []
    private var upper: [Nonzero] = []

    /// How many of its rows are independent, beyond rounding.
    var rank: Int { pivots.count { abs($0.value) > Tolerance.direction } }

    init(_ matrix: consuming ActiveMatrix) {
        pivots.reserveCapacity(matrix.size)
        while let (row, column, value) = matrix.takePivot() {
            let starts = (lower: lower.count, upper: upper.count)
            upper += matrix.pivotRow
            matrix.eliminate(column, pivot: value, recordingIn: &lower)
            pivots.append(
                Pivot(
                    row: row, column: column, value: value, lower: starts.lower..<lower.count,
                    upper: starts.upper..<upper.count))
        }
    }

    /// Solves `A x = right`, using `right` up. `x` must start as zeros.
    func solve(_ right: inout [Double], into x: inout [Double], tolerance: Double) {
        for pivot in pivots where right[pivot.row] != 0 {
            let value = right[pivot.row]
            for place in pivot.lower {
                right[lower[place].index].accumulate(-lower[place].value * value, tolerance: tolerance)
            }
        }
        for pivot in pivots.reversed() {
            var value = right[pivot.row]
            for place in pivot.upper {
                value.accumulate(-upper[place].value * x[upper[place].index], tolerance: tolerance)
            }
            x[pivot.column] = value / pivot.value
        }
    }

    /// Solves `y A = right`, using `right` up. `y` must start as zeros.
    func solveTransposed(_ right: inout [Double], into y: inout [Double], tolerance: Double) {
        for pivot in pivots where right[pivot.column] != 0 {
            let value = right[pivot.column] / pivot.value
            y[pivot.row] = value
            for place in pivot.upper {
                right[upper[place].index].accumulate(-upper[place].value * value, tolerance: tolerance)
            }
        }
        for pivot in pivots.reversed() {
            var value = y[pivot.row]
            for place in pivot.lower {
                value.accumulate(-lower[place].value * y[lower[place].index], tolerance: tolerance)
            }
            y[pivot.row] = value
        }
    }
}
