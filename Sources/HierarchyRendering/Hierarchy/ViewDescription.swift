import Foundation
import LayoutEngine
import UIModel

/// How much of a view a line of `pviews` shows.
package enum ViewDetail: Sendable {
    case className, address, full
}

/// Views in the words of UIKit's `description` and `recursiveDescription`.
extension Engine {
    /// `lastLevel` 0 is the view alone.
    package func recursiveDescription(of root: ViewID, lastLevel: Int = .max, detail: ViewDetail = .full) -> [String] {
        var lines: [String] = []
        model.walk(from: root) { view, depth in
            lines.append(indentation(depth) + description(of: .view(view), detail: detail))
            return depth < lastLevel
        }
        return lines
    }

    /// Each object on a line of its own, one step deeper than the one before.
    package func staircase(of objects: [Object], detail: ViewDetail = .full) -> [String] {
        objects.enumerated().map { indentation($0) + description(of: $1, detail: detail) }
    }

    package func description(of object: Object, detail: ViewDetail = .full) -> String {
        guard case .view(let view) = object, detail == .full else {
            return detail == .className ? "<\(model.className(of: object))>" : model.description(of: object).onOneLine
        }
        var fields = fields(of: view)
        if let printed = model[view].printed {
            fields = printed.fields(of: model[view], live: fields, isFrameKnown: model.isFrameKnown(view))
        }
        return "<\(model.className(of: object)): \(([model.addressText(of: object)] + fields).joined(separator: "; "))>"
            .onOneLine
    }

    /// In UIKit's order. Defaults are left out.
    private func fields(of id: ViewID) -> [String] {
        let (view, frame) = (model[id], model.geometry.frame(of: id))
        let address = { (offset: UInt64) in "0x" + String(view.identity.address &+ offset, radix: 16) }
        var fields: [String] = []
        if view.hasCustomClass || view.code.runsItsClass && view.className != view.kind.rawValue, view.kind != .view {
            fields.append("baseClass = \(view.kind.rawValue)")
        }
        fields.append(
            "frame = (\(frame.minX.general) \(frame.minY.general); \(frame.width.general) \(frame.height.general))")
        if view.transform != .identity {
            let parts = [\Transform.a, \.b, \.c, \.d, \.tx, \.ty].map { view.transform[keyPath: $0].general }
            fields.append("transform = [\(parts.joined(separator: ", "))]")
        }
        if let text = view.content.text, [.label, .textField, .textView].contains(view.kind) {
            fields.append("text = '\(text.abbreviated)'")
        }
        if view.clipsToBounds { fields.append("clipsToBounds = YES") }
        if view.alpha != 1 { fields.append("alpha = \(view.alpha.general)") }
        if view.isHidden { fields.append("hidden = YES") }
        if view.kind == .button { fields.append("opaque = NO") }
        if !view.autoresizingMask.isEmpty { fields.append("autoresize = \(view.autoresizingMask.text)") }
        if !view.isUserInteractionEnabled { fields.append("userInteractionEnabled = NO") }
        if view.kind == .window || view.kind.isScrollView || !view.interaction.gestureRecognizers.isEmpty {
            fields.append("gestureRecognizers = <NSArray: \(address(0xb0))>")
        }
        if let color = view.appearance.backgroundColor {
            let parts = [color.red, color.green, color.blue, color.alpha].map { Double($0).general }
            fields.append("backgroundColor = UIExtendedSRGBColorSpace \(parts.joined(separator: " "))")
        }
        let layer = [.window: "UIWindowLayer", .label: "_UILabelLayer", .stackView: "CATransformLayer"][
            view.kind as ViewKind]
        fields.append("layer = <\(layer ?? "CALayer"): \(address(0xa0))>")
        if view.kind.isScrollView {
            let offset = model.geometry.boundsOrigin(of: id)
            fields.append("contentOffset: {\(offset.x.general), \(offset.y.general)}")
            if let size = contentSize(of: id) {
                fields.append("contentSize: {\(size.width.general), \(size.height.general)}")
            }
        }
        return fields
    }
}

/// The margin of a line of `recursiveDescription` or `_printHierarchy`.
package func indentation(_ depth: Int) -> String {
    String(repeating: "   | ", count: max(depth, 0))
}

extension Double {
    /// Six significant digits, as UIKit prints numbers.
    var general: String {
        if let whole = Int(exactly: self), abs(whole) < 1_000_000 { return String(whole) }
        return String(format: "%g", self)
    }
}

extension String {
    /// Observed: UIKit cuts text after 25 characters.
    var abbreviated: String { dropFirst(25).isEmpty ? self : prefix(25) + "..." }
}
