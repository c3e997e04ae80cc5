import ProjectFiles

extension Bytes {
    private static let replacements: [(from: StaticString, to: UInt8)] = [
        ("“", 0x22), ("”", 0x22), ("‘", 0x27), ("’", 0x27), ("\u{a0}", 0x20),
        ("&lt;", 0x3c), ("&gt;", 0x3e), ("&quot;", 0x22), ("&#39;", 0x27), ("&amp;", 0x26), ("&nbsp;", 0x20),
    ]

    /// The line without what editors, Markdown, HTML, terminals and `NSArray`'s description did to it: curled quotes,
    /// backslashes before punctuation, entities, colour codes and `\U2019`.
    var repaired: Bytes {
        let isSuspect = { (byte: UInt8) in byte == 0x5c || byte == 0x26 || byte == 0xe2 || byte == 0xc2 || byte == 0x1b
        }
        guard contains(where: isSuspect) else { return self }
        var (rest, result) = (self, [UInt8]())
        result.reserveCapacity(count)
        while true {
            result += rest.take { !isSuspect($0) }
            guard let byte = rest.first else { return result[...] }
            if let replacement = Self.replacements.first(where: { rest.begins($0.from) }) {
                rest.take(replacement.from)
                result.append(replacement.to)
            } else if rest.take("\u{1b}[") {
                rest.take { $0.isDigit || $0 == 0x3b }
                rest.take("m")
            } else if let units = rest.takeEscapedUTF16() {
                result += String(decoding: units, as: UTF16.self).utf8
            } else {
                rest = rest.dropFirst()
                if byte != 0x5c || rest.first?.isOne(of: "<>[]*_|\"'#&()-+") != true { result.append(byte) }
            }
        }
    }

    private mutating func takeEscapedUTF16() -> [UInt16]? {
        var units: [UInt16] = []
        while begins("\\U") || begins("\\u"), count >= 6, let unit = UInt16(dropFirst(2).prefix(4).string, radix: 16) {
            units.append(unit)
            self = dropFirst(6)
        }
        return units.isEmpty ? nil : units
    }
}
