import LayoutEngine
import UIModel

/// Finds the subviews in a stretch of a view without looking at the others. It is valid until the model changes.
package final class SubviewIndex {
    private struct Entry {
        let place: Int
        let frame: Rect
        /// The lowest edge of this frame and of those that start above it.
        var reach = 0.0
    }

    private let model: Model
    /// By their top edges.
    private var entries: [ViewID: [Entry]] = [:]

    package init(_ model: Model) {
        self.model = model
    }

    /// Those whose frames meet the rectangle or come within a point of it, back to front.
    func subviews(of view: ViewID, near rect: Rect) -> [ViewID] {
        let (subviews, rect) = (model.subviews(of: view), rect.inset(by: Insets(all: -1)))
        guard subviews.count > 16 else { return subviews }
        let sorted = entries[view] ?? sort(subviews)
        entries[view] = sorted
        var (low, high) = (0, sorted.count)
        while low < high {
            let middle = (low + high) / 2
            if sorted[middle].reach < rect.minY { low = middle + 1 } else { high = middle }
        }
        return sorted[low...].prefix { $0.frame.minY <= rect.maxY }.filter { $0.frame.intersection(rect) != nil }
            .map(\.place).sorted().map { subviews[$0] }
    }

    private func sort(_ subviews: [ViewID]) -> [Entry] {
        var sorted = subviews.enumerated().map { Entry(place: $0, frame: model.geometry.frame(of: $1)) }
            .sorted { $0.frame.minY < $1.frame.minY }
        var reach = -Double.infinity
        for index in sorted.indices {
            reach = max(reach, sorted[index].frame.maxY)
            sorted[index].reach = reach
        }
        return sorted
    }
}
