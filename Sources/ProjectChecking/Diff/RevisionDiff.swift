import Foundation
import LayoutDiagnostics
import ProjectFiles

/// Pairs the files of the working tree with those of a revision.
package struct RevisionDiff: Sendable {
    /// A side is `nil` where the file does not exist.
    package struct Pair: Sendable {
        /// From the repository's top.
        let name: String
        var old: CheckTarget?
        var new: CheckTarget?
    }

    /// The files that have changed, and those whose code or resources have.
    package let pairs: [Pair]
    private let revision: GitRevision
    private let changed: Set<String>
    private let folder: String
    private let options: CheckOptions

    /// `folder` holds the revision's files.
    package init(_ revision: GitRevision, in folder: String, paths: [String], options: CheckOptions) throws(Refusal) {
        (self.revision, self.folder, self.options, changed) = (revision, folder, options, Set(revision.changedPaths))
        var pairs: [String: Pair] = [:]
        for path in paths {
            guard let name = revision.path(fromTopTo: path) else {
                throw Refusal("this is outside the repository", at: Origin(file: path, line: 0))
            }
            let oldPath = name.isEmpty ? folder : "\(folder)/\(name)"
            let (isHere, wasThere) = (
                FileManager.default.fileExists(atPath: path), FileManager.default.fileExists(atPath: oldPath)
            )
            if !isHere, !wasThere { _ = try InputFile.data(at: path) }
            for target in isHere && !changed.isEmpty ? CheckTarget.all(at: path, options: options).targets : [] {
                guard let name = revision.path(fromTopTo: target.path) else { continue }
                pairs[name, default: Pair(name: name)].new = target
            }
            for target in wasThere && !changed.isEmpty ? CheckTarget.all(at: oldPath, options: options).targets : [] {
                let name = String(target.path.dropFirst(folder.count + 1))
                pairs[name, default: Pair(name: name)].old = target
            }
        }
        // Any Swift, string or image may have a part in any screen. A storyboard has one only in those that code makes.
        let reachesAll = changed.contains { !$0.hasSuffix(".storyboard") && !$0.hasSuffix(".xib") }
        self.pairs = pairs.values.filter { [changed] in changed.contains($0.name) || reachesAll || $0.new?.scope != nil
        }
        .sorted { $0.name < $1.name }
    }

    /// `nil` for a file that is the same, and whose screens are.
    package func compare(_ pair: Pair) throws(Refusal) -> FileDiff? {
        var before = options
        before.fixing = .none
        let old = pair.old.map { FileCheck($0.path, in: $0.scope, options: before) }
        let new = pair.new.map { FileCheck($0.path, in: $0.scope, options: options) }
        let isChanged = changed.contains(pair.name)
        if [old, new].contains(where: { $0?.isForAnotherPlatform == true }) { return nil }
        if isChanged, let refusal = new?.refusal { throw refusal }
        // A file that could not be read then, and has been mended since, counts as new.
        var diff = FileDiff(old: old ?? .absent, new: new ?? .absent)
        diff.oldName = old == nil ? FileCheck.absent.file : "\(revision.name):\(pair.name)"
        for index in diff.fixedFindings.indices {
            let file = diff.fixedFindings[index].origin?.file
            diff.fixedFindings[index].origin?.file = file.map { "\(revision.name):\($0.trimmingPrefix(folder + "/"))" }
            // They would open a folder that is about to go.
            diff.fixedFindings[index].whereabouts?.commands = []
        }
        return isChanged || !diff.isEmpty ? diff : nil
    }
}
