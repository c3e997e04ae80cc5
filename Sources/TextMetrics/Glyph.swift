/// How a character is measured. Only ASCII and some punctuation have real widths; the rest borrow a like letter's, or an average.
enum Glyph {
    /// The place in a table that starts at the space.
    case ascii(Int)
    case ems(Double)
    /// Chinese, Japanese and Korean.
    case wide
    case emoji
    case halfOfFlag
    case invisible

    init(_ scalar: Unicode.Scalar) {
        switch scalar.value {
        case 0x20..<0x7f: self = .ascii(Int(scalar.value) - 0x20)
        case 0x09: self = .ems(1.65)
        case ..<0xa0, 0xad, 0x200b...0x200f, 0x2028...0x202e, 0x2060...0x206f, 0xfe00...0xfe0f, 0xfeff:
            self = .invisible
        // Measured by the OpenUIKit project, in the system font's regular weight.
        case 0xb0, 0x2022: self = .ems(966 / 2048)
        case 0xb7, 0x2018, 0x2019: self = .ems(608 / 2048)
        case 0xd7: self = .ems(1290 / 2048)
        case 0x201c, 0x201d: self = .ems(940 / 2048)
        case 0x2026: self = .ems(1648 / 2048)
        case 0x2039, 0x203a: self = .ems(912 / 2048)
        case 0x2192: self = .ems(1855 / 2048)
        case 0xa0..<0x180: self = .like(Self.latin[Int(scalar.value) - 0xa0])
        case 0x391..<0x3ca: self = .like(Self.greek[Int(scalar.value) - 0x391])
        case 0x410..<0x450: self = .like(Self.cyrillic[Int(scalar.value) - 0x410])
        case 0x201a: self = .like(UInt8(ascii: ","))
        case 0x201e, 0x2010, 0x2011: self = .like(UInt8(ascii: "\""))
        case 0x20ac, 0x2212: self = .like(UInt8(ascii: "+"))
        case 0x2013: self = .like(UInt8(ascii: "n"))
        case 0x2014: self = .like(UInt8(ascii: "M"))
        case 0x2190...0x21ff, 0x25a0...0x25ff, 0x2713: self = .ems(0.87)
        case 0x1f3fb...0x1f3ff: self = .invisible
        case 0x1f1e6...0x1f1ff: self = .halfOfFlag
        default: self = Self.classify(scalar)
        }
    }

    private static func like(_ letter: UInt8) -> Glyph { .ascii(Int(letter) - 0x20) }

    private static func classify(_ scalar: Unicode.Scalar) -> Glyph {
        if scalar.isWide { return .wide }
        if scalar.properties.isEmojiPresentation || scalar.value >= 0x2600 && scalar.properties.isEmoji {
            return .emoji
        }
        if scalar.properties.generalCategory == .nonspacingMark { return .invisible }
        // Korean syllables, then Hebrew and Arabic.
        if (0xac00..<0xd7a4).contains(scalar.value) { return .ems(0.87) }
        if (0x590..<0x700).contains(scalar.value) { return .ems(0.48) }
        return .like(UInt8(ascii: scalar.properties.isUppercase ? "A" : "e"))
    }

    /// For each character of a block, the ASCII character that is nearest in width.
    private static let latin = Array(
        (" !c$$Y|$`Q*c+-Q`*+**`u$.`**c%%%?AAAAAAWCEEEEIIIIDNOOOOO+OUUUUYPbaaaaaamceeeeiiiionooooo+ouuuuypy"
            + "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiHkJjKkkLlLlLlLlLlNnNnNnnNnOoOoOoWm"
            + "RrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzf").utf8)
    private static let greek = Array("ABLAEZHOIKAMNEOHPPETYMXOOIYdcniudbyoccnoikyuvcobpcbsuwxww".utf8)
    private static let cyrillic = Array("ABBLHEWSNNKAMHOHPCTYMXHBWWOMBCWBaoesbewsnnkoCnonpcsywxbkwwbwkcwk".utf8)
}

extension Unicode.Scalar {
    /// Whether the character is set in a square, and a line may break on either side of it.
    var isWide: Bool {
        switch value {
        case 0x2e80..<0xa000, 0xf900..<0xfb00, 0xff00..<0xff61, 0x20000..<0x40000: true
        default: false
        }
    }
}
