import UIModel

/// A picture as the page's script reads it. What is usual is left out, since a page may hold thousands of views.
struct ExplorerData: Encodable {
    /// A view, and after all of them the other responders.
    private struct Node: Encodable {
        var name: String
        var className: String
        var facts: [[String]]
        var parent: Int?
        var next: Int?
        /// Words from `private`, `hidden`, `conflict`, `ambiguous` and `controller`.
        var flags: [String]
        /// Of a controller.
        var view: Int?

        var text: String?
        var matrix: [Double]?
        var size: [Double]?
        var clip: [Double]?
        var opacity: Double?
        var border: String?
        var pane: String?
        var shapes: [Drawing]?
        var rules: [Int]?
    }

    private struct Drawing: Encodable {
        /// With the corner radius last.
        var box: [Double]?
        var path: String?
        var text: String?
        /// Of text: x, y, width and font size.
        var at: [Double]?
        var weight: Int?
        var design: String?
        /// The id of the project's font, or of its image.
        var family: String?
        var image: String?
        var clip: [Double]?

        var fill: String?
        var stroke: String?
        var width: Double?
    }

    private struct Line: Encodable {
        var ends: [Double]
        var label: String
        var style: String
    }

    private struct ConstraintEntry: Encodable {
        var name: String
        var equation: String
        var origin: String?
        var remark: String?
        var isBroken: Bool
        var isGenerated: Bool
        var line: Line?
    }

    private struct CalloutEntry: Encodable {
        var tone: String
        var views: [Int]
        var lines: [Line]
        var ghosts: [[Double]]
    }

    private let bounds: [Double]
    private let safeArea: [Double]?
    private let selection: Int?
    private let viewCount: Int
    private let images: [String: String]
    private let nodes: [Node]
    private let rules: [ConstraintEntry]
    private let problems: [CalloutEntry]
    private let fonts = Dictionary([Shape.Text.Design.sans, .serif, .mono].map { ($0.rawValue, $0.families) }) {
        first, _ in first
    }

    init(_ picture: Picture) {
        bounds = picture.bounds.components.short
        safeArea = picture.safeArea?.components.short
        selection = picture.selection
        viewCount = picture.layers.count
        images = Dictionary(uniqueKeysWithValues: picture.assets.filter { !$0.isFont }.map { ($0.id, $0.dataURL) })
        nodes = picture.layers.map(Self.node) + picture.responders.map(Self.node)
        rules = picture.rules.map {
            ConstraintEntry(
                name: $0.name.escapingControls, equation: $0.equation.escapingControls,
                origin: $0.origin?.escapingControls,
                remark: $0.remark, isBroken: $0.isBroken, isGenerated: $0.isGenerated, line: $0.dimension.map(Self.line)
            )
        }
        problems = picture.problems.map {
            CalloutEntry(
                tone: $0.tone.rawValue, views: $0.layers, lines: $0.dimensions.map(Self.line),
                ghosts: $0.ghosts.map(\.components.short))
        }
    }

    private static func node(_ layer: Picture.Layer) -> Node {
        let flags = [
            ("private", layer.isPrivate), ("hidden", !layer.isVisible), ("conflict", layer.isInConflict),
            ("ambiguous", layer.isAmbiguous),
        ]
        let transform = layer.transform
        return Node(
            name: layer.name.inOneLine, className: layer.className.inOneLine, facts: layer.facts.map(pair),
            parent: layer.parent,
            next: layer.next, flags: flags.filter(\.1).map(\.0),
            text: layer.text.map { String($0.prefix(200)).inOneLine },
            matrix: [transform.a, transform.b, transform.c, transform.d, transform.tx, transform.ty].short,
            size: [layer.size.width, layer.size.height].short,
            clip: layer.clip.map { ($0.rect.components + [$0.radius]).short },
            opacity: layer.opacity < 1 ? layer.opacity : nil, border: layer.border?.hex, pane: layer.pane?.hex,
            shapes: layer.shapes.map(drawing), rules: layer.rules)
    }

    private static func node(_ responder: Picture.Responder) -> Node {
        Node(
            name: responder.name.inOneLine, className: responder.className.inOneLine, facts: responder.facts.map(pair),
            parent: responder.parent, next: responder.next, flags: responder.isController ? ["controller"] : [],
            view: responder.layer)
    }

    private static func pair(_ fact: Picture.Fact) -> [String] { [fact.name, fact.value.escapingControls] }

    private static func line(_ dimension: Picture.Dimension) -> Line {
        Line(
            ends: [dimension.from.x, dimension.from.y, dimension.to.x, dimension.to.y].short, label: dimension.label,
            style: dimension.style.rawValue)
    }

    private static func drawing(_ shape: Shape) -> Drawing {
        var drawing = Drawing(
            fill: shape.fill?.hexWithAlpha, stroke: shape.stroke?.hexWithAlpha,
            width: shape.stroke == nil ? nil : shape.lineWidth)
        switch shape.geometry {
        case .box(let rect, let radius): drawing.box = (rect.components + [radius]).short
        case .lines(let runs): drawing.path = Shape.pathData(of: runs)
        case .image(let image):
            (drawing.image, drawing.at) = (image.asset.id, image.rect.components.short)
            drawing.clip = image.clip.map { ($0.rect.components + [$0.radius]).short }
        case .text(let text):
            drawing.family = text.font?.id
            drawing.at = [text.origin.x, text.origin.y, text.width, text.size].short
            (drawing.text, drawing.weight, drawing.design) = (text.string, text.weight, text.design.rawValue)
        }
        return drawing
    }
}

extension [Double] {
    /// To three decimals, and always numbers.
    fileprivate var short: [Double] { map { abs($0) < 1e12 ? ($0 * 1000).rounded() / 1000 : 0 } }
}
