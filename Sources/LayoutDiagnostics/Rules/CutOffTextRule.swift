import LayoutEngine
import ProjectFiles
import UIModel

extension CheckRule {
    static let cutOffText: CheckRule = CheckRule(
        name: "text-cut-off", summary: "A label, a button's title or a field's placeholder has too little room.",
        help: "Give the text more room, let it wrap or shrink, or shorten it.",
        inspect: { inspection in try inspection.settledViews.compactMap(inspection.cutOffText) })
}

/// How much more room some text needs than it has.
private struct Shortage {
    var axis: Axis
    var missing: Double
    /// "needs a width of about 62, but has 50".
    var text: String
    /// Whether it is `numberOfLines` that cuts it short, and not the frame.
    var isCapped = false
}

extension Inspection {
    /// Of those that run iOS 18. Xcode draws cells and old scenes narrower.
    private static let narrowestPhone = 375.0

    fileprivate func cutOffText(in view: ViewID) throws -> Symptom? {
        guard [.label, .button, .textField].contains(model[view].kind),
            !model[view].code.holdsSample || model[view].content.text == "",
            let text = realText(of: view), let shortage = shortage(in: view), !isMeantToBeCut(view, shortage.axis),
            !mayBePlacedInCode(view), !sharesStackWithAlternatives(view, shortage.axis)
        else { return nil }
        let anchor = Anchor(view, .size(shortage.axis))
        let deciding = try engine.reasons(for: shortage.isCapped ? Anchor(view, .width) : anchor).summands
        let own = ownConstraints(in: deciding)
        guard !deciding.compactMap(\.rule).contains(where: isAssumed),
            !own.contains(where: { drawn($0)?.isPlaceholder == true })
        else { return nil }
        // Nothing of the app's limits it but a container that will be another size.
        if own.isEmpty, model[view].placement == .constraints, !isRoomKnown(around: view, shortage.axis) { return nil }
        let container = container(of: view)
        if shortage.axis == .horizontal, isOnCanvas(view), deciding.contains(where: { $0.rule?.isFact == true }),
            model.geometry.frame(of: container).width + shortage.missing <= Self.narrowestPhone, !shortage.isCapped
        {
            return nil
        }
        return Symptom(.cutOffText, [blaming(view)]) { [self] in
            var finding = Finding(
                .cutOffText, blaming(view), at: model[view].identity.origin,
                "\(text.excerpt) in \(title(of: view)) \(shortage.text)",
                advice: "give it more room, let it wrap or shrink, or shorten the text")
            if !shortage.isCapped, model[view].placement == .constraints {
                var value = try diagnoser.explainValue(of: anchor)
                (value.losers, value.notes) = ([], [])
                finding.working = .value(value)
                finding.notes = own.filter { model[$0].equation.second == nil }.prefix(1).map(limit)
            }
            if shortage.axis == .vertical, model.links[view.index].isArranged, let stack = model.superview(of: view),
                own.allSatisfy({ model[$0].equation.first.item != .view(view) })
            {
                finding.fault = "\(model.sourceID(of: .view(stack))) \(shortage.axis)"
            }
            let font = model.sizing.font(of: view)
            let estimate =
                "the \(anchor.attribute) of the text is an estimate"
                + (font.isUnknown ? ", made without the widths of \(font.name ?? "its font")" : "")
            let isMeasured =
                model.sizing.textLayout(of: view)?.isExact == true
                && !deciding.contains { diagnoser.step(for: $0).certainty == .estimated }
            finding.doubts = [
                isMeasured ? codeDoubt(about: view) : estimate,
                diagnoser.customClassNote(for: [view], could: "change its font or let it wrap"),
                sheetDoubt(about: view),
            ].compactMap { $0 }
            finding.fixes = try fixes(
                for: .cutOffText, blaming(view), among: plans(for: view, shortage, own) + shrinking(view, shortage))
            return [finding]
        }
    }

    /// Says so where code that has not run could give the text more room.
    private func codeDoubt(about view: ViewID) -> String? {
        if isMadeByApp(view) {
            return "code that runs later, as when the screen gets its data, may change it"
        }
        let holders = Array(model.ancestry(of: view))
        return isReachable(view)
            ? "\(model.name(of: view)) has an outlet, so the app's code may change its text or its font"
            : outletDoubt(about: holders) ?? diagnoser.doubtNotes(for: holders, includesContent: true).first
    }

    private func limit(_ constraint: ConstraintID) -> String {
        let (identity, equation) = (model[constraint].identity, model[constraint].equation)
        return
            "the constraint \(model.sourceID(of: .constraint(constraint)))\(identity.origin.map { " at \($0.text)" } ?? "") holds "
            + "\(model.text(of: equation.first)) at \(equation.constant.text)"
    }

