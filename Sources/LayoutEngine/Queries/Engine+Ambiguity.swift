import LayoutSolver
import UIModel

/// A view or guide in which two equally good solutions differ.
package struct Ambiguity: Sendable {
    /// A view or a guide.
    package var item: Item
    /// Of `minX`, `minY`, `width` and `height`, and of the size of a scroll view's content guide.
    package var anchors: [Anchor]

    package init(item: Item, anchors: [Anchor]) {
        self.item = item
        self.anchors = anchors
    }

    /// `x`, `y`, `width`, `height`, `contentWidth` and `contentHeight`.
    package var attributes: [String] { anchors.map(\.frameField) }
}

extension Anchor {
    /// The attribute as a field of a frame.
    package var frameField: String {
        switch (item, attribute) {
        case (.system(_, .contentGuide), .width): "contentWidth"
        case (.system(_, .contentGuide), .height): "contentHeight"
        case (_, .minX): "x"
        case (_, .minY): "y"
        default: attribute.rawValue
        }
    }
}

/// The values that an anchor takes over all equally good solutions. An open end is `nil`.
package struct ValueRange: Sendable {
    package var value: Double
    package var low: Double?
    package var high: Double?
    /// The optional rules that trade against each other over the range. None means too few constraints.
    package var tied: [LayoutRule]

    package var isDecided: Bool { (high ?? .infinity) - (low ?? -.infinity) <= 1e-4 }
}

extension Engine {
    /// What is ambiguous on screen as of the last layout, oldest first. With a limit there may be more than is returned.
    /// `includesSilenced` adds the views whose authors asked not to be told.
    package func ambiguities(limit: Int = .max, includesSilenced: Bool = false) -> [Ambiguity] {
        // An item has at most six variables, so this many cover `limit` whole items.
        let variables = system.solver.freeVariables(limit: min(limit, .max / 8) * 6) {
            isReported(system.anchor(of: $0), includesSilenced: includesSilenced)
        }
        var found: [Ambiguity] = []
        var places: [Item: Int] = [:]
        for anchor in variables.map(system.anchor) {
            let item = if case .system(let view, _) = anchor.item { Item.view(view) } else { anchor.item }
            if places[item] == nil {
                places[item] = found.count
                found.append(Ambiguity(item: item, anchors: []))
            }
            found[places[item] ?? 0].anchors.append(anchor)
        }
        return found.prefix(limit).sorted { age(of: $0.item) < age(of: $1.item) }
    }

    /// Whether a field of a frame, or of a scroll view's content size, can move.
    package func isFree(_ anchor: Anchor) -> Bool {
        guard let box = system.existingBox(of: anchor.item) else { return false }
        return system.solver.isFree((anchor.attribute.isSize ? box.size : box.origin)[anchor.attribute.axis])
    }

    /// A position is in the coordinates of the view's superview, or of the guide's owner.
    package func range(of anchor: Anchor) throws(CancellationError) -> ValueRange {
        let expression = try settledExpression(for: anchor)
        let freedom = system.solver.freedom(of: expression.terms)
        return ValueRange(
            value: value(of: expression), low: freedom.low.map { $0 + expression.offset },
            high: freedom.high.map { $0 + expression.offset }, tied: freedom.tied.map(rule))
    }

    /// Whether what the equation relates is decided already, so that adding it could only repeat or contradict.
    package func isDecided(_ equation: Equation) throws(CancellationError) -> Bool {
        let expression = system.expression(for: LayoutRule(equation, .fitting(model.owner(of: equation.first.item))))
        try layOut()
        let freedom = system.solver.freedom(of: expression.terms)
        return ValueRange(value: 0, low: freedom.low, high: freedom.high, tied: []).isDecided
    }

    /// A guide's frame in its owner's coordinates, or a view's exact frame.
    package func layoutFrame(of item: Item) throws(CancellationError) -> Rect {
        let values = try [Attribute.left, .top, .width, .height].map { attribute throws(CancellationError) in
            value(of: try settledExpression(for: Anchor(item, attribute)))
        }
        return Rect(x: values[0], y: values[1], width: values[2], height: values[3])
    }

    /// A scroll view's `contentSize`, where constraints give it one.
    package func contentSize(of view: ViewID) -> Size? {
        usesContentGuide(view)
            ? system.existingBox(of: .system(view, .contentGuide)).map { system.rect(of: $0).size } : nil
    }

    /// The same as of the last layout, which may not have seen the view yet.
    package func lastContentSize(of view: ViewID) -> Size? {
        system.grow()
        return contentSize(of: view)
    }

    /// Whether the anchor means a scroll view's content area, and not its frame.
    package func meansContent(_ anchor: Anchor, against other: Anchor?) -> Bool {
        system.meansContent(anchor, against: other)
    }

    /// Asking about a frame-based view gives it variables, which must be solved before they are read.
    func settledExpression(for anchor: Anchor) throws(CancellationError) -> Expression {
        try checkInterruption()
        try layOut()
        let expression = system.expression(for: anchor)
        try layOut()
        return expression
    }

    func value(of expression: Expression) -> Double {
        expression.terms.reduce(expression.offset) { $0 + $1.coefficient * system.solver.value(of: $1.variable) } + 0
    }

    private func isReported(_ anchor: Anchor, includesSilenced: Bool) -> Bool {
        let owner = model.owner(of: anchor.item)
        guard model.isOnScreen(owner), model[owner].identity.exists else { return false }
        let counts = !model[owner].identity.isExemptFromAmbiguity || includesSilenced && model[owner].printed == nil
        return switch anchor.item {
        // A frame-based view only follows its superview, which is the one at fault.
        case .view: !model[owner].placement.isFixed && counts
        case .guide(let id): model[id].identity.exists && !model[id].identity.isExemptFromAmbiguity
        case .system: anchor.attribute.isSize && counts && usesContentGuide(owner)
        case .spacer: false
        }
    }

    /// Otherwise the content size is the app's to set in code.
    private func usesContentGuide(_ view: ViewID) -> Bool {
        model.constraints(mentioning: view).contains { id in
            let (first, second) = (model[id].equation.first, model[id].equation.second)
            return model.owner(of: first.item) == view && system.meansContent(first, against: second)
                || second.map { model.owner(of: $0.item) == view && system.meansContent($0, against: first) } == true
        }
    }

    private func age(of item: Item) -> (Int, Int) {
        if case .guide(let id) = item { (model[id].owner.index, id.index) } else { (model.owner(of: item).index, -1) }
    }
}
