import LayoutEngine
import ProjectFiles
import UIModel

extension CheckRule {
    static let ambiguity: CheckRule = CheckRule(
        name: "ambiguous-layout", summary: "Constraints leave a view's position or size undecided.",
        help:
            "Add the constraint that is missing, or give views that tie different hugging or compression resistance priorities.",
        inspect: { try $0.ambiguityProblems() + $0.settledViews.compactMap($0.tieBeforeWrapping) })
}

extension Inspection {
    /// Finding a range can move every view of a row, so only this many are found for one container and axis.
    private static let mostProbes = 100

    /// One for each axis of each container, since one freedom often moves many views.
    fileprivate func ambiguityProblems() throws -> [Symptom] {
        let shown = ambiguities.filter {
            let view = model.owner(of: $0.item)
            return scope.contains(view) && isVisible(view)
        }
        let groups = Dictionary(grouping: shown) { container(of: model.owner(of: $0.item)) }
        return try groups.sorted { $0.key < $1.key }.flatMap { _, members in
            try Axis.allCases.compactMap { axis in
                try problem(of: members.flatMap(\.anchors).filter { $0.attribute.axis == axis })
            }
        }
    }

    private func problem(of free: [Anchor]) throws -> Symptom? {
        // An image that code sets brings its size with it, and that may settle all the rest.
        let sized = free.filter(\.attribute.isSize).map { model.owner(of: $0.item) }
        guard
            !sized.contains(where: {
                model[$0].kind == .imageView && model[$0].content.imageSize == nil
                    && (isReachable($0) || !model[$0].identity.trace.isEmpty)
            })
        else { return nil }
        // So does the content that code puts in an empty container.
        guard !sized.contains(where: awaitsContent) else { return nil }
        // In a long row, the rest are taken to be like the last that was tried.
        var (probesLeft, lastVerdict) = (Self.mostProbes, true)
        let anchors = try free.filter { anchor in
            guard mayMatter(anchor) else { return false }
            guard rangeMayExcuse(anchor) else { return true }
            if probesLeft > 0 { (probesLeft, lastVerdict) = (probesLeft - 1, try rangeMatters(anchor)) }
            return lastVerdict
        }
        guard !anchors.isEmpty else { return nil }
        return Symptom(.ambiguity, anchors.map(subject)) { [self] in
            let parts = { (anchors: [Anchor]) in anchors.map { Ambiguity(item: $0.item, anchors: [$0]) } }
            // Even where no fix is wanted, the first tells which freedoms are one problem.
            let (first, rest) = try diagnoser.explain(
                parts(anchors), limit: searchesLeft, fixLimit: max(fixLimit(1), 1))
            searchesLeft -= first.count
            let (more, others) = try diagnoser.explain(parts(rest), limit: Self.mostProbes - first.count, fixLimit: 0)
            var findings = (first + more).map(finding)
            if !others.isEmpty {
                findings[findings.count - 1].notes.append(
                    "also undecided: \(listed(others.map(diagnoser.fieldName), limit: 4))")
            }
            return findings
        }
    }

    private func awaitsContent(_ view: ViewID) -> Bool {
        isReachable(view) && model.subviews(of: view).isEmpty && [.view, .stackView].contains(model[view].kind)
            && model[view].className == model[view].kind.rawValue
    }

    /// Documented: UIKit first lays a label out on one line, to find the width at which to wrap it. A control that
    /// resists no harder than the label can lose its width in that pass.
    fileprivate func tieBeforeWrapping(_ label: ViewID) throws -> Symptom? {
        let record = model[label]
        guard record.kind == .label, record.content.numberOfLines != 1, record.placement == .constraints,
            !isOnCanvas(label),
            realText(of: label) != nil, isRoomKnown(around: label, .horizontal),
            let control = model.superview(of: label).map(model.subviews)?.first(where: {
                [.switch, .stepper].contains(model[$0].kind) && isVisible($0)
                    && model[$0].resistance.horizontal == record.resistance.horizontal
            }),
            model.sizing.textLayout(of: label)?.size.width ?? 0 > model.geometry.frame(of: label).width + 1
        else { return nil }
        let range = try runtime.trying {
            model.update(label) { $0.content.numberOfLines = 1 }
        } inspect: { _ in
            try engine.range(of: Anchor(control, .width))
        }
        guard !range.isDecided else { return nil }
        let culprits = subject(Anchor(label, .width))
        return Symptom(.ambiguity, [culprits]) { [self] in
            var finding = Finding(
                .ambiguity, culprits, at: origin(of: label),
                "\(model.name(of: control)).width can be \(range.text) before \(model.name(of: label)) wraps",
                advice: "give the label a lower compression resistance")
            finding.notes = ["both resist compression at \(record.resistance.horizontal.text)"]
            finding.doubts = ["the ends of the range rest on estimated text widths"]
            let lower = ViewProperties.resistance[.horizontal].to(record.resistance.horizontal - 1)
            finding.fixes = try fixes(for: .ambiguity, culprits, among: [[.set(label, lower)]])
            return [finding]
        }
    }

    private func subject(_ anchor: Anchor) -> Culprits {
        Culprits(
            [anchor.isContentSize ? .view(model.owner(of: anchor.item)) : anchor.item.object],
            aspect: anchor.frameField, in: model)
    }

