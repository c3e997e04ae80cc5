import ProjectFiles
import Testing

@testable import Debugger

/// Every block fenced as `session` in the README and the manual is a recording, run from the top of the package.
struct ManualTests {
    private static let header = "# uidb session 2\n"

    private static func transcripts(in page: String) throws -> [String] {
        let text = try InputFile.text(at: "\(packageFolder)/\(page)")
        return text.split(separator: "```session\n").dropFirst().map { String($0.split(separator: "```")[0]) }
    }

    @Test(arguments: ["README.md", "Sources/Debugger/Debugger.docc/Tour.md", "Sources/Debugger/Debugger.docc/Code.md"])
    func transcriptsAreTrue(page: String)
        throws
    {
        let transcripts = try Self.transcripts(in: page)
        #expect(!transcripts.isEmpty)
        for transcript in transcripts {
            let replayed = try Recording(text: Self.header + transcript, file: page).replayed(
                at: packageFolder + "/README.md"
            ).text
            #expect(replayed == Self.header + transcript, "\(page) should read:\n\(replayed)")
        }
    }
}
