import HierarchyRendering
import LayoutDiagnostics
import UIModel

extension FileDiff {
    /// What `uidb diff --html` writes: each scene that changed, before and after. It needs `keepsDocument`.
    package var gallery: Gallery {
        var seen: Set<String> = []
        let scenes = [new, old].flatMap { $0.kept?.document.scenes ?? [] }.filter {
            $0.kind != .reference && seen.insert($0.id).inserted
        }
        let title = "\(old.file) → \(new.file)"
        let sections =
            [section(title: "the file", sceneID: nil)] + scenes.map { section(title: $0.name, sceneID: $0.id) }
        return Gallery(title: title, summary: lines.last ?? "", sections: sections.filter { !$0.problems.isEmpty })
    }

    /// With no scene, it holds the findings that belong to none.
    private func section(title: String, sceneID: String?) -> Gallery.Section {
        var (before, after) = (Side(old, sceneID: sceneID), Side(new, sceneID: sceneID))
        var cards: [Picture.Callout] = []
        for finding in newFindings where finding.whereabouts?.scene?.id == sceneID {
            let card = Picture.Callout(finding, number: cards.count + 1, title: "new: \(finding.rule)")
            cards.append(after?.mark(card, at: finding) ?? card)
        }
        for finding in fixedFindings where finding.whereabouts?.scene?.id == sceneID {
            var card = Picture.Callout(.fixed, title: "fixed: \(finding.rule)", headline: finding.message)
            card.number = cards.count + 1
            _ = before?.mark(card, at: finding)
            cards.append(card)
        }
        for change in changes {
            let (was, now) = (before?.view(change.id), after?.view(change.id))
            guard was != nil || now != nil else { continue }
            let frames = [change.old, change.new].compactMap { $0 }.map {
                Rect(x: $0[0], y: $0[1], width: $0[2], height: $0[3])
            }
            var card = Picture.Callout(
                .change, title: change.old == nil ? "added" : change.new == nil ? "removed" : "moved",
                headline: change.name,
                notes: [frames.map(\.text).joined(separator: " to ")])
            card.number = cards.count + 1
            if let was { before?.builder.add(card, at: [was]) }
            if let now { after?.builder.add(card, at: [now], ghost: frames.count == 2 ? frames[0] : nil) }
            cards.append(card)
        }
        let figures = [("before", before), ("after", after)].compactMap { caption, side in
            side.map { Gallery.Figure($0.builder.picture, caption: "\(caption), on \($0.condition.name)") }
        }
        return Gallery.Section(title: title, figures: figures, problems: cards)
    }

    /// One version of a scene, under the condition that frames were compared in.
    private struct Side {
        let condition: Condition
        private let diagnoser: Diagnoser
        var builder: PictureBuilder

        init?(_ check: FileCheck, sceneID: String?) {
            guard let (document, translations) = check.kept,
                let scene = document.scenes.first(where: { $0.id == sceneID }),
                let condition = check.conditions.first,
                let stage = check.stage(
                    for: Subject(scene, of: document, translations: translations, bench: nil), under: condition)
            else { return nil }
            self.condition = condition
            diagnoser = Diagnoser(stage.runtime)
            builder = PictureBuilder(stage.runtime)
        }

        func view(_ id: String) -> ViewID? {
            if case .view(let view) = diagnoser.model.names[id] { view } else { nil }
        }

        mutating func mark(_ card: Picture.Callout, at finding: Finding) -> Picture.Callout {
            finding.whereabouts?.conditions.contains(condition.name) == true
                ? builder.add(card, at: diagnoser.site(of: finding)) : card
        }
    }
}
