import ProjectFiles
import UIModel

/// What adding console output to a model did.
package struct ConsoleAdditions: Sendable {
    /// The open conflict's constraints, one for each of `LoggedConflict.ids`.
    package internal(set) var conflict: [ConstraintID] = []
    /// Those of the listings.
    package internal(set) var listed: [ConstraintID] = []
    /// The views that the output mentions, in the order of their first mention.
    package internal(set) var views: [ViewID] = []
    package internal(set) var controllers: [ControllerID] = []
    /// The first responder of each chain.
    package internal(set) var chainStarts: [Object] = []
    /// How many of the views and controllers were there already, under the same address.
    package internal(set) var joinedCount = 0
    /// The device that a dumped window's size suggests.
    package internal(set) var assumedDevice: Device?
    package internal(set) var unread: [UnreadLine] = []
}

extension ConsoleOutput {
    /// Adds the dumps and listings, and one of its conflicts. An address that is known already is the same
    /// object, so that outputs join into one hierarchy in whatever order they come.
    @discardableResult
    package func add(to model: Model, at conflict: LoggedConflict?) throws(Refusal) -> ConsoleAdditions {
        let builder = try ConsoleBuilder(model, reading: document)
        // The conflict goes first, so that its views have the same names with the dumps as without them.
        if let conflict { try builder.add(conflict) }
        for listing in listings { try builder.add(listing: listing.read(), besides: conflict) }
        for trace in traces { try builder.add(trace: trace) }
        for chain in chains { try builder.add(chain: chain) }
        for dump in viewDumps { try builder.add(views: dump) }
        for dump in controllerDumps { try builder.add(controllers: dump) }
        builder.result.unread += unread
        return try builder.finish()
    }

}

extension LoggedConflict {
    /// Adds the conflict and nothing else of its log.
    package func add(to model: Model, from document: ConsoleDocument) throws(Refusal) -> ConsoleAdditions {
        let builder = try ConsoleBuilder(model, reading: document)
        try builder.add(self)
        return try builder.finish()
    }
}

/// Finds or makes the model's object for each address. It sends no callbacks: what it records has happened already.
final class ConsoleBuilder {
    let model: Model
    let document: ConsoleDocument
    var result = ConsoleAdditions()
    var objects: [LoggedID: Object] = [:]
    private var mentioned: Set<Object> = []
    /// The views whose guessed superviews were taken back.
    var loosened: [ViewID] = []

    init(_ model: Model, reading document: ConsoleDocument) throws(Refusal) {
        self.model = model
        self.document = document
        try clearBlankApp()
        let known =
            model.allViews.filter { model[$0].printed?.existence == .observed }.map(Object.view)
            + model.allGuides.filter { model[$0].identity.printed != nil }.map(Object.guide)
            + model.allControllers.filter { model[$0].printed != nil }.map(Object.controller)
            + model.state.console.constraints.filter { model[$0].identity.exists }.map(Object.constraint)
        for object in known {
            let identity = model.identity(of: object)
            objects[identity.key.map(LoggedID.key) ?? .address(identity.address)] = object
        }
        takeBackGuesses()
    }

    func origin(_ line: Int) -> Origin { Origin(file: document.path, line: line) }

    /// A key from the log is the name too, if it is free. Otherwise the object is called after `name`.
    func identity(_ id: LoggedID?, name: String, line: Int) -> Identity {
        var identity = Identity(label: model.freeName(like: name), origin: origin(line))
        identity.provenance = .observed(id == nil ? nil : document.source(ofLine: line), PrintedFacts())
        if case .address(let address) = id { identity.address = address }
        if case .key(let key) = id, model.names[key] == nil {
            identity.key = key
            if ClassNames.name(forIdentifier: key, fallback: "") == key { identity.label = nil }
        }
        return identity
    }

    func view(_ item: LoggedItem, line: Int) throws(Refusal) -> ViewID {
        let id: ViewID
        if case .view(let known) = objects[item.id] {
            id = known
            note(.view(id), isNew: false)
        } else {
            id = try makeView(item, line: line)
            objects[item.id] = .view(id)
            note(.view(id), isNew: true)
        }
        model.update(id) { view in
            if let className = item.className, view.printed?.className != .observed {
                view.setClass(className)
                view.isUserInteractionEnabled = View(view.kind).isUserInteractionEnabled
            }
            if let name = item.name { view.appearance.accessibilityIdentifier = name }
            if let text = item.text, view.printed?.text == nil { view.setPrintedText(text) }
        }
        return id
    }

    /// A view that must exist, though nothing has printed it.
    func makeUnprintedView(name: String, line: Int) throws(Refusal) -> ViewID {
        var view = View(unknown: identity(nil, name: name, line: line))
        view.printed?.existence = .assumed
        return try model.makeView(view)
    }

