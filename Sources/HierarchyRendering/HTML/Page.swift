import PageAssets
import UIModel

/// A whole page. Its policy lets it load nothing, so it works the same with no network and tells no one that it was opened.
func htmlPage(title: String, style: String = "", body: String) -> String {
    """
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:; font-src data:">
    <title>\(title.inOneLine.markup) – uidb</title>
    <style>
    \(PageAssets.pageStyle)\(style)</style>
    </head>
    \(body)
    </html>

    """
}

extension Picture.Callout {
    /// A card. `diagramWidth` is the room that it will have.
    func html(number: Int, diagramWidth: Double) -> String {
        var parts = [
            #"<p class="kind"><span class="number">\#(number)</span>\#(title.markup)</p>"#,
            "<h3>\(headline.markup)</h3>",
        ]
        if let sum {
            let diagram = SumDiagram(sum, at: .zero, width: diagramWidth)
            let area = Rect(size: Size(width: diagramWidth, height: diagram.height))
            parts.append(svgElement(showing: area, title: headline, diagram.sketch.svg))
            let rows = sum.rows.map { amount, term in
                "<tr\(term.isBroken ? #" class="broken""# : "")><th>\(amount)</th>"
                    + "<td><code>\(term.text.markup)</code> <small>\(term.source.markup)</small></td></tr>"
            }
            parts.append(#"<table class="sum">\#(rows.joined())</table>"#)
        }
        parts += notes.map { "<p>\($0.markup)</p>" }
        parts += fixes.map {
            #"<div class="fix"><pre>\#($0.commands.joined(separator: "\n").markup)</pre><small>\#($0.effect.markup)</small></div>"#
        }
        return
            #"<article class="problem \#(tone.rawValue)">\#(parts.joined(separator: "\n"))</article>"#
    }
}
