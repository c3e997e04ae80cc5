import Foundation
import HierarchyRendering
import ProjectFiles
import UIModel

extension Command {
    static let searchCommands = [fv, fvc, pclass, pa11y, pa11yi]

    private static let fv = Command(
        "fv", summary: "Find the views on screen whose class matches, ignoring case, or that have this name.",
        arguments: [Argument("REGEX", .free)], example: ["fv transition"], traits: .inspects
    ) { session, call in
        let views = session.model.screenRoots.flatMap(session.model.subtree).map(Object.view)
        return try session.matches(of: call[0], among: views, noun: "view on screen")
    }

    private static let fvc = Command(
        "fvc", summary: "Find the controllers whose class matches, or the one that owns a view.",
        arguments: [Argument("REGEX", .free, .optional)],
        options: [
            Option("name", short: "n", Argument("REGEX", .free), help: "The same as REGEX."),
            Option("view", short: "v", Argument("VIEW", .view), help: "Find the controller that owns this view."),
        ],
        example: ["fvc controller", "fvc -v root.view"], traits: .inspects
    ) { session, call in
        let pattern = call.optional(0) ?? call[option: "name"]
        if let pattern, !call.has("view") {
            return try session.matches(
                of: pattern, among: session.model.allControllers.map(Object.controller), noun: "controller")
        }
        guard let word = call[option: "view"], pattern == nil else {
            throw Refusal("'fvc' needs either REGEX or --view VIEW")
        }
        let owner = session.model.controller(owning: try session.view(word))
        return session.reply(found: owner.map { [.controller($0)] } ?? [], orElse: "no controller owns \(word.text)")
    }

    private static let pclass = Command(
        "pclass", summary: "Print an object's class and its superclasses.", arguments: [Argument("OBJECT", .object)],
        example: ["pclass window"], traits: .repeats
    ) { session, call in
        let ladder = session.model.classLadder(of: try session.object(call[0]))
        return Reply(lines: ladder.enumerated().map { indentation($0) + $1.onOneLine })
    }

    private static let pa11y = Command(
        "pa11y", summary: "Print the tree of accessibility labels. A view's text is its label unless it has another.",
        arguments: [Argument("VIEW", .view, .optional)], example: ["pa11y"], traits: .inspects
    ) { session, call in
        try session.accessibilityTree(call.optional(0), noun: "label") {
            $0.appearance.accessibilityLabel ?? $0.content.text ?? $0.content.placeholder
        }
    }

    private static let pa11yi = Command(
        "pa11yi", summary: "Print the tree of accessibility identifiers.",
        arguments: [Argument("VIEW", .view, .optional)],
        example: ["pa11yi"], traits: .inspects
    ) { session, call in
        try session.accessibilityTree(call.optional(0), noun: "identifier") { $0.appearance.accessibilityIdentifier }
    }
}

extension Session {
    fileprivate func matches(of pattern: Word, among objects: [Object], noun: String) throws -> Reply {
        guard let regex = try? NSRegularExpression(pattern: pattern.text, options: .caseInsensitive) else {
            throw pattern.refusal("'\(pattern.text)' is not a regular expression")
        }
        // Thousands of views share a few classes.
        let classes = try pattern.blaming { try Set(objects.map(model.className).distinct().filter(regex.isFound)) }
        let found = objects.filter { classes.contains(model.className(of: $0)) || model.name(of: $0) == pattern.text }
        return reply(found: found, orElse: "no \(noun) matches '\(pattern.text)'")
    }

    fileprivate func reply(found: [Object], orElse none: String) -> Reply {
        let rows = found.map { object in
            let identity = model.identity(of: object)
            return [identity.addressText, model.className(of: object), identity.label ?? identity.key ?? ""].map(
                \.onOneLine)
        }
        return Reply(lines: rows.isEmpty ? [none] : alignedColumns(rows)) { [model] in
            ["found": found.map { ObjectRecord($0, in: model) }]
        }
    }

    /// The visible views that have the property, under those that hold them.
    fileprivate func accessibilityTree(_ word: Word?, noun: String, _ property: (View) -> String?) throws -> Reply {
        var rows: [(view: ViewID, depth: Int)] = []
        for root in try viewsToPrint(word) {
            model.walk(from: root) { view, depth in
                if !model[view].isHidden { rows.append((view, depth)) }
                return !model[view].isHidden
            }
        }
        var wanted: Set<ViewID> = []
        for (view, _) in rows.reversed() where wanted.contains(view) || property(model[view]) != nil {
            wanted.formUnion([view, model.superview(of: view) ?? view])
        }
        let lines = rows.filter { wanted.contains($0.view) }.map { view, depth in
            let value = property(model[view]).map { " '\($0)'" } ?? ""
            return indentation(depth) + "\(model[view].className) (\(model.name(of: view)))\(value)".onOneLine
        }
        return Reply(lines: lines.isEmpty ? ["no visible view has an accessibility \(noun)"] : lines)
    }
}

extension NSRegularExpression {
    /// A pattern such as `(.*)*x` can backtrack for hours, so the search is given a budget of steps.
    fileprivate func isFound(in text: String) throws(Refusal) -> Bool {
        var (isFound, budget) = (false, 100)
        enumerateMatches(in: text, options: .reportProgress, range: NSRange(text.startIndex..., in: text)) {
            match, _, stop in
            (isFound, budget) = (match != nil, budget - 1)
            if isFound || budget == 0 { stop.pointee = true }
        }
        guard isFound || budget > 0 else { throw Refusal("the pattern backtracks too much to match against \(text)") }
        return isFound
    }
}
