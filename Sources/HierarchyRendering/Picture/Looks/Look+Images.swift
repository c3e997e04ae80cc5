import ProjectFiles
import UIModel

/// The project's own images, and a few of the commonest SF Symbols.
extension Look {
    /// Each is strokes in a square from -1 to 1.
    static let strokes: [String: [[(Double, Double)]]] = [
        "chevron.right": [[(-0.4, -0.85), (0.45, 0), (-0.4, 0.85)]],
        "chevron.left": [[(0.4, -0.85), (-0.45, 0), (0.4, 0.85)]],
        "chevron.down": [[(-0.85, -0.4), (0, 0.45), (0.85, -0.4)]],
        "chevron.up": [[(-0.85, 0.4), (0, -0.45), (0.85, 0.4)]],
        "plus": [[(-0.8, 0), (0.8, 0)], [(0, -0.8), (0, 0.8)]], "minus": [[(-0.8, 0), (0.8, 0)]],
        "xmark": [[(-0.7, -0.7), (0.7, 0.7)], [(0.7, -0.7), (-0.7, 0.7)]],
        "checkmark": [[(-0.75, 0.1), (-0.25, 0.7), (0.75, -0.7)]],
        "info": [[(0, -0.2), (0, 0.8)], [(0, -0.8), (0, -0.75)]],
        "exclamationmark": [[(0, -0.8), (0, 0.2)], [(0, 0.75), (0, 0.8)]],
        "ellipsis": [[(-0.75, 0), (-0.7, 0)], [(-0.02, 0), (0.02, 0)], [(0.7, 0), (0.75, 0)]], "": [],
    ]

    /// False where the project has no file for it that a browser can show.
    mutating func drawAsset(named name: String?, in rect: Rect, mode: Appearance.ContentMode, tint color: Color? = nil)
        -> Bool
    {
        guard let name, let file = model.resources(of: view)?.assets.file(named: name, isDark: isDark),
            let asset = Asset(path: file.path)
        else { return false }
        var size = file.size.map { Size(width: $0.width, height: $0.height) } ?? rect.size
        guard size.width > 0, size.height > 0 else { return false }
        let scales = [rect.width / size.width, rect.height / size.height]
        switch mode {
        case .scaleToFill: size = rect.size
        case .scaleAspectFit, .scaleAspectFill:
            let scale = (mode == .scaleAspectFit ? scales.min() : scales.max()) ?? 1
            size = Size(width: size.width * scale, height: size.height * scale)
        case .center: break
        }
        let place = Rect(center: rect.center, width: size.width, height: size.height)
        let clip =
            record.clipsToBounds && (cornerRadius > 0 || !bounds.encloses(place))
            ? Picture.Clip(rect: bounds, radius: cornerRadius) : nil
        let isTemplate = file.isTemplate ?? (color != nil) || record.appearance.tintsImage
        sketch.shapes.append(
            Shape(
                geometry: .image(Shape.Image(asset: asset, rect: place, clip: clip)),
                fill: isTemplate ? color ?? tint : nil))
        return true
    }

    /// False for one that has to be a stand-in.
    mutating func drawSymbol(in rect: Rect, color: Color) -> Bool {
        guard record.content.isSymbol, let name = record.content.imageName, let own = record.content.imageSize else {
            return false
        }
        let words = name.split(separator: ".").map { $0 == "forward" ? "right" : $0 == "backward" ? "left" : $0 }
        guard let strokes = Self.strokes[words.filter { $0 != "circle" && $0 != "fill" }.joined(separator: ".")] else {
            return false
        }
        let (isRound, isFilled) = (words.contains("circle"), words.contains("fill"))
        let radius =
            max(own.width, own.height) * min(rect.width / max(own.width, 1), rect.height / max(own.height, 1)) * 0.43
        if isRound {
            sketch.circle(
                at: rect.center, radius: radius, fill: isFilled ? color : nil, stroke: color, width: radius / 6)
        }
        sketch.glyph(
            strokes, at: rect.center, scale: radius * (isRound ? 0.5 : 0.9), isFilled ? backdrop : color,
            width: radius / 4.5)
        return true
    }
}
