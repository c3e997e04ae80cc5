import TestSupport
import Testing

@testable import Debugger

struct NestingTests {
    @Test func scriptsNestUpToTheLimit() throws {
        var files = Dictionary(uniqueKeysWithValues: (0..<64).map { ("s\($0)", "command source s\($0 + 1)") })
        files["s64"] = "po 7"
        let folder = try ScratchFolder(files)
        let session = Session(folder: folder.path)
        #expect(session.output("command source s1").hasSuffix("\n7"))
        #expect(session.error("command source s0").hasSuffix("scripts are nested deeper than the limit of 64"))
        withExtendedLifetime(folder) {}
    }

    @Test func aliasesNestUpToTheLimit() {
        let session = Session("command alias a0 po 7")
        for index in 1...64 { session.output("command alias a\(index) a\(index - 1)") }
        #expect(session.output("a63") == "7")
        #expect(session.error("a64").contains("limit of 64"))
    }

    @Test func anAliasCannotGrowWithoutEnd() {
        let session = Session("command alias grow po\ncommand alias grow grow %1%1")
        #expect(session.error("grow x").contains("limit of 1 MB"))
    }

    @Test func aBreakpointsCommandsHitNoBreakpoint() throws {
        let folder = try ScratchFolder(["more": "constraint add a.width == 3"])
        let session = Session(folder: folder.path)
        session.output("view add a\nconstraint add a.width == 1\nb conflict -C 'command source more'")
        #expect(session.run("constraint add a.width == 2")?.stops == ["breakpoint 1"])
        #expect(session.model.allConstraints.count == 3)
        withExtendedLifetime(folder) {}
    }

    @Test func aScriptFindsAFileBesideItUnlessTheWorkingFolderHasOne() throws {
        let folder = try ScratchFolder([
            "in/main": "command source a\ncommand source b", "in/a": "po 1", "in/b": "po 2", "b": "po 3",
        ])
        let lines = Session(folder: folder.path).output("command source in/main").split(separator: "\n")
        #expect(lines.filter { !$0.hasPrefix("(uidb)") } == ["1", "3"])
        withExtendedLifetime(folder) {}
    }
}
