extension String {
    /// How many columns of a terminal the text takes: two for East Asian characters and emoji.
    package var columns: Int {
        utf8.allSatisfy { $0 < 0x80 } ? utf8.count : reduce(0) { $0 + $1.columns }
    }

    package func padded(to width: Int, onLeft: Bool = false) -> String {
        let padding = String(repeating: " ", count: max(width - columns, 0))
        return onLeft ? padding + self : self + padding
    }
}

extension Character {
    package var columns: Int {
        guard let scalar = unicodeScalars.first else { return 0 }
        switch scalar.value {
        case 0x1100...0x115f, 0x2e80...0xa4cf, 0xac00...0xd7a3, 0xf900...0xfaff, 0xfe30...0xfe6f, 0xff00...0xff60,
            0xffe0...0xffe6, 0x20000...0x3fffd:
            return 2
        default:
            return scalar.properties.isEmojiPresentation ? 2 : 1
        }
    }
}

/// Lines whose cells are lined up in columns, two spaces apart. Columns that are empty throughout take no room.
package func alignedColumns(_ rows: [[String]], indent: String = "") -> [String] {
    var widths: [Int] = []
    for row in rows {
        widths += repeatElement(0, count: max(row.count - widths.count, 0))
        for (column, cell) in row.enumerated() { widths[column] = max(widths[column], cell.columns) }
    }
    return rows.map { row in
        let last = row.lastIndex { !$0.isEmpty } ?? -1
        let used = row.indices.filter { $0 <= last && widths[$0] > 0 }
        return indent + used.map { $0 == last ? row[$0] : row[$0].padded(to: widths[$0]) }.joined(separator: "  ")
    }
}

/// The words in lines of at most `width` columns, the first led by `first` and the others by `rest`.
package func filledLines(_ words: [String], first: String, rest: String, width: Int) -> [String] {
    var lines = [first + (words.first ?? "")]
    for word in words.dropFirst() {
        if lines[lines.count - 1].columns + 1 + word.columns > width {
            lines.append(rest + word)
        } else {
            lines[lines.count - 1] += " " + word
        }
    }
    return lines
}
