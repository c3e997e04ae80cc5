import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// `UIView`: its margins, its size, and its part in a layout pass.
struct ViewLayoutBinding: Binding {
    unowned let code: AppCode

    func declare() {
        interpreter.addPrelude(Self.prelude)
        interpreter.extend("UIView") { members in
            declareMargins(members)
            declareSizing(members)
            declarePass(members)
            members.function("func _addContentView(_ className: String) -> UIView") { call in
                let (owner, className) = (try view(call), try call[0].string())
                return try code.value(
                    for: code.raising { try runtime.views.contentView(of: owner, className: className) })
            }
        }
    }

    private func declareMargins(_ members: HostMembers) {
        members.property("var safeAreaInsets: UIEdgeInsets") {
            try code.value(model.geometry.safeAreaInsets(of: view($0)))
        }
        for (signature, isDirectional) in [
            ("layoutMargins: UIEdgeInsets", false), ("directionalLayoutMargins: NSDirectionalEdgeInsets", true),
        ] {
            members.property("var \(signature)") { call in
                let id = try view(call)
                let margins = model.geometry.layoutMargins(of: id)
                let isMirrored = isDirectional && model.layoutDirection(of: id) == .rightToLeft
                return try code.value(isMirrored ? margins.mirrored : margins, isDirectional: isDirectional)
            } set: { call, insets in
                try update(call) { ($0.margins, $0.marginsAreDirectional) = (try insets.insets(), isDirectional) }
            }
        }
        field("var semanticContentAttribute: UISemanticContentAttribute", in: members) {
            .implicit(
                $0.forcedDirection.map { $0 == .leftToRight ? "forceLeftToRight" : "forceRightToLeft" } ?? "unspecified"
            )
        } set: { view, value in
            let name = try value.require(value.caseName, "a case")
            view.forcedDirection =
                name == "unspecified" ? nil : name == "forceRightToLeft" ? .rightToLeft : .leftToRight
        }
        members.property("var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection") {
            .implicit("\(model.layoutDirection(of: try view($0)))")
        }
    }

    private func declareSizing(_ members: HostMembers) {
        let priorities: [(String, WritableKeyPath<View, PerAxis<Double>>)] = [
            ("ontentHugging", \.hugging), ("ontentCompressionResistance", \.resistance),
        ]
        for (name, path) in priorities {
            members.function("func c\(name)Priority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority") {
                try code.priority(model[view($0)][keyPath: path][$0[0].choice()])
            }
            members.method("func setC\(name)Priority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis)")
            { call in
                let priority = min(max(try call[0].field("rawValue").length(), 1), Priority.required)
                try update(call) { $0[keyPath: path][try call[1].choice()] = priority }
            }
        }
        members.property("var intrinsicContentSize: CGSize") { call in
            let id = try view(call)
            let size = model.sizing.measureContent(of: id).size
            let given = model[id].code.callbacks == nil ? model[id].intrinsicSize : PerAxis(nil, nil)
            return try code.value(
                Size(width: given.horizontal ?? size.horizontal ?? -1, height: given.vertical ?? size.vertical ?? -1))
        }
        members.function("func _contentSize(_ width: CGFloat) -> CGSize?") { call in
            let (id, width) = (try view(call), try call[0].length())
            let measurement = model.sizing.measureFitting(id, width: width > 0 ? width : nil)
            guard let height = measurement.size.vertical else { return .null }
            let insets = measurement.alignmentInsets
            let length =
                measurement.size.horizontal.map { $0 + insets.left + insets.right } ?? model.frames[id.index].width
            return try code.value(Size(width: length, height: height + insets.top + insets.bottom))
        }
        members.function(
            """
            func systemLayoutSizeFitting(_ size: CGSize, withHorizontalFittingPriority: UILayoutPriority = .fittingSizeLevel, \
            verticalFittingPriority: UILayoutPriority = .fittingSizeLevel) -> CGSize
            """
        ) { call in
            let (id, size) = (try view(call), try call[0].size())
            let target = { (length: Double, priority: SwiftValue) in
                FittingTarget(
                    max(length, 0), priority: min(max(try priority.field("rawValue").length(), 1), Priority.required))
            }
            let targets = PerAxis(try target(size.width, call[1]), try target(size.height, call[2]))
            return try code.raising {
                runtime.layoutPass.prepare([id])
                return try code.value(runtime.engine.fittingSize(of: id, targets: targets))
            }
        }
    }

    private func declarePass(_ members: HostMembers) {
        members.method("func setNeedsLayout()") { try update($0) { $0.code.callbacks?.needsLayout = true } }
        members.method("func setNeedsUpdateConstraints()") {
            try update($0) { $0.code.callbacks?.needsUpdateConstraints = true }
        }
        members.function("func needsUpdateConstraints() -> Bool") {
            .bool(model[try view($0)].code.callbacks?.needsUpdateConstraints ?? false)
        }
        members.method("func updateConstraintsIfNeeded()") { call in
            try code.raising { runtime.layoutPass.prepare([try view(call)]) }
        }
        members.method("func layoutSubviews()") { _ in try runtime.engine.layOut() }
        members.method("func layoutIfNeeded()") { call in
            try code.raising { try runtime.layoutPass.run(in: [model.root(of: view(call))]) }
        }
        members.property("var hasAmbiguousLayout: Bool") { call in
            let id = try view(call)
            try runtime.engine.layOut()
            return .bool(runtime.engine.ambiguities().contains { $0.item == .view(id) })
        }
    }

    private static let prelude = #"""
        enum UISemanticContentAttribute: Int { case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft }
        extension UIView {
            static let noIntrinsicMetric: CGFloat = -1
            static let layoutFittingCompressedSize = CGSize.zero
            static let layoutFittingExpandedSize = CGSize(width: 10000.0, height: 10000.0)
            class var requiresConstraintBasedLayout: Bool { false }
            static func userInterfaceLayoutDirection(for attribute: UISemanticContentAttribute) -> UIUserInterfaceLayoutDirection {
                attribute == .unspecified ? UIApplication.shared.userInterfaceLayoutDirection : attribute == .forceRightToLeft ? .rightToLeft : .leftToRight
            }
            var alignmentRectInsets: UIEdgeInsets { UIEdgeInsets.zero }
            func sizeThatFits(_ size: CGSize) -> CGSize { _contentSize(size.width) ?? bounds.size }
            func sizeToFit() { frame.size = sizeThatFits(bounds.size) }
            func invalidateIntrinsicContentSize() {}
            func updateConstraints() {}
            func safeAreaInsetsDidChange() {}
            func layoutMarginsDidChange() {}
        }
        """#
}
