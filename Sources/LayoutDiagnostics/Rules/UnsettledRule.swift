import LayoutEngine
import ProjectFiles
import UIModel

extension CheckRule {
    static let unsettled: CheckRule = CheckRule(
        name: "unsettled-layout", summary: "Layout stopped before the frames stood still.",
        help: "Size and place the view by something other than its own safe area, keyboard guide or bars.",
        inspect: { inspection in
            let (model, scope) = (inspection.model, inspection.scope)
            guard let unsettled = inspection.engine.unsettled,
                let view = unsettled.views.first(where: scope.contains) ?? scope.min()
            else { return [] }
            var finding = Finding(
                .unsettled, inspection.blaming(view), at: model[view].identity.origin, unsettled.message(in: model),
                advice: unsettled.advice)
            finding.doubts = ["UIKit may stop at other frames, or loop"]
            return [Symptom(.unsettled, [finding.culprits]) { [finding] }]
        })
}

extension Unsettled {
    package func message(in model: Model) -> String {
        let reason =
            switch self {
            case .feedback(let rounds, let moving):
                "\(listed(moving.map(model.name), limit: 3)) still moved in round \(rounds)"
            case .iterations: "the solver ran out of iterations"
            }
        return "the layout did not settle, so its frames may be wrong: \(reason)"
    }

    fileprivate var views: [ViewID] { if case .feedback(_, let moving) = self { moving } else { [] } }

    fileprivate var advice: String {
        switch self {
        case .feedback: "size or place the view by something other than its own safe area, keyboard guide or bars"
        case .iterations: "look for very large or very small multipliers and constants"
        }
    }
}
