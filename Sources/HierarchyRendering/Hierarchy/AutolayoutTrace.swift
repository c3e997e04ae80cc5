import LayoutEngine
import UIModel

extension Engine {
    /// `_autolayoutTrace`, without the solver's own variable numbers.
    package func autolayoutTrace(of root: ViewID) throws(CancellationError) -> [String] {
        var ambiguous = Dictionary(model.tracedAmbiguities) { first, _ in first }
        for ambiguity in ambiguities() { ambiguous[ambiguity.item] = ambiguity.anchors.map(\.traceName) }
        // The mark on a window means only that something below it has one.
        let marksWindow = model[root].printed == nil
        var rows: [(item: Item, depth: Int)] = []
        model.walk(from: root) { view, depth in
            rows += [(.view(view), depth)] + guidesInUse(of: view).map { ($0, depth + 1) }
            return true
        }
        let hasAmbiguity = rows.contains { ambiguous[$0.item] != nil }
        var lines: [String] = []
        for (item, depth) in rows {
            var line = String(repeating: "|   ", count: depth) + (try node(for: item))
            if let attributes = ambiguous[item] {
                line +=
                    "- AMBIGUOUS LAYOUT" + (attributes.isEmpty ? "" : " for ")
                    + attributes.map { "\(LogNames(model).logName(of: item)).\($0)" }.joined(separator: ", ")
            } else if hasAmbiguity, marksWindow, case .view(let view) = item, model[view].kind == .window {
                line += " - AMBIGUOUS LAYOUT"
            }
            lines.append(line)
        }
        return lines + [
            "", "Legend:", "\t* - is laid out with auto layout",
            "\t+ - is laid out manually, but is represented in the layout engine because "
                + "translatesAutoresizingMaskIntoConstraints = YES",
            "\t• - layout engine host",
        ]
    }

    /// UIKit makes a view's own guides only when they are first used.
    private func guidesInUse(of view: ViewID) -> [Item] {
        let equations = model.constraints(mentioning: view).map { model[$0].equation }
        let items = Set(equations.flatMap { [$0.first.item, $0.second?.item ?? $0.first.item] })
        return SystemGuide.allCases.map { Item.system(view, $0) }.filter(items.contains)
            + model.links[view.index].guides.map(Item.guide)
    }

    private func node(for item: Item) throws(CancellationError) -> String {
        guard case .view(let view) = item else {
            let frame = try layoutFrame(of: item).components.map(\.general)
            var identifier = model.name(of: item.object)
            var box = "{{\(frame[0]), \(frame[1])}, {\(frame[2]), \(frame[3])}}"
            if case .system(_, let guide) = item { identifier = guide.identifier }
            if case .guide(let guide) = item, let printed = model[guide].identity.printed {
                (identifier, box) = (printed.text ?? identifier, printed.fields.first?.value ?? box)
            }
            return
                "*<\(model.className(of: item.object)): \(model.identity(of: item.object).addressText) - \"\(identifier)\", "
                + "layoutFrame = \(box), "
                + "owningView = \(description(of: .view(model.owner(of: item))))>"
        }
        let usesAutoLayout = { (id: ViewID) in
            self.model[id].printed?.usesAutoLayout ?? !self.model[id].placement.isFixed
        }
        let isInEngine =
            !model.constraints(mentioning: view).isEmpty || model.subviews(of: view).contains(where: usesAutoLayout)
        // Observed: a window hosts an engine, and so does the view of a controller that uses one.
        let isHost = model[view].kind == .window || isInEngine && model[view].controller != nil
        return (usesAutoLayout(view) ? "*" : isHost ? "•" : isInEngine ? "+" : "") + LogNames(model).logName(of: item)
    }
}

extension Anchor {
    fileprivate var traceName: String {
        ["x": "minX", "y": "minY", "width": "Width", "height": "Height"][frameField] ?? frameField
    }
}
