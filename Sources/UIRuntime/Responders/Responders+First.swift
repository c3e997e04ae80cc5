import ProjectFiles
import UIModel

extension Responders {
    /// Documented: false, but for enabled text fields, text views and search bars.
    package func canBecomeFirstResponder(_ responder: Object) -> Bool {
        if case .controller(let id) = responder { return model[id].canBecomeFirstResponder }
        return takesText(responder)
    }

    /// `becomeFirstResponder()`, refused where it would return false. A view that takes text brings up the keyboard.
    package func becomeFirstResponder(_ responder: Object) throws(Refusal) {
        let name = model.name(of: responder)
        guard canBecomeFirstResponder(responder) else {
            var note = "only an enabled text field, text view or search bar can, unless the class overrides it"
            if case .controller = responder { note = "allow it: controller set \(name) canBecomeFirstResponder=true" }
            throw Refusal("\(name) cannot become first responder: canBecomeFirstResponder is false", notes: [note])
        }
        guard let view = model.view(standingFor: responder), model.isOnScreen(view) else {
            throw Refusal("\(name) cannot become first responder: it is not in a window")
        }
        guard model.state.firstResponder != responder else { return }
        resignFirstResponder()
        runtime.send("becomeFirstResponder", to: responder)
        model.updateState {
            $0.firstResponder = responder
            if takesText(responder) { $0.environment.showsKeyboard = true }
        }
    }

    package func resignFirstResponder() {
        guard let responder = model.state.firstResponder else { return }
        runtime.send("resignFirstResponder", to: responder)
        model.updateState {
            $0.firstResponder = nil
            $0.environment.showsKeyboard = false
        }
    }

    private func takesText(_ responder: Object) -> Bool {
        guard case .view(let id) = responder else { return false }
        return [.textField, .textView, .searchBar].contains(model[id].kind) && model[id].isEnabled
    }
}
