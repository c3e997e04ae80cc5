import SwiftInterpreter
import UIModel
import UIRuntime

/// Calls the delegates of recognizers, text inputs and presentation controllers.
extension AppCode {
    package func ask(_ call: DelegateCall) -> Bool? {
        var answer: Bool?
        attempt {
            guard let (delegate, name, arguments) = try message(for: call), delegate.asInstance != nil else { return }
            let given = try interpreter.callMethod(name, on: delegate.unwrapped, arguments)
            answer = given?.asBool
            if case .willDismiss = call { answer = true }
        }
        return answer
    }

    private typealias Message = (delegate: SwiftValue, name: String, arguments: [LabelledValue])

    private func message(for call: DelegateCall) throws -> Message? {
        func about(_ one: AttachedRecognizer, _ label: String, _ other: () throws -> SwiftValue) throws -> Message? {
            guard let (delegate, own) = try delegate(of: one) else { return nil }
            return (delegate, "gestureRecognizer", [(nil, own), (label, try other())])
        }
        switch call {
        case .shouldReceive(let one, let view):
            return try about(one, "shouldReceive") {
                let touch = try interpreter.makeInstance(of: "UITouch")
                try interpreter.setProperty("view", of: touch, to: value(for: view))
                return .object(touch)
            }
        case .shouldBegin(let one):
            return try delegate(of: one).map { ($0.delegate, "gestureRecognizerShouldBegin", [(nil, $0.own)]) }
        case .shouldRecognizeTogether(let one, let other):
            return try about(one, "shouldRecognizeSimultaneouslyWith") { try instance(of: other) }
        case .shouldRequireFailure(let one, let other):
            return try about(one, "shouldRequireFailureOf") { try instance(of: other) }
        case .shouldBeRequiredToFail(let one, let other):
            return try about(one, "shouldBeRequiredToFailBy") { try instance(of: other) }
        case .shouldBeginEditing(let view):
            guard let input = instances[.view(view)].map(SwiftValue.object),
                let delegate = input["delegate"] ?? self[extra: "delegate", of: input]
            else { return nil }
            let prefix = [.textField: "textField", .textView: "textView"][model[view].kind as ViewKind] ?? "searchBar"
            return (delegate, prefix + "ShouldBeginEditing", [(nil, input)])
        case .shouldDismiss(let id): return presentationMessage("ShouldDismiss", id)
        case .willDismiss(let id): return presentationMessage("WillDismiss", id)
        case .didDismiss(let id): return presentationMessage("DidDismiss", id)
        case .didAttemptToDismiss(let id): return presentationMessage("DidAttemptToDismiss", id)
        }
    }

    private func presentationMessage(_ name: String, _ id: ControllerID) -> Message? {
        guard let controller = instances[.controller(id)].map(SwiftValue.object) else { return nil }
        return ["presentationController", "sheetPresentationController", "popoverPresentationController"].lazy
            .compactMap { controller[$0]?.unwrapped }.compactMap { own -> Message? in
                guard let delegate = own["delegate"], delegate.asInstance != nil else { return nil }
                return (delegate, "presentationController" + name, [(nil, own)])
            }.first
    }

    private func delegate(of one: AttachedRecognizer) throws -> (delegate: SwiftValue, own: SwiftValue)? {
        let drawn = one.recognizer.delegate.flatMap { instances[$0] }.map(SwiftValue.object)
        guard let delegate = drawn ?? coded(one)?["delegate"], delegate.asInstance != nil else { return nil }
        return (delegate, try instance(of: one))
    }

    private func coded(_ one: AttachedRecognizer) -> SwiftValue? {
        instances[.view(one.view)].flatMap { self[extra: "gestureRecognizers", of: .object($0)] }?.asArray?.first {
            $0.asInstance?.recognizerKey == one.recognizer.key
        }
    }

    /// One from a storyboard or a command has no object of its own, and gets one for the call.
    private func instance(of one: AttachedRecognizer) throws -> SwiftValue {
        if let known = coded(one) { return known }
        let made = try interpreter.makeInstance(of: one.recognizer.kind.className)
        try interpreter.setProperty("view", of: made, to: value(for: one.view))
        return .object(made)
    }
}

extension SwiftInstance {
    /// What the model knows a gesture recognizer by.
    var recognizerKey: String { "recognizer\(serial)" }
}
