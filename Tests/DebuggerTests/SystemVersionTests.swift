import Testing

@testable import Debugger

/// The figures of iOS 26 are those that the OpenUIKit project recorded.
struct SystemVersionTests {
    private static let stack =
        "controller add nav --class UINavigationController\ncontroller add page --to nav\ncontroller root nav"

    @Test(arguments: [
        ("iphone-16 --os 26", "0,59,393,54"), ("iphone-17", "0,62,402,54"),
        ("iphone-16 --os 26 --landscape", "0,24,852,54"),
        ("ipad --os 26", "0,32,820,54"), ("iphone-16e", "0,47,390,44"),
    ])
    func navigationBar(device: String, frame: String) throws {
        #expect(try Session("device set \(device)\n" + Self.stack).frame("nav.navigationBar") == frame)
    }

    @Test(arguments: [
        ("iphone-16", "(0, 59, 393, 793)"), ("iphone-se-3", "(0, 30, 375, 637)"), ("ipad", "(120, 265, 580, 650)"),
    ])
    func sheet(device: String, frame: String) {
        Session(
            "device set \(device) --os 26\ncontroller add form\npresent form --style formSheet\nassert form.view.frameInWindow == \(frame)"
        ).output("")
    }

    @Test func aSwitchHasOneSizeInEachVersion() throws {
        let session = Session("view add toggle --class UISwitch --frame 8,9,200,2")
        #expect(try session.frame("toggle") == "8,9,51,31")
        session.output("device set --os 26")
        #expect(try session.frame("toggle") == "8,9,63,28")
    }

    @Test func codeSeesTheVersion() {
        let line = "po { () -> Int in if #available(iOS 26, *) { return 26 } else { return 18 } }()"
        #expect(Session().output(line) == "18")
        #expect(Session("device set iphone-air").output(line) == "26")
    }

    @Test func aNewDeviceRefusesAnOldVersion() {
        #expect(Session().error("device set iphone-17 --os 18").contains("iphone-17 never ran iOS 18"))
    }

    @Test func anIPadsTabsLeaveTheBottomOnlyInARegularWidth() {
        let session = Session(
            "device set ipad\ncontroller add tabs --class UITabBarController\ncontroller add one --to tabs\ncontroller root tabs"
        )
        #expect(session.output("po one.view.safeAreaInsets.bottom") == "20")
        #expect(session.output("device set --split-view 320\npo one.view.safeAreaInsets.bottom") == "65")
    }

    @Test func aKeyboardGuideCanIgnoreTheSafeArea() throws {
        let session = Session(
            "view add bar\nconstraint pin bar --edges horizontal\nconstraint add bar.height == 40\nconstraint add bar.bottom == root.view.keyboard.top"
        )
        session.output("root.view.keyboardLayoutGuide.usesBottomSafeArea = false")
        #expect(try session.frame("bar") == "0,812,393,40")
    }
}
