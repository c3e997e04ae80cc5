import UIModel

/// Turns the model's edits into the work of the next layout, and knows what they left alone.
extension Engine {
    /// Whether a layout since the one with this count found a change in the view, above it or below it.
    package func hasChanged(around view: ViewID, after layoutCount: Int) -> Bool {
        frames.stamps.hasChange(in: view, after: layoutCount)
            || frames.stamps.hasChange(atOrAbove: view, after: layoutCount, in: model)
    }

    /// Leaves out the views of trees that are off screen and unchanged, such as those of a scene that was closed.
    func awake(_ queue: RecordQueue<View>) -> [ViewID] {
        guard !looksAtEveryTree else { return queue.members }
        return queue.members.filter { view in
            let root = model.root(of: view)
            return frames.stamps.hasChange(in: root, after: layoutCount) || model.isOnScreen(root)
        }
    }

    func takeChanges() {
        let changes = model.changes
        model.changes = Changes()
        assert(model.treeFault(around: changes.views) == nil, model.treeFault(around: changes.views) ?? "")
        let knownViews = frames.exact.count
        system.grow()
        frames.grow(to: model)
        book.grow(to: model)
        system.solver.reserveCapacity(variables: 4 * model.views.count, rows: model.constraints.count)
        if !changes.moved.isEmpty || changes.environment || knownViews != model.views.count {
            breakOrder = BreakOrder(model)
            knownCountedViews = nil
        }
        // New views leave the others in their order, and on screen or off it as they were.
        if changes.moved.contains(where: { $0.index < knownViews })
            || changes.views.contains(where: { $0.index < knownViews && model.superview(of: $0) == nil })
        {
            system.solver.reconsiderConflicts()
        }
        let views = changes.environment ? model.views.indices.map(ViewID.init) : changes.views
        work.toMeasure.add(views)
        for view in changes.moved { frames.stamps.noteMove(of: view, in: model) }
        for view in changes.holders { frames.stamps.noteChange(in: view, in: model) }
        views.forEach(takeChange)
        for id in changes.controllers {
            // A container's bars read its children's items, and give all its children their safe areas.
            for case let view? in [model[id].view, model[model.outermostAncestor(of: id)].view] {
                frames.stamps.noteChange(of: view, in: model)
            }
            if let view = work.presented[id] { takeChange(of: view) }
        }
        for id in changes.environment ? model.constraints.indices.map(ConstraintID.init) : changes.constraints {
            work.constraintsToWrite.add(id)
        }
    }

    private func takeChange(of view: ViewID) {
        frames.noteChange(of: view, in: model)
        if model[view].placement.isFixed { work.toPlace.add(view) }
        switch model[view].placement {
        case .system(.screen), .system(.dimming):
            break
        case .system(.presented(let id)):
            work.presented[id] = view
            if model[id].kind == .alert || model.adaptedStyle(of: id) == .popover { work.systemPlaced.add(view) }
        case .system:
            work.systemPlaced.add(view)
        default:
            break
        }
    }
}
