import SwiftInterpreter
import SwiftReader
import UIModel

/// What objects are called, in the session and in code.
extension AppCode {
    /// The properties whose names say what an object does for another, and not what it is.
    private static let roles: Set = ["delegate", "dataSource", "target", "parent", "owner", "self", "view", "shared"]

    /// What an object goes by until a variable holds it: `profileHeader` for a `ProfileHeader`, `label` for a `UILabel`.
    func defaultName(forClass className: String) -> String {
        model.freeName(like: Self.stem(of: className))
    }

    private static func stem(of className: String) -> String {
        let words = className.hasPrefix("UI") && className.count > 2 ? className.dropFirst(2) : className[...]
        let capitals = words.prefix { $0.isUppercase }.count
        let lowered = capitals == words.count ? capitals : max(capitals - 1, 1)
        return words.prefix(lowered).lowercased() + words.dropFirst(lowered)
    }

    /// A view goes by the variable that it is made for, until a property holds it. A controller keeps its class's name.
    func name(_ stored: StoredObject) {
        guard !stored.place.source.isBuiltIn, !stored.name.hasPrefix("$"), let object = stored.object.host as? Object,
            stored.role == .global || !Self.roles.contains(stored.name)
        else { return }
        if case .controller = object, stored.place.file != Self.promptName { return }
        let old = model.identity(of: object)
        guard case .coded = old.provenance, old.label == nil else { return }
        // A helper's parameter says nothing of what it is given.
        let isLocal = stored.role == .local
        guard !isLocal || old.source?.bytes.overlaps(stored.place.bytes) == true else { return }
        if case .constraint = object, isLocal { return }
        if let key = old.key { model.perform(.name(key, nil)) }
        let name = model.freeName(like: String(stored.name.drop { $0 == "_" }))
        model.perform(.name(name, object))
        model.rename(object) { ($0.key, $0.label) = (name, isLocal ? nil : name) }
    }

    /// The session's names are variables. Those that code gave are not, in the project's files, where the same word
    /// means a member of a class that is missing.
    func variable(named name: String) throws -> SwiftValue? {
        guard let object = model.names[name] else { return nil }
        if model.identity(of: object).provenance != .session, let file = interpreter.callStack.first?.place.file,
            project?.paths.contains(file) == true
        {
            return nil
        }
        return try value(for: object)
    }
}
