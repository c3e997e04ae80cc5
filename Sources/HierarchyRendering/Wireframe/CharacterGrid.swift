/// Boxes and words on the cells of a terminal.
struct CharacterGrid {
    /// Each is its horizontal, its vertical, and its corners clockwise from the top left.
    enum Pen: String {
        case plain = "─│┌┐┘└"
        case dashed = "╌╎┌┐┘└"
        case heavy = "━┃┏┓┛┗"
        case double = "═║╔╗╝╚"
    }

    struct Box {
        var columns: ClosedRange<Int>
        var rows: ClosedRange<Int>
    }

    private struct Cell {
        /// The ways that lines leave the cell: 1 left, 2 right, 4 up and 8 down.
        var arms = 0
        var pen = Pen.plain
        /// Empty in the second cell of a wide character.
        var text: String?
    }

    private static let junctions = Array(" ───│┘└┴│┐┌┬│┤├┼")
    private var cells: [[Cell]]

    init(columns: Int, rows: Int) {
        cells = Array(repeating: Array(repeating: Cell(), count: columns), count: rows)
    }

    var lines: [String] {
        cells.map { row in
            let used = row.lastIndex { $0.arms != 0 || $0.text != nil } ?? -1
            return row.prefix(used + 1).map { $0.text ?? String(Self.character(for: $0)) }.joined()
        }
    }

    /// Rubs out what lies within the box's edges.
    mutating func clear(_ box: Box) {
        for row in box.rows {
            for column in box.columns {
                let horizontal = (column > box.columns.lowerBound ? 1 : 0) | (column < box.columns.upperBound ? 2 : 0)
                let vertical = (row > box.rows.lowerBound ? 4 : 0) | (row < box.rows.upperBound ? 8 : 0)
                cells[row][column].arms &= ~(horizontal | vertical)
                if horizontal | vertical == 15 { cells[row][column] = Cell() }
            }
        }
    }

    mutating func stroke(_ box: Box, with pen: Pen) {
        func join(_ row: Int, _ column: Int, _ arm: Int) {
            cells[row][column].arms |= arm
            if pen != .plain { cells[row][column].pen = pen }
        }
        for row in [box.rows.lowerBound, box.rows.upperBound] {
            for column in box.columns.dropLast() {
                join(row, column, 2)
                join(row, column + 1, 1)
            }
        }
        for column in [box.columns.lowerBound, box.columns.upperBound] {
            for row in box.rows.dropLast() {
                join(row, column, 8)
                join(row + 1, column, 4)
            }
        }
    }

    /// The longest stretch of the row that has no words and no line that goes up or down.
    func freeStretch(in columns: Range<Int>, row: Int) -> Range<Int> {
        var (best, start) = (columns.lowerBound..<columns.lowerBound, columns.lowerBound)
        for column in columns {
            if cells[row][column].text != nil || cells[row][column].arms > 3 {
                start = column + 1
            } else if column + 1 - start > best.count {
                best = start..<column + 1
            }
        }
        return best
    }

    func isEmpty(_ columns: Range<Int>, row: Int) -> Bool {
        columns.upperBound <= cells[row].count && cells[row][columns].allSatisfy { $0.text == nil && $0.arms == 0 }
    }

    /// The caller sees to it that the text fits.
    mutating func write(_ text: String, column: Int, row: Int) {
        var column = column
        for character in text {
            for offset in 0..<character.columns {
                cells[row][column + offset].text = offset == 0 ? String(character) : ""
            }
            column += character.columns
        }
    }

    private static func character(for cell: Cell) -> Character {
        let plain = junctions[cell.arms]
        return zip(Pen.plain.rawValue, cell.pen.rawValue).first { $0.0 == plain }?.1 ?? plain
    }
}
