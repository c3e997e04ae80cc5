import HierarchyRendering
import LayoutDiagnostics
import Testing
import UIModel

struct FixTextTests {
    @Test func aFixIsPrintedWithTheNamesThatItWasFoundUnder() throws {
        let model = Model()
        let start = model.mark
        let row = try model.makeView(View(.stackView, Identity(key: "a1-b2", label: "row")))
        let width = Equation(Anchor(row, .width), .lessThanOrEqual, Anchor(model.window, .width), constant: -16)
        let id = try model.makeConstraint(Constraint(width, Identity(key: "wide")))
        let remedies: [Remedy] = [
            .set(row, ViewProperties.spacing.to(7.5)), .set(row, ViewProperties.text.to("say \"hi\"")),
            .setPriority(id, 999), .add(width),
        ]
        let fix = Fix(remedies, in: model, effect: "nothing moves")
        model.rollBack(to: start)
        #expect(
            fix.commands == [
                "view set row spacing=7.5", #"view set row text="say \"hi\"""#, "constraint set wide priority=999",
                "constraint add row.width <= window.width - 16",
            ])
    }
}
