import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// `UIView`: its making, its hierarchy, its frame and its touches.
struct ViewBinding: Binding {
    unowned let code: AppCode

    private static let layoutOverrides = [
        "layoutSubviews", "updateConstraints", "intrinsicContentSize", "textRect", "safeAreaInsetsDidChange",
    ]

    func declare() {
        interpreter.addPrelude(prelude)
        for name in AppCode.privateClasses { interpreter.declareClass(name, inherits: ["UIView"]) }
        interpreter.extend("UIView") { members in
            members.method("func _make(_ frame: CGRect, _ coder: NSCoder?)") {
                try make($0.receiver.instance(), frame: $0[0], coder: $0[1])
            }
            PropertyTable(code: code).bindView(
                """
                isHidden alpha isUserInteractionEnabled clipsToBounds transform backgroundColor accessibilityLabel \
                accessibilityIdentifier preservesSuperviewLayoutMargins insetsLayoutMarginsFromSafeArea
                """, in: members)
            declareHierarchy(members)
            declareFrame(members)
            members.property("var traitCollection: UITraitCollection") {
                try EnvironmentBinding(code: code).traits(of: model.controller(owning: view($0)))
            }
            members.function("func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView?") { call in
                try code.value(
                    for: code.raising {
                        runtime.touches.hitTest(try call[0].point(), in: try view(call), isSuperCall: true).view
                    })
            }
            members.function("@discardableResult func endEditing(_ force: Bool) -> Bool") { call in
                let holder = model.state.firstResponder.flatMap(model.view(standingFor:))
                if let holder, model.isDescendant(holder, of: try view(call)) {
                    runtime.responders.resignFirstResponder()
                }
                return .bool(true)
            }
        }
    }

    private func make(_ instance: SwiftInstance, frame: SwiftValue, coder: SwiftValue) throws {
        guard instance.host == nil else { return }
        let hearsLayout =
            !instance.info.isLibrary && Self.layoutOverrides.contains { interpreter.overrides($0, in: instance.type) }
        if case .view(let id)? = coder.host(Decoded.self)?.object {
            model.update(id) {
                ($0.code.runsItsClass, $0.code.callbacks) = (true, hearsLayout ? LayoutCallbacks() : $0.code.callbacks)
            }
            return code.bind(instance, to: .view(id))
        }
        let kind: ViewKind = code.kind(of: instance) ?? .view
        let className = coder.host(MissingClass.self)?.name ?? instance.info.name
        var view = View(
            kind == .window ? .view : kind, code.site.identity(key: code.defaultName(forClass: className)),
            className: className)
        view.placement = .frame
        view.frame = (try? frame.rect())?.standardized ?? .zero
        view.code.runsItsClass = true
        if kind == .button { view.content.style = .button(ButtonStyle(.custom)) }
        if kind == .textField { view.content.style = .textField(.none) }
        if hearsLayout {
            view.code.callbacks = LayoutCallbacks()
        }
        let id = try code.raising { try model.makeView(view) }
        code.bind(instance, to: .view(id))
        if (try? frame.rect()) == nil { code.doubt(id, "was made with a frame that is unknown") }
        if let missing = coder.host(MissingClass.self)?.name ?? interpreter.missingSuperclass(of: instance.type) {
            code.doubt(id, "is a \(missing), whose code is not in the project")
        }
    }

    private func declareHierarchy(_ members: HostMembers) {
        members.property("var superview: UIView?") { try code.value(for: model.superview(of: view($0))) }
        members.property("var subviews: [UIView]") { try code.value(for: model.subviews(of: view($0))) }
        members.property("var window: UIWindow?") { call in
            let root = model.root(of: try view(call))
            return try code.value(for: model[root].kind == .window ? root : nil)
        }
        members.function("func isDescendant(of view: UIView) -> Bool") {
            .bool(try model.isDescendant(view($0), of: code.view($0[0])))
        }
        members.method("func addSubview(_ view: UIView)") { try add($0[0], to: view($0)) }
        members.method("func insertSubview(_ view: UIView, at index: Int)") {
            try add($0[0], to: view($0), at: $0[1].int())
        }
        for (label, step) in [("aboveSubview", 1), ("belowSubview", 0)] {
            members.method("func insertSubview(_ view: UIView, \(label) sibling: UIView)") { call in
                let (parent, moved, sibling) = (try view(call), try? code.view(call[0]), try? code.view(call[1]))
                let index = model.subviews(of: parent).filter { $0 != moved }.firstIndex { $0 == sibling }
                try add(call[0], to: parent, at: index.map { $0 + step })
            }
        }
        for (name, index) in [("bringSubviewToFront", nil), ("sendSubviewToBack", 0)] {
            members.method("func \(name)(_ view: UIView)") { call in
                guard let moved = try? code.view(call[0]), try model.superview(of: moved) == view(call) else { return }
                try add(call[0], to: view(call), at: index)
            }
        }
        members.method("func removeFromSuperview()") { call in
            try code.raising { _ = runtime.views.removeFromSuperview(try view(call)) }
        }
    }

