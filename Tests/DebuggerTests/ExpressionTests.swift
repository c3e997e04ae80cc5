import Testing
import UIModel

@testable import Debugger

@Suite struct ExpressionTests {
    let session = Session(
        """
        view add card --frame 20,100,200,80
        view add title --to card --class UILabel --text "Hi there" --frame 10,5,60,20
        view add card-title --to card --frame 100,0,40,40
        view add box
        constraint add box.width == card.width * 0.5 - 4 @750 --name half
        """)

    @Test(arguments: [
        ("1 + 2 * 3 - 4 / 8", "6.5"), ("-(1 + 2) * -2", "6"), ("10 - 2 - 3", "5"), ("1e3 + .5", "1000.5"),
        ("!false && (1 > 2 || 2 >= 2)", "true"), ("false && nobody", "false"), (#""a" + @"b""#, "ab"),
        ("card.frame", "(20, 100, 200, 80)"), ("card.center", "(120, 140)"), ("card.frame.size.height", "80"),
        ("card.frame.maxX - title.width", "160"), ("card.bounds.midY", "40"), ("card.frame.corners[2]", "(220, 180)"),
        ("title.frameInWindow", "(30, 105, 60, 20)"), ("title.convert((0, 0), from: nil)", "(-30, -105)"),
        ("[title convertPoint:CGPointMake(1, 1) toView:card]", "(11, 6)"),
        ("card.subviews.count", "2"), ("card.subviews[0].text", "Hi there"), ("card.subviews.last.width", "40"),
        ("card.subviews.map { $0.x }", "[10, 100]"), ("card.subviews.filter { v in v is UILabel }.count", "1"),
        ("root.view.safeAreaInsets", "(59, 0, 34, 0)"), ("root.view.safeArea.layoutFrame", "(0, 59, 393, 759)"),
        ("half.constant + half.priority", "746"), ("half.relation", ".equal"), ("box.width", "96"),
        ("root.state", ".appeared"), ("root.traitCollection.horizontalSizeClass", ".compact"),
        ("UIScreen.main.bounds.height", "852"), ("window.superview?.frame.width", "nil"),
        ("[[window superview] frame]", "nil"), ("(CGRect)[(UIView *)card frame]", "(20, 100, 200, 80)"),
        ("(card.subviews.first! as! UILabel).text!.count", "8"), ("[title isKindOfClass:[UIView class]]", "true"),
        ("card.width; # the card", "200"),
    ])
    func evaluates(expression: String, text: String) {
        #expect(session.output("po \(expression)") == text)
    }

    @Test func aDashIsPartOfANameOnlyWhereThereIsSuchAName() throws {
        let title = try #require(session.model.names["title"])
        for name in ["8bC-Xf-vdC", "123-45-678", "12", "Sign In"] { try session.model.addName(name, for: title) }
        #expect(session.output("po card-title.width") == "40")
        #expect(session.output("po card.width-title.width") == "140")
        #expect(session.output("po 8bC-Xf-vdC.width-123-45-678.height") == "40")
        #expect(session.output("po 12 + `12`.width + `Sign In`.height") == "92")
        #expect(session.output("po 123-45-1") == "77")
    }

    @Test func resultsAreNumberedAndAFailureTakesNoNumber() {
        #expect(session.output("p card.frame") == "(CGRect) $0 = (20, 100, 200, 80)")
        _ = session.error("p nobody")
        session.output("po 1")
        #expect(session.output("p $0.width / 8") == "(CGFloat) $1 = 25")
        #expect(session.output("p title") == "(UILabel) $2 = title")
        #expect(session.output("po $R2.superview == card") == "true")
        session.output("p half\nconstraint remove half")
        #expect(session.error("p $4.constant").contains("there is no result $4"))
        #expect(session.error("p $3.constant").contains("no longer exists"))
    }

    @Test(arguments: [
        ("card.fraem", "fraem", "did you mean 'frame'?"), ("1 + titel.width", "titel", "did you mean 'title'?"),
        ("card.subviews[2]", "2", "nothing at 2 in a list of 2"), ("1 / (2 - 2)", "(2 - 2)", "division by zero"),
        ("window.superview.frame", "window.superview", "is nil"), ("card.frame + 1", "card.frame", "not a number"),
        ("0x1234.frame", "0x1234", "no object at 0x1234"), ("9zZ-aa-bbb.frame", "9zZ-aa-bbb", "nothing named"),
        ("card != 3", "3", "cannot be compared"), ("root.state != .apeared", ".apeared", "did you mean 'appeared'?"),
        ("card.frame == (1, 2)", "(1, 2)", "has 4 numbers"), (#"1 + "é"#, "\"", "never closed"),
        ("1 2", "2", "expected an operator"), ("1e9 * 10", "1e9 * 10", "limit of 1e9"),
        ("[card constraintsAffectingLayoutForAxis:2]", "2", "not an axis"),

        ("card.alpha = 7", "alpha", "not between 0 and 1"),
    ])
    func underlinesTheFault(expression: String, fault: String, message: String) throws {
        let line = "p \(expression)"
        let outcome = try #require(session.run(line))
        let span = try #require(outcome.refusal?.span)
        #expect(String(decoding: Array(line.utf8)[span], as: UTF8.self) == fault)
        #expect(outcome.text.contains(message))
    }

    @Test func assignmentsRunTheMatchingCommand() {
        session.output(
            """
            expr title.isHidden = true
            expr (void)[card setAlpha:0.25]
            expr half.constant = half.constant - 6
            expr card.frame.size.width = 100
            expr title.text = "a \\"b\\" # c"
            assert title.hidden && card.alpha == 0.25 && card.frame == (20, 100, 100, 80) && box.width == 40
            """)
        #expect(session.output("po title.text") == #"a "b" # c"#)
    }

    @Test func watchedExpressionsAndCompletionChangeNothing() throws {
        let detail = try session.model.makeController(Controller(.plain, Identity(key: "detail")))
        let mark = session.model.mark
        #expect(try session.text(ofExpression: Word("detail.view.isHidden", span: 0..<20)) == "false")
        #expect(session.propertyNames(after: "detail.view").contains("hasAmbiguousLayout"))
        #expect(session.model.mark == mark && session.model.events.isEmpty && session.expressionResults.isEmpty)
        session.output("assert detail.view.window == nil")
        #expect(!session.model[detail].isViewLoaded)
        #expect(session.propertyNames(after: "card.frame.size") == ["height", "width"])
        #expect(session.propertyNames(after: "nobody").isEmpty)
    }

    @Test(arguments: [
        ("(", "1"), ("[", "1"), ("!", "true"), ("-", "1"), ("{", "1"), ("1+", "1"), ("abs(", "1"), ("(id)", "1"),
    ])
    func depthIsLimited(opening: String, core: String) {
        #expect(session.error("p " + String(repeating: opening, count: 2000) + core).contains("limit of 64 deep"))
    }

    @Test func sizeAndWorkAreLimited() {
        #expect(session.error("p " + String(repeating: "1", count: 20_000)).contains("limit of 16 KB"))
        session.output("p [\(Array(repeating: "1", count: 3000).joined(separator: ","))]")
        #expect(session.error("p $0.map { a in $0.count + $0.count }").contains("more work than the limit"))
    }

    @Test(arguments: 0..<4) func noJumbleOfPartsTraps(seed: UInt64) {
        let parts = [
            "card", "half", "root", ".frame", ".subviews", ".map", ".size", "?.", ".", "[", "]", "(", ")", "{", "}",
            ",",
            ":", " ", "-", "!", "=", "==", "&&", " contains ", " is ", " within ", "0", "1e9", "2x", "0x", "$0", "\"",
            "`",
            "\\", "é", "“", "\u{a0}", "nil", "chain", "hittest", " -- ", "-l", "@", "#",
        ]
        var random = SeededRandom(state: seed)
        for _ in 0..<1000 {
            let text = (0...random.number(below: 7)).map { _ in random.pick(parts) }.joined()
            let line = random.pick(["p ", "po ", "assert "]) + text
            #expect(session.run(line)?.refusal?.span?.upperBound ?? 0 <= line.utf8.count, "\(line)")
        }
    }
}
