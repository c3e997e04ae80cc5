import ProjectFiles
import UIModel
import UIRuntime

/// A property that leads from one object to others, such as `superview` or `children`.
struct PathStep {
    let names: [String]
    let isList: Bool
    let follow: (Runtime) throws(Refusal) -> [Object]

    /// A step that may load a view, or ask the app's code.
    private init(_ names: String..., acting: @escaping (Runtime) throws(Refusal) -> Object?) {
        self.names = names
        isList = false
        follow = { runtime throws(Refusal) in try acting(runtime).map { [$0] } ?? [] }
    }

    private init(_ names: String..., one: @escaping (Model) -> Object?) {
        self.names = names
        isList = false
        follow = { one($0.model).map { [$0] } ?? [] }
    }

    private init(_ names: String..., list: @escaping (Model) -> [Object]) {
        self.names = names
        isList = true
        follow = { list($0.model) }
    }

    static func steps(from object: Object) -> [PathStep] {
        let next = PathStep("next", "nextResponder", acting: { $0.responders.next(after: object)?.responder })
        return ownSteps(from: object) + (object.isResponder ? [next] : [])
    }

    private init(_ names: String..., controller: @escaping (Model) -> ControllerID?) {
        self.names = names
        isList = false
        follow = { controller($0.model).map { [.controller($0)] } ?? [] }
    }

    private static func steps(fromController id: ControllerID) -> [PathStep] {
        func shown(by kind: ControllerKind, in model: Model) -> ControllerID? {
            model[id].kind == kind ? model.visibleChildren(of: id).first : nil
        }
        func bar(_ name: String, of kind: ControllerKind, _ bar: KeyPath<ContainerViews, ViewID?>) -> PathStep {
            PathStep(
                name,
                acting: { runtime throws(Refusal) in
                    let model = runtime.model
                    guard model[id].kind == kind else { return nil }
                    try runtime.lifecycle.loadView(of: id)
                    return model[id].containerViews[keyPath: bar].map(Object.view)
                })
        }
        return [
            PathStep("view", acting: { runtime throws(Refusal) in .view(try runtime.lifecycle.loadView(of: id)) }),
            PathStep("viewIfLoaded", one: { $0[id].loadedView.map(Object.view) }),
            PathStep("parent", "parentViewController", controller: { $0[id].parent }),
            PathStep(
                "children", "childViewControllers", "viewControllers", list: { $0[id].children.map(Object.controller) }),
            PathStep("presentedViewController", "presented", controller: { $0.presentedViewController(of: id) }),
            PathStep("presentingViewController", "presenting", controller: { $0.presentingViewController(of: id) }),
            PathStep("presentationController", one: { _ in .presentationController(id) }),
            PathStep("childModalViewController", controller: { $0[id].presented }),
            PathStep("navigationController", controller: { $0.container(.navigation, of: id) }),
            PathStep("tabBarController", controller: { $0.container(.tabBar, of: id) }),
            PathStep("splitViewController", controller: { $0.container(.split, of: id) }),
            PathStep("topViewController", controller: { shown(by: .navigation, in: $0) }),
            PathStep(
                "visibleViewController",
                controller: { model in
                    shown(by: .navigation, in: model).map { model.presentedViewController(of: $0) ?? $0 }
                }),
            PathStep("selectedViewController", controller: { shown(by: .tabBar, in: $0) }),
            bar("navigationBar", of: .navigation, \.navigationBar), bar("toolbar", of: .navigation, \.bottomBar),
            bar("tabBar", of: .tabBar, \.bottomBar),
        ]
    }

    private static func ownSteps(from object: Object) -> [PathStep] {
        switch object {
        case .view(let id):
            [
                PathStep("superview", one: { $0.superview(of: id).map(Object.view) }),
                PathStep("subviews", list: { $0.subviews(of: id).map(Object.view) }),
                PathStep("arrangedSubviews", list: { $0.links[id.index].arrangedSubviews.map(Object.view) }),
                PathStep(
                    "contentView",
                    acting: { runtime throws(Refusal) in
                        let view = runtime.model[id]
                        guard view.kind == .tableViewCell, view.printed == nil else {
                            throw Refusal("\(runtime.model.name(of: id)) has no 'contentView'")
                        }
                        return .view(try runtime.views.contentView(of: id, className: "UITableViewCellContentView"))
                    }),
                PathStep("layoutGuides", list: { $0.links[id.index].guides.map(Object.guide) }),
                PathStep("window", one: { $0[$0.root(of: id)].kind == .window ? .view($0.root(of: id)) : nil }),
                PathStep(
                    "rootViewController",
                    one: { id == $0.window ? $0.state.rootViewController.map(Object.controller) : nil }),
            ]
                + SystemGuide.allCases.map { guide in
                    PathStep(
                        guide.rawValue, guide.propertyName,
                        one: { !guide.needsScrollView || $0[id].kind.isScrollView ? .systemGuide(id, guide) : nil })
                }
        case .controller(let id):
            steps(fromController: id)
        case .presentationController(let id):
            [
                PathStep("containerView", one: { $0[id].presentation?.containerView.map(Object.view) }),
                PathStep("presentedViewController", controller: { _ in id }),
                PathStep("presentingViewController", controller: { $0[id].presenting }),
            ]
        case .guide(let id):
            [PathStep("owningView", one: { .view($0[id].owner) })]
        case .systemGuide(let view, _):
            [PathStep("owningView", one: { _ in .view(view) })]
        case .constraint(let id):
            [
                PathStep("firstItem", one: { $0[id].equation.first.item.object }),
                PathStep("secondItem", one: { $0[id].equation.second?.item.object }),
            ]
        case .application:
            [
                PathStep("delegate", one: { _ in .applicationDelegate }),
                PathStep("firstResponder", one: { $0.state.firstResponder }),
                PathStep("scene", one: { _ in .windowScene }),
                PathStep("keyWindow", one: { .view($0.window) }),
            ]
        case .windowScene, .applicationDelegate:
            []
        }
    }
}
