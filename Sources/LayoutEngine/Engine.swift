import LayoutSolver
import ProjectFiles
import UIModel

/// Keeps a model's frames in step with its constraints. The frames depend on the model alone, not on its history, and
/// the work on what has changed.
package final class Engine {
    /// Wrapping, margins and UIKit's own placements depend on the solution, so they are measured again until they stand
    /// still, which takes two or three rounds. The limit stops a layout that never settles.
    private static let mostRounds = 10

    package let model: Model
    /// Polled in long work; when it returns true, layout throws and can be asked for again.
    package var shouldStop: () -> Bool {
        get { system.solver.shouldStop }
        set { system.solver.shouldStop = newValue }
    }
    /// Why the frames of the last layout are not to be relied on, if they are not.
    package private(set) var unsettled: Unsettled?
    /// How many layouts have had work to do.
    package private(set) var layoutCount = 0
    /// The work of the last layout that had any.
    private var effort = LayoutEffort()

    let system: LinearSystem
    var frames = FramePass()
    var book = RuleBook()
    var work = Work()
    private var isUnfinished = false
    private var breakOrder: BreakOrder
    private var knownCountedViews: [Bool]?

    /// What waits to be done, and the views that must be looked at in every layout.
    struct Work {
        var toMeasure = RecordQueue<View>()
        var toWrite = RecordQueue<View>()
        var constraintsToWrite = RecordQueue<Constraint>()
        var toPlace = RecordQueue<View>()

        var systemPlaced = RecordQueue<View>()
        var withInsets = RecordQueue<View>()
        var scrollViews = RecordQueue<View>()
        var wrapping = RecordQueue<View>()
        var proportionalStacks = RecordQueue<View>()

        var hasRulesToWrite: Bool { !toMeasure.isEmpty || !toWrite.isEmpty || !constraintsToWrite.isEmpty }
    }

    package init(_ model: Model) {
        self.model = model
        system = LinearSystem(model)
        breakOrder = BreakOrder(model)
        system.solver.breaksSooner = { [unowned self] a, b in
            breakOrder.key(of: rule(of: b)).lexicographicallyPrecedes(breakOrder.key(of: rule(of: a)))
        }
        model.changes.environment = true
    }

    /// Brings `Model.frames` up to date, and sends no callbacks. It costs nothing when nothing has changed.
    package func layOut() throws(CancellationError) {
        guard !model.changes.isEmpty || isUnfinished || !system.newlyBoxed.isEmpty else { return }
        isUnfinished = true
        effort = LayoutEffort()
        takeChanges()
        unwrapText()
        place()
        writeRules()
        rewind(viewsThatMayFeedBack)
        try runRounds()
        if case .feedback = unsettled {
            // Where it stopped depends on where it started, so all of it starts again from one place.
            rewindEverything()
            try runRounds()
        }
        layoutCount += 1
        isUnfinished = false
    }

    private func runRounds() throws(CancellationError) {
        _ = remeasureInsets()
        unsettled = nil
        for round in 1...Self.mostRounds {
            writeRules()
            let moved = try system.solver.solve().map { system.anchors[Int($0.index)].item }
            for case .view(let view) in moved { work.toPlace.add(view) }
            effort.rounds += 1
            effort.pivots += system.solver.pivots
            place()
            if !system.solver.hasSettled { return unsettled = .iterations }
            if round < Self.mostRounds {
                guard remeasure() else { return }
            } else if !moved.isEmpty {
                unsettled = .feedback(rounds: round, moving: Set(moved.map(model.owner)).sorted())
            }
        }
    }

    /// Counting these takes time that grows with the whole layout.
    package var statistics: LayoutStatistics { LayoutStatistics(system: system.solver.statistics, effort: effort) }

    /// The frame before rounding.
    package func exactFrame(of view: ViewID) -> Rect { frames.exact[view.index] }

    /// The views whose frames differ from what they were at the last call.
    package func takeMoves() -> [Move] { frames.takeMoves(in: model) }

    /// How many of the app's own views are on screen.
    package var viewCount: Int { countedViews.count { $0 } }

    /// Whether the view is on screen and the app's own, as against a window or one of UIKit's wrappers.
    package func isCounted(_ view: ViewID) -> Bool { countedViews[view.index] }

    private var countedViews: [Bool] {
        if let knownCountedViews { return knownCountedViews }
        var counted = model.views.map { _ in false }
        for view in model.screenRoots.flatMap(model.subtree) {
            counted[view.index] = !model[view].isPrivate && model[view].kind != .window
        }
        knownCountedViews = counted
        return counted
    }

    /// Makes the edits, lays out, lets `inspect` see the result and what moved, and then puts everything back.
    package func trying<Result>(_ edit: () throws -> Void, inspect: ([Move]) throws -> Result) throws -> Result {
        try layOut()
        let (moves, work) = (takeMoves(), effort)
        defer {
            // If this is interrupted, the next layout finishes it.
            try? layOut()
            _ = takeMoves()
            frames.restore(moves)
            effort = work
        }
        return try model.trying {
            try edit()
            try layOut()
            return try inspect(takeMoves())
        }
    }

    private func takeChanges() {
        let changes = model.changes
        model.changes = Changes()
        assert(model.treeFault(around: changes.views) == nil, model.treeFault(around: changes.views) ?? "")
        system.grow()
        frames.grow(to: model)
        book.grow(to: model)
        system.solver.reserveCapacity(variables: 4 * model.views.count, rows: model.constraints.count)
        if changes.hierarchy || changes.environment || knownCountedViews.map({ $0.count != model.views.count }) == true
        {
            breakOrder = BreakOrder(model)
            knownCountedViews = nil
        }
        if !system.solver.brokenRows.isEmpty { system.solver.reconsiderConflicts() }
        let views = changes.environment ? model.views.indices.map(ViewID.init) : changes.views
        work.toMeasure.add(views)
        for view in views {
            if model[view].placement.isFixed { work.toPlace.add(view) }
            if case .system = model[view].placement { work.systemPlaced.add(view) }
        }
        for id in changes.environment ? model.constraints.indices.map(ConstraintID.init) : changes.constraints {
            work.constraintsToWrite.add(id)
        }
    }

    private func place() {
        place(work.toPlace.take()) { [system] view in system.viewBoxes[view.index].map(system.rect) }
    }

    func place(_ views: [ViewID], solved: (ViewID) -> Rect?) {
        // UIKit's placements read the frames above them, so they go last, outermost first.
        let systemPlaced = work.systemPlaced.members.map { ($0, model.ancestry(of: $0).count { _ in true }) }
        frames.place(views + systemPlaced.sorted { $0.1 < $1.1 }.map(\.0), in: model, solved: solved)
        for view in frames.shifted where system.viewBoxes[view.index] != nil { work.toWrite.add(view) }
        frames.shifted = []
    }
}

package struct LayoutEffort: Sendable {
    package var rounds = 0
    package var pivots = 0
}

package struct LayoutStatistics: Sendable {
    package var system: SolverStatistics
    package var effort: LayoutEffort
}
