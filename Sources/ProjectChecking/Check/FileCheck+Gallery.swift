import HierarchyRendering
import InterfaceBuilder
import LayoutDiagnostics
import ProjectFiles
import UIKitBridge
import UIModel

/// What `uidb check --html` shows. The check must have been made with `keepsDocument`.
extension FileCheck {
    /// A section for each scene, with a figure for each condition. Scenes with no findings are left out unless `showsAll`.
    package func gallerySections(showsAll: Bool) -> [Gallery.Section] {
        let byScene = Dictionary(grouping: findings) { $0.whereabouts?.scene?.id }
        var sections = (byScene[nil].map { [$0] } ?? []).map { findings in
            Gallery.Section(title: file, problems: findings.enumerated().map { Picture.Callout($1, number: $0 + 1) })
        }
        withScenes { scenes in
            for scene in scenes where showsAll || byScene[scene.id] != nil {
                let section = section(for: scene, findings: byScene[scene.id] ?? [])
                if !section.figures.isEmpty || !section.problems.isEmpty { sections.append(section) }
            }
        }
        return sections
    }

    /// The scenes can be staged while `work` runs.
    func withScenes(_ work: ([Subject]) -> Void) {
        func add(on bench: Workbench?) {
            let drawn = kept.map { document, translations in
                document.scenes.filter { $0.kind != .reference }.map {
                    Subject(
                        $0, of: document, translations: translations,
                        bench: bench?.project.classNames.isDisjoint(with: document.customClasses) == false ? bench : nil
                    )
                }
            }
            let coded = bench.map { bench in
                bench.project.scenes.filter { $0.place.file == file }.map { Subject($0, bench: bench) }
            }
            work(drawn ?? coded ?? [])
        }
        if let scope { try? benches.with(scope, overlay: overlay, add) } else { add(on: nil) }
    }

    /// `nil` where the scene has no views or cannot be laid out so, which the check has reported already.
    func stage(for scene: Subject, under condition: Condition) -> Stage? {
        guard condition.environment == nil || scene.spansScreen, let stage = try? scene.stage(condition) else {
            return nil
        }
        return stage.views.isEmpty ? nil : stage
    }

    private func section(for scene: Subject, findings: [Finding]) -> Gallery.Section {
        var cards = findings.enumerated().map { Picture.Callout($1, number: $0 + 1) }
        let figures = conditions.compactMap { condition -> Gallery.Figure? in
            guard let stage = stage(for: scene, under: condition) else { return nil }
            let shown = findings.indices.filter {
                findings[$0].whereabouts?.conditions.contains(condition.name) == true
            }
            var plain = condition
            plain.environment?.textSize = .large
            // Where the text size changes nothing, the same picture is there already.
            guard plain == condition || stage.followsDynamicType || !conditions.contains(plain) else { return nil }
            var builder = PictureBuilder(stage.runtime)
            for index in shown {
                let card = builder.add(
                    Picture.Callout(findings[index], number: index + 1),
                    at: Diagnoser(stage.runtime).site(of: findings[index]))
                // A finding's numbers are those of the first condition that shows it.
                if findings[index].whereabouts?.conditions.first == condition.name { cards[index] = card }
            }
            return Gallery.Figure(
                builder.picture, caption: condition.name + (shown.isEmpty ? "" : ": \(counted(shown.count, "finding"))")
            )
        }
        return Gallery.Section(title: "\(file): \(scene.name)", figures: figures, problems: cards)
    }
}
