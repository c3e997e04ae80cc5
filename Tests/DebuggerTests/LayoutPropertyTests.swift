import LayoutDiagnostics
import LayoutEngine
import Testing
import UIModel

@testable import Debugger

/// Random edits of a few views, stacks and scroll views. Many are refused, and many conflict.
struct RandomLayout {
    private var random: SeededRandom
    var names = ["a", "b", "c", "d", "e", "f"]

    init(seed: Int) { random = SeededRandom(seed: seed) }

    mutating func pick<Choice>(_ choices: [Choice]) -> Choice { random.pick(choices) }

    mutating func session(edits: Int) -> Session {
        let session = Session("view add box --frame 0,100,300,400")
        for (index, name) in names.enumerated() {
            let kind = pick(["UIView", "UIView", "UILabel", "UIStackView", "UIScrollView"])
            session.output("view add \(name) --to \(pick(["box"] + names.prefix(index))) --class \(kind)")
        }
        for _ in 0..<edits { session.run(edit()) }
        return session
    }

    mutating func edit() -> String {
        let (view, other, constraint) = (
            pick(names), pick(names + ["box", "superview", "superview"]), "k\(pick(Array(1...12)))"
        )
        let edges = pick([
            ["leading", "trailing", "centerX", "leadingMargin"], ["top", "bottom", "centerY", "firstBaseline"],
        ])
        let (relation, priority) = (pick(["==", "==", "<=", ">="]), pick(["", "", " @250", " @750", " @999"]))
        let (size, number) = (pick(["width", "height"]), pick([0, 8, 20, 44, 130]))
        let property = pick([
            "hidden=true", "hidden=false", "intrinsic=\(number)x30", "frame=5,5,\(number),40", "translates=false",
            "mask=W+TM",
            "lines=0 text=\"one two three four\"", "axis=vertical", "alignment=center",
            "distribution=fillProportionally",
            "distribution=equalSpacing spacing=4", "direction=rtl", "offset=0,\(number)", "hugging=251",
        ])
        return pick([
            "constraint add \(view).\(pick(edges)) \(relation) \(other).\(pick(edges)) + \(number)\(priority)",
            "constraint add \(view).\(pick(edges)) \(relation) superview.\(pick(edges)) + \(number)\(priority)",
            "constraint add \(view).\(size) \(relation) \(number)\(priority)",
            "constraint add \(view).\(size) \(relation) \(other).\(size) * \(pick(["1", "1/3", "16/9"]))\(priority)",
            "constraint set \(constraint) constant=\(number)",
            "constraint \(pick(["deactivate", "activate", "remove"])) \(constraint)",
            "view set \(view) \(property)", "view set \(view) \(property)",
            pick(["view add \(view) --to \(pick(names + ["box"]))", "view front \(view)", "view remove \(view)"]),
        ])
    }
}

struct LayoutPropertyTests {
    @Test(arguments: 0..<60) func editingEndsWhereStartingOverDoes(seed: Int) throws {
        var random = RandomLayout(seed: seed)
        let session = random.session(edits: 0)
        for _ in 0..<40 {
            session.run(random.edit())
            try session.engine.layOut()
        }
        let (edited, fresh) = (session.engine, Engine(session.model))
        try fresh.layOut()
        #expect(edited.brokenRules == fresh.brokenRules)
        let free = { (engine: Engine) in Set(engine.ambiguities().flatMap(\.anchors)) }
        #expect(free(edited) == free(fresh))
        for view in session.model.allViews {
            let pairs = zip(edited.exactFrame(of: view).components, fresh.exactFrame(of: view).components)
            #expect(pairs.allSatisfy { abs($0 - $1) < 1e-4 }, "\(session.model.name(of: view)): \(Array(pairs))")
        }
    }

    @Test(arguments: 100..<140) func sumsAddUpAndExplainingChangesNothing(seed: Int) throws {
        var random = RandomLayout(seed: seed)
        let session = random.session(edits: 40)
        try session.engine.layOut()
        let (frames, mark, diagnoser) = (session.model.frames, session.model.mark, Diagnoser(session.runtime))
        for conflict in try diagnoser.report().conflicts {
            #expect(conflict.total > conflict.given, "\(conflict.headline)")
            #expect(abs(conflict.conflict.summands.map(\.value).reduce(0, +) - conflict.conflict.shortfall) < 1e-6)
        }
        for view in session.model.subtree(of: session.model.window) {
            let why = try diagnoser.explainValue(of: Anchor(view, .width))
            #expect(
                !why.range.isDecided || abs(why.steps.map(\.value).reduce(0, +) - why.range.value) < 1e-6, "\(why.name)"
            )
        }
        #expect(session.model.frames.map(\.text) == frames.map(\.text) && session.model.mark == mark)
    }

    @Test(arguments: 200..<230) func fixesWorkAsTheCommandsThatTheyPrint(seed: Int) throws {
        var random = RandomLayout(seed: seed)
        let session = random.session(edits: 40)
        let engine = session.engine
        try engine.layOut()
        let (report, broken, mark) = (try Diagnoser(session.runtime).report(), engine.brokenRules, session.model.mark)
        func check(_ fix: Fix, _ holds: () -> Bool) throws {
            session.output(fix.commands.joined(separator: "\n"))
            try engine.layOut()
            #expect(holds() && engine.brokenRules.count <= broken.count, "\(fix.commands)")
            session.model.rollBack(to: mark)
        }
        for conflict in report.conflicts {
            for fix in conflict.fixes { try check(fix) { engine.brokenRules != broken } }
        }
        for ambiguity in report.ambiguities {
            for fix in ambiguity.fixes { try check(fix) { !engine.isFree(ambiguity.anchor) } }
        }
    }
}
