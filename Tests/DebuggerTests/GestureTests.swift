import TestSupport
import Testing

@testable import Debugger

struct GestureTests {
    private func actions(_ script: String) -> [String] {
        Session("view add pad --frame 0,100,300,300").output(script).split(separator: "\n")
            .filter { $0.contains(" is sent to ") }.map { String($0.prefix { $0 != " " }) }
    }

    private func add(_ action: String, _ options: String = "") -> String {
        "gesture add pad --action \(action) --target root \(options)\n"
    }

    @Test func aSingleTapFiresInADoubleUnlessItWaits() {
        let double = add("two", "--taps 2")
        #expect(actions(double + add("one") + "tap pad --taps 2") == ["one", "two"])
        #expect(actions(double + add("one", "--waits-for 1") + "tap pad --taps 2") == ["two"])
        #expect(actions(double + add("one", "--waits-for 1") + "tap pad") == ["one"])
    }

    @Test func fingersAndSimultaneityDecideWhoFires() {
        #expect(actions(add("one") + add("three", "--fingers 3") + "tap pad") == ["one"])
        #expect(actions(add("one") + add("three", "--fingers 3") + "tap pad --fingers 3") == ["three"])
        #expect(actions(add("old") + add("new") + "tap pad") == ["new"])
        #expect(actions(add("old", "--simultaneous") + add("new") + "tap pad") == ["new", "old"])
    }

    @Test func aRowLosesItsTapsUntilTheFixIsTyped() {
        let session = Session(
            """
            view add list --class UITableView --frame 0,100,300,300
            view add row --to list --class UITableViewCell --frame 0,0,300,44
            gesture add root.view --action hide --target root
            """)
        #expect(session.output("tappable row").contains("fix: view set root.view cancelsTouches=false"))
        #expect(session.output("view set root.view cancelsTouches=false\ntappable row").hasPrefix("all of"))
        #expect(session.output("view set list allowsSelection=false\ntap row").contains("is not selected"))
    }

    @Test func aTextViewEditsUnderARecognizerUnlessItIsNotEditable() {
        let setUp = "view add notes --class UITextView --frame 0,100,300,99\ngesture add root.view --action hide\n"
        Session(setUp).output("tap notes\nassert notes.isFirstResponder")
        Session(setUp).output("view set notes editable=false\ntap notes\nassert !notes.isFirstResponder")
    }

    @Test func aSheetLetsTouchesThroughOnlyWhileItIsUndimmed() {
        Session().output(
            """
            controller add sheet
            controller set sheet detent=medium largestUndimmedDetent=medium isModalInPresentation=true
            present sheet
            assert hittest(9, 99) == root.view
            dismiss --swipe
            controller set sheet largestUndimmedDetent=none isModalInPresentation=false
            assert hittest(9, 99) != root.view
            dismiss --cancel
            assert sheet.state == .appeared
            dismiss --swipe
            assert root.presentedViewController == nil
            """)
    }

    @Test func uikitsOwnRefusalsAreRaised() {
        let session = Session("controller add a --to root\ncontroller add b\nview add b.view --to root.view")
        #expect(session.error("controller add b --to a").contains("but requested parent is"))
        #expect(
            session.output("controller add c\npresent c --from b\nhierarchy --compact").hasSuffix("detached: b + c"))
        session.output("dismiss\nassert b.presentedViewController == nil")
        let share = "device set ipad\ncontroller add share --class UIActivityViewController\npresent share"
        #expect(Session().output(share).contains("NSGenericException"))
    }

    @Test func theAppsDelegatesAreAsked() throws {
        let folder = try ScratchFolder([
            "Home.swift": """
            import UIKit
            class Row: UITableViewCell {
                let like = UIButton(frame: CGRect(x: 0, y: 0, width: 40, height: 40))
                func build() -> Row { addSubview(like); return self }
            }
            class Home: UIViewController, UIGestureRecognizerDelegate, UISheetPresentationControllerDelegate {
                let pad = UIView(frame: CGRect(x: 0, y: 100, width: 90, height: 90))
                let row = Row(style: .default, reuseIdentifier: nil).build()
                var heard: [String] = []
                override func viewDidLoad() {
                    view.addSubview(pad)
                    view.addSubview(row)
                    let tap = UITapGestureRecognizer(target: self, action: #selector(show(sheet:)))
                    tap.delegate = self
                    view.addGestureRecognizer(tap)
                }
                func gestureRecognizer(_ g: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool { touch.view === pad }
                @objc func show(sheet sender: Any) {
                    let sheet = UIViewController()
                    sheet.sheetPresentationController?.detents = [.custom { _ in 200 }, .large()]
                    sheet.presentationController?.delegate = self
                    present(sheet, animated: true)
                }
                func presentationControllerShouldDismiss(_ p: UIPresentationController) -> Bool { !heard.isEmpty }
                func presentationControllerDidAttemptToDismiss(_ p: UIPresentationController) { heard.append("attempt") }
                func presentationControllerWillDismiss(_ p: UIPresentationController) { heard.append("will") }
                func presentationControllerDidDismiss(_ p: UIPresentationController) { heard.append("did") }
            }
            """
        ])
        // The sheet is 200 above a safe area of 34.
        Session(folder: folder.path).output(
            """
            open Home.swift --scene Home
            assert hittest(20, 20) == row.contentView
            tap 300,400
            assert home.presentedViewController == nil
            tap pad
            assert home.presentedViewController.view.height == 234
            dismiss --swipe
            dismiss --swipe
            assert home.heard == ["attempt", "will", "did"]
            """)
    }
}
