/// A font at the size that it is drawn, with what measuring needs.
package struct ResolvedFont: Sendable {
    package let size: Double
    package let weight: Font.Weight
    /// `nil` is the system font.
    package let name: String?
    /// Whether the size comes from the Dynamic Type setting.
    package let followsDynamicType: Bool
    package let ascender: Double
    /// Positive, below the baseline.
    package let descender: Double
    /// Added between lines.
    package let leading: Double
    /// What it is measured from, where the project has its file.
    package let file: FontFace?
    /// Its widths, or with a file, those of the characters that the file lacks.
    let face: Typeface
    /// Added to every character, in ems.
    private let tracking: Double
    /// How far the face's display design has taken over from its text design, from 0 to 1.
    private let blend: Double
    private let release: UInt8

    /// `release` is the major version of iOS.
    package init(_ font: Font, textSize: TextSize = .large, release: UInt8 = 18) {
        let textSize = font.madeFor ?? textSize
        let scaled = font.scalesLike?.scaled(font.size, at: textSize) ?? font.size
        size = min(font.textStyle?.pointSize(at: textSize) ?? scaled, font.maximumSize)
        weight = font.textStyle == .headline && font.weight == .regular ? .semibold : font.weight
        (name, self.release) = (font.name, release)
        followsDynamicType = font.textStyle != nil
        file = font.face
        face = font.name.map(Typeface.named) ?? SanFrancisco.face(weight)
        (ascender, descender) = ((file?.ascender ?? face.ascender) * size, (file?.descender ?? face.descender) * size)
        leading =
            followsDynamicType
            ? Font.TextStyle.linePitch(forSize: size) - ascender - descender : (file?.gap ?? face.gap) * size
        tracking = font.name == nil ? SanFrancisco.tracking(at: size, weight: weight, release: release) : 0
        blend = font.name == nil ? SanFrancisco.displayShare(at: size, release: release) : 0
    }

    package var lineHeight: Double { ascender + descender }
    /// Whether uidb has no widths for the font, and measures another in its place.
    package var isUnknown: Bool { file == nil && face.isSubstitute }

    /// The width of one line, before rounding.
    package func width(of text: String) -> Double {
        var width = 0.0
        walk(text, after: Unicode.Scalar(0 as UInt8)) { _, advance, _ in width += advance }
        return width
    }

    /// Gives each character with how far it moves the pen, and whether the font's own file says so.
    func walk(_ text: String, after first: Unicode.Scalar, _ visit: (Unicode.Scalar, Double, _ isExact: Bool) -> Void) {
        var (previous, shaped) = (first, (file?.advances(of: text) ?? [])[...])
        for scalar in text.unicodeScalars {
            let exact = (shaped.popFirst() ?? nil).flatMap { scalar.value < 0x20 ? nil : $0 * size }
            visit(scalar, exact ?? advance(of: scalar, after: previous), exact != nil || scalar.value < 0x20)
            previous = scalar
        }
    }

    /// How far the character moves the pen, with the kerning between it and the one before.
    private func advance(of scalar: Unicode.Scalar, after previous: Unicode.Scalar) -> Double {
        // Observed: before iOS 14 an en dash was narrower, and from iOS 17 so is kana.
        if name == nil, scalar.value == 0x2013, release < 14 { return size / 2 }
        if name == nil, (0x3041..<0x3100).contains(scalar.value), release >= 17 { return size * 0.96 }
        switch Glyph(scalar) {
        case .ascii(let index):
            let width = face.text[index] + (face.display[index] - face.text[index]) * blend
            return (width + tracking + face.kerning * Kerning.between(previous, scalar, blend: blend)) * size
        case .ems(let width):
            return (width + tracking) * size
        case .wide:
            // Observed: beside the system font these are set 2% wider than their squares.
            return name == nil ? size * 1.02 : size
        case .emoji:
            // Observed: an emoji is about 5 points wider than an em. One that is joined to the last adds nothing.
            return previous.value == 0x200d ? 0 : size + min(size / 3, 5)
        case .halfOfFlag:
            return (size + min(size / 3, 5)) / 2
        case .invisible:
            return 0
        }
    }
}
