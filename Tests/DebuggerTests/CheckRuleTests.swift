import LayoutDiagnostics
import LayoutSolver
import ProjectChecking
import TestSupport
import Testing

@testable import Debugger

struct CheckRuleTests {
    struct Case: Sendable, CustomTestStringConvertible {
        var testDescription: String
        var storyboard: String
        var options = "--sweep"
        /// The severity, the rule and a part of the message.
        var expected: [String] = []
    }

    private static let box = Sketch.view("view", "box", "20,100,374,50")
    private static let boxEdges = Sketch.place("box", 20, 100) + ["main.trailing box.trailing 20", "box.height 50"]
    private static let words = "Remember me on this phone"
    private static let narrow = Sketch.place("note", 20, 100) + ["note.width 100"]

    private static func bar(_ attributes: String = "", buttonY: Int = 10, isConnected: Bool = true) -> String {
        let button = Sketch.button("go", "100,\(buttonY),60,40", isFramed: true, isConnected: isConnected)
        return Sketch.view(
            "view", "bar", "0,200,300,60", attributes, isFramed: true, holding: "<subviews>\(button)</subviews>")
    }

    /// A table with one prototype whose label needs 20 + 60 + 20 of the 44 that it was drawn with.
    private static let selfSizingTable: String = {
        let lines = [
            "row.leading inner.leading 20", "row.top inner.top 20", "row.height 60", "inner.bottom row.bottom 20",
        ]
        let content = Sketch.view(
            "tableViewCellContentView", "inner", "0,0,414,44", "key=\"contentView\"", isFramed: true,
            holding: "<subviews>\(Sketch.label("row", "Row", "20,20,32,60"))</subviews>" + Sketch.constraints(lines))
        let cell = Sketch.view("tableViewCell", "cell", "0,0,414,44", isFramed: true, holding: content)
        return Sketch.view(
            "tableView", "table", "0,0,414,736", "dataMode=\"prototypes\" rowHeight=\"-1\"", isFramed: true,
            holding: "<prototypes>\(cell)</prototypes>")
    }()

    static let faults = [
        Case(
            testDescription: "a fixed width between two edges",
            storyboard: Sketch.storyboard(box, boxEdges + ["box.width 374"]),
            expected: ["error", "constraint-conflict", "at least 414, but has 375"]),
        Case(
            testDescription: "a conflict that code may settle",
            storyboard: Sketch.storyboard(box, boxEdges + ["box.width 300"], outlets: ["box-width"]), options: "",
            expected: ["warning", "constraint-conflict", "at least 374, but has 300"]),
        Case(
            testDescription: "no height", storyboard: Sketch.storyboard(box, boxEdges.dropLast()),
            expected: ["error", "ambiguous-layout", "box.height can be anything from 0 up"]),
        Case(
            testDescription: "no height, in a custom class",
            storyboard: Sketch.storyboard(
                Sketch.view("view", "box", "20,100,374,50", "customClass=\"Chart\""), boxEdges.dropLast()),
            expected: ["warning", "ambiguous-layout", "box.height"]),
        Case(
            testDescription: "a narrow label",
            storyboard: Sketch.storyboard(Sketch.label("note", words, "20,100,100,21"), narrow),
            expected: ["warning", "text-cut-off", "but has 100"]),
        Case(
            testDescription: "a label too low for its lines",
            storyboard: Sketch.storyboard(
                Sketch.label("note", words, "20,100,100,21", "numberOfLines=\"0\""), narrow + ["note.height 21"]),
            expected: ["warning", "text-cut-off", "lines, but has 21"]),
        Case(
            testDescription: "views that meet on a short screen",
            storyboard: Sketch.storyboard(
                Sketch.view("switch", "upper", "20,400,51,31") + Sketch.view("switch", "lower", "20,469,51,31"),
                Sketch.place("upper", 20, 400) + ["lower.leading main.leading 20", "main.bottom lower.bottom 236"]),
            expected: ["error", "overlap", "overlap by 51x31"]),
        Case(
            testDescription: "a switch below a short screen",
            storyboard: Sketch.storyboard(Sketch.view("switch", "mute", "20,680,51,31"), Sketch.place("mute", 20, 680)),
            expected: ["error", "off-screen", "y = 711, 44 past the bottom of the screen (375x667)"]),
        Case(
            testDescription: "a switch under the notch",
            storyboard: Sketch.storyboard(Sketch.view("switch", "mute", "20,24,51,31"), Sketch.place("mute", 20, 24)),
            expected: ["error", "outside-safe-area", "y = 24, 35 past the top"]),
        Case(
            testDescription: "half a button outside its bar", storyboard: Sketch.storyboard(bar(buttonY: -20)),
            expected: ["error", "untappable-control", "50% of"]),
        Case(
            testDescription: "a bar with interaction off",
            storyboard: Sketch.storyboard(bar("userInteractionEnabled=\"NO\"")),
            expected: ["error", "untappable-control", "100% of"]),
        Case(
            testDescription: "a view in front of a button",
            storyboard: Sketch.storyboard(bar() + Sketch.view("view", "veil", "0,0,300,400", isFramed: true)),
            expected: ["error", "untappable-control", "veil is in front"]),
        Case(
            testDescription: "an outlet to nothing", storyboard: Sketch.storyboard("", outlets: ["gone"]),
            expected: ["error", "dangling-id", "refers to gone"]),
        Case(
            testDescription: "an id twice",
            storyboard: Sketch.storyboard(Sketch.view("view", "main", "0,0,9,9", isFramed: true)),
            expected: ["error", "repeated-id", "the id main"]),
    ]

