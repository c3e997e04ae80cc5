import ProjectFiles
import Testing
import UIModel

struct BadDocumentTests {
    private static let good = XML.storyboard(XML.filled())

    @Test(arguments: [
        (good.replacing("<subviews>", with: "\n<<<<<<< HEAD\n<subviews>"), "merge conflict", 6),
        (good.replacing("</subviews>", with: "</subview>"), "closing tag does not match", 5),
        (String(good.prefix(good.count - 20)), "ends too soon", 5),
        (good.replacing("<document", with: "<!DOCTYPE d [<!ENTITY a \"b\">]>\n<document"), "DOCTYPE", 2),
        (good.replacing("id=\"box\"", with: "id=\"&box;\""), "entity", 5),
        (good.replacing("constant=\"0\" id=\"top\"", with: "constant=\"nan\" id=\"top\""), "constant=\"nan\"", 5),
        (good.replacing("width=\"393\"", with: "width=\"1e10\""), "limit of 1e9", 4),
        (good.replacing("id=\"top\"", with: "multiplier=\"1:0\" id=\"top\""), "multiplier=\"1:0\"", 5),
        (good.replacing("iOS.CocoaTouch", with: "MacOSX.Cocoa"), "macOS", 2),
        (good.replacing("iOS.CocoaTouch", with: "watchKit"), "watchOS", 2),
        ("<archive version=\"8.00\"/>", "Xcode 4", 1),
        ("<plist/>", "its root is <plist>", 1),
        (" \n", "empty", 0),
        (String(repeating: "<a>", count: 1001), "limit of 1,000 deep", 1),
    ])
    func aBadFileIsRefusedAtItsLine(xml: String, reason: String, line: Int) throws {
        let refusal = try #require(throws: Refusal.self) { try document(xml) }
        #expect(refusal.message.contains(reason))
        #expect(refusal.origin == Origin(file: "Test.storyboard", line: line))
    }

    @Test func aFileAsPeopleSaveItKeepsItsLayoutAndItsLines() throws {
        let saved = try LaidOut(asSaved: "\u{feff}\r\n\r\n" + Self.good.replacing("\n", with: " \r\n") + "\r\n\r\n")
        #expect(try saved.frame("box") == "0,59,393,759")
        #expect(try saved.model[saved.view("box")].identity.origin?.line == 7)
    }

    @Test func danglingAndRepeatedIDsAreRecordedAndTheRestCarriesOn() throws {
        let xml = XML.storyboard(
            XML.controller(
                subviews: "<view \(XML.solved) id=\"a\"/><view id=\"a\"/>",
                constraints: ["w a.width - 40", "lost a.top gone.top 0"]))
        let remarks = try document(xml).remarks
        #expect(remarks.map(\.kind) == [.repeatedID, .danglingID])
        #expect(remarks.map(\.subject) == ["a", "lost"])
        let saved = try LaidOut(asSaved: xml)
        #expect(try saved.model.geometry.frame(of: saved.view("a")).width == 40)
        #expect(saved.imported.views.map { saved.model[$0].identity.id } == ["mainView", "a", "a_2"])
    }

    @Test func anUnknownViewIsListedAndStillHoldsItsConstraints() throws {
        let xml = Self.good.replacing("<view \(XML.solved)", with: "<hologramView \(XML.solved)")
        #expect(try document(xml).remarks.map(\.subject) == ["hologramView"])
        #expect(try LaidOut(asSaved: xml).frame("box") == "0,59,393,759")
    }

    @Test(arguments: [
        (XML.storyboard(XML.navigation("main", root: "main")), "contains itself"),
        (
            XML.storyboard(
                XML.controller(subviews: "<containerView id=\"c\">\(XML.segue("embed", to: "main"))</containerView>")),
            "embeds itself"
        ),
        (
            XML.storyboard(
                "<viewControllerPlaceholder id=\"main\" storyboardIdentifier=\"x\" referencedIdentifier=\"x\"/>"),
            "leads back to itself"
        ),
    ])
    func aCycleIsRefused(xml: String, reason: String) throws {
        let refusal = try #require(throws: Refusal.self) { try LaidOut(live: xml) }
        #expect(refusal.message.contains(reason))
    }

    @Test func scenesThatPushEachOtherStillOpen() throws {
        let xml = XML.storyboard(
            XML.filled(rest: XML.segue("push", to: "other")),
            XML.controller("other", rest: XML.segue("push", to: "main")))
        #expect(try LaidOut(live: xml).frame("box") == "0,59,393,759")
    }

    @Test func viewsNestedJustInsideTheLimitOpen() throws {
        let nested =
            (0..<490).map { "<view id=\"v\($0)\"><subviews>" }.joined()
            + String(repeating: "</subviews></view>", count: 490)
        #expect(try LaidOut(asSaved: XML.storyboard(XML.controller(subviews: nested))).imported.views.count == 491)
    }
}
