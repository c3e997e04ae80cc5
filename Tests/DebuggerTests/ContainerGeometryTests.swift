import Testing
import UIModel

@testable import Debugger

private let stack = """
    controller add tabs --class UITabBarController
    controller add nav --class UINavigationController --to tabs
    controller add list --to nav
    controller root tabs
    """

extension Session {
    fileprivate func safeArea(_ name: String) throws -> String {
        try model.geometry.safeAreaInsets(of: laidOutView(Word(name, span: 0..<0))).text
    }
}

@Suite struct ContainerGeometryTests {
    @Test(arguments: [
        ("iphone-8", "64,0,49,0"), ("iphone-x", "88,0,83,0"), ("iphone-16", "97.667,0,83,0"),
        ("iphone-16-pro", "100.333,0,83,0"), ("iphone-x --landscape", "32,44,53,44"),
        ("iphone-11-pro-max --landscape", "44,44,70,44"), ("ipad", "74,0,20,0"),
    ])
    func translucentBarsEnterTheSafeArea(device: String, insets: String) throws {
        #expect(try Session(stack + "\ndevice set \(device)").safeArea("list") == insets)
    }

    @Test(arguments: [
        ("nav prefersLargeTitles=true", "0,0,375,812", "140,0,83,0"),
        ("nav navigationBar.hidden=true", "0,0,375,812", "44,0,83,0"),
        ("nav navigationBar.translucent=false", "0,88,375,724", "0,0,83,0"),
        ("tabs tabBar.translucent=false", "0,0,375,729", "88,0,0,0"),
        ("list edgesForExtendedLayout=none", "0,88,375,641", "0,0,0,0"),
        ("nav toolbar.hidden=false", "0,0,375,812", "88,0,127,0"),
        ("list additionalSafeAreaInsets=10,0,0,0", "0,0,375,812", "98,0,83,0"),
    ])
    func barProperties(setting: String, frame: String, insets: String) throws {
        let session = Session("device set iphone-x\n\(stack)\ncontroller set \(setting)")
        #expect(try session.frame("list") == frame)
        #expect(try session.safeArea("list") == insets)
    }

    @Test func aPushedControllerCanHideTheTabBar() throws {
        let session = Session(
            stack + "\ncontroller add chat\ncontroller set chat hidesBottomBarWhenPushed=true\npush chat")
        #expect(try session.safeArea("chat") == "97.667,0,34,0")
        session.output("pop")
        #expect(try session.safeArea("list") == "97.667,0,83,0")
    }

    @Test(arguments: [
        ("iphone-16", "pageSheet", "0,69,393,783", "_UIPageSheet"),
        ("iphone-se-3", "formSheet", "0,40,375,627", "_UIPageSheet"),
        ("iphone-16", "popover", "0,69,393,783", "_UIPageSheet"),
        ("iphone-16 --landscape", "pageSheet", "0,0,852,393", "_UIPageSheet"),
        ("ipad", "formSheet", "140,280,540,620", "_UIFormSheet"), ("ipad", "popover", "40,153,320,480", "UIPopover"),
        ("ipad", "overFullScreen", "0,0,820,1180", "_UIOverFullscreen"),
    ])
    func aStandingPresentationAdapts(device: String, style: String, frame: String, presenter: String) throws {
        let session = Session(
            "view add anchor --frame 180,100,40,40\ncontroller add sheet\npresent sheet --style \(style) --source anchor\ndevice set \(device)"
        )
        #expect(try session.model.geometry.frame(of: session.view(Word("sheet", span: 0..<0)), in: nil)?.text == frame)
        #expect(session.output("pvc").contains("presented with: <\(presenter)PresentationController "))
    }

    @Test func aBarInASheetIsTaller() throws {
        let session = Session(
            "controller add nav --class UINavigationController\ncontroller add form --to nav\npresent nav")
        #expect(try session.safeArea("form") == "56,0,34,0")
    }

    @Test func aPagePassesOnTheSafeArea() throws {
        let session = Session(
            "controller add pager --class UIPageViewController\ncontroller add one --to pager\ncontroller root pager")
        #expect(try session.safeArea("one") == "59,0,34,0")
    }

    @Test func aTurnedViewIsHitOnItsTrueShape() throws {
        let session = Session("view add bar --frame 100,200,200,20")
        let bar = try session.view(Word("bar", span: 0..<0))
        session.model.update(bar) { $0.transform = Transform(a: 0, b: 1, c: -1, d: 0) }
        #expect(session.output("hittest 200,120").hasPrefix("200,120 hits bar (UIView) at 10,10"))
        #expect(session.output("hittest 110,210").hasPrefix("110,210 hits root.view"))
    }
}
