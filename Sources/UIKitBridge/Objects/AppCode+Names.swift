import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// What objects are called, in the session and in code.
extension AppCode {
    /// An object goes by the first variable that holds it, until a property does.
    func name(_ stored: StoredObject) {
        guard !stored.place.source.isBuiltIn, !stored.name.hasPrefix("$"), stored.name != "self",
            let object = stored.object.host as? Object
        else { return }
        let old = model.identity(of: object)
        let isLocal = stored.role == .local
        guard case .coded = old.provenance, old.label == nil, !isLocal || old.key == nil else { return }
        // Only a variable that is given the object as it is made says what it is, and a helper's parameter does not.
        guard !isLocal || old.source?.bytes.overlaps(stored.place.bytes) == true else { return }
        if let key = old.key { model.perform(.name(key, nil)) }
        let name = model.freeName(like: String(stored.name.drop { $0 == "_" }))
        model.perform(.name(name, object))
        model.rename(object) { ($0.key, $0.label) = (name, isLocal ? nil : name) }
    }

    /// The session's names are variables. Those that code gave are not, in the project's files, where the same word
    /// means a member of a class that is missing.
    func variable(named name: String) throws -> SwiftValue? {
        guard let object = model.names[name] else { return nil }
        if case .coded = model.identity(of: object).provenance, let file = interpreter.callStack.first?.place.file,
            project?.paths.contains(file) == true
        {
            return nil
        }
        return try value(for: object)
    }
}
