import ProjectFiles
import UIModel

extension ConsoleBuilder {
    /// A log's conflicts come from different moments, so each takes the place of the one before.
    func add(_ conflict: LoggedConflict) throws(Refusal) {
        for id in model.state.console.openConflicts[document.path] ?? [] where model[id].identity.exists {
            let identity = model[id].identity
            objects[identity.key.map(LoggedID.key) ?? .address(identity.address)] = nil
            model.removeConstraint(id)
        }
        result.conflict = try addConstraints(of: conflict)
        model.updateState { $0.console.openConflicts[document.path] = result.conflict }
    }

    /// Beside a conflict, only a listing that shares a view with it is of use.
    func add(listing: LoggedConflict, besides conflict: LoggedConflict?) throws(Refusal) {
        let isKnown = { (item: LoggedItem) in self.objects[item.id] != nil }
        guard conflict == nil || listing.constraints.contains(where: { $0.equation.items.contains(where: isKnown) })
        else { return }
        result.listed += try addConstraints(of: listing)
        result.unread += listing.unread
    }

    private func addConstraints(of list: LoggedConflict) throws(Refusal) -> [ConstraintID] {
        for (logged, line) in zip(list.constraints, list.lines) { try addViews(of: logged, line: line) }
        try addGuides(of: list)
        let margins = printedMargins(in: list)
        var (ids, used) = ([ConstraintID](), Set<LoggedID>())
        let firstNew = model.constraints.count
        for (index, logged) in list.constraints.enumerated() {
            let line = list.lines[index]
            var equation = try equation(of: logged, margins: margins, line: line)
            if logged.isContentSize, !applyContentSize(logged, to: &equation, isInConflict: list.isConflict) {
                continue
            }
            var identity = Identity(
                label: model.firstFreeName(prefix: "k", from: 1), origin: logged.source ?? origin(line))
            identity.provenance = .observed(document.source(ofLine: line), PrintedFacts())
            if case .address(let address) = logged.id { identity.address = address }
            if case .key(let key) = logged.id, model.names[key] == nil, key != identity.label { identity.key = key }
            var constraint = Constraint(equation, identity)
            constraint.className = logged.className
            constraint.identifier = logged.identifier
            constraint.isActive = logged.isActive
            constraint.durability = index == list.brokenIndex ? .brokenFirst : constraint.maker.durability
            if used.insert(logged.id).inserted, case .constraint(let known) = objects[logged.id] {
                // A conflict says more of a constraint than a listing does.
                constraint.identity = model[known].identity
                if list.isConflict { model.update(known) { $0 = constraint } }
                ids.append(known)
            } else {
                ids.append(try insert(constraint))
                objects[logged.id] = .constraint(ids[ids.count - 1])
            }
        }
        let made = (firstNew..<model.constraints.count).map(ConstraintID.init)
        model.updateState { $0.console.constraints += made }
        return ids
    }

    /// The items may have no common ancestor until superviews have been guessed, so UIKit's checks are left out.
    private func insert(_ constraint: Constraint) throws(Refusal) -> ConstraintID {
        var inactive = constraint
        inactive.isActive = false
        let id = try model.makeConstraint(inactive)
        model.update(id) { $0.isActive = constraint.isActive }
        return id
    }

    private func addViews(of logged: LoggedConstraint, line: Int) throws(Refusal) {
        let views = try logged.equation.items.filter { !$0.isGuide }.map { item throws(Refusal) in
            try view(item, line: line)
        }
        // A dumped frame is one moment's result, and must give way to the constraints.
        for view in views where model[view].placement.isFixed { model.update(view) { $0.placement = .observed } }
        let superview = try logged.equation.superview.map { item throws(Refusal) in try view(item, line: line) }
        guard let subject = views.first(where: { $0 != superview }) else { return }
        if let superview { place(subject, in: superview, by: .constraint) }
        if let mask = logged.mask, model[subject].printed?.frame == .assumed {
            model.update(subject) { $0.autoresizingMask = mask }
        }
    }

    /// In a listing, a content size is a property of the view. In a conflict it is whichever half of it is required.
    private func applyContentSize(_ logged: LoggedConstraint, to equation: inout Equation, isInConflict: Bool) -> Bool {
        guard !isInConflict, case .view(let view) = equation.first.item else {
            let (hugs, resists) = (logged.hugging == Priority.required, logged.resistance == Priority.required)
            if hugs != resists { equation.relation = hugs ? .lessThanOrEqual : .greaterThanOrEqual }
            if let hugging = logged.hugging, let resistance = logged.resistance, !hugs, !resists {
                equation.priority = max(hugging, resistance, 1)
            }
            return true
        }
        let axis = equation.first.attribute.axis
        model.update(view) {
            $0.intrinsicSize[axis] = max(equation.constant, 0)
            $0.hugging[axis] = max(logged.hugging ?? $0.hugging[axis], 1)
            $0.resistance[axis] = max(logged.resistance ?? $0.resistance[axis], 1)
        }
        return false
    }

