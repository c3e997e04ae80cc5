import ProjectFiles
import UIModel

/// Every state that the model has been in, as a tree: undoing and then making a change starts a branch.
///
/// No state is copied. The states from the first to the present are in the model's journal, and each of the others
/// keeps the edits that lead to it from its parent.
struct Timeline {
    /// A state. A parent's number is lower than its child's.
    typealias Point = Int

    struct UndoStep {
        var command: String
        var from: Point
        var to: Point
    }

    /// The part of the journal that one editing command made.
    struct Stretch {
        var command: String
        var marks: Range<Mark>
        var ranAppCode: Bool
    }

    private struct Node {
        var parent: Point
        var mark: Mark
        /// Empty while the node is on the way to the present.
        var edits: [Edit] = []
        var stretch: Stretch?
        var opensScreen = false
    }

    private let model: Model
    private var nodes: [Node]
    private(set) var present: Point = 0
    private(set) var done: [UndoStep] = []
    private(set) var undone: [UndoStep] = []
    /// In the order in which they were set.
    var checkpoints: [(name: String, point: Point, origin: Origin?)] = []

    init(_ model: Model) {
        self.model = model
        nodes = [Node(parent: 0, mark: model.mark)]
    }

    /// Takes in the edits since the last call. With a command they are a step to undo; returns whether they were.
    @discardableResult
    mutating func record(_ command: String?, edits: Stretch? = nil) -> Bool {
        guard model.mark != nodes[present].mark else { return false }
        let parent = present
        nodes.append(Node(parent: parent, mark: model.mark, stretch: edits))
        present = nodes.count - 1
        guard let command else { return false }
        addStep(command, from: parent)
        return true
    }

    /// Says that the present state has a screen that was just read from its files.
    mutating func noteOpening() { nodes[present].opensScreen = true }

    /// Those since the last opening, oldest first.
    var stretches: [Stretch] {
        sequence(first: present) { $0 == 0 || nodes[$0].opensScreen ? nil : nodes[$0].parent }.compactMap {
            nodes[$0].stretch
        }.reversed()
    }

    /// Returns the command that was undone.
    mutating func undo() -> String? {
        guard let step = done.popLast() else { return nil }
        record(nil)
        undone.append(UndoStep(command: step.command, from: step.from, to: present))
        travel(to: step.from)
        return step.command
    }

    mutating func redo() -> String? {
        guard let step = undone.popLast() else { return nil }
        done.append(step)
        travel(to: step.to)
        return step.command
    }

    /// Goes to the point as a step that can be undone.
    mutating func restore(_ point: Point, command: String) {
        record(nil)
        let from = present
        travel(to: point)
        if from != point { addStep(command, from: from) }
    }

    /// Runs `body` with the model as it was at the point.
    mutating func visiting<Result>(_ point: Point, _ body: () throws -> Result) rethrows -> Result {
        record(nil)
        let home = present
        travel(to: point)
        defer { travel(to: home) }
        return try model.trying(body)
    }

    private mutating func addStep(_ command: String, from: Point) {
        done.append(UndoStep(command: command, from: from, to: present))
        if !undone.isEmpty { undone = [] }
    }

    /// Back to the fork, and forward from there. It costs what lies between the two.
    private mutating func travel(to target: Point) {
        record(nil)
        var (fork, forward) = (target, [Point]())
        while present != fork {
            if present > fork {
                let parent = nodes[present].parent
                nodes[present].edits = model.rollBack(to: nodes[parent].mark)
                present = parent
            } else {
                forward.append(fork)
                fork = nodes[fork].parent
            }
        }
        for point in forward.reversed() {
            nodes[point].edits.forEach(model.perform)
            nodes[point].edits = []
        }
        present = target
    }
}
