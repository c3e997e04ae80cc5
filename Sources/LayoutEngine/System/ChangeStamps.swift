import UIModel

/// The number of the last layout that found each view changed, so that work can pass over the rest.
struct ChangeStamps {
    /// Of the layout that is running, or that will run next.
    private(set) var now: Int32 = 1
    /// For the view's record or frame, and for anything of it or below it.
    private var own: [Int32] = []
    private var subtrees: [Int32] = []

    mutating func grow(to model: Model) {
        own += repeatElement(now, count: model.views.count - own.count)
        subtrees += repeatElement(0, count: model.views.count - subtrees.count)
    }

    mutating func advance() { now += 1 }

    mutating func noteChange(of view: ViewID, in model: Model) {
        own[view.index] = now
        noteChange(in: view, in: model)
    }

    mutating func noteChange(in view: ViewID, in model: Model) {
        var next: ViewID? = view
        while let view = next, subtrees[view.index] != now {
            subtrees[view.index] = now
            next = model.superview(of: view)
        }
    }

    /// Marks the whole way up, since the view may have been marked under another superview.
    mutating func noteMove(of view: ViewID, in model: Model) {
        subtrees[view.index] = 0
        noteChange(of: view, in: model)
    }

    func hasChange(in view: ViewID, after layout: Int) -> Bool { subtrees[view.index] > layout }

    func hasChange(atOrAbove view: ViewID, after layout: Int, in model: Model) -> Bool {
        var next: ViewID? = view
        while let view = next {
            if own[view.index] > layout { return true }
            next = model.superview(of: view)
        }
        return false
    }
}
