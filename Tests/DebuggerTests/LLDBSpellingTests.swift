import Testing

@testable import Debugger

struct LLDBSpellingTests {
    @Test func breakpointsTakeBooleansRangesAndChanges() {
        let session = Session("br s -S viewDidLoad -o true\nbr s -n viewDidLoad -o false -G true\nbr s -o conflict")
        session.output("breakpoint modify -i 2 -o false 1-2\nbreakpoint disable 2-3")
        #expect(
            session.output("breakpoint list") == """
                1: viewDidLoad, ignoring 2, hit count = 0
                2: viewDidLoad, ignoring 2, hit count = 0, disabled
                    continue
                3: unsatisfiable constraints, one shot, hit count = 0, disabled
                """)
        #expect(
            session.output("breakpoint command list 1-2") == "Breakpoint 1 has no commands\nBreakpoint 2:\n    continue"
        )
    }

    @Test func dollarVariablesNameAnAddress() {
        let session = Session("view add card --frame 0,0,30,10")
        let address = session.model.identity(of: session.model.names["card"] ?? .application).addressText
        session.output(
            """
            e let $a = unsafeBitCast(\(address), to: UIView.self)
            e -l objc -- UIView *$b = (UIView *)\(address)
            e -l objc -- int $n = 4
            e $a.alpha = 0.5
            assert $b.alpha == 0.5 && $b == card && $n == 4
            """)
        #expect(session.output(#"po "w=\(card.frame.width)""#) == "w=30.0")
        #expect(session.output(#"po card.value(forKey: "recursiveDescription")"#) == session.output("pviews card"))
        #expect(session.error("e let $c = unsafeBitCast(0x5, to: UIView.self)").contains("no object at 0x5"))
    }

    @Test func uikitsValuesAreReadAndCompared() {
        Session().output(
            """
            e -l objc -- [root.view setBackgroundColor:[UIColor greenColor]]
            assert root.view.backgroundColor == UIColor(red: 0, green: 1, blue: 0, alpha: 1)
            assert root.view.backgroundColor != .systemGreen
            assert root.bottomLayoutGuide.length == 34 && root.isRootViewController
            """)
    }

    @Test func chiselsOtherCommandsSayWhatToUse() {
        #expect(Session().error("alamborder").contains("paltrace"))
        #expect(Session().error("pviews -w 1").contains("1 window"))
    }
}
