import ProjectFiles
import UIModel

/// What a finger does.
package struct Gesture: Sendable {
    package var kind: GestureRecognizer.Kind
    package var taps: Int
    package var fingers = 1

    package init(_ kind: GestureRecognizer.Kind = .tap, taps: Int = 1) {
        self.kind = kind
        self.taps = taps
    }
}

extension Touches {
    /// Delivers a gesture to the view that it hit, fires what it sets off, and returns the account.
    package func deliver(_ gesture: Gesture, to view: ViewID) throws(Refusal) -> [Happening] {
        var account: [Happening] = []
        let front = model.frontmostController
        for tap in 1...(gesture.kind == .tap ? max(gesture.taps, 1) : 1) {
            // The taps that are left would land on another screen.
            guard tap == 1 || model.isOnScreen(view) && model.frontmostController == front else { break }
            account += try deliver(gesture, tap: tap, to: view)
        }
        guard account.isEmpty else { return account }
        if model[view].kind.isControl { return [.keptByControl(view)] }
        return [.passedOn(to: Array(runtime.responders.responderChain(from: .view(view)).dropFirst()))]
    }

    private func deliver(_ gesture: Gesture, tap: Int, to view: ViewID) throws(Refusal) -> [Happening] {
        runtime.send("touchesBegan", to: .view(view))
        var account = fire(.touchDown, of: view) + (tap > 1 ? fire(.touchDownRepeat, of: view) : [])
        let contest = contest(for: gesture, tap: tap, on: view)
        account += contest.account
        for winner in contest.winners {
            let (recognizer, holder) = (winner.recognizer, winner.view)
            account.append(.recognized(recognizer, on: holder))
            account += recognizer.actions.map { .action(runtime.responders.send($0, from: .view(holder)), nil) }
            account += try fireSegues(
                triggeredBy: .item(recognizer.key), in: model.controller(owning: holder), sender: holder)
        }
        if contest.winners.contains(where: \.recognizer.cancelsTouchesInView) {
            runtime.send("touchesCancelled", to: .view(view))
            let loser = model[view].kind.isControl ? view : cell(holding: view)
            if let loser { account.append(.touchesCancelled(in: loser)) }
            return account + fire(.touchCancel, of: view)
        }
        runtime.send("touchesEnded", to: .view(view))
        return gesture.kind == .tap || gesture.kind == .longPress ? try account + liftFinger(from: view) : account
    }

    private func liftFinger(from view: ViewID) throws(Refusal) -> [Happening] {
        var account: [Happening] = []
        switch model[view].kind {
        case .textField, .textView, .searchBar:
            guard model.state.firstResponder != .view(view), model.isOnScreen(view) else { break }
            guard model[view].interaction.isEditable, runtime.hooks?.ask(.shouldBeginEditing(view)) != false else {
                return [.notEditable(view)]
            }
            if case .view(let old) = model.state.firstResponder { account = fire(.editingDidEnd, of: old) }
            try runtime.responders.becomeFirstResponder(.view(view))
            return account + [.beganEditing(view)]
                + fire(.editingDidBegin, of: view)
        case .switch, .stepper, .segmentedControl, .pageControl:
            account = fire(.valueChanged, of: view) + fire(.primaryActionTriggered, of: view)
            // Recalled: a segmented control sends no touch events.
            if model[view].kind != .segmentedControl { account += fire(.touchUpInside, of: view) }
        case .button:
            account = fire(.touchUpInside, of: view) + fire(.primaryActionTriggered, of: view)
        default:
            account = fire(.touchUpInside, of: view)
        }
        if let action = model[view].interaction.builtInAction { return try account + perform(action, of: view) }
        let trigger = model[view].kind.isControl ? view : cell(holding: view) ?? view
        let owner = model.controller(owning: trigger)
        if trigger != view || cell(holding: view) == view {
            if let list = model.ancestry(of: trigger).first(where: { model[$0].kind.isScrollView }),
                !model[list].interaction.allowsSelection
            {
                return account + [.notSelectable(trigger, in: list)]
            }
            if let reason = runtime.lists.objection(toSelecting: trigger) {
                return account + [.selectionRefused(trigger, because: reason)]
            }
            account.append(.selectedCell(trigger))
            runtime.lists.select(trigger)
        }
        return try account + fireSegues(triggeredBy: .view(trigger), in: owner, sender: trigger)
    }

    func cell(holding view: ViewID) -> ViewID? {
        model.ancestry(of: view).first { model[$0].kind == .tableViewCell || model[$0].kind == .collectionViewCell }
    }

    private func fire(_ event: TargetAction.Event, of control: ViewID) -> [Happening] {
        model[control].interaction.actions.filter { $0.event == event }.map {
            .action(runtime.responders.send($0, from: .view(control)), event)
        }
    }

    private func fireSegues(triggeredBy trigger: Segue.Trigger, in source: ControllerID?, sender: ViewID)
        throws(Refusal) -> [Happening]
    {
        guard let source, let segue = model[source].segues.first(where: { $0.trigger == trigger && $0.kind != .embed })
        else {
            return []
        }
        return try [.segueRuns(segue)]
            + runtime.segues.perform(segue, from: source, sender: sender)
    }

    private func perform(_ action: BuiltInAction, of view: ViewID) throws(Refusal) -> [Happening] {
        switch action {
        case .back(let navigation):
            let under = try runtime.navigation.controller(underTopOf: navigation)
            try runtime.navigation.pop(to: under)
            return [.poppedBack(navigation, to: under)]
        case .selectTab(let tab):
            // Documented: a tap on the selected tab pops its navigation controller to the root.
            if model.isInWindow(tab), model[tab].kind == .navigation, model[tab].children.count > 1 {
                try runtime.navigation.pop(to: model[tab].children[0])
                return [.poppedToRoot(tab: tab)]
            }
            try runtime.navigation.select(tab)
            return [.selectedTab(tab)]
        case .barButtonItem(let item, let owner):
            let account: [Happening] =
                item.action.map { [.action(runtime.responders.send($0, from: .view(view)), nil)] } ?? []
            return try account + fireSegues(triggeredBy: .item(item.key), in: owner, sender: view)
        case .alertAction(let id):
            let title = model.subtree(of: view).lazy.compactMap { model[$0].content.text }.first
            try runtime.presenter.endPresentation(of: id)
            if let index = model[id].alert.actions.firstIndex(where: { $0 == title }) {
                runtime.hooks?.chose(action: index, of: id)
            }
            return [.dismissedAlert(id)]
        case .tapOutside(let id):
            // Recalled: alerts, and large sheets on a phone, ignore a tap outside.
            let isLargeSheet = model.environment.horizontalSizeClass == .compact && model[id].detent == .large
            let stays = model[id].kind == .alert ? model[id].alert.style == .alert : isLargeSheet
            guard !stays, runtime.presenter.refusalToDismiss(id) == nil else {
                return [.tappedOutside(id, dismisses: false)]
            }
            try runtime.presenter.dismissForUser(id)
            return [.tappedOutside(id, dismisses: true)]
        }
    }
}
