/// The smallest change of the model. Applying one gives its inverse, which is all that undo, rolling back a failed
/// command and trying a fix need.
package enum Edit {
    case create(Object)
    case uncreate(Object)
    /// Removes an object for good, or brings it back. Unlike undoing its creation, this does not free its address.
    case exists(Object, Bool)
    indirect case view(ViewID, View)
    indirect case constraint(ConstraintID, Constraint)
    indirect case controller(ControllerID, Controller)
    indirect case state(AppState)
    case name(String, Object?)
    indirect case document(String, (any OpenDocument)?)
    case attach(ViewID, to: ViewID, at: Int)
    case detach(ViewID)
    case arrange(ViewID, in: ViewID, at: Int)
    case unarrange(ViewID, from: ViewID)
    indirect case guide(GuideID, Guide)
    indirect case outside(any OutsideChange)
}

/// A change to state that is kept outside the model, such as a variable of the app's code.
package protocol OutsideChange {
    /// Exchanges the old state with the new, which undoes the change or makes it again.
    func swap()
}

/// A point in the model's history.
package struct Mark: Comparable, Sendable {
    let edits: Int

    package static func < (a: Mark, b: Mark) -> Bool { a.edits < b.edits }
}

extension Model {
    package var mark: Mark {
        willMark?()
        return Mark(edits: journal.count)
    }

    /// Enters a change that has been made already.
    package func note(_ change: any OutsideChange) {
        journal.append(.outside(change))
    }

    package func perform(_ edit: Edit) {
        journal.append(apply(edit))
    }

    /// Undoes everything since the mark. Performing the returned edits in order does it all again.
    @discardableResult
    package func rollBack(to mark: Mark) -> [Edit] {
        var redo: [Edit] = []
        while journal.count > mark.edits { redo.append(apply(journal.removeLast())) }
        return redo.reversed()
    }

    /// Runs `body` and then takes back its edits and its events.
    package func trying<Result, Failure>(_ body: () throws(Failure) -> Result) throws(Failure) -> Result {
        let (start, sent) = (mark, events)
        defer {
            rollBack(to: start)
            events = sent
        }
        return try body()
    }

    /// Makes the present state the earliest that can be returned to. Earlier marks are void.
    package func forgetHistory() {
        journal = []
    }

    private func apply(_ edit: Edit) -> Edit {
        switch edit {
        case .create(let object):
            objectCount += 1
            setExists(true, object)
            return .uncreate(object)
        case .uncreate(let object):
            objectCount -= 1
            setExists(false, object)
            return .create(object)
        case .exists(let object, let exists):
            setExists(exists, object)
            return .exists(object, !exists)
        case .view(let id, var view):
            swap(&views[id.index], &view)
            changes.views.append(id)
            return .view(id, view)
        case .constraint(let id, var constraint):
            setMentions(false, of: id)
            swap(&constraints[id.index], &constraint)
            setMentions(true, of: id)
            return .constraint(id, constraint)
        case .controller(let id, var controller):
            swap(&controllers[id.index], &controller)
            changes.controllers.append(id)
            return .controller(id, controller)
        case .state(var other):
            swap(&state, &other)
            if state.environment != other.environment { changes.environment = true }
            return .state(other)
        case .name(let name, let object):
            guard let object else { return .name(name, names.removeValue(forKey: name)) }
            return .name(name, names.updateValue(object, forKey: name))
        case .document(let path, let document):
            defer { documents[path] = document }
            return .document(path, documents[path])
        case .attach(let id, let superview, let index):
            links[superview.index].subviews.insert(id, at: index)
            links[id.index].superview = superview
            changes.views.append(id)
            changes.moved.append(id)
            changes.holders.append(superview)
            return .detach(id)
        case .detach(let id):
            guard let superview = links[id.index].superview,
                let index = links[superview.index].subviews.lastIndex(of: id)
            else { return edit }
            links[superview.index].subviews.remove(at: index)
            links[id.index].superview = nil
            changes.views.append(id)
            changes.moved.append(id)
            changes.holders.append(superview)
            return .attach(id, to: superview, at: index)
        case .arrange(let id, let stack, let index):
            links[stack.index].arrangedSubviews.insert(id, at: index)
            links[id.index].isArranged = true
            changes.views += [id, stack]
            return .unarrange(id, from: stack)
        case .unarrange(let id, let stack):
            guard let index = links[stack.index].arrangedSubviews.lastIndex(of: id) else { return edit }
            links[stack.index].arrangedSubviews.remove(at: index)
            links[id.index].isArranged = false
            changes.views += [id, stack]
            return .arrange(id, in: stack, at: index)
        case .guide(let id, var guide):
            setExists(false, .guide(id))
            swap(&guides[id.index], &guide)
            setExists(true, .guide(id))
            return .guide(id, guide)
        case .outside(let change):
            change.swap()
            return edit
        }
    }

    private func setExists(_ exists: Bool, _ object: Object) {
        switch object {
        case .view(let id):
            views[id.index].identity.exists = exists
            viewCount += exists ? 1 : -1
            changes.views.append(id)
        case .guide(let id):
            guides[id.index].identity.exists = exists
            let owner = guides[id.index].owner.index
            links[owner].guides = (links[owner].guides.filter { $0 != id } + (exists ? [id] : [])).sorted()
            changes.views.append(guides[id.index].owner)
        case .constraint(let id):
            if !exists { setMentions(false, of: id) }
            constraints[id.index].identity.exists = exists
            if exists { setMentions(true, of: id) }
        case .controller(let id):
            controllers[id.index].identity.exists = exists
        case .systemGuide, .presentationController, .windowScene, .application, .applicationDelegate:
            break
        }
    }

    /// Enters an active constraint in the lists of the views that it mentions, or takes it out of them.
    private func setMentions(_ isMentioned: Bool, of id: ConstraintID) {
        guard constraints[id.index].isActive, constraints[id.index].identity.exists else { return }
        changes.constraints.append(id)
        let (first, second) = owners(of: constraints[id.index].equation)
        links[first.index].setMentioned(isMentioned, by: id)
        changes.holders.append(first)
        guard let second, second != first else { return }
        links[second.index].setMentioned(isMentioned, by: id)
        changes.holders.append(second)
    }
}
