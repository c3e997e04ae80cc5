import UIModel

/// What the app would supply when it runs: images, rows, pages, maps and whatever a custom class draws.
extension Look {
    mutating func drawPlainView() {
        if record.placement == .system(.barBackground) { return drawBarBackground() }
        guard !record.isPrivate, record.controller == nil, model.subviews(of: view).isEmpty else { return }
        // A view from a file that has neither a colour nor a class is a spacer, and its id would say nothing.
        let isNamed = record.identity.label != nil || record.identity.origin?.command != nil
        guard record.hasCustomClass || isNamed && background == nil else { return }
        if background == nil { fill(with: standIn.faded(0.14)) }
        drawCaption(record.hasCustomClass ? record.className : record.identity.name, in: bounds)
    }

    mutating func drawImage() {
        let (name, ink) = (record.content.imageName, standIn)
        if record.content.isSymbol
            ? drawSymbol(in: bounds, color: tint)
            : drawAsset(named: name, in: bounds, mode: record.appearance.contentMode)
        {
            return
        }
        guard max(bounds.width, bounds.height) > 44 else {
            return drawIcon(in: bounds, color: record.content.isSymbol ? tint : ink)
        }
        fill(with: ink.faded(name == nil ? 0.2 : 0.32))
        let side = min(bounds.width * 0.5, bounds.height * 0.6, 56)
        guard side > 8 else { return }
        let hasCaption = name != nil && bounds.height > 84 && bounds.width > 70
        drawLandscape(at: bounds.center.moved(0, hasCaption ? -7 : 0), width: side, color: ink.faded(0.7))
        if let name, hasCaption {
            drawCaption(
                name, in: Rect(center: bounds.center.moved(0, side * 0.35 + 6), width: bounds.width, height: 14))
        }
    }

    mutating func drawIcon(in rect: Rect, color: Color) {
        let side = min(rect.width, rect.height)
        sketch.box(
            rect, radius: max(min(side / 4, 8), record.kind == .imageView ? cornerRadius : 0), fill: color.faded(0.25))
        if side >= 12 { drawLandscape(at: rect.center, width: min(side * 0.62, 40), color: color.faded(0.85)) }
    }

    private mutating func drawLandscape(at center: Point, width: Double, color: Color) {
        let peaks = [(-0.5, 0.35), (-0.17, -0.15), (0.06, 0.17), (0.22, 0.0), (0.5, 0.35)]
        sketch.polygon(peaks.map { center.moved($0.0 * width, $0.1 * width) }, fill: color)
        sketch.circle(at: center.moved(0.24 * width, -0.26 * width), radius: 0.1 * width, fill: color)
    }

    private mutating func drawCaption(_ text: String, in rect: Rect) {
        guard rect.height >= 11, rect.width >= 28 else { return }
        let color = backdrop.brightness < 0.62 ? Palette.white.faded(0.85) : Color(0x566b8a)
        sketch.text(text, in: rect.inset(2, 0), .system(11, .medium), color)
    }

    mutating func drawEmptyTable() {
        guard model.subviews(of: view).isEmpty else { return }
        let area = bounds.inset(by: model.geometry.safeAreaInsets(of: view))
        for row in 0..<30 where Double(row + 1) * 44 <= area.height {
            let (top, length) = (area.minY + Double(row) * 44, (area.width - 32) * [0.55, 0.38, 0.47][row % 3])
            let left = isRightToLeft ? area.maxX - 16 - length : area.minX + 16
            sketch.box(
                Rect(x: left, y: top + 17, width: length, height: 10), radius: 5, fill: Palette.standIn.faded(0.16))
            drawSeparator(at: top + 44, inset: area.minX + 16)
        }
    }

    mutating func drawEmptyCollection() {
        guard model.subviews(of: view).isEmpty else { return }
        let area = bounds.inset(by: model.geometry.safeAreaInsets(of: view)).inset(4, 4)
        let side = min(area.width / 3, area.height, 140)
        guard side > 16 else { return }
        for row in 0..<10 where Double(row + 1) * side <= area.height + 0.01 {
            for column in 0..<10 where Double(column + 1) * side <= area.width + 0.01 {
                let cell = Rect(
                    origin: area.origin.moved(Double(column) * side, Double(row) * side),
                    size: Size(width: side, height: side))
                sketch.box(cell.inset(4, 4), radius: 8, fill: Palette.standIn.faded(0.14))
            }
        }
    }

    mutating func drawWebPage() {
        fill(with: standIn.faded(0.14))
        drawCaption(record.className, in: bounds)
    }

    mutating func drawMap() {
        let point = { [bounds] (x: Double, y: Double) in Point(x: bounds.width * x, y: bounds.height * y) }
        fill(with: Color(0xe9efdc))
        sketch.polygon([point(0.55, 1), point(0.72, 0.74), point(1, 0.62), point(1, 1)], fill: Color(0xb4dcf5))
        let roads = [
            [point(0.01, 0.4), point(0.45, 0.32), point(0.99, 0.42)],
            [point(0.3, 0.01), point(0.45, 0.32), point(0.34, 0.99)],
        ]
        sketch.lines(roads, Palette.white, width: 4)
        drawCaption(record.className, in: bounds)
    }
}
