import HierarchyRendering
import LayoutDiagnostics
import LayoutEngine
import UIModel

extension Command {
    static let layoutCommands = [layout, why, flush]

    private static let layout = Command(
        "layout", summary: "Lay out, and explain conflicts and ambiguity, with fixes that were tried.",
        details: "It explains the first ten problems and lists the first ten views that moved since the last `layout`.",
        options: [
            Option("all", short: "a", help: "Explain every problem and list every move."),
            Option("stats", help: "Show the solver's work."),
        ],
        example: ["view add card", "constraint pin card --inset 16", "constraint add card.width == 400", "layout"],
        traits: .inspects
    ) { session, call in
        let (model, engine, limit) = (session.model, session.engine, call.has("all") ? Int.max : 10)
        let statistics = call.has("stats") ? engine.statistics.lines : []
        let report = try Diagnoser(session.runtime).report(limit: limit)
        let moves = engine.takeCountedMoves()
        let lines = report.lines(viewCount: engine.viewCount, moves: moves, moveLimit: limit, in: model)
        return Reply(lines: lines + statistics) {
            // Off screen, only what the user detached is of interest: not buried controllers or UIKit's leftovers.
            let roots = model.allViews.filter {
                model.superview(of: $0) == nil
                    && (model.isOnScreen($0) || model[$0].controller == nil && !model[$0].isPrivate)
            }
            return LayoutJSON(
                views: roots.flatMap(model.subtree), conflicts: engine.conflicts(), ambiguities: engine.ambiguities(),
                in: engine)
        }
    }

    private struct WhyResult: Encodable {
        var value: Double
        var range: [Double?]
        var constraints: [String]
        var lost: [String]
    }

    private static let why = Command(
        "why", summary: "Show the constraints that decide a value, and those that lost.",
        details: """
            Ask about `x`, `y`, `width`, `height`, any other anchor, or a scroll view's `contentWidth` or `contentHeight`. \
            Positions are in the superview's coordinates. A view alone gets all four parts of its frame.
            """,
        arguments: [Argument("ANCHOR", .anchor)],
        example: ["view add card", "constraint pin card --to superview.margins", "why card.width"], traits: .inspects
    ) { session, call in
        let (model, diagnoser) = (session.model, Diagnoser(session.runtime))
        let whole = (try? session.object(call[0])).flatMap(Item.init)
        let anchors =
            try whole.map { item in [.minX, .minY, .width, .height].map { Anchor(item, $0) } } ?? [
                session.anchor(call[0])
            ]
        let explanations = try anchors.map(diagnoser.explainValue)
        return Reply(lines: explanations.flatMap(\.lines)) {
            let ids = { (steps: [SumLine]) in
                steps.compactMap(\.summand.rule).filter { !$0.isFact }.map { $0.id(in: model) }
            }
            let results = explanations.map {
                WhyResult(
                    value: $0.range.value, range: [$0.range.low, $0.range.high], constraints: ids($0.steps),
                    lost: ids($0.losers))
            }
            return whole == nil ? results[0] : Dictionary(zip(anchors.map(\.frameField), results)) { first, _ in first }
        }
    }

    private static let flush = Command(
        "caflush", summary: "Lay out now, and say nothing.", example: ["caflush"], traits: .needsLayout
    ) { _, _ in Reply() }
}
