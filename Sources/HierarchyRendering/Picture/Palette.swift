import UIModel

/// iOS's colours, and those of uidb's own marks, which must read on light and on dark.
enum Palette {
    static let white = Color(0xffffff)
    static let black = Color(0x000000)
    static let label = system("label")
    static let secondaryLabel = system("secondaryLabel")
    static let background = system("systemBackground")
    static let groupedBackground = system("systemGroupedBackground")
    static let groupedCell = system("secondarySystemGroupedBackground")
    /// Of a sheet, which in the dark is lighter than what is behind it.
    static let raised = white.withDark(Color(0x1c1c1e))
    static let tint = system("systemBlue")
    static let green = system("systemGreen")
    static let gray = Color(0x8e8e93)
    static let separator = system("separator")
    static let fill = system("tertiarySystemFill")
    static let track = system("systemFill")
    static let bar = Color(0xf7f7f8, alpha: 0.94).withDark(Color(0x161617, alpha: 0.94))

    /// For what the app supplies when it runs, such as images.
    static let standIn = Color(0x7d93b2)
    static let safeArea = Color(0x12a594)
    static let constraint = Color(0x2f7bf5)
    static let error = Color(0xe5383b)
    static let warning = Color(0xdb7c00)
    static let change = Color(0x9254de)

    private static func system(_ name: String) -> Color { Color(system: name) ?? black }
}

extension Color {
    init(_ hex: UInt32, alpha: Float = 1) {
        self.init(
            red: Float(hex >> 16 & 0xff) / 255, green: Float(hex >> 8 & 0xff) / 255, blue: Float(hex & 0xff) / 255,
            alpha: alpha)
    }

    func faded(_ factor: Float) -> Color { withAlpha { $0 * factor } }

    /// As it is seen in front of an opaque colour.
    func over(_ other: Color) -> Color {
        let mix = { (own: Float, behind: Float) in own * alpha + behind * (1 - alpha) }
        return Color(red: mix(red, other.red), green: mix(green, other.green), blue: mix(blue, other.blue))
    }

    /// From 0 for black to 1 for white.
    var brightness: Float { 0.299 * red + 0.587 * green + 0.114 * blue }

    /// `#rrggbb`.
    var hex: String { "#" + [red, green, blue].map(Self.digits).joined() }

    /// `#rrggbb`, or `#rrggbbaa` where it is not opaque.
    var hexWithAlpha: String { alpha < 1 ? hex + Self.digits(alpha) : hex }

    /// A file may hold extended sRGB, whose parts go past 0 and 1.
    private static func digits(_ part: Float) -> String {
        let byte = part > 0 ? Int((min(part, 1) * 255).rounded()) : 0
        return (byte < 16 ? "0" : "") + String(byte, radix: 16)
    }
}

extension Picture.Callout.Tone {
    var color: Color {
        switch self {
        case .error: Palette.error
        case .warning: Palette.warning
        case .change: Palette.change
        case .fixed: Palette.safeArea
        }
    }
}
