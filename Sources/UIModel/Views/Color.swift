/// sRGB, each part from 0 to 1. Its parts are those of light mode.
package struct Color: Hashable, Sendable {
    package var red, green, blue, alpha: Float
    /// What it is in dark mode, where that differs.
    private var dark: SIMD4<Float>?
    /// The colour set that a file has saved a copy of. The catalog is read only for a picture.
    package var assetName: String?

    package init(red: Float, green: Float, blue: Float, alpha: Float = 1) {
        (self.red, self.green, self.blue, self.alpha) = (red, green, blue, alpha)
    }

    /// Reads `#rrggbb`, `#rrggbbaa` or one of `Color.names`.
    package init?(text: String) {
        let digits = Self.names[text.lowercased()] ?? (text.hasPrefix("#") ? String(text.dropFirst()) : "")
        guard digits.count == 6 || digits.count == 8,
            let bits = UInt32(digits.count == 6 ? digits + "ff" : digits, radix: 16)
        else { return nil }
        let part = { (shift: UInt32) in Float(bits >> shift & 0xff) / 255 }
        self.init(red: part(24), green: part(16), blue: part(8), alpha: part(0))
    }

    /// Documented: `UIColor.red` and its kin, which are not the system's hues of the same names.
    private static let pure = [
        "red": "#ff0000", "green": "#00ff00", "blue": "#0000ff", "cyan": "#00ffff", "yellow": "#ffff00",
        "magenta": "#ff00ff", "orange": "#ff8000", "purple": "#800080", "brown": "#996633", "gray": "#808080",
    ]

    /// One of `UIColor`'s own, with or without the `Color` that files put after its name.
    package init?(system written: String) {
        let name = written.hasSuffix("Color") ? String(written.dropLast("Color".count)) : written
        let hue = name.hasPrefix("system") ? name.dropFirst("system".count).lowercased() : nil
        let (light, dark) = Self.roles[name] ?? (hue ?? Self.pure[name] ?? name, hue.flatMap { Self.darkHues[$0] })
        guard let color = Color(text: light) else { return nil }
        self = dark.flatMap(Color.init(text:)).map(color.withDark) ?? color
    }

    package func withDark(_ other: Color) -> Color {
        var color = self
        color.dark = SIMD4(other.red, other.green, other.blue, other.alpha)
        return color
    }

    /// One that is the same in both modes.
    package func resolved(isDark: Bool) -> Color {
        let parts = (isDark ? dark : nil) ?? SIMD4(red, green, blue, alpha)
        return Color(red: parts.x, green: parts.y, blue: parts.z, alpha: parts.w)
    }

    package func withAlpha(_ change: (Float) -> Float) -> Color {
        var color = self
        (color.alpha, color.assetName) = (change(alpha), nil)
        if let dark { color.dark?.w = change(dark.w) }
        return color
    }

    /// iOS's system colours in light mode.
    package static let names = [
        "black": "000000", "white": "ffffff", "clear": "00000000", "gray": "8e8e93", "red": "ff3b30",
        "orange": "ff9500", "yellow": "ffcc00", "green": "34c759", "mint": "00c7be", "teal": "30b0c7",
        "cyan": "32ade6", "blue": "007aff", "indigo": "5856d6", "purple": "af52de", "pink": "ff2d55",
        "brown": "a2845e", "magenta": "ff00ff",
    ]

    /// These two tables are from Apple's Human Interface Guidelines, for iOS 18.
    private static let darkHues = [
        "red": "#ff453a", "orange": "#ff9f0a", "yellow": "#ffd60a", "green": "#30d158", "mint": "#63e6e2",
        "teal": "#40c8e0", "cyan": "#64d2ff", "blue": "#0a84ff", "indigo": "#5e5ce6", "purple": "#bf5af2",
        "pink": "#ff375f", "brown": "#ac8e68",
    ]
    private static let roles: [String: (light: String, dark: String?)] = [
        "label": ("black", "white"), "secondaryLabel": ("#3c3c4399", "#ebebf599"),
        "tertiaryLabel": ("#3c3c434c", "#ebebf54c"), "quaternaryLabel": ("#3c3c432e", "#ebebf52e"),
        "placeholderText": ("#3c3c434c", "#ebebf54c"), "darkText": ("black", nil), "lightText": ("#ffffff99", nil),
        "link": ("blue", "#0984ff"), "separator": ("#3c3c434a", "#54545899"), "opaqueSeparator": ("#c6c6c8", "#38383a"),
        "systemBackground": ("white", "black"), "secondarySystemBackground": ("#f2f2f7", "#1c1c1e"),
        "tertiarySystemBackground": ("white", "#2c2c2e"), "systemGroupedBackground": ("#f2f2f7", "black"),
        "groupTableViewBackground": ("#f2f2f7", "black"), "secondarySystemGroupedBackground": ("white", "#1c1c1e"),
        "tableCellGroupedBackground": ("white", "#1c1c1e"), "tertiarySystemGroupedBackground": ("#f2f2f7", "#2c2c2e"),
        "systemFill": ("#78788033", "#7878805c"), "secondarySystemFill": ("#78788029", "#78788052"),
        "tertiarySystemFill": ("#7676801f", "#7676803d"), "quaternarySystemFill": ("#74748014", "#7676802e"),
        "lightGray": ("#aaaaaa", nil), "darkGray": ("#555555", nil), "systemGray2": ("#aeaeb2", "#636366"),
        "systemGray3": ("#c7c7cc", "#48484a"), "systemGray4": ("#d1d1d6", "#3a3a3c"),
        "systemGray5": ("#e5e5ea", "#2c2c2e"), "systemGray6": ("#f2f2f7", "#1c1c1e"),
    ]
}
