import ProjectFiles

/// How a fact is known, from the least sure to the surest.
package enum Certainty: Comparable, Sendable {
    /// Nothing says, so uidb has chosen.
    case assumed
    /// Worked out from measures that are near the real ones, as the width of text is.
    case estimated
    /// A log printed it, or Xcode saved it.
    case observed
    /// A file or a command says so.
    case declared
}

/// What an object was made from, and what that says of it beyond its properties. It is apart from the object's name,
/// which only one of the copies of a scene can have.
package indirect enum Provenance: Equatable, Sendable {
    /// A command made it, or UIKit did.
    case session
    case declared(Source, DrawnFacts)
    /// A view that must exist, but that nothing printed, has no source.
    case observed(Source?, PrintedFacts)
    /// The app's Swift made it, in these calls, the innermost first.
    case coded(Source, trace: [Origin])

    package var isObserved: Bool {
        if case .observed = self { true } else { false }
    }
}

extension Identity {
    package var source: Source? {
        switch provenance {
        case .session: nil
        case .declared(let source, _), .coded(let source, _): source
        case .observed(let source, _): source
        }
    }

    /// An element with no id has none, as nothing in its file can refer to it.
    package var drawn: DrawnFacts? {
        if case .declared(let source, let facts) = provenance, source.element != nil { facts } else { nil }
    }

    package var trace: [Origin] {
        if case .coded(_, let trace) = provenance { trace } else { [] }
    }

    package var printed: PrintedFacts? {
        get { if case .observed(_, let facts) = provenance { facts } else { nil } }
        set { if let newValue { provenance = .observed(source, newValue) } }
    }

    /// Console output shows only some of an object's constraints, and an author can ask not to be told.
    package var isExemptFromAmbiguity: Bool {
        switch provenance {
        case .session, .coded: false
        case .declared(_, let facts): !facts.verifiesAmbiguity
        case .observed: true
        }
    }
}

extension Model {
    /// The id that the object's file knows it by, which every copy of a scene shares. Where that id means something
    /// else too, it is the object's own.
    package func sourceID(of object: Object) -> String {
        let own = identity(of: object)
        if !own.trace.isEmpty, own.label == nil {
            // Numbers and addresses change with any edit above, and these do not.
            if case .constraint(let id) = object {
                let first = self[id].equation.first
                return "\(sourceID(of: first.item.object)).\(first.attribute)"
            }
            return own.key ?? className(of: object)
        }
        guard let element = own.source?.element, own.drawn != nil else { return own.id }
        return names[element].map { identity(of: $0).source == own.source } ?? true ? element : own.id
    }
}
