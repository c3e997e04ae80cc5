/// A file of Swift: indexed when it is made, and parsed a few declarations at a time as they are needed.
///
/// The trees hold nothing of any run, so one file can serve many interpreters, on one thread at a time. Parsing
/// recurses as deeply as the code nests, up to `ReaderLimits`, so it wants a stack of some hundred megabytes.
package final class SwiftFile {
    package let source: SourceText
    package let conditions: CompileConditions
    package let index: FileIndex
    private var parsedParts: [Int: ParsedCode] = [:]

    package convenience init(
        name: String, text: String, conditions: CompileConditions = .init(), isBuiltIn: Bool = false
    ) {
        self.init(SourceText(name: name, text: text, isBuiltIn: isBuiltIn), conditions: conditions)
    }

    package init(_ source: SourceText, conditions: CompileConditions) {
        (self.source, self.conditions) = (source, conditions)
        index = DeclarationScan.index(of: source, conditions: conditions)
    }

    package var parsedPartCount: Int { parsedParts.count }

    /// The part that an entry of the index names. `operators` are those of the whole module.
    package func part(_ number: Int, operators: OperatorRules) -> ParsedCode {
        if let known = parsedParts[number] { return known }
        let code = Lowering.parse(source, range: index.parts[number], conditions: conditions, operators: operators)
        parsedParts[number] = code
        return code
    }

    /// The whole file at once, as a script needs it.
    package func parseAll(operators: OperatorRules = .init()) -> ParsedCode {
        if let refusal = index.refusal { return ParsedCode(body: BodyNode([], at: refusal.place), faults: [refusal]) }
        var operators = operators
        operators.merge(index.operators)
        return Lowering.parse(source, range: source.bytes.indices, conditions: conditions, operators: operators)
    }

    /// Whether a bracket, a comment, an `#if` or a string of several lines is still open at the end of the text.
    package static func isUnfinished(_ text: String) -> Bool {
        SwiftFile(name: "", text: text).index.isUnfinished
    }

    /// Whether the text has no syntax error.
    package static func isSwift(_ text: String) -> Bool {
        SwiftFile(name: "", text: text).parseAll().faults.isEmpty
    }

    /// Reads one declaration that needs no body, such as `func insert(_ item: Item, at index: Int = 0)`.
    package static func declaration(fromSignature signature: String) -> DeclarationNode? {
        let source = SourceText(name: "<built-in>", text: signature, isBuiltIn: true)
        let code = Lowering.parse(source, range: source.bytes.indices, conditions: .init(), operators: .init())
        return code.faults.isEmpty ? code.declarations.first : nil
    }
}

package struct ParsedCode {
    package let body: BodyNode
    package let faults: [SyntaxFault]

    package var declarations: [DeclarationNode] {
        body.statements.compactMap { if case .declaration(let node) = $0.kind { node } else { nil } }
    }
}
