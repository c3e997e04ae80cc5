import Debugger
import ProjectFiles
import UIModel

/// `--html FILE`, which `check`, `explain` and `diff` share.
extension Option {
    static func html(_ help: String) -> Option { Option("html", Argument("FILE", .path), help: help) }
}

extension Invocation {
    /// Asked for before any work, so that `--html Main.storyboard`, with the page's name forgotten, is refused at once.
    func pageFile() throws(Refusal) -> OutputFile? {
        guard let path = self[option: "html"]?.text else { return nil }
        return try OutputFile(path, as: .named(by: path, among: [.html]))
    }
}

extension Output {
    /// Says that a run which failed has kept its hands off these files.
    static func noteUnwritten(_ paths: [String?]) {
        for case let path? in paths {
            printError("note: \(path.onOneLine) is not written, because of the errors above")
        }
    }
}
