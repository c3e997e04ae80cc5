import ProjectFiles
import UIModel

/// A backslash sequence between double quotes, in a command or an expression.
private struct QuotedEscape {
    let scalar: Unicode.Scalar
    /// Of its spelling, in bytes.
    let length: Int

    /// `\u{1b}` is read only for what uidb prints that way. Any other backslash stands for itself, for a regex.
    init?(startOf bytes: Bytes) {
        guard bytes.first == UInt8(ascii: "\\"), let letter = bytes.dropFirst().first else { return nil }
        let simple: [Unicode.Scalar: Unicode.Scalar] = ["n": "\n", "t": "\t", "\"": "\"", "\\": "\\"]
        if let scalar = simple[Unicode.Scalar(letter)] {
            (self.scalar, length) = (scalar, 2)
            return
        }
        let digits = String(decoding: bytes.dropFirst(3).prefix(4).prefix { $0 != UInt8(ascii: "}") }, as: UTF8.self)
        guard let scalar = UInt32(digits, radix: 16).flatMap(Unicode.Scalar.init), scalar.isControl,
            bytes.starts(with: scalar.spelledOut.utf8)
        else { return nil }
        (self.scalar, length) = (scalar, scalar.spelledOut.utf8.count)
    }
}

extension Bytes {
    /// Takes the rest of a quotation, with its closing mark. It is `nil` where that never comes.
    mutating func takeQuoted(until closing: String, readsEscapes: Bool = true) -> [UInt8]? {
        var text: [UInt8] = []
        while !take(text: closing) {
            guard let byte = first else { return nil }
            let escape = readsEscapes ? QuotedEscape(startOf: self) : nil
            text += escape.map { Array($0.scalar.utf8) } ?? [byte]
            removeFirst(escape?.length ?? 1)
        }
        return text
    }
}
