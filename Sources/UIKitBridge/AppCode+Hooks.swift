import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// Calls the app's overrides where UIKit would.
extension AppCode: AppHooks {
    package func receive(_ event: Event) {
        // The list controllers' own `loadView` is code too.
        if case .controller(let id) = event.target, event.callback == "loadView" {
            defer { decodeSceneViews(of: id) }
            guard let target = instances[event.target] else { return }
            loading.insert(id)
            defer { loading.remove(id) }
            return attempt { try interpreter.callMethod("loadView", on: .object(target)) }
        }
        if case .controller(let id) = event.target, event.callback == "viewDidLoad",
            let root = instances[event.target].flatMap({ self[extra: "root", of: .object($0)] })
        {
            attempt { try raising { try runtime.containment.addChild(controller(root), to: id) } }
        }
        if event.callback == "didScroll", let list = instances[event.target].map(SwiftValue.object),
            let delegate = list["delegate"], delegate.asInstance != nil
        {
            return attempt { try interpreter.callMethod("scrollViewDidScroll", on: delegate, [(nil, list)]) }
        }
        defer {
            if case .controller(let id) = event.target, event.callback == "viewWillAppear", model[id].runsItsClass,
                let rows = archives[id]?.staticRows
            {
                attempt { try StaticRows(code: self).resize(rows) }
            }
        }
        guard let target = overrider(of: event.callback, event.target) else { return }
        attempt { try arguments(of: event).map { try interpreter.callMethod(event.callback, on: target, $0) } }
    }

    /// `nil` for the callbacks that are not passed on, as code itself calls them to bring their event about.
    private func arguments(of event: Event) throws -> [LabelledValue]? {
        switch event.callback {
        case "viewWillAppear", "viewIsAppearing", "viewDidAppear", "viewWillDisappear", "viewDidDisappear":
            return [(nil, .bool(false))]
        case "willMove": return [("toParent", try value(for: event.argument))]
        case "didMove":
            guard case .controller(let id) = event.target else { return nil }
            return [("toParent", try value(for: model[id].parent))]
        case "traitCollectionDidChange": return [(nil, .null)]
        case "viewWillTransition":
            let coordinator = try interpreter.makeInstance(of: "UIViewControllerTransitionCoordinator")
            return [("to", try value(model.environment.screenSize)), ("with", .object(coordinator))]
        case "becomeFirstResponder", "resignFirstResponder", "willTransition", "prepare", "deinit": return nil
        default: return event.callback.hasPrefix("touches") ? nil : []
        }
    }

    package func next(after responder: Object) -> Answer<Object?> {
        answer("next", of: responder) {
            try interpreter.property("next", of: $0)
        } read: {
            object(of: $0)
        }
    }

    package func implements(_ selector: String, in responder: Object) -> Bool {
        instances[responder].map { interpreter.responds(.object($0), toSelector: selector) } ?? false
    }

    package func perform(_ selector: String, on responder: Object, sender: Object) {
        guard let target = instances[responder].map(SwiftValue.object) else { return }
        attempt { try ControlBinding(code: self).deliver(selector, to: target, from: value(for: sender)) }
    }

    package func hitTest(_ point: Point, in view: ViewID) -> Answer<ViewID?> {
        answer("hitTest", of: .view(view)) {
            try interpreter.callMethod("hitTest", on: $0, [(nil, value(point)), ("with", .null)])
        } read: {
            try optionalView($0)
        }
    }

    package func contains(_ point: Point, in view: ViewID) -> Answer<Bool> {
        answer("point", of: .view(view)) {
            try interpreter.callMethod("point", on: $0, [("inside", value(point)), ("with", .null)])
        } read: {
            try $0.bool()
        }
    }

    package func intrinsicSize(of view: ViewID) -> Answer<Size> {
        let name =
            overrider(of: "textRect", .view(view)) != nil && model[view].kind == .label
            ? "textRect" : "intrinsicContentSize"
        return answer(name, of: .view(view)) {
            try interpreter.property("intrinsicContentSize", of: $0)
        } read: {
            try $0.size()
        }
    }

