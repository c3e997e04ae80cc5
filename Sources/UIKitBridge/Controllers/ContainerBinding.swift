import Foundation
import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// UIKit's own containers, their bars and items, and alerts.
struct ContainerBinding: Binding {
    unowned let code: AppCode

    private var controllers: ControllerBinding { ControllerBinding(code: code) }

    func declare() {
        interpreter.addPrelude(Self.containers)
        interpreter.addPrelude(Self.items)
        interpreter.extend("UIViewController") { members in
            declareItems(members)
            members.method("func _setChildren(_ children: [UIViewController])") { call in
                // A screen that is unknown is left out, so that the others can be seen.
                let children = try call[0].array().filter { $0.asUnknown == nil }.map(code.controller)
                let (id, old) = (try controller(call), model[try controller(call)].children)
                try code.raising { try runtime.containment.setChildren(children, of: id) }
                if let top = children.last, old.dropLast().contains(top) {
                    code.narrate("popped back to \(model.name(of: top))")
                }
            }
            members.function("func _bar(_ isTop: Bool) -> UIView?") { call in
                let id = try controller(call)
                try code.raising { try runtime.lifecycle.loadView(of: id) }
                return try code.value(
                    for: call[0].bool() ? model[id].containerViews.navigationBar : model[id].containerViews.bottomBar)
            }
        }
        interpreter.extend("UINavigationController") { members in
            PropertyTable(code: code).bindController("isNavigationBarHidden isToolbarHidden", in: members)
            members.method("func pushViewController(_ controller: UIViewController, animated: Bool)") { call in
                let (id, navigation) = (try code.controller(call[0]), try controller(call))
                try code.raising { try runtime.navigation.push(id, on: navigation) }
                code.narrate("pushed \(model.name(of: id)) on \(model.name(of: navigation))")
            }
        }
        interpreter.extend("UITabBarController") { members in
            members.property("var selectedIndex: Int") {
                .int(model[try controller($0)].selectedIndex)
            } set: { call, index in
                guard let child = model[try controller(call)].children.dropFirst(max(try index.int(), 0)).first else {
                    return
                }
                try code.raising { try runtime.navigation.select(child) }
            }
        }
        interpreter.extend("UINavigationBar") { members in
            barProperty("prefersLargeTitles", \.prefersLargeTitles, in: members)
            barProperty("isTranslucent", \.navigationBar.isTranslucent, in: members)
        }
        interpreter.extend("UITabBar") { barProperty("isTranslucent", \.tabBar.isTranslucent, in: $0) }
        interpreter.extend("UIAlertController") { members in
            PropertyTable(code: code).bindController("message preferredStyle", in: members)
            members.method("func _showActions(_ titles: [String?])") { call in
                try controllers.configure(call) {
                    $0.alert.actions = try call[0].array().map { $0.orGuess.asString ?? "" }
                }
            }
        }
    }

    /// A property of a bar, which the model keeps in the bar's controller.
    private func barProperty(_ name: String, _ path: WritableKeyPath<Controller, Bool>, in members: HostMembers) {
        let owner = { (call: HostCall) in
            model[try view(call)].isPrivate ? model.controller(owning: try view(call)) : nil
        }
        members.property("var \(name): Bool") {
            .bool(try (owner($0).map { model[$0] } ?? Controller())[keyPath: path])
        } set: { call, value in
            guard let id = try owner(call) else { return }
            try code.raising { try runtime.bars.configure(id) { $0[keyPath: path] = try value.bool() } }
        }
    }

    private func declareItems(_ members: HostMembers) {
        members.method("func _showTabTitle(_ title: String?)") { call in
            try controllers.configure(call) { $0.tabBarItemTitle = call[0].orGuess.asString }
        }
        members.method("func _showNavigationItem(_ item: UINavigationItem)") { call in
            try controllers.configure(call) {
                $0.navigationItem.title = call[0]["title"]?.orGuess.asString
                $0.navigationItem.hidesBackButton = call[0]["hidesBackButton"]?.asBool ?? false
                $0.navigationItem.largeTitleDisplayMode =
                    (try? call[0]["largeTitleDisplayMode"]?.choice()) ?? .automatic
            }
        }
        members.method("func _showItems(_ place: String, _ items: [UIBarButtonItem])") { call in
            let items = (call[1].asArray ?? []).compactMap { item(from: $0, of: call.receiver) }
            try controllers.configure(call) {
                switch call[0].asString {
                case "left": $0.navigationItem.leftItems = items
                case "right": $0.navigationItem.rightItems = items
                default: $0.toolbarItems = items
                }
            }
        }
    }

