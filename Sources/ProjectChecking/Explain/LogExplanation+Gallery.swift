import HierarchyRendering
import UIModel

extension LogExplanation {
    /// What `uidb explain --html` writes. A log gives no frames, so each conflict is drawn as its chain and not on a screen.
    package func gallery() throws -> Gallery {
        var sections = try distinct.map { entry in
            let (verdict, model) = (entry.verdict, try runtime(for: entry).model)
            var problems = verdict.conflicts.map { Picture.Callout($0, in: model) }
            if problems.isEmpty {
                let notes =
                    (verdict.likelyReason.map { ["likely reason: \($0)"] } ?? [])
                    + verdict.others.prefix(30).map(\.text)
                problems = [
                    Picture.Callout(.warning, title: "not reproduced", headline: verdict.headline, notes: notes)
                ]
            }
            let legend = verdict.legend.prefix(30).map { (term: $0.name, meaning: $0.description) }
            return Gallery.Section(title: title(of: entry), problems: problems, legend: legend)
        }
        sections += messages.map { message in
            let notes = ["cause: \(message.reason)", "advice: \(message.advice)"]
            let callout = Picture.Callout(.error, title: "message", headline: message.headline, notes: notes)
            return Gallery.Section(title: message.title, problems: [callout], legend: [])
        }
        return Gallery(
            title: Self.originName(file), summary: sections.isEmpty ? "no constraint conflicts" : summary,
            sections: sections)
    }
}
