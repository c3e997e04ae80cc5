import UIModel

/// A page of pictures side by side, with what is marked on them. It has no script.
package struct Gallery: Sendable {
    package struct Figure: Sendable {
        package var caption: String
        package var picture: Picture

        package init(_ picture: Picture, caption: String? = nil) {
            self.caption = caption ?? picture.caption
            self.picture = picture
        }
    }

    package struct Section: Sendable {
        package var title: String
        package var figures: [Figure]
        /// The cards. The markers on the figures refer to them by number.
        package var problems: [Picture.Callout]
        package var legend: [(term: String, meaning: String)]

        package init(
            title: String, figures: [Figure] = [], problems: [Picture.Callout],
            legend: [(term: String, meaning: String)] = []
        ) {
            self.title = title
            self.figures = figures
            self.problems = problems
            self.legend = legend
        }
    }

    package var title: String
    package var summary: String
    package var sections: [Section]

    package init(title: String, summary: String, sections: [Section]) {
        self.title = title
        self.summary = summary
        self.sections = sections
    }

    package var html: String {
        let header = "<header><h1>\(title.markup)</h1><p>\(summary.markup)</p></header>"
        let parts = sections.enumerated().map { $1.html(idPrefix: "s\($0)") }
        let assets = Set(sections.flatMap(\.figures).flatMap(\.picture.assets))
        let symbols =
            assets.isEmpty
            ? "" : #"<svg width="0" height="0" style="position: absolute" aria-hidden="true">\#(assets.symbols)</svg>"#
        return htmlPage(
            title: title, style: assets.fontRules,
            body: ([#"<body class="gallery">"# + symbols, header] + parts + ["</body>"]).joined(separator: "\n"))
    }
}

extension Gallery.Section {
    fileprivate func html(idPrefix: String) -> String {
        var parts = ["<h2>\(title.markup)</h2>"]
        if !figures.isEmpty {
            // One scale for all, so that a small phone looks small.
            let tallest = figures.map(\.picture.screenArea.height).max() ?? 0
            let scale = figures.count > 3 ? 0.5 : min(max(720 / tallest, 0.6), 1)
            let drawn = figures.enumerated().map { index, figure in
                #"<figure style="width: \#((figure.picture.screenArea.width * scale).svg)px">"#
                    + figure.picture.inlineSVG(idPrefix: "\(idPrefix)f\(index)")
                    + "<figcaption>\(figure.caption.markup)</figcaption></figure>"
            }
            parts.append(
                #"<div class="figures" >\#(drawn.joined(separator: "\n"))</div>"#
            )
        }
        let cards = problems.enumerated().map {
            $1.html(number: $1.number ?? $0 + 1, diagramWidth: figures.isEmpty ? 720 : 440)
        }
        parts.append(#"<div class="\#(figures.isEmpty ? "wide" : "cards")">\#(cards.joined(separator: "\n"))</div>"#)
        if !legend.isEmpty {
            parts.append(
                "<dl>\(legend.map { "<dt>\($0.term.markup)</dt><dd>\($0.meaning.markup)</dd>" }.joined())</dl>")
        }
        return "<section>\n\(parts.joined(separator: "\n"))\n</section>"
    }
}
