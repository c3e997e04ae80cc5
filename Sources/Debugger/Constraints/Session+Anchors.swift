import ProjectFiles
import UIModel

extension Session {
    /// Reads `title.leading`. On the right of a constraint, `facing` is the left side, and shorthands apply: `superview`
    /// is that of the left side's view, a bare item has the same attribute, and `.opposite` has the opposite edge.
    func anchor(_ word: Word, facing first: Anchor? = nil) throws(Refusal) -> Anchor {
        let scalars = word.text.unicodeScalars
        let parts = scalars.lastIndex(of: ".").map {
            (path: String(scalars[..<$0]), name: String(scalars[$0...].dropFirst()))
        }
        let name = parts?.name ?? ""
        let length = word.text.utf8.count - name.utf8.count
        let split = word.isQuoted ? word.span.upperBound : min(word.span.lowerBound + length, word.span.upperBound)
        var path = Word(parts?.path ?? word.text, span: word.span.lowerBound..<max(split - 1, word.span.lowerBound))
        let attributeWord = Word(name, span: split..<word.span.upperBound)

        if let attribute = Attribute(rawValue: name) ?? Self.attribute(alias: name) {
            if path.text.utf8.count > ".frame".utf8.count, path.text.hasSuffix(".frame"), model.names[path.text] == nil
            {
                path.text.removeLast(".frame".count)
            }
            return Anchor(try item(path, facing: first), attribute)
        }
        if name == "contentWidth" || name == "contentHeight" {
            path.text += ".contentGuide"
            return Anchor(try item(path), name == "contentWidth" ? .width : .height)
        }
        if let first, name == "opposite" {
            guard let opposite = first.attribute.opposite else {
                throw attributeWord.refusal("\(first.attribute) has no opposite")
            }
            return Anchor(try item(path, facing: first), opposite)
        }
        if let first, let whole = try? item(word, facing: first) { return Anchor(whole, first.attribute) }
        _ = try item(path, facing: first)
        guard parts != nil, (try? item(word)) == nil else {
            throw word.refusal("'\(word.text)' needs an attribute, as in \(word.text).width")
        }
        throw attributeWord.refusal("'\(name)' is not a layout attribute").suggesting(
            name, among: Attribute.allCases.map(\.rawValue))
    }

    /// What contains the item: a view's superview, or a guide's owner.
    func container(of item: Item, blaming word: Word) throws(Refusal) -> ViewID {
        let owner = model.owner(of: item)
        guard let container = item == .view(owner) ? model.superview(of: owner) : owner else {
            throw word.refusal("\(model.name(of: owner)) has no superview")
        }
        return container
    }

    /// An item that may be spelled from `superview`, which means the container of the other anchor's item.
    func item(_ word: Word, facing first: Anchor?) throws(Refusal) -> Item {
        guard let first, word.text == "superview" || word.text.hasPrefix("superview.")
        else { return try item(word) }
        let container = model[try container(of: first.item, blaming: word)].identity.id
        return try item(Word(container + word.text.dropFirst("superview".count), span: word.span))
    }

    private static func attribute(alias name: String) -> Attribute? {
        if name.hasSuffix("Anchor") { return Attribute(rawValue: String(name.dropLast("Anchor".count))) }
        return ["x": .minX, "y": .minY, "baseline": .lastBaseline][name]
    }
}
