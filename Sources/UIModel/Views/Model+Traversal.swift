/// A view and then each of its superviews.
package struct Ancestry: Sequence, IteratorProtocol {
    let links: [ViewLinks]
    var view: ViewID?

    package mutating func next() -> ViewID? {
        guard let current = view else { return nil }
        view = links[current.index].superview
        return current
    }
}

extension Model {
    @inlinable package func superview(of view: ViewID) -> ViewID? { links[view.index].superview }
    package func subviews(of view: ViewID) -> [ViewID] { links[view.index].subviews }
    package func ancestry(of view: ViewID) -> Ancestry { Ancestry(links: links, view: view) }

    package func root(of view: ViewID) -> ViewID {
        ancestry(of: view).reduce(view) { $1 }
    }

    /// As in UIKit, a view is its own descendant.
    package func isDescendant(_ view: ViewID, of ancestor: ViewID) -> Bool {
        ancestry(of: view).contains(ancestor)
    }

    /// Whether the view is in a window, or in an imported piece of one.
    package func isOnScreen(_ view: ViewID) -> Bool {
        isScreenRoot(root(of: view))
    }

    /// The windows and imported pieces that are on screen, oldest first.
    package var screenRoots: [ViewID] {
        links.indices.map(ViewID.init).filter { superview(of: $0) == nil && isScreenRoot($0) }
    }

    private func isScreenRoot(_ root: ViewID) -> Bool {
        self[root].identity.exists && (self[root].kind == .window || self[root].isFragmentRoot)
    }

    /// The view and all its descendants, depth first and back to front.
    package func subtree(of view: ViewID) -> [ViewID] {
        var found: [ViewID] = []
        walk(from: view) { view, _ in
            found.append(view)
            return true
        }
        return found
    }

    /// Visits each view with its depth, in the order of `subtree(of:)`. `visit` returns whether to go on into subviews.
    package func walk(from view: ViewID, _ visit: (ViewID, _ depth: Int) -> Bool) {
        var pending = [(view, 0)]
        while let (view, depth) = pending.popLast() {
            guard visit(view, depth) else { continue }
            for subview in subviews(of: view).reversed() { pending.append((subview, depth + 1)) }
        }
    }

    /// The nearest view that holds both, counting a view as holding itself.
    package func commonAncestor(_ a: ViewID, _ b: ViewID) -> ViewID? {
        // Nearly every constraint joins siblings, or a view and its superview.
        if a == b || superview(of: b) == a { return a }
        if let parent = superview(of: a), parent == b || parent == superview(of: b) { return parent }
        let (first, second) = (Array(ancestry(of: a)).reversed(), Array(ancestry(of: b)).reversed())
        return zip(first, second).prefix { $0 == $1 }.last?.0
    }
}
