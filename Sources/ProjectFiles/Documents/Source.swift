/// A file, or a paste, as it was when it was read.
package protocol SourceDocument: AnyObject, Sendable {
    /// As it was given.
    var path: String { get }
}

/// The part of a document that something was made from. One part can make many objects.
package struct Source: Equatable, Sendable {
    package let document: any SourceDocument
    /// What the document itself calls the part, such as an Interface Builder id.
    package let element: String?
    /// From the first byte of the file.
    package let bytes: Range<Int>

    package init(_ document: any SourceDocument, element: String? = nil, bytes: Range<Int>) {
        (self.document, self.element, self.bytes) = (document, element, bytes)
    }

    package static func == (a: Source, b: Source) -> Bool { a.document === b.document && a.bytes == b.bytes }
}
