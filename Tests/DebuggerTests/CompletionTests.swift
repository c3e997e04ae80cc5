import TestSupport
import Testing
import UIModel

@testable import Debugger

struct CompletionTests {
    private let session = Session(
        """
        view add card
        view add caption --class UILabel
        constraint add card.width == 80 --name cardWidth
        checkpoint set before
        command alias tweak view set
        """)

    private func completing(_ line: String) -> String {
        let completion = session.completion(for: line)
        return line.dropLast(completion.replaced.count) + completion.replacement
    }

    @Test(arguments: [
        ("brea", "breakpoint "), ("br com a", "br com add "), ("help view dis", "help view distance "),
        ("view add x --cl", "view add x --class "), ("view add x --class uilab", "view add x --class UILabel "),
        ("view add x --to=cap", "view add x --to=caption "), ("view add x --to car", "view add x --to card "),
        ("constraint remove car", "constraint remove cardWidth "), ("view set card alp", "view set card alpha="),
        ("view set card hidden=t", "view set card hidden=true "), ("hide card.superv", "hide card.superview"),
        ("constraint add card.top==cap", "constraint add card.top==caption."), ("why card.hei", "why card.height "),
        ("p 2*card.frame.wid", "p 2*card.frame.width"), ("po [capt", "po [caption"),
        ("p root.view.subviews[0].alp", "p root.view.subviews[0].alpha"), ("b viewDidLo", "b viewDidLoad "),
        ("diff be", "diff before "), ("twe", "tweak "), ("tweak cap", "tweak caption "),
        ("command alias x view se", "command alias x view set "), ("settings set tr", "settings set trace-events "),
    ])
    func completes(line: String, expected: String) {
        #expect(completing(line) == expected)
    }

    @Test(arguments: ["nonsense ca", "view add x --text ca", "hide card # ca", "hide nobody.su", "undo “ca"])
    func leavesAlone(line: String) {
        #expect(completing(line) == line)
        #expect(session.completion(for: line).choices == [])
    }

    @Test func listsTheChoicesOnceThereIsNothingToAdd() {
        #expect(completing("hide c") == "hide ca")
        #expect(session.completion(for: "hide ca").choices.map(\.label) == ["caption", "card"])
    }

    @Test func listsOnlyTheFirstOfManyChoices() {
        for number in 100..<400 { session.output("view add row\(number)") }
        let completion = session.completion(for: "hide row")
        #expect(completion.choices.map(\.label) == (100..<220).map { "row\($0)" })
        #expect(completion.unlistedCount == 180)
    }

    @Test func quotesAPathAndClosesTheQuoteAtAFile() throws {
        let folder = try ScratchFolder(["My Scripts/a.uidb": "", ".hidden": ""])
        session.folder = folder.path
        #expect(completing("command source ") == "command source \"My Scripts/")
        #expect(completing("command source \"My Scripts/") == "command source \"My Scripts/a.uidb\" ")
        withExtendedLifetime(folder) {}
    }

    @Test func noPrefixOfAnExampleChangesTheSession() {
        let mark = session.model.mark
        for line in Set(Command.all.flatMap(\.example)) {
            for end in line.indices where " .-=\"[".contains(line[end]) {
                _ = session.completion(for: String(line[...end]))
            }
        }
        #expect(session.model.mark == mark)
        #expect(session.model.events == [])
    }
}
