/// What a picture of a view needs and layout does not.
package struct Appearance: Equatable, Sendable {
    package var backgroundColor: Color?
    package var textColor: Color?
    package var tintColor: Color?
    package var cornerRadius = 0.0
    /// Set by the `border` command, to make the view stand out.
    package var border: Color?
    package var accessibilityLabel: String?
    package var accessibilityIdentifier: String?

    package init() {}
}

/// sRGB, each part from 0 to 1.
package struct Color: Hashable, Sendable {
    package var red, green, blue, alpha: Float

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

    /// iOS's system colours in light mode.
    package static let names = [
        "black": "000000", "white": "ffffff", "clear": "00000000", "gray": "8e8e93", "red": "ff3b30",
        "orange": "ff9500", "yellow": "ffcc00", "green": "34c759", "mint": "00c7be", "teal": "30b0c7",
        "cyan": "32ade6", "blue": "007aff", "indigo": "5856d6", "purple": "af52de", "pink": "ff2d55",
        "brown": "a2845e", "magenta": "ff00ff",
    ]
}
