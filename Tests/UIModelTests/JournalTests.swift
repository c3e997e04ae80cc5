import Testing

@testable import UIModel

struct JournalTests {
    private final class Document: OpenDocument {}

    private let model = Model()

    private func editEverything() throws {
        let card = try model.makeView(View(.stackView, Identity(key: "card")))
        let title = try model.makeView(View(.label, Identity(key: "title")))
        try model.attach(card, to: model.window)
        try model.attach(title, to: card)
        model.arrange(title, in: card)
        try model.addGuide(Guide(Identity(key: "gap"), owner: card))
        try model.makeConstraint(Constraint(Equation(Anchor(title, .width), .equal, Anchor(model.window, .width))))
        try model.makeController(Controller())
        model.updateState { $0.environment.isLandscape = true }
        model.perform(.document("Main.storyboard", Document()))
    }

    @Test func rollingBackAndDoingAgainGiveTheSameRecords() throws {
        let (start, before) = (model.mark, Records(of: model))
        try editEverything()
        let after = Records(of: model)
        let edits = model.rollBack(to: start)
        #expect(Records(of: model) == before && before != after)
        edits.forEach(model.perform)
        #expect(Records(of: model) == after)
    }

    @Test func aChangeThatMissesTheJournalShowsInTheRecords() {
        let before = Records(of: model)
        model.views[0].alpha = 0.5
        #expect(Records(of: model) != before)
    }

    @Test func aBrokenTreeIsNoticed() throws {
        try editEverything()
        #expect(model.treeFault(around: model.allViews) == nil)
        model.links[0].subviews = []
        #expect(model.treeFault(around: model.allViews) == "card and its superview disagree about its place")
    }

    @Test func aPropertyIsSetAndReadThroughOneEntry() {
        var stack = View(.stackView)
        ViewProperties.spacing.to(12).write(to: &stack)
        #expect(stack.stack.spacing == 12)
        #expect(ViewProperties.all.filter { $0.isCalled("spacing") }.map { $0.value(in: stack) } == [.number(12)])
        #expect(Set(ViewProperties.all.map(\.name)).count == ViewProperties.all.count)
    }
}
