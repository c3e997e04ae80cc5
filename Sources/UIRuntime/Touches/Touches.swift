import UIModel

/// Which view a finger reaches, and what follows.
package struct Touches: RuntimePart {
    package let runtime: Runtime

    /// A touch on the screen. Recalled: windows are tried front to back, and the keyboard has one of its own.
    package func hitTest(_ point: Point) -> HitTest {
        let tests = model.screenRoots.filter(model.isFrameKnown).reversed().lazy.map { self.touch(at: point, in: $0) }
        return tests.first { $0.view != nil || !$0.passedOver.isEmpty }
            ?? touch(
                at: point,
                in: model.isFrameKnown(model.window)
                    ? model.window : model.screenRoots.last(where: model.isFrameKnown) ?? model.window)
    }

    /// `hitTest(_:with:)`, with the point in the view's own coordinates. `subviews` can leave out those that cannot matter.
    /// `isSuperCall` passes over the root's own override, which is the one that asks.
    ///
    /// UIKit stops at the first answer and at each view that refuses. This goes on, to say what was passed over.
    package func hitTest(
        _ point: Point, in root: ViewID, isSuperCall: Bool = false, subviews: ((ViewID) -> [ViewID])? = nil
    ) -> HitTest {
        var test = HitTest(root: root, point: point)
        var pending = [(view: root, point: point, obstacle: Obstacle?.none, isOpened: false)]
        var holders: Set<ViewID> = []
        while let (view, point, inherited, isOpened) = pending.popLast() {
            guard isOpened else {
                let isInBounds = model.geometry.bounds(of: view).contains(point)
                var (obstacle, isInside) = (inherited ?? refusalOfTouches(by: view), isInBounds)
                if inherited == nil, test.view == nil, let hooks = runtime.hooks {
                    if view != root || !isSuperCall, case .overridden(let hit) = hooks.hitTest(point, in: view) {
                        if let hit { (test.view, holders) = (hit, Set(model.ancestry(of: hit))) }
                        if hit == nil, isInBounds { obstacle = obstacle ?? Obstacle(kind: .overridden, view: view) }
                    } else if obstacle == nil, case .overridden(let answer) = hooks.contains(point, in: view) {
                        isInside = answer
                        if isInBounds, !answer { obstacle = Obstacle(kind: .overridden, view: view) }
                    }
                }
                if !isInside { obstacle = obstacle ?? Obstacle(kind: .outside, view: view) }
                if isInBounds || isInside { pending.append((view, point, obstacle, true)) }
                for subview in subviews?(view) ?? model.subviews(of: view) where model.isFrameKnown(subview) {
                    guard let inward = model.geometry.transformToSuperview(of: subview).inverted else { continue }
                    pending.append((subview, inward.apply(to: point), obstacle, false))
                }
                continue
            }
            if holders.contains(view) || model.isUndimmed(view) { continue }
            if let inherited {
                test.passedOver.append((view, inherited))
            } else if let hit = test.view {
                test.passedOver.append((view, Obstacle(kind: .covered, view: hit)))
            } else {
                (test.view, holders) = (view, Set(model.ancestry(of: view)))
            }
        }
        return test
    }

    /// A hit test from a window, which the keyboard can be in front of.
    package func touch(at point: Point, in root: ViewID, subviews: ((ViewID) -> [ViewID])? = nil) -> HitTest {
        var test = hitTest(point, in: root, subviews: subviews)
        guard let top = keyboardTop(in: root), point.y >= top, let hit = test.view else { return test }
        test.view = nil
        test.passedOver.insert((hit, Obstacle(kind: .keyboard, view: hit)), at: 0)
        return test
    }

    /// The siblings whose order puts the hit view in front of the other. If it is inside the other, there is only one.
    package func rivals(_ hit: ViewID, _ other: ViewID) -> (front: ViewID, behind: ViewID?) {
        let shared = model.commonAncestor(hit, other)
        let branch = { (view: ViewID) in model.ancestry(of: view).first { model.superview(of: $0) == shared } }
        return (branch(hit) ?? hit, branch(other))
    }

    func keyboardTop(in root: ViewID) -> Double? {
        model.environment.showsKeyboard && root == model.window
            ? model.environment.screenSize.height - model.environment.keyboardHeight : nil
    }

    /// Documented, but for a disabled control, which is recalled. Alpha counts view by view, and is not multiplied.
    package func refusalOfTouches(by view: ViewID) -> Obstacle? {
        let kind: Obstacle.Kind? =
            if model[view].isHidden {
                .hidden
            } else if model[view].alpha < 0.01 {
                .alpha
            } else if !model[view].isUserInteractionEnabled {
                .interactionOff
            } else {
                model[view].kind.isControl && !model[view].isEnabled ? .disabled : nil
            }
        return kind.map { Obstacle(kind: $0, view: view) }
    }
}
