import ProjectFiles

/// The list at the end of a description that says which views `|` and the accessibility identifiers stand for:
/// `(active, names: icon:0x1, '|':UIView:0x2 )`.
struct ItemNames {
    private var pairs: [(name: Bytes, address: UInt64)] = []
    private var superviewText: Bytes?

    init() {}

    init(info: Bytes) {
        guard var rest = info.cut(at: "ames:")?.after.trimmed else { return }
        // UIKit lists `|` last, after at most the constraint's two items.
        while pairs.count < 4, !rest.begins("'|'"), let (name, after) = rest.cut(at: ":0x") {
            rest = rest[(after.startIndex - 2)...]
            guard let address = rest.takeAddress() else { break }
            pairs.append((name, address))
            rest.take { $0.isSpace || $0 == 0x2c }
        }
        guard let text = rest.cut(at: "'|':")?.after, !text.begins("(null)") else { return }
        superviewText = (text.cut(atLast: " )") ?? text.cut(atLast: ")"))?.before.trimmed ?? text
    }

    var superview: LoggedItem? { superviewText.flatMap { item($0) } }

    /// Reads `Class:0x1'text'`, Masonry's `Class:key` or a name. Two long names can be cut to the same text, and are
    /// then listed in the order of the constraint's items.
    func item(_ text: Bytes, isSecond: Bool = false) -> LoggedItem? {
        let text = text.trimmed
        guard !text.isEmpty else { return nil }
        let isNamed = { (pair: (name: Bytes, address: UInt64)) in pair.name == text }
        if let pair = isSecond ? pairs.last(where: isNamed) : pairs.first(where: isNamed) {
            return LoggedItem(id: .address(pair.address), name: text.string)
        }
        guard let colon = text.find(":0x") ?? text.find(": 0x") ?? text.find(":") else {
            return LoggedItem(id: .key(text.string), name: text.string)
        }
        let head = text[..<colon].trimmed
        var rest = text[(colon + 1)...].trimmed
        guard let address = rest.takeAddress() else {
            // An address that was blanked out tells no views apart, so the class has to.
            let key = rest.begins("0x") ? text : rest
            return rest.isEmpty ? nil : LoggedItem(id: .key(key.string), className: head.string)
        }
        let isName = pairs.contains { $0.name == head } || !head.allSatisfy(\.isInClassName)
        var item = LoggedItem(id: .address(address))
        if isName { item.name = head.string } else { item.className = head.string }
        rest.skipSpaces()
        if rest.take("'") {
            guard rest.takeLast("'") else { return nil }
            item.text = rest.string
        } else if !rest.isEmpty, !rest.begins(",") {
            return nil
        }
        return item
    }
}
