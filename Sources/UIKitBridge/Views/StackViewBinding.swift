import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

struct StackViewBinding: Binding {
    unowned let code: AppCode

    /// `UIStackView.spacingUseSystem` is the least positive `Float`, and stands for 8 points.
    private static let systemSpacing = Double(Float.leastNormalMagnitude)

    func declare() {
        interpreter.addPrelude(Self.prelude)
        interpreter.extend("UIStackView") { members in
            PropertyTable(code: code).bindView(
                "axis distribution alignment isLayoutMarginsRelativeArrangement isBaselineRelativeArrangement",
                in: members)
            field("var spacing: CGFloat", in: members) {
                .cgFloat($0.stack.spacing)
            } set: {
                $0.stack.spacing = try spacing($1) ?? 0
            }
            members.property("var arrangedSubviews: [UIView]") {
                try code.value(for: model.links[view($0).index].arrangedSubviews)
            }
            members.method("func addArrangedSubview(_ view: UIView)") { try arrange($0[0], in: view($0), at: nil) }
            members.method("func insertArrangedSubview(_ view: UIView, at index: Int)") {
                try arrange($0[0], in: view($0), at: $0[1].int())
            }
            members.method("func _arrange(_ views: [UIView])") { call in
                for member in try call[0].array() { try arrange(member, in: view(call), at: nil) }
            }
            members.method("func removeArrangedSubview(_ view: UIView)") { call in
                let member = try code.view(call[0])
                if try model.superview(of: member) == view(call) { model.removeArrangedSubview(member) }
            }
            members.method("func setCustomSpacing(_ spacing: CGFloat, after view: UIView)") { call in
                let (member, spacing) = (try code.view(call[1]), try spacing(call[0]))
                // Observed: it is ignored for a view that is not yet arranged.
                if model.links[member.index].isArranged { model.update(member) { $0.customSpacing = spacing } }
            }
            members.function("func customSpacing(after view: UIView) -> CGFloat") {
                .cgFloat(model[try code.view($0[0])].customSpacing ?? Double(Float.greatestFiniteMagnitude))
            }
        }
    }

    /// `nil` is `spacingUseDefault`.
    private func spacing(_ value: SwiftValue) throws -> Double? {
        let length = try value.length()
        return length >= Limit.magnitude ? nil : length == Self.systemSpacing ? 8 : length
    }

    private func arrange(_ value: SwiftValue, in stack: ViewID, at index: Int?) throws {
        guard value.asUnknown == nil else { return try ViewBinding(code: code).add(value, to: stack) }
        try code.raising { try runtime.views.addArrangedSubview(code.view(value), to: stack, at: index) }
    }

    private static let prelude = """
        class UIStackView: UIView {
            enum Distribution: Int { case fill, fillEqually, fillProportionally, equalSpacing, equalCentering }
            enum Alignment: Int {
                case fill, leading, firstBaseline, center, trailing, lastBaseline
                static let top = Alignment.leading, bottom = Alignment.trailing
            }
            static let spacingUseSystem: CGFloat = \(systemSpacing)
            static let spacingUseDefault: CGFloat = \(Double(Float.greatestFiniteMagnitude))
            convenience init(arrangedSubviews: [UIView]) {
                self.init(frame: CGRect.zero)
                _arrange(arrangedSubviews)
            }
        }
        """
}
