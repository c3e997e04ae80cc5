import LayoutDiagnostics
import ProjectFiles
import UIModel
import UIRuntime

/// Where a touch goes, and why not elsewhere.
package struct TouchText: RuntimePart {
    package let runtime: Runtime

    package init(_ runtime: Runtime) {
        self.runtime = runtime
    }

    /// The view that was hit, and then each that was passed over. UIKit's own are left out, as they are never the question.
    package func lines(for test: HitTest) -> [String] {
        let passed = test.passedOver.filter { !model[$0.view].isPrivate || $0.obstacle.kind == .disabled }
        var headline = "\(test.point.text) hits nothing"
        if let view = test.view {
            let local = model.geometry.transform(from: test.root, to: view)?.apply(to: test.point) ?? test.point
            let text = model[view].content.text.map { " '\($0.abbreviated.onOneLine)'" } ?? ""
            let className = model.title(of: view) == model.name(of: view) ? " (\(model[view].className))" : ""
            headline =
                "\(test.point.text) hits \(model.title(of: view))\(className)\(text) at \(local.text)\(place(of: view))"
        } else if !model.geometry.bounds(of: test.root).contains(test.point) {
            headline +=
                ": it is outside \(model.title(of: test.root)), whose bounds are \(model.geometry.bounds(of: test.root).text)"
        }
        var lines = [headline]
        lines += passed.prefix(10).map {
            "  passed over \(model.title(of: $0.view)): \(reason(for: $0.obstacle, to: $0.view, in: test))"
                + place(of: $0.obstacle.view)
        }
        if passed.count > 10 { lines.append("  and \(counted(passed.count - 10, "more view"))") }
        let unplaced =
            model[test.root].printed == nil
            ? [] : model.subtree(of: test.view ?? test.root).filter { !model.isFrameKnown($0) }
        if !unplaced.isEmpty {
            lines.append("  not tried, for their frames are unknown: \(listed(unplaced.map(model.name), limit: 4))")
        }
        // An override can only matter on the way to a view that was hit or that lost the touch for its position.
        let asked =
            Array(test.view.map(model.ancestry) ?? model.ancestry(of: test.root))
            + passed.prefix(10).map(\.obstacle).filter { $0.kind == .outside }.map(\.view)
        let custom = Set(asked.filter { model[$0].hasCustomClass }.map { model[$0].className }).sorted()
        if !custom.isEmpty {
            lines.append(
                "  this assumes no override of hitTest or point(inside:) in \(listed(custom, conjunction: "or", limit: 3))"
            )
        }
        return lines
    }

    /// The line of Swift that made the view, if one did.
    private func place(of view: ViewID) -> String {
        let identity = model[view].identity
        return identity.trace.isEmpty ? "" : identity.origin.map { " (\($0.text))" } ?? ""
    }

    package func lines(for explanation: TapExplanation) -> [String] {
        let (view, area, name) = (explanation.view, explanation.area, model.title(of: explanation.view))
        if let absence = explanation.absence { return ["none of \(name) can be tapped: \(absence.text(in: model))"] }
        guard area.fraction > 0 || !area.losses.isEmpty else {
            return ["none of \(name) can be tapped: its size is \(model.geometry.frame(of: view).size.text)"]
        }
        var lines = ["\(area.share) of \(name) can be tapped (it is \(model.geometry.bounds(of: view).size.text))"]
        for loss in area.losses.prefix(10) {
            let taker = loss.taker.flatMap { $0 == loss.obstacle.view || loss.obstacle.kind == .recognizer ? nil : $0 }
            lines.append(
                "  \(loss.fraction.percent), in \(loss.box.text): \(reason(for: loss.obstacle, to: view))"
                    + (taker.map { "; a touch there goes to \(model.title(of: $0))" } ?? ""))
        }
        if let outgrown = explanation.outgrown {
            lines.append(
                "  \(model.title(of: outgrown)) never asks its subviews about a point outside it, whatever clipsToBounds is"
            )
        }
        return lines + explanation.fixes.lines
    }

    /// Why the view does not get the touch. With the test, a point outside an ancestor is given in numbers.
    package func reason(for obstacle: Obstacle, to view: ViewID, in test: HitTest? = nil) -> String {
        let (culprit, isOwn) = (model.title(of: obstacle.view), obstacle.view == view)
        let subject = isOwn ? "it" : "it is inside \(culprit), which"
        switch obstacle.kind {
        case .hidden:
            return "\(subject) is hidden"
        case .alpha:
            return "\(subject) has alpha \(model[obstacle.view].alpha.text), below 0.01"
        case .interactionOff:
            let kind = model[obstacle.view].kind
            return "\(subject) has interaction off"
                + (kind == .label || kind == .imageView ? ", the default for a \(kind.rawValue)" : "")
        case .disabled:
            return "\(subject) is disabled"
        case .overridden:
            return "\(subject) turns the touch away in its own hitTest or point(inside:)"
        case .recognizer:
            return "a tap recognizer on \(culprit) fires, and its cancelsTouchesInView cancels the touch"
        case .keyboard:
            return "covered by the keyboard"
        case .outside:
            let bounds = model.geometry.bounds(of: obstacle.view).text
            guard let test,
                let local = model.geometry.transform(from: test.root, to: obstacle.view)?.apply(to: test.point)
            else {
                return "outside \(culprit), whose bounds are \(bounds)"
            }
            return "outside \(culprit), where the point is \(local.text) and the bounds are \(bounds)"
        case .covered:
            if model.isDescendant(obstacle.view, of: view) {
                return "covered by its subview \(culprit), which has interaction on"
            }
            let (front, behind) = runtime.touches.rivals(obstacle.view, view)
            if let presented = model.allControllers.first(where: { model[$0].presentation?.containerView == front }) {
                return "covered by the presentation of \(model.name(of: presented))"
            }
            return "covered by \(model.title(of: front))"
                + (behind == view && !model[front].isPrivate ? ", a later sibling" : "")
        }
    }
}
