import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// Colours, layers, and the classes that only paint, animate or buzz. Any member of these is harmless.
struct PaintBinding: Binding {
    unowned let code: AppCode

    private static let layers = [
        "CAShapeLayer", "CAGradientLayer", "CATextLayer", "CAReplicatorLayer", "CAEmitterLayer",
    ]
    private static let others = """
        CGColor CGPath CGMutablePath CGContext UIBezierPath CAAnimation CABasicAnimation CAKeyframeAnimation \
        CASpringAnimation CAAnimationGroup CATransition CAMediaTimingFunction CATransaction CADisplayLink NSShadow \
        UIVisualEffect UIBlurEffect UIVibrancyEffect UIImpactFeedbackGenerator UINotificationFeedbackGenerator \
        UISelectionFeedbackGenerator UIPasteboard UIKeyCommand UIMenu UIMenuElement UIMenuItem UIMenuController \
        UIContextMenuInteraction UIPointerInteraction UIDragInteraction UIDropInteraction UILargeContentViewerInteraction \
        UIAccessibilityCustomAction UIAccessibilityElement UINavigationBarAppearance UITabBarAppearance \
        UIToolbarAppearance UIBarButtonItemAppearance UIEvent NSCoder \
        UITextInputAssistantItem NotificationCenter Timer
        """.split(separator: " ").map(String.init)

    private static let partlyBound = [
        "UIColor", "CALayer", "UITouch", "UIPresentationController", "UISheetPresentationController",
        "UIPopoverPresentationController",
    ]

    static let classes = Set(partlyBound + layers + others)

    func declare() {
        for name in Self.others { interpreter.declareClass(name, inherits: ["NSObject"]) }
        for name in Self.layers { interpreter.declareClass(name, inherits: ["CALayer"]) }
        interpreter.addPrelude(Self.prelude)
        interpreter.declareClass("UIColor", inherits: ["NSObject"]) { members in
            members.initializer("init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat)") { call in
                let parts = call.arguments.map {
                    Float(min(max($0.asDouble.flatMap { $0.isNaN ? nil : $0 } ?? 0.5, 0), 1))
                }
                call.instance?.host = Color(red: parts[0], green: parts[1], blue: parts[2], alpha: parts[3])
            }
            members.swift(
                "convenience init(white: CGFloat, alpha: CGFloat) { self.init(red: white, green: white, blue: white, alpha: alpha) }"
            )
            members.initializer("init(dynamicProvider: (UITraitCollection) -> UIColor)") { call in
                let (light, dark) = (try provided(by: call, isDark: false), try provided(by: call, isDark: true))
                call.instance?.host = light?.withDark(
                    (dark ?? light)?.resolved(isDark: true) ?? Color(red: 0, green: 0, blue: 0))
            }
            for rest in ["", ", in bundle: Any?, compatibleWith traits: Any?"] {
                members.initializer("init?(named name: String\(rest))") {
                    $0.instance?.host = $0[0].asString.flatMap { code.resources?.color(named: $0) }
                }
            }
            members.property("var cgColor: CGColor") {
                .object(try interpreter.makeInstance(of: "CGColor", host: $0.receiver.host(Color.self)))
            }
            members.function("func withAlphaComponent(_ alpha: CGFloat) -> UIColor") { call in
                guard let color = call.receiver.host(Color.self), let alpha = call[0].asDouble, (0...1).contains(alpha)
                else { return call.receiver }
                return try code.value(color.withAlpha { _ in Float(alpha) })
            }
            members.function("static func == (a: UIColor, b: UIColor) -> Bool") { call in
                let (a, b) = (call[0].host(Color.self), call[1].host(Color.self))
                return .bool(a == nil ? call[0].asInstance === call[1].asInstance : a == b)
            }
            members.swift("func resolvedColor(with traits: UITraitCollection) -> UIColor { self }")
        }
        interpreter.extend("UIView") { members in
            // What only pictures show. Nothing here may fail, or a colour that is unknown would put a frame in doubt.
            members.method("func _paint(_ part: String, _ value: Any?)") { call in
                guard let id = try? view(call) else { return }
                var look = model[id].appearance
                switch call[0].asString {
                case "value": look.value = call[1].asDouble.flatMap { $0.isFinite ? $0 : nil }
                case "tint": if model[id].kind != .switch { look.tintColor = call[1].host() }
                case "accessory": look.accessory = call[1].caseName
                case "onTint": look.tintColor = call[1].host()
                case "mode": look.contentMode = call[1].caseName.flatMap(Appearance.ContentMode.init) ?? .center
                case "borderWidth":
                    look.borderWidth = call[1].asDouble.flatMap { (0...1000).contains($0) ? $0 : nil } ?? 0
                default: look.borderColor = call[1].host()
                }
                if look != model[id].appearance { model.update(id) { $0.appearance = look } }
            }
        }
        interpreter.extend("CALayer") { members in
            members.property("var cornerRadius: CGFloat") {
                code[extra: "cornerRadius", of: $0.receiver] ?? .cgFloat(0)
            } set: { call, radius in
                code[extra: "cornerRadius", of: call.receiver] = radius
                guard let view = try? call.receiver["_view"].map(code.view), let length = try? radius.length() else {
                    return
                }
                model.update(view) { $0.appearance.cornerRadius = max(length, 0) }
            }
        }
    }

    private func provided(by call: HostCall, isDark: Bool) throws -> Color? {
        try call.callArgument(0, EnvironmentBinding(code: code).traits(of: nil, isDark: isDark)).host(Color.self)
    }

    /// A system colour, or one that Xcode makes a symbol for. One that uidb lacks is still a colour, and is not painted.
    func color(named name: String) throws -> SwiftValue {
        .object(
            try interpreter.makeInstance(of: "UIColor", host: Color(system: name) ?? code.resources?.color(named: name))
        )
    }

    private static let prelude = #"""
        class CALayer: NSObject {
            var _view: UIView?
            lazy var frame = CGRect.zero
            var borderWidth: CGFloat = 0 { didSet { _view?._paint("borderWidth", borderWidth) } }
            var borderColor: CGColor? { didSet { _view?._paint("borderColor", borderColor) } }
            lazy var opacity: Float = 1
            var sublayers: [CALayer]?
            var mask: CALayer?
            var bounds: CGRect {
                get { _view?.bounds ?? CGRect(origin: .zero, size: frame.size) }
                set { frame.size = newValue.size }
            }
            var masksToBounds: Bool {
                get { _view?.clipsToBounds ?? false }
                set { _view?.clipsToBounds = newValue }
            }
        }
        """#
}
