import UIModel

/// The model holds no control's value, so switches are drawn on, and sliders half way.
extension Look {
    mutating func drawButton() {
        if record.isPrivate { return drawBarButton() }
        let style = if case .button(let style) = record.content.style { style } else { ButtonStyle(.system) }
        let usual = style.kind == .custom ? Palette.white : tint
        let color = record.isEnabled ? record.appearance.textColor ?? usual : Palette.gray.faded(0.6)
        switch style.kind {
        case .close:
            sketch.circle(at: bounds.center, radius: 15, fill: Palette.fill)
            sketch.glyph([[(-5, -5), (5, 5)], [(5, -5), (-5, 5)]], at: bounds.center, Palette.gray, width: 2)
        case .glyph:
            sketch.circle(at: bounds.center, radius: 10, stroke: tint, width: 1.5)
            sketch.glyph([[(0, -1), (0, 5)], [(0, -5), (0, -4.6)]], at: bounds.center, tint, width: 1.8)
        case .system, .custom, .configured:
            if style.backgroundImageSize != nil { fill(with: Palette.standIn.faded(0.7)) }
            drawTitleAndImage(style, color: color)
        }
    }

    private mutating func drawTitleAndImage(_ style: ButtonStyle, color: Color) {
        let titleWidth = model.sizing.textLayout(of: view)?.size.width ?? 0
        let hasImage = record.content.imageSize != nil || record.content.imageName != nil
        guard hasImage else {
            if titleWidth == 0, background == nil { fill(with: tint.faded(0.06)) }
            return drawText(in: bounds, color: color, alignment: 0.5)
        }
        let given = record.content.imageSize ?? Size(width: 22, height: 22)
        let size = Size(width: min(given.width, bounds.width), height: min(given.height, bounds.height))
        let gap = titleWidth > 0 ? style.imagePadding : 0
        if style.imageAxis == .vertical, titleWidth > 0 {
            let top = max((bounds.height - size.height - gap - model.sizing.font(of: view).lineHeight) / 2, 0)
            drawIcon(in: Rect(origin: Point(x: bounds.center.x - size.width / 2, y: top), size: size), color: tint)
            return drawText(
                in: bounds.inset(by: Insets(top: top + size.height + gap, bottom: top)), color: color, alignment: 0.5)
        }
        let left = max((bounds.width - size.width - gap - titleWidth) / 2, 0)
        let image = Rect(origin: Point(x: left, y: bounds.center.y - size.height / 2), size: size)
        drawIcon(in: image, color: style.kind == .custom ? standIn : tint)
        drawText(in: bounds.inset(by: Insets(left: image.maxX + gap)), color: color, alignment: 0)
    }

    mutating func drawSwitch() {
        let track = Rect(size: Size(width: 51, height: 31))
        sketch.box(track, radius: 15.5, fill: Palette.green.faded(record.isEnabled ? 1 : 0.5))
        drawKnob(at: Point(x: isRightToLeft ? 15.5 : 35.5, y: 15.5))
    }

    mutating func drawTrack() {
        let track = Rect(center: bounds.center, width: bounds.width, height: record.kind == .slider ? 4 : bounds.height)
        sketch.box(track, radius: 2, fill: Palette.track)
        sketch.box(
            track.inset(by: isRightToLeft ? Insets(left: track.width / 2) : Insets(right: track.width / 2)), radius: 2,
            fill: tint)
        if record.kind == .slider { drawKnob(at: bounds.center) }
    }

    private mutating func drawKnob(at center: Point) {
        sketch.circle(at: center.moved(0, 1), radius: 14.2, fill: Palette.black.faded(0.1))
        sketch.circle(at: center, radius: 13.5, fill: Palette.white, stroke: Palette.black.faded(0.08), width: 0.5)
    }

    mutating func drawStepper() {
        let quarter = bounds.width / 4
        sketch.box(bounds, radius: 8, fill: Palette.fill)
        sketch.glyph([[(0, -9), (0, 9)]], at: bounds.center, Palette.separator, width: 1)
        let signs: [[(Double, Double)]] = [
            [(-quarter - 7, 0.0), (-quarter + 7, 0)], [(quarter - 7, 0), (quarter + 7, 0)],
            [(quarter, -7), (quarter, 7)],
        ]
        sketch.glyph(signs, at: bounds.center, Palette.black, width: 1.6)
    }

    mutating func drawSegments() {
        var titles: [String?] = ["", ""]
        if case .segments(let segments, _) = record.content.style, !segments.isEmpty { titles = segments.map(\.title) }
        sketch.box(bounds, radius: 9, fill: Palette.fill)
        let width = bounds.width / Double(titles.count)
        for (index, title) in titles.enumerated() {
            let place = Double(isRightToLeft ? titles.count - 1 - index : index)
            let segment = Rect(x: width * place, y: 0, width: width, height: bounds.height).inset(2, 2)
            if index == 0 {
                sketch.box(segment, radius: 7, fill: Palette.white, stroke: Palette.black.faded(0.08), width: 0.5)
            }
            if let title {
                sketch.text(
                    title, in: segment, .system(13, index == 0 ? .semibold : .regular),
                    index == 0 ? Palette.black : legible(Palette.black))
            } else {
                drawIcon(in: Rect(center: segment.center, width: 18, height: 18), color: Palette.gray)
            }
        }
    }

    mutating func drawPageDots() {
        let count = if case .pages(let count) = record.content.style { min(max(Int(count), 1), 11) } else { 3 }
        for index in 0..<count {
            let center = bounds.center.moved((Double(index) - Double(count - 1) / 2) * 17, 0)
            sketch.circle(at: center, radius: 3.6, fill: Palette.gray.faded(index == 0 ? 1 : 0.4))
        }
    }

    mutating func drawSpinner() {
        let radius = min(bounds.width, bounds.height, record.content.style == .largeActivityIndicator ? 37 : 20) / 2
        let slant = 0.5.squareRoot()
        let spokes = [
            (0.0, -1.0), (-slant, -slant), (-1, 0), (-slant, slant), (0, 1), (slant, slant), (1, 0), (slant, -slant),
        ]
        for (index, (x, y)) in spokes.enumerated() {
            let color = Palette.gray.faded(1 - Float(index) / 10)
            sketch.glyph(
                [[(x * 0.45, y * 0.45), (x * 0.87, y * 0.87)]], at: bounds.center, scale: radius, color,
                width: radius / 4)
        }
    }

    mutating func drawPicker() {
        if case .datePicker(.compact, let showsDate, let showsTime) = record.content.style {
            sketch.box(bounds, radius: 6, fill: Palette.fill)
            let parts = (showsDate ? ["Jan 9, 2007"] : []) + (showsTime ? ["9:41 AM"] : [])
            return sketch.text(parts.joined(separator: "   "), in: bounds, .system(17), legible(Palette.black))
        }
        sketch.box(
            Rect(center: bounds.center, width: bounds.width - 18, height: min(34, bounds.height)), radius: 8,
            fill: Palette.fill)
        for row in -3...3 where Double(abs(row)) * 30 + 8 < bounds.height / 2 {
            let distance = Double(abs(row))
            let center = bounds.center.moved(0, Double(row) * (33 - distance * 1.5))
            let bar = Rect(center: center, width: bounds.width * (0.42 - distance * 0.03), height: 11 - distance * 2)
            sketch.box(bar, radius: 5, fill: Palette.gray.faded(row == 0 ? 0.8 : 0.4 - Float(distance) / 10))
        }
    }
}
