import Foundation
import TestSupport
import Testing

@testable import Debugger

struct ProvenanceTests {
    /// A label that is too narrow for its text, in a scene that can present itself.
    private static func storyboard(text: String, outlets: [String] = []) -> String {
        Sketch.storyboard(
            Sketch.label("note", text, "20,100,40,21"), Sketch.place("note", 20, 100) + ["note.width 40"],
            outlets: outlets
        )
        .replacing(
            "</connections></viewController>",
            with:
                #"<segue destination="page" kind="presentation" modalPresentationStyle="fullScreen" identifier="again" id="s"/></connections></viewController>"#
        )
    }

    @Test func anObjectKnowsItsElementAndItsBytes() throws {
        let xml = Self.storyboard(text: "Grüße")
        let folder = try ScratchFolder(["A.storyboard": xml])
        let session = Session(folder: folder.path)
        session.output("open A.storyboard")
        let source = try #require(session.model.names["note-width"].flatMap { session.model.identity(of: $0).source })
        let element = String(decoding: Array(xml.utf8)[source.bytes], as: UTF8.self)
        #expect(source.element == "note-width")
        #expect(element.hasPrefix("<constraint ") && element.hasSuffix(#"id="note-width"/>"#))
    }

    @Test(arguments: [([], ["note"]), (["note"], [String]())]) func aSecondCopyOfASceneIsJudgedAsTheFirst(
        outlets: [String], subjects: [String]
    ) throws {
        let folder = try ScratchFolder(["A.storyboard": Self.storyboard(text: "Far too long to fit", outlets: outlets)])
        let session = Session(folder: folder.path)
        session.output("open A.storyboard")
        #expect(try session.findings().map(\.subject) == subjects)
        session.output("segue perform again")
        #expect(try session.findings().map(\.subject) == subjects)
    }

    @Test func whatWasOpenedOutlivesItsFileAndComesBackWithUndo() throws {
        let folder = try ScratchFolder(["A.storyboard": Self.storyboard(text: "First of the two")])
        let session = Session(folder: folder.path)
        session.output("open A.storyboard")
        try Data(Self.storyboard(text: "Second of the two").utf8).write(
            to: URL(fileURLWithPath: folder["A.storyboard"]))
        session.output("open A.storyboard\nundo")
        try FileManager.default.removeItem(atPath: folder["A.storyboard"])
        session.output("segue perform again")
        #expect(try session.findings().map { $0.message.hasPrefix("\"First of the two\"") } == [true])
    }

    @Test func aLayoutThatDoesNotSettleSaysSoWhereverItIsRead() throws {
        let session = Session(
            """
            device set --keyboard
            view add drawer
            constraint pin drawer --edges top,horizontal
            constraint add drawer.keyboard.top == drawer.top + 560
            """)
        #expect(session.run("p drawer.height")?.unsettled?.contains("drawer still moved") == true)
        #expect(try session.findings().map(\.rule) == ["unsettled-layout"])
    }

    @Test func aReplayWritesOnlyInItsOwnFolderAndASavedOneKeepsItsComments() throws {
        let folder = try ScratchFolder(["theirs/a.session": "# Why\n(uidb) view add a\n(uidb) visualize ../out.svg\n"])
        #expect(
            try Replay(contentsOf: folder["theirs/a.session"]).differences.last?.actual.first?.contains(
                "only to files in its own folder") == true)
        #expect(!FileManager.default.fileExists(atPath: folder["out.svg"]))
        let session = Session(folder: folder.path)
        session.run("command source theirs/a.session")
        session.output("session save b.session")
        #expect(try folder.text(of: "b.session").contains("\n# Why\n(uidb) view add a\n"))
    }
}
