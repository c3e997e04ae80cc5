import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// Marks the views that code which could not run may have moved.
extension AppCode {
    func doubt(_ view: ViewID, _ reason: String, isContent: Bool = false, shownText: String? = nil) {
        guard let origin = site.origin else { return }
        var doubt = Doubt(reason, at: origin, isContent: isContent)
        doubt.shownText = shownText
        guard model[view].code.doubts.count < 8, !model[view].code.doubts.contains(doubt) else { return }
        model.update(view) { $0.code.doubts.append(doubt) }
    }

    func castDoubt(from use: UnknownUse) {
        guard !UndeclaredMembers.isHarmless(use.name) else { return }
        let reason =
            use.name.isEmpty
            ? "is named in a statement that could not run" : "depends on \(use.cause.name), which is unknown"
        for view in use.objects.flatMap(views(touchedThrough:)) { doubt(view, reason) }
    }

    /// A controller that is handed on is nearly always a delegate or an observer, so its view is left alone.
    private func views(touchedThrough instance: SwiftInstance) -> [ViewID] {
        if let anchor = instance.host as? Anchor { return [model.owner(of: anchor.item)] }
        if let term = instance.host as? SnapKitItem { return [model.owner(of: term.item)] }
        if let chain = instance.host as? SnapKitChain { return [model.owner(of: chain.item)] }
        switch object(of: .object(instance)) {
        case .constraint(let id)?:
            let (first, second) = model.owners(of: model[id].equation)
            return [first] + (second.map { [$0] } ?? [])
        case let other: return other.flatMap(Item.init).map { [model.owner(of: $0)] } ?? []
        }
    }

    /// A number for layout. An unknown one is guessed, and the view is then in doubt.
    func number(_ value: SwiftValue, or fallback: Double, for view: ViewID) throws -> Double {
        guard let unknown = value.asUnknown ?? value["rawValue"]?.asUnknown else {
            return try (value["rawValue"] ?? value).length()
        }
        let guess = (try? unknown.guess?.length()) ?? fallback
        doubt(view, "has a constraint with \(unknown.name), which is unknown and taken as \(guess.text)")
        return guess
    }

    /// Text to show. Unknown text is shown as its guess, or as the last word of its name.
    func text(_ value: SwiftValue, for view: ViewID) -> String? {
        guard let unknown = value.asUnknown else { return value.asString }
        doubt(view, "shows \(unknown.name), which is unknown", isContent: true, shownText: unknown.name)
        let words = unknown.name.split(separator: ".").map { $0.prefix { $0 != "(" } }
        return unknown.guess?.asString ?? words.last { !$0.isEmpty }.map(String.init)
    }
}
