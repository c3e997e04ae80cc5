/// Finds what a mistyped word was meant to be.
package enum NearMiss {
    /// The closest candidate within about one slip in three letters. Case is ignored; ties go to the first in sort order.
    package static func nearest(to word: String, among candidates: some Sequence<String>) -> String? {
        let typed = Array(word.lowercased().utf8)
        guard typed.count <= 100 else { return nil }
        let allowed = max(1, (typed.count + 1) / 3)
        var best: (distance: Int, word: String)?
        for candidate in candidates where abs(candidate.utf8.count - typed.count) <= allowed && candidate != word {
            let found = (distance(typed, Array(candidate.lowercased().utf8)), candidate)
            if found.0 <= allowed, found.0 < typed.count, best.map({ found < $0 }) ?? true { best = found }
        }
        return best?.word
    }

    /// Edit distance, in which swapping two neighbours is one edit.
    private static func distance(_ a: [UInt8], _ b: [UInt8]) -> Int {
        var (older, old) = ([Int](), Array(0...b.count))
        for i in a.indices {
            var row = [i + 1]
            for j in b.indices {
                var cost = min(old[j + 1] + 1, row[j] + 1, old[j] + (a[i] == b[j] ? 0 : 1))
                if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] { cost = min(cost, older[j - 1] + 1) }
                row.append(cost)
            }
            (older, old) = (old, row)
        }
        return old[b.count]
    }
}
