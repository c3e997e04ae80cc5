import Foundation
import SwiftInterpreter
import Testing

/// Beside each program is what it prints when `swiftc -module-name main` builds it.
struct ProgramTests {
    private static let folder = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appending(path: "Programs")
    private static let names = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? [])
        .filter { $0.hasSuffix(".swift.txt") }.map { String($0.dropLast(".swift.txt".count)) }.sorted()

    @Test func programsAreFound() { #expect(!Self.names.isEmpty) }

    @Test(arguments: names) func printsWhatTheCompiledProgramPrints(name: String) throws {
        let machine = Machine()
        try machine.run(String(contentsOf: Self.folder.appending(path: name + ".swift.txt"), encoding: .utf8))
        #expect(try machine.output == String(contentsOf: Self.folder.appending(path: name + ".out"), encoding: .utf8))
        #expect(machine.summaries.isEmpty)
    }

    @Test func theWholeLibraryParses() throws { #expect(try Machine().interpreter.libraryFaults().isEmpty) }
}
