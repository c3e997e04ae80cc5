internal import SwiftParser
internal import SwiftSyntax

/// swift-syntax takes the bracket that opens `{ (a as? B)?.f(); for c in d {} }` for the closure's parameters, because
/// an `in` comes later. The compiler does not.
final class MisreadClosures: SyntaxVisitor {
    private var brackets: [Int] = []

    /// The tree with `_=` over the spaces before each such bracket, which keeps every offset. `nil` unless that leaves
    /// it without errors.
    static func mending(_ tree: SourceFileSyntax) -> SourceFileSyntax? {
        let finder = MisreadClosures(viewMode: .sourceAccurate)
        finder.walk(tree)
        guard !finder.brackets.isEmpty else { return nil }
        var bytes = tree.syntaxTextBytes
        for bracket in finder.brackets
        where bracket >= 2 && bytes[bracket - 2..<bracket].allSatisfy(" \t".utf8.contains) {
            bytes.replaceSubrange(bracket - 2..<bracket, with: "_=".utf8)
        }
        let mended = Parser.parse(source: String(decoding: bytes, as: UTF8.self))
        return mended.hasError ? nil : mended
    }

    override func visit(_ node: ClosureSignatureSyntax) -> SyntaxVisitorContinueKind {
        if node.hasError, case .parameterClause(let clause)? = node.parameterClause {
            brackets.append(clause.positionAfterSkippingLeadingTrivia.utf8Offset)
        }
        return .visitChildren
    }
}
