import LayoutEngine
import UIModel

/// Moves a scroll view's content, as a finger does.
package struct Scroller: RuntimePart {
    package let runtime: Runtime

    /// Along the axis that its content overflows. It stops at either end, which moves as a list measures its rows.
    package func scroll(_ view: ViewID, by distance: Double) throws {
        let size = model.frames[view.index].size
        let axis: Axis =
            contentSize(of: view).height <= size.height && contentSize(of: view).width > size.width
            ? .horizontal : .vertical
        let target = model.geometry.boundsOrigin(of: view)[axis] + distance
        for _ in 0..<4 {
            let insets = model.geometry.adjustedContentInset(of: view)
            var offset = model.geometry.boundsOrigin(of: view)
            let end = max(contentSize(of: view)[axis] + insets.end(axis) - size[axis], -insets.start(axis))
            offset[axis] = min(max(target, 0 - insets.start(axis)), end)
            guard offset != model.geometry.boundsOrigin(of: view) else { return }
            model.update(view) { $0.contentOffset = offset }
            runtime.hooks?.receive(Event(.view(view), "didScroll"))
            try runtime.runUpdateCycle()
        }
    }

    private func contentSize(of view: ViewID) -> Size {
        model[view].scrolling.contentSize ?? runtime.engine.lastContentSize(of: view) ?? .zero
    }
}
