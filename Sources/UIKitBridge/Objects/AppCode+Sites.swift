import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// Where in the app's code something was made or done.
struct CodeSite {
    /// The call in the screen's own code, past any helpers.
    var origin: Origin?
    var provenance: Provenance

    func identity(key: String? = nil) -> Identity {
        var identity = Identity(key: key, origin: origin)
        identity.provenance = provenance
        return identity
    }
}

extension SourceText: SourceDocument {
    package var path: String { name }
}

extension AppCode {
    /// That of the code that is running.
    var site: CodeSite {
        let stack = interpreter.callStack
        guard let innermost = stack.first else { return CodeSite(origin: model.currentOrigin, provenance: .session) }
        let source = Source(innermost.place.source, bytes: innermost.place.bytes)
        return CodeSite(
            origin: origin(of: (ownFrame(in: stack) ?? innermost).place),
            provenance: .coded(source, trace: stack.prefix(24).map { origin(of: $0.place) }))
    }

    package func origin(of place: CodePlace) -> Origin {
        guard place.file == Self.promptName || place.source.isBuiltIn else {
            return Origin(file: place.file, line: place.line)
        }
        return model.currentOrigin ?? Origin(file: nil, line: 0)
    }

    /// The innermost call that is in a view or controller of the app's. A closure counts as the function around it.
    private func ownFrame(in stack: [CodeFrame]) -> CodeFrame? {
        stack.indices.first { index in
            let named = stack[index...].first { $0.function != "closure" && $0.place.file == stack[index].place.file }
            return named.map { isOwn($0.function) } ?? true
        }
        .map { stack[$0] }
    }

    private func isOwn(_ function: String) -> Bool {
        if let known = ownFunctions[function] { return known }
        let owner = interpreter.type(named: function.split(separator: ".").dropLast().joined(separator: "."))
        let isResponder = owner.map { interpreter.ancestorNames(of: $0).contains("UIResponder") } == true
        let isOwn = function == "top level" || isResponder && owner?.info?.isLibrary == false
        ownFunctions[function] = isOwn
        return isOwn
    }
}
