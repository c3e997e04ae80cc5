import HierarchyRendering
import LayoutDiagnostics
import ProjectFiles
import UIModel

/// What changed between two versions of a storyboard, a xib or a Swift file. Views and findings are matched by their ids.
package struct FileDiff: Sendable {
    package struct Change: Encodable, Sendable {
        /// The id of the scene, cell or root that the view is in.
        package let scene: String
        package let id: String
        package let name: String
        /// In the superview; `nil` in the version that lacks the view.
        package let old: [Double]?
        package let new: [Double]?

        var verb: String { old == nil ? "added" : new == nil ? "removed" : "moved" }
        var frames: [Rect] {
            [old, new].compactMap { $0.map { Rect(x: $0[0], y: $0[1], width: $0[2], height: $0[3]) } }
        }
    }

    package let old: FileCheck
    package let new: FileCheck
    /// In the order of the new version, and then the views that only the old one has.
    package let changes: [Change]
    package let newFindings: [Finding]
    package internal(set) var fixedFindings: [Finding]
    var oldName: String

    package init(old oldPath: String, new newPath: String, options: CheckOptions = CheckOptions()) throws(Refusal) {
        let (old, new) = (FileCheck(oldPath, options: options), FileCheck(newPath, options: options))
        if let refusal = [old, new].filter({ $0.file != FileCheck.absent.file }).compactMap(\.refusal).first {
            throw refusal
        }
        self.init(old: old, new: new)
    }

    init(old: FileCheck, new: FileCheck) {
        // An id in a storyboard is the file's, and a name that code gave is one scene's.
        let runsCode = old.runsCode || new.runsCode
        let key = { (scene: SceneLayout, id: String) in runsCode ? [scene.id, id] : [id] }
        let frames = { (check: FileCheck) in
            Dictionary(check.scenes.flatMap { scene in scene.layout.views.map { (key(scene, $0.id), $0.frame) } }) {
                first, _ in first
            }
        }
        let (before, after) = (frames(old), frames(new))
        func changes(in check: FileCheck) -> [Change] {
            check.scenes.flatMap { scene in
                // A view with no id in the file has only an address, which means nothing in the other version.
                zip(scene.layout.views, scene.names).filter {
                    !$0.0.id.hasPrefix("0x") && before[key(scene, $0.0.id)] != after[key(scene, $0.0.id)]
                }.map {
                    Change(
                        scene: scene.id, id: $0.id, name: $1, old: before[key(scene, $0.id)],
                        new: after[key(scene, $0.id)])
                }
            }
        }
        (self.old, self.new, oldName) = (old, new, old.file)
        self.changes = changes(in: new) + changes(in: old).filter { $0.new == nil }
        let (had, has) = (Set(old.findings.flatMap(\.fingerprints)), Set(new.findings.flatMap(\.fingerprints)))
        newFindings = new.findings.filter { had.isDisjoint(with: $0.fingerprints) }
        // A finding is not fixed by no longer looking where it was.
        fixedFindings = old.findings.filter { finding in
            guard has.isDisjoint(with: finding.fingerprints) else { return false }
            guard let place = finding.whereabouts, let covered = place.scene.flatMap({ new.covered[$0.id] }) else {
                return true
            }
            return place.conditions.contains { found in
                covered.contains { found == $0 || found.hasPrefix($0 + " with ") }
            }
        }
    }

    /// The file's, as it is now or as it was.
    package var name: String { new.file == FileCheck.absent.file ? oldName : new.file }
    package var isEmpty: Bool { changes.isEmpty && newFindings.isEmpty && fixedFindings.isEmpty }

    package var lines: [String] {
        let text = { (frame: [Double]?) in frame?.map(\.text).joined(separator: ",") }
        var (lines, shown) = ([String](), Set<String>())
        let byScene = Dictionary(grouping: changes, by: \.scene)
        for scene in new.scenes + old.scenes where shown.insert(scene.id).inserted {
            guard let changes = byScene[scene.id] else { continue }
            let rows = changes.map { change in
                ["\(change.verb): \(change.name)", text(change.old ?? change.new) ?? ""]
                    + (change.frames.count == 2 ? ["to \(text(change.new) ?? "")"] : [])
            }
            lines += ["in \(scene.names.first ?? scene.id):"] + alignedColumns(rows, indent: "  ")
        }
        return lines + newFindings.flatMap(\.compilerLines) + fixedFindings.map { "fixed: \($0.message) [\($0.rule)]" }
    }

    package static func summary(of diffs: [FileDiff]) -> String {
        let (changes, newFindings, fixedFindings) = (
            diffs.flatMap(\.changes), diffs.flatMap(\.newFindings), diffs.flatMap(\.fixedFindings)
        )
        let (added, removed) = (changes.count { $0.old == nil }, changes.count { $0.new == nil })
        return "\(counted(changes.count - added - removed, "view")) moved, \(added) added, \(removed) removed; "
            + "\(counted(newFindings.count, "new finding")), \(fixedFindings.count) fixed"
    }
}

extension FileDiff: Encodable {
    private enum CodingKeys: CodingKey {
        case old, new, frames, newFindings, fixedFindings
    }

    package func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encode(oldName, forKey: .old)
        try fields.encode(new.file, forKey: .new)
        try fields.encode(changes, forKey: .frames)
        try fields.encode(newFindings.map(FindingJSON.init), forKey: .newFindings)
        try fields.encode(fixedFindings.map(FindingJSON.init), forKey: .fixedFindings)
    }
}
