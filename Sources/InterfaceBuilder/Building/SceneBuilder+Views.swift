import ProjectFiles
import UIModel

extension SceneBuilder {
    /// Makes a view that has no superview in the file. As saved, it is a layout of its own, at its saved size.
    @discardableResult
    func makeRoot(_ element: Element, isMain: Bool) throws(Refusal) -> ViewID {
        let isOwnView = isMain && element !== scene.element
        let label = isOwnView ? result.controller.map { "\(model.name(of: $0)).view" } : isMain ? scene.name : nil
        var view = view(from: element, label: element.id.flatMap { document.index.outlets[$0] } ?? label)
        view.placement = .frame
        view.frame = Rect(size: element.savedFrame()?.size ?? (isMain ? model.environment.screenSize : .zero))
        if let canvas {
            view.isFragmentRoot = true
            let isCell = view.kind == .tableViewCell || view.kind.isCollectionItem
            if view.kind.isCollectionItem, !document.isStoryboard,
                let margins = canvas.itemMargins(width: view.frame.width)
            {
                view.margins = view.margins ?? margins
            }
            if isMain, !isCell {
                view.safeAreaInsets = canvas.safeAreaInsets(in: document.surroundings(of: scene))
                if scene.element.flag("viewRespectsSystemMinimumLayoutMargins") != false,
                    let least = canvas.rootMargins(width: view.frame.width, hasController: isOwnView)
                {
                    view.margins =
                        isOwnView ? view.margins?.combined(with: least, by: max) ?? least : view.margins ?? least
                }
            }
        }
        let id = try add(view, from: element)
        if isMain || canvas != nil { result.roots.append(id) }
        return id
    }

    /// The custom views of a bar's items are drawn only on the canvas. A device's bars show the items' titles.
    func makeBarViews(in holder: Element) throws(Refusal) {
        var found: [Element] = []
        holder.walk { element in
            guard Vocabulary.views[element.tag] != nil else { return true }
            found.append(element)
            return false
        }
        for element in found { try makeRoot(element, isMain: false) }
    }

    /// Makes the view's subviews and guides, and its cells if it is a list.
    func makeContents(of element: Element, in id: ViewID) throws(Refusal) {
        if let content = element.child(key: "contentView") { try makeContentView(content, of: element, in: id) }
        let isStack = model[id].kind == .stackView
        for child in element.list("subviews") {
            var view = view(from: child, arrangedAlong: isStack ? model[id].stack.axis : nil)
            view.frame = child.savedFrame(in: model[id].frame.size) ?? .zero
            view.placement = child.isPlacedByConstraints || isStack ? .constraints : .frame
            let subview = try add(view, from: child)
            try attach(subview, to: id)
            if isStack { model.perform(.arrange(subview, in: id, at: model.links[id.index].arrangedSubviews.count)) }
        }
        for child in element.children {
            if child.tag == "viewLayoutGuide" || child.tag == "keyboardLayoutGuide" {
                try addGuide(child, to: id)
            } else if child.tag == "items" {
                try makeBarViews(in: child)
            }
        }
        guard model[id].kind == .tableView || model[id].kind == .collectionView else { return }
        try makeItems(of: element, in: id)
        for child in element.children where child.key?.hasPrefix("table") == true && isFilledByCode(element) {
            if Vocabulary.views[child.tag] != nil { try makeRoot(child, isMain: false) }
        }
    }

    func add(_ view: View, from element: Element) throws(Refusal) -> ViewID {
        let id = try model.makeView(view)
        made.append((element, id))
        if let key = element.id, items[key] == nil { items[key] = .view(id) }
        return id
    }

    func attach(_ view: ViewID, to superview: ViewID) throws(Refusal) {
        try runtime.views.addSubview(view, to: superview)
        // A mask shares out the change from the superview's saved size. As saved, or with no such size, there is none.
        guard model[view].superviewSize != nil, canvas != nil || model[superview].frame.size == .zero else { return }
        model.update(view) { $0.superviewSize = nil }
    }

    /// The view's own properties, but for its frame.
    func view(from element: Element, label: String? = nil, arrangedAlong axis: Axis? = nil) -> View {
        let known = Vocabulary.views[element.tag]
        var view = View(
            known?.kind ?? .view, identity(of: element, label: label),
            className: element["customClass"] ?? known?.className)
        view.autoresizingMask = element.autoresizingMask
        element.read(ViewProperties.all, of: view.kind, into: &view)
        if canvas != nil || element["contentInsetAdjustmentBehavior"] == "never" { view.contentOffset = .zero }
        view.marginsFollowReadableWidth = element.flag("layoutMarginsFollowReadableWidth") ?? false
        if canvas == nil, element["style"] == "insetGrouped" { view.scrolling.insetsCells = true }
        if view.kind == .stackView { readStack(element, into: &view) }
        readContent(of: element, into: &view)
        readAppearance(of: element, into: &view.appearance)
        canvas?.adjust(&view, from: element, arrangedAlong: axis)
        return view
    }

    private func readStack(_ element: Element, into view: inout View) {

        // Estimated: the standard distance between baselines depends on the fonts, and is about this at the usual sizes.
        if view.stack.isBaselineRelativeArrangement, view.stack.axis == .vertical, element["spacingType"] == "standard"
        {
            view.stack.spacing = 20
        }
        // No flag says so: giving a stack margins is what makes it keep to them.
        view.stack.isLayoutMarginsRelativeArrangement = view.margins != nil
    }

    private func addGuide(_ element: Element, to view: ViewID) throws(Refusal) {
        guard let id = element.id else { return }
        let guides: [String: SystemGuide] = [
            "safeArea": .safeArea, "contentLayoutGuide": .contentGuide, "frameLayoutGuide": .frameGuide,
            "keyboard": .keyboard, "layoutMargins": .margins,
        ]
        guard let guide = guides[element.key ?? ""], !guide.needsScrollView || model[view].kind.isScrollView else {
            return skip(element, because: "\(model.name(of: view)) has no guide '\(element.key ?? "")'")
        }
        items[id] = .system(view, guide)
        if model.names[id] == nil { try model.addName(id, for: .systemGuide(view, guide)) }
    }
}

extension ViewKind {
    var isCollectionItem: Bool { self == .collectionViewCell || self == .collectionReusableView }
}
