internal import SwiftDiagnostics
internal import SwiftParser
internal import SwiftParserDiagnostics
internal import SwiftSyntax

/// Turns swift-syntax's tree for some bytes of a file into ours.
final class Lowering {
    let source: SourceText
    let conditions: CompileConditions
    let operators: OperatorRules
    private let baseOffset: Int
    private var faults: [SyntaxFault] = []
    /// For each closure that is being lowered, the names such as `$0` that it has mentioned.
    var closureNames: [[String]] = []
    /// The `Failure` of the `do throws(Failure)` that is being lowered.
    var thrownType: TypeNode?

    private init(source: SourceText, baseOffset: Int, conditions: CompileConditions, operators: OperatorRules) {
        self.source = source
        self.baseOffset = baseOffset
        self.conditions = conditions
        self.operators = operators
    }

    static func parse(
        _ source: SourceText, range: Range<Int>, conditions: CompileConditions, operators: OperatorRules
    ) -> ParsedCode {
        var tree = Parser.parse(source: source.text(in: range))
        if tree.hasError, let mended = MisreadClosures.mending(tree) { tree = mended }
        let lowering = Lowering(
            source: source, baseOffset: range.lowerBound, conditions: conditions, operators: operators)
        if tree.hasError { lowering.collectFaults(in: tree) }
        return ParsedCode(body: lowering.body(tree.statements), faults: lowering.faults)
    }

    private func collectFaults(in tree: SourceFileSyntax) {
        for diagnostic in ParseDiagnosticsGenerator.diagnostics(for: tree)
        where diagnostic.diagMessage.severity == .error {
            let offset = baseOffset + diagnostic.position.utf8Offset
            let message = diagnostic.message.prefix { !$0.isNewline }.prefix(200)
            faults.append(SyntaxFault(message: String(message), place: .init(source: source, bytes: offset..<offset)))
        }
    }

    func fault(in node: some SyntaxProtocol) -> SyntaxFault? {
        guard node.hasError else { return nil }
        let range = baseOffset + node.position.utf8Offset...baseOffset + node.endPosition.utf8Offset
        return faults.first { range.contains($0.place.bytes.lowerBound) }
            ?? SyntaxFault(message: "syntax error", place: place(node))
    }

    func place(_ node: some SyntaxProtocol) -> CodePlace {
        let start = baseOffset + node.positionAfterSkippingLeadingTrivia.utf8Offset
        let end = baseOffset + node.endPositionBeforeTrailingTrivia.utf8Offset
        return CodePlace(source: source, bytes: start..<max(start, end))
    }

    func name(_ token: TokenSyntax) -> String {
        let text = token.text
        return text.utf8.first == UInt8(ascii: "`") ? String(text.dropFirst().dropLast()) : text
    }

    func label(_ token: TokenSyntax?) -> String? {
        guard let token, token.tokenKind != .wildcard else { return nil }
        return name(token)
    }

    func activeElements(of declaration: IfConfigDeclSyntax) -> IfConfigClauseSyntax.Elements? {
        let active = declaration.clauses.first { clause in
            clause.condition.map { conditions.holds($0.trimmedDescription[...]) } ?? true
        }
        return active?.elements
    }
}
