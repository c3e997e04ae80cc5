import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// The screen, the device and traits, from the session's device.
struct EnvironmentBinding: Binding {
    unowned let code: AppCode

    private static let categories = """
        extraSmall small medium large extraLarge extraExtraLarge extraExtraExtraLarge accessibilityMedium \
        accessibilityLarge accessibilityExtraLarge accessibilityExtraExtraLarge accessibilityExtraExtraExtraLarge
        """.split(separator: " ").map(String.init)

    static func textSize(_ category: SwiftValue) -> TextSize? {
        category.caseName.flatMap(categories.firstIndex).map { TextSize.allCases[$0] }
    }

    func declare() {
        interpreter.addPrelude(Self.prelude)
        interpreter.addPrelude(
            optionSet(
                "UIInterfaceOrientationMask", "_ portrait portraitUpsideDown landscapeRight landscapeLeft",
                more:
                    "static let landscape = Self(rawValue: 24), allButUpsideDown = Self(rawValue: 26), all = Self(rawValue: 30)"
            ))
        interpreter.addPrelude(
            optionSet("UIRectEdge", "top left bottom right", more: "static let all = Self(rawValue: 15)"))
        interpreter.addPrelude(
            optionSet(
                "UIRectCorner", "topLeft topRight bottomLeft bottomRight",
                more: "static let allCorners = Self(rawValue: 15)"))
        interpreter.extend("UIScreen") { members in
            members.property("var bounds: CGRect") { _ in try code.value(Rect(size: model.environment.displaySize)) }
            members.property("var _systemVersion: String") { _ in .string("\(model.environment.release).0") }
            members.property("var scale: CGFloat") { _ in .cgFloat(model.environment.scale) }
            members.property("var _statusBarHeight: CGFloat") { _ in .cgFloat(model.environment.device.statusBarHeight)
            }
        }
        interpreter.extend("UITraitCollection") { members in
            members.property("static var current: UITraitCollection") { _ in try traits(of: nil) }
        }
    }

    /// Those of a controller, or with none, of the screen.
    func traits(of controller: ControllerID?, isDark: Bool? = nil) throws -> SwiftValue {
        let environment = model.environment
        let width = controller.map { model.traits(of: $0).horizontalSizeClass } ?? environment.horizontalSizeClass
        let traits = try interpreter.makeInstance(of: "UITraitCollection")
        for (name, value) in [
            ("horizontalSizeClass", SwiftValue.implicit(width.rawValue)),
            ("verticalSizeClass", .implicit(environment.verticalSizeClass.rawValue)),
            ("userInterfaceIdiom", .implicit("\(environment.device.idiom)")),
            ("userInterfaceStyle", .implicit(isDark ?? environment.isDark ? "dark" : "light")),
            ("displayScale", .cgFloat(environment.scale)),
            ("layoutDirection", .implicit("\(environment.direction)")),
            ("preferredContentSizeCategory", .implicit(Self.categories[environment.textSize.step])),
        ] {
            try interpreter.setProperty(name, of: traits, to: value)
        }
        return .object(traits)
    }

