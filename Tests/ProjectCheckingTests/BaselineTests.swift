import ProjectChecking
import ProjectFiles
import TestSupport
import Testing

struct BaselineTests {
    private static let unplaced = Sketch.storyboard(
        Sketch.view("view", "box", "20,100,50,50"), ["box.width 50", "box.height 50", "box.top main.top 100"])

    @Test func aBaselineHidesWhatItWasWrittenFrom() throws {
        let folder = try ScratchFolder(["App/A.storyboard": Self.unplaced])
        var (check, written) = (FileCheck(folder["App/A.storyboard"]), try Baseline(replacing: folder["known.json"]))
        #expect(check.findings.map(\.subject) == ["box x"])
        written.add(check)
        try written.write()
        #expect(try Baseline(contentsOf: folder["known.json"]).excuse(&check) == 1)
        #expect(check.findings.isEmpty)
    }

    @Test(arguments: ["import UIKit", #"{"name": "app"}"#, #"{"version": 2, "findings": []}"#])
    func nothingButABaselineOfAKnownVersionIsReplaced(text: String) throws {
        let folder = try ScratchFolder(["known.json": text])
        #expect(throws: Refusal.self) { try Baseline(replacing: folder["known.json"]).write() }
        #expect(try folder.text(of: "known.json") == text)
    }

    @Test func anotherPlatformIsToldByACodeAndNotByWording() throws {
        let folder = try ScratchFolder(["A.storyboard": Self.unplaced.replacing("iOS.CocoaTouch", with: "watchKit")])
        #expect(FileCheck(folder["A.storyboard"]).refusal?.code == .otherPlatform)
    }
}