    private func mayMatter(_ anchor: Anchor) -> Bool {
        let view = model.owner(of: anchor.item)
        // A list, and a scroll view that code has made, get their content size from code.
        if anchor.isContentSize,
            [.tableView, .collectionView].contains(model[view].kind) || isCoded(view) && !isTyped(view)
        {
            return false
        }
        if model.superview(of: view).flatMap({ model[$0].cell?.accessory }) == view { return false }
        // Code may take a controller's view or a cell's content off its frame, for the container to place.
        let isContent = model.superview(of: view).map {
            model[$0].kind == .collectionViewCell && model[$0].code.runsItsClass && model.subviews(of: $0).first == view
        }
        if !anchor.isContentSize, isContent == true || model[view].controller.map({ model[$0].runsItsClass }) == true {
            return false
        }
        // Code makes guides and spacers with only the constraints that their job needs.
        if !model.identity(of: anchor.item.object).trace.isEmpty || isCoded(view), !isTyped(view),
            !showsSomething(anchor)
        {
            return false
        }
        // Constraints that code has made and not yet activated are for when the view gets its data.
        if isMadeByApp(view), viewsWithSpareConstraints.contains(view) { return false }
        // Code that could not run, or content that is unknown, is the likelier cause.
        if isMadeByApp(view),
            !diagnoser.doubtNotes(for: diagnoser.neighbours(of: view), includesContent: sample(beside: view) == nil)
                .isEmpty
        {
            return false
        }
        // Recalled: a view that no constraint mentions is not in UIKit's engine, and keeps the frame that code gave it.
        if isMadeByApp(view), model.constraints(mentioning: view).isEmpty, !model[view].frame.isEmpty,
            engine.measurement(of: view).size.horizontal == nil, !model.links[view.index].isArranged
        {
            return false
        }
        return true
    }

    private func rangeMayExcuse(_ anchor: Anchor) -> Bool {
        let view = model.owner(of: anchor.item)
        return !isOnCanvas(view) && !isTyped(view) || !isRoomKnown(around: view, anchor.attribute.axis)
            || !holdersOfUnrealText.isEmpty
    }

    private func rangeMatters(_ anchor: Anchor) throws -> Bool {
        let (view, range) = (model.owner(of: anchor.item), try engine.range(of: anchor))
        guard let low = range.low, let high = range.high else { return true }
        // Another device rounds text to other pixels, which leaves slack that nobody could see.
        if high - low < 1 - .tolerance, !isOnCanvas(view), !isTyped(view) { return false }
        // A container that fits itself to its content leaves no slack to be shared out.
        let isSlack = !range.tied.isEmpty || model.ancestry(of: view).contains { model.links[$0.index].isArranged }
        if isSlack, !isRoomKnown(around: view, anchor.attribute.axis) { return false }
        // Whether views are squeezed at all depends on their text, which code may replace.
        return sample(beside: view) != nil
            || !range.tied.contains { rule in
                guard case .resistance(let squeezed) = rule.source else { return false }
                return model.superview(of: squeezed).map(holdersOfUnrealText.contains) == true
            }
    }

    private func showsSomething(_ anchor: Anchor) -> Bool {
        guard case .view(let view) = anchor.item else {
            return anchor.isContentSize && model[model.owner(of: anchor.item)].list == nil
        }
        return model.subtree(of: view).contains {
            isVisible($0)
                && (model[$0].content.text?.isEmpty == false || model[$0].content.imageSize != nil
                    || model[$0].kind.isControl
                    || model[$0].appearance.backgroundColor?.alpha ?? 0 > 0 && !model.frames[$0.index].isEmpty)
        }
    }

    private func finding(for problem: AmbiguityExplanation) -> Finding {
        let view = model.owner(of: problem.anchor.item)
        var finding = Finding(
            .ambiguity, subject(problem.anchor), at: origin(of: view), problem.headline,
            advice: problem.range.tied.isEmpty ? "add a constraint that decides it" : "give these different priorities")
        (finding.doubts, finding.fixes) = (diagnoser.doubts(about: problem), problem.fixes)
        if isWide { finding.fixes += (try? diagnoser.wrapping(problem)) ?? [] }
        if let priority = problem.range.tied.map(\.equation.priority).max() {
            // Views that tie are in one row, which the first of their holders names.
            let tied = problem.range.tied.map { model.owner(of: $0.equation.first.item) }
            let holder = tied.reduce(model.superview(of: tied[0]) ?? view) { model.commonAncestor($0, $1) ?? $0 }
            finding.fault = "\(model.sourceID(of: .view(holder))) \(problem.anchor.attribute.axis) \(priority)"
        }
        finding.notes = [problem.cause] + problem.notes.filter { !finding.doubts.contains($0) }
        if finding.doubts.isEmpty, isMadeByApp(view) {
            finding.doubts = ["code that runs later, as when the screen gets its data, may settle it"]
        }
        let members = model.subtree(of: view).prefix(200).filter { $0 != view }
        if finding.doubts.isEmpty, problem.anchor.attribute.isSize,
            let note = diagnoser.customClassNote(for: members, could: "give it an intrinsic size")
        {
            finding.doubts = [note]
        }
        if finding.doubts.isEmpty, problem.range.tied.isEmpty, isReachable(view) {
            finding.doubts = ["\(model.name(of: view)) has an outlet, so the app's code may add constraints to it"]
        }
        if finding.doubts.isEmpty, !isOnCanvas(view), let member = ([view] + members).first(where: isReachable) {
            finding.doubts = [
                "\(model.name(of: member)) has an outlet, so the app's code may hide it or change its size"
            ]
        }
        return finding
    }
}
