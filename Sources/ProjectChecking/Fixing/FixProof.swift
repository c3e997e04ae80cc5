import LayoutDiagnostics
import ProjectFiles

/// One scene of one file.
struct SceneAddress: Hashable {
    let path: String
    let scope: CodeScope?
    let id: String

    func check(_ options: CheckOptions) -> FileCheck {
        var options = options
        options.scene = id
        return FileCheck(path, in: scope, options: options)
    }
}

/// Reads patched files again, to see that they have lost a finding and gained none.
struct FixProof {
    /// The run's own conditions, and the whole sweep where they are fewer.
    private let sweeps: [CheckOptions]
    private var known: [SceneAddress: [FileCheck]] = [:]

    /// The patches must have been made from the files as `options.overlay` has them.
    init(_ options: CheckOptions) {
        var own = options
        (own.fixing, own.findsWidths, own.comparesSavedFrames, own.keepsDocument) = (.none, false, false, false)
        var whole = own
        whole.sweep = Sweep()
        (whole.sweep.isFull, whole.sweep.release) = (true, own.sweep.release)
        sweeps = own.sweep.isFull && own.sweep.devices.isEmpty ? [own] : [own, whole]
    }

    /// `nil` where the patch is safe. The first of the scenes is the finding's.
    mutating func objection(to patch: Patch, for finding: Finding, in scenes: [SceneAddress]) -> String? {
        for scene in scenes {
            // A shared view can be in a hundred scenes, so the others are tried under the run's own conditions alone.
            let befores = known[scene] ?? sweeps.prefix(scene.path == scenes[0].path ? 2 : 1).map(scene.check)
            known[scene] = befores
            for (var options, before) in zip(sweeps, befores) {
                options.overlay = options.overlay.adding(patch.changes)
                let after = scene.check(options)
                if let harm = after.harm(since: before) { return harm }
                let left = after.findings.first { $0.fingerprints.contains(finding.fingerprint) }
                if scene == scenes.first, let left {
                    return "the problem remains on \(left.whereabouts?.conditions.first ?? "the canvas")"
                }
            }
        }
        return nil
    }
}

extension FileCheck {
    /// The first thing that is wrong here and was not before.
    func harm(since before: FileCheck) -> String? {
        if let refusal = refusal ?? (omissions + failures).dropFirst((before.omissions + before.failures).count).first {
            return refusal.message
        }
        for finding in findings {
            let old = before.findings.first {
                $0.fingerprint == finding.fingerprint && $0.whereabouts?.scene?.id == finding.whereabouts?.scene?.id
            }
            let conditions = finding.whereabouts?.conditions ?? []
            let fresh = conditions.first { old?.whereabouts?.conditions.contains($0) != true }
            if old == nil || fresh != nil || old?.severity == .warning && finding.severity == .error {
                return "it brings \(finding.rule) on \(fresh ?? conditions.first ?? "the canvas"): \(finding.message)"
            }
        }
        return nil
    }

    /// Marks the fixes that are safe.
    mutating func proveFixes(_ options: CheckOptions) {
        var proof = FixProof(options)
        for (index, finding) in findings.enumerated() where finding.doubts.isEmpty {
            guard let id = finding.whereabouts?.scene?.id else { continue }
            for (slot, fix) in finding.fixes.enumerated() {
                guard let patch = fix.patch, patch.isWhole else { continue }
                let scenes = ([id] + guests[id, default: []]).map { SceneAddress(path: file, scope: scope, id: $0) }
                findings[index].fixes[slot].isSafe = proof.objection(to: patch, for: finding, in: scenes) == nil
            }
        }
    }
}