    private func item(from value: SwiftValue, of owner: SwiftValue) -> BarButtonItem? {
        guard let instance = value.asInstance else { return nil }
        let system = value["_system"]?.caseName
        let custom = value["customView"].flatMap { try? code.view($0) }.map {
            model[$0].content.text ?? model.name(of: $0)
        }
        let title =
            value["title"]?.orGuess.asString ?? value["image"]?.host(ImageFacts.self)?.name ?? system?.capitalized
            ?? custom
        let target = value["primaryAction"].flatMap { $0.isNil ? nil : $0 } ?? value["target"] ?? .null
        let action = ControlBinding(code: code).action(
            value["action"] ?? .null, target: target, heldBy: owner, sender: value)
        let hasAction = value["action"]?.isNil == false || value["primaryAction"]?.isNil == false
        var item = BarButtonItem(
            key: "item\(instance.serial)", title: system?.hasSuffix("Space") == true ? nil : title ?? "",
            action: hasAction ? action : nil)
        item.isEnabled = value["isEnabled"]?.asBool ?? true
        return item
    }

    private static let containers = """
        class UINavigationBar: UIView {
            lazy var standardAppearance = UINavigationBarAppearance()
            func setItems(_ items: [UINavigationItem]?, animated: Bool) {}
        }
        class UITabBar: UIView { lazy var standardAppearance = UITabBarAppearance() }
        class UIToolbar: UIView {
            var items: [UIBarButtonItem]?
            func setItems(_ items: [UIBarButtonItem]?, animated: Bool) { self.items = items }
        }
        class UINavigationController: UIViewController {
            lazy var interactivePopGestureRecognizer: UIGestureRecognizer? = UIScreenEdgePanGestureRecognizer()
            var viewControllers: [UIViewController] { get { children } set { _setChildren(newValue) } }
            var topViewController: UIViewController? { children.last }
            var visibleViewController: UIViewController? { presentedViewController ?? children.last }
            var navigationBar: UINavigationBar { _bar(true) as? UINavigationBar ?? UINavigationBar() }
            var toolbar: UIToolbar! { _bar(false) as? UIToolbar ?? UIToolbar() }
            override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nil, bundle: nil) }
            init(navigationBarClass: Any?, toolbarClass: Any?) { super.init(nibName: nil, bundle: nil) }
            init(rootViewController: UIViewController) {
                super.init(nibName: nil, bundle: nil)
                _setChildren([rootViewController])
            }
            func setViewControllers(_ controllers: [UIViewController], animated: Bool) { _setChildren(controllers) }
            func setNavigationBarHidden(_ isHidden: Bool, animated: Bool) { isNavigationBarHidden = isHidden }
            func setToolbarHidden(_ isHidden: Bool, animated: Bool) { isToolbarHidden = isHidden }
            func _pop(keeping count: Int) -> [UIViewController] {
                let popped = Array(children.dropFirst(max(count, 1)))
                _setChildren(Array(children.prefix(max(count, 1))))
                return popped
            }
            @discardableResult func popViewController(animated: Bool) -> UIViewController? { _pop(keeping: children.count - 1).last }
            @discardableResult func popToRootViewController(animated: Bool) -> [UIViewController]? { _pop(keeping: 1) }
            @discardableResult func popToViewController(_ controller: UIViewController, animated: Bool) -> [UIViewController]? {
                children.firstIndex(of: controller).map { _pop(keeping: $0 + 1) }
            }
        }
        class UITabBarController: UIViewController {
            var viewControllers: [UIViewController]? { get { children } set { _setChildren(newValue ?? []) } }
            var selectedViewController: UIViewController? {
                get { children.isEmpty ? nil : children[selectedIndex] }
                set { selectedIndex = children.firstIndex { $0 === newValue } ?? selectedIndex }
            }
            var tabBar: UITabBar { _bar(false) as? UITabBar ?? UITabBar() }
            func setViewControllers(_ controllers: [UIViewController]?, animated: Bool) { _setChildren(controllers ?? []) }
        }
        class UISplitViewController: UIViewController {
            var viewControllers: [UIViewController] { get { children } set { _setChildren(newValue) } }
            var isCollapsed: Bool { traitCollection.horizontalSizeClass == .compact }
        }
        class UIPageViewController: UIViewController {
            var viewControllers: [UIViewController]? { children }
            init(transitionStyle: Any, navigationOrientation: Any, options: Any? = nil) { super.init(nibName: nil, bundle: nil) }
            func setViewControllers(_ controllers: [UIViewController]?, direction: Any, animated: Bool, completion: ((Bool) -> Void)? = nil) {
                _setChildren(controllers ?? [])
                completion?(true)
            }
        }
        class UIAlertAction: NSObject {
            enum Style: Int { case `default`, cancel, destructive }
            let title: String?, style: Style, _handler: ((UIAlertAction) -> Void)?
            var isEnabled = true
            init(title: String?, style: Style, handler: ((UIAlertAction) -> Void)? = nil) {
                self.title = title
                self.style = style
                _handler = handler
            }
        }
        class UIAlertController: UIViewController {
            enum Style: Int { case actionSheet, alert }
            var actions: [UIAlertAction] = []
            var textFields: [UITextField]?
            convenience init(title: String?, message: String?, preferredStyle: Style) {
                self.init(nibName: nil, bundle: nil)
                self.title = title
                self.message = message
                self.preferredStyle = preferredStyle
            }
            func addAction(_ action: UIAlertAction) {
                actions.append(action)
                _showActions(actions.map { $0.title })
            }
            func addTextField(configurationHandler: ((UITextField) -> Void)? = nil) {
                textFields = (textFields ?? []) + [UITextField()]
                configurationHandler?(textFields!.last!)
            }
        }
        protocol UINavigationControllerDelegate {}
        protocol UITabBarControllerDelegate {}
        """

