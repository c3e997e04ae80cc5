import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

struct ScrollViewBinding: Binding {
    unowned let code: AppCode

    func declare() {
        interpreter.addPrelude(Self.prelude)
        interpreter.extend("UIScrollView") { members in
            for guide in SystemGuide.allCases where guide.needsScrollView {
                AnchorBinding(code: code).declare(guide, in: members)
            }
            field("var contentInset: UIEdgeInsets", in: members) {
                try code.value($0.scrolling.contentInset)
            } set: {
                $0.scrolling.contentInset = try $1.insets()
            }
            field("var contentInsetAdjustmentBehavior: UIScrollView.ContentInsetAdjustmentBehavior", in: members) {
                .implicit($0.scrolling.adjustment.rawValue)
            } set: {
                $0.scrolling.adjustment = try $1.choice()
            }
            members.property("var adjustedContentInset: UIEdgeInsets") {
                try code.value(model.geometry.adjustedContentInset(of: view($0)))
            }
            members.property("var contentOffset: CGPoint") {
                try code.value(model.geometry.boundsOrigin(of: view($0)))
            } set: { call, offset in
                try update(call) { $0.contentOffset = try offset.point() }
            }
            members.property("var contentSize: CGSize") { call in
                let id = try view(call)
                return try code.value(
                    model[id].scrolling.contentSize ?? runtime.engine.lastContentSize(of: id) ?? .zero)
            } set: { call, size in
                try update(call) { $0.scrolling.contentSize = try size.size() }
            }
        }
    }

    private static let prelude = """
        class UIScrollView: UIView {
            enum ContentInsetAdjustmentBehavior: Int { case automatic, scrollableAxes, never, always }
            var isScrollEnabled = true
            var delegate: UIScrollViewDelegate?
            var refreshControl: UIRefreshControl?
            lazy var panGestureRecognizer = UIPanGestureRecognizer()
            lazy var scrollIndicatorInsets = UIEdgeInsets.zero
            lazy var verticalScrollIndicatorInsets = UIEdgeInsets.zero
            var isDragging: Bool { false }
            var isTracking: Bool { false }
            var isDecelerating: Bool { false }
            func setContentOffset(_ offset: CGPoint, animated: Bool) { contentOffset = offset }
        }
        protocol UIScrollViewDelegate {}
        """
}
