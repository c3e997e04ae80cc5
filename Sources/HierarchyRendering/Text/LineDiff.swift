/// The lines that go after `-` and those that come after `+`, each run with two lines of context.
package func diffLines(from old: [String], to new: [String]) -> [String] {
    var (removed, inserted) = (Set<Int>(), Set<Int>())
    let head = zip(old, new).prefix { $0 == $1 }.count
    let tail = zip(old[head...].reversed(), new[head...].reversed()).prefix { $0 == $1 }.count
    let (before, after) = (old[head..<old.count - tail], new[head..<new.count - tail])
    // Matching lines up costs the square of their number, which a long output is not worth.
    if before.count + after.count > 4_000 {
        (removed, inserted) = (Set(before.indices), Set(after.indices))
    } else {
        for change in after.difference(from: before) {
            switch change {
            case .remove(let offset, _, _): removed.insert(head + offset)
            case .insert(let offset, _, _): inserted.insert(head + offset)
            }
        }
    }
    var rows: [(mark: String, text: String)] = []
    var (i, j) = (0, 0)
    while i < old.count || j < new.count {
        if removed.contains(i) {
            rows.append(("-", old[i]))
            i += 1
        } else if inserted.contains(j) {
            rows.append(("+", new[j]))
            j += 1
        } else {
            rows.append((" ", old[i]))
            (i, j) = (i + 1, j + 1)
        }
    }
    var lines: [String] = []
    for (index, row) in rows.enumerated() {
        if rows[max(index - 2, 0)..<min(index + 3, rows.count)].contains(where: { $0.mark != " " }) {
            lines.append("\(row.mark) \(row.text)")
        } else if lines.last != "  ..." {
            lines.append("  ...")
        }
    }
    return lines
}
