import UIModel

/// How much of a view a finger can reach, and what is in the way of the rest.
package struct TappableArea: Sendable {
    package struct Loss: Sendable {
        package var obstacle: Obstacle
        /// Of the view's area, from 0 to 1.
        package var fraction: Double
        /// The box around the part that is lost, in the view's coordinates.
        package var box: Rect
        /// Where a touch in that part goes instead.
        package var taker: ViewID?
    }

    package var fraction = 0.0
    /// Largest first.
    package var losses: [Loss] = []
    /// False where turned or very many edges cross the view, so that the figures come from a grid of samples.
    package var isExact = true

    package init() {}
}

extension Touches {
    private static let samplesAcross = 48

    /// Cuts the view along every edge that crosses it, and tries a touch in each piece.
    /// One index can serve many views, while the model stays as it is.
    package func tappableArea(of view: ViewID, using index: SubviewIndex? = nil) -> TappableArea {
        let (bounds, root) = (model.geometry.bounds(of: view), model.root(of: view))
        guard !bounds.isEmpty, let toRoot = model.geometry.transform(from: view, to: root),
            let fromRoot = toRoot.inverted
        else {
            return TappableArea()
        }
        var area = TappableArea()
        var (boxes, subviews, lineage) = ([Rect](), [ViewID: [ViewID]](), Set(model.ancestry(of: view)))
        var pending = [(root, fromRoot)]
        while let (other, toView) = pending.popLast() {
            let box = toView.apply(to: model.geometry.bounds(of: other))
            guard lineage.contains(other) || box.intersection(bounds) != nil && refusalOfTouches(by: other) == nil
            else {
                continue
            }
            if abs(toView.b) + abs(toView.c) > .tolerance, abs(toView.a) + abs(toView.d) > .tolerance {
                area.isExact = false
            }
            boxes.append(box)
            if let superview = model.superview(of: other) { subviews[superview, default: []].append(other) }
            // Only a control loses the touches that its subviews take.
            guard other != view || model[view].kind.isControl else { continue }
            var near = toView.inverted.flatMap { index?.subviews(of: other, near: $0.apply(to: bounds)) }
            // The way to the view is followed even where it lies outside.
            if let next = lineage.first(where: { model.superview(of: $0) == other }), near?.contains(next) == false {
                near = nil
            }
            pending += (near ?? model.subviews(of: other)).reversed().map {
                ($0, model.geometry.transformToSuperview(of: $0).then(toView))
            }
        }
        if let top = keyboardTop(in: root) {
            boxes.append(fromRoot.apply(to: Rect(origin: Point(x: 0, y: top), size: model.environment.screenSize)))
        }
        var cuts = Axis.allCases.map { axis in
            Set(
                boxes.flatMap { [$0.origin[axis], $0.end(axis)] }.map {
                    min(max($0, bounds.origin[axis]), bounds.end(axis))
                }
            )
            .sorted()
        }
        if !area.isExact || cuts.contains(where: { $0.count > Self.samplesAcross }) {
            area.isExact = false
            cuts = Axis.allCases.map { axis in
                (0...Self.samplesAcross).map {
                    bounds.origin[axis] + bounds.size[axis] * Double($0) / Double(Self.samplesAcross)
                }
            }
        }
        for (top, bottom) in zip(cuts[1], cuts[1].dropFirst()) where bottom - top > .tolerance {
            for (left, right) in zip(cuts[0], cuts[0].dropFirst()) where right - left > .tolerance {
                let piece = Rect(x: left, y: top, width: right - left, height: bottom - top)
                let test = touch(at: toRoot.apply(to: piece.center), in: root) { subviews[$0] ?? [] }
                area.add(piece, of: bounds, lostTo: obstacle(to: view, in: test), taker: test.view)
            }
        }
        area.losses.sort { $0.fraction > $1.fraction }
        return area
    }

    /// What kept the touch from the view, if anything did.
    package func obstacle(to view: ViewID, in test: HitTest) -> Obstacle? {
        if let passed = test.passedOver.first(where: { $0.view == view }) { return passed.obstacle }
        guard let hit = test.view else { return Obstacle(kind: .keyboard, view: view) }
        if hit != view, model[view].kind.isControl { return Obstacle(kind: .covered, view: hit) }
        return canceller(of: view, touching: hit).map { Obstacle(kind: .recognizer, view: $0) }
    }
}

extension TappableArea {
    fileprivate mutating func add(_ piece: Rect, of bounds: Rect, lostTo obstacle: Obstacle?, taker: ViewID?) {
        let share = piece.width / bounds.width * piece.height / bounds.height
        guard let obstacle else { return fraction += share }
        guard let index = losses.firstIndex(where: { $0.obstacle == obstacle }) else {
            return losses.append(Loss(obstacle: obstacle, fraction: share, box: piece, taker: taker))
        }
        losses[index].fraction += share
        losses[index].box = Rect(enclosing: losses[index].box.corners + piece.corners)
    }
}
