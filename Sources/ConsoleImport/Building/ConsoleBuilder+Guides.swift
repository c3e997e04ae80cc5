import ProjectFiles
import UIModel

/// A logged guide becomes a guide of its own, even the safe area: its insets are in the log, and not the device's.
extension ConsoleBuilder {
    private static let guideNames = Dictionary(
        uniqueKeysWithValues: SystemGuide.allCases.filter { $0 != .keyboard }.map { ($0.identifier, $0.rawValue) } + [
            ("UISV-alignment-spanner", "spanner")
        ])

    func addGuides(of list: LoggedConflict) throws(Refusal) {
        var texts: [LoggedID: String] = [:]
        var owners: [LoggedID: ViewID] = [:]
        for equation in list.constraints.map(\.equation) {
            for item in equation.items where item.isGuide {
                texts[item.id] = texts[item.id] ?? item.text
                owners[item.id] = owners[item.id] ?? equation.superview.flatMap(knownView)
            }
        }
        for (logged, line) in zip(list.constraints, list.lines) {
            for var item in logged.equation.items where item.isGuide && objects[item.id] == nil {
                item.text = texts[item.id]
                if let owner = owners[item.id] {
                    try addGuide(item, owner: owner, isOwnerPrinted: true, line: line)
                    continue
                }
                // The owner changes no answer, unless it is a scroll view, whose edges would then mean its content.
                let related = logged.equation.items.compactMap(knownView)
                let candidates = related.map { model.superview(of: $0) ?? $0 } + result.views.prefix(8)
                let guess = candidates.first { !model[$0].kind.isScrollView }
                let owner = if let guess { guess } else { try makeUnprintedView(name: "owner", line: line) }
                try addGuide(item, owner: owner, isOwnerPrinted: false, line: line)
            }
        }
    }

    func addGuide(
        _ item: LoggedItem, owner: ViewID, isOwnerPrinted: Bool, facts: PrintedFacts = PrintedFacts(), line: Int
    ) throws(Refusal) {
        guard objects[item.id] == nil else { return }
        let usual = item.text.flatMap { Self.guideNames[$0] }
        let own = ClassNames.name(forClass: String(item.text?.prefix { $0 != "(" } ?? ""), fallback: "guide")
        let name = usual.map { isOwnerPrinted ? "\(model.name(of: owner)).\($0)" : $0 } ?? own
        var facts = facts
        facts.text = item.text
        _ = try makeGuide(item.id, name: name, owner: owner, className: item.className, facts: facts, line: line)
    }

    func makeGuide(
        _ id: LoggedID?, name: String, owner: ViewID, className: String? = nil, facts: PrintedFacts? = nil, line: Int
    ) throws(Refusal)
        -> GuideID
    {
        var guide = Guide(identity(id, name: name, line: line), owner: owner)
        guide.className = className ?? guide.className
        guide.identity.printed = facts
        let made = try model.addGuide(guide)
        if let id { objects[id] = .guide(made) }
        loosened.append(owner)
        return made
    }

    /// The guide's edge for each margin attribute whose value the list prints, so that no margin is assumed there.
    func printedMargins(in list: LoggedConflict) -> [Anchor: Anchor] {
        let sides: [String: [Attribute]] = [
            "top": [.topMargin], "bottom": [.bottomMargin],
            "left": [.leftMargin, .leadingMargin], "right": [.rightMargin, .trailingMargin],
        ]
        var margins: [Anchor: Anchor] = [:]
        for logged in list.constraints {
            guard let identifier = logged.identifier, identifier.hasSuffix("Margin-guide-constraint"),
                let view = logged.equation.superview.flatMap(knownView),
                let guide = logged.equation.items.first(where: \.isGuide).flatMap({ objects[$0.id] }).flatMap(Item.init)
            else { continue }
            for attribute in sides[String(identifier.dropFirst("UIView-".count).prefix { $0 != "M" })] ?? [] {
                margins[Anchor(view, attribute)] = Anchor(guide, attribute.withoutMargin)
            }
        }
        return margins
    }

    private func knownView(_ item: LoggedItem) -> ViewID? {
        if case .view(let view) = objects[item.id] { view } else { nil }
    }
}