    func add(_ value: SwiftValue, to parent: ViewID, at index: Int? = nil) throws {
        if let unknown = value.asUnknown {
            return code.doubt(
                parent, "lacks the subview \(unknown.name), which is unknown",
                isContent: model[parent].kind != .stackView)
        }
        let view = try code.view(value)
        let frame = currentFrame(of: view)
        try code.raising { try runtime.views.addSubview(view, to: parent, at: index) }
        // A controller's view fills only the places that UIKit puts it in. Elsewhere it has a frame and a mask.
        if model[view].placement == .frame || model[view].placement == .fill && model[view].controller != nil {
            setFrame(frame, of: view)
        }
    }

    private func declareFrame(_ members: HostMembers) {
        members.property("var frame: CGRect") { call in
            let id = try view(call)
            return try code.value(
                model[id].transform == .identity ? currentFrame(of: id) : model.geometry.frame(of: id))
        } set: {
            setFrame(try $1.rect().standardized, of: try view($0))
        }
        members.property("var bounds: CGRect") { call in
            let id = try view(call)
            return try code.value(Rect(origin: model.geometry.boundsOrigin(of: id), size: currentFrame(of: id).size))
        } set: { call, value in
            let (id, bounds) = (try view(call), try value.rect().standardized)
            if bounds.origin != model.geometry.boundsOrigin(of: id) {
                model.update(id) { $0.contentOffset = bounds.origin }
            }
            setFrame(Rect(center: currentFrame(of: id).center, size: bounds.size), of: id)
        }
        members.property("var center: CGPoint") {
            try code.value(currentFrame(of: view($0)).center)
        } set: { call, center in
            let id = try view(call)
            setFrame(Rect(center: try center.point(), size: currentFrame(of: id).size), of: id)
        }
        members.property("var autoresizingMask: UIView.AutoresizingMask") {
            try interpreter.makeStruct(
                "UIView.AutoresizingMask", [.int(Int(model[view($0)].autoresizingMask.rawValue))])
        } set: { call, mask in
            let id = try view(call)
            if model[id].placement == .frame { setFrame(currentFrame(of: id), of: id) }
            try update(call) { $0.autoresizingMask = AutoresizingMask(rawValue: UInt8(try mask.bits() & 63)) }
        }
        members.property("var translatesAutoresizingMaskIntoConstraints: Bool") {
            .bool(model[try view($0)].placement != .constraints)
        } set: { call, value in
            let (id, translates) = (try view(call), try value.bool())
            guard translates == (model[id].placement == .constraints) else { return }
            let frame = currentFrame(of: id)
            model.update(id) { ($0.placement, $0.frame) = (translates ? .frame : .constraints, frame) }
            setFrame(frame, of: id)
        }
        for (label, isOutward) in [("to", true), ("from", false)] {
            let transform = { (call: HostCall) -> Transform in
                let own = try view(call)
                let other = try code.optionalView(call[1]) ?? model.root(of: own)
                return model.geometry.transform(from: isOutward ? own : other, to: isOutward ? other : own) ?? .identity
            }
            members.function("func convert(_ point: CGPoint, \(label) view: UIView?) -> CGPoint") {
                try code.value(transform($0).apply(to: $0[0].point()))
            }
            members.function("func convert(_ rect: CGRect, \(label) view: UIView?) -> CGRect") {
                try code.value(transform($0).apply(to: $0[0].rect()))
            }
        }
    }

    /// The frame as code sees it: a mask acts at once, and constraints only at the next layout.
    func currentFrame(of view: ViewID) -> Rect {
        let outer = { model.superview(of: view).map { currentFrame(of: $0).size } }
        switch model[view].placement {
        case .fill: return outer().map { Rect(size: $0) } ?? model[view].frame
        case .frame:
            return model[view].autoresizingMask.isEmpty ? model[view].frame : model[view].resizedFrame(in: outer())
        default: return model.frames[view.index]
        }
    }

    /// A view that constraints place keeps them, and goes back to their frame at the next layout.
    func setFrame(_ frame: Rect, of view: ViewID) {
        let outer = model.superview(of: view).map { currentFrame(of: $0).size }
        var record = model[view]
        if case .system = record.placement { return }
        if record.placement == .fill, outer.map({ Rect(size: $0) }) != frame || record.controller != nil {
            record.placement = .frame
        }
        (record.frame, record.superviewSize) = (frame, outer)
        guard record != model[view] else { return }
        model.perform(.view(view, record))
        model.frames[view.index] = frame
    }

