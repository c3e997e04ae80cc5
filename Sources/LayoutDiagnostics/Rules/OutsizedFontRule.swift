import LayoutEngine
import ProjectFiles
import UIModel

extension CheckRule {
    static let outsizedFont: CheckRule = CheckRule(
        name: "outsized-font", summary: "A label that shrinks to fit has a font that blows up the view which it sizes.",
        help: "A label asks for the size of its font before shrinking. Use a font near the size that is wanted.",
        inspect: { inspection in try inspection.settledViews.compactMap(inspection.outsizedFont) })
}

extension Inspection {
    /// Designers do start a label a size or two too large, and let it shrink.
    private static let mostFactor = 4.0

    fileprivate func outsizedFont(_ label: ViewID) throws -> Symptom? {
        let (container, height) = (container(of: label), model.geometry.frame(of: label).height)
        guard model[label].kind == .label, isOnCanvas(label), model[label].content.minimumScaleFactor < 1, height > 0,
            model.sizing.font(of: label).lineHeight > Self.mostFactor * height, !isRoomKnown(around: label, .vertical)
        else { return nil }
        let saved = model.geometry.frame(of: container).size
        let asked = try engine.fittingSize(of: container, targets: PerAxis(.compressed, .compressed))
        guard asked.height > Self.mostFactor * saved.height else { return nil }
        return Symptom(.outsizedFont, [blaming(label)]) { [self] in
            var finding = Finding(
                .outsizedFont, blaming(label), at: origin(of: label),
                "the font of \(title(of: label)) makes \(title(of: container)) ask for \(asked.text), where it was drawn at \(saved.text)",
                advice: "use a font near the size that is wanted, or lower the label's compression resistance")
            finding.doubts = ["it matters only where the view takes its size from its content"]
            return [finding]
        }
    }
}
