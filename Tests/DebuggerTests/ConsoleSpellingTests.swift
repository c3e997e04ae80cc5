import LayoutSolver
import TestSupport
import Testing
import UIModel

@testable import Debugger

struct ConsoleSpellingTests {
    static let inCard = "   (active, names: '|':Shop.Card:0x9 )"
    static let mask = "<NSAutoresizingMaskLayoutConstraint:0xa h=--& v=-&- "

    @Test(arguments: [
        ("0xa V:[UILabel:0x1(200)]", "label.height == 200"),
        ("0xa H:[UILabel:0x1'a (b)'(>=400@750)]", "label.width >= 400 @750"),
        ("0xa V:|-(16)-[UILabel:0x1]\(inCard)", "label.top == card.top + 16"),
        ("0xa V:[UILabel:0x1]-(>=12)-|\(inCard)", "card.bottom >= label.bottom + 12"),
        ("0xa H:[UILabel:0x1]-(-2)-[UIButton:0x2'Go >']", "button.leading == label.trailing - 2"),
        ("0xa H:|-(8@251)-[UILabel:0x1](LTR) priority:251\(inCard)", "label.left == card.left + 8 @251"),
        (
            "0xa H:[UILabel:0x1]-(>=NSLayoutAnchorConstraintSpace(8))-[UIButton:0x2]",
            "button.leading >= label.trailing + 8"
        ),
        ("0xa UILabel:0x1.bottom == UIButton:0x2.bottom NSSpace(4)   (active)", "label.bottom == button.bottom + 4"),
        ("0xa UILabel:0x1.width == - 16", "label.width == -16"),
        ("0xa UILabel:0x1.height == 2.22507e-308", "label.height == 0"),
        (
            "0xa UILabel:0x1'IT'S a.top == b'.top == UIButton:0x2'x + 1'.baseline + 3",
            "label.top == button.lastBaseline + 3"
        ),
        (
            "0xa UILabel:0x1.centerXWithinMargins == UIButton:0x2.centerX",
            "label.centerXWithinMargins == button.centerX"
        ),
        ("0xa Bar.icon.width == 40   (active, names: Bar.icon:0x1 )", "Bar_icon.width == 40"),
        (
            "0xa H:[Tab: one (a)]-(4)-|   (active, names: Tab: one (a):0x1, '|':UIView:0x2 )",
            "view.trailing == Tab_one_a.trailing + 4"
        ),
        ("0xa Long....top == Long....bottom   (active, names: Long...:0x1, Long...:0x2 )", "Long.top == Long2.bottom"),
        ("0xa UITableView:0x1.contentHeight{id: 28} == -32.000000", "tableView.contentGuide.height == -32"),
        (
            "0xa (NSView:0x1.row-edge+0.5*(NSView:0x1.bottom - NSView:0x1.row-edge)) == NSButton:0x2.centerY",
            "span.centerY == button.centerY"
        ),
        ("\(mask)UILabel:0x1.midX ==>", "label.midX == 0"),
        ("\(mask)UILabel:0x1.maxY == + 11>", "label.maxY == 11"),
        ("\(mask)UILabel:0x1.minX == 0.25*UIView:0x2.width - 3.5>", "label.minX == view.width * 0.25 - 3.5"),
        (
            "<SnapKit.LayoutConstraint:0xa@/My App/Row.swift#8 UILabel:0x1.width == UIView:0x2.width * 0.5 + 2.0 ^250.0>",
            "label.width == view.width * 0.5 + 2 @250"
        ),
        ("<<Shop.LayoutConstraint:0xa> <UILabel:0x1>.top <= <UIView:0x2>.bottom>", "label.top <= view.bottom"),
        (
            "<MASLayoutConstraint:edges[3] UILabel:title.bottom == UIView:self.view.bottom - 1 ^low>",
            "title.bottom == view.bottom - 1 @250"
        ),
        (
            "<NSContentSizeLayoutConstraint:0xa H:[UILabel:0x1(35)] Hug:250 CompressionResistance:1000>",
            "label.width >= 35"
        ),
    ])
    func readsEachSpelling(description: String, equation: String) throws {
        let session = Session()
        session.paste(conflictLog([description]))
        let id = try session.constraint(Word("k1", span: 0..<0))
        #expect(session.model.text(of: session.model[id].equation) == equation)
    }

