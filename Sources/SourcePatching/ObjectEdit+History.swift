import UIModel

extension ObjectEdit {
    /// What the changes come to: a value that was changed back, or an object that was made and removed, leaves nothing.
    package static func all(in changes: RecordChanges, of model: Model) -> [ObjectEdit] {
        // What was done to a screen that has since been closed is over.
        let isLive = { (view: ViewID) in model[view].identity.exists && !model[view].isPrivate }
        var edits: [ObjectEdit] = []
        var apart: Set<ViewID> = []
        for view in changes.moved.sorted() where !model[view].isPrivate {
            let (isNew, isPlaced) = (
                changes.created.contains(.view(view)), isLive(view) && model.superview(of: view) != nil
            )
            apart.insert(view)
            if isPlaced || !isNew && (isLive(view) || changes.removed.contains(.view(view))) {
                edits.append(.other("\(isNew ? "adding" : isPlaced ? "moving" : "removing") \(model.name(of: view))"))
            }
        }
        for (view, steps) in changes.views.sorted(by: { $0.key < $1.key })
        where isLive(view) && !changes.created.contains(.view(view)) {
            edits += Self.edits(of: view, in: steps)
        }
        var ids = Set(changes.constraints.keys)
        for case .constraint(let id) in changes.created.union(changes.removed) { ids.insert(id) }
        for id in ids.sorted() {
            let (first, second) = model.owners(of: model[id].equation)
            guard model[first].identity.exists, model[id].durability != .brokenLast else { continue }
            var now = model[id]
            now.isActive = now.isActive && now.identity.exists
            if changes.created.contains(.constraint(id)) {
                if now.isActive { edits.append(.add(now)) }
                continue
            }
            // A view that leaves takes its constraints with it, which is no edit of theirs.
            guard !apart.contains(first), !apart.contains(second ?? first) else { continue }
            var (old, new) = (now, now)
            let steps = changes.constraints[id] ?? []
            for property in ConstraintProperties.all {
                guard let (was, value) = net(of: property, in: steps) else { continue }
                PropertySetting(property, was).write(to: &old)
                PropertySetting(property, value).write(to: &new)
            }
            if changes.removed.contains(.constraint(id)) { (old.isActive, new.isActive) = (true, false) }
            if old != new { edits.append(.constraint(id, from: old, to: new)) }
        }
        return edits
    }

    private static func edits(of view: ViewID, in steps: [(old: View, new: View)]) -> [ObjectEdit] {
        var edits: [ObjectEdit] = []
        // Several entries of the table can read one field, and the one that a file has a name for speaks for it.
        var replayed = steps[0].old
        for property in ViewProperties.all.sorted(by: { $0.saved != nil && $1.saved == nil }) {
            guard let (was, value) = net(of: property, in: steps), property.value(in: replayed) != value else {
                continue
            }
            PropertySetting(property, value).write(to: &replayed)
            edits.append(.view(view, PropertySetting(property, value), was: was))
        }
        let (old, new) = (steps[0].old, steps[steps.count - 1].new)
        if old.placement.isFixed != new.placement.isFixed {
            edits.append(.view(view, ViewProperties.translates.to(new.placement.isFixed), was: nil))
        }
        if new.placement == .frame, steps.contains(where: { $0.old.frame != $0.new.frame }), old.frame != new.frame {
            edits.append(.view(view, ViewProperties.frame.to(new.frame), was: nil))
        }
        if old.autoresizingMask != new.autoresizingMask {
            edits.append(.other("changing the view's autoresizing mask"))
        }
        return edits
    }

    /// The value before the first step that changed the property, and after the last.
    private static func net<Record>(of property: Property<Record>, in steps: [(old: Record, new: Record)]) -> (
        PropertyValue, PropertyValue
    )? {
        let values = steps.map { (property.value(in: $0.old), property.value(in: $0.new)) }.filter { $0 != $1 }
        guard let was = values.first?.0, let value = values.last?.1, was != value else { return nil }
        return (was, value)
    }
}
