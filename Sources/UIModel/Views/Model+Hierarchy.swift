import ProjectFiles

extension Model {
    /// Makes a view with no superview.
    @discardableResult
    package func makeView(_ view: View) throws(Refusal) -> ViewID {
        guard viewCount < Limit.views else { throw Refusal("there are 100,000 views already, which is the limit") }
        let id = append(view)
        try create(.view(id), key: view.identity.key, label: view.identity.label)
        return id
    }

    func append(_ view: View) -> ViewID {
        views.append(view)
        complete(&views[views.count - 1].identity)
        links.append(ViewLinks())
        frames.append(view.frame)
        return ViewID(index: views.count - 1)
    }

    /// Makes the view a subview. One that has another superview moves, and keeps its frame. `willMove` runs once the move
    /// is known to be possible.
    package func attach(
        _ view: ViewID, to parent: ViewID, at index: Int? = nil, willMove: () throws(Refusal) -> Void = {}
    ) throws(Refusal) {
        if superview(of: view) == parent {
            perform(.detach(view))
        } else {
            try checkNesting(of: view, in: parent)
            try willMove()
            detach(view)
            if self[view].placement == .frame, !self[view].autoresizingMask.isEmpty {
                update(view) { $0.superviewSize = frames[parent.index].size }
            }
        }
        let count = subviews(of: parent).count
        perform(.attach(view, to: parent, at: min(max(index ?? count, 0), count)))
    }

    /// Makes one of a stack view's subviews an arranged one.
    package func arrange(_ view: ViewID, in stack: ViewID, at index: Int? = nil) {
        removeArrangedSubview(view)
        if self[view].placement != .constraints { update(view) { $0.placement = .constraints } }
        let count = links[stack.index].arrangedSubviews.count
        perform(.arrange(view, in: stack, at: min(max(index ?? count, 0), count)))
    }

    /// The view stays a subview (documented).
    package func removeArrangedSubview(_ view: ViewID) {
        guard links[view.index].isArranged, let stack = superview(of: view) else { return }
        perform(.unarrange(view, from: stack))
    }

    /// Takes the view out of its superview, and returns the constraints that this deactivated.
    ///
    /// Observed: only those that cross the subtree's boundary go, though the documentation says more.
    @discardableResult
    package func detach(_ view: ViewID) -> [ConstraintID] {
        guard superview(of: view) != nil else { return [] }
        let subtree = subtree(of: view)
        let inside = Set(subtree)
        let crossing = subtree.flatMap { constraints(mentioning: $0) }.filter { id in
            let (first, second) = owners(of: self[id].equation)
            return !inside.contains(first) || !inside.contains(second ?? first)
        }.sorted()
        crossing.forEach(deactivate)
        removeArrangedSubview(view)
        // With nothing left to place it, the view stays where it was.
        update(view) {
            $0.frame = frames[view.index]
            $0.superviewSize = nil
        }
        perform(.detach(view))
        return crossing
    }

    /// Sets the frame by hand, which also makes the view frame-based.
    package func setFrame(_ frame: Rect, of view: ViewID) {
        let superviewSize = superview(of: view).map { frames[$0.index].size }
        update(view) {
            $0.placement = .frame
            $0.frame = frame
            $0.superviewSize = superviewSize
        }
        frames[view.index] = frame
    }

    private func checkNesting(of view: ViewID, in parent: ViewID) throws(Refusal) {
        guard view != parent else { throw Refusal("Can't add self as subview") }
        var depth = 0
        for ancestor in ancestry(of: parent) {
            guard ancestor != view else {
                throw Refusal("\(name(of: view)) cannot be added to \(name(of: parent)), which is its own descendant")
            }
            depth += 1
        }
        var level = [view]
        while !level.isEmpty {
            depth += 1
            level = level.flatMap { subviews(of: $0) }
        }
        guard depth <= Limit.depth else { throw Refusal("views would be nested past the limit of 1,000 deep") }
    }
}
