import ProjectFiles

/// Finds where each element lies in XML that is known to be well formed. The parser gives only lines.
enum ElementRanges {
    /// From each element's `<` to just past its last `>`, in the order in which they begin.
    static func all(in xml: Bytes) -> [Range<Int>] {
        var (rest, ranges, open) = (xml, [Range<Int>](), [Int]())
        while let start = rest.find("<") {
            rest = rest[start...]
            if rest.take("<!--") {
                rest = rest.cut(at: "-->")?.after ?? []
            } else if rest.take("<![CDATA[") {
                rest = rest.cut(at: "]]>")?.after ?? []
            } else if rest.take("<?") {
                rest = rest.cut(at: "?>")?.after ?? []
            } else {
                let tag = takeTag(from: &rest)
                if !tag.begins("</") {
                    open.append(ranges.count)
                    ranges.append(tag.indices)
                }
                guard tag.begins("</") || tag.ends("/>"), let index = open.popLast() else { continue }
                ranges[index] = ranges[index].lowerBound..<tag.endIndex
            }
        }
        return ranges
    }

    /// An attribute's value may hold a `>`.
    private static func takeTag(from rest: inout Bytes) -> Bytes {
        let whole = rest
        while let byte = rest.popFirst(), byte != UInt8(ascii: ">") {
            guard byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "'") else { continue }
            rest.take { $0 != byte }
            rest = rest.dropFirst()
        }
        return whole[..<rest.startIndex]
    }
}
