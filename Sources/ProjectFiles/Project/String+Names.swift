extension StringProtocol {
    /// What a key or an asset's name shares with the accessor that a tool generates for it: `basket.empty_title` and
    /// `Basket.emptyTitle` have the same.
    package var accessorSpelling: String {
        String(decoding: lowercased().utf8.filter { $0.isLetter || $0.isDigit || $0 >= 0x80 }, as: UTF8.self)
    }

    /// FNV-1a, since Swift's own hash differs from run to run.
    package var stableHash: UInt64 { utf8.reduce(0xcbf2_9ce4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01b3 } }

    package var lastPathPart: SubSequence { self[(lastIndex(of: "/").map(index(after:)) ?? startIndex)...] }
}
