import Foundation
import ProjectChecking
import ProjectFiles
import TestSupport
import Testing
import UIModel

@testable import Debugger

struct CheckProjectTests {
    private static let main = "App/Base.lproj/Main.storyboard"
    /// "Send" in a label 50 wide.
    private static let send = Sketch.storyboard(
        Sketch.label("send", "Send", "20,100,50,21"), Sketch.place("send", 20, 100) + ["send.width 50"])
    /// A box that needs 20 + 360 + 20 of the screen's width.
    private static let wide = Sketch.storyboard(
        Sketch.view("view", "box", "20,100,374,50"),
        Sketch.place("box", 20, 100) + [
            "main.trailing box.trailing 20", "box.height 50", "box.width 360 relation=\"greaterThanOrEqual\"",
        ])

    private func check(_ folder: ScratchFolder, _ options: String = "--sweep") throws -> FileCheck {
        FileCheck(folder[Self.main], options: try CheckOptions(options))
    }

    @Test func discoverySkipsOtherPeoplesFiles() throws {
        let names = [
            "App/A.xib", "App/B.storyboard", "Pods/C.xib", "Carthage/D.xib", "App/build/E.xib", ".build/F.xib",
            "App.xcodeproj/x",
        ]
        let folder = try ScratchFolder(Dictionary(uniqueKeysWithValues: names.map { ($0, "") }))
        for path in [folder.path, folder["App.xcodeproj"]] {
            #expect(Project.documents(in: path) == [folder["App/A.xib"], folder["App/B.storyboard"]])
        }
        #expect(Project.documents(in: folder["Pods"]) == [folder["Pods/C.xib"]])
    }

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian], [true, false])
    func aTranslationThatIsTooLongIsFoundAndOpens(encoding: String.Encoding, isMarked: Bool) throws {
        let folder = try ScratchFolder([
            Self.main: Self.send, "App/de.lproj/Main.strings": "",
            "App/nl.lproj/Main.strings": "\"send.text\" = \"Zend\";",
            "App/it.lproj/Main.strings": "/* Nothing yet. */\n",
        ])
        let mark = isMarked || encoding != .utf8 ? "\u{feff}" : ""
        let table = mark + "/* The label */\r\n\"send.text\" = \"Übertragen\";\r\n"
        try table.data(using: encoding)?.write(to: URL(fileURLWithPath: folder["App/de.lproj/Main.strings"]))
        let check = try check(folder)
        #expect(check.omissions == [])
        #expect(check.findings.map(\.whereabouts?.conditions) == [["iphone-se-3 de"]])
        let commands = try #require(check.findings.first?.whereabouts).commands
        #expect(Session().output(commands.joined(separator: "\n")).hasPrefix("text-cut-off: \"Übertragen\""))
    }

    @Test func aCatalogsLanguagesAreGrouped() throws {
        let units = ["ar": "إرسال الرسالة الآن", "en": "A key that only the source has", "fr": "Envoyer", "sv": "Sänd"]
            .map { "\"\($0)\": {\"stringUnit\": {\"state\": \"translated\", \"value\": \"\($1)\"}}" }
        let catalog =
            "{\"sourceLanguage\": \"en\", \"strings\": {\"send.text\": {\"localizations\": {\(units.joined(separator: ","))}}}}"
        let folder = try ScratchFolder([Self.main: Self.send, "App/mul.lproj/Main.xcstrings": catalog])
        #expect(
            try check(folder).findings.map(\.whereabouts?.conditions) == [["iphone-se-3 rtl ar", "iphone-se-3 fr"]])
        #expect(try check(folder, "--language sv").findings.isEmpty)
    }

    @Test func aSceneOfNoKnownSizeIsTranslatedOnTheCanvas() throws {
        let freeform = Self.send.replacing("width=\"414\"", with: "width=\"200\"")
            .replacing("</view>", with: "</view><freeformSimulatedSizeMetrics key=\"simulatedDestinationMetrics\"/>")
        let folder = try ScratchFolder([
            Self.main: freeform, "App/fr.lproj/Main.strings": "\"send.text\" = \"Envoyer\";",
        ])
        let whereabouts = try #require(try check(folder).findings.first?.whereabouts)
        #expect(whereabouts.conditions == ["the canvas fr"])
        #expect(Session().output(whereabouts.commands.joined(separator: "\n")).hasPrefix("text-cut-off: "))
    }

    @Test func aBrokenTranslationIsNamedAndTheRestIsChecked() throws {
        let folder = try ScratchFolder([Self.main: Self.wide, "App/de.lproj/Main.strings": "\"a\" = \"b"])
        let check = try check(folder)
        #expect(check.omissions.map { $0.origin?.file?.hasSuffix("de.lproj/Main.strings") } == [true])
        #expect(check.findings.count == 1)
    }

    @Test func theSweepKeepsToWhatTheProjectSupports() throws {
        let settings = """
            // !$*UTF8*$!
            { objects = { A1 = { isa = XCBuildConfiguration; buildSettings = { TARGETED_DEVICE_FAMILY = "1,2";
            INFOPLIST_FILE = App/Info.plist; }; }; }; }
            """
        let info = """
            <plist version="1.0"><dict>
            <key>UISupportedInterfaceOrientations</key><array><string>UIInterfaceOrientationPortrait</string></array>
            <key>UISupportedInterfaceOrientations~ipad</key><array><string>UIInterfaceOrientationLandscapeLeft</string></array>
            </dict></plist>
            """
        let folder = try ScratchFolder([
            Self.main: Self.send, "App.xcodeproj/project.pbxproj": settings, "App/Info.plist": info,
        ])
        #expect(
            try check(folder).conditions.map(\.name) == [
                "the canvas", "iphone-se-3", "iphone-16", "iphone-16-pro-max", "ipad-mini landscape",
                "ipad-pro-13 landscape",
                "iphone-se-3 xxxL", "iphone-se-3 AX3", "iphone-se-3 with the keyboard",
            ])
    }

    @Test func theRangeOfWidthsEndsWhereTheSumDoes() throws {
        let folder = try ScratchFolder([Self.main: Self.wide])
        var options = CheckOptions()
        options.findsWidths = true
        #expect(FileCheck(folder[Self.main], options: options).widths.map(\.holds) == [[400, 440]])
    }

    @Test func savedFramesAreCompared() throws {
        let folder = try ScratchFolder([Self.main: Self.wide.replacing("constant=\"50\"", with: "constant=\"52\"")])
        var options = CheckOptions()
        options.comparesSavedFrames = true
        let agreement = try #require(FileCheck(folder[Self.main], options: options).agreement)
        #expect(agreement.compared == 1)
        #expect(agreement.misses.map(\.solved) == [[20, 100, 374, 52]])
    }

    /// This text must never change: it is what projects have committed.
    @Test func aBaselineOfVersion1SurvivesShiftedLines() throws {
        let stored = """
            {"version": 1, "findings": [{"file": "../App/Base.lproj/Main.storyboard", "rule": "constraint-conflict",
            "subject": "box-leading box-width main-trailing"}]}
            """
        let shifted = Self.wide.replacing("<scenes>", with: "\n\n<scenes>")
        let folder = try ScratchFolder([
            Self.main: shifted.replacing("<constraint firstItem=\"box\" firstAttribute=\"height\"", with: "<x"),
            "ci/known.json": stored,
        ])
        var check = try check(folder)
        #expect(try Baseline(contentsOf: folder["ci/known.json"]).excuse(&check) == 1)
        #expect(check.findings.map(\.rule) == ["ambiguous-layout"])
    }

    @Test func aDiffNamesMovesAndFindings() throws {
        let narrower = Self.send.replacing("\"50\"", with: "\"20\"")
        let folder = try ScratchFolder(["old.storyboard": Self.send, "new.storyboard": narrower])
        let diff = try FileDiff(old: folder["old.storyboard"], new: folder["new.storyboard"])
        #expect(diff.changes.map { [$0.old?[2], $0.new?[2]] } == [[50, 20]])
        #expect(FileDiff.summary(of: [diff]) == "1 view moved, 0 added, 0 removed; 1 new finding, 0 fixed")
        let back = try FileDiff(old: folder["new.storyboard"], new: "/dev/null")
        #expect(FileDiff.summary(of: [back]) == "0 views moved, 0 added, 2 removed; 0 new findings, 1 fixed")
    }
}
