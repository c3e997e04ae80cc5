internal import SwiftSyntax

extension Lowering {
    func integer(_ literal: String) -> ExpressionNode.Kind? {
        let digits = literal.filter { $0 != "_" }
        let radix = digits.hasPrefix("0x") ? 16 : digits.hasPrefix("0o") ? 8 : digits.hasPrefix("0b") ? 2 : 10
        if radix == 10 { return Int(digits).map { .integer($0) } ?? Double(digits).map { .real($0) } }
        // A mask may fill all 64 bits, and keeps them.
        return UInt(digits.dropFirst(2), radix: radix).map { .integer(Int(bitPattern: $0)) }
    }

    func string(_ syntax: StringLiteralExprSyntax) -> ExpressionNode.Kind {
        let hashes = syntax.openingPounds?.text.utf8.count ?? 0
        var segments: [[ArgumentNode]] = []
        var pending = ""
        func flush() {
            guard !pending.isEmpty else { return }
            segments.append([ArgumentNode(label: nil, value: ExpressionNode(.text(pending), at: place(syntax)))])
            pending = ""
        }
        for segment in syntax.segments {
            if let piece = segment.as(StringSegmentSyntax.self) {
                pending += Self.unescape(piece.content.text, hashes: hashes)
            } else if let hole = segment.as(ExpressionSegmentSyntax.self) {
                flush()
                segments.append(arguments(hole.expressions))
            }
        }
        if segments.isEmpty { return .text(pending) }
        flush()
        return .interpolation(segments)
    }

    /// The parser has already taken the indentation and escaped line ends out of a string of several lines.
    private static func unescape(_ text: String, hashes: Int) -> String {
        guard text.utf8.contains(UInt8(ascii: "\\")) else { return text }
        var result = String.UnicodeScalarView()
        var rest = text.unicodeScalars[...]
        while let scalar = rest.popFirst() {
            guard scalar == "\\", rest.starts(with: repeatElement("#", count: hashes)) else {
                result.append(scalar)
                continue
            }
            rest = rest.dropFirst(hashes)
            switch rest.popFirst() {
            case "n": result.append("\n")
            case "t": result.append("\t")
            case "r": result.append("\r")
            case "0": result.append("\0")
            case "u":
                let digits = rest.dropFirst().prefix { $0 != "}" }
                rest = rest.dropFirst(digits.count + 2)
                result.append(UInt32(String(digits), radix: 16).flatMap(Unicode.Scalar.init) ?? "\u{FFFD}")
            case "\n", nil: break
            case let other?: result.append(other)
            }
        }
        return String(result)
    }
}
