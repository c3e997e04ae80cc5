import UIModel

extension Picture {
    /// A file: the screen, and beside it the problems.
    package func svg(showsConstraints: Bool) -> String {
        let screen = screenArea
        var words = Sketch()
        for (index, line) in ([caption] + (offScreenNote.map { [$0] } ?? [])).enumerated() {
            let place = Point(x: bounds.center.x, y: screen.maxY + Double(index) * 15)
            words.text(line, at: place, alignment: 0.5, .system(12), Palette.gray, limit: max(screen.width - 8, 300))
        }

        var area = Rect(
            enclosing: screen.corners
                + Rect(center: Point(x: bounds.center.x, y: screen.maxY), width: 320, height: 60).corners)
        if !problems.isEmpty {
            let panel = ProblemPanel(problems, isCutShort: isCutShort, at: Point(x: area.maxX + 8, y: bounds.minY))
            words.shapes += panel.sketch.shapes
            area = Rect(enclosing: area.corners + [panel.corner.moved(28, 16)])
        }
        let content = """
            <style>svg { color: #1d1d1f } \
            @media (prefers-color-scheme: dark) { svg { color: #ececf1 } .paper { fill: #1b1c20 } }\(assets.fontRules)</style>\(assets.symbols)
            <rect class="paper" \(area.svgAttributes) fill="#f5f5f7"/>
            \(screenSVG(showsConstraints: showsConstraints, idPrefix: ""))
            \(words.svg)
            """
        return svgElement(showing: area, title: caption, content) + "\n"
    }

    /// The screen alone, for a page, which must hold its assets. The prefix keeps its ids apart from those of the page's other pictures.
    func inlineSVG(idPrefix: String) -> String {
        svgElement(showing: screenArea, title: caption, screenSVG(showsConstraints: false, idPrefix: idPrefix))
    }

    /// With room for the bezel, and for views at fault that stick out a little way.
    var screenArea: Rect {
        let faulty = problems.flatMap { $0.layers.map { layers[$0].box } }.compactMap {
            $0.intersection(bounds.inset(-120, -120))
        }
        return Rect(enclosing: bounds.corners + faulty.flatMap(\.corners)).inset(-28, -28)
    }

    private func screenSVG(showsConstraints: Bool, idPrefix: String) -> String {
        let device = environment.map(DeviceFrame.init)
        var (clips, ids) = ([String](), [String: Int]())
        func attribute(for clip: Clip) -> String {
            let shape = Shape(geometry: .box(clip.rect, radius: clip.radius)).svg
            if ids[shape] == nil {
                ids[shape] = clips.count
                clips.append(#"<clipPath id="\#(idPrefix)clip\#(clips.count)">\#(shape)</clipPath>"#)
            }
            return #" clip-path="url(#\#(idPrefix)clip\#(ids[shape] ?? 0))""#
        }
        let views = layers.filter(\.isVisible).compactMap { layer -> String? in
            guard !layer.shapes.isEmpty || layer.hasOutline else { return nil }
            var sketch = Sketch(shapes: layer.shapes)
            if layer.hasOutline { sketch.box(Rect(size: layer.size), stroke: Palette.standIn.faded(0.4), width: 0.5) }
            let opacity = layer.opacity < 1 ? #" opacity="\#(layer.opacity.svg)""# : ""
            let title = "<title>\("\(layer.name) (\(layer.className))".inOneLine.markup)</title>"
            let group = #"<g transform="\#(layer.transform.svg)"\#(opacity)>\#(title)\#(sketch.svg)</g>"#
            return layer.clip.map { "<g\(attribute(for: $0))>\(group)</g>" } ?? group
        }
        var behind = Sketch()
        device?.drawBezel(in: &behind)
        for root in layers.dropFirst(device == nil ? 0 : 1) where root.parent == nil {
            behind.box(root.box, fill: Palette.background.resolved(isDark: isDark), stroke: Palette.gray.faded(0.6))
        }
        var front = Sketch()
        device?.drawSystemViews(in: &front, isOnDark: isDarkAtTop)
        front.lines(safeAreaEdges, Palette.safeArea, width: 0.75, dashed: true)
        let isAlone = layers.count { $0.parent == nil } == 1
        let screen =
            device.flatMap { isAlone ? attribute(for: Clip(rect: bounds, radius: $0.cornerRadius)) : nil } ?? ""
        let marks = Annotations(of: self, showsConstraints: showsConstraints).svg
        return (["<defs>"] + clips + ["</defs>", behind.svg, "<g\(screen)>"] + views + [front.svg, "</g>", marks])
            .joined(separator: "\n")
    }

    /// Those that are not the screen's own.
    private var safeAreaEdges: [[Point]] {
        guard let corners = safeArea?.corners, let gaps = safeArea?.insets(from: layers[0].box) else { return [] }
        return [gaps.top, gaps.right, gaps.bottom, gaps.left].enumerated().filter { $1 > 0 }
            .map { index, _ in [corners[index], corners[(index + 1) % 4]] }
    }

    /// Whether the status bar lies over a dark colour.
    private var isDarkAtTop: Bool {
        let behind = layers.last {
            $0.isVisible && ($0.isOpaque || $0.className == "_UIBarBackground") && $0.box.contains(Point(x: 50, y: 12))
        }
        return behind?.shapes.first?.fill.map { $0.brightness < 0.5 } ?? isDark
    }
}

extension Picture.Layer {
    /// A view that only holds others would not be seen at all.
    fileprivate var hasOutline: Bool {
        shapes.isEmpty && !isPrivate && kind != .stackView && parent != nil && !className.hasSuffix("CellContentView")
    }
}
