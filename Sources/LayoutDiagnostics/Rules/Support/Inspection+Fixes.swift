import LayoutEngine
import UIModel

extension Inspection {
    private static let mostTries = 8

    /// Whether one more search for fixes may be made.
    func takeSearch() -> Bool {
        defer { searchesLeft = max(searchesLeft - 1, 0) }
        return searchesLeft > 0 && fixLimit(1) > 0
    }

    /// The first few plans that clear the symptom and bring no other.
    func fixes(for rule: CheckRule, _ culprits: Culprits, among plans: [[Remedy]]) throws -> [Fix] {
        guard takeSearch() else { return [] }
        let (allowed, before) = (standingSymptoms.subtracting([Symptom.Key(rule, [culprits])]), keptSizes)
        var search = FixSearch(runtime, limit: fixLimit(2), mostTries: Self.mostTries)
        try search.consider(plans) {
            let after = Inspection(runtime, views: scope)
            return after.standingSymptoms.isSubset(of: allowed) && after.spoiledView(since: before) == nil
                ? .clears() : .fails
        }
        return search.fixes
    }

    /// Each view that shows something, with its strain if it is one that keeps its size.
    var keptSizes: [(view: ViewID, strain: Double?)] {
        inks.map { ($0.view, diagnoser.keepsItsSize($0.view) ? diagnoser.strain(of: $0.view) : nil) }
    }

    /// A view that is squeezed to nothing has no problems, and is not mended either.
    func spoiledView(since before: [(view: ViewID, strain: Double?)]) -> ViewID? {
        let shown = Set(inks.map(\.view))
        return before.first { view, strain in
            !shown.contains(view) && engine.exactFrame(of: view).isEmpty
                || strain.map { diagnoser.strain(of: view) > $0 + 1 } == true
        }?.view
    }

    /// Each way to change the anchor's value by `change` through one constraint's constant: lengths first, then gaps.
    func adjustments(of anchor: Anchor, by change: Double) throws -> [[Remedy]] {
        let summands = try engine.reasons(for: anchor).summands.filter { abs($0.multiplier) > .tolerance }
        let options = summands.compactMap { summand -> (remedy: Remedy, isLength: Bool)? in
            guard let id = ownConstraints(in: [summand]).first else { return nil }
            let equation = model[id].equation
            let constant = (equation.constant + change / summand.multiplier).rounded(
                change * summand.multiplier > 0 ? .up : .down)
            // A gap that changes its sign has become an overlap.
            guard constant * equation.constant > 0 else { return nil }
            return (.setConstant(id, constant), equation.second == nil)
        }
        return (options.filter(\.isLength) + options.filter { !$0.isLength }).map { [$0.remedy] }
    }

    /// Ways to move the view along the axis, by itself or with a view that holds it.
    func moves(of view: ViewID, _ axis: Axis, by distance: Double) throws -> [[Remedy]] {
        let container = container(of: view)
        return try model.ancestry(of: view).prefix { $0 != container }.prefix(4).flatMap { view in
            guard model[view].placement == .frame else {
                return try adjustments(of: Anchor(view, .origin(axis)), by: distance)
            }
            var frame = engine.exactFrame(of: view)
            frame.origin[axis] += distance.rounded(.awayFromZero)
            return [[Remedy.set(view, ViewProperties.frame.to(frame))]]
        }
    }
}
