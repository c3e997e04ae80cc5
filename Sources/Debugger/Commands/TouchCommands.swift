import HierarchyRendering
import LayoutDiagnostics
import ProjectFiles
import UIModel
import UIRuntime

extension Command {
    static let touchCommands = [hittest, tap, scroll, taplog, tappable]

    private static let inOption = Option(
        "in", Argument("VIEW", .view), help: "Ask this view, with the point in its coordinates.")

    private static let hittest = Command(
        "hittest", summary: "Name the view that a touch hits, and why each other view under it does not get it.",
        arguments: [Argument("X,Y", .free)], options: [inOption], example: ["hittest 100,200"], traits: .inspects
    ) { session, call in
        let test = try session.hitTest(call[0].point(), in: call[option: "in"])
        return session.reply(to: test)
    }

    private static let tap = Command(
        "tap", summary: "Touch a point or the middle of a view, and fire the actions and segues that follow.",
        details: """
            Name the view, or give the title that a button, a bar item, a tab or a row shows. A view that something else \
            covers does not get the tap, as on a device. The app's own actions run, and so does what they put on the main queue.
            """,
        arguments: [Argument("X,Y|VIEW", .view)],
        options: [
            inOption, Option("taps", Argument("N", .free), help: "Tap so many times in a row."),
            Option("fingers", Argument("N", .free), help: "Touch with so many fingers."),
            Option("gesture", Argument("KIND", .cases(GestureRecognizer.Kind.self)), help: "Make another gesture."),
        ],
        example: ["tap 100,200"], traits: .needsLayout
    ) { session, call in
        var gesture = Gesture(
            try call[option: "gesture"]?.choice("a kind of gesture") ?? .tap,
            taps: try call[option: "taps"]?.count() ?? 1)
        gesture.fingers = try call[option: "fingers"]?.count() ?? 1
        if let word = call[option: "taps"], gesture.taps > 100 { throw word.refusal("a gesture has at most 100 taps") }
        let test = try session.hitTest(call[0], in: call[option: "in"])
        // The account of the hit comes first, as the actions can take its views away.
        let hit = TouchText(session.runtime).lines(for: test)
        var account: [String] = []
        let known = session.loadedCode?.interpreter.assumptions.count ?? 0
        try session.outOfContext {
            let happenings = try test.view.map { try session.runtime.touches.deliver(gesture, to: $0) } ?? []
            account = HappeningText(session.model).lines(for: happenings)
            _ = try session.finishingTransitions()
            if session.loadedCode != nil { try session.runtime.runUpdateCycle() }
        }
        account += session.loadedCode?.takeNarrative() ?? []
        account += session.notes(onSkippedAfter: known)
        return session.reply(to: test, lines: hit + account.map(\.onOneLine))
    }

    private static let scroll = Command(
        "scroll", summary: "Scroll a list or a scroll view, as far as its content goes.",
        details: """
            The distance is in points, and back is negative; or give `top` or `bottom`. With no VIEW, it is the largest \
            scroll view on screen. A list makes the cells that come into sight.
            """,
        arguments: [Argument("DISTANCE", .choice(["top", "bottom"])), Argument("VIEW", .view, .optional)],
        example: ["open Sessions/Samples/Shop", "scroll 200", "scroll top"], traits: [.needsLayout, .takesArithmetic]
    ) { session, call in
        let (model, word) = (session.model, call[0])
        let area = { (view: ViewID) in model.frames[view.index].width * model.frames[view.index].height }
        let shown = model.subtree(of: model.frontmostController.flatMap { model[$0].loadedView } ?? model.window).filter
        { model[$0].kind.isScrollView }
        guard let view = try call.optional(1).map(session.laidOutView) ?? shown.max(by: { area($0) < area($1) }),
            model[view].kind.isScrollView
        else {
            throw Refusal(
                call.arguments.count > 1 ? "\(call[1].text) is not a scroll view" : "there is no scroll view on screen")
        }
        let distance = word.text == "top" ? -Double.infinity : word.text == "bottom" ? .infinity : try word.number()
        try session.outOfContext { try session.runtime.scrolling.scroll(view, by: distance) }
        let parts = (model[view].list?.views ?? [:]).keys.compactMap { part -> (Int, Int)? in
            if case .item(let section, let index) = part { (section, index) } else { nil }
        }
        let rows = parts.min(by: <).flatMap { first in
            parts.max(by: <).map { ", showing [\(first.0), \(first.1)] to [\($0.0), \($0.1)]" }
        }
        return Reply("\(model.name(of: view)) is at \(model.geometry.boundsOrigin(of: view).text)\(rows ?? "")")
    }

    private static let taplog = Command(
        "taplog", summary: "Print the view and the gesture recognizers that a touch reaches, without firing them.",
        arguments: [Argument("X,Y", .free)], options: [inOption], example: ["taplog 100,200"], traits: .inspects
    ) { session, call in
        let test = try session.hitTest(call[0], in: call[option: "in"])
        guard let view = test.view else { return session.reply(to: test) }
        let recognizers = session.runtime.touches.recognizers(seeing: view).map {
            "  " + session.text(of: $0.recognizer, on: $0.view).onOneLine
        }
        return session.reply(to: test, lines: [session.engine.description(of: .view(view))] + recognizers)
    }

