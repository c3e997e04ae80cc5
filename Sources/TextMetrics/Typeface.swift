/// The proportions of one weight of a font, in ems.
final class Typeface: Sendable {
    /// The advances of the 95 printing ASCII characters at small sizes, and at large ones.
    let text: [Double]
    let display: [Double]
    let ascender: Double
    let descender: Double
    /// The font's own leading.
    let gap: Double
    /// Whether these are another font's widths, standing in.
    let isSubstitute: Bool
    /// How much of the system font's kerning it has.
    let kerning: Double

    init(
        _ text: [Double], display: [Double]? = nil, ascender: Double, descender: Double, gap: Double = 0,
        kerning: Double = 1, isSubstitute: Bool = false
    ) {
        self.text = text
        self.display = display ?? text
        self.ascender = ascender
        self.descender = descender
        self.gap = gap
        self.isSubstitute = isSubstitute
        self.kerning = kerning
    }
}

/// The advances of a family at three weights, from which those of the others follow.
struct Masters: Sendable {
    private let light, regular, bold: [Double]

    /// Each table is in the font's own units.
    init(perEm: Double, light: String? = nil, regular: String, bold: String) {
        func read(_ table: String) -> [Double] {
            table.utf8.split { $0 <= 0x20 }.map { Double($0.reduce(0) { $0 * 10 + Int($1) - 0x30 }) / perEm }
        }
        (self.light, self.regular, self.bold) = (read(light ?? regular), read(regular), read(bold))
    }

    /// Observed of San Francisco: widths change in a straight line on either side of the regular weight.
    func advances(at weight: Font.Weight) -> [Double] {
        let (master, share): ([Double], Double) =
            switch weight {
            case .ultraLight: (light, 2.937)
            case .thin: (light, 2.302)
            case .light: (light, 1)
            case .regular: (regular, 0)
            case .medium: (bold, 0.3667)
            case .semibold: (bold, 0.6333)
            case .bold: (bold, 1)
            case .heavy: (bold, 1.533)
            case .black: (bold, 2)
            }
        return zip(regular, master).map { $0 + ($1 - $0) * share }
    }
}