    static let clean = conflictLog(
        [
            "0xa1 V:|-(10)-[UILabel:0x1'it\\U2019s']\(inCard)", "0xa2 V:[UILabel:0x1]-(10)-|\(inCard)",
            "0xa3 Shop.Card:0x9.height == 0.5*Shop.Card:0x9.width   (active)",
            "0xa4 Shop.Card:0x9.width == 30   (active)",
        ], breaking: 1)

    static func prefixed(_ prefix: String) -> String {
        clean.split(separator: "\n").map { prefix + $0 }.joined(separator: "\n")
    }

    static let damaged = [
        clean, "\u{feff}" + clean.replacing("\n", with: "  \r\n"), clean.replacing("\n", with: "\n\n"),
        clean.replacing("\n", with: " "), clean.replacing("\n", with: "\\n").replacing("\"", with: "\\\""),
        prefixed("// "), prefixed("> "), prefixed("[  +13 ms] [DEVICE LOG] "),
        prefixed("2024-05-01T08:00:00.1Z \u{1b}[33m"),
        clean.replacing("\"<", with: "“<").replacing(">\"", with: ">”").replacing("'|'", with: "‘|’"),
        clean.replacing("[", with: "\\[").replacing("]", with: "\\]").replacing("*", with: "\\*"),
        clean.replacing("<", with: "&lt;").replacing(">", with: "&gt;"),
        clean.replacing("\"<", with: "**\"< ").replacing(">\"", with: ">\"**"),
        clean.replacing("<", with: "").replacing(">", with: ""), clean.replacing("\"", with: ""),
        clean.replacing("   (active", with: "\n      (active"),
        clean.replacing("Shop.Card:0x9.wi", with: "Shop.Card:0x9.wi\n"),
        prefixed("// ").replacing("names: ", with: "names:\n// "),
        clean.replacing("\",\n", with: "\",\n2024-05-01 Shop[41:9] another thread (7)\n"),
        String(clean.drop { $0 != "\"" }), clean.replacing("constraint \n", with: "constraint "),
    ]

    @Test(arguments: damaged.indices) func survivesPasteDamage(index: Int) throws {
        let explanation = try explained(Self.damaged[index])
        #expect(explanation.blocks.map { $0.listed.map(\.text) } == [["0xa1", "0xa2", "0xa3", "0xa4"]])
        #expect(explanation.blocks.first?.broken?.text == "0xa2")
        #expect(explanation.blocks.first?.unread == [])
        #expect(explanation.distinct.first?.verdict.headline == "card needs a width of at least 40, but has 30")
    }

    @Test func namesWhatItCannotReadAndUsesTheRest() throws {
        let log = conflictLog([
            "0xa1 UIView:0x1.width == 44", "0xa2 UIView:0x1.girth == 3", "0xa3 UIView:0x1.width == 32",
        ])
        let explanation = try explained(log)
        #expect(explanation.distinct.first?.verdict.isReproduced == true)
        #expect(explanation.lines().contains { $0.hasPrefix("  not read: app.log:8: ") })
    }

    @Test(arguments: [
        "\"<NSLayoutConstraint:0xa UIView:0x1.width == 4", "\"<NSLayoutConstraint:0xa UIView:0x1.width == 1e+300>\"",
        "\"<NSLayoutConstraint:0xa H:|-(4)-[UIView:0x1]>\"", "    ...",
    ])
    func guessesAtNothingThatIsMissing(line: String) throws {
        let explanation = try explained("Unable to simultaneously satisfy constraints.\n(\n" + line)
        #expect(explanation.blocks.first?.listed == [])
        #expect(explanation.blocks.first?.unread.map(\.line) == [3])
    }

    @Test func aLoggedArrayBesideAConflictIsNotOne() throws {
        let array = "App[41:7] constraints: (\n    \"<NSLayoutConstraint:0xf UIView:0x7.width == 4>\"\n)\n"
        #expect(try explained(array + Self.clean + array).blocks.map(\.line) == [4])
    }

    @Test func findsNothingInOrdinaryLines() throws {
        let log = "-[UIView addConstraint:]: called\nupdateConstraint:0x10 done\nFOREIGN KEY constraint failed\n"
        #expect(try explained(log).lines() == ["no constraint conflicts in app.log"])
        #expect(Session().run("paste", block: log)?.succeeded == false)
    }
}
