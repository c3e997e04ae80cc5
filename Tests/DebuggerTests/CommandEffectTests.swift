import Testing
import UIModel

@testable import Debugger

/// What the commands do that no recorded session or other test shows.
struct CommandEffectTests {
    private func words(_ text: String) -> [[Substring]] { text.split(separator: "\n").map { $0.split(separator: " ") } }

    private func callbacks(of line: String, in session: Session) -> [String] {
        session.run(line)?.events.map { "\($0.target) \($0.callback)" } ?? []
    }

    @Test func showGivesAViewInAStackItsLengthBack() throws {
        let session = Session(
            """
            view add row --class UIStackView --frame 0,0,100,20
            view set row distribution=fillEqually
            view add a --to row
            view add b --to row
            hide a
            """)
        #expect(try session.frame("b") == "0,0,100,20")
        #expect(session.output("show a").isEmpty)
        #expect(try session.frame("b") == "50,0,50,20")
    }

    @Test func viewBackPutsAViewBehindItsSiblings() {
        let session = Session("view add a --frame 0,100,50,50\nview add b --frame 0,100,50,50\nview back b")
        #expect(session.output("hittest 10,110").contains("hits a"))
        session.output("view remove b")
        #expect(session.error("view back b").contains("b has no superview"))
    }

    @Test func viewAncestorsRunsFromTheViewToTheWindow() {
        let session = Session("view add card --frame 10,20,100,50\nview add dot --to card --frame 1,2,3,4")
        let rows = words(session.output("view ancestors dot"))
        #expect(rows.prefix(2) == [["dot", "UIView", "1,2,3,4"], ["card", "UIView", "10,20,100,50"]])
        #expect(rows.last == ["window", "UIWindow", "0,0,393,852"])
        #expect(words(session.output("view remove card\nview ancestors dot")).count == 2)
    }

    @Test func guideRemoveTakesItsConstraintsUntilItIsUndone() {
        let session = Session("guide add gap\nconstraint add gap.width == 8\nview add card")
        #expect(session.output("guide remove gap") == "removed k1")
        #expect(session.model.allGuides.isEmpty && session.model.allConstraints.isEmpty)
        #expect(session.output("undo\nconstraint list").contains("gap.width == 8"))
        #expect(session.error("guide remove card").contains("is not a guide"))
    }

    @Test func constraintActivateBringsAConstraintIntoForce() throws {
        let session = Session("view add card\nconstraint pin card --inset 8\nconstraint deactivate k1 k2 k3 k4")
        #expect(try session.frame("card") == "0,0,0,0")
        session.output("constraint activate k1 k2 k3 k4")
        #expect(try session.frame("card") == "8,8,377,836")
        session.output("view remove card")
        #expect(session.error("constraint activate k1").contains("no common ancestor"))
    }

    @Test func fillPutsInASampleThatMayBeCutOff() {
        let session = Session("view add name --class UILabel --frame 20,100,60,21\nview add box\nconstraint pin box")
        #expect(session.output("fill name short\np name.text").hasSuffix("\"Al\""))
        #expect(session.output("fill name long\np name.text").contains("Maria Alexandra"))
        #expect(session.output("check") == "0 errors, 0 warnings")
        #expect(session.error("fill box long").contains("is not a label, a button or a text field"))
    }

    @Test func pa11yListsWhatCanBeSeen() {
        let session = Session("view add title --class UILabel --text Hello")
        #expect(session.output("pa11y").hasSuffix("| UILabel (title) 'Hello'"))
        #expect(session.output("hide title\npa11y") == "no visible view has an accessibility label")
    }

    private static let stack = """
        controller add nav --class UINavigationController
        controller add home
        push home --on nav
        present nav
        controller add detail
        """

    @Test func controllerItemMakesAButtonThatSendsItsAction() {
        let session = Session(Self.stack + "\ncontroller item home Save --action save: --target home")
        #expect(callbacks(of: "tap Save", in: session).contains("home save"))
        #expect(session.error("controller item home Edit --target home").contains("--target needs --action"))
    }

