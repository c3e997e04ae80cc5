import TextMetrics
import UIModel

extension ContentSizing {
    /// The font that the view's text is drawn in, under the present Dynamic Type setting.
    package func font(of view: ViewID) -> ResolvedFont {
        resolve(nil, in: view)
    }

    /// The view's text in lines, or `nil` where it shows none. A field with no text shows its placeholder.
    ///
    /// `width` is that of the text's own box; see `textInsets(of:)`. Text of one line is never wrapped, so its layout may
    /// be wider than that.
    package func textLayout(of view: ViewID, wrappingAt width: Double? = nil) -> TextLayout? {
        let (kind, content) = (model[view].kind, model[view].content)
        let shown = kind == .textField && content.text?.isEmpty != false ? content.placeholder : content.text
        guard let shown, !shown.isEmpty else { return nil }
        let isAttributed = !content.runs.isEmpty && content.runs.map(\.text).joined() == shown
        let maximumLines = kind == .textView ? 0 : content.numberOfLines
        return TextLayout(
            isAttributed ? content.runs : [TextRun(shown)], width: maximumLines == 1 ? nil : width,
            maximumLines: maximumLines, wrapsCharacters: content.wrapsCharacters
        ) { resolve($0, in: view) }
    }

    private func resolve(_ font: Font?, in view: ViewID) -> ResolvedFont {
        var font = font ?? model[view].content.font ?? model[view].defaultFont
        if model[view].content.adjustsFont { font.madeFor = nil }
        return ResolvedFont(font, textSize: model.state.environment.textSize, release: release(of: view))
    }

    /// How far inside the view's frame its text must stay.
    package func textInsets(of view: ViewID) -> Insets {
        switch model[view].kind {
        case .textView:
            // Documented: `textContainerInset` and `lineFragmentPadding`.
            if case .textView(let insets, _) = model[view].content.style { return insets }
            return Insets(top: 8, left: 5, bottom: 8, right: 5)
        case .textField where model[view].textFieldBorder != .none:
            return model[view].textFieldBorder == .line ? Insets(all: 2) : Insets(top: 2, left: 7, bottom: 2, right: 7)
        case .button:
            let style = model[view].buttonStyle
            var insets = style.contentInsets ?? (style.kind == .configured ? ButtonStyle.configuredInsets : .zero)
            if let image = model[view].content.imageSize, style.imageAxis == .horizontal {
                insets.left += image.width + style.imagePadding
            }
            return insets
        default:
            return .zero
        }
    }
}

extension View {
    package var buttonStyle: ButtonStyle {
        if case .button(let style) = content.style { style } else { ButtonStyle(.system) }
    }

    package var textFieldBorder: TextFieldBorder {
        if case .textField(let border) = content.style { border } else { .roundedRect }
    }

    /// Observed, for a view that was given no font.
    package var defaultFont: Font {
        switch kind {
        case .button where buttonStyle.kind == .configured: Font(textStyle: .body)
        case .button: Font(size: buttonStyle.kind == .custom ? 18 : 15)
        case .segmentedControl: Font(size: 13)
        case .textView: Font(size: 12)
        default: Font()
        }
    }
}

extension ButtonStyle {
    /// Observed.
    static let configuredInsets = Insets(top: 7, left: 12, bottom: 7, right: 12)
}
