import UIModel

/// Text in the place of what the app's data or its user will put in a label, a button or a field.
package enum SampleText: String, CaseIterable, Sendable {
    case short, empty, long

    /// Words in a view's name that show it to hold data of any length, and not a count, a date or a fixed caption.
    private static let openEnded: Set = [
        "name", "username", "nickname", "author", "sender", "email", "url", "address", "subject", "filename", "path",
        "message", "comment", "description", "location",
    ]
    private static let bounded: Set = [
        "count", "number", "date", "time", "badge", "icon", "initials", "code", "emoji", "app", "prompt", "hint",
        "placeholder", "header", "error", "empty", "port", "pin", "amount", "price", "year", "age", "zip", "otp",
        "phone", "value",
    ]

    package var text: String {
        switch self {
        case .empty: ""
        case .short: "Al"
        case .long: "Maria Alexandra Montgomery-Featherstone of Llandudno"
        }
    }

    package func put(in view: ViewID, of model: Model) {
        model.update(view) { ($0.content.text, $0.code.holdsSample) = (text, true) }
    }

    /// Whether the view's text will be data, as far as its name and the code that ran can tell.
    package static func suits(_ view: ViewID, in model: Model) -> Bool {
        let record = model[view]
        let unknown = record.code.doubts.compactMap(\.shownText).first
        let words = Set(
            Self.words(in: (record.identity.label ?? "") + " " + (unknown?.split(separator: ".").last ?? "")))
        guard words.isDisjoint(with: bounded), !record.isPrivate, !record.code.isBuiltIn else { return false }
        // Code that could not run may have set it, or hidden it.
        guard model.ancestry(of: view).allSatisfy({ model[$0].code.doubts.allSatisfy(\.isContent) }) else {
            return false
        }
        if record.kind == .textField { return record.identity.drawn != nil || !record.identity.trace.isEmpty }
        guard record.kind == .label || record.kind == .button else { return false }
        // Text that code has set from the project's own strings is real already.
        let text = record.content.text ?? ""
        let isUnset = record.identity.drawn.map { $0.isReachable && (text.isEmpty || $0.texts.contains(text)) }
        // A controller has set its own views up by now, and a cell has yet to be given its data.
        let holder = model.ancestry(of: view).lazy.map { (id: ViewID) in model[id] }.first { (one: View) in
            one.controller != nil || [ViewKind.tableViewCell, .collectionViewCell].contains(one.kind)
                || one.code.isSizedByOwner
        }
        let isSetUp = holder?.controller.map { (id: ControllerID) in model[id].runsItsClass } == true
        return (unknown != nil || !isSetUp && isUnset ?? text.isEmpty) && !words.isDisjoint(with: openEnded)
    }

    /// `userNameLabel` has user, name and label.
    private static func words(in name: String) -> [String] {
        var (words, previous) = ([""], Character(" "))
        for character in name {
            if !character.isLetter || character.isUppercase && previous.isLowercase { words.append("") }
            if character.isLetter { words[words.count - 1] += character.lowercased() }
            previous = character
        }
        return words
    }
}
