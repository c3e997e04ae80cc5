import LayoutEngine
import UIModel

/// A line for each rule: its name, its equation, its origin, and whether it holds.
package func constraintLines(_ rules: [LayoutRule], in engine: Engine) throws -> [String] {
    let (model, broken) = (engine.model, Set(engine.brokenRules))
    return try alignedColumns(
        rules.map { rule in
            try engine.checkInterruption()
            let constraint = rule.constraint.map { model[$0] }
            let error = rule.constraint.map(engine.error) ?? 0
            let state =
                constraint?.isActive == false
                ? "(inactive)"
                : error < 0.001 && !broken.contains(rule)
                    ? "" : "(\(broken.contains(rule) ? "broken" : "optional"), misses by \(error.text))"
            let name = rule.name(in: model) + (constraint?.identifier.map { " '\($0)'" } ?? "")
            return [name, model.text(of: rule.equation), rule.origin(in: model)?.text ?? "", state]
        })
}
