import ProjectFiles
import UIModel

/// Moves views, and tells the controllers and the first responder in them.
package struct ViewOperations: RuntimePart {
    package let runtime: Runtime

    /// `addSubview` and `insertSubview(_:at:)`.
    package func addSubview(_ view: ViewID, to parent: ViewID, at index: Int? = nil) throws(Refusal) {
        let (old, wasOnScreen) = (model.superview(of: view), runtime.hooks != nil && model.isOnScreen(view))
        try model.attach(view, to: parent, at: index) { () throws(Refusal) in
            try runtime.lifecycle.view(view, willMoveTo: parent)
            runtime.hooks?.view(view, willMoveTo: parent)
        }
        if old != parent { runtime.hooks?.view(view, didMoveFrom: old, wasOnScreen: wasOnScreen) }
    }

    /// `addArrangedSubview` and `insertArrangedSubview(_:at:)`.
    package func addArrangedSubview(_ view: ViewID, to stack: ViewID, at index: Int? = nil) throws(Refusal) {
        if model.superview(of: view) != stack { try addSubview(view, to: stack) }
        model.arrange(view, in: stack, at: index)
    }

    /// `insertSubview(_:aboveSubview:)`. In a stack view, the view is arranged after its sibling.
    package func insert(_ view: ViewID, above sibling: ViewID) throws(Refusal) {
        guard let parent = model.superview(of: sibling) else {
            throw Refusal("\(model.name(of: sibling)) has no superview")
        }
        let isStack = model[parent].kind == .stackView
        let others = (isStack ? model.links[parent.index].arrangedSubviews : model.subviews(of: parent)).filter {
            $0 != view
        }
        guard let index = others.firstIndex(of: sibling) else {
            throw Refusal("\(model.name(of: sibling)) is not arranged in \(model.name(of: parent))")
        }
        try isStack ? addArrangedSubview(view, to: parent, at: index + 1) : addSubview(view, to: parent, at: index + 1)
    }

    /// Returns the constraints that this deactivated.
    @discardableResult
    package func removeFromSuperview(_ view: ViewID) -> [ConstraintID] {
        guard let old = model.superview(of: view) else { return [] }
        let wasOnScreen = runtime.hooks != nil && model.isOnScreen(view)
        runtime.lifecycle.viewWillLeaveWindow(view)
        runtime.hooks?.view(view, willMoveTo: nil)
        defer { runtime.hooks?.view(view, didMoveFrom: old, wasOnScreen: wasOnScreen) }
        return model.detach(view)
    }

    /// Puts a controller's view in a superview, which it fills.
    func install(_ view: ViewID, in superview: ViewID) throws(Refusal) {
        if model[view].placement != .fill || model[view].isFragmentRoot {
            model.update(view) {
                $0.placement = .fill
                $0.autoresizingMask = .flexibleSize
                $0.isFragmentRoot = false
            }
        }
        try addSubview(view, to: superview)
    }

    /// Takes a view out of its superview, or off the screen if it is the top of an imported piece.
    func takeOffScreen(_ view: ViewID) {
        if model[view].isFragmentRoot {
            runtime.lifecycle.viewWillLeaveWindow(view)
            model.update(view) { $0.isFragmentRoot = false }
        }
        removeFromSuperview(view)
    }

    @discardableResult
    func addPrivateView(
        _ className: String, to superview: ViewID, at index: Int? = nil, kind: ViewKind = .view,
        placed rule: SystemPlacement? = nil, key: String? = nil
    ) throws(Refusal) -> ViewID {
        var view = View(private: className, kind: kind, placement: rule.map(Placement.system) ?? .fill)
        view.identity.key = key.map(model.freeName)
        let id = try model.makeView(view)
        try addSubview(id, to: superview, at: index)
        return id
    }

    /// A cell makes it when it is first asked for. Observed: since iOS 14, a table's cell then puts it over the subviews
    /// that it has, which lose their touches to it.
    package func contentView(of cell: ViewID, className: String) throws(Refusal) -> ViewID {
        let isContent = { (view: ViewID) in
            model[view].placement == .fill || model[view].className.hasSuffix("ContentView")
        }
        if let known = model[cell].cell?.contentView ?? model.subviews(of: cell).first(where: isContent) {
            return known
        }
        var content = View(
            .view, Identity(key: model.freeName(like: "\(model.name(of: cell)).contentView")), className: className)
        (content.placement, content.autoresizingMask, content.code.runsItsClass) = (.fill, .flexibleSize, true)
        content.preservesSuperviewLayoutMargins = model[cell].kind == .tableViewCell
        let covers = model[cell].kind == .tableViewCell && model[cell].cell?.accessory == nil
        let id = try model.makeView(content)
        try addSubview(id, to: cell, at: covers ? nil : 0)
        return id
    }

    /// Frees one of UIKit's views and those that UIKit put in it. Anything else in it is only detached.
    func discardPrivateView(_ view: ViewID) {
        var pending = [view]
        while let view = pending.popLast() {
            removeFromSuperview(view)
            guard model[view].isPrivate, model[view].controller == nil, model[view].identity.key == nil else {
                continue
            }
            pending += model.subviews(of: view)
            model.perform(.exists(.view(view), false))
        }
    }
}
