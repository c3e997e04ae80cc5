import ProjectFiles
import UIModel

/// What keeps a view out of the window.
package enum Absence: Equatable, Sendable {
    case noSuperview
    case inside(detached: ViewID)
    case covered(ControllerID, by: ControllerID, at: Origin?)
    /// Its container shows another child, which was pushed at the origin if it is a navigation controller.
    case behind(ControllerID, shown: ControllerID, in: ControllerID, at: Origin?)
    case viewTakenOut(of: ControllerID)
    case moved(ControllerID, at: Origin)
    case neverShown(ControllerID)
    /// The view is in the window, and its controller is not in the tree.
    case notAddedAsChild(ControllerID)

    /// It is the note under one of UIKit's refusals too, and so is worded here.
    package func text(in model: Model) -> String {
        let name = { (id: ControllerID) in model.name(of: id) }
        switch self {
        case .noSuperview: return "it has no superview"
        case .inside(let top): return "it is inside \(model.title(of: top)), which has no superview"
        case .covered(let id, let over, let origin):
            return "the view of \(name(id)) left the window when \(name(over)) was presented\(origin.attribution)"
        case .behind(let id, let shown, let parent, let origin):
            let how = model[parent].kind == .navigation ? ", pushed\(origin.attribution)" : ""
            return "\(name(parent)) is not showing \(name(id)) but \(name(shown))\(how)"
        case .viewTakenOut(let id): return "the view of \(name(id)) was taken out of the window"
        case .moved(let id, let origin):
            return "\(name(id)) has been off screen since it was moved\(Optional(origin).attribution)"
        case .neverShown(let id): return "\(name(id)) was made\(model[id].identity.origin.attribution), and never shown"
        case .notAddedAsChild(let id): return "the view of \(name(id)) was added without addChild"
        }
    }
}

extension Presenter {
    package func absence(of view: ViewID) -> Absence {
        let top = model.root(of: view)
        return model[top].controller.map(absence) ?? (top == view ? .noSuperview : .inside(detached: top))
    }

    package func absence(of id: ControllerID) -> Absence {
        for ancestor in model.ancestry(of: id) {
            if let over = model[ancestor].presented, let presentation = model[over].presentation,
                presentation.style.removesPresenter
            {
                return .covered(ancestor, by: over, at: presentation.origin)
            }
            guard let parent = model[ancestor].parent, model[parent].kind.isContainer,
                let shown = model.visibleChildren(of: parent).last,
                !model.visibleChildren(of: parent).contains(ancestor)
            else { continue }
            return .behind(ancestor, shown: shown, in: parent, at: model[shown].placedBy)
        }
        let outermost = model.outermostAncestor(of: id)
        guard model.isUnattached(outermost) else { return .viewTakenOut(of: id) }
        return model[outermost].placedBy.map { .moved(outermost, at: $0) } ?? .neverShown(outermost)
    }

    /// Why UIKit would call the controller detached, if it would.
    func detachment(of caller: ControllerID) -> Absence? {
        guard model.isInWindow(caller) else { return absence(of: caller) }
        let outermost = model.outermostAncestor(of: caller)
        let isImported =
            model[outermost].loadedView.map { model.controller(owning: model.superview(of: $0) ?? $0) } == outermost
        return model.isUnattached(outermost) && !isImported ? .notAddedAsChild(outermost) : nil
    }
}
