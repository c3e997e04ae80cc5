import LayoutDiagnostics
import ProjectFiles
import SourcePatching
import UIModel

extension SceneCheck {
    /// Tries the fixes under every condition that the scene was checked in, and under `more`.
    mutating func tryFixes(alsoUnder more: () -> [Condition]) throws {
        var trial = FixTrial(findings)
        guard trial.hasCandidates else { return }
        let others = scene.spansScreen ? more().filter { other in !done.contains { $0.name == other.name } } : []
        for condition in done + others where trial.hasCandidates {
            guard followsDynamicType != false || condition.environment?.textSize ?? .large == .large,
                condition.environment?.showsKeyboard != true || hasTextField,
                let stage = try? scene.stage(condition), stage.allowsOrientation
            else { continue }
            try trial.run(in: stage.runtime, views: stage.views, rules: rules(under: condition), on: condition.name)
        }
        findings = trial.results(keepsAll: fixing == .exhaustive)
    }

    /// While the model that the finding came from is still there.
    func addPatches(to finding: inout Finding, in model: Model) {
        if fixing == .exhaustive, !finding.doubts.isEmpty { finding.fixes = [] }
        guard fixing >= .exhaustive else { return }
        let patcher = Patcher(model, outlines: outlines)
        for index in finding.fixes.indices {
            finding.fixes[index].patch = patcher.patch(for: finding.fixes[index].remedies)
        }
    }

    /// Notes the files that the stage's views and constraints were made in, and the scenes around it.
    mutating func noteSources(of stage: Stage) {
        guard fixing >= .traced else { return }
        let around = stage.roots.first.map { stage.model.ancestry(of: $0.view).dropFirst() }?.compactMap {
            stage.model[$0].controller
        }
        hosts.formUnion(around?.compactMap { stage.model[$0].identity.source?.element } ?? [])
        for view in stage.views {
            let identities =
                [stage.model[view].identity]
                + stage.model.constraints(mentioning: view).map { stage.model[$0].identity }
            sources.formUnion(identities.flatMap { [$0.source?.document.path, $0.origin?.file] }.compactMap { $0 })
        }
    }
}
