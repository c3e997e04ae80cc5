extension Model {
    /// What is wrong with the links of these views, if anything. Debug builds ask about those that were edited, at each
    /// layout, and so pay for what an edit touches.
    package func treeFault(around edited: some Sequence<ViewID>) -> String? {
        var (parents, rooted) = (Set<ViewID>(), Set<ViewID>())
        let edited = Set(edited)
        for view in edited {
            var above = Set<ViewID>()
            for ancestor in sequence(first: view, next: superview).prefix(while: { !rooted.contains($0) })
            where !above.insert(ancestor).inserted {
                return "\(name(of: ancestor)) is its own ancestor"
            }
            rooted.formUnion(above)
            if let superview = superview(of: view) { parents.insert(superview) }
            if let fault = fault(of: view) { return "\(name(of: view)) \(fault)" }
        }
        // Siblings are read once for all of them, since thousands may have been added at once.
        let subviews = Set(parents.flatMap { links[$0.index].subviews.filter(edited.contains) })
        let arranged = Set(parents.flatMap { links[$0.index].arrangedSubviews.filter(edited.contains) })
        return edited.first {
            subviews.contains($0) != (superview(of: $0) != nil) || arranged.contains($0) != links[$0.index].isArranged
        }.map { "\(name(of: $0)) and its superview disagree about its place" }
    }

    private func fault(of view: ViewID) -> String? {
        let own = links[view.index]
        if Set(own.subviews).count != own.subviews.count { return "holds a subview twice" }
        if (own.subviews + own.arrangedSubviews).contains(where: { superview(of: $0) != view }) {
            return "holds a view whose superview is another"
        }
        if let superview = own.superview, self[view].identity.exists, !self[superview].identity.exists {
            return "is in a view that no longer exists"
        }
        let isStale = own.constraints.contains { !self[$0].isActive || !self[$0].identity.exists }
        return isStale ? "lists a constraint that is not active" : nil
    }
}
