import SwiftInterpreter
import Testing

struct ChoiceTests {
    private func run(_ body: String, given declarations: String = "") throws -> (output: String, choices: Int) {
        let machine = Machine(
            project: """
                enum Mode { case list, grid }
                \(declarations)
                func go() {
                    let mode: Mode = Store.mode
                    \(body)
                }
                """)
        let output = try machine.run("go()")
        return (output, machine.summaries.count { $0.contains("; took") })
    }

    @Test(arguments: [
        ("Store.isOn", "!Store.isOn"), ("Store.isOn", "Store.isOn == false"),
        ("Store.name != nil", "Store.name == nil"),
        ("let _ = Store.name", "Store.name == nil"), ("Store.rows.isEmpty", "Store.rows.count > 0"),
        ("mode == .grid", "mode == .list"), ("mode != .grid", "mode != .list"), ("case .grid = mode", "mode != .grid"),
        ("Store.a && Store.b", "!Store.a || !Store.b"), ("Store.width < 300", "Store.width >= 300"),
        ("Store.has(1)", "!Store.has(1)"), ("Store.item is Int", "(Store.item as? Int) == nil"),
    ])
    func aLaterTestAgreesWithAnEarlierOne(first: String, opposite: String) throws {
        #expect(try run("if \(first) { print(1) }; if \(opposite) { print(2) }") == ("1", 1))
    }

    @Test(arguments: [("Store.has(1)", "!Store.has(2)"), ("Store.item is Int", "!(Store.item is String)")])
    func differentQuestionsAreDecidedApart(first: String, second: String) throws {
        #expect(try run("if \(first) { print(1) }; if \(second) { print(2) }") == ("1\n2", 2))
    }

    @Test func aSwitchAndAComparisonAgree() throws {
        let select = "switch mode { case .list: print(1); case .grid: print(2) }"
        #expect(try run("if mode == .grid { print(0) }; " + select) == ("0\n2", 1))
        #expect(try run(select + "; print(mode == .grid ? 3 : 4)") == ("1\n4", 1))
    }

    @Test func anUnknownEqualsItself() throws {
        #expect(try run("let old = [mode]; if old != [mode] { print(1) }") == ("", 0))
    }

    @Test func anAssignmentReopensTheQuestion() throws {
        #expect(try run("if Store.isOn {}; Store.isOn = false; if !Store.isOn { print(1) }") == ("1", 2))
    }

    @Test func theStandingGuessIsTheInnermostAndEndsWherePathsMeet() throws {
        let machine = Machine(
            project: """
                func go() {
                    if Store.a { if Store.b { note() }; note() }
                    note()
                    if Store.a { note() }
                    guard Store.c else { return }
                    note()
                }
                """)
        var seen: [String?] = []
        machine.interpreter.declareGlobals { $0.method("func note()") { seen.append($0.interpreter.guess?.name) } }
        try machine.run("go(); note()")
        #expect(seen == ["Store.b", "Store.a", nil, "Store.a", "Store.c", nil])
    }

    @Test func anExtensionOnAnUnknownDoesNotCallItself() throws {
        let declarations = """
            protocol Log { func add(_ text: String, line: Int) }
            extension Log { func add(_ text: String, line: Int = 0) { print(text); add(text, line: line) } }
            """
        #expect(try run("let log: Log = Store.log; log.add(\"a\")", given: declarations).output == "a")
    }

    @Test func aManagedPropertyInAnExtensionHoldsItsValue() throws {
        let declarations = "class Item: NSManagedObject {}; extension Item { @NSManaged var rank: Int }"
        let body = "let item = Item(); _ = item.rank; item.rank = 2; print(item.rank)"
        #expect(try run(body, given: declarations).output == "2")
    }

    @Test func anAssignmentGoesToTheSubscriptThatCanBeSet() throws {
        let declarations = """
            extension Array {
                subscript(safe i: Int) -> Element? { self[i] }
                subscript(safe i: Int?) -> Element? { get { nil } set { self[i!] = newValue! } }
            }
            """
        #expect(try run("var all = [1]; all[safe: 0] = 2; print(all)", given: declarations).output == "[2]")
    }
}
