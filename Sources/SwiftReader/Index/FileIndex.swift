/// A type, alias or extension, as the byte scan saw it.
package struct IndexedType: Sendable {
    package let kind: TypeDeclarationKind
    /// The enclosing types' names and then its own, or the components of an extended type's name.
    package let path: [String]
    /// The last component of each inherited name. For an alias, that of the type that it stands for.
    package internal(set) var inherited: [String] = []
    /// Kept for extensions alone, so that one is parsed only when a member of it is wanted. It may hold too many.
    package internal(set) var memberNames: Set<String> = []
    package let isNested: Bool
    package let isPrivate: Bool
    /// The place of its name.
    package let place: CodePlace
    /// Which of the file's separately parsed parts holds it.
    package let part: Int

    package var name: String { path.last ?? "" }
    package var qualifiedName: String { path.joined(separator: ".") }
}

/// A top-level function, operator function or variable.
package struct IndexedGlobal: Sendable {
    package let name: String
    package let part: Int
}

/// What a file declares, found without parsing it.
package struct FileIndex: Sendable {
    package internal(set) var types: [IndexedType] = []
    package internal(set) var globals: [IndexedGlobal] = []
    package internal(set) var imports: [String] = []
    package internal(set) var operators = OperatorRules()
    /// The qualified name of the type marked `@main` or `@UIApplicationMain`.
    package internal(set) var entryPoint: String?
    /// Why the file will not be parsed: it is too large or too deeply nested.
    package internal(set) var refusal: SyntaxFault?
    /// Runs of whole top-level declarations, which together cover the file.
    var parts: [Range<Int>] = []
    var isUnfinished = false
}
