import LayoutDiagnostics
import LayoutEngine
import ProjectFiles
import UIModel

/// Problems, placed on the picture.
extension PictureBuilder {
    /// Marks every view that is ambiguous or in a conflict, without the cost of explaining why.
    package mutating func markProblems() {
        // Finding a conflict's other members costs a search, so past these only the broken constraint's views are marked.
        let rules = engine.conflicts(limit: 100).flatMap(\.members) + engine.brokenRules
        for place in layers(in: rules) { picture.layers[place].isInConflict = true }
        for ambiguity in engine.ambiguities() {
            if let place = places[model.owner(of: ambiguity.item)] { picture.layers[place].isAmbiguous = true }
        }
        // A trace gives UIKit's own verdict, without the constraints that led to it.
        for place in picture.layers.indices where model[picture.layers[place].view].printed?.ambiguous != nil {
            picture.layers[place].isAmbiguous = true
        }
    }

    /// Adds a problem that points at the views. `ghost` is another frame for the first, in its superview.
    package mutating func add(_ problem: Picture.Callout, at views: [ViewID] = [], ghost: Rect? = nil) {
        var problem = problem
        problem.layers += views.compactMap { places[$0] }.filter { !problem.layers.contains($0) }
        if let ghost, let view = views.first, let origin = origin(ofSubviewsOf: model.superview(of: view)) {
            problem.ghosts.append(Rect(origin: ghost.origin.moved(origin.x, origin.y), size: ghost.size))
        }
        picture.problems.append(problem)
    }

    /// The chain is drawn along one line, as far as its views allow.
    package func problem(for conflict: ConflictExplanation) -> Picture.Callout {
        var problem = Picture.Callout(conflict, in: model)
        let (members, broken) = (conflict.conflict.members, conflict.conflict.broken)
        problem.layers = layers(in: [broken] + members)
        let axis = broken.equation.first.attribute.axis
        let narrowest = problem.layers.map { picture.layers[$0].box }.min { $0.size[axis.other] < $1.size[axis.other] }
        let limit = conflict.against?.summand.rule
        problem.dimensions = members.prefix(40).compactMap { rule in
            let isInLine = rule != limit && rule.equation.first.attribute.axis == axis
            var line = dimension(
                of: rule.equation, isBroken: rule == broken, across: isInLine ? narrowest?.center[axis.other] : nil)
            // The room that the chain must fit in goes beside it.
            if rule == limit, let narrowest, line?.from[axis.other] == narrowest.center[axis.other] {
                line?.from[axis.other] = narrowest.end(axis.other) + 6
                line?.to[axis.other] = narrowest.end(axis.other) + 6
            }
            return line
        }
        return problem
    }

    /// The view is drawn again at each end of its range. An open end stops at the superview's edge.
    package func problem(for ambiguity: AmbiguityExplanation) -> Picture.Callout {
        var problem = Picture.Callout(
            .warning, title: "ambiguous", headline: ambiguity.headline, notes: [ambiguity.cause] + ambiguity.notes,
            fixes: ambiguity.fixes)
        let (anchor, range, axis) = (ambiguity.anchor, ambiguity.range, ambiguity.anchor.attribute.axis)
        let view = model.owner(of: anchor.item)
        problem.layers = layers(of: ([anchor] + ambiguity.followers).map { model.owner(of: $0.item) })
        guard let own = rect(of: anchor.item) else { return problem }
        let room =
            rect(of: .view(anchor.item == .view(view) ? model.superview(of: view) ?? view : view)) ?? picture.bounds
        let isSize = anchor.attribute.isSize
        // How far the far edge, or the whole view, can go each way from where it is now.
        let back = range.low.map { $0 - range.value } ?? min(room.origin[axis] - own.origin[axis], 0)
        let forth = range.high.map { $0 - range.value } ?? max(room.end(axis) - own.end(axis), 0)
        problem.ghosts = [back, forth].map { shift in
            var ghost = own
            if isSize { ghost.size[axis] = max(own.size[axis] + shift, 0) } else { ghost.origin[axis] += shift }
            return ghost
        }
        let (from, to) = ((isSize ? own.end(axis) : own.origin[axis]) + back, own.end(axis) + forth)
        let ends = [range.low, range.high].map { $0?.text(decimals: 1) }
        let label =
            ends == [nil, nil]
            ? "any \(anchor.frameField)" : "\(anchor.frameField) \(ends[0] ?? "−∞") to \(ends[1] ?? "∞")"
        // Beside a small view, so as not to strike out its text.
        let across = own.size[axis.other] < 40 ? own.end(axis.other) + 4 : own.center[axis.other]
        problem.dimensions = [
            Picture.Dimension(
                from: Point(axis, along: from, across: across), to: Point(axis, along: to, across: across),
                label: label, style: .range)
        ]
        return problem
    }

    private func layers(in rules: [LayoutRule]) -> [Int] {
        let views = rules.flatMap { [$0.equation.first, $0.equation.second].compactMap { $0?.item } }.map(model.owner)
        // A frame that is fixed only holds the others, unless it is all there is to blame.
        let placed = views.filter { model[$0].controller == nil && model[$0].kind != .window }
        return layers(of: placed.isEmpty ? views : placed)
    }

    private func layers(of views: [ViewID]) -> [Int] {
        return views.compactMap { places[$0] }.distinct()
    }

    private func origin(ofSubviewsOf view: ViewID?) -> Point? {
        guard let view, let box = rect(of: .view(view)) else { return nil }
        return box.origin.moved(-model.geometry.boundsOrigin(of: view).x, -model.geometry.boundsOrigin(of: view).y)
    }
}
