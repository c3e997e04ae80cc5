/// The table of a controller's properties.
package enum ControllerProperties {
    private typealias Path<Value> = WritableKeyPath<Controller, Value> & Sendable

    package static let all: [Property<Controller>] = [
        text("title", uikit: ["title"], \.title),
        text("tabBarItem.title", \.tabBarItemTitle),
        choice("modalPresentationStyle", \.modalPresentationStyle, saved: "modalPresentationStyle"),
        flag("definesPresentationContext", \.definesPresentationContext, saved: "definesPresentationContext"),
        flag("isModalInPresentation", \.isModalInPresentation, saved: "modalInPresentation"),
        choice("detent", \.detent),
        TypedProperty(
            "largestUndimmedDetent", \Controller.largestUndimmedDetent, .optional(.cases(Detent.self, "a detent"))
        ).entry,
        Property(
            "preferredContentSize", uikit: ["preferredContentSize"], .lengths,
            storage: .field(
                get: { .size($0.preferredContentSize ?? .zero) },
                set: { controller, value in
                    var size = Size(propertyValue: value)
                    if case .lengths(let given) = value {
                        size = Size(width: given.horizontal ?? 0, height: given.vertical ?? 0)
                    }
                    controller.preferredContentSize = size?.width ?? 0 > 0 && size?.height ?? 0 > 0 ? size : nil
                })),
        TypedProperty(
            "additionalSafeAreaInsets", uikit: ["additionalSafeAreaInsets"], \Controller.additionalSafeAreaInsets,
            .insets
        ).entry,
        choice("edgesForExtendedLayout", \.edgesForExtendedLayout),
        flag(
            "extendedLayoutIncludesOpaqueBars", \.extendedLayoutIncludesOpaqueBars,
            saved: "extendedLayoutIncludesOpaqueBars"),
        flag("hidesBottomBarWhenPushed", \.hidesBottomBarWhenPushed, saved: "hidesBottomBarWhenPushed"),
        flag("hidesBackButton", \.navigationItem.hidesBackButton),
        choice("largeTitleDisplayMode", \.navigationItem.largeTitleDisplayMode),
        flag("canBecomeFirstResponder", \.canBecomeFirstResponder),
        flag("shouldAutomaticallyForwardAppearanceMethods", \.shouldAutomaticallyForwardAppearanceMethods, of: .plain),
        flag("prefersLargeTitles", \.prefersLargeTitles, of: .navigation),
        flag(
            "navigationBar.hidden", uikit: "isNavigationBarHidden", \.navigationBar.isHidden, of: .navigation,
            saved: "navigationBarHidden"),
        flag("navigationBar.translucent", \.navigationBar.isTranslucent, of: .navigation),
        flag("toolbar.hidden", uikit: "isToolbarHidden", \.toolbar.isHidden, of: .navigation, saved: "toolbarHidden"),
        flag("toolbar.translucent", \.toolbar.isTranslucent, of: .navigation),
        flag("tabBar.hidden", \.tabBar.isHidden, of: .tabBar),
        flag("tabBar.translucent", \.tabBar.isTranslucent, of: .tabBar),
        choice("preferredStyle", \.alert.style, of: .alert),
        text("message", uikit: ["message"], \.alert.message, of: .alert),
        TypedProperty("actions", \Controller.alert.actions, .texts, of: [ControllerKind.alert.rawValue]).entry,
    ]

    /// A name with a dot is that of another object's property, as UIKit has it.
    private static func flag(
        _ name: String, uikit: String? = nil, _ path: Path<Bool>, of kind: ControllerKind? = nil,
        saved: Property<Controller>.Saved? = nil
    ) -> Property<Controller> {
        TypedProperty(
            name, uikit: [uikit ?? name].filter { !$0.contains(".") }, path, .flag, of: kind.map { [$0.rawValue] },
            saved: saved
        ).entry
    }

    private static func choice<Choice: CaseIterable & RawRepresentable<String> & PropertyRepresentable>(
        _ name: String, _ path: Path<Choice>, of kind: ControllerKind? = nil, saved: Property<Controller>.Saved? = nil
    ) -> Property<Controller> {
        TypedProperty(
            name, uikit: [name], path, .cases(Choice.self, "a value of \(name)"), of: kind.map { [$0.rawValue] },
            saved: saved
        ).entry
    }

    private static func text(
        _ name: String, uikit: [String] = [], _ path: Path<String?>, of kind: ControllerKind? = nil
    ) -> Property<Controller> {
        TypedProperty(name, uikit: uikit, path, .optional(.text), of: kind.map { [$0.rawValue] }).entry
    }
}
