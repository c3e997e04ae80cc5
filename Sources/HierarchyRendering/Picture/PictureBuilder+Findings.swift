import LayoutDiagnostics
import LayoutEngine
import UIModel

extension Picture.Callout {
    /// The finding's words. Its place on a screen is `PictureBuilder`'s to find.
    package init(_ finding: Finding, number: Int, title: String? = nil) {
        let place = [finding.origin?.text, finding.whereabouts?.text].compactMap { $0 }.joined(separator: ", ")
        let doubts = finding.doubts.isEmpty ? [] : ["not certain: \(finding.doubts.joined(separator: "; "))"]
        self.init(
            finding.severity == .error ? .error : .warning,
            title: title ?? "\(finding.severity.rawValue): \(finding.rule)",
            headline: finding.message,
            notes: [place] + finding.notes + doubts + (finding.fixes.isEmpty ? ["advice: \(finding.advice)"] : []),
            fixes: finding.fixes)
        self.number = number
    }
}

extension PictureBuilder {
    /// Adds the callout at the site, and returns it with any sum that belongs there.
    package mutating func add(_ words: Picture.Callout, at site: FindingSite) -> Picture.Callout {
        var (callout, drawn, views) = (words, Picture.Callout?.none, [ViewID]())
        switch site {
        case .conflict(let conflict): drawn = problem(for: conflict)
        case .ambiguity(let ambiguity): drawn = problem(for: ambiguity)
        case .views(let named): views = named
        }
        if let drawn {
            (callout.layers, callout.dimensions, callout.ghosts) = (drawn.layers, drawn.dimensions, drawn.ghosts)
            callout.sum = drawn.sum
        }
        add(callout, at: views)
        return callout
    }
}
