import Foundation
import ProjectChecking
import TestSupport
import Testing

@testable import Debugger

struct ConflictSourceTests {
    private static func screen(_ name: String, gap: Int = 30, height: String = "") -> String {
        """
        import UIKit
        class \(name): UIViewController {
            let card = UIView(), title = UILabel()
            override func viewDidLoad() {
                view.addSubview(card)
                card.addSubview(title)
                card.translatesAutoresizingMaskIntoConstraints = false
                title.translatesAutoresizingMaskIntoConstraints = false
                title.topAnchor.constraint(equalTo: card.topAnchor, constant: \(gap)).isActive = true
                title.bottomAnchor.constraint(equalTo: card.bottomAnchor, constant: -25).isActive = true
                card.heightAnchor.constraint(equalToConstant: \(height.isEmpty ? "44" : height)).isActive = true
            }
        }

        """.replacing("title", with: "name")
    }

    private static let log = conflictLog([
        "0xa1 V:|-(30)-[UILabel:0x1]   (active, names: '|':UIView:0x2 )",
        "0xa2 V:[UILabel:0x1]-(25)-|   (active, names: '|':UIView:0x2 )", "0xa3 UIView:0x2.height == 44   (active)",
    ])

    private func sources(in files: [String: String]) throws -> ConflictSources {
        let folder = try ScratchFolder(files)
        var explanation = try LogExplanation(Data(Self.log.utf8), name: "app.log")
        try explanation.trace(in: ProjectScreens(at: folder.path))
        return try #require(explanation.distinct[0].sources)
    }

    @Test func eachConstraintGetsItsLineAndTheFixIsAPatch() throws {
        let found = try sources(in: ["A.swift": Self.screen("A", gap: 8), "B.swift": Self.screen("B")])
        #expect(found.members.map { $0.places.map(\.text) } == [["B.swift:9"], ["B.swift:10"], ["B.swift:11"]])
        #expect(found.isUnique && found.patch?.changes.map { $0.path.hasSuffix("B.swift") } == [true])
    }

    @Test func twinsAreNotUnique() throws {
        let found = try sources(in: ["A.swift": Self.screen("A"), "B.swift": Self.screen("B")])
        #expect(!found.isUnique && found.screens == ["A", "B"])
    }

    @Test func aConstantThatChangesLaterStillMatches() throws {
        let found = try sources(in: ["A.swift": Self.screen("A", height: "90")])
        #expect(found.lines.contains { $0.hasSuffix("A.swift:11, where the constant is 90") })
        #expect(found.lines.contains { $0.contains("tried on the log alone") })
    }

    @Test func aStoryboardsElementsAreFound() throws {
        let inner = Sketch.label("name", "Hi", "0,30,20,20") + ""
        let card = Sketch.view(
            "view", "card", "0,100,100,44",
            holding: "<subviews>\(inner)</subviews>"
                + Sketch.constraints(["name.top card.top 30", "card.bottom name.bottom 25", "card.height 44"]))
        let found = try sources(in: ["Main.storyboard": Sketch.storyboard(card, Sketch.place("card", 0, 100))])
        #expect(found.isUnique && Set(found.members.flatMap(\.places)).count == 3)
    }

    @Test func thePromptTracesALogInTheOpenProject() throws {
        let folder = try ScratchFolder(["A.swift": Self.screen("A"), "app.log": Self.log])
        let text = Session(folder: folder.path).output("open A.swift\nopen app.log")
        #expect(text.contains("in the project, on this screen") && text.contains("A.swift:11"))
    }
}
