import Foundation
import TestSupport
import Testing

@testable import Debugger

struct DeclarationTests {
    @Test func noTwoCommandsShareAName() {
        #expect(Dictionary(grouping: Command.all, by: \.name).filter { $0.value.count > 1 }.keys.isEmpty)
    }

    @Test(arguments: Command.all.map(\.name)) func isWellFormed(name: String) throws {
        let command = try #require(Command.all.first { $0.name == name })
        #expect(command.summary.hasSuffix("."))
        #expect(command.options.allSatisfy { !$0.help.isEmpty })
        let spellings = command.options.map(\.name) + command.options.compactMap { $0.short.map(String.init) }
        #expect(Set(spellings).count == spellings.count)
        #expect(command.arguments.drop(while: \.isRequired).allSatisfy { !$0.isRequired })
        #expect(command.arguments.dropLast().allSatisfy { !$0.isVariadic })
        #expect(Session().output("help \(name)").contains(command.example.map { "  " + $0 }.joined(separator: "\n")))
    }

    /// An example may name the files of Sessions/Samples as they are seen from the top of the package.
    @Test(arguments: Command.all.map(\.name)) func exampleWorksInANewSession(name: String) throws {
        let command = try #require(Command.all.first { $0.name == name })
        let folder = try ScratchFolder(["example.uidb": command.example.joined(separator: "\n")])
        try FileManager.default.createSymbolicLink(
            atPath: folder["Sessions"], withDestinationPath: packageFolder + "/Sessions")
        let session = Session(folder: folder.path)
        session.buildsResults = true
        let transcript = session.output("command source example.uidb")
        let shown = transcript.split(separator: "\n").map {
            CommandTree.root.spellingOut(String($0.dropFirst(Recording.prompt.count))) + " "
        }
        #expect(shown.contains { $0.hasPrefix(name + " ") }, "the example never runs \(name)")
        withExtendedLifetime(folder) {}
    }

    @Test func shortFormsHideNoCommandAndLeadToOne() {
        for (name, body) in Aliases.builtIn {
            #expect(CommandTree.root[name] == nil && !ProcessCommands.names.contains(name), "\(name)")
            #expect(CommandTree.root[String(body.prefix { $0 != " " })] != nil, "\(name)")
        }
        // `run` is LLDB's until an app is open.
        #expect(ProcessCommands.names.filter { CommandTree.root[$0] != nil } == ["run"])
    }

    @Test func theManualsPageOfCommandsIsUpToDate() throws {
        let page = "Sources/Debugger/Debugger.docc/Commands.md"
        let isCurrent =
            try String(contentsOfFile: "\(packageFolder)/\(page)", encoding: .utf8) == CommandsPage.text + "\n"
        #expect(isCurrent, "run: swift run uidb generate commands > \(page)")
    }
}
