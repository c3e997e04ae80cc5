import ProjectFiles
import UIModel

/// An element of an Interface Builder file.
package final class Element: Sendable {
    package let tag: String
    package let attributes: [String: String]
    /// Its `key` attribute, which says which of its parent's properties it is.
    package let key: String?
    package let id: String?
    package let children: [Element]
    /// The characters directly inside it. Kept only for strings.
    let text: String
    let line: Int
    /// How many elements begin before it.
    let order: Int

    init(tag: String, attributes: [String: String], children: [Element], text: String, line: Int, order: Int) {
        self.tag = tag
        self.attributes = attributes
        self.children = children
        self.text = text
        self.line = line
        self.order = order
        (key, id) = (attributes["key"], attributes["id"])
    }

    package subscript(name: String) -> String? { attributes[name] }

    func flag(_ name: String) -> Bool? { attributes[name].map { $0 == "YES" } }

    package func number(_ name: String) -> Double? {
        attributes[name].flatMap(Double.init).flatMap { try? Limit.checked($0) }
    }

    func integer(_ name: String) -> Int? { number(name).map { Int($0) } }

    func choice<Choice: RawRepresentable<String>>(_ name: String) -> Choice? { attributes[name].flatMap(Choice.init) }

    package func child(_ tag: String) -> Element? { children.first { $0.tag == tag } }
    package func child(key: String) -> Element? { children.first { $0.key == key } }

    /// The members of a list such as `subviews`.
    package func list(_ tag: String) -> [Element] { child(tag)?.children ?? [] }

    /// Visits the element and its descendants in the file's order. `visit` returns whether to go on into children.
    package func walk(_ visit: (Element) -> Bool) {
        var pending = [self]
        while let element = pending.popLast() {
            if visit(element) { pending += element.children.reversed() }
        }
    }
}
