import LayoutSolver
import UIModel

/// Why an anchor has its value.
package struct ValueReasons: Sendable {
    package var range: ValueRange
    /// What decides the value. Where it is decided, these add up to it.
    package var summands: [Summand]
    /// The undecided fields that the summands end at, each with its multiplier.
    package var remainder: [(anchor: Anchor, multiplier: Double)]
    /// The optional or broken rules that lost, and how far each misses.
    package var losers: [(rule: LayoutRule, error: Double)]
}

extension Engine {
    package func reasons(for anchor: Anchor) throws(CancellationError) -> ValueReasons {
        let expression = try settledExpression(for: anchor)
        let reasons = system.solver.reasons(for: expression.terms)
        return ValueReasons(
            range: try range(of: anchor), summands: summands(of: reasons.deciding, insets: expression.insets),
            remainder: remainder(of: expression, after: reasons.deciding),
            losers: reasons.outranked.map { (rule(of: $0), system.solver.error(of: $0)) })
    }

    private func remainder(of expression: Expression, after deciding: Combination) -> [(Anchor, Double)] {
        var left: [Variable: Double] = [:]
        for term in expression.terms { left[term.variable, default: 0] += term.coefficient }
        for part in deciding.parts {
            for term in system.solver.row(part.row).terms {
                left[term.variable, default: 0] -= part.multiplier * term.coefficient
            }
        }
        return left.filter { abs($0.value) > .tolerance && system.solver.isFree($0.key) }.sorted { $0.key < $1.key }
            .map { (system.anchor(of: $0.key), $0.value) }
    }

    /// `systemLayoutSizeFitting`: the size that the view's own constraints and content ask for. No frame changes.
    package func fittingSize(of view: ViewID, targets: PerAxis<FittingTarget>) throws -> Size {
        try trying {
            model.detach(view)
            model.update(view) { $0.placement = .fitting(targets) }
        } inspect: { _ in
            let size = exactFrame(of: view).size
            let scale = model.environment.scale
            return Size(
                width: size.width.roundedToPixel(scale: scale), height: size.height.roundedToPixel(scale: scale))
        }
    }

    /// The measurement that the last layout used, wrapped where the view wraps.
    package func measurement(of view: ViewID) -> Measurement { system.metrics[view.index].measurement }
}
