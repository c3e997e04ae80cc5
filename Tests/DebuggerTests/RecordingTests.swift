// Only the public API is used here, as another package's tests would use it.
import Debugger
import TestSupport
import Testing

struct RecordingTests {
    private let clean =
        "# uidb session 1\n# note\n(uidb) po 1\n1\n(uidb) b viewDidLoad\nBreakpoint 1: viewDidLoad\n(uidb) breakpoint command add\n> po 2\n> DONE\n(uidb) breakpoint list\n1: viewDidLoad, hit count = 0\n    po 2\n"

    @Test func aFileAsPeopleSaveItStillPasses() throws {
        let variants = [
            clean, "\u{feff}" + clean, clean.replacing("\n", with: "\r\n"), clean.replacing("\n", with: " \t\n"),
            clean.replacing("\n", with: "\n\n"), String(clean.dropLast()),
        ]
        for text in variants {
            let folder = try ScratchFolder(["a.session": text])
            #expect(try Replay(contentsOf: folder["a.session"]).differences == [], "\(text.debugDescription)")
        }
    }

    @Test func aDifferenceNamesItsLine() throws {
        let folder = try ScratchFolder(["a.session": clean.replacing("    po 2", with: "    po 3")])
        let differences = try Replay(contentsOf: folder["a.session"]).differences
        #expect(differences.map(\.line) == [12])
        #expect(differences.first?.actual.last == "    po 2")
    }

    @Test func outputThatLooksLikeTheFormatStaysOutput() throws {
        let command = ##"(uidb) po "> a\n# b\n\n(uidb) c\n\\d""##
        let folder = try ScratchFolder(["a.session": command + "\n# the end\n"])
        try Replay(contentsOf: folder["a.session"]).update()
        #expect(try folder.text(of: "a.session") == command + "\n\\> a\n\\# b\n\n\\(uidb) c\n\\\\d\n# the end\n")
        #expect(try Replay(contentsOf: folder["a.session"]).differences == [])
    }

    @Test func pathsAreRelativeToTheFileAndStayOutOfTheOutput() throws {
        let text = "(uidb) command source in/a.uidb\n\\(uidb) command source gone\nerror: gone: there is no such file\n"
        let folder = try ScratchFolder(["deep/a.session": text, "deep/in/a.uidb": "command source gone"])
        #expect(try Replay(contentsOf: folder["deep/a.session"]).differences == [])
    }

    @Test(arguments: [
        ("# uidb session 3\n(uidb) po 1\n", "version 3"), ("po 1\n", "expected a command"),
        ("# empty\n", "no commands"),
        ("(uidb) b viewDidLoad\n(uidb) breakpoint command add\npo 1\nDONE\n", "takes a block"),
    ])
    func aFileThatIsNoRecordingIsRefused(text: String, reason: String) throws {
        let folder = try ScratchFolder(["a.session": text])
        let error = #expect(throws: (any Error).self) { try Replay(contentsOf: folder["a.session"]) }
        #expect("\(String(describing: error))".contains(reason))
    }

    @Test func aSavedSessionPassesFromAnotherFolderAndCanBeTakenUpAgain() throws {
        let folder = try ScratchFolder(["card.uidb": "view add card --frame 0,0,80,10\n", "out/keep": ""])
        let session = Session(folder: folder.path)
        for line in [
            "command source card.uidb", "command alias fade view set %1 alpha=0.5", "fade card", "nonsense",
            "br s -n viewDidLoad", "!3",
        ] {
            session.run(line)
        }
        session.run("br com a", block: "\tpo 1\n\npo 2")
        #expect(session.run("session save out/a.session")?.text == "saved 7 commands to out/a.session")
        let text = try folder.text(of: "out/a.session")
        #expect(text.contains("(uidb) breakpoint set --name viewDidLoad\n"))
        #expect(
            text.hasSuffix(
                "(uidb) view set card alpha=0.5\n(uidb) breakpoint command add\n> \tpo 1\n>\n> po 2\n> DONE\n"))
        #expect(try Replay(contentsOf: folder["out/a.session"]).differences == [])

        let resumed = Session(folder: folder.path)
        #expect(resumed.run("command source out/a.session")?.succeeded == true)
        #expect(resumed.run("po card.frame.width * card.alpha")?.text == "40")
    }

    @Test func savingLeavesOtherKindsOfFileAlone() throws {
        let folder = try ScratchFolder(["Main.storyboard": "precious"])
        let session = Session(folder: folder.path)
        session.run("po 1")
        #expect(session.run("session save Main.storyboard")?.succeeded == false)
        #expect(try folder.text(of: "Main.storyboard") == "precious")
    }
}
