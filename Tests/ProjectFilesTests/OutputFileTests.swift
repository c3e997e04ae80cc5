import Foundation
import ProjectFiles
import TestSupport
import Testing

struct OutputFileTests {
    private static let note = OutputFile.Kind("a note", suffix: "note") { contents, _ in
        contents.starts(with: "note".utf8)
    }
    private let files = FileManager.default

    @Test func onlyAFileOfTheSameKindIsReplaced() throws {
        let folder = try ScratchFolder(["a.note": "note 1", "App.swift": "import UIKit"])
        try OutputFile(folder["a.note"], as: Self.note).write("note 2")
        let refusal = try #require(throws: Refusal.self) { try OutputFile(folder["App.swift"], as: Self.note) }
        #expect(refusal.message == "this is not a note, so it is left alone")
        #expect(try [folder.text(of: "a.note"), folder.text(of: "App.swift")] == ["note 2", "import UIKit"])
        #expect(try files.contentsOfDirectory(atPath: folder.path).sorted() == ["App.swift", "a.note"])
    }

    @Test func aFileThatChangesItsKindMeanwhileIsLeftAlone() throws {
        let folder = try ScratchFolder()
        let file = try OutputFile(folder["a.note"], as: Self.note)
        try Data("mine".utf8).write(to: URL(fileURLWithPath: folder["a.note"]))
        #expect(throws: Refusal.self) { try file.write("note") }
        #expect(try folder.text(of: "a.note") == "mine")
    }

    @Test func aLinkStaysALinkAndTheModeIsKept() throws {
        let folder = try ScratchFolder(["real/a.note": "note 1"])
        try files.setAttributes([.posixPermissions: 0o640], ofItemAtPath: folder["real/a.note"])
        try files.createSymbolicLink(atPath: folder["link.note"], withDestinationPath: "real/a.note")
        try OutputFile(folder["link.note"], as: Self.note).write("note 2")
        #expect(try files.destinationOfSymbolicLink(atPath: folder["link.note"]) == "real/a.note")
        #expect(try folder.text(of: "real/a.note") == "note 2")
        #expect(try files.attributesOfItem(atPath: folder["real/a.note"])[.posixPermissions] as? Int == 0o640)
    }

    @Test(arguments: ["inner/../a.note", "inner/link.note", "inner2/a.note", "inner/run.sh"])
    func aFenceHoldsAgainstPathsLinksAndOtherNames(path: String) throws {
        let folder = try ScratchFolder(["inner/keep": "", "inner2/keep": ""])
        try files.createSymbolicLink(atPath: folder["inner/link.note"], withDestinationPath: "../new.note")
        #expect(throws: Refusal.self) { try OutputFile(folder[path], as: Self.note, within: folder["inner"]) }
        try OutputFile(folder["inner/a.note"], as: Self.note, within: folder["inner"]).write("note")
    }
}
