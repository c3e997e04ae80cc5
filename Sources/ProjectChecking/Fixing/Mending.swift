import HierarchyRendering
import InterfaceBuilder
import LayoutDiagnostics
import ProjectFiles
import SourcePatching

/// What `uidb check --fix` does: takes safe fixes one at a time, each on the files as the last has left them. All of it
/// happens in memory.
package struct Mending {
    /// A fault and the fix that was taken for it.
    package struct Repair {
        let finding: Finding
        let patch: Patch
        /// The lines that say what was done.
        let steps: [String]

        package func lines(isDone: Bool) -> [String] {
            let place = finding.origin.flatMap { origin in origin.file.map { "\($0):\(origin.line): " } } ?? ""
            return ["\(place)\(isDone ? "fixed" : "would fix"): \(finding.message) [\(finding.rule)]"] + steps
        }
    }

    package private(set) var repairs: [Repair] = []
    /// Of the files as they will be. Each error that is left says why.
    package private(set) var checks: [FileCheck]
    private var options: CheckOptions
    private var reasons: [SceneAddress: [Finding.Fingerprint: [String]]] = [:]

    package var changes: [FileChange] { options.overlay.changes.filter { !$0.isEmpty } }

    /// `checks` must have been made with `fixing` at `traced` or more. A finding that `baseline` holds is left alone.
    package init(_ checks: [FileCheck], options: CheckOptions, baseline: Baseline?, progress: (Int) -> Void) {
        (self.checks, self.options) = (checks, options)
        var waiting = checks.flatMap { check in
            check.addresses.filter { scene in
                check.findings.contains { $0.doubts.isEmpty && $0.whereabouts?.scene?.id == scene.id }
            }
        }
        // A fix that was not safe can become so once another is in, and a second run must find nothing to do.
        var stuck: [SceneAddress] = []
        while !waiting.isEmpty {
            let scene = waiting.removeFirst()
            guard let patch = mendOne(in: scene, baseline: baseline) else {
                if reasons[scene]?.isEmpty == false { stuck.append(scene) }
                continue
            }
            let touched = dependents(of: patch, besides: scene)
            waiting = [scene] + waiting + stuck.filter(touched.contains)
            stuck.removeAll(where: touched.contains)
            progress(repairs.count)
        }
        for var check in checks {
            _ = baseline?.excuse(&check)
            removeDanglingConstraints(in: check)
        }
        confirm()
    }

    /// Takes the first safe fix of the scene's first error that has one.
    private mutating func mendOne(in scene: SceneAddress, baseline: Baseline?) -> Patch? {
        var searching = options
        (searching.fixing, searching.findsWidths, searching.keepsDocument) = (.exhaustive, false, false)
        var (check, proof) = (scene.check(searching), FixProof(options))
        _ = baseline?.excuse(&check)
        reasons[scene] = [:]
        for finding in check.findings where finding.doubts.isEmpty && finding.whereabouts?.scene != nil {
            var why: [String]?
            for fix in finding.fixes {
                guard let patch = fix.patch, patch.isWhole else {
                    why = why ?? fix.patch?.leftovers.flatMap(\.lines)
                    continue
                }
                if let objection = proof.objection(
                    to: patch, for: finding, in: [scene] + dependents(of: patch, besides: scene))
                {
                    why = why ?? ["with '\(fix.commands.joined(separator: "; "))' in the file, \(objection)"]
                    continue
                }
                options.overlay = options.overlay.adding(patch.changes)
                repairs.append(Repair(finding: finding, patch: patch, steps: [fix].lines))
                return patch
            }
            reasons[scene]?[finding.fingerprint] = why ?? []
        }
        return nil
    }

    /// The other scenes that the patched files have a part in. Of its own storyboard, only those that it embeds count.
    private func dependents(of patch: Patch, besides scene: SceneAddress) -> [SceneAddress] {
        let paths = Set(patch.changes.map { InputFile.realPath(of: $0.path) })
        return checks.flatMap { check in
            let isOwnDocument = check.file == scene.path && !check.file.hasSuffix(".swift")
            return check.addresses.filter {
                $0 != scene && check.sources[$0.id]?.isDisjoint(with: paths) == false
                    && (!isOwnDocument || check.guests[scene.id]?.contains($0.id) == true)
            }
        }
    }

    /// A constraint on a view that is gone does nothing but keep Xcode from opening the file.
    private mutating func removeDanglingConstraints(in check: FileCheck) {
        for finding in check.findings where finding.rule == CheckRule.danglingID.name {
            guard let data = options.overlay.data(at: check.file) ?? (try? InputFile.data(at: check.file)),
                let document = try? InterfaceBuilderDocument(data, path: check.file),
                let patch = Patcher.patch(removingConstraint: finding.subject, from: document)
            else { continue }
            options.overlay = options.overlay.adding(patch.changes)
            repairs.append(Repair(finding: finding, patch: patch, steps: ["  fix: remove the constraint"]))
        }
    }

    /// Checks each file that has changed once more, whole. One that has gained a finding keeps its sources as they were.
    private mutating func confirm() {
        let first = checks
        let sources = first.map { Set($0.sources.values.joined()).union([InputFile.realPath(of: $0.file)]) }
        let paths = { (changes: [FileChange]) in Set(changes.map { InputFile.realPath(of: $0.path) }) }
        var (stale, harms) = (paths(changes), [Int: String]())
        while !stale.isEmpty {
            var undone: Set<String> = []
            for index in first.indices where !sources[index].isDisjoint(with: stale) {
                checks[index] = FileCheck(first[index].file, in: first[index].scope, options: options)
                guard let harm = checks[index].harm(since: first[index]) else { continue }
                harms[index] = "with the fixes for this file together, \(harm)"
                undone.formUnion(sources[index].intersection(paths(changes)))
            }
            options.overlay = FileOverlay().adding(changes.filter { paths([$0]).isDisjoint(with: undone) })
            repairs.removeAll { !paths($0.patch.changes).isDisjoint(with: undone) }
            stale = undone
        }
        for (index, check) in checks.enumerated() {
            for (slot, finding) in check.findings.enumerated() where finding.doubts.isEmpty {
                let scene = finding.whereabouts?.scene.map {
                    SceneAddress(path: check.file, scope: check.scope, id: $0.id)
                }
                let why = scene.flatMap { reasons[$0]?[finding.fingerprint] } ?? harms[index].map { [$0] } ?? []
                let usual =
                    scene == nil ? "only its author can tell what was meant" : "no fix was found that does no harm"
                checks[index].findings[slot].whyLeft = why.isEmpty ? [usual] : why
            }
        }
    }
}

extension FileCheck {
    fileprivate var addresses: [SceneAddress] {
        sources.keys.sorted().map { SceneAddress(path: file, scope: scope, id: $0) }
    }
}
