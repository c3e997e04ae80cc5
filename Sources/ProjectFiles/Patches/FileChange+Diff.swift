import Foundation

extension FileChange {
    /// Lines that take the place of others. Lines count from 0, and keep their ends.
    package struct Hunk: Sendable {
        package var oldLines: Range<Int>
        package var newLines: Range<Int>
        package var inserted: [Bytes]
    }

    private static let context = 3

    package var hunks: [Hunk] {
        let after = Self.lines(of: new)
        return changedRuns(from: Self.lines(of: old), to: after).map {
            Hunk(oldLines: $0.old, newLines: $0.new, inserted: Array(after[$0.new]))
        }
    }

    /// In the unified format, with the path that `git apply` and `patch -p1` expect in the working folder.
    package var diff: [UInt8] {
        let before = Self.lines(of: old)
        var groups: [[Hunk]] = []
        for hunk in hunks {
            if let last = groups.last?.last, hunk.oldLines.lowerBound - last.oldLines.upperBound <= 2 * Self.context {
                groups[groups.count - 1].append(hunk)
            } else {
                groups.append([hunk])
            }
        }
        var text = groups.isEmpty ? [] : Array("--- \(name(under: "a/"))\n+++ \(name(under: "b/"))\n".utf8)
        func add(_ mark: Unicode.Scalar, _ lines: some Sequence<Bytes>) {
            for line in lines {
                text += [UInt8(ascii: mark)] + line
                if line.last != 0x0a { text += "\n\\ No newline at end of file\n".utf8 }
            }
        }
        for group in groups {
            let (first, last) = (group[0], group[group.count - 1])
            let lead = min(first.oldLines.lowerBound, Self.context)
            let trail = min(before.count - last.oldLines.upperBound, Self.context)
            let span = { (start: Int, end: Int) in "\(start - lead + 1),\(end + trail - start + lead)" }
            text += "@@ -\(span(first.oldLines.lowerBound, last.oldLines.upperBound)) ".utf8
            text += "+\(span(first.newLines.lowerBound, last.newLines.upperBound)) @@\n".utf8
            var next = first.oldLines.lowerBound - lead
            for hunk in group {
                add(" ", before[next..<hunk.oldLines.lowerBound])
                add("-", before[hunk.oldLines])
                add("+", hunk.inserted)
                next = hunk.oldLines.upperBound
            }
            add(" ", before[next..<next + trail])
        }
        return text
    }

    private func name(under prefix: String) -> String {
        let (here, full) = (InputFile.folder(of: "x") + "/", InputFile.realPath(of: path))
        let name =
            prefix
            + (full.hasPrefix(here) ? full.dropFirst(here.count) : Project.pathInRepository(full).trimmingPrefix("/"))
        guard name.utf8.contains(where: { $0 < 0x20 || $0.isOne(of: "\"\\") }) else {
            // Git ends a name that has spaces with a tab.
            return name.contains(" ") ? name + "\t" : name
        }
        let escaped = name.replacingScalars {
            $0.value < 0x20 || $0 == "\"" || $0 == "\\" ? String(format: "\\%03o", $0.value) : nil
        }
        return "\"\(escaped)\""
    }

    private static func lines(of data: Data) -> [Bytes] {
        var (rest, lines) = (Bytes(data), [Bytes]())
        while !rest.isEmpty {
            lines.append(rest[...(rest.firstIndex(of: 0x0a) ?? rest.endIndex - 1)])
            rest = rest.dropFirst(lines[lines.count - 1].count)
        }
        return lines
    }
}

/// The runs of lines in which two texts differ. Past `limit` lines between the first change and the last, they are one.
package func changedRuns<Line: Equatable>(from old: [Line], to new: [Line], limit: Int = .max) -> [(
    old: Range<Int>, new: Range<Int>
)] {
    let head = zip(old, new).prefix { $0 == $1 }.count
    let tail = zip(old[head...].reversed(), new[head...].reversed()).prefix { $0 == $1 }.count
    let (before, after) = (old[head..<old.count - tail], new[head..<new.count - tail])
    guard before.count + after.count <= limit else { return [(before.indices, after.indices)] }
    var (removed, inserted) = (Set<Int>(), Set<Int>())
    for change in after.difference(from: before) {
        switch change {
        case .remove(let offset, _, _): removed.insert(head + offset)
        case .insert(let offset, _, _): inserted.insert(head + offset)
        }
    }
    var (i, j, runs) = (head, head, [(old: Range<Int>, new: Range<Int>)]())
    while i < before.endIndex || j < after.endIndex {
        let start = (i, j)
        while removed.contains(i) { i += 1 }
        while inserted.contains(j) { j += 1 }
        if (i, j) != start { runs.append((start.0..<i, start.1..<j)) }
        (i, j) = (i + 1, j + 1)
    }
    return runs
}