    @Test func controllerShowPushesWhereItCanAndOtherwisePresents() {
        let session = Session(Self.stack)
        #expect(session.output("controller show detail --from home") == "detail was pushed on nav")
        #expect(
            words(session.output("controller list")).map { $0.joined(separator: " ") } == [
                "root UIViewController appeared root", "nav UINavigationController appeared presented by root",
                "home UIViewController disappeared child of nav", "detail UIViewController appeared child of nav",
            ])
        #expect(
            Session("controller add other").output("controller show other").hasPrefix(
                "other was presented: root is in no"))
    }

    @Test func fvcFindsControllersByClass() {
        let session = Session(Self.stack)
        #expect(
            words(session.output("fvc Navigation")).map { Array($0.dropFirst()) } == [
                ["UINavigationController", "nav"]
            ])
        #expect(session.output("fvc Zebra") == "no controller matches 'Zebra'")
    }

    @Test func mwarningReachesTheDelegateAndThenEachController() {
        let heard = callbacks(of: "mwarning", in: Session("controller add sheet\npresent sheet"))
        #expect(
            heard == [
                "app.delegate applicationDidReceiveMemoryWarning", "root didReceiveMemoryWarning",
                "sheet didReceiveMemoryWarning",
            ])
    }

    @Test func responderSelectSaysWhereTheWalkStarts() {
        let session = Session("view add card\nconstraint add card.width == 8")
        #expect(session.output("responder select card").hasPrefix("frame #0:  card  <UIView"))
        #expect(session.output("next").contains("root.view"))
        #expect(session.error("responder select k1").contains("not a responder"))
    }

    @Test func theKeyboardShowsWhileAFieldIsFirstResponder() throws {
        let session = Session("view add a --class UITextField\nview add b --class UITextField\nresponder become a")
        #expect(session.model.environment.keyboardHeight == 336)
        #expect(callbacks(of: "responder become b", in: session).contains("a resignFirstResponder"))
        #expect(session.model.state.firstResponder == session.model.names["b"])
        #expect(callbacks(of: "responder resign", in: session).contains("b resignFirstResponder"))
        #expect(session.model.state.firstResponder == nil && session.model.environment.keyboardHeight == 0)
    }

    @Test func deviceShowAndListGiveTheScreensFigures() {
        let session = Session("device set iphone-se-3 --landscape --rtl --text-size AX1")
        let shown = words(session.output("device show")).map { $0.joined(separator: " ") }
        #expect(shown[1] == "screen 667x375 @2x" && shown[3] == "size classes compact width, compact height")
        #expect(shown[4...5] == ["direction right to left", "text size AX1"])
        let rows = words(session.output("device list"))
        #expect(rows.count == Device.all.count + 1)
        #expect(rows.contains { $0.starts(with: ["iphone-16", "393x852", "@3x", "59,0,34,0", "0,59,21,59"]) })
    }

    @Test func aBreakpointHitsAgainOnceItIsEnabled() {
        let session = Session("breakpoint set viewDidLoad\nbreakpoint disable 1\ncontroller add a\ncontroller add b")
        #expect(session.run("present a")?.stops == [])
        #expect(session.output("breakpoint enable 1") == "1 breakpoint enabled")
        #expect(session.run("present b")?.stops == ["breakpoint 1"])
    }

    @Test func aBreakpointRunsNothingOnceItsCommandsAreDeleted() {
        let session = Session(
            "breakpoint set viewDidLoad\nbreakpoint command add 1 -o \"view add extra\"\ncontroller add a")
        #expect(
            session.output("breakpoint command delete 1\nbreakpoint command list 1") == "Breakpoint 1 has no commands")
        #expect(session.run("present a")?.stops == ["breakpoint 1"])
        #expect(session.model.names["extra"] == nil)
    }

    @Test func aDeletedWatchpointReportsNothing() {
        let session = Session("view add card\nwatchpoint set card.alpha")
        #expect(session.output("watchpoint delete 1") == "1 watchpoint deleted")
        #expect(session.run("view set card alpha=0.5")?.stops == [])
        #expect(session.output("watchpoint set card.alpha") == "Watchpoint 2: card.alpha = 0.5")
    }

    @Test func checkpointsAreListedUntilTheyAreDeleted() {
        let session = Session("checkpoint set empty\nview add card\ncheckpoint set one")
        #expect(words(session.output("checkpoint list")) == [["empty", "command", "1"], ["one", "command", "3"]])
        #expect(words(session.output("checkpoint delete empty\ncheckpoint list")) == [["one", "command", "3"]])
        #expect(session.error("checkpoint restore empty").contains("there is no checkpoint named 'empty'"))
    }

    @Test func aproposSearchesCommandsAndSettings() {
        let found = Session().output("apropos LIFECYCLE")
        #expect(found.hasPrefix("Commands:\n  breakpoint set") && found.contains("Settings:\n  trace-events"))
    }

    @Test func anAliasIsNoCommandOnceItIsRemoved() {
        let session = Session("command alias zz layout\nzz\ncommand unalias zz")
        #expect(session.error("zz").contains("'zz'"))
        #expect(session.error("command unalias b").contains("not an alias that you defined"))
    }

    @Test func settingsListNamesEachSetting() {
        let names = Session().output("settings list").matches(of: /(?m)^  ([a-z][a-z.-]+)/).map(\.1)
        #expect(names == ["trace-events", "prompt", "use-color", "interpreter.repeat-previous-command"])
    }

    @Test func constraintListLoadsAControllersView() {
        let session = Session("controller add other")
        #expect(session.output("constraint list other --generated").isEmpty == false)
    }
}
