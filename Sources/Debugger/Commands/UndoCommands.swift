import HierarchyRendering
import ProjectFiles
import UIModel

extension Command {
    static let undoCommands = [
        undo, redo, checkpointSet, checkpointList, checkpointRestore, checkpointDiff, checkpointDelete,
    ]

    private static let undo = Command(
        "undo", summary: "Take back the last change, or the last COUNT.",
        details: "Commands that only look are passed over. Settings, aliases and breakpoints stay as they are.",
        arguments: [Argument("COUNT", .free, .optional)], example: ["view add badge", "undo"]
    ) { session, call in
        try step(call, verb: "undo", past: "undid", available: session.timeline.done.count) { session.timeline.undo() }
    }

    private static let redo = Command(
        "redo", summary: "Make an undone change again, or COUNT of them.",
        arguments: [Argument("COUNT", .free, .optional)], example: ["view add badge", "undo", "redo"]
    ) { session, call in
        try step(call, verb: "redo", past: "redid", available: session.timeline.undone.count) {
            session.timeline.redo()
        }
    }

    private static let checkpointSet = Command(
        "checkpoint set", summary: "Name the present state, to return to it or to compare with it.",
        details: "A checkpoint copies nothing, and outlives any undo. Setting a name again moves it.",
        arguments: [Argument("NAME", .checkpoint)], example: ["checkpoint set before"]
    ) { session, call in
        let name = try session.newName(call[0])
        session.timeline.checkpoints.removeAll { $0.name == name }
        session.timeline.checkpoints.append((name, session.timeline.present, session.model.currentOrigin))
        return Reply()
    }

    private static let checkpointList = Command(
        "checkpoint list", summary: "List the checkpoints.", example: ["checkpoint set before", "checkpoint list"]
    ) { session, _ in
        let rows = session.timeline.checkpoints.map { [$0.name, $0.origin?.text ?? ""] }
        return Reply(lines: rows.isEmpty ? ["there are no checkpoints"] : alignedColumns(rows))
    }

    private static let checkpointRestore = Command(
        "checkpoint restore", summary: "Return to a checkpoint, in one step that can be undone.",
        arguments: [Argument("NAME", .checkpoint)],
        example: ["checkpoint set before", "view add badge", "checkpoint restore before"]
    ) { session, call in
        session.timeline.restore(try session.checkpoint(call[0]), command: "checkpoint restore \(call[0].text)")
        return Reply()
    }

    private static let checkpointDelete = Command(
        "checkpoint delete", summary: "Forget a checkpoint.", arguments: [Argument("NAME", .checkpoint)],
        example: ["checkpoint set before", "checkpoint delete before"]
    ) { session, call in
        _ = try session.checkpoint(call[0])
        session.timeline.checkpoints.removeAll { $0.name == call[0].text }
        return Reply()
    }

    private static let checkpointDiff = Command(
        "checkpoint diff", summary: "Show how the hierarchy and its frames differ between two checkpoints.",
        details: "Without NEW, the present is compared. Without either, it shows what the last change did.",
        arguments: [Argument("OLD", .checkpoint, .optional), Argument("NEW", .checkpoint, .optional)],
        example: ["checkpoint set before", "view add badge --frame 8,8,20,20", "checkpoint diff before"]
    ) { session, call in
        guard let old = try call.optional(0).map(session.checkpoint) ?? session.timeline.done.last?.from else {
            throw Refusal("nothing has changed yet, so there is nothing to compare with")
        }
        let new = try call.optional(1).map(session.checkpoint) ?? session.timeline.present

        let before = try session.timeline.visiting(old) { try Snapshot(session.runtime) }
        let changes = before.changes(to: try session.timeline.visiting(new) { try Snapshot(session.runtime) })
        return Reply(lines: Snapshot.lines(for: changes)) { ["changes": changes] }
    }

    private static func step(
        _ call: Invocation, verb: String, past: String, available: Int, one: () -> String?
    ) throws -> Reply {
        let count = try call.optional(0)?.count() ?? 1
        guard available > 0 else { throw Refusal("there is nothing to \(verb)") }
        guard count <= available else { throw call[0].refusal("only \(counted(available, "change")) can be \(verb)ne") }
        let commands = (0..<count).compactMap { _ in one() }
        return Reply(lines: commands.count > 10 ? ["\(past) \(count) changes"] : commands.map { "\(past): \($0)" })
    }
}

extension Session {
    fileprivate func checkpoint(_ word: Word) throws(Refusal) -> Timeline.Point {
        guard let found = timeline.checkpoints.first(where: { $0.name == word.text }) else {
            throw word.refusal("there is no checkpoint named '\(word.text)'")
                .suggesting(word.text, among: timeline.checkpoints.map(\.name))
        }
        return found.point
    }
}
