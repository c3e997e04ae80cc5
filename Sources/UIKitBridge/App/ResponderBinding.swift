import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// `UIResponder`, the application, its scene and its windows.
struct ResponderBinding: Binding {
    unowned let code: AppCode

    func declare() {
        interpreter.addPrelude(Self.prelude)
        interpreter.extend("UIResponder") { members in
            members.property("var next: UIResponder?") {
                try code.value(for: code.object(of: $0.receiver).flatMap(runtime.responders.inheritedNext)?.responder)
            }
            members.property("var isFirstResponder: Bool") {
                .bool(model.state.firstResponder != nil && model.state.firstResponder == code.object(of: $0.receiver))
            }
            members.property("var canBecomeFirstResponder: Bool") {
                .bool(code.object(of: $0.receiver).map(runtime.responders.canBecomeFirstResponder) ?? false)
            }
            members.function("@discardableResult func becomeFirstResponder() -> Bool") { call in
                .bool(
                    code.object(of: call.receiver).flatMap { try? runtime.responders.becomeFirstResponder($0) } != nil)
            }
            members.function("@discardableResult func resignFirstResponder() -> Bool") { call in
                if model.state.firstResponder == code.object(of: call.receiver) {
                    runtime.responders.resignFirstResponder()
                }
                return .bool(true)
            }
        }
        interpreter.extend("UIApplication") { members in
            members.property("static var shared: UIApplication") { _ in try code.value(for: .application) }
            members.property("var keyWindow: UIWindow?") { _ in try code.value(for: model.window) }
            members.property("var _scene: UIWindowScene") { _ in try code.value(for: .windowScene) }
            members.function(
                "@discardableResult func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?) -> Bool"
            ) { call in
                let action = TargetAction(
                    try call[0].require(call[0].selectorName, "a selector"), target: code.object(of: call[1]))
                let delivery = try code.raising {
                    runtime.responders.send(action, from: code.object(of: call[2]) ?? .application)
                }
                return .bool(delivery.receiver != nil)
            }
        }
        interpreter.extend("UIWindow", declareWindow)
    }

    /// A window that code makes stays off screen until it is made key. From then on it stands for the session's.
    private func declareWindow(_ members: HostMembers) {

        members.property("var isKeyWindow: Bool") { .bool(try view($0) == model.window) }
        members.property("var rootViewController: UIViewController?") { call in
            try view(call) == model.window
                ? code.value(for: model.state.rootViewController) : code[extra: "root", of: call.receiver] ?? .null
        } set: { call, root in
            guard try view(call) == model.window else { return code[extra: "root", of: call.receiver] = root }
            try setRoot(root)
        }
        members.method("func makeKeyAndVisible()") { call in
            let own = try view(call)
            // A window for banners or a lock screen lies over the app's, and only one is modelled.
            let isOverlay = call.receiver["windowLevel"].map { $0["rawValue"]?.asDouble != 0 } == true
            guard own != model.window, !isOverlay else { return }
            code.keyWindows[model.window] = own
            try setRoot(code[extra: "root", of: call.receiver] ?? .null)
            for subview in model.subviews(of: own) {
                try code.raising { try runtime.views.addSubview(subview, to: model.window) }
            }
        }
    }

    private func setRoot(_ root: SwiftValue) throws {
        try code.raising {
            guard !root.isNil else { return try runtime.keyWindow.removeRootViewController() }
            try runtime.keyWindow.setRootViewController(code.controller(root))
        }
    }

    private static let prelude = #"""
        class UIResponder: NSObject {
            lazy var accessibilityTraits = UIAccessibilityTraits.none
            func awakeFromNib() {}
            func prepareForInterfaceBuilder() {}
        }
        class UIApplication: UIResponder {
            enum State: Int { case active, inactive, background }
            struct LaunchOptionsKey: Hashable { let rawValue: String }
            var delegate: Any?
            var applicationState: State { .active }
            var windows: [UIWindow] { [keyWindow!] }
            var connectedScenes: Set<UIScene> { [_scene] }
            var statusBarFrame: CGRect { UIStatusBarManager().statusBarFrame }
            var statusBarOrientation: UIInterfaceOrientation { _scene.interfaceOrientation }
            var preferredContentSizeCategory: UIContentSizeCategory { UITraitCollection.current.preferredContentSizeCategory }
            var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection { keyWindow!.effectiveUserInterfaceLayoutDirection }
        }
        class UISceneSession: NSObject { var stateRestorationActivity: Any? }
        protocol UIApplicationDelegate {}
        protocol UISceneDelegate {}
        protocol UIWindowSceneDelegate: UISceneDelegate {}
        class UIScene: UIResponder {
            class ConnectionOptions: NSObject {
                let urlContexts: Set<Int> = [], userActivities: Set<Int> = []
                let shortcutItem: Any? = nil, notificationResponse: Any? = nil
            }
            lazy var session = UISceneSession()
            enum ActivationState: Int { case unattached = -1, foregroundActive, foregroundInactive, background }
            var delegate: Any?
            var activationState: ActivationState { .foregroundActive }
        }
        class UIWindowScene: UIScene {
            var keyWindow: UIWindow? { UIApplication.shared.keyWindow }
            var windows: [UIWindow] { UIApplication.shared.windows }
            var screen: UIScreen { UIScreen.main }
            var coordinateSpace: UIScreen { UIScreen.main }
            var traitCollection: UITraitCollection { UITraitCollection.current }
            var statusBarManager: UIStatusBarManager? { UIStatusBarManager() }
            var interfaceOrientation: UIInterfaceOrientation { UIScreen.main._isLandscape ? .landscapeRight : .portrait }
        }
        class UIWindow: UIView {
            var windowScene: UIWindowScene? { get { UIApplication.shared._scene } set {} }
            var screen: UIScreen { UIScreen.main }
            override init(frame: CGRect) { super.init(frame: frame) }
            init(windowScene: UIWindowScene) { super.init(frame: UIScreen.main.bounds) }
            convenience init() { self.init(frame: UIScreen.main.bounds) }
            func makeKey() { makeKeyAndVisible() }
            struct Level: Hashable {
                let rawValue: CGFloat
                init(rawValue: CGFloat) { self.rawValue = rawValue }
                init(_ rawValue: CGFloat) { self.rawValue = rawValue }
                static let normal = Level(0), statusBar = Level(1000), alert = Level(2000)
                static func + (level: Level, more: CGFloat) -> Level { Level(level.rawValue + more) }
                static func - (level: Level, less: CGFloat) -> Level { Level(level.rawValue - less) }
            }
            lazy var windowLevel = Level.normal
        }
        """#
}
