import LayoutEngine
import UIModel

/// Where nothing has given a control a value, a switch is drawn on and a slider half way.
extension Look {
    mutating func drawButton() {
        if record.isPrivate { return drawBarButton() }
        let style = record.buttonStyle
        let usual = style.kind == .custom || record.appearance.buttonFill == .filled ? Palette.white : tint
        let color =
            record.isEnabled ? model.shown(record.appearance.textColor ?? usual, in: view) : Palette.gray.faded(0.6)
        if let own = record.appearance.buttonFill, style.kind == .configured {
            let wash = (own == .gray || !record.isEnabled ? Palette.track : own == .tinted ? tint.faded(0.18) : tint)
                .resolved(isDark: isDark)
            sketch.box(bounds, radius: max(cornerRadius, 6), fill: wash)
            backdrop = wash.over(backdrop)
        }
        switch style.kind {
        case .close:
            sketch.circle(at: bounds.center, radius: 15, fill: Palette.fill)
            sketch.glyph([[(-5, -5), (5, 5)], [(5, -5), (-5, 5)]], at: bounds.center, Palette.gray, width: 2)
        case .glyph:
            sketch.circle(at: bounds.center, radius: 10, stroke: tint, width: 1.5)
            sketch.glyph([[(0, -1), (0, 5)], [(0, -5), (0, -4.6)]], at: bounds.center, tint, width: 1.8)
        case .system, .custom, .configured:
            if !drawAsset(named: record.appearance.backgroundImageName, in: bounds, mode: .scaleToFill),
                style.backgroundImageSize != nil
            {
                fill(with: Palette.standIn.faded(0.7))
            }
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
            drawButtonImage(in: Rect(origin: Point(x: bounds.center.x - size.width / 2, y: top), size: size), style)
            return drawText(
                in: bounds.inset(by: Insets(top: top + size.height + gap, bottom: top)), color: color, alignment: 0.5)
        }
        let left = max((bounds.width - size.width - gap - titleWidth) / 2, 0)
        let image = Rect(origin: Point(x: left, y: bounds.center.y - size.height / 2), size: size)
        drawButtonImage(in: image, style)
        drawText(in: bounds.inset(by: Insets(left: image.maxX + gap)), color: color, alignment: 0)
    }

    /// Documented: a system button draws its image in its tint, unless the catalog says otherwise.
    private mutating func drawButtonImage(in rect: Rect, _ style: ButtonStyle) {
        let color = record.appearance.buttonFill == .filled ? Palette.white : tint
        guard !drawSymbol(in: rect, color: color),
            record.content.isSymbol
                || !drawAsset(
                    named: record.content.imageName, in: rect, mode: .scaleAspectFit,
                    tint: style.kind == .system ? color : nil)
        else { return }
        drawIcon(in: rect, color: style.kind == .custom ? standIn : color)
    }

    mutating func drawSwitch() {
        let (track, isOn) = (Rect(size: model.environment.metrics.switchSize), record.appearance.value != 0)
        let color = isOn ? (record.appearance.tintColor == nil ? Palette.green : tint) : Palette.track
        sketch.box(track, radius: track.height / 2, fill: color.faded(record.isEnabled ? 1 : 0.5))
        drawKnob(
            at: Point(x: isOn == isRightToLeft ? track.height / 2 : track.width - track.height / 2, y: track.height / 2)
        )
    }

    mutating func drawTrack() {
        let track = Rect(center: bounds.center, width: bounds.width, height: record.kind == .slider ? 4 : bounds.height)
        sketch.box(track, radius: 2, fill: Palette.track)
        let done = min(max(record.appearance.value ?? 0.5, 0), 1)
        let rest = track.width * (1 - done)
        sketch.box(track.inset(by: isRightToLeft ? Insets(left: rest) : Insets(right: rest)), radius: 2, fill: tint)
        if record.kind == .slider {
            drawKnob(at: bounds.center.moved((done - 0.5) * (track.width - 28) * (isRightToLeft ? -1 : 1), 0))
        }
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
        sketch.glyph(signs, at: bounds.center, Palette.label, width: 1.6)
    }

    mutating func drawSegments() {
        var titles: [String?] = ["", ""]
        if case .segments(let segments, _) = record.content.style, !segments.isEmpty { titles = segments.map(\.title) }
        sketch.box(bounds, radius: 9, fill: Palette.fill)
        let width = bounds.width / Double(titles.count)
        for (index, title) in titles.enumerated() {
            let place = Double(isRightToLeft ? titles.count - 1 - index : index)
            let segment = Rect(x: width * place, y: 0, width: width, height: bounds.height).inset(2, 2)
            let isSelected = Double(index) == record.appearance.value ?? 0
            if isSelected {
                sketch.box(
                    segment, radius: 7, fill: Palette.white.withDark(Color(0x636366)),
                    stroke: Palette.black.faded(0.08), width: 0.5)
            }
            if let title {
                sketch.text(
                    title, in: segment, .system(13, isSelected ? .semibold : .regular),
                    isSelected ? Palette.label : legible(Palette.label))
            } else {
                drawIcon(in: Rect(center: segment.center, width: 18, height: 18), color: Palette.gray)
            }
        }
    }

    mutating func drawPageDots() {
        let count = if case .pages(let count) = record.content.style { min(max(Int(count), 1), 11) } else { 3 }
        for index in 0..<count {
            let center = bounds.center.moved((Double(index) - Double(count - 1) / 2) * 17, 0)
            sketch.circle(
                at: center, radius: 3.6,
                fill: Palette.gray.faded(Double(index) == record.appearance.value ?? 0 ? 1 : 0.4))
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
            return sketch.text(parts.joined(separator: "   "), in: bounds, .system(17), legible(Palette.label))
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
