import LayoutEngine
import UIModel

/// The views that no fix may squeeze: controls with one size, and short labels, which have nothing to spare.
extension Diagnoser {
    /// About two short words, such as a date or a price.
    private static let shortText = 12

    private func hasOneSize(_ view: ViewID) -> Bool { [.switch, .stepper].contains(model[view].kind) }

    func keepsItsSize(_ view: ViewID) -> Bool {
        let record = model[view]
        return hasOneSize(view)
            || [.label, .button].contains(record.kind) && !record.code.holdsSample
                && (1...Self.shortText).contains(record.content.text?.count ?? 0)
    }

    /// How far such a view is from the width that it needs.
    func strain(of view: ViewID) -> Double {
        let width = engine.exactFrame(of: view).width
        guard hasOneSize(view) else { return max((model.sizing.textLayout(of: view)?.size.width ?? 0) - width, 0) }
        return abs((engine.measurement(of: view).size.horizontal ?? width) - width)
    }

    /// Of views that tie, those that must not be the one to give way, because another can.
    func spared(among tied: [LayoutRule]) -> [ViewID] {
        let views = tied.filter { $0.equation.first.attribute == .width }.map {
            model.owner(of: $0.equation.first.item)
        }
        return views.allSatisfy(keepsItsSize)
            ? (views.allSatisfy(hasOneSize) ? [] : views.filter(hasOneSize)) : views.filter(keepsItsSize)
    }
}
