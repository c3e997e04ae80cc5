import SwiftInterpreter
import Testing

struct UnknownTests {
    @Test func anUnknownPassesThroughArithmeticAndKeepsItsLine() throws {
        let machine = Machine(project: "\nfunc margin() -> CGFloat { max(Theme.gap * 2, 4) + 1 }")
        let unknown = try #require(machine.interpreter.run("margin()").asUnknown)
        #expect((unknown.name, unknown.place.line) == ("Theme.gap", 2))
        #expect(machine.summaries == ["Theme.gap is unknown"])
    }

    @Test func textWithAnUnknownInItHasAGuess() throws {
        let machine = Machine(project: "func title() -> String { \"Hello, \\(Account.name ?? \"you\")\" }")
        #expect(try machine.interpreter.run("title()").orGuess.asString == "Hello, you")
    }

    @Test(arguments: [
        "Layout.pin(box)", "box.pinToEdges()", "box.add(box, animated: true)", "Animator.run { box.width = 1 }",
        "box.edges.top == 4", "box <~> 4",
    ])
    func anObjectHandedToMissingCodeIsReportedAndTheRestRuns(statement: String) throws {
        let machine = Machine(project: "func setUp(_ box: Box) {\n\(statement)\nprint(\"done\") }")
        #expect(try machine.run("setUp(Box())") == "done")
        #expect(machine.uses.contains { $0.objects.count == 1 && $0.place.line == 2 })
        #expect(!machine.summaries.isEmpty)
    }

    @Test func aMissingSuperclassCostsOnlyItsOwnMembers() throws {
        let machine = Machine(
            project: """
                final class List: Missing {
                    var rows = 2
                    init() {
                        super.init(style: .plain)
                        table.reload()
                        rows += 1
                    }
                    func table(_ table: Any) {}
                }
                """)
        #expect(try machine.run("print(List().rows)") == "3")
        #expect(machine.summaries.contains("List.table.reload() is unknown"))
    }

    @Test func aStatementThatCannotRunIsSkipped() throws {
        let machine = Machine(project: "func setUp() {\nfor row in 5 { print(row) }\nprint(\"done\") }")
        #expect(try machine.run("setUp()") == "done")
        #expect(machine.summaries == ["skipped: Int is not a sequence"])
    }

    @Test func aSnippetIsStrict() {
        #expect(Machine().fault(running: "print(missing)")?.message == "cannot find 'missing' in scope")
        #expect(Machine().fault(running: "Box().height")?.message == "Box has no member 'height'")
        #expect(Machine().fault(running: "let a = 1; a = 2")?.message == "'a' is a 'let' constant")
    }

    @Test(arguments: [
        "guard let order = Store.order else { return }; box.add(Box())",
        "if Store.isEmpty { return }; box.add(Box())",
        "if Store.isEmpty { print(1) } else { box.add(Box()) }",
        "switch Store.state { case .idle: break; case .loaded(let rows): box.add(Box()) }",
        "for line in Store.lines { box.add(Box()) }",
        "Store.lines.forEach { _ in box.add(Box()) }",
    ])
    func anUnknownBranchTakesThePathThatBuildsAndCanBeFlipped(body: String) throws {
        let machine = Machine(project: "func setUp(_ box: Box) { \(body) }")
        try machine.run("setUp(Box())")
        #expect(machine.added == 1)
        let choice = try #require(machine.interpreter.assumptions.last)
        guard case .choice(_, let taken) = choice.kind else { throw CodeFault(.cannotRun, "no choice was recorded") }
        machine.interpreter.assume(option: 1 - taken, at: choice.place)
        try machine.run("setUp(Box())")
        #expect(machine.added == 1)
    }

    @Test(arguments: [
        "func run() { while true { if Lock.take() { return } } }",
        "func run(_ node: Node = Tree.root) { node.children.forEach { run($0) } }",
    ])
    func codeThatWouldGuessForEverIsGivenUp(project: String) throws {
        let machine = Machine(project: project)
        #expect(try machine.run("run(); print(\"done\")") == "done")
        #expect(machine.summaries.contains { $0.hasSuffix("rests on an unknown") })
    }

    private let card = """
        struct Order { let title: String; var count = 2; var note: String? }
        final class Card: Box {
            let order: Order
            init(order: Order, service: Service) {
                self.order = order
                super.init(width: CGFloat(order.count))
                if order.note != nil { add(Box()) }
            }
            required init?(coder: NSCoder) { fatalError() }
        }
        """

    @Test func aStandInIsBuiltFromItsDeclaration() throws {
        let machine = Machine(project: card)
        let made = try machine.interpreter.instantiate(#require(machine.interpreter.type(named: "Card")))
        #expect(try machine.interpreter.property("width", of: made)?.asDouble == 2)
        #expect(made["order"]?["title"]?.orGuess.asString == "title")
        #expect(
            machine.summaries == ["order is a stand-in", "service is a stand-in", "order.note is unknown; took true"])
    }

    @Test func aStandInCanBeGivenAValue() throws {
        let machine = Machine(project: card)
        machine.interpreter.assume("order", is: ".init(title: \"Tea\", count: 9)")
        let made = try machine.interpreter.instantiate(#require(machine.interpreter.type(named: "Card")))
        #expect(try machine.interpreter.property("width", of: made)?.asDouble == 9)
        #expect(machine.added == 0)
    }

    @Test func aGuardWhoseTrapIsSkippedLeavesWhatItBindsUnknown() throws {
        let machine = Machine(
            project: """
                enum Vault {
                    static var stored: Int?
                    static var key: Int {
                        guard let key = stored else { fatalError("set it first") }
                        return key
                    }
                }
                """)
        machine.interpreter.skipsTraps = true
        #expect(try machine.run("_ = Vault.key; print(\"went on\")") == "went on")
        #expect(machine.summaries.count == 1)
    }

    @Test func aTaskThatPollsIsGivenUp() throws {
        let machine = Machine(
            project: """
                var ticks = 0
                func poll() { Task { while !Task.isCancelled { ticks += 1; try await Task.sleep(nanoseconds: 5) } } }
                """)
        try machine.run("poll()")
        try machine.interpreter.drainQueue()
        #expect(try machine.run("print(ticks)") == "20")
        #expect(machine.summaries.contains { $0.contains("this loop waits for time to pass") })
    }
}
