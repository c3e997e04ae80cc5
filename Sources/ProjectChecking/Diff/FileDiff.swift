import HierarchyRendering
import LayoutDiagnostics
import ProjectFiles
import UIModel

/// What changed between two versions of a storyboard or xib. Views and findings are matched by their ids.
package struct FileDiff: Sendable {
    package struct Change: Encodable, Sendable {
        /// The id of the scene, cell or root that the view is in.
        package let scene: String
        package let id: String
        package let name: String
        /// In the superview; `nil` in the version that lacks the view.
        package let old: [Double]?
        package let new: [Double]?
    }

    package let old: FileCheck
    package let new: FileCheck
    /// In the order of the new version, and then the views that only the old one has.
    package let changes: [Change]
    package let newFindings: [Finding]
    package let fixedFindings: [Finding]

    package init(old oldPath: String, new newPath: String, options: CheckOptions = CheckOptions()) throws(Refusal) {
        let (old, new) = (FileCheck(oldPath, options: options), FileCheck(newPath, options: options))
        // Git gives /dev/null for the side on which a file does not exist.
        if let refusal = [old, new].filter({ $0.file != "/dev/null" }).compactMap(\.refusal).first { throw refusal }
        let frames = { (check: FileCheck) in
            Dictionary(check.scenes.flatMap(\.layout.views).map { ($0.id, $0.frame) }) { first, _ in first }
        }
        let (before, after) = (frames(old), frames(new))
        func changes(in check: FileCheck) -> [Change] {
            check.scenes.flatMap { scene in
                // A view with no id in the file has only an address, which means nothing in the other version.
                zip(scene.layout.views, scene.names).filter {
                    !$0.0.id.hasPrefix("0x") && before[$0.0.id] != after[$0.0.id]
                }.map {
                    Change(scene: scene.id, id: $0.id, name: $1, old: before[$0.id], new: after[$0.id])
                }
            }
        }
        (self.old, self.new) = (old, new)
        self.changes = changes(in: new) + changes(in: old).filter { $0.new == nil }
        let (had, has) = (Set(old.findings.map(\.fingerprint)), Set(new.findings.map(\.fingerprint)))
        newFindings = new.findings.filter { !had.contains($0.fingerprint) }
        fixedFindings = old.findings.filter { !has.contains($0.fingerprint) }
    }

    package var lines: [String] {
        let text = { (frame: [Double]?) in frame?.map(\.text).joined(separator: ",") }
        var (lines, shown) = ([String](), Set<String>())
        let byScene = Dictionary(grouping: changes, by: \.scene)
        for scene in new.scenes + old.scenes where shown.insert(scene.id).inserted {
            guard let changes = byScene[scene.id] else { continue }
            let rows = changes.map { change in
                let verb = change.old == nil ? "added" : change.new == nil ? "removed" : "moved"
                return ["\(verb): \(change.name)", text(change.old ?? change.new) ?? ""]
                    + (verb == "moved" ? ["to \(text(change.new) ?? "")"] : [])
            }
            lines += ["in \(scene.names.first ?? scene.id):"] + alignedColumns(rows, indent: "  ")
        }
        lines += newFindings.flatMap(\.compilerLines) + fixedFindings.map { "fixed: \($0.message) [\($0.rule)]" }
        let (added, removed) = (changes.count { $0.old == nil }, changes.count { $0.new == nil })
        return lines + [
            "\(counted(changes.count - added - removed, "view")) moved, \(added) added, \(removed) removed; "
                + "\(counted(newFindings.count, "new finding")), \(fixedFindings.count) fixed"
        ]
    }
}

extension FileDiff: Encodable {
    private enum CodingKeys: CodingKey {
        case old, new, frames, newFindings, fixedFindings
    }

    package func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encode(old.file, forKey: .old)
        try fields.encode(new.file, forKey: .new)
        try fields.encode(changes, forKey: .frames)
        try fields.encode(newFindings.map(FindingJSON.init), forKey: .newFindings)
        try fields.encode(fixedFindings.map(FindingJSON.init), forKey: .fixedFindings)
    }
}
