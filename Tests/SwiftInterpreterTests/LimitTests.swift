import SwiftInterpreter
import Testing

struct LimitTests {
    @Test(arguments: [
        ("while true {}", "steps"),
        ("print(Array(zip(0..., 0...)))", "steps"),
        ("var x: Any = 1; for _ in 0..<60 { x = [x, x] }; print(x)", "steps"),
        ("func f(_ n: Int) -> Int { f(n + 1) + 1 }; f(0)", "1000 calls deep"),
        ("var v: Int { v }; print(v)", "1000 calls deep"),
        ("struct S { var s = S() }; S()", "1000 calls deep"),
        ("func g<T>(_ t: T) { g((t, t)) }; g(1)", "1000 calls deep"),
        ("Array(repeating: 0, count: .max)", "MB of memory"),
        ("String(repeating: \"ab\", count: .max)", "MB of memory"),
        ("Array(0..<Int.max)", "MB of memory"),
        ("stride(from: 0.0, to: 1e300, by: 1e-300)", "MB of memory"),
        ("var s = \"x\"; while true { s += s }", "MB of memory"),
    ])
    func runawayCodeIsStoppedWithABacktrace(code: String, limit: String) throws {
        let machine = Machine()
        machine.interpreter.limits.steps = 200_000
        machine.interpreter.limits.bytes = code.contains("s += s") ? 1 << 20 : machine.interpreter.limits.bytes
        let fault = try #require(machine.fault(running: code))
        #expect(fault.kind == .limit && fault.message.hasSuffix(limit) && !fault.backtrace.isEmpty)
        #expect(try machine.run("print(1)") == "1")
    }

    @Test(arguments: [
        "Int.max + 1", "Int.min / -1", "-Int.min", "UInt8(200) * 2", "UInt(0) - 1", "1 / 0", "1 % 0", "Int(Double.nan)",
        "Int(1e19)", "UInt8(-1)", "let a: Int? = nil; a!", "var a: String!; a.count", "[1][1]", "[1][-1]",
        "[1, 2][1...Int.max]", "var a = [1]; a[2] = 0", "var a: [Int] = []; a.removeLast()", "[1].prefix(-1)", "3..<1",
        "(1 as Any) as! String", "fatalError(\"no\")", "precondition(1 > 2)", "String(1, radix: 99)", "Character(\"\")",
        "[1, 2].dropFirst()[0]", "[1, 2][1...][Int.min..<2]", "var s = [1][1...]; s.removeFirst()",
        "(\"a\" as NSString).substring(from: 2)", "Data()[0]", "var n = Int.max; n += 1",
        "stride(from: 0, to: 1, by: 0)", "struct E: Error {}; func f() throws { throw E() }; try! f()",
    ])
    func whatWouldCrashTheAppIsAFault(code: String) {
        #expect(Machine().fault(running: code)?.kind == .trap)
    }

    @Test func aBacktraceHasTheInnermostCallFirstAndNoneOfTheLibrary() throws {
        let machine = Machine(
            project: """
                struct Rows {
                    func row(_ index: Int) -> Int { [1][index] }
                    func all() -> [Int] { [0, 1].map { row($0) } }
                }
                """)
        let fault = try #require(machine.fault(running: "Rows().all()"))
        let frames = fault.backtrace.map { "\($0.function) \($0.place.line)" }
        #expect(frames == ["Rows.row 2", "closure 3", "Rows.all 3", "top level 1"])
    }

    @Test func anErrorThatIsNotCaughtIsAFault() {
        let fault = Machine().fault(running: "enum Load: Error { case late }; throw Load.late")
        #expect(fault?.kind == .uncaught && fault?.message == "error not caught: main.Load.late")
    }

    @Test(arguments: [("(", "1", ")"), ("{ ", "1", " }"), ("[", "1", "]"), ("-(", "1", ")"), ("1 + ", "1", "")])
    func absurdNestingIsRefused(open: String, middle: String, close: String) {
        let code = String(repeating: open, count: 20_000) + middle + String(repeating: close, count: 20_000)
        #expect(Machine().fault(running: code)?.kind == .syntax)
    }

    @Test func aConformanceThatRestsOnItselfIsStopped() {
        let machine = Machine()
        machine.interpreter.limits.steps = 200_000
        let conditions = Array(repeating: "B<T>: P", count: 10).joined(separator: ", ")
        let code = "protocol P {}; struct B<T> {}; extension B: P where \(conditions) {}; print(B<Int>() is P)"
        #expect(machine.fault(running: code)?.kind == .limit)
    }

    @Test func aDeeplyNestedValueCanBeFreed() throws {
        #expect(try Machine().run("var x: Any = 1; for _ in 0..<60_000 { x = [x] }; print(1)") == "1")
    }

    @Test(arguments: [
        ("Date()", "2025-01-15 09:41:00 +0000"), ("Date(timeIntervalSince1970: .nan)", "1970-01-01 00:00:00 +0000"),
        ("UUID()", "00000000-0000-4000-8000-000000000001"), ("Locale.current.identifier", "en_US"),
    ])
    func theClockAndTheLocaleStandStill(code: String, text: String) throws {
        #expect(try Machine().run("print(\(code))") == text)
    }

    @Test func aFormattedDateHasAGuess() throws {
        let code = "DateFormatter.localizedString(from: .now, dateStyle: .medium, timeStyle: .short)"
        #expect(try Machine().interpreter.run(code).asUnknown?.guess?.asString == "Jan 15, 2025 at 9:41 AM")
    }

    @Test func theHostCanInterrupt() {
        let machine = Machine()
        var polls = 0
        machine.interpreter.hooks.isInterrupted = {
            polls += 1
            return polls > 3
        }
        #expect(machine.fault(running: "while true {}")?.kind == .interrupted)
    }

    @Test(arguments: [
        "DateFormatter().string(from: Date())", "FileManager.default", "URLSession.shared", "Process()",
        "Int.random(in: 0...9)",
    ])
    func theWorldOutsideIsUnknown(code: String) throws {
        #expect(try Machine().interpreter.run(code, isStrict: false).asUnknown != nil)
    }
}
