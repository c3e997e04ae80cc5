import SwiftReader
import Testing

struct SwiftFileTests {
    private let sample = """
        import UIKit
        // class Commented {}
        let text = "struct Quoted { \\(1 + (2)) }"
        @main final class App: Base<Int>, Kit.Delegate {
            enum Metrics { class func gap() {} }
        }
        private extension App.Metrics { static let side = 1 }
        #if os(macOS)
        struct Desktop {}
        #else
        struct Phone {}
        #endif
        func helper() { struct Local {} }
        """

    @Test func theIndexFindsDeclarationsWithoutParsing() {
        let file = SwiftFile(name: "App.swift", text: sample)
        #expect(file.index.types.map(\.qualifiedName) == ["App", "App.Metrics", "App.Metrics", "Phone"])
        #expect(file.index.types.first?.inherited == ["Base", "Delegate"])
        #expect(file.index.types.filter(\.isPrivate).map(\.memberNames) == [["side"]])
        #expect(file.index.globals.map(\.name) == ["text", "helper"])
        #expect((file.index.imports, file.index.entryPoint) == (["UIKit"], "App"))
        #expect(file.parsedPartCount == 0)
    }

    @Test func aClosureMayOpenWithABracketAndGoOnToALoop() {
        let text = "items.forEach {\n    ($0 as? Row)?.reload()\n    for part in parts { part.reload() }\n}"
        #expect(SwiftFile(name: "App.swift", text: text).parseAll().faults.isEmpty)
        #expect(!SwiftFile(name: "App.swift", text: "items.forEach {  (a b c) in a }").parseAll().faults.isEmpty)
    }

    @Test func onePartIsParsedAloneAndKeepsItsLines() throws {
        let file = SwiftFile(name: "App.swift", text: sample)
        let entry = try #require(file.index.types.first { $0.isPrivate })
        let code = file.part(entry.part, operators: OperatorRules())
        #expect(code.body.statements.map(\.place.description) == ["App.swift:7:1"])
        #expect(file.parsedPartCount == 1)
    }

    @Test(arguments: [
        ("a + b * c", "(a + (b * c))"), ("a - b - c", "((a - b) - c)"), ("a ?? b ?? c", "(a ?? (b ?? c))"),
        ("a || b && c == d", "(a || (b && (c == d)))"), ("a << b + c", "((a << b) + c)"),
        ("infix operator <>: MultiplicationPrecedence\na + b <> c", "(a + (b <> c))"),
        ("precedencegroup P { lowerThan: ComparisonPrecedence }\ninfix operator ~: P\na == b ~ c", "((a == b) ~ c)"),
    ])
    func operatorsAreFoldedByPrecedence(text: String, folded: String) {
        func show(_ node: ExpressionNode) -> String {
            guard case .binary(let symbol, let left, let right) = node.kind else { return node.place.text }
            return "(\(show(left)) \(symbol) \(show(right)))"
        }
        let statements = SwiftFile(name: "", text: text).parseAll().body.statements
        #expect(statements.map { if case .expression(let node) = $0.kind { show(node) } else { "" } } == [folded])
    }

    @Test(arguments: [
        ("os(iOS)", true), ("!os(iOS) || DEBUG", false), ("canImport(UIKit) && swift(>=5.9)", true),
        ("(os(tvOS) || os(iOS)) && !targetEnvironment(simulator)", true), ("compiler(<5)", false),
    ])
    func theIndexAndTheParserAgreeOnConditions(condition: String, holds: Bool) {
        let file = SwiftFile(name: "", text: "#if \(condition)\nstruct Kept {}\n#endif")
        #expect((file.index.types.count, file.parseAll().declarations.count) == (holds ? (1, 1) : (0, 0)))
    }

    @Test func aSyntaxErrorSpoilsOnlyItsOwnFunction() {
        let code = SwiftFile(name: "", text: "func bad() { let = }\nfunc good() {}").parseAll()
        let spoiled = code.declarations.map { if case .function(let node) = $0 { node.fault != nil } else { true } }
        #expect(spoiled == [true, false])
        #expect(code.faults.first?.place.line == 1)
    }

    @Test(arguments: [("if a {", true), ("f(1,", true), ("/* a", true), ("\"\"\"\na", true), ("f(\"{\")", false)])
    func unfinishedTextIsRecognised(text: String, isUnfinished: Bool) {
        #expect(SwiftFile.isUnfinished(text) == isUnfinished)
    }

    @Test(arguments: ["(", "A<", "\"\\(", "if a {} else "])
    func absurdNestingIsRefusedBeforeParsing(piece: String) {
        let file = SwiftFile(name: "", text: String(repeating: piece, count: 20_000))
        #expect(file.index.refusal != nil && file.parseAll().faults.count == 1)
    }

    @Test func aFileOverTheLimitIsRefused() {
        let file = SwiftFile(name: "", text: String(repeating: " ", count: ReaderLimits.bytes + 1))
        #expect(file.index.refusal?.message == "the file is over the limit of 8 MB of Swift")
    }
}
