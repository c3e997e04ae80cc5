import LayoutEngine
import UIModel

extension Look {
    var textColor: Color { model.shown(record.appearance.textColor ?? Palette.label, in: view) }

    mutating func drawLabel() {
        if record.placement == .system(.barTitle), model.ancestry(of: view).prefix(3).contains(where: hasLargeTitle) {
            return
        }
        drawText(in: bounds, color: textColor)
    }

    /// Draws the view's text as layout broke it, shrunk or cut short as a label would. `alignment` is the share of the
    /// spare width that goes on the left.
    mutating func drawText(in rect: Rect, color: Color, alignment: Double? = nil, isCentered: Bool = true) {
        // Widths are rounded to pixels after text is measured, which must not wrap it anew.
        guard let layout = model.sizing.textLayout(of: view, wrappingAt: rect.width + 0.5), rect.width > 0 else {
            return
        }
        let font = layout.font
        let scale =
            layout.size.width > rect.width + 0.5
            ? min(max(rect.width / layout.size.width, record.content.minimumScaleFactor, 0.05), 1) : 1
        let fitting = layout.lines.prefix { $0.baseline * scale <= rect.height + 1 }.count
        let lines = layout.lines.prefix(max(fitting, 1))
        let height =
            lines.count == layout.lines.count ? layout.size.height : (lines.last?.baseline ?? 0) + font.descender
        let top = rect.minY + (isCentered ? (rect.height - height * scale) / 2 : 0)
        for (index, line) in lines.enumerated() {
            var (string, width) = (layout.text(of: line).inOneLine, line.width * scale)
            let isLast = index == lines.count - 1 && layout.neededLineCount > lines.count && record.kind != .textView
            // Widths are estimates, so text that very nearly fits is squeezed and not cut.
            if width < rect.width * 1.04 { width = min(width, rect.width) }
            if isLast || width > rect.width + 1 {
                string = font.truncated(isLast ? string + "…" : string, to: rect.width / scale)
                width = font.width(of: string) * scale
            }
            guard !string.isEmpty else { continue }
            let origin = Point(
                x: rect.minX + (rect.width - width) * (alignment ?? ownAlignment), y: top + line.baseline * scale)
            sketch.text(string, from: origin, width: width, font, scale: scale, legible(color))
        }
    }

    /// Text that would vanish is drawn in grey, since the app most likely sets a colour or an image behind it in code.
    func legible(_ color: Color) -> Color {
        let color = color.resolved(isDark: isDark)
        let gaps = [color.red - backdrop.red, color.green - backdrop.green, color.blue - backdrop.blue]
        return gaps.contains { abs($0) > 0.18 } || isOverImage
            ? color : backdrop.brightness > 0.5 ? Color(0x6c6c70) : Color(0xd1d1d6)
    }

    /// Whether a picture may lie behind it, whose colours are not known.
    private var isOverImage: Bool {
        guard background == nil, let own = model.geometry.frame(of: view, in: nil) else { return false }
        return record.appearance.backgroundImageName != nil
            || model.ancestry(of: view).prefix(4).contains { holder in
                model.superview(of: holder).map(model.subviews)?.prefix { $0 != holder }.suffix(20).contains { other in
                    model[other].kind == .imageView
                        && model.geometry.frame(of: other, in: nil)?.contains(own.center) == true
                        && model[other].content.imageName.flatMap {
                            model.resources(of: other)?.assets.file(named: $0, isDark: isDark)
                        }.flatMap { Asset(path: $0.path) } != nil
                } == true
            }
    }

    private var ownAlignment: Double {
        switch record.content.textAlignment {
        case .left: 0
        case .center: 0.5
        case .right: 1
        case .natural, .justified: isRightToLeft ? 1 : 0
        }
    }

    mutating func drawTextField() {
        let border = record.textFieldBorder
        let edge = bounds.inset(0.25, 0.25)
        switch border {
        case .roundedRect:
            if background == nil { fill(with: Palette.background) }
            sketch.box(edge, radius: 5, stroke: Palette.separator, width: 0.5)
        case .line, .bezel: sketch.box(edge, stroke: border == .line ? Palette.label : Palette.gray)
        case .none: break
        }
        let color = record.content.text?.isEmpty == false ? textColor : Palette.gray.faded(0.7)
        drawText(in: bounds.inset(by: model.sizing.textInsets(of: view)), color: color)
    }

    mutating func drawSearchBar() {
        let field = Rect(center: bounds.center, width: bounds.width - 16, height: min(36, bounds.height))
        guard field.width > 40 else { return }
        let lens = Point(x: field.minX + 15, y: field.center.y - 1)
        sketch.box(field, radius: 10, fill: Palette.fill)
        sketch.circle(at: lens, radius: 5.5, stroke: Palette.gray, width: 1.5)
        sketch.glyph([[(4, 4), (8.5, 8.5)]], at: lens, Palette.gray, width: 1.8)
        let text = record.content.text ?? record.content.placeholder ?? ""
        sketch.text(text, at: lens.moved(15, 7), .system(17), Palette.gray, limit: field.width - 38)
    }
}
