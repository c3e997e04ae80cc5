import LayoutEngine
import ProjectFiles
import UIModel

/// A line of a sum, in words.
package struct SumLine: Sendable {
    package var summand: Summand
    /// The equation, or what the built-in length is.
    package var text: String
    /// The constraint's name and identifier, or the kind of rule.
    package var name: String
    package var origin: Origin?
    package var certainty = Certainty.declared
    /// A verdict, or what is behind the line.
    package var remark: String?

    package var value: Double { summand.value }

    /// The sign of a line is in its value, so only other multipliers are shown.
    static func text(_ text: String, times multiplier: Double) -> String {
        abs(abs(multiplier) - 1) < .tolerance ? text : "\(abs(multiplier).text) × (\(text))"
    }
}

extension Diagnoser {
    /// A constraint by itself, outside any sum.
    package func step(for id: ConstraintID) -> SumLine {
        step(for: Summand(kind: .rule(LayoutRule(id, in: model)), multiplier: 1, value: 0))
    }

    package func step(for summand: Summand) -> SumLine {
        switch summand.kind {
        case .rule(let rule):
            var step = SumLine(
                summand: summand, text: model.text(of: rule.equation), name: rule.name(in: model),
                origin: rule.origin(in: model))
            switch rule.source {
            case .constraint(let id):
                if let identifier = model[id].identifier, identifier != step.name { step.name += " '\(identifier)'" }
            case .hugging(let view), .resistance(let view):
                step.text = model.text(of: rule.equation, showsPriority: false) + " @\(rule.equation.priority.text)"
                if engine.measurement(of: view).isEstimated { step.certainty = .estimated }
            case .frame(let view) where model[view].placement != .frame:
                (step.name, step.origin) = ("built in", nil)
            case .stack(_, .hiding):
                step.remark = "\(model.name(of: rule.equation.first.item)) is hidden"
            default:
                break
            }
            step.text = SumLine.text(step.text, times: summand.multiplier)
            return step
        case .nonNegative(let anchor):
            return SumLine(
                summand: summand, text: "\(model.text(of: anchor)) >= 0", name: "built in",
                remark: "a size is never negative")
        case .inset(let inset):
            let isEstimate = inset.kind == .baseline && engine.measurement(of: inset.view).isEstimated
            let text = "\(inset.kind.noun) of \(model.name(of: inset.view))"
            // Console output prints no insets.
            let isAssumed =
                model[inset.view].printed != nil && inset.kind != .contentOffset
                && (inset.kind != .margins || model[inset.view].margins == nil)
            return SumLine(
                summand: summand, text: text, name: "built in",
                certainty: isEstimate ? .estimated : isAssumed ? .assumed : .declared)
        }
    }
}

extension Inset.Kind {
    fileprivate var noun: String {
        switch self {
        case .safeArea: "safe area insets"
        case .margins: "layout margins"
        case .readable: "readable margins"
        case .keyboard: "keyboard inset"
        case .baseline: "baseline offset"
        case .alignment: "alignment insets"
        case .contentOffset: "content offset"
        }
    }
}
