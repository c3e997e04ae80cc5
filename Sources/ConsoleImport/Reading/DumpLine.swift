import ProjectFiles
import UIModel

/// `<Class: 0x1; key = value; ...>`, as `recursiveDescription` and responder chains print an object.
struct DescribedObject: Sendable {
    var className: String
    var id: LoggedID
    var fields: [PrintedField] = []

    var isView: Bool { self["frame"] != nil }

    subscript(key: String) -> String? { fields.first { $0.key == key }?.value }

    /// The field's numbers, if there are as many as expected and all are within the limit.
    func numbers(_ key: String, count: Int) -> [Double]? {
        guard let numbers = self[key].map({ Bytes($0.utf8).numbers }), numbers.count == count else { return nil }
        return numbers.allSatisfy { abs($0) <= Limit.magnitude } ? numbers : nil
    }

    /// Takes the description from the front of the text. One that is cut short keeps the fields that are whole.
    /// `place` stands for it if it has no address.
    init?(taking text: inout Bytes, place: Int = 0) {
        var rest = text
        guard !rest.take(while: { $0 == 0x3c }).isEmpty else { return nil }
        // A generic Swift class can print with its arguments.
        let head = rest.prefix(2_000).prefix { $0 != 0x3b }
        let addressed = head.find(": 0x") ?? head.find(":0x")
        guard let colon = addressed ?? head.find("> (layer)") ?? (rest.holds("; frame = ") ? head.endIndex : nil) else {
            return nil
        }
        let name = rest[..<colon]
        guard name.first?.isInClassName == true, name.allSatisfy(\.isInClassName) || name.ends(">") else { return nil }
        rest = rest[(addressed == nil ? colon : colon + 1)...].trimmed
        guard let id = addressed == nil ? .place(place) : rest.takeAddress().map(LoggedID.address),
            rest.first?.isOne(of: ";>") ?? true
        else { return nil }
        (className, self.id) = (name.string, id)
        while rest.take(";"), let field = rest.takeField() {
            let (equals, colon) = (field.find(" = ") ?? .max, field.find(": ") ?? .max)
            guard let (key, value) = equals < colon ? field.cut(at: " = ") : field.cut(at: ": ") else { continue }
            fields.append(PrintedField(key: key.string, separator: equals < colon ? " = " : ": ", value: value.string))
        }
        rest.take(">")
        text = rest
    }
}

/// A line of `_printHierarchy`.
struct DescribedController: Sendable {
    var className: String
    var address: UInt64?
    var state: Controller.AppearanceState
    /// `nil` while it is not loaded.
    var view: (className: String, address: UInt64?)?
    var isInWindow: Bool
    var presentation: (className: String, address: UInt64?)?

    init?(_ text: Bytes) {
        guard let (head, tail) = text.cut(at: ", state: "), let own = head.classAndAddress,
            let state = Controller.AppearanceState(rawValue: tail.prefix(while: \.isLetter).string),
            let rest = tail.cut(at: "view:")?.after
        else { return nil }
        (className, address, self.state) = (own.className, own.address, state)
        let parts = rest.cut(at: ", presented with: ")
        view = (parts?.before ?? rest).trimmed.classAndAddress
        isInWindow = view != nil && !rest.holds("not in the window")
        presentation = parts?.after.classAndAddress
    }
}

/// A line of `_autolayoutTrace`.
struct TracedItem: Sendable {
    var item: LoggedItem
    /// `*` is true and `+` is false.
    var usesAutoLayout: Bool?
    /// Of a guide.
    var owner: DescribedObject?
    var layoutFrame: String?
    /// What UIKit found ambiguous, such as `minY`. Empty where it did not say which.
    var ambiguous: [String]?
    /// Whether the line has anything that only a trace prints.
    var isMarked: Bool

    init?(_ line: Bytes) {
        var text = line
        let mark = text.take { $0.isOne(of: "*+•") }
        usesAutoLayout = mark.contains(0x2a) ? true : mark.contains(0x2b) ? false : nil
        if let (before, after) = text.cut(at: "AMBIGUOUS LAYOUT") {
            text = before
            ambiguous = after.split(separator: 0x7b).dropLast().compactMap { $0.cut(atLast: ".")?.after.string }
        }
        text = text.droppingLast { $0.isSpace || $0 == 0x2d }
        isMarked = !mark.isEmpty || ambiguous != nil
        if let (head, tail) = text.cut(at: " - \""), head.begins("<"), let (name, address) = head.classAndAddress,
            let address
        {
            item = LoggedItem(id: .address(address), className: name, text: tail.cut(at: "\"")?.before.string)
            layoutFrame = tail.cut(at: "layoutFrame = ")?.after.cut(at: "}}").map { $0.before.string + "}}" }
            var rest = tail.cut(at: "owningView = ")?.after ?? []
            owner = DescribedObject(taking: &rest)
            return
        }
        if text.begins("<"), text.ends(">") { text = text.dropFirst().dropLast() }
        guard text.holds(":0x"), let item = ItemNames().item(text), case .address = item.id else { return nil }
        self.item = item
    }
}

extension Bytes {
    /// Reads the start of `<Class 0x1>` or `<Class: 0x1>`. Some posters strip the address.
    fileprivate var classAndAddress: (className: String, address: UInt64?)? {
        guard begins("<") else { return nil }
        let text = dropFirst()
        let end = text.find(" 0x") ?? text.firstIndex { !$0.isInClassName } ?? text.endIndex
        let name = text[..<end].droppingLast { $0 == 0x3a }
        var rest = text[end...].trimmed
        return name.isEmpty ? nil : (name.string, rest.takeAddress())
    }

    /// Takes up to the `;` or `>` that ends a field: one outside brackets and quotes.
    fileprivate mutating func takeField() -> Bytes? {
        skipSpaces()
        var (index, depth) = (startIndex, 0)
        while index < endIndex {
            let byte = self[index]
            if byte == 0x27, has("= '", at: index - 2) {
                // Text is not escaped, so only a quote that ends the field closes it.
                guard let close = find("';", from: index + 1) ?? find("'>", from: index + 1) else { return nil }
                index = close
            } else if depth == 0, byte == 0x3b || byte == 0x3e {
                defer { self = self[index...] }
                return self[..<index]
            } else if byte.isOne(of: "([{<") {
                depth += 1
            } else if byte.isOne(of: ")]}>") {
                depth = Swift.max(depth - 1, 0)
            }
            index += 1
        }
        return depth == 0 && ends(")") ? take { _ in true } : nil
    }
}
