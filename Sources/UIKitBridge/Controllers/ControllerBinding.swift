import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// `UIViewController`: its view, its children and what it presents.
struct ControllerBinding: Binding {
    unowned let code: AppCode

    private static let layoutOverrides = [
        "viewWillLayoutSubviews", "viewDidLayoutSubviews", "updateViewConstraints", "viewSafeAreaInsetsDidChange",
    ]

    func declare() {
        interpreter.addPrelude(Self.prelude)
        interpreter.declareGlobals { members in
            members.function("func _minimumMargin(_ width: CGFloat) -> CGFloat") {
                .cgFloat(model.environment.systemMinimumMargin(forWidth: try $0[0].length()))
            }
            // It is how an address from a dump gets into Swift.
            members.function("func unsafeBitCast(_ value: Any, to type: Any) -> Any") { call in
                guard let address = call[0].asInt else { return call[0] }
                guard let object = UInt64(exactly: address).flatMap(model.object) else {
                    return try code.raising { throw Refusal("there is no object at 0x\(String(address, radix: 16))") }
                }
                return try code.value(for: object)
            }
        }
        interpreter.extend("UIViewController") { members in
            members.method("func _make(_ coder: NSCoder?)") { try make($0.receiver.instance(), coder: $0[0]) }
            PropertyTable(code: code).bindController(
                """
                title modalPresentationStyle definesPresentationContext isModalInPresentation preferredContentSize \
                additionalSafeAreaInsets extendedLayoutIncludesOpaqueBars hidesBottomBarWhenPushed
                """, in: members)
            members.property("var edgesForExtendedLayout: UIRectEdge") { call in
                let bits: [ExtendedEdges: Int] = [.all: 15, .top: 1, .bottom: 4]
                return try interpreter.makeStruct(
                    "UIRectEdge", [.int(bits[model[controller(call)].edgesForExtendedLayout] ?? 0)])
            } set: { call, edges in
                let bits = try edges.bits()
                try configure(call) {
                    $0.edgesForExtendedLayout = ExtendedEdges(top: bits & 1 != 0, bottom: bits & 4 != 0)
                }
            }
            members.property("var viewRespectsSystemMinimumLayoutMargins: Bool") {
                .bool(model[try controller($0)].viewRespectsSystemMinimumLayoutMargins)
            } set: { call, value in
                try configure(call) { $0.viewRespectsSystemMinimumLayoutMargins = try value.bool() }
            }
            members.property("var traitCollection: UITraitCollection") {
                try EnvironmentBinding(code: code).traits(of: controller($0))
            }
            declareView(members)
            declareFamily(members)
            declarePresentation(members)
        }
    }

    func configure(_ call: HostCall, _ change: (inout Controller) throws -> Void) throws {
        try code.raising { try runtime.bars.configure(controller(call), change) }
    }

    private func make(_ instance: SwiftInstance, coder: SwiftValue) throws {
        guard instance.host == nil else { return }
        let hearsLayout = Self.layoutOverrides.contains { interpreter.overrides($0, in: instance.type) }
        if case .controller(let id)? = coder.host(Decoded.self)?.object {
            model.update(id) { ($0.runsItsClass, $0.hearsLayout) = (true, hearsLayout) }
            return code.bind(instance, to: .controller(id))
        }
        let className = instance.info.name
        let key = code.defaultName(forClass: className)
        var controller = Controller(
            code.kind(of: instance) ?? .plain, code.site.identity(key: key), className: className)
        controller.runsItsClass = true
        controller.hearsLayout = hearsLayout
        code.bind(instance, to: .controller(try code.raising { try model.makeController(controller) }))
    }

