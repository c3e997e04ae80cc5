import ProjectFiles

/// Text in place of some bytes of a file.
struct TextEdit {
    var range: Range<Int>
    var text: String

    init(_ range: Range<Int>, _ text: String) { (self.range, self.text) = (range, text) }
    init(at offset: Int, _ text: String) { self.init(offset..<offset, text) }

    func collides(with other: TextEdit) -> Bool {
        range.lowerBound < other.range.upperBound && other.range.lowerBound < range.upperBound
    }
}

/// Edits that keep to a file's own indentation and line ends.
extension [UInt8] {
    /// The bytes in the range, with the edits made. Insertions at one place keep their order.
    func applying(_ edits: [TextEdit], in range: Range<Int>? = nil) -> [UInt8] {
        let range = range ?? indices
        var (result, next) = ([UInt8](), range.lowerBound)
        for edit in edits.sorted(by: { ($0.range.lowerBound, $0.range.count) < ($1.range.lowerBound, $1.range.count) })
        {
            result += self[next..<Swift.max(next, edit.range.lowerBound)] + edit.text.utf8
            next = Swift.max(next, edit.range.upperBound)
        }
        return result + self[next..<Swift.max(next, range.upperBound)]
    }

    /// That of the line around the offset, or of the file's first.
    func newline(at offset: Int) -> String {
        let end = self[offset...].firstIndex(of: 0x0a) ?? firstIndex(of: 0x0a)
        return end.map { $0 > 0 && self[$0 - 1] == 0x0d } == true ? "\r\n" : "\n"
    }

    func lineStart(at offset: Int) -> Int { self[..<offset].lastIndex(of: 0x0a).map { $0 + 1 } ?? 0 }

    /// `nil` where something else comes first on the line.
    func indent(before offset: Int) -> String? {
        let lead = self[lineStart(at: offset)..<offset]
        return lead.allSatisfy(\.isSpace) ? lead.string : nil
    }

    /// Just past the line's end, if only spaces or a `//` comment lie between.
    func lineEnd(after offset: Int) -> Int? {
        guard let end = self[offset...].firstIndex(of: 0x0a) else { return nil }
        let rest = self[offset..<end].trimmed
        return rest.isEmpty || rest.begins("//") ? end + 1 : nil
    }

    /// Takes the lines too, where the range has them to itself.
    func removal(of range: Range<Int>) -> TextEdit {
        guard indent(before: range.lowerBound) != nil, let end = lineEnd(after: range.upperBound) else {
            return TextEdit(range, "")
        }
        return TextEdit(lineStart(at: range.lowerBound)..<end, "")
    }

    /// `nil` where the range does not begin a line.
    func insertion(of lines: [String], before range: Range<Int>) -> TextEdit? {
        indent(before: range.lowerBound).map { indent in
            TextEdit(
                at: lineStart(at: range.lowerBound), lines.map { indent + $0 + newline(at: range.lowerBound) }.joined())
        }
    }

    /// `nil` where the range shares its lines with something else.
    func insertion(of lines: [String], after range: Range<Int>) -> TextEdit? {
        guard let indent = indent(before: range.lowerBound), let end = lineEnd(after: range.upperBound) else {
            return nil
        }
        return TextEdit(at: end, lines.map { indent + $0 + newline(at: range.upperBound) }.joined())
    }
}
