import UIModel

/// Views and controllers in one tree, as Xcode's Debug View Hierarchy shows them: depth first, with each controller
/// above its view, which is the responder chain read backward.
package struct Outline {
    package struct Row {
        /// Several for a run of UIKit's wrappers, each of which holds only the next.
        package var objects: [Object]
        package var depth: Int
    }

    package var showsInvisibleViews = false
    /// Leaves out the views that UIKit made, but for bars and their buttons.
    package var foldsPrivateViews = false
    /// Puts a run of wrappers in one row.
    package var joinsWrappers = true
    package var lastLevel = Int.max
    private let model: Model

    package init(_ model: Model) {
        self.model = model
    }

    /// The rows, and how many invisible views were left out.
    package func rows(from root: ViewID) -> (rows: [Row], invisible: Int) {
        var (rows, invisible, pending) = ([Row](), 0, [(view: root, depth: 0)])
        while var (view, depth) = pending.popLast() {
            guard showsInvisibleViews || view == root || isVisible(view) else {
                invisible += model.subtree(of: view).count { !model[$0].isPrivate }
                continue
            }
            if let controller = model[view].controller, depth <= lastLevel {
                rows.append(Row(objects: [.controller(controller)], depth: depth))
                depth += 1
            }
            guard depth <= lastLevel else { continue }
            if !isWrapper(view) || !foldsPrivateViews || view == root {
                var run = [view]
                while joinsWrappers, isWrapper(view), model.subviews(of: view).count == 1,
                    let only = model.subviews(of: view).first,
                    isWrapper(only), isVisible(only), model[only].controller == nil
                {
                    view = only
                    run.append(only)
                }
                rows.append(Row(objects: run.map(Object.view), depth: depth))
                depth += 1
            }
            pending += model.subviews(of: view).reversed().map { ($0, depth) }
        }
        return (rows, invisible)
    }

    package func text(of row: Row) -> String {
        let margin = String(repeating: "  ", count: row.depth)
        guard let object = row.objects.first else { return margin }
        let identity = model.identity(of: object)
        let classes = row.objects.map(model.className).joined(separator: " > ")
        var parts = [identity.label ?? identity.key, classes]
        switch object {
        case .controller(let id):
            parts.append(
                model[id].printed?.appearance == .assumed ? "state unknown" : ControllerText(model).stateText(of: id))
            if let presenter = model[id].presenting {
                let style =
                    model[id].kind == .alert ? "" : model.adaptedStyle(of: id).map { " as \($0.rawValue)" } ?? ""
                parts = ["+ " + (parts[0] ?? identity.addressText)] + parts.dropFirst()
                parts.append("presented by \(model.name(of: presenter))\(style)")
            } else if parts[0] == nil {
                parts[0] = identity.addressText
            }
        case .view(let id):
            if parts[0] == nil, !isWrapper(id) { parts[0] = identity.addressText }
            parts += [
                model.isFrameKnown(id) ? model.geometry.frame(of: id).text : "frame unknown",
                model[id].content.text.map { "'\($0.abbreviated)'" },
            ]
            parts += [
                model[id].isHidden ? "hidden" : nil, model[id].alpha == 1 ? nil : "alpha \(model[id].alpha.text)",
            ]
        default:
            break
        }
        if object == model.state.firstResponder { parts.append("first responder") }
        return margin + parts.compactMap(\.self).joined(separator: "  ").onOneLine
    }

    private func isVisible(_ view: ViewID) -> Bool { !model[view].isHidden && model[view].alpha >= 0.01 }

    private func isWrapper(_ view: ViewID) -> Bool {
        model[view].isPrivate && (model[view].kind == .view || model[view].kind == .scrollView)
    }
}
