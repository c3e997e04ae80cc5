import Testing
import UIModel
import UIRuntime

@testable import Debugger

/// Random commands, many of them misuses, on a few controllers of every kind.
struct RandomCommands {
    static let classes = [
        "a": "UIViewController", "b": "UIViewController", "c": "UIViewController", "d": "UIViewController",
        "e": "UITableViewController", "nav": "UINavigationController", "nav2": "UINavigationController",
        "tabs": "UITabBarController", "split": "UISplitViewController", "pager": "UIPageViewController",
        "alert": "UIAlertController",
    ]
    static let names = classes.keys.sorted() + ["root"]

    var random: SeededRandom

    var setUp: String {
        let controllers = Self.classes.sorted { $0.key < $1.key }.map { "controller add \($0) --class \($1)" }
        return (controllers + ["view add field --class UITextField --frame 20,300,200,40"]).joined(separator: "\n")
    }

    mutating func pick<Element>(_ choices: [Element]) -> Element { random.pick(choices) }

    mutating func next() -> String {
        let (x, y) = (pick(Self.names), pick(Self.names))
        let (style, container) = (
            pick(ModalPresentationStyle.allCases), pick(["nav", "nav2", "tabs", "split", "pager"])
        )
        let point = "\(pick([20, 100, 200, 370])),\(pick([30, 70, 320, 430, 800]))"
        let property = pick([
            "definesPresentationContext=true", "hidesBottomBarWhenPushed=true", "edgesForExtendedLayout=none",
            "navigationBar.hidden=true", "toolbar.hidden=false", "tabBar.translucent=false", "actions=OK,Cancel",
            "title=T",
        ])
        return pick([
            "controller add \(x) --to \(y)", "controller add \(x) --to \(container)",
            "controller add \(x) --to \(container)",
            "controller root \(x)", "controller root \(container)", "controller remove \(x)", "push \(x)",
            "push \(x) --on \(y)", "pop", "pop --root", "pop --cancel", "pop --to \(x)", "select \(x)", "select \(x)",
            "present \(x) --style \(style)", "present \(x) --style \(style) --source window",
            "present \(x) --from \(y) --style \(style)", "dismiss", "dismiss \(x)", "controller show \(x)",
            "controller show-detail \(x) --from \(y)", "controller set \(x) \(property)",
            "view add \(x).view --to \(y).view",
            "view remove \(x).view", "view add field --to \(x).view", "responder become field", "tap \(point)",
            "device set \(pick(["iphone-16", "ipad", "iphone-11 --landscape"]))",
            pick(["controller release \(x)", "controller add \(x)", "mwarning"]),
        ])
    }
}

/// All that a command can change.
private struct Records: Equatable {
    var views: [ViewID: View] = [:]
    var links: [ViewID: ViewLinks] = [:]
    var controllers: [ControllerID: Controller] = [:]
    var names: [String: Object]
    var state: AppState

    init(_ model: Model) {
        for id in model.allViews { (views[id], links[id]) = (model[id], model.links[id.index]) }
        for id in model.allControllers { controllers[id] = model[id] }
        (names, state) = (model.names, model.state)
    }
}

extension Model {
    /// Each way in which the hierarchies are inconsistent.
    fileprivate var faults: [String] {
        var faults: [String] = []
        func check(_ holds: Bool, _ fault: @autoclosure () -> String) { if !holds { faults.append(fault()) } }
        for id in allControllers {
            let (controller, name) = (self[id], name(of: id))
            check(
                controller.parent.map { self[$0].children.count { $0 == id } == 1 } ?? true,
                "\(name) is not a child of its parent")
            check(controller.children.allSatisfy { self[$0].parent == id }, "a child of \(name) has another parent")
            check(controller.presented.map { self[$0].presenting == id } ?? true, "\(name) presents one that denies it")
            check(controller.presenting.map { self[$0].presented == id } ?? true, "the presenter of \(name) denies it")
            check((controller.presenting == nil) == (controller.presentation == nil), "\(name) has half a presentation")
            let holders = [controller.parent != nil, controller.presenting != nil, id == state.rootViewController]
            check(holders.count { $0 } <= 1, "\(name) is held twice")
            check(controller.loadedView.map { self[$0].controller == id } ?? true, "the view of \(name) denies it")
            check(
                controller.appearanceState.isShowing == isInWindow(id),
                "\(name) is \(controller.appearanceState), in the window: \(isInWindow(id))")
        }
        for id in allViews {
            check(
                superview(of: id).map { subviews(of: $0).count { $0 == id } == 1 } ?? true,
                "\(title(of: id)) is not a subview of its superview")
            check(
                subviews(of: id).allSatisfy { superview(of: $0) == id && exists(.view($0)) },
                "\(title(of: id)) has a stray subview")
            guard self[id].controller != nil else { continue }
            let responders = Runtime(self).responders
            let last = responders.responderChain(from: .view(id)).last ?? .application
            check(responders.next(after: last) == nil, "the chain from \(title(of: id)) loops")
        }
        check(
            state.firstResponder.flatMap(view(standingFor:)).map(isOnScreen) ?? true,
            "the first responder is in no window")
        return faults
    }
}

/// The higher seeds reach rare cases: a container inside an alert, and one presented view inside another.
@Test(arguments: [UInt64](0..<40) + [232, 285, 645, 651, 693]) func randomCommandsKeepBothHierarchiesConsistent(
    seed: UInt64
) {
    var commands = RandomCommands(random: SeededRandom(state: seed))
    let session = Session(commands.setUp)
    // What may follow each appearance call. A swipe back that is given up turns a transition round halfway.
    let followers = [
        "viewDidDisappear": ["viewWillAppear"], "viewWillAppear": ["viewIsAppearing"],
        "viewIsAppearing": ["viewDidAppear"],
        "viewDidAppear": ["viewWillDisappear"], "viewWillDisappear": ["viewDidDisappear"],
    ]
    var (lastCalls, done) = (["root": "viewDidAppear"], [String]())
    for _ in 0..<70 {
        let (line, before) = (commands.next(), Records(session.model))
        guard let outcome = session.run(line) else { continue }
        var faults = session.model.faults
        if outcome.succeeded {
            done.append(line)
        } else if Records(session.model) != before {
            faults.append("refused '\(line)' changed something")
        }
        for event in outcome.events {
            if event.callback == "deinit" { lastCalls[event.target] = nil }
            guard followers[event.callback] != nil else { continue }
            let last = lastCalls[event.target] ?? "viewDidDisappear"
            let isTurn = line == "pop --cancel" && last.hasPrefix("viewWill")
            if followers[last]?.contains(event.callback) != true, !isTurn {
                faults.append("\(event.target) got \(event.callback) after \(last)")
            }
            lastCalls[event.target] = event.callback
        }
        if session.model.state.pendingCallbacks.isEmpty {
            faults += lastCalls.filter { !$0.value.hasPrefix("viewDid") }.map { "\($0.key) was left at \($0.value)" }
        }
        guard faults.isEmpty else {
            Issue.record("\(faults.joined(separator: "\n"))\nafter: \(done.joined(separator: "; "))")
            return
        }
    }
}