    package func view(_ view: ViewID, willMoveTo superview: ViewID?) {
        guard let target = overrider(of: "willMove", .view(view)) else { return }
        attempt {
            try interpreter.callMethod("willMove", on: target, [("toSuperview", value(for: superview))])
            let window = superview.map(model.root).flatMap { model[$0].kind == .window ? $0 : nil }
            guard (window != nil) != model.isOnScreen(view) else { return }
            try interpreter.callMethod("willMove", on: target, [("toWindow", value(for: window))])
        }
    }

    package func view(_ view: ViewID, didMoveFrom superview: ViewID?, wasOnScreen: Bool) {
        receive(Event(.view(view), "didMoveToSuperview"))
        if let parent = model.superview(of: view), let target = overrider(of: "didAddSubview", .view(parent)) {
            attempt { try interpreter.callMethod("didAddSubview", on: target, [(nil, value(for: view))]) }
        }
        guard model.isOnScreen(view) != wasOnScreen else { return }
        for moved in model.subtree(of: view).reversed() { receive(Event(.view(moved), "didMoveToWindow")) }
    }

    package func collapses(_ secondary: ControllerID, onto primary: ControllerID, in split: ControllerID) -> Bool {
        guard let own = instances[.controller(split)].map(SwiftValue.object),
            let delegate = self[extra: "delegate", of: own],
            delegate.asInstance != nil
        else { return false }
        var answer: SwiftValue?
        attempt {
            let arguments = [
                (nil, own), ("collapseSecondary", try value(for: secondary)), ("onto", try value(for: primary)),
            ]
            answer = try interpreter.callMethod("splitViewController", on: delegate, arguments)
        }
        return answer?.asBool == true
    }

    package func chose(action index: Int, of alert: ControllerID) {
        guard
            let action = instances[.controller(alert)].flatMap({
                SwiftValue.object($0)["actions"]?.asArray?.dropFirst(index).first
            }),
            let handler = action["_handler"], handler.asFunction != nil
        else { return }
        attempt { try interpreter.call(handler.unwrapped, [action]) }
    }

    package func source(of list: ViewID) -> (any ListSource)? {
        guard fault == nil, let value = instances[.view(list)].map(SwiftValue.object) else { return nil }
        let client = ListClient(code: self, id: list, list: value)
        return model[list].kind == .tableView ? TableSource(client: client) : CollectionSource(client: client)
    }

    package func runQueuedWork() -> Bool {
        guard interpreter.hasQueuedWork else { return false }
        let before = model.mark
        attempt { try interpreter.drainQueue(within: 1, rounds: 2) }
        return model.mark != before
    }

    /// The object, if its class is the app's and gives it this member.
    private func overrider(of name: String, _ object: Object) -> SwiftValue? {
        guard fault == nil, let instance = instances[object], instance.info.isLibrary == false,
            interpreter.overrides(name, in: instance.type)
        else { return nil }
        return .object(instance)
    }

    func attempt<Result>(_ work: () throws -> Result) {
        guard fault == nil else { return }
        do { _ = try work() } catch { fault = error }
    }

    /// An override whose answer rests on an unknown leaves UIKit's own, and the view in doubt.
    private func answer<Value>(
        _ name: String, of object: Object, ask: (SwiftValue) throws -> SwiftValue?, read: (SwiftValue) throws -> Value
    ) -> Answer<Value> {
        guard let target = overrider(of: name, object) else { return .inherited }
        var answer = Answer<Value>.inherited
        attempt {
            guard let given = try ask(target) else { return }
            if given.asUnknown == nil, case .success(let known) = Result(catching: { try read(given) }) {
                answer = .overridden(known)
            } else if case .view(let view) = object, let place = target.asInstance?.info.place {
                let doubt = Doubt("overrides \(name) with code whose answer is unknown", at: origin(of: place))
                if !model[view].code.doubts.contains(doubt) { model.update(view) { $0.code.doubts.append(doubt) } }
            }
        }
        return answer
    }
}
