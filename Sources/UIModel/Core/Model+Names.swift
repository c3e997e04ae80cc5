import ProjectFiles

extension Model {
    /// Fills in the address and origin that a new record lacks. It does not exist until it is created.
    func complete(_ identity: inout Identity) {
        identity.exists = false
        if identity.address == 0 { identity.address = 0x1_0000_0000 + UInt64(objectCount + 1) * 0x100 }
        if identity.origin == nil { identity.origin = currentOrigin }
    }

    /// Brings a new record into being under its key and label. The key must be free; a label that is taken is the
    /// caller's to avoid with `freeName(like:)`.
    func create(_ object: Object, key: String?, label: String?) throws(Refusal) {
        if objectCount % 64 == 0, shouldStop() {
            wasInterrupted = true
            throw Refusal("interrupted")
        }
        if let key { try addName(key, for: object) }
        if let label, label != key { try addName(label, for: object) }
        perform(.create(object))
    }

    /// Removes the object for good, and frees its names.
    package func discard(_ object: Object) {
        for case let name? in [identity(of: object).key, identity(of: object).label] where names[name] == object {
            perform(.name(name, nil))
        }
        perform(.exists(object, false))
    }

    /// Frees a name, and leaves its object to go by its address.
    package func forgetName(_ name: String) {
        guard let object = names[name] else { return }
        perform(.name(name, nil))
        rename(object) { ($0.key, $0.label) = (nil, nil) }
    }

    package func rename(_ object: Object, _ change: (inout Identity) -> Void) {
        switch object {
        case .view(let id): update(id) { change(&$0.identity) }
        case .controller(let id): update(id) { change(&$0.identity) }
        case .constraint(let id): update(id) { change(&$0.identity) }
        case .guide(let id):
            var guide = self[id]
            change(&guide.identity)
            perform(.guide(id, guide))
        default: break
        }
    }

    /// Lets commands call the object by one more name.
    package func addName(_ name: String, for object: Object) throws(Refusal) {
        perform(.name(name, object))
        guard case .name(_, let holder?) = journal.last, holder != object else { return }
        rollBack(to: Mark(edits: journal.count - 1))
        let place = identity(of: holder).origin.map { ", from \($0.text)" } ?? ""
        throw Refusal("the name '\(name)' is taken by \(description(of: holder))\(place)")
    }

    /// The name itself if it is free, else the first free one of `name2`, `name3` and so on.
    package func freeName(like name: String) -> String {
        guard names[name] != nil else { return name }
        return firstFreeName(prefix: name, from: 2)
    }

    /// Numbers are handed out upward, so the first free one is found by doubling and halving and not by counting.
    package func firstFreeName(prefix: String, from first: Int) -> String {
        var (taken, step) = (first - 1, 1)
        while names[prefix + String(taken + step)] != nil { (taken, step) = (taken + step, step * 2) }
        while step > 1 {
            step /= 2
            if names[prefix + String(taken + step)] != nil { taken += step }
        }
        return prefix + String(taken + 1)
    }

    package func identity(of object: Object) -> Identity {
        switch object {
        case .view(let id): self[id].identity
        case .guide(let id): self[id].identity
        case .constraint(let id): self[id].identity
        case .controller(let id): self[id].identity
        case .systemGuide(let view, let guide):
            Identity(
                key: "\(self[view].identity.id).\(guide.rawValue)", label: "\(name(of: view)).\(guide.rawValue)",
                address: self[view].identity.address &+ guide.addressOffset)
        case .presentationController(let id):
            Identity(
                key: "\(self[id].identity.id).presentationController", label: "\(name(of: id)).presentationController",
                address: self[id].presentation?.address ?? self[id].identity.address &+ 0x40)
        case .windowScene: Identity(key: "app.scene", address: state.console.objects[object]?.address ?? 0x1_0000_0030)
        case .application: Identity(key: "app", address: state.console.objects[object]?.address ?? 0x1_0000_0010)
        case .applicationDelegate:
            Identity(key: "app.delegate", address: state.console.objects[object]?.address ?? 0x1_0000_0020)
        }
    }

    package func className(of object: Object) -> String {
        switch object {
        case .view(let id): self[id].className
        case .guide(let id): self[id].className
        case .constraint(let id): self[id].className
        case .controller(let id): self[id].className
        case .systemGuide: "UILayoutGuide"
        case .presentationController(let id): presentationControllerClass(of: id)
        case .windowScene: state.console.objects[object]?.className ?? "UIWindowScene"
        case .application: state.console.objects[object]?.className ?? "UIApplication"
        case .applicationDelegate: state.console.objects[object]?.className ?? "AppDelegate"
        }
    }

    /// `<UIView: 0x100000200>`, as UIKit's messages print an object.
    package func description(of object: Object) -> String {
        "<\(className(of: object)): \(addressText(of: object))>"
    }

    package func name(of object: Object) -> String {
        if case .view(let id) = object { name(of: id) } else { identity(of: object).name }
    }

    package func name(of id: ViewID) -> String {
        let view = self[id]
        guard describesUnnamedViews, view.identity.label == nil, view.identity.drawn != nil else {
            return view.identity.name
        }
        let words = view.content.text?.split(whereSeparator: \.isWhitespace).joined(separator: " ") ?? ""
        guard !words.isEmpty else { return "\(view.className)[\(view.identity.name)]" }
        return "\"\(words.count > 24 ? words.prefix(23) + "…" : words)\""
    }

    package func name(of id: ControllerID) -> String { self[id].identity.name }
    package func name(of id: ConstraintID) -> String { self[id].identity.name }

    /// Costs a scan of every table, which spares each new object a place in an index.
    package func object(at address: UInt64) -> Object? {
        let matches = { (identity: Identity) in identity.exists && identity.address == address }
        if let index = views.lastIndex(where: { matches($0.identity) }) { return .view(ViewID(index: index)) }
        if let index = controllers.lastIndex(where: { matches($0.identity) }) {
            return .controller(ControllerID(index: index))
        }
        if let index = guides.lastIndex(where: { matches($0.identity) }) { return .guide(GuideID(index: index)) }
        if let index = constraints.lastIndex(where: { matches($0.identity) }) {
            return .constraint(ConstraintID(index: index))
        }
        return [.application, .applicationDelegate, .windowScene].first { identity(of: $0).address == address }
    }

    /// What text calls a responder: its name, or for one without a name its class and address.
    package func title(of object: Object) -> String {
        let identity = identity(of: object)
        return identity.label ?? identity.key ?? "\(className(of: object)):\(identity.addressText)"
    }

    package func title(of view: ViewID) -> String { title(of: .view(view)) }

    /// False for a view or controller that has been freed, or whose making was undone.
    package func exists(_ responder: Object) -> Bool {
        switch responder {
        case .view, .controller: identity(of: responder).exists
        default: true
        }
    }

    /// The object's class and then each superclass that is known.
    package func classLadder(of object: Object) -> [String] {
        let bases: [String] =
            switch object {
            case .view(let id): sequence(first: self[id].kind, next: \.superclass).map(\.rawValue)
            case .controller(let id): [self[id].kind.rawValue, "UIViewController"]
            case .windowScene: ["UIScene"]
            case .presentationController: ["UIPresentationController"]
            case .guide: ["UILayoutGuide"]
            case .constraint: ["NSLayoutConstraint"]
            default: []
            }
        let ladder = [className(of: object)] + bases + (object.isResponder ? ["UIResponder"] : []) + ["NSObject"]
        return ladder.distinct()
    }
}
