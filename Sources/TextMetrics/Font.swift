package struct Font: Hashable, Sendable {
    package enum Weight: String, CaseIterable, Sendable {
        case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
    }

    package enum TextStyle: String, CaseIterable, Sendable {
        case largeTitle, title1, title2, title3, headline, body, callout, subheadline, footnote, caption1, caption2
    }

    /// Ignored where there is a text style, which sets the size.
    package var size: Double
    package var weight: Weight
    package var textStyle: TextStyle?
    /// `nil` is the system font.
    package var name: String?
    /// Set where the project has the file of the font that is named.
    package var face: FontFace?
    /// The Dynamic Type setting that code made the font for, which it then keeps. `nil` follows the present one.
    package var madeFor: TextSize?
    /// `UIFontMetrics`: `size` grows and shrinks as this style does, up to `maximumSize`.
    package var scalesLike: TextStyle?
    package var maximumSize = Double.infinity

    /// Whether iOS has a font of this name, as far as uidb knows its families.
    package static func isPartOfSystem(_ name: String) -> Bool { Typeface.isPartOfSystem(name) }

    package init(size: Double = 17, weight: Weight = .regular, textStyle: TextStyle? = nil, name: String? = nil) {
        self.size = size
        self.weight = weight
        self.textStyle = textStyle
        self.name = name
    }
}

/// A piece of attributed text.
package struct TextRun: Equatable, Sendable {
    package var text: String
    package var font: Font?
    package var lineSpacing = 0.0
    package var paragraphSpacing = 0.0
    package var lineHeightMultiple = 1.0
    package var minimumLineHeight = 0.0
    package var maximumLineHeight = Double.infinity
    /// Added after each character.
    package var kern = 0.0

    package init(_ text: String, font: Font? = nil) {
        self.text = text
        self.font = font
    }
}
