import ProjectFiles
import SwiftInterpreter
import UIModel
import UIRuntime

/// Presentation controllers, and the controllers of UIKit's that are only ever presented.
struct PresentationBinding: Binding {
    unowned let code: AppCode

    func declare() {
        interpreter.addPrelude(Self.prelude)
        interpreter.extend("UIViewController") { members in
            members.property("var _isAtMediumDetent: Bool") { .bool(model[try controller($0)].detent == .medium) }
            members.property("var _tallestDetent: CGFloat") { _ in
                let (screen, insets) = (model.environment.screenSize, model.environment.safeAreaInsets)
                return .cgFloat(screen.height - insets.top - insets.bottom - model.environment.metrics.sheetGap)
            }
            members.method("func _rest(at name: String, height: CGFloat?, isUndimmed: Bool)") { call in
                let height = call[1].asDouble.flatMap { (0...Limit.magnitude).contains($0) ? $0 : nil }
                try ControllerBinding(code: code).configure(call) {
                    $0.detent = call[0].asString == "large" ? .large : .medium
                    $0.detentHeight = height
                    $0.largestUndimmedDetent = call[2].asBool == true ? $0.detent : nil
                }
            }
        }
    }

    /// What a popover points at. A bar item, or a source that is unknown, stands as the presenter's view.
    func source(of presented: SwiftValue, from caller: ControllerID) -> ViewID? {
        guard let popover = presented["popoverPresentationController"]?.unwrapped else { return nil }
        let given = ["sourceView", "barButtonItem", "sourceItem", "delegate"].compactMap { popover[$0] }.filter {
            !$0.isNil
        }
        return given.first.flatMap { (try? code.view($0)) ?? model[caller].loadedView }
    }

    private static let prelude = """
        protocol UIAdaptivePresentationControllerDelegate {}
        protocol UISheetPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}
        protocol UIPopoverPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}
        class UIPresentationController: NSObject {
            let presentedViewController: UIViewController
            var delegate: Any?
            var presentingViewController: UIViewController? { presentedViewController.presentingViewController }
            init(presentedViewController: UIViewController, presenting: UIViewController?) {
                self.presentedViewController = presentedViewController
            }
        }
        class UIPopoverPresentationController: UIPresentationController {
            var sourceView: UIView?
            var barButtonItem: UIBarButtonItem?
            var sourceItem: Any?
        }
        struct _DetentContext { let maximumDetentValue: CGFloat }
        class UISheetPresentationController: UIPresentationController {
            final class Detent: NSObject {
                struct Identifier: Hashable {
                    let rawValue: String
                    init(_ rawValue: String) { self.rawValue = rawValue }
                    init(rawValue: String) { self.rawValue = rawValue }
                    static let medium = Identifier("medium"), large = Identifier("large")
                }
                let identifier: Identifier
                let _resolver: ((_DetentContext) -> CGFloat?)?
                init(_ identifier: Identifier, _ resolver: ((_DetentContext) -> CGFloat?)?) {
                    self.identifier = identifier
                    _resolver = resolver
                }
                static func medium() -> Detent { Detent(.medium, nil) }
                static func large() -> Detent { Detent(.large, nil) }
                static func custom(identifier: Identifier? = nil, resolver: @escaping (_DetentContext) -> CGFloat?) -> Detent {
                    Detent(identifier ?? Identifier("custom"), resolver)
                }
            }
            var detents: [Detent] = [] { didSet { _rest() } }
            var selectedDetentIdentifier: Detent.Identifier? { didSet { _rest() } }
            var largestUndimmedDetentIdentifier: Detent.Identifier? { didSet { _rest() } }
            func animateChanges(_ changes: () -> Void) { changes() }
            func invalidateDetents() { _rest() }
            func _rest() {
                let sheet = presentedViewController
                let all = !detents.isEmpty ? detents : sheet._isAtMediumDetent ? [Detent.medium(), Detent.large()] : [Detent.large()]
                let place = all.firstIndex { $0.identifier == selectedDetentIdentifier } ?? 0
                let undimmed = all.firstIndex { $0.identifier == largestUndimmedDetentIdentifier } ?? -1
                let height = all[place]._resolver?(_DetentContext(maximumDetentValue: sheet._tallestDetent))
                sheet._rest(at: all[place].identifier.rawValue, height: height, isUndimmed: place <= undimmed)
            }
        }
        class UIActivityViewController: UIViewController {
            init(activityItems: [Any], applicationActivities: [Any]?) { super.init(nibName: nil, bundle: nil) }
        }
        class UITouch: NSObject { var view: UIView? }
        """
}
