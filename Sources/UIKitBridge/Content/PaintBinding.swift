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
        UIToolbarAppearance UIBarButtonItemAppearance UIEvent UITouch NSCoder UIPresentationController \
        UISheetPresentationController UIPopoverPresentationController UITextInputAssistantItem NotificationCenter Timer
        """.split(separator: " ").map(String.init)

    static let classes = Set(["UIColor", "CALayer"] + layers + others)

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
                let traits = try interpreter.staticValue("current", of: "UITraitCollection")
                call.instance?.host = try call.callArgument(0, traits).host(Color.self)
            }
            members.function("func withAlphaComponent(_ alpha: CGFloat) -> UIColor") { call in
                guard var color = call.receiver.host(Color.self), let alpha = call[0].asDouble, (0...1).contains(alpha)
                else { return call.receiver }
                color.alpha = Float(alpha)
                return try code.value(color)
            }
            members.swift("func resolvedColor(with traits: UITraitCollection) -> UIColor { self }")
            members.swift("var cgColor: CGColor { CGColor() }")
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

    /// A system colour in light mode. One that uidb lacks is still a colour, and is not painted.
    func color(named name: String) throws -> SwiftValue {
        let plain = name.hasPrefix("system") ? name.dropFirst("system".count).lowercased() : name
        let text = Self.semantic[name] ?? plain
        return .object(try interpreter.makeInstance(of: "UIColor", host: Color(text: text)))
    }

    private static let semantic = [
        "label": "black", "darkText": "black", "secondaryLabel": "#3c3c4399", "tertiaryLabel": "#3c3c434c",
        "link": "blue",
        "systemBackground": "white", "secondarySystemBackground": "#f2f2f7", "systemGroupedBackground": "#f2f2f7",
        "separator": "#3c3c434a", "lightGray": "#aaaaaa", "darkGray": "#555555", "systemGray2": "#aeaeb2",
        "systemGray3": "#c7c7cc", "systemGray4": "#d1d1d6", "systemGray5": "#e5e5ea", "systemGray6": "#f2f2f7",
    ]

    private static let prelude = #"""
        class CALayer: NSObject {
            var _view: UIView?
            lazy var frame = CGRect.zero
            lazy var borderWidth: CGFloat = 0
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
