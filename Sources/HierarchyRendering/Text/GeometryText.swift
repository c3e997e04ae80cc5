import LayoutEngine
import UIModel

/// A view's geometry, a fact to a line, without what is at its default.
package func infoLines(of view: ViewID, in engine: Engine) -> [String] {
    let (model, record, measurement) = (engine.model, engine.model[view], engine.measurement(of: view))
    let (frame, bounds, transform) = (model.geometry.frame(of: view), model.geometry.bounds(of: view), record.transform)
    let corners = bounds.corners.map { model.geometry.transformToSuperview(of: view).apply(to: $0).text }
    var rows = [
        [
            "placed by",
            record.placement.text
                + (record.placement == .frame && !record.autoresizingMask.isEmpty
                    ? ", mask \(record.autoresizingMask.text)" : ""),
        ],
        ["frame", frame.text], ["bounds", bounds.text], ["center", model.frames[view.index].center.text],
        ["corners", corners.joined(separator: "  ") + "  (clockwise from top left)"],
    ]
    if transform != .identity {
        rows.append([
            "transform",
            [transform.a, transform.b, transform.c, transform.d, transform.tx, transform.ty].map(\.text).joined(
                separator: ","),
        ])
    }
    if model.isOnScreen(view), let onScreen = model.geometry.frame(of: view, in: nil) {
        rows.append(["in \(model.name(of: model.root(of: view)))", onScreen.text])
    }
    if measurement.size != PerAxis(nil, nil) {
        let lengths = Axis.allCases.map { measurement.size[$0]?.text ?? "_" }.joined(separator: "x")
        rows.append([
            "intrinsic",
            lengths
                + (record.content.givenSize == .observed
                    ? " (imported)" : measurement.isEstimated ? " (estimated)" : ""),
        ])
        for (name, priority) in [("hugging", record.hugging), ("resistance", record.resistance)] {
            rows.append([name, "h \(priority.horizontal.text), v \(priority.vertical.text)"])
        }
    }
    if let size = engine.contentSize(of: view) { rows.append(["content size", size.text]) }
    rows += [
        ["safe area", model.geometry.safeAreaInsets(of: view).text],
        ["margins", model.geometry.layoutMargins(of: view).text],
    ]
    let title =
        "\(model.name(of: view)) \(model.description(of: .view(view)))"
        + (record.identity.origin.map { ", from \($0.text)" } ?? "")
    return [title] + alignedColumns(rows, indent: "  ")
}

extension Placement {
    fileprivate var text: String {
        switch self {
        case .constraints: "constraints"
        case .frame: "its frame"
        case .fill: "its superview's bounds"
        case .system: "UIKit"
        case .observed: "the constraints that are known, then its imported frame"
        case .fitting: "its content"
        }
    }
}

/// The gaps between two named rectangles in one coordinate space.
package struct Distance {
    private let from: (name: String, frame: Rect)
    private let to: (name: String, frame: Rect)

    package init(from: (name: String, frame: Rect), to: (name: String, frame: Rect)) {
        self.from = from
        self.to = to
    }

    /// The space between them along the axis; negative where they overlap.
    package func gap(_ axis: Axis) -> Double {
        max(from.frame.origin[axis], to.frame.origin[axis]) - min(from.frame.end(axis), to.frame.end(axis))
    }

    package var lines: [String] {
        for (inner, outer) in [(to, from), (from, to)] {
            let insets = inner.frame.insets(from: outer.frame)
            guard min(insets.top, insets.left, insets.bottom, insets.right) > -.tolerance else { continue }
            return [
                "\(inner.name) is inside \(outer.name): top \(insets.top.text), left \(insets.left.text), bottom \(insets.bottom.text), right \(insets.right.text)"
            ]
        }
        return Axis.allCases.map { axis in
            let (gap, centres) = (gap(axis), to.frame.center[axis] - from.frame.center[axis])
            let side = axis == .horizontal ? (centres > 0 ? "right of" : "left of") : (centres > 0 ? "below" : "above")
            let relation =
                gap < -.tolerance ? "they overlap by \((-gap).text)" : "\(to.name) is \(gap.text) \(side) \(from.name)"
            return "\(axis.rawValue): \(relation), with centres \(abs(centres).text) apart"
        }
    }
}
