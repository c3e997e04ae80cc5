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
        set { (system.solver.shouldStop, model.shouldStop) = (newValue, newValue) }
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
    var broken = BrokenRules()
    /// Whether this layout looks at the trees that are off screen and have not changed, too.
    var looksAtEveryTree = false
    private var isUnfinished = false
    var breakOrder: BreakOrder
    var knownCountedViews: (flags: [Bool], count: Int)?

    /// What waits to be done, and the views that must be looked at in every layout.
    struct Work {
        var toMeasure = RecordQueue<View>()
        var toWrite = RecordQueue<View>()
        var constraintsToWrite = RecordQueue<Constraint>()
        var toPlace = RecordQueue<View>()
        /// The views of the constraints that are about to be written.
        var mentioned = RecordQueue<View>()

        /// The rows in a conflict whose rules have been written again.
        var toReconsider: [RowID] = []

        /// Those of UIKit's own views whose frames can change while they and their superviews' sizes do not.
        var systemPlaced = RecordQueue<View>()
        /// The view that each presented controller's settings place.
        var presented: [ControllerID: ViewID] = [:]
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
            breakOrder.breaks(rule(of: a), before: rule(of: b))
        }
        model.changes.environment = true
    }

    /// Brings `Model.frames` up to date, and sends no callbacks. It costs nothing when nothing has changed.
    package func layOut() throws(CancellationError) {
        guard !model.changes.isEmpty || isUnfinished || !system.newlyBoxed.isEmpty else { return }
        isUnfinished = true
        effort = LayoutEffort()
        looksAtEveryTree = looksAtEveryTree || unsettled != nil
        takeChanges()
        unwrapText()
        place()
        try writeRules()
        rewind(viewsThatMayFeedBack)
        try runRounds()
        if case .feedback = unsettled {
            // Where it stopped depends on where it started, so all of it starts again from one place.
            looksAtEveryTree = true
            rewindEverything()
            try runRounds()
        }
        layoutCount += 1
        frames.stamps.advance()
        (isUnfinished, looksAtEveryTree) = (false, false)
    }

    /// Lays out, but gives up on edits that break rule after rule along a long chain, each at the cost of the whole chain.
    /// Returns whether it finished.
    package func layOutUnlessWrecked() throws(CancellationError) -> Bool {
        let (stop, start, allowed) = (shouldStop, system.solver.conflictEffort, 2 * broken.byRow.count + 8)
        system.solver.shouldStop = { [unowned self] in
            let effort = system.solver.conflictEffort
            return effort.verdicts - start.verdicts > allowed && effort.witnesses - start.witnesses > 20_000 || stop()
        }
        defer { system.solver.shouldStop = stop }
        do {
            try layOut()
            return true
        } catch {
            if stop() { throw error }
            return false
        }
    }

    /// For a long run of steps, each of which is too short to ask `shouldStop` itself.
    package func checkInterruption() throws(CancellationError) {
        if shouldStop() { throw CancellationError() }
    }

    private func runRounds() throws(CancellationError) {
        _ = remeasureInsets()
        unsettled = nil
        var (lastInsets, shrinkingRounds) = (Double.infinity, 0)
        for round in 1... {
            try writeRules()
            system.solver.reconsiderConflicts(involving: work.toReconsider)
            work.toReconsider = []
            let moved = try system.solver.solve().map(system.item)
            for case .view(let view) in moved { work.toPlace.add(view) }
            effort.rounds += 1
            effort.pivots += system.solver.pivots
            place()
            if !system.solver.hasSettled { return unsettled = .iterations }
            if round > Self.mostRounds / 2 {
                let insets = system.totalSafeAreaInsets
                (lastInsets, shrinkingRounds) = (insets, insets < lastInsets - .tolerance ? shrinkingRounds + 1 : 0)
            }
            // A view whose margins take in its safe area can back out of an inset by a few points in each round.
            let isBackingOut = shrinkingRounds >= Self.mostRounds / 2 && round < 20 * Self.mostRounds
            guard round < Self.mostRounds || isBackingOut else {
                if !moved.isEmpty { unsettled = .feedback(rounds: round, moving: Set(moved.map(model.owner)).sorted()) }
                return
            }
            guard remeasure() else { return }
        }
    }

    /// Counting these takes time that grows with the whole layout.
    package var statistics: LayoutStatistics { LayoutStatistics(system: system.solver.statistics, effort: effort) }

    /// The frame before rounding.
    package func exactFrame(of view: ViewID) -> Rect { frames.exact[view.index] }

    /// The views whose frames differ from what they were at the last call.
    package func takeMoves() -> [Move] { frames.takeMoves() }

    /// The same of the app's own views on screen, oldest first, without those whose frames a log left unknown.
    package func takeCountedMoves() -> [Move] {
        let (counted, traits) = (countedViews.flags, frames.traits)
        return frames.takeMoves { [model] in
            counted[$0.index] && (!traits[$0.index].isPrinted || model.isFrameKnown($0))
        }
    }

    /// How many of the app's own views are on screen.
    package var viewCount: Int { countedViews.count }

    /// Whether the view is on screen and the app's own, as against a window or one of UIKit's wrappers.
    package func isCounted(_ view: ViewID) -> Bool { countedViews.flags[view.index] }

    private var countedViews: (flags: [Bool], count: Int) {
        if let knownCountedViews { return knownCountedViews }
        var counted = model.views.map { _ in false }
        for view in model.screenRoots.flatMap(model.subtree) {
            counted[view.index] = !model[view].isPrivate && model[view].kind != .window
        }
        let known = (counted, counted.count { $0 })
        knownCountedViews = known
        return known
    }

    /// Makes the edits, lays out, lets `inspect` see the result and what moved, and then puts everything back.
    package func trying<Result>(_ edit: () throws -> Void, inspect: ([Move]) throws -> Result) throws -> Result {
        try checkInterruption()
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

    private func place() {
        place(work.toPlace.take()) { [system] view in system.viewBoxes[view.index].map(system.rect) }
    }

    func place(_ views: [ViewID], solved: (ViewID) -> Rect?) {
        // UIKit's placements read the frames above them, so they go last, outermost first.
        let systemPlaced = awake(work.systemPlaced).map { ($0, model.ancestry(of: $0).count { _ in true }) }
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