    private static let tappable = Command(
        "tappable", summary: "Say how much of a view can be tapped, and what is in the way.",
        arguments: [Argument("VIEW", .view)], example: ["tappable root.view"], traits: .inspects
    ) { session, call in
        let (model, view) = (session.model, try session.laidOutView(call[0]))
        let report = try Diagnoser(session.runtime).explainTaps(on: view)
        return Reply(lines: TouchText(session.runtime).lines(for: report)) {
            TappableRecord(
                view: model[view].identity.id, fraction: report.area.fraction, exact: report.area.isExact,
                obstacles: report.area.losses.map {
                    ObstacleRecord(view, $0.obstacle, fraction: $0.fraction, in: model)
                })
        }
    }
}

private struct HitRecord: Encodable {
    var view: Nullable<String>
    var passedOver: [ObstacleRecord]
}

private struct TappableRecord: Encodable {
    var view: String
    var fraction: Double
    var exact: Bool
    var obstacles: [ObstacleRecord]
}

private struct ObstacleRecord: Encodable {
    var view, reason, cause: String
    var fraction: Double?

    init(_ view: ViewID, _ obstacle: Obstacle, fraction: Double? = nil, in model: Model) {
        (self.view, cause) = (model[view].identity.id, model[obstacle.view].identity.id)
        reason = obstacle.kind.rawValue
        self.fraction = fraction
    }
}

extension Session {
    private var unknownFrames: Refusal {
        let known = model.allViews.first { model.isFrameKnown($0) && model.isOnScreen($0) }
        return Refusal(
            "the frames are unknown, so a touch cannot be followed",
            notes: ["open or paste a recursiveDescription, which has them"]
                + (known.map { ["or ask a view whose frame is known: hittest X,Y --in \(model.name(of: $0))"] } ?? []))
    }

    fileprivate func hitTest(_ point: Point, in word: Word?) throws -> HitTest {
        let test =
            try word.map(laidOutView).map { runtime.touches.hitTest(point, in: $0) } ?? runtime.touches.hitTest(point)
        guard model.isFrameKnown(test.root) else { throw unknownFrames }
        return test
    }

    /// A touch at a point, or on the middle of a view.
    fileprivate func hitTest(_ place: Word, in word: Word?) throws -> HitTest {
        // A bar item's custom view is not in the hierarchy, and lends the item its name.
        let isLoose = (try? view(place)).map {
            runsCode && model.superview(of: $0) == nil && !model[$0].identity.trace.isEmpty
        }
        let titled = (try? object(place)) == nil || isLoose == true ? view(showing: place.text) : nil
        if titled == nil, place.text.contains(",") { return try hitTest(place.point(), in: word) }
        if let word { throw word.refusal("--in goes with a point, not with a view") }
        let view = try titled ?? laidOutView(place)
        guard model.ancestry(of: view).allSatisfy(model.isFrameKnown) else { throw unknownFrames }
        guard model.isOnScreen(view), let frame = model.geometry.frame(of: view, in: nil) else {
            throw place.refusal(
                "\(place.text) cannot be touched: \(runtime.presenter.absence(of: view).text(in: model))")
        }
        guard !frame.isEmpty else {
            throw place.refusal("\(place.text) cannot be touched: its size is \(frame.size.text)")
        }
        return runtime.touches.touch(at: frame.center, in: model.root(of: view))
    }

    /// The view on screen with this text, title or accessibility label. One that a touch can reach comes first.
    private func view(showing title: String) -> ViewID? {
        let matches = model.screenRoots.flatMap(model.subtree).reversed().filter { view in
            let record = model[view]
            return [record.content.text, record.appearance.accessibilityLabel, record.content.placeholder].contains(
                title)
                && !model.ancestry(of: view).contains { model[$0].isHidden }
        }
        let isReached = { [self] (view: ViewID) -> Bool in
            let hit = model.geometry.frame(of: view, in: nil).flatMap {
                runtime.touches.touch(at: $0.center, in: model.root(of: view)).view
            }
            return hit.map { model.isDescendant(view, of: $0) || model.isDescendant($0, of: view) } ?? false
        }
        let isTarget = { [model] (view: ViewID) in
            model.ancestry(of: view).contains {
                model[$0].kind.isControl || model[$0].cell != nil || model[$0].interaction.builtInAction != nil
            }
        }
        return matches.first { isTarget($0) && isReached($0) } ?? matches.first(where: isReached) ?? matches.first
    }

    /// Selects the view that was hit, so that `bt` shows where the touch goes on to.
    fileprivate func reply(to test: HitTest, lines: [String]? = nil) -> Reply {
        if let view = test.view { selection = Selection(first: .view(view)) }
        return Reply(lines: lines ?? TouchText(runtime).lines(for: test)) { [model] in
            HitRecord(
                view: Nullable(test.view.map { model[$0].identity.id }),
                passedOver: test.passedOver.map { ObstacleRecord($0.view, $0.obstacle, in: model) })
        }
    }
}
