import ProjectFiles
import UIModel

extension ConsoleBuilder {
    func add(controllers dump: Dump<DescribedController>) throws(Refusal) {
        var ids: [ControllerID] = []
        var (depths, children) = ([Int](), [[Int]](repeating: [], count: dump.rows.count))
        for (index, (row, parent)) in zip(dump.rows, dump.parents).enumerated() {
            depths.append(parent.map { depths[$0] + 1 } ?? 1)
            guard depths[index] <= Limit.depth else {
                throw Refusal("controllers are nested past the limit of 1,000 deep", at: origin(row.line))
            }
            let id = try controller(row.node, line: row.line)
            ids.append(id)
            guard let parent else { continue }
            if row.isPresented {
                let printed = row.node.presentation
                let presentation = Presentation(
                    className: printed?.className ?? "UIPresentationController", address: printed?.address ?? 0,
                    origin: origin(row.line))
                link(id, presentedBy: ids[parent], as: presentation)
            } else if link(id, childOf: ids[parent]) {
                children[parent].append(index)
            }
        }
        for (index, id) in ids.enumerated() {
            let nodes = children[index].map { dump.rows[$0].node }
            model.update(id) {
                // A later dump of the same container replaces its list.
                $0.children = children[index].map { ids[$0] }
                $0.kind = dump.rows[index].node.kind(children: nodes)
                $0.definesPresentationContext = $0.kind == .navigation
                $0.selectedIndex = nodes.firstIndex { $0.state.isShowing } ?? 0
            }
        }
        makeRoot(ids[0])
    }

    /// Each line is the next responder of the one before.
    func add(chain: Dump<DescribedObject>) throws(Refusal) {
        var previous: Object?
        var lastController: ControllerID?
        for row in chain.rows {
            let object = try responder(row.node, after: previous, line: row.line)
            switch (previous, object) {
            case (nil, _):
                result.chainStarts.append(object)
            case (.view(let view), .view(let superview)):
                place(view, in: superview, by: .dump)
                fitMask(of: view)
            case (.view(let view), .controller(let id)):
                give(view, to: id)
            case (.controller(let id), .view(let superview)):
                if model[id].view == nil {
                    give(try makeUnprintedView(name: "\(model.name(of: id)).view", line: row.line), to: id)
                }
                if let view = model[id].view, model[view].printed?.isInWindow != false {
                    place(view, in: superview, by: .controllerChain)
                }
            case (.controller(let id), .controller(let presenter)) where model[id].presenting == nil:
                link(id, presentedBy: presenter, as: Presentation(style: .custom, address: 0, origin: origin(row.line)))
            default:
                break
            }
            if case .controller(let id) = object { lastController = id }
            if case .view(let view) = object, model[view].kind == .window, let lastController {
                makeRoot(lastController)
            }
            previous = object
        }
    }

    private func responder(_ node: DescribedObject, after previous: Object?, line: Int) throws(Refusal) -> Object {
        if node.isView { return .view(try view(node, line: line)) }
        let followsWindow = if case .view(let view) = previous { model[view].kind == .window } else { false }
        let object: Object
        if previous == .application || previous == .applicationDelegate || node.className.hasSuffix("AppDelegate") {
            object = .applicationDelegate
        } else if node.className.hasSuffix("Scene") {
            object = .windowScene
        } else if followsWindow || previous == .windowScene || node.className.hasSuffix("Application") {
            object = .application
        } else {
            return .controller(try controller(node.className, at: node.id.address, line: line))
        }
        model.updateState {
            $0.console.objects[object] = .init(className: node.className, address: node.id.address ?? 0)
        }
        return object
    }

    private func controller(_ className: String, at address: UInt64?, line: Int) throws(Refusal) -> ControllerID {
        let key = address.map(LoggedID.address)
        if case .controller(let known) = key.flatMap({ objects[$0] }) {
            note(.controller(known), isNew: false)
            return known
        }
        let name = ClassNames.name(forClass: className, fallback: "controller")
        let controller = Controller(
            ControllerKind(rawValue: className) ?? .plain, identity(key, name: name, line: line), className: className)

        let id = try model.makeController(controller)
        if let key { objects[key] = .controller(id) }
        note(.controller(id), isNew: true)
        return id
    }

