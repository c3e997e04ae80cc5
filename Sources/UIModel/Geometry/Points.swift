extension Double {
    /// Lengths closer than this are the same length.
    package static let tolerance = 1e-6

    /// The one way that lengths are printed: at most three decimals, and no `.0`.
    package var text: String { text(decimals: 3) }

    package func text(decimals: Int) -> String {
        let rounded = rounded(decimals: decimals)
        return Int(exactly: rounded).map(String.init) ?? String(rounded)
    }

    package func rounded(decimals: Int) -> Double {
        let unit = (0..<decimals).reduce(1.0) { unit, _ in unit * 10 }
        return abs(self) < 1e12 ? (self * unit).rounded() / unit + 0 : self
    }

    /// The nearest pixel. Halves go up, and anything within 1e-5 of a half counts as one.
    @inlinable package func roundedToPixel(scale: Double) -> Double {
        (self * scale + 0.5 + 1e-5).rounded(.down) / scale
    }

    package func roundedUpToPixel(scale: Double) -> Double {
        (self * scale - 1e-5).rounded(.up) / scale + 0
    }
}

extension Point {
    package var text: String { "\(x.text),\(y.text)" }
}

extension Size {
    package var text: String { "\(width.text)x\(height.text)" }
}

extension Rect {
    package var text: String { components.map(\.text).joined(separator: ",") }
}

extension Insets {
    package var text: String { [top, left, bottom, right].map(\.text).joined(separator: ",") }
}
