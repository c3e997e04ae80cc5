/// Text broken into lines, as a label breaks it.
package struct TextLayout: Sendable {
    package struct Line: Sendable {
        /// Of Unicode scalars.
        let range: Range<Int>
        package let width: Double
        /// How far the line's baseline lies below the top of the text.
        package let baseline: Double
    }

    /// The lines that are shown.
    package private(set) var lines: [Line] = []
    /// How many lines the whole text takes, which is more than are shown where `numberOfLines` cuts it short.
    package private(set) var neededLineCount = 0
    /// Of the lines that are shown, before rounding.
    package private(set) var size = (width: 0.0, height: 0.0)
    /// The font of the first run.
    package let font: ResolvedFont
    /// Whether any run is in a font that uidb has no widths for.
    package let hasUnknownFont: Bool
    /// Whether all of it was measured from the files of its fonts.
    package private(set) var isExact = true
    private var characters: [Placed] = []

    private struct Placed {
        var scalar: Unicode.Scalar
        var run: Int32
        var advance: Double
    }

    /// With no `width`, lines end only where the text says. A `maximumLines` of 0 is as many as it takes.
    package init(
        _ runs: [TextRun], width: Double?, maximumLines: Int, wrapsCharacters: Bool, resolve: (Font?) -> ResolvedFont
    ) {
        let fonts = runs.map { resolve($0.font) }
        self.font = fonts.first ?? resolve(nil)
        hasUnknownFont = fonts.contains(where: \.isUnknown)
        characters.reserveCapacity(runs.reduce(0) { $0 + $1.text.utf8.count })
        var previous = Unicode.Scalar(0 as UInt8)
        for (index, run) in runs.enumerated() {
            fonts[index].walk(run.text, after: previous) { scalar, advance, isExact in
                guard scalar != "\r" else { return }
                characters.append(Placed(scalar: scalar, run: Int32(index), advance: advance + run.kern))
                previous = scalar
                if !isExact { self.isExact = false }
            }
        }
        var start = 0
        while start < characters.count || start > 0 && start == characters.count && endsLine(at: start - 1) {
            let (end, next) = lineBreak(from: start, width: width ?? .infinity, anywhere: wrapsCharacters)
            neededLineCount += 1
            if maximumLines <= 0 || lines.count < maximumLines { addLine(start..<end, runs: runs, fonts: fonts) }
            start = max(next, start + 1)
        }
        // The last line of text that is cut short is filled, and ends in an ellipsis.
        if let width, isTruncated, let last = lines.last, !endsLine(at: last.range.upperBound) { size.width = width }
    }

    /// Whether lines are left out.
    package var isTruncated: Bool { neededLineCount > lines.count }

    package func text(of line: Line) -> String {
        String(String.UnicodeScalarView(characters[line.range].map(\.scalar)))
    }

    private func endsLine(at index: Int) -> Bool {
        guard index < characters.count else { return false }
        let scalar = characters[index].scalar
        return scalar == "\n" || scalar == "\u{2028}" || scalar == "\u{2029}"
    }

    /// Where the line that begins at `start` ends, and where the next begins. Spaces at a wrap belong to neither.
    private func lineBreak(from start: Int, width: Double, anywhere: Bool) -> (end: Int, next: Int) {
        var (used, inkEnd) = (0.0, start)
        var fallback: (end: Int, next: Int)?
        for index in start..<characters.count {
            if endsLine(at: index) { return (index, index + 1) }
            let character = characters[index]
            used += character.advance
            if character.scalar == " " || character.advance == 0 { continue }
            if index > start, anywhere || mayBreak(before: index) { fallback = (inkEnd, index) }
            if used > width + 0.01, index > start { return fallback ?? (index, index) }
            inkEnd = index + 1
        }
        return (characters.count, characters.count + 1)
    }

    /// The common cases of Unicode's line breaking algorithm.
    private func mayBreak(before index: Int) -> Bool {
        let (before, after) = (characters[index - 1].scalar, characters[index].scalar)
        switch before {
        case " ", "\t", "\u{200b}", "\u{ad}", "–", "—": return true
        case "-", "/": return after != "/" && !("0"..."9").contains(after)
        default: return (before.isWide || after.isWide) && !"、。，．！？：；）」』,.!?)".unicodeScalars.contains(after)
        }
    }

    private mutating func addLine(_ range: Range<Int>, runs: [TextRun], fonts: [ResolvedFont]) {
        let first = Int(characters[min(range.lowerBound, characters.count - 1)].run)
        let last = range.isEmpty ? first : Int(characters[range.upperBound - 1].run)
        let (ascender, descender) = fonts[first...last].reduce((0.0, 0.0)) {
            (max($0.0, $1.ascender), max($0.1, $1.descender))
        }
        let paragraph = runs[first]
        let natural = (ascender + descender) * paragraph.lineHeightMultiple
        if !lines.isEmpty {
            size.height += fonts[first].leading + paragraph.lineSpacing
            if endsLine(at: range.lowerBound - 1) { size.height += paragraph.paragraphSpacing }
        }
        size.height += min(max(natural, paragraph.minimumLineHeight), paragraph.maximumLineHeight)
        let width = characters[range].reduce(0) { $0 + $1.advance }
        size.width = max(size.width, width)
        lines.append(Line(range: range, width: width, baseline: size.height - descender))
    }
}
