import LayoutEngine
import UIModel

/// The answer to `why`.
package struct ValueExplanation: Sendable {
    package var name: String
    package var range: ValueRange
    /// In chain order. Where the value is decided, they add up to it.
    package var steps: [SumLine]
    /// The undecided values that the steps end at, such as `+ scroll.contentWidth`.
    package var remainder: String
    /// The optional constraints that lost. Each one's value is how far it misses.
    package var losers: [SumLine]
    /// Why the value is not decided, where it is not.
    package var cause: String?
    package var notes: [String]
    /// The view is from console output, so an undecided value is not a fault of the app's.
    package var isObserved: Bool
}

extension Diagnoser {
    package func explainValue(of anchor: Anchor) throws -> ValueExplanation {
        let reasons = try engine.reasons(for: anchor)
        let broken = Set(engine.brokenRules)
        let losers = reasons.losers.sorted { $0.rule.equation.priority > $1.rule.equation.priority }.map {
            rule, error in
            var step = step(for: Summand(kind: .rule(rule), multiplier: 1, value: error))
            if broken.contains(rule) { step.remark = "broken" }
            return step
        }
        let sized = (reasons.summands.compactMap(\.rule) + reasons.losers.map(\.rule)).compactMap(\.intrinsicView)
        return ValueExplanation(
            name: fieldName(of: anchor), range: reasons.range,
            steps: ordered(reasons.summands).map(decidingStep),
            remainder: reasons.remainder.prefix(4).map { anchor, multiplier in
                let times = abs(abs(multiplier) - 1) < .tolerance ? "" : "\(abs(multiplier).text) × "
                return "\(multiplier < 0 ? "-" : "+") \(times)\(fieldName(of: anchor))"
            }.joined(separator: " "), losers: losers,
            cause: reasons.range.isDecided ? nil : cause(of: anchor, reasons.range),
            notes: (customClassNote(for: sized, could: "give it another intrinsic size").map { [$0] } ?? [])
                + doubtNotes(for: [model.owner(of: anchor.item)] + sized, includesContent: true),
            isObserved: model[model.owner(of: anchor.item)].printed != nil)
    }

    /// A value that is what remains of some room starts from that room.
    private func ordered(_ summands: [Summand]) -> [Summand] {
        let chain = Chain(model: model)
        guard summands.contains(where: { $0.value < -.tolerance }),
            let room = summands.max(by: { $0.value < $1.value }), room.value > 0
        else { return chain.ordered(summands, startingAt: nil) }
        return [room] + chain.ordered(summands.filter { $0 != room }, startingAt: chain.span(of: room)?.to)
    }

    /// At its intrinsic size a view's hugging and resistance both hold, so the line names the pair.
    private func decidingStep(for summand: Summand) -> SumLine {
        var step = step(for: summand)
        guard var equation = summand.rule?.equation, let view = summand.rule?.intrinsicView else { return step }
        let (axis, record) = (equation.first.attribute.axis, model[view])
        equation.relation = .equal
        step.text = SumLine.text(model.text(of: equation, showsPriority: false), times: summand.multiplier)
        step.name = record.content.givenSize == .observed ? "imported size" : "intrinsic size"
        let priorities = "hugging \(record.hugging[axis].text), resistance \(record.resistance[axis].text)"
        step.remark = priorities
        return step
    }
}