    private func controller(_ node: DescribedController, line: Int) throws(Refusal) -> ControllerID {
        let id = try controller(node.className, at: node.address, line: line)
        model.update(id) {
            $0.printed?.appearance = .observed
            $0.appearanceState = node.state
        }
        guard let printed = node.view else { return id }
        let name = "\(model.name(of: id)).view"
        let item = LoggedItem(id: printed.address.map(LoggedID.address) ?? .key(name), className: printed.className)
        let view = try view(item, line: line)
        give(view, to: id)
        model.update(view) { $0.printed?.isInWindow = node.isInWindow }
        // A chain leads to the window even from a root whose view is out of it.
        if !node.isInWindow, model[view].printed?.superview == .controllerChain, model.superview(of: view) != nil {
            model.perform(.detach(view))
        }
        return id
    }

    /// The real view takes over from the one that stood in for it in a chain.
    private func give(_ view: ViewID, to id: ControllerID) {
        if let old = model[id].view, old != view {
            if let superview = model.superview(of: old) { place(view, in: superview, by: .controllerChain) }
            model.update(old) { $0.controller = nil }
            let isUnused = model.subviews(of: old).isEmpty && model.constraints(mentioning: old).isEmpty
            if model[old].printed?.existence == .assumed, isUnused { discard(.view(old)) }
        }
        model.update(view) { $0.controller = id }
        model.update(id) {
            $0.view = view
            $0.isViewLoaded = true
        }
    }

    /// Returns false where the link would make a loop, as an address that was used twice can.
    private func link(_ id: ControllerID, childOf parent: ControllerID) -> Bool {
        guard unlink(id, toGoUnder: parent) else { return false }
        model.update(id) { $0.parent = parent }
        return true
    }

    private func link(_ id: ControllerID, presentedBy presenter: ControllerID, as presentation: Presentation) {
        guard unlink(id, toGoUnder: presenter) else { return }
        if let rival = model[presenter].presented { _ = unlink(rival, toGoUnder: presenter) }
        model.update(presenter) { $0.presented = id }
        model.update(id) {
            $0.presenting = presenter
            $0.presentation = presentation
        }
    }

    private func unlink(_ id: ControllerID, toGoUnder new: ControllerID) -> Bool {
        guard !ancestry(of: new).contains(id) else { return false }
        if let parent = model[id].parent { model.update(parent) { $0.children.removeAll { $0 == id } } }
        if let presenter = model[id].presenting { model.update(presenter) { $0.presented = nil } }
        model.update(id) { ($0.parent, $0.presenting, $0.presentation) = (nil, nil, nil) }
        return true
    }

    private func makeRoot(_ id: ControllerID) {
        let top = ancestry(of: id).reduce(id) { $1 }
        model.updateState { $0.rootViewController = top }
    }

    private func ancestry(of id: ControllerID) -> some Sequence<ControllerID> {
        sequence(first: id) { [model] in model[$0].parent ?? model[$0].presenting }
    }
}

extension DescribedController {
    /// A custom class does not say what it subclasses, but the views of UIKit's containers give them away.
    fileprivate func kind(children: [DescribedController]) -> ControllerKind {
        if let kind = ControllerKind(rawValue: className) { return kind }
        if view?.className == "_UISplitViewControllerPanelImplView" { return .split }
        if view?.className == "_UIPageViewControllerContentView" { return .page }
        guard view?.className == "UILayoutContainerView" else { return .plain }
        if className.contains("Nav") { return .navigation }
        if className.contains("Split") { return .split }
        // A navigation controller shows its last child, and cannot hold another navigation controller.
        let holdsTabs =
            children.dropLast().contains { $0.state == .appeared }
            || children.contains { $0.view?.className == "UILayoutContainerView" }
        return className.contains("Tab") || holdsTabs ? .tabBar : .navigation
    }
}
