import UIModel

/// Keeps history out of the metrics that are read from frames.
///
/// A view can be sized by its own safe area, keyboard guide or bar, which follow from its size. Such a loop can have
/// many resting places, or none, so it must start from the same frames every time: those that the views were made with.
extension Engine {
    /// The views whose rules read a frame: those that reach into an inset, and UIKit's own that a constraint mentions.
    var viewsThatMayFeedBack: [ViewID] {
        let reaching = awake(work.withInsets).filter {
            system.knownInsets[$0].map { $0.safeArea != .zero || $0.keyboard != 0 } ?? false
        }
        return reaching + awake(work.systemPlaced).filter { system.viewBoxes[$0.index] != nil }
    }

    /// Puts the solved views at and above these back to their first frames, until the next solve.
    func rewind(_ views: [ViewID]) {
        var above = Set<ViewID>()
        for view in views {
            for ancestor in model.ancestry(of: view) {
                guard above.insert(ancestor).inserted else { break }
            }
        }
        let solved = above.filter { !model[$0].placement.isFixed }.sorted()
        guard !solved.isEmpty else { return }
        let (known, waiting) = (frames.exact, work.toPlace.take())
        place(solved) { above.contains($0) ? nil : known[$0.index] }
        work.toPlace.add(waiting + solved)
    }

    func rewindEverything() {
        unwrapText()
        for stack in work.proportionalStacks.members {
            for member in model.links[stack.index].arrangedSubviews { system.metrics[member.index].naturalLength = 0 }
            work.toWrite.add(stack)
        }
        rewind(model.allViews)
    }
}
