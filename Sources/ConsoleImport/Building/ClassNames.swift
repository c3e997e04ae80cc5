import ProjectFiles
import UIModel

/// A class as its declaration spells it, however a log printed it.
package func plainClassName(_ printed: String) -> String { ClassNames.plain(printed) }

/// What a printed class name tells of an object.
enum ClassNames {
    /// UIKit's own views whose names do not begin with an underscore.
    private static let privatePrefixes = [
        "UITransitionView", "UIDropShadowView", "UIDimmingView", "UILayoutContainerView", "UINavigationTransitionView",
        "UIViewControllerWrapperView", "UINavigationItem", "UITabBarButton", "UIButtonLabel", "UITableViewLabel",
        "UITableViewWrapperView", "UIInputSet", "UIRemoteKeyboard", "UITextEffectsWindow", "UIKB", "UIKeyboard", "TUI",
        "UISystemInputAssistant", "SystemInputAssistant", "UIInterfaceAction", "UIKit.", "_TtC5UIKit", "_TtCC5UIKit",
        "ButtonWrapper", "UISearchBarTextField", "_TtGC7SwiftUI", "_TtC7SwiftUI", "_TtCC7SwiftUI", "WKContentView",
        "WKScrollView",
        "WKCompositingView", "MKAttributionLabel", "_MK", "_WK", "_SF", "_AV", "AVKit.",
    ]

    static func isPrivate(_ className: String) -> Bool {
        // AVKit has one public view.
        let isPlayers =
            className.hasPrefix("AV") && className != "AVRoutePickerView" && !className.contains(".")
            && className.dropFirst(2).first?.isUppercase == true
        return className.hasPrefix("_UI") || isPlayers || privatePrefixes.contains(where: className.hasPrefix)
    }

    /// Without its module, the types that it is nested in, or its generic arguments.
    static func plain(_ className: String) -> String {
        var rest = Bytes(className.utf8)
        rest.take("NSKVONotifying_")
        guard rest.take("_Tt") else { return String(rest.string.prefix { $0 != "<" }.split(separator: ".").last ?? "") }
        // The runtime's name has a letter for each level of nesting, and then the module and each name after its length.
        rest.take("G")
        var name = className
        for _ in 0...rest.take(while: { $0.isOne(of: "CVO") }).count {
            if rest.take("P33_") { rest = rest.dropFirst(32) }
            guard let length = Int(rest.take(while: \.isDigit).string), length <= rest.count else { return className }
            (name, rest) = (rest.prefix(length).string, rest.dropFirst(length))
        }
        return name
    }

    /// A custom class does not say what it subclasses, so it is a plain view unless a dump gives its base class.
    static func viewKind(_ className: String) -> ViewKind {
        if let kind = ViewKind(rawValue: String(className.trimmingPrefix("NSKVONotifying_"))) { return kind }
        if className.hasSuffix("Window") { return .window }
        return className.hasPrefix("UI") && className.hasSuffix("Label") ? .label : .view
    }

    /// A short name that commands accept: `Demo.AvatarView` is `avatarView`, and `UILabel` is `label`.
    static func name(forClass className: String, fallback: String) -> String {
        if className.hasSuffix("CellContentView") { return "contentView" }
        var name = plain(className)[...]
        guard !name.hasPrefix("_Tt") else { return fallback }
        for prefix in ["_", "UI", "NS"] where name.hasPrefix(prefix) {
            name = name.dropFirst(prefix.count)
        }
        let capitals = name.prefix(while: \.isUppercase).count
        let lowered = capitals == name.count ? capitals : max(capitals - 1, 1)
        return self.name(forIdentifier: name.prefix(lowered).lowercased() + name.dropFirst(lowered), fallback: fallback)
    }

    /// An accessibility identifier without what a command could not take as one word.
    static func name(forIdentifier identifier: String, fallback: String) -> String {
        let words = identifier.split { !$0.isLetter && !$0.isNumber && $0 != "_" }
        let name = words.joined(separator: "_").drop { !$0.isLetter }.prefix(40)
        return name.isEmpty ? fallback : String(name)
    }
}
