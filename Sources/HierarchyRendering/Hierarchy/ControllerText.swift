import UIModel

/// Trees of controllers as text.
package struct ControllerText {
    package let model: Model

    package init(_ model: Model) {
        self.model = model
    }

    /// `-[UIViewController _printHierarchy]`.
    package func printHierarchy(from root: ControllerID) -> [String] {
        model.controllerTree(from: root).map { id, depth in
            let line =
                "\(tag(of: .controller(id))), state: \(stateText(of: id)), view: \(viewField(of: id))"
            guard model[id].presenting != nil else { return indentation(depth) + line }
            return indentation(depth - 1) + "   + \(line), presented with: \(tag(of: .presentationController(id)))"
        }
    }

    /// `navigation → [ root → [ yellow ] , cyan ] + magenta`
    package func compactHierarchy(from root: ControllerID) -> String {
        enum Piece {
            case controller(ControllerID)
            case text(String)
        }
        var (words, pending) = ([String](), [Piece.controller(root)])
        while let piece = pending.popLast() {
            switch piece {
            case .text(let text):
                words.append(text)
            case .controller(let id):
                words.append(model.title(of: .controller(id)))
                if let presented = model[id].presented { pending += [.controller(presented), .text("+")] }
                guard !model[id].children.isEmpty else { continue }
                let children = model[id].children.reversed().flatMap { [Piece.text(","), .controller($0)] }
                pending += [.text("]")] + children.dropFirst() + [.text("→ [")]
            }
        }
        return words.joined(separator: " ").onOneLine
    }

    /// A responder chain does not print the state.
    func stateText(of id: ControllerID) -> String {
        model[id].printed?.appearance == .assumed ? "unknown" : model[id].appearanceState.rawValue
    }

    private func viewField(of id: ControllerID) -> String {
        guard let view = model[id].loadedView else { return "(view not loaded)" }
        return tag(of: .view(view)) + (model.isOnScreen(view) ? "" : " not in the window")
    }

    private func tag(of object: Object) -> String {
        "<\(model.className(of: object).onOneLine) \(model.addressText(of: object))>"
    }
}
