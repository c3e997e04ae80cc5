import ProjectFiles
import UIModel

extension Refusal {
    private static let plainSigns: [Character: String] = [
        "–": "-", "—": "--", "−": "-", "‑": "-", "≤": "<=", "≥": ">=", "×": "* or x",
    ]

    /// Names a sign at the fault that an editor or a web page put for the one typed, as the two look much alike.
    mutating func noteTypography(in line: String) {
        guard let span else { return }
        let fault = String(decoding: line.utf8.dropFirst(span.lowerBound).prefix(max(span.count, 3)), as: UTF8.self)
        guard let sign = fault.first(where: { Self.plainSigns[$0] != nil }), let plain = Self.plainSigns[sign] else {
            return
        }
        let isOption = fault.first == sign && plain == "-" && fault.dropFirst().first?.isLetter == true
        notes.insert("'\(sign)' is a typographic sign; type \(isOption ? "--" : plain) in its place", at: 0)
    }
}
