import Testing
import UIModel
import UIRuntime

/// An app whose overrides are given by each test.
private final class App: AppHooks {
    func intrinsicSize(of view: ViewID) -> Answer<Size> { .inherited }
    func view(_ view: ViewID, willMoveTo superview: ViewID?) {}
    func view(_ view: ViewID, didMoveFrom superview: ViewID?, wasOnScreen: Bool) {}
    func ask(_ call: DelegateCall) -> Bool? { nil }
    func runQueuedWork() -> Bool { false }
    func collapses(_ secondary: ControllerID, onto primary: ControllerID, in split: ControllerID) -> Bool { false }
    func declares(_ className: String) -> Bool { false }
    func setsIsHidden(of view: ViewID) -> Bool { false }
    func ignoresKeyboard(_ controller: ControllerID) -> Bool { false }
    func decode(_ archive: Archive, for controller: ControllerID) {}
    func prepare(for segue: Segue, from source: ControllerID, to destination: ControllerID, sender: ViewID?) {}
    func chose(action index: Int, of alert: ControllerID) {}
    func source(of list: ViewID) -> (any ListSource)? { nil }

    var received: [String] = []
    var onLoad: () -> Void = {}
    var nexts: [Object: Object?] = [:]
    var methods: [Object: String] = [:]
    var reach: [ViewID: Rect] = [:]

    func receive(_ event: Event) {
        received.append(event.callback)
        if event.callback == "loadView" { onLoad() }
    }

    func next(after responder: Object) -> Answer<Object?> { nexts[responder].map(Answer.overridden) ?? .inherited }
    func implements(_ selector: String, in responder: Object) -> Bool { methods[responder] == selector }
    func perform(_ selector: String, on responder: Object, sender: Object) { received.append(selector) }
    func hitTest(_ point: Point, in view: ViewID) -> Answer<ViewID?> { .inherited }
    func contains(_ point: Point, in view: ViewID) -> Answer<Bool> {
        reach[view].map { .overridden($0.contains(point)) } ?? .inherited
    }
}

struct HookTests {
    private let runtime = Runtime()
    private let app = App()
    private var model: Model { runtime.model }

    init() { runtime.hooks = app }

    private func button() throws -> ViewID {
        let view = try model.makeView(View(.button))
        try runtime.views.addSubview(view, to: model.window)
        model.setFrame(Rect(x: 100, y: 100, width: 20, height: 20), of: view)
        try runtime.engine.layOut()
        return view
    }

    @Test func theAppHearsEachCallbackAndCanMakeItsOwnView() throws {
        let (id, own) = (try model.makeController(Controller()), try model.makeView(View(.scrollView)))
        app.onLoad = { [model] in model.update(id) { $0.view = own } }
        try runtime.keyWindow.setRootViewController(id)
        #expect(app.received == ["loadView", "viewDidLoad", "viewWillAppear"])
        try runtime.runUpdateCycle()
        #expect(app.received.last == "viewDidAppear" && model.isOnScreen(own))
    }

    @Test func pointInsideCanWidenAndNarrowAView() throws {
        let view = try button()
        app.reach[view] = Rect(x: -10, y: -10, width: 20, height: 20)
        #expect(runtime.touches.hitTest(Point(x: 95, y: 95)).view == view)
        let missed = runtime.touches.hitTest(Point(x: 115, y: 115))
        #expect(missed.view == model.window && missed.passedOver.map(\.obstacle.kind) == [.overridden])
    }

    @Test func anActionFollowsAnOverriddenChain() throws {
        let (view, owner) = (try button(), Object.controller(try model.makeController(Controller())))
        app.methods[owner] = "save:"
        let action = TargetAction("save:", target: nil)
        #expect(runtime.responders.send(action, from: .view(view)).receiver == nil)
        app.nexts[.view(view)] = owner
        #expect(runtime.responders.send(action, from: .view(view)).receiver == owner)
        #expect(app.received == ["save:"])
    }

    @Test func showingWithNoNavigationControllerPresentsAndSaysWhyAsAValue() throws {
        let (root, detail) = (try model.makeController(Controller()), try model.makeController(Controller()))
        try runtime.keyWindow.setRootViewController(root)
        #expect(try runtime.navigation.show(detail, from: root) == [.presented(detail, .noNavigation(around: root))])
    }
}
