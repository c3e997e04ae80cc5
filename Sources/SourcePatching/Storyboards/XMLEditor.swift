import Foundation
import InterfaceBuilder
import ProjectFiles

/// Changes the bytes of a storyboard or xib as Xcode would, and no others. Each step reads the result again, so an
/// element is good for one step.
struct XMLEditor {
    /// The order in which Xcode writes the attributes that uidb sets, among those that they stand between.
    private static let viewOrder = """
        key hidden autoresizesSubviews opaque verifyAmbiguity clipsSubviews multipleTouchEnabled \
        clearsContextBeforeDrawing userInteractionEnabled tag alpha contentMode semanticContentAttribute \
        horizontalHuggingPriority verticalHuggingPriority horizontalCompressionResistancePriority \
        verticalCompressionResistancePriority ambiguous misplaced fixedFrame preservesSuperviewLayoutMargins \
        insetsLayoutMarginsFromSafeArea placeholderIntrinsicWidth placeholderIntrinsicHeight image catalog \
        layoutMarginsFollowReadableWidth axis distribution alignment spacing spacingType baselineRelativeArrangement \
        enabled selected contentHorizontalAlignment contentVerticalAlignment usesAttributedText text buttonType \
        borderStyle placeholder textAlignment lineBreakMode numberOfLines baselineAdjustment minimumScaleFactor \
        minimumFontSize adjustsLetterSpacingToFitWidth adjustsFontForContentSizeCategory adjustsFontSizeToFit \
        preferredMaxLayoutWidth translatesAutoresizingMaskIntoConstraints id
        """.split(separator: " ").map(String.init)
    static let constraintOrder = [
        "firstItem", "firstAttribute", "relation", "secondItem", "secondAttribute", "multiplier", "priority",
        "constant", "symbolic", "symbolType", "placeholder", "identifier", "id",
    ]

    private(set) var document: InterfaceBuilderDocument
    private var bytes: [UInt8]

    init(_ document: InterfaceBuilderDocument) {
        (self.document, bytes) = (document, Array(document.data))
    }

    /// A value of `nil` removes the attribute.
    mutating func set(_ values: [(name: String, value: String?)], of element: Element) throws(Refusal) {
        let present = attributes(of: element)
        let order = element.tag == "constraint" ? Self.constraintOrder : Self.viewOrder
        let rank = { (name: String) in order.firstIndex(of: name) }
        let edits = values.sorted { rank($0.name) ?? 0 < rank($1.name) ?? 0 }.compactMap { name, value -> TextEdit? in
            if let old = present.first(where: { $0.name == name }) {
                return value.map { TextEdit(old.value, Self.escaped($0)) } ?? TextEdit(old.whole, "")
            }
            guard let value else { return nil }
            // One that Xcode's order lacks goes before the id.
            let next = present.first { rank($0.name) ?? -1 > rank(name) ?? order.count - 2 }
            let offset = next?.whole.lowerBound ?? present.last?.whole.upperBound ?? nameEnd(of: element)
            return TextEdit(at: offset, " \(name)=\"\(Self.escaped(value))\"")
        }
        try apply(edits)
    }

    /// Removes the elements, and each list that they leave empty.
    mutating func remove(where isRemoved: (Element) -> Bool) throws(Refusal) {
        let lists: Set = ["constraints", "connections", "mask", "variation"]
        func isGone(_ element: Element) -> Bool {
            isRemoved(element)
                || lists.contains(element.tag) && element.attributes.keys.allSatisfy { $0 == "key" }
                    && !element.children.isEmpty && element.children.allSatisfy(isGone)
        }
        var edits: [TextEdit] = []
        document.root.walk { element in
            guard isGone(element) else { return true }
            edits.append(bytes.removal(of: document.bytes(of: element)))
            return false
        }
        try apply(edits)
    }

    /// `lines` nest by a leading tab for each level. With no sibling, they become the first child.
    mutating func insert(_ lines: [String], in parent: Element, after sibling: Element?) throws(Refusal) {
        let whole = document.bytes(of: parent)
        let outer = bytes.indent(before: whole.lowerBound)
        let inner = parent.children.first.flatMap { bytes.indent(before: document.bytes(of: $0).lowerBound) }
        let step = inner.map { String($0.dropFirst(outer?.count ?? 0)) } ?? "    "
        // XML that is all on one line stays so.
        let start = outer.map { bytes.newline(at: whole.lowerBound) + $0 } ?? ""
        let text = lines.map { start + (outer == nil ? $0 : "\t" + $0).replacing("\t", with: outer == nil ? "" : step) }
        if let sibling { return try apply([TextEdit(at: document.bytes(of: sibling).upperBound, text.joined())]) }
        let tagEnd = attributes(of: parent).last?.whole.upperBound ?? nameEnd(of: parent)
        guard let close = bytes[tagEnd...].firstIndex(of: UInt8(ascii: ">")) else { return }
        let isEmpty = close + 1 == whole.upperBound
        try apply([
            isEmpty
                ? TextEdit(close - 1..<close + 1, ">\(text.joined())\(start)</\(parent.tag)>")
                : TextEdit(at: close + 1, text.joined())
        ])
    }

    /// An id in Xcode's form, such as `a1B-c2-D3e`, that the file does not have. The same seed gives the same id.
    func newID(seed: String) -> String {
        let digits = Array("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
        var hash = seed.stableHash
        let id = [3, 2, 3].map { length in
            String(
                (0..<length).map { _ in
                    defer { hash /= 62 }
                    return digits[Int(hash % 62)]
                })
        }.joined(separator: "-")
        return document.element(withID: id) == nil ? id : newID(seed: seed + id)
    }

    static func escaped(_ text: String) -> String {
        text.replacingScalars {
            switch $0 {
            case "&": "&amp;"
            case "<": "&lt;"
            case ">": "&gt;"
            case "\"": "&quot;"
            case "'": "&apos;"
            case "\n", "\r", "\t": "&#\($0.value);"
            default: nil
            }
        }
    }

    private mutating func apply(_ edits: [TextEdit]) throws(Refusal) {
        guard !edits.isEmpty else { return }
        bytes = bytes.applying(edits)
        document = try InterfaceBuilderDocument(Data(bytes), path: document.path)
    }

    private func nameEnd(of element: Element) -> Int {
        document.bytes(of: element).lowerBound + 1 + element.tag.utf8.count
    }

    /// `whole` takes in the space before the name.
    private func attributes(of element: Element) -> [(name: String, whole: Range<Int>, value: Range<Int>)] {
        var (rest, found) = (bytes[nameEnd(of: element)...], [(name: String, whole: Range<Int>, value: Range<Int>)]())
        while true {
            let start = rest.startIndex
            rest.skipSpaces()
            let name = rest.take { !$0.isSpace && !$0.isOne(of: "=/>") }
            rest.take { $0.isSpace || $0.isOne(of: "=") }
            guard !name.isEmpty, let quote = rest.popFirst() else { return found }
            let value = rest.take { $0 != quote }
            rest = rest.dropFirst()
            found.append((name.string, start..<rest.startIndex, value.indices))
        }
    }
}
