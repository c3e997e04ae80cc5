import TestSupport
import Testing

@testable import Debugger

struct SwiftLineTests {
    private let session = Session(
        """
        let card = UIView(frame: CGRect(x: 10, y: 20, width: 30, height: 40))
        root.view.addSubview(card)
        """)

    @Test func commandsAndSwiftSeeTheSameViews() throws {
        session.output("view set card frame=1,2,3,4\nview add badge --to card")
        #expect(session.output("print(card.frame.maxY, badge.superview === card)") == "6.0 true")
        #expect(session.propertyNames(after: "card").contains("addSubview"))
    }

    @Test func aFailedLinesTransitionsAreNotToldLater() {
        _ = session.error("root.present(UIViewController(), animated: true); fatalError()")
        #expect(session.output("card.alpha = 0.5").isEmpty)
    }

    @Test(arguments: [
        ("NSLayoutConstraint.activate([", false), ("UIColor(hex: 0xff0000)", false), ("// a note", false),
        ("MyApp[812:402] Unable to simultaneously satisfy constraints.", true),
        ("<UIView: 0x1; frame = (0 0; 1 1)>", true),
    ])
    func pastedSwiftIsNotTakenForALog(line: String, isLog: Bool) {
        #expect(session.isConsoleOutput(line) == isLog)
    }

    @Test func aRowThatMayNotBeHighlightedIsNotSelected() {
        session.run(
            """
            final class Rows: UITableViewController {
                override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 2 }
                override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
                    let cell = UITableViewCell()
                    cell.textLabel?.text = "Row \\(path.row)"
                    return cell
                }
                override func tableView(_ table: UITableView, shouldHighlightRowAt path: IndexPath) -> Bool { path.row == 0 }
                override func tableView(_ table: UITableView, didSelectRowAt path: IndexPath) { print("chose", path.row) }
            }
            window.rootViewController = Rows()
            """)
        #expect(session.output("tap \"Row 0\"").contains("chose 0"))
        let refused = session.output("tap \"Row 1\"")
        #expect(refused.hasSuffix("is not selected, as tableView(_:shouldHighlightRowAt:) returns false"))
        #expect(!refused.contains("chose"))
    }

    @Test func undoTakesBackVariablesAsWellAsViews() throws {
        session.output("var count = 1\ncount += 1; card.frame.size.width = 90\nundo")
        #expect(session.output("po count") == "1")
        #expect(try session.frame("card") == "10,20,30,40")
        session.output("redo")
        #expect(session.output("po count") == "2")
    }

    @Test(arguments: [
        ("card.isHidden = true; fatalError(\"no\")", "no"), ("card.alpha = 0; [1][3]", "out of range"),
        ("func down() -> Int { down() + 1 }; card.tag = down()", "1000 calls deep"),
        ("card.isHidden = true; let x: Int? = nil; x!", "found nil"),
    ])
    func codeThatStopsLeavesTheSessionAsItWas(line: String, message: String) {
        #expect(session.error(line).contains(message))
    }

    @Test func codeReachesNoFile() throws {
        let folder = try ScratchFolder(["secret": "swordfish"])
        let read = session.run("print(try? String(contentsOfFile: \"\(folder["secret"])\"))")
        #expect(read?.text.contains("swordfish") == false)
        _ = session.run("try? \"x\".write(toFile: \"\(folder["secret"])\", atomically: true, encoding: .utf8)")
        #expect(try folder.text(of: "secret") == "swordfish")
    }

    @Test func aRecordingKeepsTheLinesOfAStatementAndVersion1RefusesSwift() throws {
        let lines = "(uidb) let sizes = [\n> 1, 2,\n> ]\n(uidb) po sizes.count\n2\n"
        let folder = try ScratchFolder([
            "new.session": "# uidb session 2\n" + lines, "old.session": "(uidb) let a = 1\n",
        ])
        #expect(try Replay(contentsOf: folder["new.session"]).differences == [])
        #expect("\(try Replay(contentsOf: folder["old.session"]).differences)".contains("error"))
    }
}
