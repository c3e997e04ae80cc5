import ProjectFiles

extension Model {
    /// Makes a constraint, whether or not UIKit would accept it.
    @discardableResult
    package func makeConstraint(_ constraint: Constraint) throws(Refusal) -> ConstraintID {
        let id = ConstraintID(index: constraints.count)
        constraints.append(constraint)
        complete(&constraints[id.index].identity)
        try create(.constraint(id), key: constraint.identity.key, label: constraint.identity.label)
        return id
    }

    package func deactivate(_ id: ConstraintID) {
        if self[id].isActive { update(id) { $0.isActive = false } }
    }

    package func removeConstraint(_ id: ConstraintID) {
        deactivate(id)
        discard(.constraint(id))
    }

    /// Takes the guide's constraints with it, and returns them.
    package func removeGuide(_ id: GuideID) -> [ConstraintID] {
        let mentions = { (equation: Equation) in
            equation.first.item == .guide(id) || equation.second?.item == .guide(id)
        }
        let removed = allConstraints.filter { mentions(self[$0].equation) }
        removed.forEach(removeConstraint)
        discard(.guide(id))
        return removed
    }

    @discardableResult
    package func addGuide(_ guide: Guide) throws(Refusal) -> GuideID {
        let id = GuideID(index: guides.count)
        guides.append(guide)
        complete(&guides[id.index].identity)
        try create(.guide(id), key: guide.identity.key, label: guide.identity.label)
        return id
    }

    /// Gives the guide to another view. Its constraints are deactivated, as they are for a view that moves.
    package func move(_ id: GuideID, to owner: ViewID) {
        guard self[id].owner != owner else { return }
        for constraint in constraints(mentioning: self[id].owner)
        where [self[constraint].equation.first.item, self[constraint].equation.second?.item].contains(.guide(id)) {
            deactivate(constraint)
        }
        var guide = self[id]
        guide.owner = owner
        perform(.guide(id, guide))
    }

    /// The active constraints that mention the view or one of its guides, oldest first.
    package func constraints(mentioning view: ViewID) -> [ConstraintID] { links[view.index].constraints }

    /// The view itself, or the one that owns the guide.
    package func owner(of item: Item) -> ViewID {
        switch item {
        case .view(let view), .system(let view, _), .spacer(let view, _): view
        case .guide(let id): guides[id.index].owner
        }
    }

    package func owners(of equation: Equation) -> (first: ViewID, second: ViewID?) {
        (owner(of: equation.first.item), equation.second.map { owner(of: $0.item) })
    }

    /// The view that UIKit installs the constraint on: the nearest common ancestor (documented).
    package func holder(of equation: Equation) -> ViewID? {
        let (first, second) = owners(of: equation)
        return commonAncestor(first, second ?? first)
    }
}
