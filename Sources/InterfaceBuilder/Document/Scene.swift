import ProjectFiles
import UIModel

/// A scene of a storyboard, or one top-level view or controller of a xib.
package struct Scene: Sendable {
    package enum Kind: Equatable, Sendable {
        case controller(ControllerKind)
        /// It stands for a scene elsewhere.
        case reference
        /// A xib's view or cell.
        case view(ViewKind)
    }

    /// The Interface Builder id of its controller, or of a xib's view.
    package let id: String
    package let sceneID: String?
    package let kind: Kind
    package let origin: Origin
    package let element: Element
    /// What lies beside the controller: recognizers, loose views and placeholders.
    let companions: [Element]
    /// The place in the file at which it begins.
    let start: Int

    package var storyboardIdentifier: String? { element["storyboardIdentifier"] }
    package var title: String? { element.string("title") ?? element.child(key: "navigationItem")?.string("title") }

    package var className: String {
        if let custom = element["customClass"] { return custom }
        switch kind {
        case .controller(let kind): return Vocabulary.controllers[element.tag]?.className ?? kind.rawValue
        case .view(let kind): return kind.rawValue
        case .reference: return "reference"
        }
    }

    /// What commands call it: its Storyboard ID, label, class or title, as one word.
    package var name: String {
        let names = [
            storyboardIdentifier, element.string("userLabel"), element["customClass"], title,
            element["referencedIdentifier"], element["storyboardName"], element["reuseIdentifier"], element.tag,
        ]
        return names.lazy.compactMap { $0?.asName }.first ?? id
    }

    /// Whether its size on the canvas was set by hand, so that it may never fill a screen.
    package var isFreeform: Bool {
        element.child(key: "simulatedDestinationMetrics")?.tag == "freeformSimulatedSizeMetrics"
    }

    static func all(in root: Element, path: String) -> [Scene] {
        func scene(_ element: Element, in holder: Element?, among objects: [Element]) -> Scene? {
            guard let id = element.id else { return nil }
            let kind: Kind
            if element.tag == Vocabulary.reference {
                kind = .reference
            } else if let view = Vocabulary.views[element.tag] {
                kind = .view(view.kind)
            } else if Vocabulary.controllers[element.tag] != nil || element["sceneMemberID"] == "viewController" {
                kind = .controller(Vocabulary.controllers[element.tag]?.kind ?? .plain)
            } else {
                return nil
            }
            return Scene(
                id: id, sceneID: holder?["sceneID"], kind: kind, origin: Origin(file: path, line: element.line),
                element: element, companions: objects, start: (holder ?? element).order)
        }
        let loose = root.list("objects")
        let shared = loose.filter { Vocabulary.views[$0.tag] == nil && Vocabulary.controllers[$0.tag] == nil }
        return loose.compactMap { scene($0, in: nil, among: shared) }
            + root.list("scenes").compactMap { holder in
                let objects = holder.list("objects")
                let main =
                    objects.first { $0["sceneMemberID"] == "viewController" }
                    ?? objects.first { Vocabulary.controllers[$0.tag] != nil || $0.tag == Vocabulary.reference }
                return main.flatMap { main in scene(main, in: holder, among: objects.filter { $0 !== main }) }
            }
    }
}

extension String {
    /// The text as one word that a command can take: `Sign In` is `signIn`. `nil` where no such word can be made.
    var asName: String? {
        let words = split { !$0.isLetter && !$0.isNumber && $0 != "_" }
        guard let first = words.first, first.first?.isNumber == false, utf8.count <= 80 else { return nil }
        // `URLField` is `urlField`.
        let capitals = first.prefix { $0.isUppercase }.count
        let lowered = capitals > 1 && capitals < first.count ? capitals - 1 : capitals
        return first.prefix(lowered).lowercased() + first.dropFirst(lowered)
            + words.dropFirst().map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    }
}
