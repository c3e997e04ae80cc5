import HierarchyRendering
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import UIKitBridge
import UIModel

extension Command {
    static let assumptionCommands = [assumptions, assume]

    private struct Entry: Encodable {
        var number: Int
        var kind: String
        var name: String
        var file: String?
        var line: Int
        var text: String
    }

    private static let assumptions = Command(
        "assumptions", summary: "List what the app's code had to do without, and the views that this leaves in doubt.",
        details: """
            uidb runs a screen without the app's packages, network and database. What they would give is unknown, an \
            argument that nobody passed gets a stand-in, a branch on an unknown takes the path that builds views, and a \
            statement that cannot run is skipped. 'assume' changes one.
            """,
        example: ["open Sessions/Samples/Shop/OrderViewController.swift", "assumptions"], traits: .inspects
    ) { session, _ in
        let model = session.model
        let entries = (session.loadedCode?.interpreter.assumptions ?? []).enumerated().map { index, assumption in
            let origin = session.code.origin(of: assumption.place)
            let kind =
                switch assumption.kind {
                case .unknown: "unknown"
                case .standIn: "stand-in"
                case .choice: "choice"
                case .skipped: "skipped"
                }
            return Entry(
                number: index + 1, kind: kind, name: assumption.name, file: origin.file, line: origin.line,
                text: assumption.summary)
        }
        let doubts = model.screenRoots.flatMap(model.subtree).flatMap { view in
            model[view].code.doubts.map { "in doubt: \(model.name(of: view)) \($0.reason) (\($0.origin.text))" }
        }
        let lines =
            alignedColumns(entries.map { ["\($0.number).", Origin(file: $0.file, line: $0.line).text, $0.text] })
            + doubts
        return Reply(lines: lines.isEmpty ? ["nothing has been assumed"] : lines) { ["assumptions": entries] }
    }

    private static let assume = Command(
        "assume", summary: "Give an unknown a value, or take another branch, and show the screen again.",
        details: """
            Name the assumption by its number in 'assumptions', or by the unknown's name, which may go on to one of its \
            properties. Follow it with a Swift expression. A choice with nothing after it takes its next branch. What \
            you assume lasts for the session, and `undo` takes it back.
            """,
        arguments: [Argument("ASSUMPTION", .expression)],
        example: ["open Sessions/Samples/Shop/OrderViewController.swift", "assume order.title = \"Two coffees\""],
        traits: .takesRawText
    ) { session, call in
        guard let code = session.loadedCode, let project = code.project else {
            throw Refusal("no Swift is open", notes: ["open a screen first: open FILE.swift"])
        }
        let text = call.rawText.text
        let subject = Word(String(text.prefix { !$0.isWhitespace && $0 != "=" }), span: call.rawText.span)
        let value = String(text.dropFirst(subject.text.count).drop { $0.isWhitespace || $0 == "=" })
        let (interpreter, known) = (code.interpreter, code.interpreter.assumptions)
        let leads = { (start: String, path: String) in
            !start.isEmpty && path.hasPrefix(start)
                && path.dropFirst(start.count).first.map { $0.isLetter || $0.isNumber || $0 == "_" } != true
        }
        let isRelated = { (name: String) in leads(name, subject.text) || leads(subject.text, name) }
        let numbered = Int(subject.text).flatMap { (1..<known.count + 1).contains($0) ? known[$0 - 1] : nil }
        guard numbered != nil || known.contains(where: { isRelated($0.name) }) || interpreter.isAssumed(subject.text)
        else {
            throw subject.refusal("'\(subject.text)' is not among the assumptions", notes: ["'assumptions' lists them"])
        }
        if let numbered, case .choice(let options, let taken) = numbered.kind {
            guard let option = value.isEmpty ? (taken + 1) % options.count : options.firstIndex(of: value) else {
                throw subject.refusal("this choice is between \(listed(options))")
            }
            interpreter.assume(option: option, at: numbered.place)
        } else {
            guard numbered?.kind.isSkipped != true else {
                throw subject.refusal("this statement was skipped, and has no value to give")
            }
            guard !value.isEmpty, SwiftFile.isSwiftOnDeepStack(value) else {
                throw subject.refusal("follow it with a Swift expression, as in: assume \(subject.text) = \"Hello\"")
            }
            interpreter.assume(numbered?.name ?? subject.text, is: value)
        }
        return try code.shownScene.map { try session.show($0, of: project) }
            ?? (project.appDelegate == nil ? Reply() : session.launch(project))
    }
}
