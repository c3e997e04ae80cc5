import LayoutDiagnostics
import Testing
import UIModel
import UIRuntime

struct FixSearchTests {
    private let runtime = Runtime()
    private var model: Model { runtime.model }

    private func view(_ kind: ViewKind = .view, frame: Rect? = nil) throws -> ViewID {
        let view = try model.makeView(View(kind))
        try runtime.views.addSubview(view, to: model.window)
        if let frame { model.setFrame(frame, of: view) }
        return view
    }

    @Test func aConflictsFixIsAnEditThatClearsItAndTheSearchLeavesNoTrace() throws {
        let box = try view()
        let widths = try [100.0, 120].map {
            try runtime.constraints.addConstraint(Constraint(Equation(Anchor(box, .width), .equal, constant: $0)))
        }
        try runtime.engine.layOut()
        let before = Records(of: model)
        let conflict = try #require(try Diagnoser(runtime).report().conflicts.first)
        #expect(Records(of: model) == before)
        #expect(abs(conflict.total - conflict.given) == 20)
        #expect(conflict.fixes.first?.remedies == [.deactivate(widths[1])])
        for fix in conflict.fixes {
            try runtime.trying {
                for remedy in fix.remedies { try remedy.apply(in: runtime) }
            } inspect: { _ in
                #expect(runtime.engine.brokenRules.isEmpty)
            }
        }
    }

    @Test func aTapsFixGrowsUntilEveryObstacleIsGone() throws {
        let frame = Rect(x: 0, y: 100, width: 80, height: 40)
        let (button, cover) = (try view(.button, frame: frame), try view(frame: frame))
        model.update(button) { $0.isEnabled = false }
        try runtime.engine.layOut()
        let fix = try #require(try Diagnoser(runtime).explainTaps(on: button).fixes.first)
        #expect(
            fix.remedies == [
                .set(button, ViewProperties.enabled.to(true)), .set(cover, ViewProperties.interaction.to(false)),
            ])
    }
}
