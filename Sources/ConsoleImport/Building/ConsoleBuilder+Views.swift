import ProjectFiles
import UIModel

extension ConsoleBuilder {
    func add(views dump: Dump<DescribedObject>) throws(Refusal) {
        try checkSize(of: dump)
        var views: [ViewID] = []
        for (row, parent) in zip(dump.rows, dump.parents) {
            let view = try view(row.node, line: row.line)
            if let parent { place(view, in: views[parent], by: .dump, reorders: true) }
            fitMask(of: view)
            views.append(view)
        }
    }

    func add(trace: Dump<TracedItem>) throws(Refusal) {
        try checkSize(of: trace)
        var views: [ViewID?] = []
        for (row, parentRow) in zip(trace.rows, trace.parents) {
            let (traced, parent) = (row.node, parentRow.flatMap { views[$0] })
            if traced.item.isGuide || traced.owner != nil {
                let owner =
                    try traced.owner.map { owner throws(Refusal) in try self.view(owner, line: row.line) } ?? parent
                var facts = PrintedFacts()
                facts.ambiguous = traced.ambiguous
                facts.fields =
                    traced.layoutFrame.map { [PrintedField(key: "layoutFrame", separator: " = ", value: $0)] } ?? []
                if let owner {
                    try addGuide(traced.item, owner: owner, isOwnerPrinted: true, facts: facts, line: row.line)
                }
                views.append(nil)
                continue
            }
            let view = try view(traced.item, line: row.line)
            if let parent { place(view, in: parent, by: .dump, reorders: true) }
            // On a window, the mark means only that something below it is ambiguous.
            let isOwnAmbiguity = traced.ambiguous?.isEmpty == false || model[view].kind != .window
            model.update(view) {
                $0.printed?.usesAutoLayout = traced.usesAutoLayout
                if isOwnAmbiguity { $0.printed?.ambiguous = traced.ambiguous }
            }
            views.append(view)
        }
    }

    /// The model would refuse too, but only after all the work of making the views that fit.
    private func checkSize<Node>(of dump: Dump<Node>) throws(Refusal) {
        guard let row = dump.rows.dropFirst(Limit.views).first else { return }
        throw Refusal("the dump has more views than the limit of 100,000", at: origin(row.line))
    }

    /// A description leaves out what is at its default, so one with a frame settles the flags that it omits too.
    func view(_ described: DescribedObject, line: Int) throws(Refusal) -> ViewID {
        let base = described["baseClass"]
        let item = LoggedItem(
            id: described.id, className: base == "UIWindow" ? base : described.className)
        let id = try view(item, line: line)
        guard let box = described.numbers("frame", count: 4) else {
            if described.isView {
                result.unread.append(UnreadLine(line: line, reason: "its frame is not four numbers"))
            }
            return id
        }
        let isConstrained = !model.constraints(mentioning: id).isEmpty
        model.update(id) { view in
            view.setClass(described.className, base: base)
            view.read(described, box: Rect(x: box[0], y: box[1], width: max(box[2], 0), height: max(box[3], 0)))
            view.placement = isConstrained ? .observed : .frame
        }
        if model[id].kind == .window, !model[id].isPrivate { adoptAsKeyWindow(id) }
        return id
    }

    /// Lets the mask share out later changes of the superview's size.
    func fitMask(of view: ViewID) {
        guard let superview = model.superview(of: view), model[superview].printed?.frame == .observed else { return }
        let size = model[superview].frame.size
        model.update(view) { $0.superviewSize = size }
    }

    private func adoptAsKeyWindow(_ window: ViewID) {
        if model[model.window].printed?.frame != .observed { model.updateState { $0.window = window } }
        let size = model[window].frame.size
        guard window == model.window, size != model.environment.screenSize else { return }
        let turned = Size(width: size.height, height: size.width)
        guard let device = Device.all.first(where: { $0.size == size || $0.size == turned }) else { return }
        model.updateState {
            $0.environment.device = device
            $0.environment.isLandscape = device.size != size
        }
        result.assumedDevice = device
    }
}

extension View {
    fileprivate mutating func read(_ described: DescribedObject, box: Rect) {
        printed?.fields = described.fields
        printed?.frame = .observed
        isHidden = described["hidden"] == "YES"
        clipsToBounds = described["clipsToBounds"] == "YES"
        isUserInteractionEnabled = described["userInteractionEnabled"] != "NO"
        alpha = described.numbers("alpha", count: 1)?.first ?? 1
        autoresizingMask = described["autoresize"].flatMap(AutoresizingMask.init(text:)) ?? []
        superviewSize = nil
        if let text = described["text"], text.count >= 2, text.hasPrefix("'") {
            setPrintedText(String(text.dropFirst().dropLast()))
        }
        contentOffset = described.numbers("contentOffset", count: 2).map { Point(x: $0[0], y: $0[1]) } ?? .zero
        scrolling.contentSize = described.numbers("contentSize", count: 2).map { Size(width: $0[0], height: $0[1]) }
        scrolling.printedInset = described.numbers("adjustedContentInset", count: 4).map {
            Insets(top: $0[0], left: $0[1], bottom: $0[2], right: $0[3])
        }
        transform =
            described.numbers("transform", count: 6).map {
                Transform(a: $0[0], b: $0[1], c: $0[2], d: $0[3], tx: $0[4], ty: $0[5])
            } ?? .identity
        frame = transform == .identity ? box : transform.frame(withBoundingBox: box)
    }
}

extension Transform {
    /// The frame before the transform, from the bounding box that a dump prints. At 45 degrees every rectangle with the
    /// same perimeter has the same box, and a square is assumed.
    fileprivate func frame(withBoundingBox box: Rect) -> Rect {
        let (a, b, c, d) = (abs(a), abs(b), abs(c), abs(d))
        let determinant = a * d - b * c
        var size = Size(width: box.width / max(a + c, 1e-3), height: box.height / max(b + d, 1e-3))
        if abs(determinant) > 1e-6 {
            size.width = max((box.width * d - box.height * c) / determinant, 0)
            size.height = max((box.height * a - box.width * b) / determinant, 0)
        }
        return Rect(
            origin: Point(x: box.center.x - tx - size.width / 2, y: box.center.y - ty - size.height / 2), size: size)
    }
}