    private static let items = """
        class UINavigationItem: NSObject {
            enum LargeTitleDisplayMode: Int { case automatic, always, never, inline }
            var _owner: UIViewController?
            var title: String? { didSet { _owner?._showNavigationItem(self) } }
            var hidesBackButton = false { didSet { _owner?._showNavigationItem(self) } }
            var largeTitleDisplayMode = LargeTitleDisplayMode.automatic { didSet { _owner?._showNavigationItem(self) } }
            var leftBarButtonItems: [UIBarButtonItem]? { didSet { _show() } }
            var rightBarButtonItems: [UIBarButtonItem]? { didSet { _show() } }
            var leftBarButtonItem: UIBarButtonItem? { get { leftBarButtonItems?.first } set { leftBarButtonItems = newValue.map { [$0] } } }
            var rightBarButtonItem: UIBarButtonItem? { get { rightBarButtonItems?.first } set { rightBarButtonItems = newValue.map { [$0] } } }
            var titleView: UIView?, backBarButtonItem: UIBarButtonItem?, searchController: Any?
            init(_owner: UIViewController? = nil) { self._owner = _owner }
            init(title: String) { self.title = title }
            func _show() {
                _owner?._showItems("left", leftBarButtonItems ?? [])
                _owner?._showItems("right", rightBarButtonItems ?? [])
                for item in (leftBarButtonItems ?? []) + (rightBarButtonItems ?? []) { item._holder = self }
            }
            func setLeftBarButton(_ item: UIBarButtonItem?, animated: Bool) { leftBarButtonItem = item }
            func setRightBarButton(_ item: UIBarButtonItem?, animated: Bool) { rightBarButtonItem = item }
            func setLeftBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) { leftBarButtonItems = items }
            func setRightBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) { rightBarButtonItems = items }
            func setHidesBackButton(_ hides: Bool, animated: Bool) { hidesBackButton = hides }
        }
        class UITabBarItem: NSObject {
            var title: String?, image: UIImage?, selectedImage: UIImage?, tag: Int
            init(title: String? = nil, image: UIImage? = nil, selectedImage: UIImage? = nil, tag: Int = 0) {
                self.title = title
                self.image = image
                self.tag = tag
            }
        }
        class UIBarButtonItem: NSObject {
            enum Style: Int { case plain, done = 2 }
            enum SystemItem: Int {
                case done, cancel, edit, save, add, flexibleSpace, fixedSpace, compose, reply, action, organize, bookmarks
                case search, refresh, stop, camera, trash, play, pause, rewind, fastForward, undo, redo, close = 24
            }
            var _holder: UINavigationItem?, _system: SystemItem?
            var title: String? { didSet { _holder?._show() } }
            var isEnabled = true { didSet { _holder?._show() } }
            var action: Selector? { didSet { _holder?._show() } }
            var target: Any? { didSet { _holder?._show() } }
            var image: UIImage?, primaryAction: UIAction?
            var customView: UIView? { didSet { _forward() } }
            func _forward() {
                guard let control = customView as? UIControl else { return }
                primaryAction = UIAction { _ in control.sendActions(for: [.touchUpInside, .primaryActionTriggered]) }
            }
            init(title: String? = nil, image: UIImage? = nil, primaryAction: UIAction? = nil, menu: Any? = nil) {
                self.title = title ?? primaryAction?.title
                self.image = image
                self.primaryAction = primaryAction
            }
            init(title: String? = nil, image: UIImage? = nil, style: Style = .plain, target: Any?, action: Selector?, menu: Any? = nil) {
                self.title = title
                self.image = image
                self.target = target
                self.action = action
            }
            init(barButtonSystemItem: SystemItem, target: Any?, action: Selector?) {
                _system = barButtonSystemItem
                self.target = target
                self.action = action
            }
            init(systemItem: SystemItem, primaryAction: UIAction? = nil, menu: Any? = nil) {
                _system = systemItem
                self.primaryAction = primaryAction
            }
            init(customView: UIView) {
                self.customView = customView
                _forward()
            }
            static func flexibleSpace() -> UIBarButtonItem { UIBarButtonItem(systemItem: .flexibleSpace) }
            static func fixedSpace(_ width: CGFloat) -> UIBarButtonItem { UIBarButtonItem(systemItem: .fixedSpace) }
        }
        """
}
