import Foundation
import ProjectFiles
import TestSupport
import Testing

struct ProjectTests {
    @Test func aReferenceLeadsToTheAppsOwnFile() throws {
        let folder = try ScratchFolder([
            "Shop.xcodeproj/project.pbxproj": "", "Pods/Kit/Cart.storyboard": "", "Shop/Cart/Cart.storyboard": "",
            "Shop/Start/Main.storyboard": "",
        ])
        let found = Project.file(named: "Cart.storyboard", near: folder["Shop/Start/Main.storyboard"])
        #expect(found?.hasSuffix("/Shop/Cart/Cart.storyboard") == true)
    }

    @Test func aSearchPassesOverPipesAndOtherPeoplesCode() throws {
        let folder = try ScratchFolder(["A.xib": "", "Carthage/B.xib": "", ".hidden/C.xib": ""])
        try #require(mkfifo(folder["Pipe.xib"], 0o600) == 0)
        #expect(Project.documents(in: folder.path) == [folder["A.xib"]])
    }

    @Test func theCursorKeepsItsPlaceInTheWholeInput() {
        var rest = Bytes("\u{a0} -1.5e+2 0x1F!".utf8)
        rest.skipTypedSpaces()
        #expect(rest.takeNumber() == -150)
        rest.skipSpaces()
        #expect(rest.takeAddress() == 31)
        #expect(rest.startIndex == 15 && rest.string == "!")
    }
}
