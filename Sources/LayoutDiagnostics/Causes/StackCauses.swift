import UIModel

/// Conflicts with the constraints that a stack view makes.
extension Suspects {
    var hiddenMember: Cause? {
        guard let hiding = first(by: .stackHiding) else { return nil }
        let (name, attribute) = (model.name(of: subject(of: hiding)), hiding.equation.first.attribute)
        let gaps = members.filter { $0.constraint.identifier == "UISV-spacing" && $0.equation.constant != 0 }
        let closing =
            gaps.map { Remedy.setConstant($0.id, 0) } + [weakestLink].compactMap { $0 }.map { .setPriority($0.id, 999) }
        let hideMembers = "hide the arranged views of \(name) along with it, so that their spacing goes too"
        return Cause(
            kind: .hiddenMember,
            summary: "\(name) is hidden, so its stack view holds its \(attribute) at 0, but "
                + (own.isEmpty ? "its own spacing needs room" : "required constraints still need room"),
            advice: lowering.map { gaps.isEmpty ? $0 : "\(hideMembers), and \($0)" } ?? hideMembers,
            cure: gaps.isEmpty ? nil : Cause.Cure(remedies: closing, meaning: "as hiding the members too would"),
            yielding: "only while \(name) is hidden")
    }

    var stackRule: Cause? {
        let roles = members.filter { $0.maker == .stack }.compactMap(\.constraint.identifier)
        guard !roles.isEmpty else { return nil }
        let theirs = own.isEmpty ? "the members' sizes" : names(own, conjunction: "or")
        let (summary, advice): (String, String) =
            if roles.contains("UISV-fill-equally") {
                (
                    "a stack view makes its members equal, and their own constraints make them differ",
                    "set its distribution to .fill, or remove \(theirs)"
                )
            } else if roles.contains("UISV-fill-proportionally") {
                (
                    "a stack view shares out its length in proportion, which leaves no room for spacing or fixed sizes",
                    "set its distribution to .fill"
                )
            } else if roles.contains("UISV-spanning-boundary") {
                (
                    "a member is larger across its stack view than the stack view may be",
                    "give the stack view more room, or change \(theirs)"
                )
            } else if roles.contains("UISV-alignment"), own.contains(where: { $0.equation.first.attribute.isSize }) {
                (
                    "a stack view with alignment .fill stretches its members to one size, and their own constraints forbid it",
                    "set its alignment to .center, .leading or .top, or remove \(theirs)"
                )
            } else if own.contains(where: { $0.equation.first.attribute.isSize }) {
                (
                    "a stack view's members and spacing do not add up to the length that it is given",
                    "leave either the stack view or one member free to change size: remove or lower \(theirs)"
                )
            } else {
                (
                    "a stack view places its members itself, and the app's constraints pin one elsewhere",
                    "remove \(theirs); for an inset, use the stack view's layoutMargins or a wrapper view"
                )
            }
        let isPin = !own.contains { $0.equation.first.attribute.isSize }
        let pin = own.last { member in
            members.contains { $0.maker == .stack && subject(of: $0) == subject(of: member) }
        }
        return Cause(
            kind: .stackRule, summary: summary, advice: advice,
            cure: isPin
                ? pin.map { Cause.Cure(remedies: [.deactivate($0.id)], meaning: "the stack view then decides") } : nil)
    }
}
