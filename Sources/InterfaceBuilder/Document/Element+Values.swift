import Foundation
import ProjectFiles
import TextMetrics
import UIModel

/// The values that Interface Builder writes as attributes and child elements.
extension Element {
    /// A string is an attribute, unless it is long or holds control characters.
    func string(_ name: String) -> String? {
        if let value = self[name] { return value }
        guard let child = child(key: name), child.tag != "nil" else { return nil }
        guard child.flag("base64-UTF8") == true else { return child.text }
        // The padding is left off.
        let digits = child.text.filter { !$0.isWhitespace && $0 != "=" }
        return Data(base64Encoded: digits + String(repeating: "=", count: -digits.utf8.count & 3))
            .map { String(decoding: $0, as: UTF8.self) }
    }

    var size: Size { Size(width: max(number("width") ?? 0, 0), height: max(number("height") ?? 0, 0)) }

    /// The frame that Xcode saved. Early Xcode 8 wrote distances from the edges of a superview of `outer` size.
    func savedFrame(in outer: Size? = nil) -> Rect? {
        if let rect = child(key: "frame") {
            return Rect(origin: Point(x: rect.number("x") ?? 0, y: rect.number("y") ?? 0), size: rect.size)
        }
        guard let inset = child(key: "frameInset") else { return nil }
        var frame = Rect.zero
        for (axis, names) in [(Axis.horizontal, ["minX", "width", "maxX"]), (.vertical, ["minY", "height", "maxY"])] {
            let room = outer?[axis] ?? 0
            let parts = names.map { inset.number($0) }
            let isShare = names.map { inset[$0]?.hasSuffix("%") == true }
            frame.size[axis] = parts[1] ?? max(room - (parts[0] ?? 0) - (parts[2] ?? 0), 0)
            let spare = room - frame.size[axis]
            frame.origin[axis] = parts[0] ?? parts[2].map { spare - $0 } ?? (isShare[0] ? spare / 2 : 0)
        }
        return frame
    }

    /// Reads all three spellings: `edgeInsets`, `directionalEdgeInsets` and `inset`.
    var insets: Insets {
        Insets(
            top: number("top") ?? number("minY") ?? 0,
            left: number("left") ?? number("leading") ?? number("minX") ?? 0,
            bottom: number("bottom") ?? number("maxY") ?? 0,
            right: number("right") ?? number("trailing") ?? number("maxX") ?? 0)
    }

    /// `0.5`, `3:2` or `1/3`; `nil` where it is none of these, or is past the limit.
    var multiplier: Double? {
        guard let text = self["multiplier"] else { return 1 }
        let parts = text.split { $0 == ":" || $0 == "/" }.map { Double($0.filter { $0 != " " }) ?? .nan }
        guard let first = parts.first, parts.count <= 2 else { return nil }
        return try? Limit.checked(parts.count == 2 ? first / parts[1] : first)
    }

    var autoresizingMask: AutoresizingMask {
        guard let mask = child("autoresizingMask") else { return [] }
        let parts = ["flexibleMinX", "widthSizable", "flexibleMaxX", "flexibleMinY", "heightSizable", "flexibleMaxY"]
        return AutoresizingMask(rawValue: parts.reversed().reduce(0) { $0 << 1 | (mask[$1] == "YES" ? 1 : 0) })
    }

    /// Of a `fontDescription`, or of the `font` of attributed text.
    var font: Font {
        let given = number("pointSize") ?? number("size") ?? 0
        let named = ["button": 18.0, "system": 14, "small": 12]
        var font = Font(size: given > 0 ? given : named[self["size"] ?? ""] ?? 17)
        if let meta = self["metaFont"] {
            // These are the Mac's own fonts, which its text editor puts in attributed text.
            if given <= 0 { font.size = meta.hasPrefix("small") ? 11 : meta.hasPrefix("cell") ? 12 : 13 }
            font.weight = meta.hasSuffix("Bold") ? .bold : meta.hasSuffix("Medium") ? .medium : .regular
        } else if let style = self["style"] {
            font.textStyle = Self.textStyles[String(style.trimmingPrefix("UICTFontTextStyle"))] ?? .body
        } else if let name = self["name"], !name.hasPrefix(".") {
            font.name = name
        } else {
            let isBold = self["type"] == "boldSystem" || self["name"]?.hasSuffix("Bold") == true
            font.weight = choice("weight") ?? (isBold ? .bold : .regular)
        }
        return font
    }

    private static let textStyles: [String: Font.TextStyle] = [
        "Title0": .largeTitle, "Title1": .title1, "Title2": .title2, "Title3": .title3, "Headline": .headline,
        "Callout": .callout, "Subhead": .subheadline, "Footnote": .footnote, "Caption1": .caption1,
        "Caption2": .caption2,
    ]

    /// Of an `attributedString`.
    var runs: [TextRun] {
        children.filter { $0.tag == "fragment" }.map { fragment in
            let attributes = fragment.child("attributes")
            // Documented: attributed text with no font is in Helvetica at 12 points.
            var run = TextRun(
                fragment.string("content") ?? "",
                font: attributes?.child(key: "NSFont")?.font ?? Font(size: 12, name: "Helvetica"))
            run.kern = attributes?.child(key: "NSKern")?.number("value") ?? 0
            guard let paragraph = attributes?.child("paragraphStyle") else { return run }
            let positive = { (name: String) in paragraph.number(name).flatMap { $0 > 0 ? $0 : nil } }
            run.lineSpacing = positive("lineSpacing") ?? 0
            run.paragraphSpacing = positive("paragraphSpacing") ?? 0
            run.lineHeightMultiple = positive("lineHeightMultiple") ?? 1
            run.minimumLineHeight = positive("minimumLineHeight") ?? 0
            run.maximumLineHeight = positive("maximumLineHeight") ?? .infinity
            return run
        }
    }

    /// Of a `color` that gives its components.
    var color: Color? {
        let part = { (name: String) in self.number(name).map { Float(min(max($0, 0), 1)) } }
        let white = part("white")
        guard let red = part("red") ?? white, let green = part("green") ?? white, let blue = part("blue") ?? white
        else { return nil }
        return Color(red: red, green: green, blue: blue, alpha: part("alpha") ?? 1)
    }
}
