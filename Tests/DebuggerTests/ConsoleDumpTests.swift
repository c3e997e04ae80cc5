import TestSupport
import Testing
import UIModel

@testable import Debugger

struct ConsoleDumpTests {
    static let views = """
        <UIWindow: 0x100; frame = (0 0; 375 667); layer = <UIWindowLayer: 0x101>>
           | <UIView: 0x200; frame = (0 0; 375 667); autoresize = W+H; layer = <CALayer: 0x201>>
           |    | <UIView: 0x300; frame = (20 100.5; 200 50); backgroundColor = <UIDynamicSystemColor: 0x9; name = red>; layer = <CALayer: 0x301>>
           |    |    | <UILabel: 0x400; frame = (10 10; 80.3333 30); text = 'a; b > c'; userInteractionEnabled = NO; layer = <_UILabelLayer: 0x401>>
           |    |    | <Shop.Buy: 0x500; baseClass = UIButton; frame = (120 10; 60 30); alpha = 0.5; tag = 7; layer = <CALayer: 0x501>>
           |    | <UIView: 0x600; frame = (0 300; 40 100); transform = [0, 1, -1, 0, 0, 0]; layer = <CALayer: 0x601>>
        """
    static let controllers = """
        <Shop.Tabs 0x1000>, state: appeared, view: <UILayoutContainerView 0x200>
           | <Shop.Cart 0x2000>, state: appeared, view: <UIView 0x300>
           | <Shop.Orders 0x3000>, state: disappeared, view: (view not loaded)
        """
    static let trace = """
        UIWindow:0x100 - AMBIGUOUS LAYOUT
        |   •UIView:0x200
        |   |   *UIView:0x300
        |   |   |   *UILabel:0x400'a; b > c'- AMBIGUOUS LAYOUT for UILabel:0x400'a; b > c'.minY{id: 5}
        |   |   |   *Shop.Buy:0x500
        |   |   UIView:0x600

        Legend:
        \t* - is laid out with auto layout
        """
    static let chain = """
        <UIView: 0x300; frame = (20 100.5; 200 50); backgroundColor = <UIDynamicSystemColor: 0x9; name = red>; layer = <CALayer: 0x301>>
           | <Shop.Cart: 0x2000>
           |    | <UIView: 0x200; frame = (0 0; 375 667); autoresize = W+H; layer = <CALayer: 0x201>>
           |    |    | <Shop.Tabs: 0x1000>
           |    |    |    | <UIWindow: 0x100; frame = (0 0; 375 667); layer = <UIWindowLayer: 0x101>>
           |    |    |    |    | <UIApplication: 0x7000>
           |    |    |    |    |    | <Shop.Delegate: 0x8000>
        """
    static let log = conflictLog([
        "0xa1 Shop.Buy:0x500.width == 90", "0xa2 Shop.Buy:0x500.width == 60",
        "0xa3 H:[UILabel:0x400]-(>=8)-[Shop.Buy:0x500]",
    ])

    @Test(arguments: 0..<3) func printsBack(index: Int) {
        let (dump, command) = [(Self.views, "pviews"), (Self.controllers, "pvc"), (Self.chain, "presponder 0x300")][
            index]
        for text in [
            dump, dump.replacing("\n", with: " \r\n"), dump.replacing("\n", with: "\n\n"), "(lldb) po x\n" + dump,
        ] {
            let session = Session()
            session.paste(text)
            #expect(session.output(command) == dump)
        }
    }

