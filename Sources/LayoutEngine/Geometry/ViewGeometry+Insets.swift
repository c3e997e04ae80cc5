import UIModel

/// Safe areas and margins, from the frames of the last layout. Each costs a walk to the root.
extension ViewGeometry {
    package func safeAreaInsets(of view: ViewID) -> Insets {
        model.ancestry(of: view).reversed().reduce(Insets.zero) { safeAreaInsets(of: $1, inside: $0) }
    }

    /// One step of that walk: `outer` is the superview's.
    package func safeAreaInsets(of view: ViewID, inside outer: Insets) -> Insets {
        if let given = model[view].safeAreaInsets { return given }
        if model[view].kind == .window { return model.environment.safeAreaInsets }
        let inherited = inheritedSafeAreaInsets(of: view, from: outer)
        return model[view].controller.map { model.barGeometry.safeAreaInsets(ofViewOf: $0, inheriting: inherited) }
            ?? inherited
    }

    /// Observed: an edge's inset is how far the view reaches into its superview's, and a scroll view passes on only its sides.
    private func inheritedSafeAreaInsets(of view: ViewID, from outer: Insets) -> Insets {
        guard let superview = model.superview(of: view), outer != .zero else { return .zero }
        let isPage = model[view].controller != nil || model[view].placement == .system(.page(0))
        guard !model[superview].kind.isScrollView || isPage else {
            // Documented: along an axis that does not scroll, the content is not moved, and so keeps the insets.
            return reach(of: view, into: Insets(left: outer.left, right: outer.right), of: superview)
        }
        return reach(of: view, into: outer, of: superview)
    }

    /// Documented: a scroll view keeps its content clear of the safe area above and below if it scrolls that way, as a
    /// table always does, or if it is under a navigation controller.
    package func adjustedContentInset(of view: ViewID) -> Insets {
        model[view].scrolling.printedInset ?? model[view].scrolling.contentInset + contentAdjustment(of: view)
    }

    private func contentAdjustment(of view: ViewID) -> Insets {
        let (safeArea, scrolling) = (safeAreaInsets(of: view), model[view].scrolling)
        guard safeArea.top > 0 || safeArea.bottom > 0, !model[view].isPrivate, scrolling.adjustment != .never else {
            return .zero
        }
        let isAdjusted =
            model[view].kind == .tableView || scrolling.adjustment == .always
            || scrolling.contentSize?.height ?? 0 > model.frames[view.index].height
            || model.ancestry(of: view).contains { model[$0].controller.map { model[$0].kind } == .navigation }
            || model.subviews(of: view).reversed().contains {
                model.frames[$0.index].maxY > model.frames[view.index].height + 0.5
            }
        return isAdjusted ? Insets(top: safeArea.top, bottom: safeArea.bottom) : .zero
    }

    /// `layoutMargins`: the view's own, the safe area, and what it preserves of its superview's.
    package func layoutMargins(of view: ViewID) -> Insets {
        var chain = [view]
        while let last = chain.last, model[last].preservesSuperviewLayoutMargins,
            let superview = model.superview(of: last)
        {
            chain.append(superview)
        }
        var margins: Insets?
        for view in chain.reversed() {
            var own = baseMargins(of: view)
            if model[view].insetsLayoutMarginsFromSafeArea { own = own + safeAreaInsets(of: view) }
            if var outer = margins, let superview = model.superview(of: view) {
                if model[superview].kind.isScrollView, model[superview].insetsLayoutMarginsFromSafeArea {
                    // Observed: a scroll view moves its content clear of the bars, so that part is not preserved.
                    let safeArea = safeAreaInsets(of: superview)
                    (outer.top, outer.bottom) = (outer.top - safeArea.top, outer.bottom - safeArea.bottom)
                }
                own = own.combined(with: reach(of: view, into: outer, of: superview), by: max)
            }
            margins = model[view].marginsFollowReadableWidth ? readable(own, of: view) : own
        }
        return margins ?? .zero
    }

    /// The insets of `readableContentGuide`: the margins, capped in width and centred.
    package func readableInsets(of view: ViewID) -> Insets {
        readable(layoutMargins(of: view), of: view)
    }

    private func readable(_ margins: Insets, of view: ViewID) -> Insets {
        let spare =
            model.frames[view.index].width - margins.left - margins.right - model.environment.textSize.readableWidth
        return spare > 0 ? margins + Insets(left: spare / 2, right: spare / 2) : margins
    }

    /// How much of the view's bottom the keyboard covers; with none showing, the safe area (documented).
    package func keyboardInset(of view: ViewID) -> Double {
        let top = model.environment.screenSize.height - model.environment.keyboardHeight
        let covered = model.environment.keyboardHeight > 0 ? (frame(of: view, in: nil)?.maxY ?? 0) - top : 0
        return max(covered, model[view].keyboardGuideUsesSafeArea ? safeAreaInsets(of: view).bottom : 0)
    }

    private func baseMargins(of view: ViewID) -> Insets {
        let record = model[view]
        let isMirrored = record.marginsAreDirectional && model.layoutDirection(of: view) == .rightToLeft
        let given = record.margins.map { isMirrored ? $0.mirrored : $0 }
        let side = model.environment.systemMinimumMargin(forWidth: model.frames[view.index].width)
        if record.kind == .tableView, record.scrolling.insetsCells, given == nil {
            let side = model.environment.cellMargin(forWidth: model.frames[view.index].width)
            return Insets(top: 8, left: side, bottom: 8, right: side)
        }
        if record.kind == .tableViewCell {
            let (side, end) = (
                model.environment.cellMargin(forWidth: model.frames[view.index].width),
                model.environment.metrics.cellMargin
            )
            return given ?? Insets(top: end, left: side, bottom: end, right: side)
        }
        guard let controller = record.controller, model[controller].viewRespectsSystemMinimumLayoutMargins else {
            return given ?? (record.kind == .stackView ? .zero : Insets(all: 8))
        }
        return (given ?? .zero).combined(with: Insets(left: side, right: side), by: max)
    }

    private func reach(of view: ViewID, into insets: Insets, of superview: ViewID) -> Insets {
        // A resting offset itself follows from the safe area, so only one that was set counts here.
        let bounds = Rect(origin: model[superview].contentOffset ?? .zero, size: model.frames[superview.index].size)
        let gaps = model.frames[view.index].insets(from: bounds)
        return insets.combined(with: gaps) { inset, gap in min(max(inset - gap, 0), max(inset, 0)) }
    }
}
