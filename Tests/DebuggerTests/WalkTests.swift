import LayoutEngine
import TestSupport
import Testing
import UIModel

@testable import Debugger

/// Random commands of every kind in one session: views, constraints, controllers, devices, Swift and questions.
struct WalkTests {
    private static let steps = 40

    /// The set-up, and then commands, many of which are refused.
    private func commands(seed: Int) -> (setUp: String, walk: [String]) {
        var (layout, controllers) = (RandomLayout(seed: seed), RandomCommands(random: SeededRandom(seed: seed + 1000)))
        let views = ["p", "q", "r", "s", "t", "u"]
        layout.names = views
        let made = zip(views, ["UIView", "UILabel", "UIStackView", "UIScrollView", "UILabel", "UIView"]).map {
            "view add \($0) --to box --class \($1)"
        }
        let walk = (0..<Self.steps).map { _ in
            let view = layout.pick(views)
            let other = layout.pick([
                "\(view).alpha = 0.5", "\(view).addSubview(UILabel(frame: CGRect(x: 1, y: 2, width: 30, height: 20)))",
                "\(view).widthAnchor.constraint(equalToConstant: 90).isActive = true", "check", "why \(view)", "undo",
            ])
            return layout.pick([
                layout.edit(), layout.edit(), layout.edit(), controllers.next(), controllers.next(), other,
            ])
        }
        return (([controllers.setUp, "view add box --frame 0,100,300,400"] + made).joined(separator: "\n"), walk)
    }

    private func frames(of session: Session) -> [String] {
        session.output("caflush")
        return session.model.subtree(of: session.model.window).map { session.model.geometry.frame(of: $0).text }
    }

    @Test(arguments: 0..<12) func aRefusalChangesNothingAndUndoingLeadsBack(seed: Int) {
        let (setUp, walk) = commands(seed: seed)
        let session = Session(setUp + "\ncheckpoint set start")
        let first = Records(of: session.model)
        for line in walk where line != "undo" {
            let before = Records(of: session.model)
            if session.run(line)?.succeeded == false { #expect(Records(of: session.model) == before, "\(line)") }
        }
        let last = frames(of: session)
        session.output("checkpoint restore start")
        #expect(Records(of: session.model) == first)
        session.output("undo")
        #expect(frames(of: session) == last)
    }

    @Test(arguments: 20..<32) func whatIsKeptBetweenLayoutsIsWhatStartingOverFinds(seed: Int) throws {
        let (setUp, walk) = commands(seed: seed)
        let session = Session(setUp)
        for line in walk {
            session.output("caflush")
            session.run(line)
        }
        let (kept, broken) = (frames(of: session), session.engine.brokenRules)
        let fresh = Engine(session.model)
        try fresh.layOut()
        #expect(fresh.brokenRules == broken)
        #expect(frames(of: session) == kept)
    }

    @Test(arguments: 40..<46) func aSavedWalkReplays(seed: Int) throws {
        let ((setUp, walk), folder) = (commands(seed: seed), try ScratchFolder())
        let session = Session(folder: folder.path)
        session.output(setUp)
        for line in walk { session.run(line) }
        session.output("layout\nsession save walk.session")
        #expect(try Replay(contentsOf: folder["walk.session"]).differences.isEmpty)
    }

    /// The nth time that it asks, the answer is to stop.
    @Test(arguments: 60..<72) func anInterruptedCommandLeavesTheSessionAsItWas(seed: Int) {
        let (setUp, walk) = commands(seed: seed)
        let (session, undisturbed) = (Session(setUp), Session(setUp))
        for (index, line) in (walk + ["layout", "check"]).enumerated() {
            let before = Records(of: session.model)
            var asked = 0
            session.engine.shouldStop = {
                asked += 1
                return asked > index % 5
            }
            let outcome = session.run(line)
            session.engine.shouldStop = { false }
            if outcome?.text.contains("error: interrupted") == true {
                #expect(Records(of: session.model) == before, "\(line)")
                session.run(line)
            }
            undisturbed.run(line)
        }
        #expect(frames(of: session) == frames(of: undisturbed))
    }
}
