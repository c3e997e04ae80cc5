import UIModel

/// Conflicts among the app's own constraints.
extension Suspects {
    var interfaceBuilder: Cause? {
        let generated = members.filter { $0.maker == .prototyping }
        guard let name = generated.first.map({ model.name(of: subject(of: $0)) }) else { return nil }
        return Cause(
            kind: .interfaceBuilder,
            summary:
                "\(name) has too few constraints in its storyboard or xib, so Interface Builder added \(names(generated))",
            advice: "constrain \(name) fully there, and tick \"Remove at build time\" on those that the code replaces",
            cure: Cause.Cure(remedies: generated.map { .deactivate($0.id) }, meaning: "as placeholders would"))
    }

    var appsOwn: Cause {
        let mine = own.isEmpty ? members : own
        if members.count == 1, let only = members.first {
            return Cause(
                kind: .negativeSize, summary: "\(names(mine)) asks for a negative size",
                advice: "check the arithmetic behind its constant, which may start from a frame that is still 0",
                cure: Cause.Cure(remedies: [.setConstant(only.id, 0)], meaning: "the smallest size that can hold"))
        }
        let anchors = mine.map { Set([$0.equation.first, $0.equation.second]) }
        if members.count == 2, anchors.count == 2, anchors[0] == anchors[1] {
            let (loser, keeper) = mine[1].id == broken ? (mine[1], mine[0]) : (mine[0], mine[1])
            let isSnapKit = mine.contains { $0.constraint.className.hasSuffix(".LayoutConstraint") }
            let isMasonry = mine.contains { $0.constraint.className == "MASLayoutConstraint" }
            let update =
                isSnapKit ? "use updateConstraints" : isMasonry ? "use mas_updateConstraints" : "set its constant"
            return Cause(
                kind: .duplicate, summary: "\(names(mine)) both decide \(model.text(of: loser.equation.first))",
                advice: "keep one: to change it later, \(update) or deactivate it, rather than adding another",
                cure: Cause.Cure(remedies: [.deactivate(loser.id)], meaning: "\(names([keeper])) then decides"))
        }
        let choice = relaxing(mine)
        if members.contains(where: { $0.constraint.className == "_UILayoutSupportConstraint" }) {
            return Cause(
                kind: .overConstrained,
                summary: "a view is tied both to a layout guide, which moves with the bars, and to its superview",
                advice: choice)
        }
        let guides = members.filter { $0.maker == .systemGuide }
        let hint = guides.isEmpty ? "" : ", with insets that differ between devices (\(names(guides)))"
        return Cause(
            kind: .overConstrained, summary: "the app's constraints decide the same length in two ways\(hint)",
            advice: choice)
    }
}
