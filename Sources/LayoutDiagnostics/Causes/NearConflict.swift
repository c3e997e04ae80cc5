import LayoutEngine
import ProjectFiles
import UIModel

extension Diagnoser {
    /// Why UIKit may have found a conflict among constraints that, as printed, can all hold. Each guess that can be
    /// tried is tried.
    package func likelyReason(forNoConflictAmong ids: [ConstraintID]) throws -> String {
        let anchors = ids.flatMap { [model[$0].equation.first, model[$0].equation.second].compactMap { $0 } }
        let views = anchors.map { model.owner(of: $0.item) }.reduce(into: [ViewID]()) {
            if $0.count < 16, !$0.contains($1) { $0.append($1) }
        }
        func conflicts(after edit: () -> Void) throws -> Bool {
            let before = engine.brokenCount
            return try engine.trying(edit) { _ in engine.brokenCount > before }
        }

        for id in ids.prefix(4) {
            for nudge in [0.005, -0.005]
            where try conflicts(after: { model.update(id) { $0.equation.constant += nudge } }) {
                return "they only just hold, and a change of 0.005 in \(model.name(of: id)) makes them conflict. UIKit "
                    + "prints six digits, so the difference was probably rounded away; priority 999 on "
                    + "\(model.name(of: id)) allows for it"
            }
        }
        let withMargins = views.filter { view in anchors.contains { $0.attribute.isMargin && $0.item == .view(view) } }
        for margin in withMargins.isEmpty ? [] : [16.0, 20, 0] {
            let edit = { for view in withMargins { model.update(view) { $0.margins = Insets(all: margin) } } }
            guard try conflicts(after: edit) else { continue }
            return "the log does not give the margins of \(listed(withMargins.map(model.name), limit: 3)). They hold "
                + "with the usual 8, and conflict with \(margin.text)"
        }
        if anchors.contains(where: \.attribute.isDirectional) {
            if try conflicts(after: { model.updateState { $0.environment.direction = .rightToLeft } }) {
                return
                    "they hold from left to right, and conflict from right to left: leading or trailing is mixed with "
                    + "left or right"
            }
            for view in views where try conflicts(after: { mirror(view, in: ids) }) {
                return
                    "the views may differ in layout direction: they conflict if leading and trailing are swapped for "
                    + "\(model.name(of: view)) alone"
            }
        }
        if anchors.contains(where: \.attribute.isBaseline) {
            return "a baseline's place depends on the font, which the log does not give"
        }
        let joinsAxes = ids.contains { id in
            model[id].equation.second.map { $0.attribute.axis != model[id].equation.first.attribute.axis } == true
        }
        if !joinsAxes, Set(anchors.map(\.attribute.axis)).count == 2 {
            return "nothing in the list joins its horizontal constraints to its vertical ones, so a view is probably "
                + "rotated, as root views were in landscape before iOS 8"
        }
        return
            "UIKit used something that it does not print, such as a superview, a view's alignment insets or a scroll "
            + "view's offset, or the list was shortened. Opening a recursiveDescription of the screen too gives the superviews"
    }

    /// Whether the constraints are all UIKit's own, which can be told even of a list that is cut short.
    package func areUIKitsOwn(_ ids: [ConstraintID]) -> Bool {
        Suspects(ids.map(step), in: model).uikitsOwn != nil
    }

    private func mirror(_ view: ViewID, in ids: [ConstraintID]) {
        func mirrored(_ anchor: Anchor) -> Anchor {
            guard anchor.item == .view(view), anchor.attribute.isDirectional else { return anchor }
            return Anchor(view, anchor.attribute.opposite ?? anchor.attribute)
        }
        for id in ids {
            model.update(id) {
                ($0.equation.first, $0.equation.second) = (
                    mirrored($0.equation.first), $0.equation.second.map(mirrored)
                )
            }
        }
    }
}
