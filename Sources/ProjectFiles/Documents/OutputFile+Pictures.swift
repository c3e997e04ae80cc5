import Foundation

/// Pictures are known by marks that every release has put in them, so that a logo or a site's page is never replaced.
extension OutputFile.Kind {
    package static let svg = picture("a picture that uidb drew", "svg", start: "<svg ", mark: #"<rect class="paper" "#)
    package static let html = picture(
        "a page that uidb made", "html", start: "<!DOCTYPE html>", mark: " – uidb</title>")

    private static func picture(_ name: String, _ suffix: String, start: String, mark: String) -> Self {
        Self(name, suffix: suffix) { contents, _ in
            contents.starts(with: start.utf8) && contents.range(of: Data(mark.utf8)) != nil
        }
    }

    /// The one of `kinds` whose extension the path ends in. A link must lead to such a name too.
    package static func named(by path: String, among kinds: [Self]) throws(Refusal) -> Self {
        let url = URL(fileURLWithPath: path)
        let (given, real) = (url.pathExtension.lowercased(), url.resolvingSymlinksInPath())
        guard let kind = kinds.first(where: { $0.suffix == given }) else {
            let wanted = listed(kinds.map { ".\($0.suffix)" }, conjunction: "or")
            throw Refusal("the file to write must end in \(wanted), and '\(path)' does not")
        }
        guard real.pathExtension.lowercased() == given else {
            throw Refusal("'\(path)' is a link to \(real.lastPathComponent), which is left alone")
        }
        return kind
    }
}
