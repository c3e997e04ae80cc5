import LayoutDiagnostics
import ProjectFiles
import UIModel

struct Breakpoint {
    enum Cause: Equatable {
        case callback(String)
        case conflict
        case ambiguity
        /// A line of a Swift file, which goes by the end of its path.
        case line(file: String, Int)
    }

    /// The symbol that UIKit's own log tells people to break on.
    static let conflictSymbol = "UIViewAlertForUnsatisfiableConstraints"
    static let names = [conflictSymbol, "conflict", "ambiguity"] + Event.callbacks

    var cause: Cause
    /// The name or the class of the only object whose callbacks count. It need not exist yet.
    var target: String?
    var condition: Word?
    var ignoreCount = 0
    var isOneShot = false
    var commands: [String] = []
    var continues = false
    /// The conflicts or ambiguities that have been reported, and do not stop again while they last.
    var standing: Set<String> = []
    /// The engine's mark and its count of broken rules, when `standing` was last brought up to date with them.
    var conflictsSeen = (mark: 0, count: 0)

    init(file: String, line: Int) {
        cause = .line(file: file, line)
    }

    /// Reads `viewDidLoad`, `viewWillAppear:`, `detail.viewWillAppear(_:)` or `-[Detail viewWillAppear:]`.
    init(_ word: Word) throws(Refusal) {
        let parts = word.text.prefix { $0 != "(" && $0 != ":" }.split { " []".contains($0) }.filter { $0 != "-" }
            .joined(separator: ".").split(separator: ".")
        guard let name = parts.last.map(String.init) else { throw word.refusal("'\(word.text)' names no callback") }
        switch name {
        case Self.conflictSymbol, "conflict": cause = .conflict
        case "ambiguity": cause = .ambiguity
        case "willMoveToParentViewController": cause = .callback("willMove")
        case "didMoveToParentViewController": cause = .callback("didMove")
        case "viewWillTransitionToSize": cause = .callback("viewWillTransition")
        case "willTransitionToTraitCollection": cause = .callback("willTransition")
        case "prepareForSegue": cause = .callback("prepare")
        case "dealloc": cause = .callback("deinit")
        default:
            // Any other name could be an action's. One that is close to a callback's needs a colon to show that it is.
            let refusal = word.refusal("there is no callback named '\(name)'").suggesting(name, among: Self.names)
            guard Event.callbacks.contains(name) || refusal.notes.isEmpty || word.text.contains(":") else {
                throw refusal
            }
            cause = .callback(name)
        }
        if parts.count > 1 { target = parts.dropLast().joined(separator: ".") }
    }

    func isIn(_ path: String) -> Bool {
        guard case .line(let file, _) = cause else { return false }
        return path == file || path.hasSuffix("/" + file)
    }

    func warning(whileCodeIsOpen isOpen: Bool) -> String? {
        guard case .callback(let name) = cause, !Event.callbacks.contains(name) else { return nil }
        if isOpen {
            return "warning: only an action named \(name) can hit this; to stop in a method, use --file and --line"
        }
        return "warning: the app's code does not run here, so only an action named \(name) can hit this"
    }

    var text: String {
        switch cause {
        case .callback(let name): name + (target.map { " of \($0)" } ?? "")
        case .conflict: "unsatisfiable constraints"
        case .ambiguity: "ambiguous layout"
        case .line(let file, let line): "\(file):\(line)"
        }
    }
}