    private static let animationOptions = """
        layoutSubviews allowUserInteraction beginFromCurrentState `repeat` autoreverse overrideInheritedDuration \
        allowAnimatedContent showHideTransitionViews curveEaseInOut curveEaseIn curveEaseOut curveLinear \
        transitionCrossDissolve transitionFlipFromLeft transitionFlipFromRight calculationModeLinear calculationModeCubic
        """

    private var prelude: String {
        """
        class UIView: UIResponder {
            enum ContentMode: Int {
                case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right
                case topLeft, topRight, bottomLeft, bottomRight
            }
            enum AnimationCurve: Int { case easeInOut, easeIn, easeOut, linear }
            \(optionSet("AutoresizingMask", "flexibleLeftMargin flexibleWidth flexibleRightMargin flexibleTopMargin flexibleHeight flexibleBottomMargin"))
            \(optionSet("AnimationOptions", Self.animationOptions))
            typealias KeyframeAnimationOptions = AnimationOptions
            class var layerClass: AnyClass { CALayer.self }
            lazy var layer: CALayer = {
                let layer = (type(of: self).layerClass as! CALayer.Type).init()
                layer._view = self
                return layer
            }()
            lazy var tag = 0
            var contentMode = ContentMode.scaleToFill { didSet { _paint("mode", contentMode) } }
            var _tint: UIColor?
            var tintColor: UIColor! {
                get { _tint ?? UIColor.systemBlue }
                set { _tint = newValue; _paint("tint", newValue) }
            }
            lazy var isOpaque = true
            lazy var isAccessibilityElement = false
            lazy var overrideUserInterfaceStyle = UIUserInterfaceStyle.unspecified
            lazy var mask: UIView? = nil
            init(frame: CGRect) {
                super.init()
                _make(frame, nil)
            }
            required init?(coder: NSCoder) {
                super.init()
                _make(CGRect.zero, coder)
            }
            convenience init() { self.init(frame: CGRect.zero) }
            func viewWithTag(_ tag: Int) -> UIView? {
                if self.tag == tag { return self }
                for subview in subviews { if let found = subview.viewWithTag(tag) { return found } }
                return nil
            }
            func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }
            func didAddSubview(_ subview: UIView) {}
            func willRemoveSubview(_ subview: UIView) {}
            func willMove(toSuperview superview: UIView?) {}
            func willMove(toWindow window: UIWindow?) {}
            func didMoveToSuperview() {}
            func didMoveToWindow() {}
            func traitCollectionDidChange(_ previous: UITraitCollection?) {}
            static func performWithoutAnimation(_ actions: () -> Void) { actions() }
            static func setAnimationsEnabled(_ isEnabled: Bool) {}
            static func animate(
                withDuration: TimeInterval, delay: TimeInterval = 0, usingSpringWithDamping: CGFloat = 1,
                initialSpringVelocity: CGFloat = 0, options: AnimationOptions = [], animations: () -> Void, completion: ((Bool) -> Void)? = nil
            ) {
                animations()
                if let completion { DispatchQueue.main.async { completion(true) } }
            }
            static func animateKeyframes(
                withDuration: TimeInterval, delay: TimeInterval, options: AnimationOptions = [],
                animations: () -> Void, completion: ((Bool) -> Void)? = nil
            ) {
                animate(withDuration: 0, animations: animations, completion: completion)
            }
            static func addKeyframe(withRelativeStartTime: Any, relativeDuration: Any, animations: () -> Void) { animations() }
            static func transition(
                with view: UIView, duration: TimeInterval, options: AnimationOptions = [], animations: (() -> Void)?, completion: ((Bool) -> Void)? = nil
            ) {
                animate(withDuration: 0, animations: animations ?? {}, completion: completion)
            }
        }
        class UIVisualEffectView: UIView {
            lazy var contentView: UIView = _addContentView("_UIVisualEffectContentView")
            var effect: Any?
            override init(frame: CGRect) { super.init(frame: frame) }
            init(effect: Any?) {
                super.init(frame: CGRect.zero)
                self.effect = effect
            }
        }
        class WKWebView: UIView {
            lazy var scrollView = UIScrollView()
            convenience init(frame: CGRect, configuration: Any) { self.init(frame: frame) }
        }
        class MKMapView: UIView {}
        """
    }
}

extension Rect {
    fileprivate var standardized: Rect {
        Rect(x: minX + min(width, 0), y: minY + min(height, 0), width: abs(width), height: abs(height))
    }
}
