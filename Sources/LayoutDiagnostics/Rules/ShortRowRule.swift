import LayoutEngine
import ProjectFiles
import UIModel

extension CheckRule {
    static let shortRow: CheckRule = CheckRule(
        name: "short-row",
        summary: "A cell's required constraints need more than the row height that it is saved with.",
        help: "Lower one constraint from the cell's top to its bottom to priority 999, or correct the row height.",
        inspect: { inspection in try inspection.scope.sorted().compactMap(inspection.shortRow) })
}

extension Inspection {
    /// A cell has its saved height until its table sizes it, and UIKit logs a conflict if it is laid out in between.
    fileprivate func shortRow(_ cell: ViewID) throws -> Symptom? {
        guard isOnCanvas(cell), let saved = drawn(cell)?.rowHeight, saved > 0,
            let content = model.subviews(of: cell).first,
            !conflicts.contains(where: { model.isDescendant(model.owner(of: $0.broken.equation.first.item), of: cell) })
        else { return nil }
        let targets = PerAxis(
            FittingTarget(model.geometry.frame(of: content).width, priority: 999), FittingTarget(0, priority: 999.5))
        let needed = try engine.fittingSize(of: content, targets: targets).height
        guard needed >= saved + 1 else { return nil }
        return Symptom(.shortRow, [blaming(cell)]) { [self] in
            var finding = Finding(
                .shortRow, blaming(cell), at: origin(of: cell),
                "\(title(of: cell)) needs a height of at least \(needed.text), but its row is saved at \(saved.text)",
                advice: "lower one of its vertical constraints to priority 999, or correct the row height")
            finding.doubts = ["UIKit logs a conflict only if the cell is laid out before its table has sized it"]
            return [finding]
        }
    }
}
