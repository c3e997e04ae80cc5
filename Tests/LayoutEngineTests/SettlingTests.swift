import Testing
import UIModel

@testable import LayoutEngine

struct SettlingTests {
    private let model = Model()

    private func view(in superview: ViewID) throws -> ViewID {
        let view = try model.makeView(View())
        try model.attach(view, to: superview)
        for attribute in [Attribute.top, .leading, .trailing] {
            try model.makeConstraint(
                Constraint(Equation(Anchor(view, attribute), .equal, Anchor(superview, attribute))))
        }
        return view
    }

    /// The keyboard's top is at 516, so a panel that ends 600 above its own keyboard guide is covered more as it grows.
    private func panelThatChasesItsKeyboardGuide() throws -> ViewID {
        model.updateState { $0.environment.showsKeyboard = true }
        let panel = try view(in: model.window)
        let list = try view(in: panel)
        try model.makeConstraint(Constraint(Equation(Anchor(list, .height), .equal, constant: 600)))
        try model.makeConstraint(
            Constraint(Equation(Anchor(list, .bottom), .equal, Anchor(.system(panel, .keyboard), .top))))
        return panel
    }

    @Test func aLoopIsReportedAndUnrelatedEditsLeaveItWhereItWas() throws {
        let (panel, engine) = (try panelThatChasesItsKeyboardGuide(), Engine(model))
        try engine.layOut()
        #expect(engine.unsettled == .feedback(rounds: 10, moving: [panel]))
        let first = model.frames[panel.index]
        for _ in 0..<3 {
            _ = try view(in: model.window)
            try engine.layOut()
            #expect(model.frames[panel.index] == first)
        }
    }

    /// The badge's right margin is 12 short of the safe area, so the badge ends 4 short of it, less any inset of its own.
    /// It starts under the 59-point inset, and each round takes 4 points off that.
    @Test func aViewThatBacksOutOfAnInsetIsNoLoop() throws {
        model.updateState { $0.environment.isLandscape = true }
        var record = View()
        record.frame = Rect(x: 832, y: 0, width: 20, height: 20)
        let badge = try model.makeView(record)
        try model.attach(badge, to: model.window)
        let edge = Anchor(.system(model.window, .safeArea), .right)
        for equation in [
            Equation(edge, .equal, Anchor(badge, .rightMargin), constant: 12),
            Equation(Anchor(badge, .top), .equal, Anchor(model.window, .top)),
            Equation(Anchor(badge, .width), .equal, constant: 100),
            Equation(Anchor(badge, .height), .equal, constant: 20),
        ] {
            try model.makeConstraint(Constraint(equation))
        }
        let engine = Engine(model)
        try engine.layOut()
        #expect(engine.unsettled == nil && model.frames[badge.index].maxX == 852 - 59 - 4)
        #expect(engine.statistics.effort.rounds > 10)
    }

    @Test func aSolverThatRunsOutOfIterationsSaysSo() throws {
        let (box, engine) = (try view(in: model.window), Engine(model))
        try engine.layOut()
        for length in [10.0, 20, 30, 40, 50] {
            try model.makeConstraint(
                Constraint(
                    Equation(Anchor(box, .height), .greaterThanOrEqual, constant: length, priority: 600 - length)))
        }
        engine.system.solver.attemptLimit = 1
        try engine.layOut()
        #expect(engine.unsettled == .iterations)
        engine.system.solver.attemptLimit = nil
        try model.makeConstraint(Constraint(Equation(Anchor(box, .height), .lessThanOrEqual, constant: 50)))
        try engine.layOut()
        #expect(engine.unsettled == nil && model.frames[box.index].height == 50)
    }
}