    private func equation(of logged: LoggedConstraint, margins: [Anchor: Anchor], line: Int) throws(Refusal) -> Equation
    {
        let printed = logged.equation
        let axis = printed.first.axis ?? printed.second?.axis ?? .vertical
        func anchor(_ given: LoggedAnchor) throws(Refusal) -> Anchor {
            var anchor = try self.anchor(given, axis: axis, line: line)
            // A mask knows no reading direction.
            if logged.isMask, anchor.attribute.isDirectional {
                anchor.attribute = anchor.attribute.fraction == 0 ? .left : .right
            }
            guard case .view(let view) = anchor.item else { return anchor }
            if anchor.attribute.isMargin {
                if let edge = margins[anchor] { return edge }
                model.update(view) { $0.insetsLayoutMarginsFromSafeArea = false }
            }
            // To the app's constraints a scroll view's edges are those of its content, but not to UIKit's own.
            let isUIKits = logged.isMask || logged.identifier?.hasPrefix("UIView") == true
            if isUIKits, model[view].kind.isScrollView, given.items.first?.id == printed.superview?.id {
                anchor.item = .system(view, .frameGuide)
            }
            return anchor
        }
        var equation = Equation(
            try anchor(printed.first), printed.relation, try printed.second.map(anchor), multiplier: printed.multiplier,
            constant: abs(printed.constant) < 1e-100 ? 0 : printed.constant, priority: printed.priority)
        let attribute = equation.first.attribute
        if equation.second == nil, !attribute.isSize, !attribute.isInSuperview {
            // A position can equal a constant only in the superview's coordinates.
            let positions: [Attribute] = axis == .horizontal ? [.minX, .midX, .maxX] : [.minY, .midY, .maxY]
            equation.first.attribute = positions[Int(attribute.fraction * 2)]
        }
        return equation
    }

    private func anchor(_ given: LoggedAnchor, axis: Axis, line: Int) throws(Refusal) -> Anchor {
        switch given {
        case .attribute(let logged, let attribute):
            return Anchor(try item(logged, line: line), attribute)
        case .contentSize(let logged, let axis):
            let view = model.owner(of: try item(logged, line: line))
            if !model[view].kind.isScrollView { model.update(view) { $0.kind = .scrollView } }
            return Anchor(.system(view, .contentGuide), .size(axis))
        case .named(let logged, let name):
            let holder = try item(logged, line: line)
            let key = "\(logged.id.text).\(name)"
            if let known = objects[.key(key)].flatMap(Item.init) { return Anchor(known, .start(axis)) }
            let guide = try makeGuide(.key(key), name: name, owner: model.owner(of: holder), line: line)
            return Anchor(.guide(guide), .start(axis))
        case .midpoint(let from, let to), .distance(let from, let to):
            // A guide from one anchor to the other has their midpoint as its centre, and their distance as its size.
            let axis = given.axis ?? axis
            let ends = [try anchor(from, axis: axis, line: line), try anchor(to, axis: axis, line: line)]
            let span = Item.guide(try makeGuide(nil, name: "span", owner: model.owner(of: ends[0].item), line: line))
            for (edge, end) in zip([Attribute.start(axis), .end(axis)], ends) {
                try tie(Equation(Anchor(span, edge), .equal, end), line: line)
            }
            if case .midpoint = given { return Anchor(span, .center(axis)) }
            return Anchor(span, .size(axis))
        case .advanced(let from, let length, let times, let plus):
            let axis = given.axis ?? axis
            let start = try anchor(from, axis: axis, line: line)
            let span = Item.guide(try makeGuide(nil, name: "span", owner: model.owner(of: start.item), line: line))
            let size = try length.map { length throws(Refusal) in try anchor(length, axis: axis, line: line) }
            try tie(Equation(Anchor(span, .start(axis)), .equal, start, constant: plus), line: line)
            try tie(Equation(Anchor(span, .size(axis)), .equal, size, multiplier: size == nil ? 1 : times), line: line)
            return Anchor(span, .end(axis))
        }
    }

    private func tie(_ equation: Equation, line: Int) throws(Refusal) {
        let label = "\(model.name(of: equation.first.item))_\(equation.first.attribute.rawValue)"
        var tie = Constraint(equation, Identity(label: label, origin: origin(line)))
        tie.durability = .brokenLast
        _ = try insert(tie)
    }

    private func item(_ logged: LoggedItem, line: Int) throws(Refusal) -> Item {
        if let known = objects[logged.id].flatMap(Item.init) { return known }
        return .view(try view(logged, line: line))
    }
}

extension Constraint.Maker {
    /// Observed: of 44 logged conflicts with one of a container's own constraints, none broke that one.
    fileprivate var durability: Constraint.Durability {
        switch self {
        case .mask, .container, .temporarySize, .fitting, .systemGuide, .stackHiding: .brokenLast
        case .app, .stack, .prototyping, .uikit: .usual
        }
    }
}