    private func declareView(_ members: HostMembers) {
        members.property("var view: UIView!") { call in
            let id = try controller(call)
            if let view = model[id].loadedView { return try code.value(for: view) }
            // UIKit would recurse for ever where `loadView` reads the view before it sets it.
            let load = code.loading.contains(id) ? runtime.lifecycle.loadDefaultView : runtime.lifecycle.loadView
            return try code.value(for: code.raising { try load(id) })
        } set: { call, view in
            let (id, view) = (try controller(call), try code.optionalView(view))
            runtime.lifecycle.setView(view, of: id)
            guard let view, model[view].identity.label == nil else { return }
            if let key = model[view].identity.key { model.forgetName(key) }
            let name = model.freeName(like: "\(model.name(of: id)).view")
            model.perform(.name(name, .view(view)))
            model.rename(.view(view)) { $0.key = name }
        }
        members.property("var viewIfLoaded: UIView?") { try code.value(for: model[controller($0)].loadedView) }
        members.method("func loadView()") { call in
            try interpreter.callMethod("_loadNib", on: call.receiver)
            try code.raising { _ = try runtime.lifecycle.loadDefaultView(of: controller(call)) }
        }
    }

    private func declareFamily(_ members: HostMembers) {
        members.property("var parent: UIViewController?") { try code.value(for: model[controller($0)].parent) }
        members.property("var children: [UIViewController]") { try code.value(for: model[controller($0)].children) }
        let containers: [(String, ControllerKind)] = [
            ("navigationController", .navigation), ("tabBarController", .tabBar), ("splitViewController", .split),
        ]
        for (name, kind) in containers {
            members.property("var \(name): \(kind.rawValue)?") { call in
                try code.value(for: model.ancestry(of: controller(call)).dropFirst().first { model[$0].kind == kind })
            }
        }
        members.method("func addChild(_ child: UIViewController)") { call in
            try code.raising { try runtime.containment.link(code.controller(call[0]), to: controller(call)) }
        }
        members.method("func removeFromParent()") { call in
            try code.raising { try runtime.containment.unlink(controller(call)) }
        }
    }

    private func declarePresentation(_ members: HostMembers) {
        members.property("var presentedViewController: UIViewController?") {
            try code.value(for: model.presentedViewController(of: controller($0)))
        }
        members.property("var presentingViewController: UIViewController?") {
            try code.value(for: model.presentingViewController(of: controller($0)))
        }
        members.method("func present(_ controller: UIViewController, animated: Bool, completion: (() -> Void)? = nil)")
        { call in
            let (id, caller) = (try code.controller(call[0]), try controller(call))
            try transition(then: call[2]) {
                do {
                    let source = PresentationBinding(code: code).source(of: call[0].unwrapped, from: caller)
                    let warnings = try runtime.presenter.present(id, from: caller, sourceView: source)
                    code.narrate("presented \(model.name(of: id))")
                    if warnings.contains(.popoverWithoutSource(id)) {
                        code.narrate(
                            "on this device UIKit raises NSGenericException here: a popover should have a non-nil sourceView or barButtonItem"
                        )
                    }
                } catch let refusal as Refusal where refusal.code != .exception {
                    // UIKit logs this refusal, and the app goes on.
                    code.narrate("UIKit refused: \(refusal.message)")
                }
            }
        }
        members.method("func dismiss(animated: Bool, completion: (() -> Void)? = nil)") { call in
            try transition(then: call[1]) {
                for id in try runtime.presenter.dismiss(controller(call)) {
                    code.narrate("dismissed \(model.name(of: id))")
                }
            }
        }
        members.method("func show(_ controller: UIViewController, sender: Any?)") { call in
            try transition {
                _ = try runtime.navigation.show(code.controller(call[0]), from: controller(call))
                code.narrate("showed \(model.name(of: try code.controller(call[0])))")
            }
        }
        members.method("func showDetailViewController(_ controller: UIViewController, sender: Any?)") { call in
            try transition { _ = try runtime.navigation.showDetail(code.controller(call[0]), from: controller(call)) }
        }
    }

    /// The completion runs with the main queue's work, once the transition has ended.
    func transition(then completion: SwiftValue = .null, _ work: () throws -> Void) throws {
        try code.raising(work)
        if completion.asFunction != nil { interpreter.enqueue(completion.unwrapped) }
    }

