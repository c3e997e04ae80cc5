import LayoutEngine
import ProjectFiles
import UIModel

extension CheckRule {
    static let crushed: CheckRule = CheckRule(
        name: "crushed-by-text", summary: "A long text squeezes the label, button or image beside it.",
        help:
            "The view whose text can be long should give way: lower its compression resistance, or raise the other's.",
        inspect: { inspection in try inspection.settledViews.compactMap(inspection.crushed) })
}

extension Inspection {
    fileprivate func crushed(_ view: ViewID) throws -> Symptom? {
        guard let sample = sample(beside: view), sample != view,
            [.label, .button, .imageView].contains(model[view].kind),
            model[view].content.numberOfLines == 1 || model[view].kind == .imageView,
            model[view].resistance.horizontal > Priority.low, !SampleText.suits(view, in: model),
            let wanted = engine.measurement(of: view).size.horizontal, wanted > 8,
            case let width = model.geometry.frame(of: view).width, width < wanted / 2
        else { return nil }
        let isSqueezed = try engine.reasons(for: Anchor(view, .width)).summands.allSatisfy {
            $0.rule?.constraint.map { model[$0].equation.first != Anchor(view, .width) } ?? true
        }
        guard isSqueezed else { return nil }
        return Symptom(.crushed, [blaming(view)]) { [self] in
            var finding = Finding(
                .crushed, blaming(view), at: origin(of: view),
                "\(title(of: view)) is squeezed from about \(wanted.rounded().text) to \(width.text) by the text in \(title(of: sample))",
                advice: "let \(model.name(of: sample)) give way, with a lower compression resistance")
            finding.doubts = ["the size of the text is an estimate"]
            let lower = model[view].resistance.horizontal - 1
            finding.fixes = try fixes(
                for: .crushed, blaming(view), among: [[.set(sample, ViewProperties.resistance[.horizontal].to(lower))]])
            return [finding]
        }
    }
}