    static let innocents = [
        Case(testDescription: "a sound layout", storyboard: Sketch.storyboard(box, boxEdges)),
        Case(
            testDescription: "a conflict with a placeholder",
            storyboard: Sketch.storyboard(box, boxEdges + ["box.width 300 placeholder=\"YES\""])),
        Case(
            testDescription: "verifyAmbiguity",
            storyboard: Sketch.storyboard(
                Sketch.view("view", "box", "20,100,374,50", "verifyAmbiguity=\"off\""), boxEdges.dropLast())),
        Case(
            testDescription: "a hidden view",
            storyboard: Sketch.storyboard(
                Sketch.view("view", "box", "20,100,374,50", "hidden=\"YES\""), boxEdges.dropLast())),
        Case(
            testDescription: "an image that code sets",
            storyboard: Sketch.storyboard(
                Sketch.view("imageView", "box", "20,100,374,50"), boxEdges.dropLast(), outlets: ["box"])),
        Case(
            testDescription: "text that code replaces",
            storyboard: Sketch.storyboard(Sketch.label("note", words, "20,100,100,21"), narrow, outlets: ["note"])),
        Case(
            testDescription: "text that shrinks",
            storyboard: Sketch.storyboard(
                Sketch.label("note", words, "20,100,100,21", "minimumScaleFactor=\"0.4\""), narrow)),
        Case(
            testDescription: "an overlap that was drawn",
            storyboard: Sketch.storyboard(
                Sketch.label("under", "Sale", "20,100,33,21") + Sketch.label("over", "Sale", "22,102,33,21"),
                Sketch.place("under", 20, 100) + Sketch.place("over", 22, 102))),
        Case(
            testDescription: "a view that waits off the canvas",
            storyboard: Sketch.storyboard(Sketch.view("switch", "mute", "20,800,51,31"), Sketch.place("mute", 20, 800))),
        Case(
            testDescription: "a background under the notch",
            storyboard: Sketch.storyboard(Sketch.view("imageView", "sky", "0,0,414,736", isFramed: true))),
        Case(
            testDescription: "content that scrolls",
            storyboard: Sketch.storyboard(
                Sketch.view(
                    "scrollView", "scroll", "0,0,414,736", isFramed: true,
                    holding: "<subviews>\(Sketch.button("go", "20,690,60,40", isFramed: true))</subviews>"))),
        Case(testDescription: "a cell that sizes itself", storyboard: Sketch.storyboard(selfSizingTable)),
        Case(
            testDescription: "a button that does nothing",
            storyboard: Sketch.storyboard(bar(buttonY: -20, isConnected: false))),
        Case(
            testDescription: "a veil that code lifts",
            storyboard: Sketch.storyboard(
                bar() + Sketch.view("view", "veil", "0,0,300,400", isFramed: true), outlets: ["veil"])),
        Case(
            testDescription: "a rule that is off", storyboard: Sketch.storyboard(box, boxEdges.dropLast()),
            options: "--disable overlap,ambiguous-layout"),
    ]

    @Test(arguments: faults) func aFaultIsFoundOnceOpensAtThePromptAndIsFixed(fault: Case) throws {
        let folder = try ScratchFolder(["It's.storyboard": fault.storyboard])
        let check = FileCheck(folder["It's.storyboard"], options: try CheckOptions(fault.options))
        try #require(check.findings.count == 1, "\(check.findings.map(\.message))")
        let finding = check.findings[0]
        #expect([finding.severity.rawValue, finding.rule] == Array(fault.expected.prefix(2)))
        // The prompt calls a view by what can be typed, and a sweep by its class too.
        let message = finding.message.replacing(/\w+\[(\w+)\]/) { $0.1 }
        #expect(message.contains(fault.expected[2]))
        #expect(finding.origin?.line ?? 0 > 5)

        let session = Session(try #require(finding.whereabouts).commands.joined(separator: "\n"))
        #expect(try session.findings().map(\.message) == [message])
        guard !finding.rule.hasSuffix("-id") else { return }
        session.output(try #require(finding.fixes.first).commands.joined(separator: "\n"))
        #expect(try session.findings().map(\.message) == [])
    }

    @Test(arguments: innocents) func staysSilent(innocent: Case) throws {
        let folder = try ScratchFolder(["A.storyboard": innocent.storyboard])
        let check = FileCheck(folder["A.storyboard"], options: try CheckOptions(innocent.options))
        #expect(check.refusal == nil && check.omissions.isEmpty)
        #expect(check.findings.map(\.message) == [])
    }

    @Test func everyRuleHasAFault() {
        // No small file is known to keep layout from settling, so that rule is tested at the prompt.
        // Those that need code or a cell are in `SweepTests`.
        let elsewhere = ["unsettled-layout", "crushed-by-text", "under-keyboard", "short-row", "outsized-font"]
        #expect(Set(Self.faults.map { $0.expected[1] } + elsewhere) == Set(CheckRule.all.map(\.name)))
    }
}
