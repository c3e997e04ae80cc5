import Foundation
import ProjectFiles
import SourcePatching
import UIModel

extension Command {
    static let patch = Command(
        "patch", summary: "Show the session's edits as a diff of the storyboards, xibs and Swift that they belong in.",
        details: """
            The edits are what your commands have done to constraints and to views' properties since the last 'open'. What the app's code or a \
            change of device did is not among them, nor is what you have undone. An edit that no file can safely take is \
            named, with the Swift to paste.
            """,
        options: [Option("write", help: "Write the files, unless one has changed on disk since it was opened.")],
        example: ["open Sessions/Samples/Main.storyboard", "view set nameLabel lines=2", "patch"], traits: .isUnrecorded
    ) { session, call in
        let (patch, read) = session.pendingPatch()
        var lines = patch.diff.split(separator: 0x0a).map { $0.droppingLast { $0 == 0x0d }.string }
        if call.has("write"), !patch.changes.isEmpty {
            guard session.writeFence == nil else { throw Refusal("a recording may not write to the app's files") }
            try patch.changes.write()
            for change in patch.changes {
                session.writtenFiles[change.path] = (read[change.path] ?? change.old, change.new)
            }
            lines = ["wrote \(listed(patch.changes.map { String($0.path.lastPathPart) }))"]
        }
        lines += patch.warnings.map { "warning: \($0)" }
        lines += patch.leftovers.flatMap { $0.lines.enumerated().map { ($0 == 0 ? "not in a file: " : "") + $1 } }
        return Reply(verbatim: lines.isEmpty ? ["there are no edits to write"] : lines) {
            PatchResult(
                diff: patch.diff.string, files: patch.changes.map(\.path),
                written: call.has("write") && !patch.changes.isEmpty,
                left: patch.leftovers.map { $0.lines.joined(separator: "\n") })
        }
    }

    /// The commands whose changes are the user's own edits.
    static let editing = Set(
        (viewCommands + guideCommands + constraintCommands + constraintShorthands + expressionCommands).map(\.name))
}

private struct PatchResult: Encodable {
    let diff: String
    let files: [String]
    let written: Bool
    let left: [String]
}

extension Session {
    /// From the files as this session last read or wrote them. `read` has each as it was read.
    fileprivate func pendingPatch() -> (patch: Patch, read: [String: Data]) {
        let stretches = timeline.stretches
        let changes = RecordChanges(in: stretches.filter { !$0.ranAppCode }.map(\.marks), of: model)
        var patch = Patcher(model).patch(for: ObjectEdit.all(in: changes, of: model))
        patch.leftovers += stretches.filter(\.ranAppCode).map {
            Patch.Leftover("'\($0.command)' ran the app's code, so its changes are not taken for edits")
        }
        // An edit that was written and then undone has to come out of the file again.
        for (path, file) in writtenFiles.sorted(by: { $0.key < $1.key })
        where !patch.changes.contains(where: { $0.path == path }) {
            patch.changes.append(FileChange(path: path, old: file.read, new: file.read))
        }
        let read = Dictionary(patch.changes.map { ($0.path, $0.old) }) { first, _ in first }
        patch.changes = patch.changes.map { change in
            guard let file = writtenFiles[change.path], file.read == change.old else { return change }
            return FileChange(path: change.path, old: file.written, new: change.new)
        }.filter { !$0.isEmpty }
        return (patch, read)
    }
}