    private static let prelude = """
        enum UIModalPresentationStyle: Int {
            case automatic = -2, none, fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen
            case overCurrentContext, popover
        }
        struct UILayoutSupport { let length: CGFloat, topAnchor: NSLayoutYAxisAnchor, bottomAnchor: NSLayoutYAxisAnchor }
        enum UIStatusBarStyle: Int { case `default`, lightContent, darkContent = 3 }
        class UIViewControllerTransitionCoordinator: NSObject {
            @discardableResult
            func animate(alongsideTransition animation: ((Any) -> Void)?, completion: ((Any) -> Void)? = nil) -> Bool {
                DispatchQueue.main.async { animation?(self); completion?(self) }
                return true
            }
        }
        class UIViewController: UIResponder {
            lazy var navigationItem = UINavigationItem(_owner: self)
            lazy var tabBarItem: UITabBarItem! = UITabBarItem() { didSet { _showTabTitle(tabBarItem?.title) } }
            lazy var toolbarItems: [UIBarButtonItem]? = nil { didSet { _showItems("toolbar", toolbarItems ?? []) } }
            lazy var editButtonItem = UIBarButtonItem(barButtonSystemItem: .edit, target: nil, action: nil)
            lazy var presentationController: UIPresentationController? = UISheetPresentationController(presentedViewController: self, presenting: nil)
            lazy var sheetPresentationController: UISheetPresentationController? = presentationController as? UISheetPresentationController
            lazy var popoverPresentationController: UIPopoverPresentationController? = UIPopoverPresentationController(presentedViewController: self, presenting: nil)
            lazy var overrideUserInterfaceStyle = UIUserInterfaceStyle.unspecified
            lazy var isEditing = false
            var topLayoutGuide: UILayoutSupport { UILayoutSupport(length: view.safeAreaInsets.top, topAnchor: view.topAnchor, bottomAnchor: view.safeAreaLayoutGuide.topAnchor) }
            var bottomLayoutGuide: UILayoutSupport { UILayoutSupport(length: view.safeAreaInsets.bottom, topAnchor: view.safeAreaLayoutGuide.bottomAnchor, bottomAnchor: view.bottomAnchor) }
            var isViewLoaded: Bool { viewIfLoaded != nil }
            var isBeingPresented: Bool { false }
            var isBeingDismissed: Bool { false }
            var isMovingToParent: Bool { false }
            var isMovingFromParent: Bool { false }
            var transitionCoordinator: UIViewControllerTransitionCoordinator? { nil }
            var supportedInterfaceOrientations: UIInterfaceOrientationMask { UIInterfaceOrientationMask.allButUpsideDown }
            var systemMinimumLayoutMargins: NSDirectionalEdgeInsets {
                let side = _minimumMargin(view.bounds.width)
                return NSDirectionalEdgeInsets(leading: side, trailing: side)
            }
            var nibName: String?
            init(nibName: String?, bundle: Bundle?) {
                self.nibName = nibName
                super.init()
                _make(nil)
            }
            required init?(coder: NSCoder) {
                super.init()
                _make(coder)
            }
            convenience init() { self.init(nibName: nil, bundle: nil) }
            func loadViewIfNeeded() { _ = view }
            func viewDidLoad() {}
            func viewWillAppear(_ animated: Bool) {}
            func viewIsAppearing(_ animated: Bool) {}
            func viewDidAppear(_ animated: Bool) {}
            func viewWillDisappear(_ animated: Bool) {}
            func viewDidDisappear(_ animated: Bool) {}
            func viewWillLayoutSubviews() {}
            func viewDidLayoutSubviews() {}
            func updateViewConstraints() {}
            func viewSafeAreaInsetsDidChange() {}
            func viewLayoutMarginsDidChange() {}
            func didReceiveMemoryWarning() {}
            func willMove(toParent parent: UIViewController?) {}
            func didMove(toParent parent: UIViewController?) {}
            func traitCollectionDidChange(_ previous: UITraitCollection?) {}
            func viewWillTransition(to size: CGSize, with coordinator: UIViewControllerTransitionCoordinator) {}
            func beginAppearanceTransition(_ isAppearing: Bool, animated: Bool) {}
            func endAppearanceTransition() {}
            func setEditing(_ isEditing: Bool, animated: Bool) { self.isEditing = isEditing }
            func setToolbarItems(_ items: [UIBarButtonItem]?, animated: Bool) { toolbarItems = items }
        }
        class UIHostingController<Content>: UIViewController {
            var rootView: Content
            init(rootView: Content) {
                self.rootView = rootView
                super.init(nibName: nil, bundle: nil)
            }
        }
        """
}
