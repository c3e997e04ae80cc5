import ProjectFiles
import UIModel

/// A log names a superview only where it prints `|`. The rest are guessed, because the items of a constraint need a
/// common ancestor and a mask's `minX` is measured in the superview. Every import guesses afresh, from all that is known.
extension ConsoleBuilder {
    private struct Link {
        var constraint: Constraint
        var first: Anchor
        var second: Anchor
    }

    func takeBackGuesses() {
        let guessed = model.allViews.filter { model[$0].printed?.superview == .assumed }
        // Commands may have taken a controller's view on or off the screen since its dump.
        for view in guessed where model[view].printed?.isInWindow != nil {
            let isInWindow = model.isOnScreen(view)
            model.update(view) { $0.printed?.isInWindow = isInWindow }
        }
        for view in guessed {
            guard let superview = model.superview(of: view) else { continue }
            model.perform(.detach(view))
            model.update(view) { $0.printed?.superview = nil }
            let isUnused = model.subviews(of: superview).isEmpty && model.links[superview.index].guides.isEmpty
            if isUnused, model[superview].printed?.existence == .assumed, superview != model.window,
                model[superview].controller == nil, model.constraints(mentioning: superview).isEmpty
            {
                discard(.view(superview))
            }
            loosened += [view, superview]
        }
    }

    func guessSuperviews() throws(Refusal) {
        for id in model.allControllers where model[id].printed?.appearance == .observed { placeViews(ofChildrenOf: id) }
        // The user's own constraints may have relied on an earlier guess.
        let links = model.allConstraints.filter { model[$0].isActive }.compactMap { id in
            model[id].equation.second.map { Link(constraint: model[id], first: model[id].equation.first, second: $0) }
        }.filter(isLoose)
        for link in links { placeInEvidentContainer(link) }
        placeSiblings(links)
        for link in links where isLoose(link) { placeInLikelyContainer(link) }
        placeSiblings(links)
        for link in links where isLoose(link) {
            let roots = [link.first, link.second].map { model.root(of: model.owner(of: $0.item)) }
            let found = roots.first { model[$0].kind == .window || model[$0].printed?.existence == .assumed }
            let ancestor = if let found { found } else { try makeUnprintedView(name: "ancestor", line: 0) }
            for root in roots { place(root, in: ancestor, by: .assumed) }
        }
    }

    /// A child's view is somewhere in its parent's, and must leave the window with it. Out of the window, UIKit's
    /// containers hold no child's view.
    private func placeViews(ofChildrenOf id: ControllerID) {
        guard let outer = model[id].loadedView, let isInWindow = model[outer].printed?.isInWindow,
            isInWindow || !model[id].kind.isContainer
        else { return }
        for view in model[id].children.compactMap({ model[$0].loadedView }) {
            let root = model.root(of: view)
            if model[view].printed?.isInWindow == isInWindow, root != model.root(of: outer),
                model[root].kind != .window
            {
                place(root, in: outer, by: .assumed)
            }
            // The next child to show goes where this one was seen.
            guard model[id].kind == .navigation || model[id].kind == .tabBar, model[view].printed?.superview == .dump,
                let wrapper = model.superview(of: view)
            else { continue }
            model.update(id) { $0.containerViews.wrappers = [wrapper] }
        }
    }

    private func isLoose(_ link: Link) -> Bool { model.holder(of: link.constraint.equation) == nil }

    /// A mask relates a view to its superview, a stack connects its own edges, a position is scaled only against a
    /// superview's, and margins and guides hold subviews.
    private func placeInEvidentContainer(_ link: Link) {
        guard isLoose(link) else { return }
        let (first, second) = (model.owner(of: link.first.item), model.owner(of: link.second.item))
        let isInner = { (anchor: Anchor) in
            anchor.attribute.isMargin || anchor.item != .view(self.model.owner(of: anchor.item))
        }
        if link.constraint.maker == .mask, link.first.attribute.isSize || link.first.attribute.isInSuperview {
            place(model.root(of: first), in: second, by: .assumed)
        } else if link.constraint.identifier == "UISV-canvas-connection" {
            guess(second, isIn: first)
        } else if !link.first.attribute.isSize, link.constraint.equation.multiplier != 1 {
            guess(first, isIn: second)
        } else if isInner(link.first) != isInner(link.second) {
            if isInner(link.first) { guess(second, isIn: first) } else { guess(first, isIn: second) }
        }
    }

    /// Views with a gap between them, or that a stack lines up, are taken to share a superview.
    private func placeSiblings(_ links: [Link]) {
        let pairs = links.filter { link in
            link.first.attribute.opposite == link.second.attribute || link.constraint.maker == .stack
        }
        for link in pairs + pairs.reversed() + pairs where isLoose(link) { placeSideBySide(link) }
    }

    private func placeSideBySide(_ link: Link) {
        let (first, second) = (model.owner(of: link.first.item), model.owner(of: link.second.item))
        switch (model.superview(of: first), model.superview(of: second)) {
        case (nil, let superview?) where model[first].kind != .window: place(first, in: superview, by: .assumed)
        case (let superview?, nil) where model[second].kind != .window: place(second, in: superview, by: .assumed)
        default: break
        }
    }

    private func placeInLikelyContainer(_ link: Link) {
        guard link.first.attribute.opposite != link.second.attribute, link.constraint.maker != .stack else { return }
        let views = [link.first, link.second].map { model.owner(of: $0.item) }
        let scores = views.map(containerScore)
        let (inner, outer) = scores[0] < scores[1] ? (0, 1) : (1, 0)
        if scores[0] != scores[1], scores[outer] > 0 || scores[outer] == 0 && model.superview(of: views[outer]) == nil {
            guess(views[inner], isIn: views[outer])
        }
        if isLoose(link) { placeSideBySide(link) }
    }

    /// How much suggests that the view holds others. A mask's position with no superview suggests the opposite.
    private func containerScore(_ view: ViewID) -> Int {
        let own = model.constraints(mentioning: view).prefix(64).map { model[$0] }.filter {
            $0.equation.first.item == .view(view)
        }
        let isSizedFromOutside = own.contains { [.container, .temporarySize, .fitting].contains($0.maker) }
        let seeksSuperview =
            model.superview(of: view) == nil && own.contains { $0.equation.first.attribute.isInSuperview }
        let isLeaf = model[view].kind == .label || model[view].kind == .imageView || model[view].kind.isControl
        return (model[view].kind == .window ? 8 : 0) + (isSizedFromOutside ? 4 : 0)
            + (model.subviews(of: view).isEmpty ? 0 : 2) - (seeksSuperview ? 1 : 0) - (isLeaf ? 1 : 0)
    }

    /// Never a scroll view, which would change what its edges mean.
    private func guess(_ view: ViewID, isIn container: ViewID) {
        let root = model.root(of: view)
        guard !model[container].kind.isScrollView, model[root].kind != .window else { return }
        place(root, in: container, by: .assumed)
    }
}
