import HierarchyRendering
import LayoutDiagnostics
import UIModel

extension FileDiff {
    /// What `uidb diff --html` writes for two files.
    package var gallery: Gallery {
        Gallery(title: "\(oldName) → \(new.file)", summary: Self.summary(of: [self]), sections: sections(prefix: ""))
    }

    /// Each scene that changed, before and after. It needs `keepsDocument`.
    package func sections(prefix: String) -> [Gallery.Section] {
        var sections = [section(title: prefix + "the file", old: nil, new: nil)]
        old.withScenes { before in
            new.withScenes { after in
                var seen: Set<String> = []
                for scene in after + before where seen.insert(scene.id).inserted {
                    let same = { (other: Subject) in other.id == scene.id }
                    sections.append(
                        section(
                            title: prefix + scene.name, old: before.first(where: same), new: after.first(where: same)))
                }
            }
        }
        return sections.filter { !$0.problems.isEmpty }
    }

    /// With no scene, it holds the findings that belong to none.
    private func section(title: String, old oldScene: Subject?, new newScene: Subject?) -> Gallery.Section {
        let sceneID = (newScene ?? oldScene)?.id
        let isOwn = { (finding: Finding) in finding.whereabouts?.scene?.id == sceneID }
        let (gained, lost) = (newFindings.filter(isOwn), fixedFindings.filter(isOwn))
        let own = changes.filter {
            sceneID != nil && (new.owner(ofLayout: $0.scene) ?? old.owner(ofLayout: $0.scene)) == sceneID
        }
        var cards =
            gained.enumerated().map { Picture.Callout($1, number: $0 + 1, title: "new: \($1.rule)") }
            + lost.map { Picture.Callout(.fixed, title: "fixed: \($0.rule)", headline: $0.message) }
            + own.map { change in
                Picture.Callout(
                    .change, title: change.verb, headline: change.name,
                    notes: [change.frames.map(\.text).joined(separator: " to ")])
            }
        for index in cards.indices { cards[index].number = index + 1 }
        // Where frames were compared, and where findings that do not show there first do.
        let all = (newScene == nil ? old : new).conditions
        let shownOn = (gained + lost).compactMap(\.whereabouts?.conditions).filter {
            !$0.contains(all.first?.name ?? "")
        }
        let others = all.dropFirst().filter { condition in shownOn.contains { $0.first == condition.name } }
        var figures: [Gallery.Figure] = []
        for condition in cards.isEmpty ? [] : all.prefix(1) + others.prefix(2) {
            for (caption, check, scene, findings, first) in [
                ("before", old, oldScene, lost, gained.count), ("after", new, newScene, gained, 0),
            ] {
                guard let stage = scene.flatMap({ check.stage(for: $0, under: condition) }) else { continue }
                var builder = PictureBuilder(stage.runtime)
                for (index, finding) in zip(first..., findings)
                where finding.whereabouts?.conditions.contains(condition.name) == true {
                    let card = builder.add(cards[index], at: Diagnoser(stage.runtime).site(of: finding))
                    if caption == "after", finding.whereabouts?.conditions.first == condition.name {
                        cards[index] = card
                    }
                }
                for (index, change) in zip((gained.count + lost.count)..., own) where condition == all.first {
                    guard case .view(let view) = stage.model.names[change.id] else { continue }
                    builder.add(
                        cards[index], at: [view],
                        ghost: caption == "after" && change.frames.count == 2 ? change.frames[0] : nil)
                }
                figures.append(Gallery.Figure(builder.picture, caption: "\(caption), on \(condition.name)"))
            }
        }
        return Gallery.Section(title: title, figures: figures, problems: cards)
    }
}
