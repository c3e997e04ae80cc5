import ProjectFiles
import UIModel

extension String {
    /// As the text of an element or attribute, in XML or HTML. What XML cannot hold is spelled out.
    var markup: String {
        var escaped = ""
        for scalar in escapingControls.unicodeScalars {
            switch scalar {
            case "&": escaped += "&amp;"
            case "<": escaped += "&lt;"
            case ">": escaped += "&gt;"
            case "\"": escaped += "&quot;"
            case "\u{fffe}", "\u{ffff}": escaped += "\\u{\(String(scalar.value, radix: 16))}"
            default: escaped.unicodeScalars.append(scalar)
            }
        }
        return escaped
    }
}

extension Double {
    /// A coordinate. One that has overflowed must not make the file invalid.
    var svg: String { isFinite ? text(decimals: 2) : "0" }
}

extension Rect {
    var svgAttributes: String { #"x="\#(minX.svg)" y="\#(minY.svg)" width="\#(width.svg)" height="\#(height.svg)""# }
}

extension Transform {
    var svg: String {
        guard (a, b, c, d) != (1, 0, 0, 1) else { return "translate(\(tx.svg) \(ty.svg))" }
        return "matrix(\([a, b, c, d, tx, ty].map { $0.isFinite ? $0.text(decimals: 5) : "0" }.joined(separator: " ")))"
    }
}

extension Shape {
    var svg: String {
        var paint = fill.map { $0.svg(as: "fill") } ?? ""
        if let stroke {
            paint += stroke.svg(as: "stroke") + (lineWidth == 1 ? "" : #" stroke-width="\#(lineWidth.svg)""#)
            if isDashed { paint += #" stroke-dasharray="4 3""# }
        }
        switch geometry {
        case .box(let rect, let radius):
            return "<rect \(rect.svgAttributes)\(radius > 0 ? #" rx="\#(radius.svg)""# : "")\(paint)/>"
        case .lines(let runs):
            return #"<path d="\#(Self.pathData(of: runs))"\#(paint)/>"#
        case .image(let image):
            let id = "m" + String("\(image.clip as Any)\(paint)".stableHash, radix: 36)
            // Ids that repeat have the same contents.
            let tint = fill.map {
                #"<filter id="\#(id)f" color-interpolation-filters="sRGB"><feFlood flood-color="\#($0.hex)" flood-opacity="\#(Double($0.alpha).svg)"/>"#
                    + #"<feComposite in2="SourceAlpha" operator="in"/></filter>"#
            }
            let clip = image.clip.map {
                #"<clipPath id="\#(id)c">\#(Shape(geometry: .box($0.rect, radius: $0.radius)).svg)</clipPath>"#
            }
            let uses =
                (tint == nil ? "" : #" filter="url(#\#(id)f)""#) + (clip == nil ? "" : #" clip-path="url(#\#(id)c)""#)
            return (tint ?? "") + (clip ?? "")
                + ##"<g\##(uses)><use href="#\##(image.asset.id)" \##(image.rect.svgAttributes)/></g>"##
        case .text(let text):
            if fill == nil { paint += #" fill="currentColor""# }
            if text.weight != 400 { paint += #" font-weight="\#(text.weight)""# }
            if text.design != .sans || text.font != nil {
                paint += #" font-family="\#(text.font.map { "\($0.id), " } ?? "")\#(text.design.families)""#
            }
            let fit = text.width > 0 ? #" textLength="\#(text.width.svg)" lengthAdjust="spacingAndGlyphs""# : ""
            let place = #"x="\#(text.origin.x.svg)" y="\#(text.origin.y.svg)" font-size="\#(text.size.svg)""#
            return #"<text \#(place)\#(fit)\#(paint) xml:space="preserve">\#(text.string.markup)</text>"#
        }
    }

    static func pathData(of runs: [[Point]]) -> String {
        runs.map { "M" + $0.map { "\($0.x.svg) \($0.y.svg)" }.joined(separator: "L") }.joined()
    }
}

extension Shape.Text.Design {
    var families: String {
        switch self {
        case .sans: "-apple-system, BlinkMacSystemFont, 'Helvetica Neue', Helvetica, Arial, sans-serif"
        case .serif: "Georgia, 'Times New Roman', serif"
        case .mono: "Menlo, Consolas, 'DejaVu Sans Mono', monospace"
        }
    }
}

extension Sketch {
    var svg: String { shapes.map(\.svg).joined(separator: "\n") }
}

extension Color {
    /// Opacity is an attribute of its own, because design tools do not read `#rrggbbaa`.
    fileprivate func svg(as property: String) -> String {
        #" \#(property)="\#(hex)""# + (alpha < 1 ? #" \#(property)-opacity="\#(Double(alpha).svg)""# : "")
    }
}

/// An `svg` element that shows `area` at its own size.
func svgElement(showing area: Rect, title: String, _ content: String) -> String {
    """
    <svg xmlns="http://www.w3.org/2000/svg" width="\(area.width.svg)" height="\(area.height.svg)" \
    viewBox="\(area.components.map(\.svg).joined(separator: " "))" role="img" aria-label="\(title.inOneLine.markup)" fill="none" \
    stroke-linecap="round" stroke-linejoin="round" font-family="\(Shape.Text.Design.sans.families)">
    \(content)
    </svg>
    """
}