    func note(_ object: Object, isNew: Bool) {
        guard mentioned.insert(object).inserted else { return }
        if case .view(let id) = object { result.views.append(id) }
        if case .controller(let id) = object { result.controllers.append(id) }
        if !isNew { result.joinedCount += 1 }
    }

    /// Records a superview, unless stronger evidence has given another. No constraint is lost on the way.
    func place(_ view: ViewID, in superview: ViewID, by evidence: PrintedFacts.Evidence, reorders: Bool = false) {
        if let earlier = model[view].printed?.superview, earlier > evidence, model.superview(of: view) != nil {
            return
        }
        guard view != superview, model.subviews(of: view).isEmpty || !model.isDescendant(superview, of: view) else {
            return
        }
        if reorders || model.superview(of: view) != superview {
            model.removeArrangedSubview(view)
            if model.superview(of: view) != nil { model.perform(.detach(view)) }
            model.perform(.attach(view, to: superview, at: model.subviews(of: superview).count))
        }
        model.update(view) {
            $0.printed?.superview = evidence
            $0.isFragmentRoot = false
        }
    }

    func finish() throws(Refusal) -> ConsoleAdditions {
        try guessSuperviews()
        var roots: Set<ViewID> = []
        for root in (result.views + loosened).map(model.root) where roots.insert(root).inserted {
            var (isConstrained, deepest) = (false, 0)
            model.walk(from: root) { view, depth in
                isConstrained = isConstrained || !model.constraints(mentioning: view).isEmpty
                deepest = max(deepest, depth)
                return true
            }
            guard deepest < Limit.depth else {
                throw Refusal("views are nested past the limit of 1,000 deep", at: origin(0))
            }
            // UIKit reports conflicts only on screen, so a log outweighs a controller dump from another moment.
            let isShown = model[root].kind != .window && (isConstrained || model[root].printed?.isInWindow != false)
            if model[root].identity.exists { model.update(root) { $0.isFragmentRoot = isShown } }
        }
        // A constraint's row depends on the views between its items, which may have changed.
        for id in model.state.console.constraints where model[id].identity.exists { model.update(id) { _ in } }
        result.unread.sort { $0.line < $1.line }
        return result
    }

    private func makeView(_ item: LoggedItem, line: Int) throws(Refusal) -> ViewID {
        let name =
            item.name.map { ClassNames.name(forIdentifier: $0, fallback: "view") }
            ?? ClassNames.name(forClass: item.className ?? "", fallback: "view")
        let isAppWindow =
            item.className.map { ClassNames.viewKind($0) == .window && !ClassNames.isPrivate($0) } ?? false
        guard isAppWindow, model[model.window].printed?.existence == .assumed, case .address(let address) = item.id
        else {
            return try model.makeView(View(unknown: identity(item.id, name: name, line: line)))
        }
        model.update(model.window) {
            ($0.identity.key, $0.identity.label) = (nil, $0.identity.name)
            ($0.identity.address, $0.identity.origin) = (address, origin(line))
            $0.identity.provenance = .observed(document.source(ofLine: line), $0.printed ?? PrintedFacts())
            $0.printed?.existence = .observed
        }
        return model.window
    }

    /// A new session's controller and views would be inventions beside a real app's. Its window waits for an address.
    private func clearBlankApp() throws(Refusal) {
        let views = model.subtree(of: model.window)
        guard let root = model.state.rootViewController, model.allControllers == [root], model.name(of: root) == "root",
            model.allViews.count == 4, views.count == 4, model.allConstraints.isEmpty, model.allGuides.isEmpty,
            model[model.window].printed == nil
        else { return }
        model.updateState {
            $0.rootViewController = nil
            $0.firstResponder = nil
        }
        for object in views.dropFirst().reversed().map(Object.view) + [.controller(root)] { discard(object) }
        model.update(model.window) { window in
            let identity = window.identity
            window = View(unknown: identity)
            window.kind = .window
            window.className = ViewKind.window.rawValue
            window.printed?.existence = .assumed
        }
    }

    func discard(_ object: Object) {
        let identity = model.identity(of: object)
        for case let name? in [identity.key, identity.label] { model.perform(.name(name, nil)) }
        if case .view(let view) = object, model.superview(of: view) != nil { model.perform(.detach(view)) }
        model.perform(.uncreate(object))
    }
}

extension View {
    fileprivate init(unknown identity: Identity) {
        self.init(.view, identity, className: "unknown class")
        printed = PrintedFacts()
        printed?.className = .assumed
    }

    mutating func setClass(_ name: String, base: String? = nil) {
        className = name
        kind = ClassNames.viewKind(base ?? name)
        isPrivate = ClassNames.isPrivate(name)
        printed?.className = .observed
    }

    mutating func setPrintedText(_ text: String) {
        printed?.text = text
        // A cell prints its reuse identifier in the same place.
        if kind == .label || kind == .textView || kind.isControl { content.text = text }
    }
}
