import LayoutDiagnostics
import LayoutEngine
import UIModel

extension Picture {
    /// Something to point at: a conflict, an ambiguity, a finding or a change.
    package struct Callout: Sendable {
        /// Decides the colour.
        package enum Tone: String, Sendable {
            case error, warning, change, fixed
        }

        package var tone: Tone
        /// A word or two, such as "conflict".
        package var title: String
        package var headline: String
        package var notes: [String]
        package var fixes: [Fix]
        /// What its marker shows; by default its place in the list.
        package var number: Int?
        var sum: Sum?
        /// The views at fault. The first carries the marker.
        var layers: [Int] = []
        var dimensions: [Dimension] = []
        /// Other places where the view could be, or where it was.
        var ghosts: [Rect] = []

        package init(_ tone: Tone, title: String, headline: String, notes: [String] = [], fixes: [Fix] = []) {
            self.tone = tone
            self.title = title
            self.headline = headline
            self.notes = notes
            self.fixes = fixes
        }

        /// The sum and the words, with no place on a screen.
        package init(_ conflict: ConflictExplanation, in model: Model) {
            self.init(
                .error, title: "conflict", headline: conflict.headline, notes: conflict.notes, fixes: conflict.fixes)
            if let cause = conflict.cause {
                notes += [
                    "cause, in \(cause.fault == .app ? "the app" : "UIKit"): \(cause.summary)",
                    "advice: \(cause.advice)",
                ]
            }
            sum = Sum(conflict, in: model)
        }
    }

    /// A conflict's chain, whose terms need more than `limit` gives.
    struct Sum: Sendable {
        struct Term: Sendable {
            var value: Double
            var text: String
            /// The rule's name and origin, and any remark.
            var source: String
            /// The view whose size this is; `nil` for a gap.
            var view: String?
            var isBroken = false
        }

        var terms: [Term]
        var total: Double
        var limit: Term
        /// `nil` where the chain runs both ways, as through an aspect ratio.
        var axis: Axis?

        init(_ conflict: ConflictExplanation, in model: Model) {
            func term(_ step: SumLine, value: Double) -> Term {
                let equation = step.summand.rule?.equation
                let sized = equation.flatMap { $0.first.attribute.isSize && $0.second == nil ? $0.first.item : nil }
                let source = [step.name, step.origin?.text, step.comment].compactMap { $0 }.joined(separator: " · ")
                return Term(
                    value: value, text: step.text, source: source, view: sized.map(model.name),
                    isBroken: step.summand.rule == conflict.conflict.broken)
            }
            // A long chain keeps its two ends.
            terms = conflict.steps.map { term($0, value: $0.value) }
            if terms.count > 17 {
                let middle = terms[10..<terms.count - 6]
                let rest = Term(
                    value: middle.reduce(0) { $0 + $1.value }, text: "… \(middle.count) more lines", source: "",
                    isBroken: middle.contains(where: \.isBroken))
                terms.replaceSubrange(middle.indices, with: [rest])
            }
            total = conflict.total
            limit = conflict.against.map { term($0, value: conflict.given) } ?? Term(value: 0, text: "0", source: "")
            let axes = Set(conflict.conflict.members.map(\.equation.first.attribute.axis))
            axis = axes.count == 1 ? axes.first : nil
        }

        /// The lines as they are listed, each after its signed value.
        var rows: [(amount: String, term: Term)] {
            var closing = limit
            closing.text = "against \(limit.text)"
            let signed = terms.enumerated().map { index, term in
                (index == 0 ? term.value.text : "\(term.value < -.tolerance ? "−" : "+") \(abs(term.value).text)", term)
            }
            return signed + [("= \(total.text)", closing)]
        }
    }

    /// A line with a label, as on a drawing: a constraint's span, or the range that an edge can move in.
    struct Dimension: Sendable {
        enum Style: String, Sendable {
            case required, optional, broken
            /// Two edges or centres that are in line. It runs along them, and not between them.
            case alignment
            case range
        }

        var from: Point
        var to: Point
        var label: String
        var style: Style
        /// What it stands for, so that a constraint in a conflict is not drawn twice.
        var equation: Equation?
    }
}
