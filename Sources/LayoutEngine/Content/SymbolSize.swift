import UIModel

/// The size of an SF Symbol, which a file gives only as the proportions of a thumbnail.
package struct SymbolSize {
    package let size: Size
    /// The height that constraints see.
    package let alignmentHeight: Double

    /// `scale` is `small`, `medium` or `large`.
    package init(_ name: String, thumbnail: Size?, pointSize: Double, scale: String?) {
        // Observed at 17 points and medium scale: the longer side of the commonest symbols, and of most others.
        let sides: [String: Double] = [
            "chevron.right": 16.5, "chevron.left": 16.5, "chevron.forward": 16.5, "chevron.backward": 16.5,
            "chevron.up": 18.5, "chevron.down": 18.5, "plus": 18, "minus": 18, "xmark": 17.5, "checkmark": 19,
        ]
        let isRound = name.split(separator: ".").contains("circle")
        let factor: Double = scale == "small" ? 0.8 : scale == "large" ? 1.28 : 1
        let unit = max(pointSize, 1) / 17
        let side = (sides[name] ?? (isRound ? 20 : 21.5)) * factor * unit
        let shape = thumbnail.flatMap { $0.width > 0 && $0.height > 0 ? $0 : nil } ?? Self.shape(of: name)
        let length = { (part: Double) in (side * part / max(shape.width, shape.height)).roundedToPixel(scale: 2) }
        size = Size(width: length(shape.width), height: length(shape.height))
        alignmentHeight = (20 * unit).roundedToPixel(scale: 2)
    }

    /// Width over height, as in the thumbnails that Xcode saved in public projects. A filled symbol has its outline's.
    private static let proportions: [String: Double] = [
        "chevron.right": 0.76, "chevron.left": 0.75, "chevron.forward": 0.76, "chevron.backward": 0.75,
        "chevron.down": 1.83,
        "chevron.up": 1.83, "xmark": 1.13, "plus": 1.13, "ellipsis": 3.46, "mic": 0.86, "mic.slash": 0.84,
        "video": 1.56,
        "trash": 0.91, "camera.rotate": 1.38, "speaker.wave.2": 1.45, "speaker.wave.3": 1.52, "qrcode": 1.12,
        "map": 1.14,
        "magnifyingglass": 1.09, "eye": 1.62, "doc.text": 0.9, "bell.badge": 0.91, "hand.raised": 1, "paperplane": 1.08,
    ]

    private static func shape(of name: String) -> Size {
        proportions[name.hasSuffix(".fill") ? String(name.dropLast(5)) : name].map { Size(width: $0, height: 1) }
            ?? Size(width: 1, height: 0.95)
    }
}