    private static var prelude: String {
        """
        enum UIUserInterfaceSizeClass: Int { case unspecified, compact, regular }
        enum UIUserInterfaceIdiom: Int { case unspecified = -1, phone, pad, tv, carPlay, mac = 5, vision }
        enum UIUserInterfaceStyle: Int { case unspecified, light, dark }
        enum UIUserInterfaceLayoutDirection: Int { case leftToRight, rightToLeft }
        enum UITraitEnvironmentLayoutDirection: Int { case unspecified = -1, leftToRight, rightToLeft }
        enum UIContentSizeCategory: Int, Comparable {
            case unspecified, \(categories.joined(separator: ", "))
            var isAccessibilityCategory: Bool { rawValue > 7 }
            static let didChangeNotification = Notification.Name("UIContentSizeCategoryDidChangeNotification")
            static func < (a: UIContentSizeCategory, b: UIContentSizeCategory) -> Bool { a.rawValue < b.rawValue }
        }
        enum UIInterfaceOrientation: Int {
            case unknown, portrait, portraitUpsideDown, landscapeRight, landscapeLeft
            var isLandscape: Bool { rawValue > 2 }
            var isPortrait: Bool { rawValue == 1 || rawValue == 2 }
        }
        enum UIDeviceOrientation: Int {
            case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown
            var isLandscape: Bool { rawValue == 3 || rawValue == 4 }
            var isPortrait: Bool { rawValue == 1 || rawValue == 2 }
            var isFlat: Bool { rawValue > 4 }
        }
        class UITraitCollection: NSObject {
            var horizontalSizeClass = UIUserInterfaceSizeClass.unspecified
            var verticalSizeClass = UIUserInterfaceSizeClass.unspecified
            var userInterfaceIdiom = UIUserInterfaceIdiom.unspecified
            var userInterfaceStyle = UIUserInterfaceStyle.light
            var layoutDirection = UITraitEnvironmentLayoutDirection.unspecified
            var preferredContentSizeCategory = UIContentSizeCategory.unspecified
            var displayScale: CGFloat = 0
            override init() {}
            init(preferredContentSizeCategory: UIContentSizeCategory) { self.preferredContentSizeCategory = preferredContentSizeCategory }
            init(horizontalSizeClass: UIUserInterfaceSizeClass) { self.horizontalSizeClass = horizontalSizeClass }
            init(verticalSizeClass: UIUserInterfaceSizeClass) { self.verticalSizeClass = verticalSizeClass }
            init(userInterfaceStyle: UIUserInterfaceStyle) { self.userInterfaceStyle = userInterfaceStyle }
            func hasDifferentColorAppearance(comparedTo other: UITraitCollection?) -> Bool { false }
            func performAsCurrent(_ actions: () -> Void) { actions() }
        }
        class UIScreen: NSObject {
            static let main = UIScreen()
            var nativeScale: CGFloat { scale }
            var nativeBounds: CGRect {
                CGRect(x: 0, y: 0, width: min(bounds.width, bounds.height) * scale, height: max(bounds.width, bounds.height) * scale)
            }
            var traitCollection: UITraitCollection { UITraitCollection.current }
            var _isLandscape: Bool { bounds.width > bounds.height }
        }
        class UIDevice: NSObject {
            static let current = UIDevice()
            var userInterfaceIdiom: UIUserInterfaceIdiom { UITraitCollection.current.userInterfaceIdiom }
            var orientation: UIDeviceOrientation { UIScreen.main._isLandscape ? .landscapeLeft : .portrait }
            var model: String { userInterfaceIdiom == .pad ? "iPad" : "iPhone" }
            var systemName: String { "iOS" }
            var systemVersion: String { UIScreen.main._systemVersion }
        }
        class UIStatusBarManager: NSObject {
            var statusBarFrame: CGRect { CGRect(x: 0, y: 0, width: UIScreen.main.bounds.width, height: UIScreen.main._statusBarHeight) }
        }
        enum Edge: CaseIterable {
            case top, leading, bottom, trailing
            struct Set: OptionSet {
                let rawValue: Int8
                static let top = Self(rawValue: 1), leading = Self(rawValue: 2), bottom = Self(rawValue: 4), trailing = Self(rawValue: 8)
                static let vertical = Self(rawValue: 5), horizontal = Self(rawValue: 10), all = Self(rawValue: 15)
            }
        }
        enum Axis: Int8, CaseIterable {
            case horizontal, vertical
            struct Set: OptionSet {
                let rawValue: Int8
                static let horizontal = Self(rawValue: 1), vertical = Self(rawValue: 2)
            }
        }
        enum UIAccessibility {
            static let isVoiceOverRunning = false, isSwitchControlRunning = false, isBoldTextEnabled = false
            static let isReduceMotionEnabled = false, isReduceTransparencyEnabled = false, isDarkerSystemColorsEnabled = false
            static func post(notification: Any, argument: Any?) {}
        }
        \(accessibilityTraits)
        """
    }

    private static let accessibilityTraits = """
        struct UIAccessibilityTraits: OptionSet, Hashable {
            let rawValue: UInt64
            static let none = Self(rawValue: 0), button = Self(rawValue: 1), link = Self(rawValue: 2), image = Self(rawValue: 4)
            static let selected = Self(rawValue: 8), staticText = Self(rawValue: 64), notEnabled = Self(rawValue: 256)
            static let adjustable = Self(rawValue: 4096), header = Self(rawValue: 65536)
        }
        """
}
