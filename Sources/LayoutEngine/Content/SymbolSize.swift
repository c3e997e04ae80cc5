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
        let shape = thumbnail.flatMap { $0.width > 0 && $0.height > 0 ? $0 : nil } ?? Size(width: 1, height: 0.95)
        let length = { (part: Double) in (side * part / max(shape.width, shape.height)).roundedToPixel(scale: 2) }
        size = Size(width: length(shape.width), height: length(shape.height))
        alignmentHeight = (20 * unit).roundedToPixel(scale: 2)
    }
}
