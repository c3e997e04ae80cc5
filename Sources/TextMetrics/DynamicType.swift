/// The sizes of the text styles, from the Typography page of Apple's Human Interface Guidelines.
extension Font.TextStyle {
    package func pointSize(at textSize: TextSize) -> Double {
        let sizes: [Double] =
            switch self {
            case .largeTitle: [31, 32, 33, 34, 36, 38, 40, 44, 48, 52, 56, 60]
            case .title1: [25, 26, 27, 28, 30, 32, 34, 38, 43, 48, 53, 58]
            case .title2: [19, 20, 21, 22, 24, 26, 28, 34, 39, 44, 50, 56]
            case .title3: [17, 18, 19, 20, 22, 24, 26, 31, 37, 43, 49, 55]
            case .headline, .body: [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53]
            case .callout: [13, 14, 15, 16, 18, 20, 22, 26, 32, 38, 44, 51]
            case .subheadline: [12, 13, 14, 15, 17, 19, 21, 25, 30, 36, 42, 49]
            case .footnote: [12, 12, 12, 13, 15, 17, 19, 23, 27, 33, 38, 44]
            case .caption1: [11, 11, 11, 12, 14, 16, 18, 22, 26, 32, 37, 43]
            case .caption2: [11, 11, 11, 11, 13, 15, 17, 20, 24, 29, 34, 40]
            }
        return sizes[textSize.step]
    }

    /// `UIFontMetrics.scaledValue(for:)`. Assumed: lengths follow the style's line pitch.
    package func scaled(_ length: Double, at textSize: TextSize) -> Double {
        length * Self.linePitch(forSize: pointSize(at: textSize)) / Self.linePitch(forSize: pointSize(at: .large))
    }

    /// From one baseline to the next. In Apple's tables it follows from the point size, whatever the style.
    static func linePitch(forSize size: Double) -> Double {
        switch size {
        case ..<12: size + 2
        case ..<13: size + 4
        case ..<22: size + 5
        case ..<30: size + 6
        case ..<38: size + 7
        case ..<47: size + 8
        case ..<55: size + 9
        default: size + 10
        }
    }
}
