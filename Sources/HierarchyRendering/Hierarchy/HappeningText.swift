import ProjectFiles
import UIModel
import UIRuntime

/// What a transition or a touch brought about, in words.
package struct HappeningText {
    private let model: Model

    package init(_ model: Model) {
        self.model = model
    }

    package func lines(for happenings: [Happening]) -> [String] { happenings.flatMap(lines) }

    package func lines(for delivery: ActionDelivery) -> [String] {
        let selector = delivery.action.selector
        if delivery.asked.isEmpty, let target = delivery.receiver {
            return ["\(selector) is sent to \(model.title(of: target))"]
        }
        let lack =
            delivery.action.target.map { "has lost its target, as \(model.title(of: $0)) was freed" } ?? "has no target"
        let start = delivery.startsAtFirstResponder ? "the first responder" : "the sender"
        var lines = ["\(selector) \(lack), so it goes along the responder chain from \(start)"]
        for question in delivery.asked {
            let answer =
                question.responder == delivery.receiver
                ? "takes it" : question.namesake.map { "no, though it has \($0)" } ?? "no"
            lines.append("  \(model.title(of: question.responder)): \(answer)")
        }
        guard delivery.receiver == nil else { return lines }
        lines += ["nobody takes \(selector), and nothing happens"] + delivery.misses.flatMap(self.lines)
        guard let first = delivery.custom.first else { return lines }
        let classes = listed(delivery.custom.map(model.className), limit: 3)
        return lines + [
            "  the code of \(classes) is not known; if it has the method: responder implement \(model.name(of: first)) \(selector)"
        ]
    }

    private func lines(for miss: ActionDelivery.Miss) -> [String] {
        switch miss {
        case .outsideChain(let id, let isInSendersChain):
            let cause = isInSendersChain ? ": the sender's chain has it, and the first responder's does not" : ""
            return ["  \(name(id)) implements it, but is not in this chain\(cause)"]
        case .freed(let id, let host):
            let freed = "  \(name(id)) implemented it, but was freed\(model[id].placedBy.attribution)"
            guard let host else { return [freed] }
            return [
                freed,
                "  its view was added without addChild: controller add \(name(id)) --to \(name(host)) would have kept it",
            ]
        }
    }

    private func lines(for happening: Happening) -> [String] {
        switch happening {
        case .pushed(let id, let navigation, let split):
            return [
                "\(name(id)) was pushed on \(name(navigation))" + (split.map { ": \(name($0)) is collapsed" } ?? "")
            ]
        case .presented(let id, let fallback):
            return ["\(name(id)) was presented" + (fallback.map { ": \(text(of: $0))" } ?? "")]
        case .becameDetail(let id, let split): return ["\(name(id)) is now the detail of \(name(split))"]
        case .replaced(let old, let new, let split): return ["\(name(new)) replaced \(name(old)) in \(name(split))"]
        case .popoverWithoutSource(let id):
            return [
                "warning: \(name(id)) is a popover on \(model.environment.device.name), and is centred for want of --source VIEW",
                "  in an app, UIKit raises NSGenericException: UIPopoverPresentationController "
                    + "(\(model.description(of: .presentationController(id)))) should have a non-nil sourceView or barButtonItem set "
                    + "before the presentation occurs.",
            ]
        case .detachedPresenter(let caller, let id, let absence):
            return [
                "warning: Presenting view controller \(model.description(of: id)) from detached view controller "
                    + "\(model.description(of: caller)) is discouraged.",
                "  \(absence.text(in: model))",
            ]
        case .segueRuns(let segue): return ["the \(segue.kind.rawValue) segue \(segue.name) runs"]
        case .embedSeguesRan(let id): return ["the view of \(name(id)) was loaded, which ran its embed segues"]
        case .customSegueTakenAsShow: return ["a custom segue's code does not run here, so it is taken as a show"]
        case .unwound(let id, let action, let certainty):
            let caveat =
                certainty == .assumed ? ", which is assumed to implement \(action) (choose another with --to)" : ""
            return ["unwound to \(name(id))\(caveat)"]
        case .action(let delivery, let event):
            let account = lines(for: delivery)
            return account.prefix(1).map { (event.map { "\($0.rawValue): " } ?? "") + $0 } + account.dropFirst()
        case .recognized(let recognizer, let view): return ["\(text(of: recognizer, on: view)) recognizes it"]
        case .gaveWay(let recognizer, let view, let kind):
            return ["\(text(of: recognizer, on: view)) gives way to the \(kind.rawValue)"]
        case .waitedInVain(let one, let other):
            return [
                "\(text(of: one.recognizer, on: one.view)) does not fire, as it requires \(other.recognizer.key) to fail"
            ]
        case .keptOutByDelegate(let one):
            return ["\(text(of: one.recognizer, on: one.view)) does not fire, as its delegate says no"]
        case .notEditable(let view):
            let cause = model[view].interaction.isEditable ? "its delegate says no" : "isEditable is false"
            return ["\(model.title(of: view)) does not begin editing, as \(cause)"]
        case .notSelectable(let cell, let list):
            return ["\(model.title(of: cell)) is not selected, as allowsSelection of \(model.title(of: list)) is false"]
        case .selectionRefused(let cell, let reason): return ["\(model.title(of: cell)) is not selected, as \(reason)"]
        case .swipedDown(let id, .dismissed): return ["\(name(id)) is swiped down, and dismissed"]
        case .swipedDown(let id, .givenUp): return ["\(name(id)) begins to go, and comes back"]
        case .swipedDown(let id, .refusedByDelegate):
            return ["\(name(id)) springs back, as presentationControllerShouldDismiss says no"]
        case .swipedDown(let id, .isModal(let modal)):
            return ["\(name(id)) springs back, as isModalInPresentation of \(name(modal)) is true"]
        case .touchesCancelled(let view):
            return ["\(model.title(of: view)) gets touchesCancelled, as cancelsTouchesInView is true"]
        case .keptByControl(let view):
            let events = model[view].interaction.actions.map(\.event.rawValue)
            let others = events.isEmpty ? "" : ": its actions are for \(listed(events))"
            return ["\(model.title(of: view)) keeps the touch, and has no action or segue for it\(others)"]
        case .passedOn(let chain):
            return [
                "no control or gesture recognizer takes it, so it goes on to \(listed(chain.map(model.title), limit: 8))"
            ]
        case .beganEditing(let view):
            return ["\(model.title(of: view)) becomes first responder, and the keyboard shows"]
        case .selectedCell(let view): return ["\(model.title(of: view)) is selected"]
        case .poppedBack(let navigation, let under): return ["\(name(navigation)) pops back to \(name(under))"]
        case .selectedTab(let tab): return ["\(name(tab)) is selected"]
        case .poppedToRoot(let tab): return ["\(name(tab)) is selected already, so it pops to its root"]
        case .dismissedAlert(let id): return ["\(name(id)) is dismissed"]
        case .tappedOutside(let id, true): return ["the tap is outside \(name(id)), which is dismissed"]
        case .tappedOutside(let id, false):
            return ["the dimming view behind \(name(id)) takes it, and \(name(id)) stays"]
        }
    }

    private func text(of fallback: Happening.Fallback) -> String {
        switch fallback {
        case .noNavigation(let sender): "\(name(sender)) is in no navigation or split view controller"
        case .noSplitView(let sender): "\(name(sender)) is in no split view controller"
        case .isNavigation: "a navigation controller cannot be pushed"
        case .collapsed(let split): "\(name(split)) is collapsed"
        }
    }

    private func text(of recognizer: GestureRecognizer, on view: ViewID) -> String {
        "\(recognizer.kind.className) \(recognizer.key) on \(model.title(of: view))"
    }

    private func name(_ id: ControllerID) -> String { model.name(of: id) }
}