    @Test func aTransformedViewGetsItsOwnSizeBack() {
        let session = Session()
        session.paste(Self.views)
        #expect(
            session.model.geometry.bounds(
                of: session.model.subviews(of: session.model.subviews(of: session.model.window)[0])[1]
            )
            .size.text == "100x40")
    }

    @Test(arguments: 0..<24) func outputsJoinInAnyOrder(seed: Int) {
        var (rest, choice) = ([Self.views, Self.controllers, Self.chain, Self.log], seed)
        let session = Session()
        while !rest.isEmpty {
            let index = choice % rest.count
            choice /= rest.count
            session.paste(rest.remove(at: index))
            if rest.count == seed % 4 { session.paste(Self.trace) }
        }
        #expect(session.model.allViews.count == 6)
        #expect(session.output("pviews") == Self.views)
        #expect(session.output("presponder 0x300") == Self.chain)
        #expect(session.output("hittest 150,120").contains("at 10,9.5"))
        #expect(session.output("layout").hasSuffix("1 conflict, 0 ambiguous"))
        session.output("constraint deactivate 0xa2")
        #expect(session.output("why 0x500.width").contains("is 90"))
    }

    @Test func whatWasNotPrintedIsUnknown() {
        let session = Session()
        #expect(session.paste(Self.trace).contains("UIKit called these ambiguous: label (minY)"))
        #expect(session.output("pviews 0x400") == "<UILabel: 0x400; frame = unknown; text = 'a; b > c'>")
        #expect(session.error("hittest 5,5").contains("unknown"))
        #expect(session.output("why 0x400.width").contains("unknown"))
        #expect(session.model.allControllers.isEmpty)
    }

    @Test func dismissingBringsBackThePresenter() {
        let session = Session()
        session.paste(
            """
            <UINavigationController 0x10>, state: disappeared, view: <UILayoutContainerView: 0x11> not in the window
               | <List 0x20>, state: disappeared, view: <UITableView: 0x21> not in the window
               + <Editor 0x30>, state: appeared, view: <UIView: 0x31>, presented with: <_UIFullscreenPresentationController 0x32>
            """)
        #expect(
            session.output("dismiss editor\npvc") == """
                <UINavigationController 0x10>, state: appeared, view: <UILayoutContainerView 0x11>
                   | <List 0x20>, state: appeared, view: <UITableView 0x21>
                """)
    }

    @Test func aChildLeavesTheWindowWithItsParent() {
        let session = Session()
        session.paste(
            """
            <Home 0x10>, state: appeared, view: <UIView: 0x11>
               + <Sheet 0x20>, state: appeared, view: <UIView: 0x21>, presented with: <_UIPageSheetPresentationController 0x22>
               |    | <Form 0x30>, state: appeared, view: <UIView: 0x31>
            """)
        #expect(session.output("dismiss form\npviews") == "<UIView: 0x11; frame = unknown>")
        #expect(session.output("pvc form") == "<Form 0x30>, state: disappeared, view: <UIView 0x31> not in the window")
    }

    @Test func aDumpWithoutItsTopIsNotHungUnderAnEarlierOne() {
        let session = Session()
        session.paste(
            Self.views + String(repeating: "\nother output", count: 20)
                + "\n   |    | <UIView: 0x700; frame = (0 0; 1 1)>")
        #expect(session.output("pviews window") == Self.views)
    }

    @Test func aListingGivesConstraintsAndContentSizes() {
        let session = Session()
        session.paste(
            """
            ▿ 2 elements
              - 0 : <NSContentSizeLayoutConstraint:0xa1 UILabel:0x1.width == 35 Hug:251 CompressionResistance:750   (active)>
              - 1 : <NSLayoutConstraint:0xa2 UILabel:0x1.width <= 20 priority:500   (active)>
            """)
        #expect(session.output("why label.width").hasPrefix("label.width is 35"))
    }

    @Test func undoBringsBackTheNewSession() {
        let (session, fresh) = (Session(), Session())
        session.paste(Self.views + "\n" + Self.log)
        #expect(session.output("undo\npviews") == fresh.output("pviews"))
    }

    @Test func refusesViewsNestedPastTheLimit() {
        let lines = (0...1000).map { String(repeating: "|", count: $0) + "<UIView: 0x\($0 + 1); frame = (0 0; 1 1)>" }
        let session = Session()
        #expect(session.run("paste", block: lines.joined(separator: "\n"))?.text.contains("limit of 1,000") == true)
        #expect(session.model.allViews.count == 4)
    }

    /// Cuts, repeats and swaps pieces of every kind of output. Nothing may trap or hang, and the tree stays a tree.
    @Test(arguments: 0..<150) func survivesMutations(seed: Int) throws {
        var generator = SeededRandom(seed: seed)
        func random(_ limit: Int) -> Int { generator.number(below: limit) }
        let samples = [Self.views, Self.controllers, Self.trace, Self.chain, Self.log, ConsoleSpellingTests.clean]
        var bytes = Array((samples[random(6)] + "\n" + samples[random(6)]).utf8)
        for _ in 0...random(8) {
            let (start, target) = (random(bytes.count), random(bytes.count))
            let piece = start..<min(start + random(40), bytes.count - 1)
            if random(2) == 0 {
                bytes.removeSubrange(piece)
            } else {
                bytes.insert(contentsOf: bytes[piece], at: target)
            }
        }
        let (session, text) = (Session(), String(decoding: bytes, as: UTF8.self))
        _ = try explained(text).lines()
        session.run("paste", block: text)
        session.output("pviews\nhierarchy\nlayout")
        #expect(
            session.model.allViews.allSatisfy { session.model.ancestry(of: $0).prefix(20).count { _ in true } < 20 })
    }
}
