import ProjectChecking
import ProjectFiles
import TestSupport
import Testing

@testable import Debugger

struct AppTests {
    private static func screen(_ body: String) -> String {
        """
        import UIKit
        class Screen: UIViewController {
            let box = UIView()
            override func viewDidLoad() {
                view.addSubview(box)
                \(body)
            }
        }
        """
    }

    private static func placed(width: String) -> String {
        screen("box.snp.makeConstraints { $0.top.left.equalToSuperview(); $0.size.equalTo(\(width)) }")
    }

    private func check(_ text: String) throws -> FileCheck {
        let folder = try ScratchFolder(["Screen.swift": text])
        return FileCheck(folder["Screen.swift"], in: .folder(folder.path))
    }

    @Test func runReadsAChangedFile() throws {
        let folder = try ScratchFolder(["Screen.swift": Self.placed(width: "10")])
        let session = Session("open '\(folder["Screen.swift"])'")
        #expect(try session.frame("box") == "0,0,10,10")
        try Self.placed(width: "200").write(toFile: folder["Screen.swift"], atomically: true, encoding: .utf8)
        session.output("run")
        #expect(try session.frame("box") == "0,0,200,200")
    }

    @Test func anUnknownIsListedAndCanBeGivenAValue() throws {
        let folder = try ScratchFolder(["Screen.swift": Self.placed(width: "Theme.side")])
        let session = Session("open '\(folder["Screen.swift"])'")
        #expect(session.output("assumptions").contains("in doubt: box"))
        session.output("assume Theme.side = 25")
        #expect(try session.frame("box") == "0,0,25,25")
    }

    @Test func aBarItemsCustomButtonTakesItsTaps() throws {
        let session = Session(
            """
            let (page, save) = (UIViewController(), UIButton())
            save.addAction(UIAction { _ in print("saved") }, for: .touchUpInside)
            page.navigationItem.rightBarButtonItem = UIBarButtonItem(customView: save)
            window.rootViewController = UINavigationController(rootViewController: page)
            """)
        #expect(session.output("tap save").contains("saved"))
    }

    @Test func layoutIfNeededInsideLayoutSubviewsDoesNotRecurse() throws {
        let session = Session(
            """
            var (depth, deepest) = (0, 0)
            class Restless: UIView { override func layoutSubviews() { depth += 1; deepest = max(deepest, depth); setNeedsLayout(); layoutIfNeeded(); depth -= 1 } }
            window.rootViewController!.view.addSubview(Restless())
            layout
            """)
        #expect(session.output("po deepest") == "1")
    }

    @Test func anUprightScreenDoesNotTurn() throws {
        let session = Session(
            """
            class Upright: UIViewController { override var supportedInterfaceOrientations: UIInterfaceOrientationMask { .portrait } }
            """)
        session.output(
            "window.rootViewController = Upright()\ndevice set --landscape\nassert window.frame.width == 393")
    }

    @Test func aSyntaxErrorCostsOnlyItsDeclaration() throws {
        let text = Self.placed(width: "10") + "\r\nfunc broken() { let = }\r\n"
        let folder = try ScratchFolder(["Screen.swift": "\u{feff}" + text])
        let session = Session()
        #expect(session.output("open '\(folder["Screen.swift"])'").contains("Screen.swift:9:"))
        #expect(try session.frame("box") == "0,0,10,10")
    }

    @Test func aConflictInCodeIsAnErrorAtItsLine() throws {
        let check = try check(
            Self.screen("box.snp.makeConstraints { $0.edges.equalToSuperview(); $0.width.equalTo(100) }"))
        #expect(check.findings.map { "\($0.severity) \($0.origin?.line ?? 0)" } == ["error 6"])
    }

    @Test func aViewThatAnUnknownHelperWasGivenIsLeftAlone() throws {
        let unplaced = "box.backgroundColor = .red; box.snp.makeConstraints { $0.size.equalTo(40) }"
        #expect(try check(Self.screen(unplaced)).findings.map(\.subject) == ["box x", "box y"])
        #expect(try check(Self.screen(unplaced + "; Helpers.center(box)")).findings.isEmpty)
    }

    @Test func aSceneThatRunsAwayCostsOnlyItself() throws {
        let runaway = "\nclass Deep: UIViewController { override func viewDidLoad() { viewDidLoad() } }"
        let conflict = "box.snp.makeConstraints { $0.edges.equalToSuperview(); $0.width.equalTo(100) }"
        #expect(try check(Self.screen(conflict) + runaway).findings.contains { $0.origin?.line == 6 })
    }

    @Test func aStoryboardsClassRunsWithItsOutletsUnlessCodeIsOff() throws {
        let storyboard = Sketch.storyboard(
            Sketch.view("view", "box", "20,100,50,50"),
            Sketch.place("box", 20, 100) + ["box.width 50", "box.height 50"],
            outlets: ["box"]
        ).replacing("<viewController id=\"page\"", with: "<viewController id=\"page\" customClass=\"Page\"")
        let code = """
            class Page: UIViewController {
                @IBOutlet var the_box: UIView!
                override func viewDidLoad() { the_box.alpha = 0.5 }
            }
            """
        let folder = try ScratchFolder(["A.xcodeproj/x": "", "A/Main.storyboard": storyboard, "A/Page.swift": code])
        let open = "open '\(folder["A/Main.storyboard"])'"
        #expect(Session(open).output("po the_box.alpha") == "0.5")
        #expect(Session(open + " --no-code").output("po the_box.alpha") == "1")
    }
}
