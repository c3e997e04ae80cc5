import ProjectFiles
import UIModel

extension Refusal {
    /// The note under the reason of an exception.
    static func raises(_ exception: String = "NSInvalidArgumentException") -> String {
        "UIKit raises \(exception), and the app terminates"
    }
}

/// What keeps the two hierarchies trees, and in agreement.
extension Containment {
    func whyChild(_ id: ControllerID, of parent: ControllerID) -> String {
        "\(model.name(of: id)) was made a child of \(model.name(of: parent))\(model[id].placedBy.attribution)"
    }

    func whyPresented(_ id: ControllerID) -> String {
        "\(model.name(of: id)) was presented\((model[id].presentation?.origin).attribution)"
    }

    func checkIsNotPresented(_ id: ControllerID, toBecome role: String) throws(Refusal) {
        guard let presenter = model[id].presenting else { return }
        throw Refusal(
            "\(model.name(of: id)) cannot become \(role) while \(model.name(of: presenter)) is presenting it",
            notes: [whyPresented(id), "dismiss it first: dismiss \(model.name(of: presenter))"])
    }

    func checkCanAdopt(_ child: ControllerID, into parent: ControllerID) throws(Refusal) {
        try checkIsNotPresented(child, toBecome: "a child")
        guard model[child].kind != .alert else {
            throw Refusal(
                "\(model.name(of: child)) is an alert, which can only be presented",
                notes: ["present \(model.name(of: child))"])
        }
        try checkNesting(of: child, under: parent)
        // Observed: the same exception as for a view that moves, with other words.
        if model[child].parent == nil, model[child].printed == nil,
            let host = model[child].loadedView.flatMap(model.superview).flatMap(model.controller(owning:)),
            host != parent
        {
            throw Refusal(
                "child view controller:\(model.description(of: child)) should have parent view controller:"
                    + "\(model.description(of: host)) but requested parent is:\(model.description(of: parent))",
                notes: [
                    Refusal.raises("UIViewControllerHierarchyInconsistency"),
                    "the view of \(model.name(of: child)) is inside that of \(model.name(of: host))",
                    "take it out first: view remove \(model.name(of: child)).view",
                ], code: .exception)
        }
    }

    /// Refuses a loop of parents and presenters, and a tree past the limit.
    func checkNesting(of id: ControllerID, under other: ControllerID) throws(Refusal) {
        let above = Array(sequence(first: other) { model[$0].parent ?? model[$0].presenting })
        guard !above.contains(id) else {
            let place = id == other ? "itself" : "\(model.name(of: other)), which is under it"
            throw Refusal("\(model.name(of: id)) cannot go under \(place)")
        }
        guard above.count + (model.controllerTree(from: id).map(\.depth).max() ?? 0) < Limit.depth else {
            throw Refusal("controllers would be nested past the limit of 1,000 deep")
        }
    }

    /// Observed: UIKit raises when a child's view goes under any controller but its parent.
    func checkControllers(in view: ViewID, movingTo superview: ViewID) throws(Refusal) {
        var outermost: [ControllerID] = []
        model.walk(from: view) { view, _ in
            guard let id = model[view].controller else { return true }
            outermost.append(id)
            return false
        }
        guard !outermost.isEmpty, let host = model.controller(owning: superview) else { return }
        for id in outermost {
            guard let parent = model[id].parent, parent != host else { continue }
            throw Refusal(
                "child view controller:\(model.description(of: id)) should have parent view controller:"
                    + "\(model.description(of: host)) but actual parent is:\(model.description(of: parent))",
                notes: [
                    Refusal.raises("UIViewControllerHierarchyInconsistency"), whyChild(id, of: parent),
                    "move the controller with its view: controller add \(model.name(of: id)) --to \(model.name(of: host))",
                ], code: .exception)
        }
        for case .controller(let id) in runtime.responders.responderChain(from: .view(superview))
        where outermost.contains(id) {
            throw Refusal(
                "the view of \(model.name(of: id)) cannot go in \(model.name(of: superview)), whose responder chain leads back to it"
            )
        }
    }
}
