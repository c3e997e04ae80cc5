import PageAssets
import UIModel

extension Picture {
    /// The page with the hierarchy in 3D, an outline and an inspector.
    package func html(showsConstraints: Bool) -> String {
        // With no `<` left in it, no text of the user's can end the element that holds the data.
        let data = jsonLine(ExplorerData(self)).unicodeScalars.split(separator: "<", omittingEmptySubsequences: false)
            .map { String(Substring($0)) }.joined(separator: "\\u003c")
        let cards = problems.enumerated().map { $1.html(number: $0 + 1, diagramWidth: 330) }
        let more = isCutShort ? "<p>There are more problems; <code>visualize --all</code> explains every one.</p>" : ""
        let body = """
            <body class="explorer">
            <header>
            <h1>\(caption.markup)</h1><p>\(summary)\(offScreenNote.map { "; \($0.markup)" } ?? "")</p>
            <button id="theme" title="Light or dark (T)">Theme</button>
            </header>
            <nav aria-label="Outline">
            <input id="search" type="search" placeholder="Search names, classes and text   /" aria-label="Search" autocomplete="off">
            <div id="outline" role="tree" tabindex="0" aria-label="Views and controllers"><div id="rows"></div></div>
            <p id="matches" role="status"></p>
            </nav>
            <main>
            <canvas id="stage" tabindex="0" role="application" aria-label="The hierarchy in 3D. Arrow keys turn it."></canvas>
            <p id="hint">Drag or ←↑↓→ turn · Shift moves · scroll or + − zoom · [ ] spread · J K next and previous view · P next problem</p>
            <div id="tools">
            <button id="flat" title="Flat or 3D (F)">2D</button>
            <label>Spread <input id="spread" type="range" min="0" max="200"></label>
            <button id="zoom-out" aria-label="Zoom out">−</button><button id="zoom-in" aria-label="Zoom in">+</button>
            <button id="fit" title="Fit (0)">Fit</button>
            <label title="C"><input id="constraints" type="checkbox"\(showsConstraints ? " checked" : "")> Constraints</label>
            <label title="W"><input id="wrappers" type="checkbox"> Wrappers</label>
            <label title="H"><input id="unseen" type="checkbox"> Hidden and clipped</label>
            </div>
            </main>
            <aside id="inspector" aria-label="Inspector"></aside>
            <template id="problems">\(cards.joined(separator: "\n"))\(more)</template>
            <noscript>This page needs JavaScript. <code>visualize FILE.svg</code> does not.</noscript>
            <script id="picture" type="application/json">\(data)</script>
            <script type="module">
            \(PageAssets.explorerScript)</script>
            </body>
            """
        return htmlPage(title: caption, style: PageAssets.explorerStyle + assets.fontRules, body: body)
    }
}
