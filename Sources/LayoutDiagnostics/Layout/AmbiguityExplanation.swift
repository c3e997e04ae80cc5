import LayoutEngine
import ProjectFiles
import UIModel

/// One freedom of a layout, with everything that moves along with it.
package struct AmbiguityExplanation: Sendable {
    package var anchor: Anchor
    package var range: ValueRange
    /// "name.width can be anything from 131 to 215".
    package var headline: String
    /// A tie, or too few constraints.
    package var cause: String
    /// The other ambiguous anchors that the first fix settles too.
    package var followers: [Anchor] = []
    package var notes: [String] = []
    package var fixes: [Fix] = []
}

extension Diagnoser {
    /// Explains the ambiguities as at most `limit` separate problems. `rest` is what none of those covers.
    package func explain(_ ambiguities: [Ambiguity], limit: Int = .max, fixLimit: Int = 2) throws -> (
        problems: [AmbiguityExplanation], rest: [Anchor]
    ) {
        // An undecided size is usually why positions are undecided too, and a content size is why sizes are.
        let anchors = ambiguities.flatMap(\.anchors)
        let rank = { (anchor: Anchor) in anchor.isContentSize ? 0 : anchor.attribute.isSize ? 1 : 2 }
        var rest = (0...2).flatMap { wanted in anchors.filter { rank($0) == wanted } }
        var problems: [AmbiguityExplanation] = []
        while problems.count < limit, !rest.isEmpty {
            let anchor = rest.removeFirst()
            let range = try engine.range(of: anchor)
            var problem = AmbiguityExplanation(
                anchor: anchor, range: range, headline: "\(fieldName(of: anchor)) can be \(range.text)",
                cause: cause(of: anchor, range))
            if fixLimit > 0 {
                (problem.fixes, problem.followers) = try fixes(for: anchor, range, others: rest, limit: fixLimit)
            }
            let settled = Set(problem.followers)
            rest.removeAll(where: settled.contains)
            problem.notes = notes(on: problem)
            problems.append(problem)
        }
        return (problems, rest)
    }

    /// `name.x`, `scroll.contentWidth`.
    package func fieldName(of anchor: Anchor) -> String {
        let name = anchor.isContentSize ? model.name(of: model.owner(of: anchor.item)) : model.name(of: anchor.item)
        return "\(name).\(anchor.frameField)"
    }

    func cause(of anchor: Anchor, _ range: ValueRange) -> String {
        guard !range.tied.isEmpty else { return shortage(of: anchor) }
        // Ties at several priorities are independent; the highest is the one to settle first.
        let priority = range.tied.map(\.equation.priority).max() ?? 0
        let tied = range.tied.filter { $0.equation.priority == priority }
        let views = tied.map { model.name(of: $0.equation.first.item) }
        let (each, span) = (
            tied.count == 2 ? "both" : "all", range.high.flatMap { high in range.low.map { (high - $0).text } }
        )
        if tied.count > 1, tied.allSatisfy({ if case .hugging = $0.source { true } else { false } }) {
            return "\(listed(views, limit: 4)) \(each) hug at \(priority.text)"
                + (span.map { ", with \($0) points to spare" } ?? "")
        }
        if tied.count > 1, tied.allSatisfy({ if case .resistance = $0.source { true } else { false } }) {
            return "\(listed(views, limit: 4)) \(each) resist compression at \(priority.text)"
                + (span.map { ", and \($0) points must come off one or another" } ?? "")
        }
        let names = zip(tied, views).map {
            $0.constraint == nil ? "the \($0.name(in: model)) of \($1)" : $0.name(in: model)
        }
        let level =
            priority >= Priority.required && tied.allSatisfy({ $0.constraint != nil })
            ? "being broken" : "priority \(priority.text)"
        return "\(listed(names, limit: 4)) tie at \(level): what one gains, another loses"
    }

    private func shortage(of anchor: Anchor) -> String {
        let (view, axis) = (model.owner(of: anchor.item), anchor.attribute.axis)
        let name = model.name(of: anchor.item)
        if model[view].printed != nil {
            return "the console output gives neither it nor enough constraints to work it out"
        }
        if anchor.isContentSize {
            return
                "too few constraints: a subview's edges pin to \(model.name(of: view))'s content area, and no chain of them "
                + "runs from its \(Attribute.start(axis)) to its \(Attribute.end(axis))"
        }
        guard anchor.attribute.isSize else {
            return "too few constraints: nothing fixes the \(axis.rawValue) position of \(name)"
        }
        let hasContent = anchor.item == .view(view) && engine.measurement(of: view).size[axis] != nil
        return "too few constraints: nothing fixes the \(anchor.attribute) of \(name)"
            + (hasContent ? "" : ", and it has no intrinsic one")
    }

    private func notes(on problem: AmbiguityExplanation) -> [String] {
        var notes: [String] = []
        if !problem.followers.isEmpty {
            notes.append("also undecided for this reason: \(listed(problem.followers.map(fieldName), limit: 4))")
        }
        return notes + doubts(about: problem)
    }

    /// The estimates and unseen code that the problem rests on.
    func doubts(about problem: AmbiguityExplanation) -> [String] {
        let view = model.owner(of: problem.anchor.item)
        var notes = doubtNotes(for: neighbours(of: view), includesContent: true)
        if problem.range.tied.isEmpty {
            let views = [view] + [model.superview(of: view)].compactMap { $0 }
            if let note = customClassNote(for: views, could: "add constraints or an intrinsic size") {
                notes.append(note)
            }
        } else if problem.range.tied.contains(where: {
            engine.measurement(of: model.owner(of: $0.equation.first.item)).isEstimated
        }) {
            notes.append("the ends of the range rest on estimated text widths")
        }
        return notes
    }
}

extension Anchor {
    var isContentSize: Bool {
        if case .system(_, .contentGuide) = item { attribute.isSize } else { false }
    }
}

extension ValueRange {
    /// "anything from 131 to 215".
    package var text: String {
        switch (low, high) {
        case (let low?, let high?): isDecided ? low.text : "anything from \(low.text) to \(high.text)"
        case (let low?, nil): "anything from \(low.text) up"
        case (nil, let high?): "anything up to \(high.text)"
        case (nil, nil): "anything"
        }
    }
}
