import UIModel

/// What a printed class name tells of an object.
enum ClassNames {
    /// UIKit's own views whose names do not begin with an underscore.
    private static let privatePrefixes = [
        "UITransitionView", "UIDropShadowView", "UIDimmingView", "UILayoutContainerView", "UINavigationTransitionView",
        "UIViewControllerWrapperView", "UINavigationItem", "UITabBarButton", "UIButtonLabel", "UITableViewLabel",
        "UITableViewWrapperView", "UIInputSet", "UIRemoteKeyboard", "UITextEffectsWindow", "UIKB", "UIKeyboard", "TUI",
        "UISystemInputAssistant", "SystemInputAssistant", "UIInterfaceAction", "UIKit.", "_TtC5UIKit", "_TtCC5UIKit",
        "ButtonWrapper", "UISearchBarTextField",
    ]

    static func isPrivate(_ className: String) -> Bool {
        className.hasPrefix("_UI") || privatePrefixes.contains(where: className.hasPrefix)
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
        // Swift mangles the names of generic and private classes.
        guard !className.hasPrefix("_Tt") else { return fallback }
        var name = className.prefix { $0 != "<" }.split(separator: ".").last ?? ""
        for prefix in ["NSKVONotifying_", "_", "UI", "NS"] where name.hasPrefix(prefix) {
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
