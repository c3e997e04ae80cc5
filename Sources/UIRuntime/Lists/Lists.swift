import LayoutEngine
import ProjectFiles
import UIModel

/// Table and collection views: makes the cells that are in sight, sizes them and places them.
package struct Lists: RuntimePart {
    package let runtime: Runtime

    /// Returns whether there was anything to do.
    @discardableResult
    package func layOutIfNeeded(_ list: ViewID) -> Bool {
        guard var state = model[list].list else { return false }
        let bounds = model.geometry.bounds(of: list)
        guard state.needsReload || state.laidOut != bounds, let source = runtime.hooks?.source(of: list) else {
            return false
        }
        if state.needsReload || state.laidOut?.width != bounds.width { state.sizes = [:] }
        let isReload = state.needsReload
        (state.needsReload, state.laidOut) = (false, bounds)
        model.update(list) { $0.list = state }
        if isReload { retire(keeping: [.top, .bottom], in: list, source) }

        let description = source.describe()
        var placement = ListPlacement(description, bounds: bounds) { part, extents, isInSight in
            size(of: part, extents, isInSight: isInSight, in: list, source, hasSeparator: description.hasSeparators)
        }
        let (frames, contentSize) = description.custom?(bounds) ?? placement.run()
        retire(keeping: Set(frames.map(\.part)), in: list, source)
        let (isMirrored, scale) = (
            model.layoutDirection(of: list) == .rightToLeft && description.axis == .vertical, model.environment.scale
        )
        for (part, frame) in frames {
            let isNew = isReload || state.views[part] == nil
            guard let view = view(for: part, in: list, source) else { continue }
            let parts = [isMirrored ? bounds.width - frame.maxX : frame.minX, frame.minY, frame.width, frame.height].map
            {
                min(max($0, -Limit.magnitude), Limit.magnitude).roundedToPixel(scale: scale)
            }
            runtime.cells.setFrame(
                Rect(x: parts[0], y: parts[1], width: max(parts[2], 0), height: max(parts[3], 0)), of: view, as: part)
            if isNew { source.willDisplay(view, as: part) }
        }
        if model[list].scrolling.contentSize != contentSize {
            model.update(list) { $0.scrolling.contentSize = contentSize }
        }
        return true
    }

    func objection(toSelecting cell: ViewID) -> String? {
        guard let list = model.superview(of: cell), let part = model[list].list?.part(shownBy: cell) else { return nil }
        return runtime.hooks?.source(of: list)?.objection(toSelecting: part)
    }

    /// Tells the delegate that a finger chose the cell.
    func select(_ cell: ViewID) {
        guard let list = model.superview(of: cell), let part = model[list].list?.part(shownBy: cell) else { return }
        runtime.hooks?.source(of: list)?.didSelect(part)
    }

    private func view(for part: ListPart, in list: ViewID, _ source: any ListSource) -> ViewID? {
        if let shown = model[list].list?.views[part] { return shown }
        // A data source that gives one view twice has it in the first place alone.
        guard let view = source.view(for: part), model[list].list?.part(shownBy: view) == nil,
            (try? runtime.views.addSubview(view, to: list)) != nil
        else { return nil }
        model.update(list) { $0.list?.views[part] = view }
        return view
    }

    private func retire(keeping kept: Set<ListPart>, in list: ViewID, _ source: any ListSource) {
        // The pool gives the last view back first, so each row gets the cell that it had.
        for (part, view) in (model[list].list?.views ?? [:]).sorted(by: { $0.value > $1.value })
        where !kept.contains(part) {
            model.update(list) { $0.list?.views[part] = nil }
            if model.superview(of: view) == list { runtime.views.removeFromSuperview(view) }
            source.recycle(view, as: part)
        }
    }

    private func size(
        of part: ListPart, _ extents: PerAxis<Extent>, isInSight: Bool, in list: ViewID, _ source: any ListSource,
        hasSeparator: Bool
    ) -> Size {
        let estimate = Size(width: extents.horizontal.length, height: extents.vertical.length)
        if let known = model[list].list?.sizes[part] { return known }
        guard isInSight, let view = view(for: part, in: list, source) else { return estimate }
        runtime.cells.setFrame(Rect(size: estimate), of: view, as: part)
        runtime.layoutPass.prepare([view])
        let own = source.ownSize(of: view, fitting: estimate)
        let isRow = if case .item = part { hasSeparator } else { false }
        let size = own ?? runtime.cells.fittingSize(of: view, extents, addsSeparator: isRow)
        model.update(list) { $0.list?.sizes[part] = size }
        return size
    }
}
