import UIModel

/// A recognizer and the view that has it.
package struct AttachedRecognizer: Equatable, Sendable {
    package var recognizer: GestureRecognizer
    package var view: ViewID
}

/// Which of the recognizers that see a gesture recognize it.
extension Touches {
    /// What the recognizers make of one tap of a gesture.
    struct Contest {
        var winners: [AttachedRecognizer] = []
        /// Why others did not win, where the app has asked for that.
        var account: [Happening] = []
    }

    /// The recognizers that see a touch on the view, nearest first. Recalled: its own and its superviews'.
    package func recognizers(seeing view: ViewID) -> [AttachedRecognizer] {
        model.ancestry(of: view).flatMap { view in
            model[view].interaction.gestureRecognizers.reversed().map { AttachedRecognizer(recognizer: $0, view: view) }
        }
    }

    /// `tap` counts from 1. A recognizer of fewer taps than the gesture has is done each time that it has had them.
    func contest(for gesture: Gesture, tap: Int, on view: ViewID) -> Contest {
        var contest = Contest()
        let taps = { (one: AttachedRecognizer) in gesture.kind == .tap ? max(one.recognizer.numberOfTapsRequired, 1) : 1
        }
        let suited = recognizers(seeing: view).filter { one in
            let own = one.recognizer
            guard own.isEnabled, own.kind == gesture.kind, taps(one) <= gesture.taps else { return false }
            guard [.tap, .longPress, .swipe].contains(own.kind) ? own.numberOfTouchesRequired == gesture.fingers : true
            else { return false }
            let isRefused = [DelegateCall.shouldReceive(one, touchOn: view), .shouldBegin(one)].contains {
                runtime.hooks?.ask($0) == false
            }
            if isRefused, tap == 1 { contest.account.append(.keptOutByDelegate(one)) }
            return !isRefused
        }
        // Documented: a recognizer of more taps is not prevented by one of fewer.
        for one in suited.filter({ tap % taps($0) == 0 }).sorted(by: { taps($0) > taps($1) }) {
            let awaited = suited.first { $0 != one && tap <= gesture.taps / taps($0) * taps($0) && waits(one, for: $0) }
            if let awaited {
                if tap == 1 { contest.account.append(.waitedInVain(one, for: awaited)) }
            } else if givesWay(one, toControl: view, in: gesture) {
                guard contest.winners.isEmpty else { break }
                contest.account.append(.gaveWay(one.recognizer, on: one.view, to: model[view].kind))
                break
            } else if contest.winners.allSatisfy({ areSimultaneous($0, one) }) {
                contest.winners.append(one)
            }
        }
        return contest
    }

    /// The superview's recognizer that takes a single tap away from a control or a cell.
    func canceller(of view: ViewID, touching hit: ViewID) -> ViewID? {
        guard model[view].kind.isControl || cell(holding: view) == view && !model[hit].kind.isControl else {
            return nil
        }
        return contest(for: Gesture(), tap: 1, on: hit).winners.first {
            $0.recognizer.cancelsTouchesInView && !model.isDescendant($0.view, of: view)
        }?.view
    }

    /// Documented for the controls. Recalled: a text input's own recognizers are nearer than any superview's.
    private func givesWay(_ one: AttachedRecognizer, toControl view: ViewID, in gesture: Gesture) -> Bool {
        let kinds: [ViewKind] = [.button, .switch, .stepper, .segmentedControl, .pageControl, .textField, .textView]
        return one.view != view && gesture.kind == .tap && one.recognizer.numberOfTapsRequired == 1
            && one.recognizer.numberOfTouchesRequired == 1 && kinds.contains(model[view].kind)
            && model[view].interaction.isEditable
    }

    private func waits(_ one: AttachedRecognizer, for other: AttachedRecognizer) -> Bool {
        one.recognizer.awaitedKeys.contains(other.recognizer.key)
            || runtime.hooks?.ask(.shouldRequireFailure(one, of: other)) == true
            || runtime.hooks?.ask(.shouldBeRequiredToFail(other, by: one)) == true
    }

    /// Documented: a yes from either delegate is enough.
    private func areSimultaneous(_ one: AttachedRecognizer, _ other: AttachedRecognizer) -> Bool {
        [(one, other), (other, one)].contains {
            $0.recognizer.isSimultaneous || runtime.hooks?.ask(.shouldRecognizeTogether($0, with: $1)) == true
        }
    }
}
