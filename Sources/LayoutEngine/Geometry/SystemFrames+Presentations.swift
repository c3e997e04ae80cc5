import UIModel

/// Where sheets, popovers and alerts go.
extension SystemFrames {
    func presentedFrame(of id: ControllerID, in bounds: Rect) -> Rect {
        let safeArea = bounds.inset(by: model.environment.safeAreaInsets)
        func fitted(_ size: Size) -> Size {
            Size(width: min(size.width, safeArea.width - 20), height: min(size.height, safeArea.height - 20))
        }
        let (style, preferred) = (model.adaptedStyle(of: id), model[id].preferredContentSize)
        if model[id].kind == .alert {
            let isSheet = model[id].alert.style == .actionSheet
            let width = !isSheet ? 270 : style == .popover ? 304 : min(bounds.width, bounds.height) - 16
            let size = Size(width: width, height: min(alertLayout(of: id, width: width).height, safeArea.height))
            if style == .popover { return popoverFrame(of: id, size: size, in: safeArea) }
            var frame = centered(size, in: safeArea)
            if isSheet { frame.origin.y = min(safeArea.maxY, bounds.maxY - 8) - size.height }
            return frame
        }
        if style == .popover {
            return popoverFrame(of: id, size: fitted(preferred ?? Size(width: 320, height: 480)), in: safeArea)
        }
        guard model.environment.verticalSizeClass == .regular else { return bounds }
        if style == .formSheet { return centered(fitted(preferred ?? model.environment.metrics.formSheet), in: bounds) }
        guard model.environment.horizontalSizeClass == .compact else {
            return centered(fitted(Size(width: 704, height: safeArea.height - 40)), in: bounds)
        }
        let metrics = model.environment.metrics
        let large = model.environment.device.bottomInset > 0 ? safeArea.minY + metrics.sheetGap : metrics.leastSheetTop
        guard model[id].detent == .medium else { return bounds.inset(by: Insets(top: large)) }
        // Observed: medium is 0.56 of the safe height, and a sheet that floats is scaled down to do so.
        let value = model[id].detentHeight ?? 0.56 * (safeArea.maxY - large + metrics.sheetGap)
        let height = bounds.maxY - max(safeArea.maxY - value, large).roundedToPixel(scale: model.environment.scale)
        let (gap, scaled) = (metrics.sheetFloat, height * (bounds.width - 2 * metrics.sheetFloat) / bounds.width)
        return Rect(x: gap, y: bounds.maxY - gap - scaled, width: bounds.width - 2 * gap, height: scaled)
    }

    /// Assumed: below its source if it fits and otherwise above, 13 away for the arrow, and 10 inside the safe area.
    private func popoverFrame(of id: ControllerID, size: Size, in safeArea: Rect) -> Rect {
        guard let view = model[id].presentation?.sourceView, model.isOnScreen(view),
            let source = model.geometry.frame(of: view, in: nil)
        else {
            return centered(size, in: safeArea)
        }
        let room = safeArea.inset(by: Insets(all: 10))
        var frame = centered(size, in: source)
        frame.origin.y = source.maxY + 13 + size.height <= room.maxY ? source.maxY + 13 : source.minY - 13 - size.height
        for axis in Axis.allCases {
            frame.origin[axis] = max(min(frame.origin[axis], room.end(axis) - size[axis]), room.origin[axis])
        }
        return frame
    }

    /// An estimate: the labels, and then the buttons, of which an alert puts two side by side.
    func alertLayout(of id: ControllerID, width: Double) -> (items: [Rect], height: Double) {
        let views = model[id].view.map(items(in:)) ?? []
        var (items, y) = ([Rect](), 0.0)
        for label in views where model[label].kind == .label {
            let height = model.sizing.measure(label, wrappingAt: width - 32).size.vertical ?? 20
            items.append(Rect(x: 16, y: items.isEmpty ? 20 : y + 4, width: width - 32, height: height))
            y = items[items.count - 1].maxY
        }
        if !items.isEmpty { y += 20 }
        let (count, isAlert) = (views.count - items.count, model[id].alert.style == .alert)
        let (columns, height) = (isAlert && count == 2 ? 2 : 1, isAlert ? 44.0 : 57)
        for index in 0..<count {
            let each = width / Double(columns)
            items.append(
                Rect(
                    x: Double(index % columns) * each, y: y + Double(index / columns) * height, width: each,
                    height: height))
        }
        return (items, y + Double(count / columns) * height)
    }
}
