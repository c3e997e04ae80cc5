/// An id in a document that leads nowhere, or that two elements have.
package struct BadID: Sendable {
    package enum Kind: Sendable {
        case dangling, repeated
    }

    package var kind: Kind
    /// The id of the element at fault.
    package var subject: String
    package var message: String
    package var origin: Origin

    package init(_ kind: Kind, subject: String, message: String, origin: Origin) {
        (self.kind, self.subject, self.message, self.origin) = (kind, subject, message, origin)
    }
}
