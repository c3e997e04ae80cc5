import LayoutEngine
import UIModel

/// `layoutIfNeeded`: solves, and calls the app's overrides on the way, until nothing is left to lay out.
///
/// Documented: constraints update from the bottom up, and then layout runs from the top down.
package struct LayoutPass: RuntimePart {
    /// Code that dirties its layout in every pass would hang UIKit. Here it is left as the last pass had it.
    private static let mostPasses = 12

    package let runtime: Runtime

    package func run(in roots: [ViewID]) throws(CancellationError) {
        for _ in 0..<Self.mostPasses {
            prepare(roots)
            try runtime.engine.layOut()
            var hasCalled = false
            var pending = Array(roots.reversed())
            while let view = pending.popLast() {
                if runtime.lists.layOutIfNeeded(view) {
                    hasCalled = true
                    prepare([view])
                    try runtime.engine.layOut()
                }
                if try layOutIfNeeded(view) { hasCalled = true }
                pending += model.subviews(of: view).reversed()
            }
            if !hasCalled { return }
        }
    }

    /// What UIKit asks before it solves: for constraints, and then for intrinsic sizes.
    package func prepare(_ roots: [ViewID]) {
        guard let hooks = runtime.hooks else { return }
        for view in roots.flatMap(model.subtree).reversed() where model[view].code.callbacks != nil {
            if model[view].code.callbacks?.needsUpdateConstraints == true {
                model.update(view) { $0.code.callbacks?.needsUpdateConstraints = false }
                if let id = model[view].controller { hooks.receive(Event(.controller(id), "updateViewConstraints")) }
                hooks.receive(Event(.view(view), "updateConstraints"))
            }
            if case .overridden(let size) = hooks.intrinsicSize(of: view) { adopt(size, for: view) }
            if let size = sizeOfTitle(view) { adopt(size, for: view) }
        }
    }

    /// A button keeps its title itself, so its label has none to measure.
    private func sizeOfTitle(_ label: ViewID) -> Size? {
        guard model[label].isPrivate, let button = model.superview(of: label), model[button].kind == .button else {
            return nil
        }
        return model.sizing.textLayout(of: button).map { Size(width: $0.size.width, height: $0.size.height) } ?? .zero
    }

    /// The answer is kept as a difference from the content's own size, so that it still holds when text wraps.
    private func adopt(_ size: Size, for view: ViewID) {
        let own = model.sizing.measureContent(of: view).size
        var record = model[view]
        for axis in Axis.allCases {
            let isGiven = size[axis] >= 0
            record.content.isSizeless[axis] = !isGiven
            record.content.padding[axis] = isGiven ? own[axis].map { size[axis] - $0 } ?? 0 : 0
            record.intrinsicSize[axis] = isGiven && own[axis] == nil ? size[axis] : nil
        }
        if record != model[view] { model.perform(.view(view, record)) }
    }

    private func layOutIfNeeded(_ view: ViewID) throws(CancellationError) -> Bool {
        guard let state = model[view].code.callbacks, let hooks = runtime.hooks else { return false }
        // Recalled: `layoutIfNeeded` passes over a view that is being laid out. The outer pass comes back to it.
        guard !state.isLayingOut else { return false }
        let now = geometry(of: view)
        guard state.needsLayout || state.laidOut != now else { return false }
        model.update(view) {
            $0.code.callbacks?.needsLayout = false
            $0.code.callbacks?.laidOut = now
            $0.code.callbacks?.isLayingOut = true
        }
        defer { model.update(view) { $0.code.callbacks?.isLayingOut = false } }
        func tell(_ callback: String) {
            if let id = model[view].controller { hooks.receive(Event(.controller(id), callback)) }
        }
        if now.safeAreaInsets != state.laidOut?.safeAreaInsets ?? .zero {
            hooks.receive(Event(.view(view), "safeAreaInsetsDidChange"))
            tell("viewSafeAreaInsetsDidChange")
        }
        tell("viewWillLayoutSubviews")
        try runtime.engine.layOut()
        hooks.receive(Event(.view(view), "layoutSubviews"))
        tell("viewDidLayoutSubviews")
        // What a view adds to itself while it is laid out does not dirty it.
        if model.subviews(of: view) != now.subviews {
            model.update(view) { $0.code.callbacks?.laidOut?.subviews = model.subviews(of: view) }
        }
        try runtime.engine.layOut()
        return true
    }

    private func geometry(of view: ViewID) -> LayoutCallbacks.Geometry {
        let subviews = model.subviews(of: view)
        return LayoutCallbacks.Geometry(
            size: model.frames[view.index].size, safeAreaInsets: model.geometry.safeAreaInsets(of: view),
            subviews: subviews,
            solvedFrames: subviews.filter { !model[$0].placement.isFixed }.map { model.frames[$0.index] })
    }
}
