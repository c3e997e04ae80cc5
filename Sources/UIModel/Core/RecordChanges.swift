/// What some stretches of a model's history did to its views and constraints, from the first of them to the last.
package struct RecordChanges {
    package private(set) var views: [ViewID: [(old: View, new: View)]] = [:]
    package private(set) var constraints: [ConstraintID: [(old: Constraint, new: Constraint)]] = [:]
    package private(set) var created: Set<Object> = []
    package private(set) var removed: Set<Object> = []
    /// The views that were added to a superview, or taken from one.
    package private(set) var moved: Set<ViewID> = []

    /// The stretches must be in order, and on the way to the present.
    package init(in stretches: [Range<Mark>], of model: Model) {
        // The journal holds what each edit replaced, so what it made is known from the next edit of that record.
        var (laterViews, laterConstraints) = ([ViewID: View](), [ConstraintID: Constraint]())
        var rest = stretches[...]
        for index in model.journal.indices.reversed() {
            while let last = rest.last, index < last.lowerBound.edits { rest.removeLast() }
            guard let last = rest.last else { break }
            let isWanted = index < last.upperBound.edits
            switch model.journal[index] {
            case .view(let id, let old):
                if isWanted { views[id, default: []].append((old, laterViews[id] ?? model[id])) }
                laterViews[id] = old
            case .constraint(let id, let old):
                if isWanted { constraints[id, default: []].append((old, laterConstraints[id] ?? model[id])) }
                laterConstraints[id] = old
            case .uncreate(let object) where isWanted: created.insert(object)
            case .exists(let object, true) where isWanted: removed.insert(object)
            case .attach(let id, _, _) where isWanted, .detach(let id) where isWanted: moved.insert(id)
            default: break
            }
        }
        (views, constraints) = (views.mapValues { $0.reversed() }, constraints.mapValues { $0.reversed() })
    }
}