    private func shortage(in view: ViewID) -> Shortage? {
        let (content, insets) = (model[view].content, model.sizing.textInsets(of: view))
        let size = model.geometry.bounds(of: view).size
        let room = max(size.width - insets.left - insets.right, 0)
        guard let line = model.sizing.textLayout(of: view) else { return nil }
        // What estimates are usually out by, and the text may shrink too.
        let scale = content.minimumScaleFactor * (line.hasUnknownFont ? 0.85 : 0.96)
        if content.numberOfLines == 1, line.size.width * scale > room + 1 {
            let missing = (line.size.width - room).rounded(.up)
            return Shortage(
                axis: .horizontal, missing: missing,
                text: "needs a width of about \((size.width + missing).rounded().text), but has \(size.width.text)")
        }
        // A button's title spills over its frame, and is not cut.
        guard model[view].kind == .label, scale > 0,
            let lenient = model.sizing.textLayout(of: view, wrappingAt: room / scale),
            let wrapped = model.sizing.textLayout(of: view, wrappingAt: room)
        else { return nil }
        let height = wrapped.size.height.rounded(.up)
        // A label drops a line that does not fit, but keeps its first, whose letters are lower than the line.
        let spare = lenient.font.lineHeight * (lenient.lines.count > 1 ? 0.5 : 0.3)
        if lenient.size.height * content.minimumScaleFactor > size.height + spare {
            return Shortage(
                axis: .vertical, missing: height - size.height,
                text:
                    "needs a height of about \(height.text) for \(counted(wrapped.lines.count, "line")), but has \(size.height.text)"
            )
        }
        guard content.numberOfLines > 1, lenient.isTruncated else { return nil }
        return Shortage(
            axis: .horizontal, missing: 0,
            text:
                "needs about \(wrapped.neededLineCount) lines at a width of \(size.width.text), but may have \(content.numberOfLines)",
            isCapped: true)
    }

    private func isMeantToBeCut(_ view: ViewID, _ axis: Axis) -> Bool {
        let record = model[view]
        // Edge insets usually move such a title under its image, or out of sight.
        if record.kind == .button, record.content.imageSize != nil { return true }
        // Code that shows a view by itself may not have given it a size yet.
        if isMadeByApp(view), model.geometry.frame(of: view).isEmpty { return true }
        guard let drawn = drawn(view)?.frame else { return false }
        let now = model.geometry.frame(of: view)
        // Where uidb and Xcode differ about the canvas, Xcode is right.
        if isOnCanvas(view), abs(drawn.size[axis] - now.size[axis]) > 1, hasDrawnText(view) { return true }
        // A placeholder that its author saw cut off is only a hint.
        if record.kind == .textField, hasDrawnText(view), model.environment.textSize == .large,
            model.sizing.textLayout(of: view)?.size.width ?? 0 > drawn.width
        {
            return true
        }
        return drawn.isEmpty || record.resistance[axis] <= Priority.low
    }

    /// Code that hides several of a stack's views, and has hidden none here, has yet to choose among them.
    private func sharesStackWithAlternatives(_ view: ViewID, _ axis: Axis) -> Bool {
        guard model.links[view.index].isArranged, let stack = model.superview(of: view), model[stack].stack.axis == axis
        else { return false }
        let members = model.links[stack.index].arrangedSubviews
        return !members.contains { model[$0].isHidden }
            && members.lazy.filter { self.runtime.hooks?.setsIsHidden(of: $0) == true }.dropFirst().first != nil
    }

    private func hasDrawnText(_ view: ViewID) -> Bool { drawn(view)?.texts.contains(realText(of: view) ?? "") == true }

    /// Text that is smaller by more than half is no longer what was designed.
    private func shrinking(_ view: ViewID, _ shortage: Shortage) -> [[Remedy]] {
        guard shortage.axis == .horizontal, !shortage.isCapped,
            let width = model.sizing.textLayout(of: view)?.size.width
        else { return [] }
        let scale = (10 * (width - shortage.missing) / width).rounded(.down) / 10
        return scale >= 0.5 ? [[.set(view, ViewProperties.minimumScale.to(scale))]] : []
    }

    private func plans(for view: ViewID, _ shortage: Shortage, _ own: [ConstraintID]) throws -> [[Remedy]] {
        let wrap: [[Remedy]] =
            model[view].kind == .label && model[view].content.numberOfLines != 0
            ? [[.set(view, ViewProperties.lines.to(0))]] : []
        if shortage.isCapped { return wrap }
        guard model[view].placement == .constraints else {
            var frame = engine.exactFrame(of: view)
            frame.size[shortage.axis] += shortage.missing
            return [[.set(view, ViewProperties.frame.to(frame))]] + wrap
        }
        let lengths = own.filter { model[$0].equation.second == nil }
        let adjustments = try adjustments(of: Anchor(view, .size(shortage.axis)), by: shortage.missing)
        let yielding = lengths.map { [Remedy.setPriority($0, model[view].resistance[shortage.axis] - 1)] }
        let firmer = [[Remedy.set(view, ViewProperties.resistance[shortage.axis].to(999))]]
        let first = lengths.isEmpty ? [] : Array(adjustments.prefix(1)) + Array(yielding.prefix(2))
        return first + wrap + firmer + Array(adjustments.prefix(3))
    }
}
