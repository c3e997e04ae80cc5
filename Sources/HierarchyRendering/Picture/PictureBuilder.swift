import LayoutDiagnostics
import LayoutEngine
import UIModel
import UIRuntime

/// Takes a picture of an engine's last layout. Every view is there from the start; the rest is added as it is wanted.
/// Parts are left out once the engine's `shouldStop` says so.
package struct PictureBuilder {
    package internal(set) var picture = Picture()
    let runtime: Runtime
    /// Each view's place among the layers.
    var places: [ViewID: Int] = [:]
    /// The tint of a view that has none around it.
    private var accent = Palette.tint

    var model: Model { runtime.model }
    var engine: Engine { runtime.engine }

    /// Of the view and what is inside it; by default of all that is on screen.
    package init(_ runtime: Runtime, of view: ViewID? = nil, selecting selection: ViewID? = nil) {
        self.runtime = runtime
        picture.isDark = runtime.model.environment.isDark
        let roots = view.map { [$0] } ?? Self.rootsWorthSeeing(in: engine)
        let resources = roots.flatMap(model.subtree).lazy.compactMap(model.resources).first
        accent = (resources?.color(named: "AccentColor") ?? accent).resolved(isDark: picture.isDark)
        if roots.count == 1 { picture.unknownAxis = unknownAxis(in: roots[0]) }
        // The first root stands alone, and the rest, such as a table's cells, go in columns beside it.
        var origin = Point.zero
        for root in roots {
            let isFirst = picture.layers.isEmpty
            if !isFirst,
                origin.x == 0 || origin.y + model.geometry.bounds(of: root).height > max(picture.bounds.maxY, 800)
            {
                origin = Point(x: picture.bounds.maxX + 32, y: 0)
            }
            let covered = add(root, at: origin)
            picture.bounds = isFirst ? covered : Rect(enclosing: picture.bounds.corners + covered.corners)
            origin.y = covered.maxY + 32
        }
        picture.selection = selection.flatMap { places[$0] }
        if let first = roots.first {
            if model[first].kind == .window, picture.layers[0].size == model.environment.screenSize {
                picture.environment = model.environment
            }
            let front = model.frontmostController.flatMap { model[$0].kind == .alert ? nil : model[$0].loadedView }
            let owner = front.flatMap { places[$0] == nil ? nil : $0 } ?? first
            if model.geometry.safeAreaInsets(of: owner) != .zero {
                picture.safeArea = rect(of: .system(owner, .safeArea))
            }
        }
    }

    /// All that a session shows: constraints, responders, and the report's problems with their fixes.
    package mutating func addDetails(with report: LayoutReport) {
        addRules()
        addFactsAndResponders()
        markProblems()

        let problems = report.conflicts.map { problem(for: $0) } + report.ambiguities.map { problem(for: $0) }
        picture.problems += problems.filter { !$0.layers.isEmpty }
        picture.isCutShort = report.isCutShort
    }

    /// An imported piece is shown without the window, as long as that is empty.
    private static func rootsWorthSeeing(in engine: Engine) -> [ViewID] {
        let (model, roots) = (engine.model, engine.model.screenRoots)
        let isWindowEmpty = model.subtree(of: model.window).count(where: engine.isCounted) <= 1
        return roots.count > 1 && isWindowEmpty ? roots.filter { $0 != model.window } : roots
    }

    /// A conflict in a log is nearly always on one axis, and leaves every view with no length on the other.
    private func unknownAxis(in root: ViewID) -> Axis? {
        guard !model.isFrameKnown(root) else { return nil }
        let sizes = model.subtree(of: root).map { model.geometry.bounds(of: $0).size }
        let flat = Axis.allCases.filter { axis in sizes.allSatisfy { $0[axis] == 0 } }
        return flat.count == 1 ? flat[0] : nil
    }

    /// What a view passes on to its subviews.
    private struct Inheritance {
        var layer: Int?
        var transform: Transform
        var clip: Picture.Clip?
        var opacity = 1.0
        var isHidden = false
        var tint: Color?
        /// What its content is seen against, and the first few of its subviews that colour that in turn.
        var backdrop: Color
        var washes: [(box: Rect, color: Color)] = []
    }

    /// Returns the area to show: the root's own, or where that is empty or was never printed, what its subviews cover.
    private mutating func add(_ root: ViewID, at origin: Point) -> Rect {
        let first = picture.layers.count
        var outer = [
            Inheritance(
                transform: Transform(tx: origin.x, ty: origin.y),
                backdrop: Palette.background.resolved(isDark: picture.isDark))
        ]
        engine.model.walk(from: root) { view, depth in
            outer.removeLast(outer.count - depth - 1)
            let inner = add(view, in: &outer[depth])
            outer.append(inner)
            return !engine.shouldStop()
        }
        let own = picture.layers[first].box
        return own.isEmpty || !model.isFrameKnown(root)
            ? Rect(enclosing: picture.layers[first...].flatMap(\.box.corners)) : own
    }

    private mutating func add(_ view: ViewID, in outer: inout Inheritance) -> Inheritance {
        let (record, isRoot) = (model[view], outer.layer == nil)
        var (inner, bounds) = (outer, model.geometry.bounds(of: view))
        inner.layer = picture.layers.count
        inner.transform =
            (isRoot ? Transform(tx: -bounds.minX, ty: -bounds.minY) : model.geometry.transformToSuperview(of: view))
            .then(outer.transform)
        if let axis = picture.unknownAxis {
            let margin = outer.layer.map { picture.layers[$0].size[axis] * 0.05 } ?? 0
            let shift = Point(axis, along: margin, across: 0)
            bounds.size[axis] = isRoot ? 240 : margin * 18
            inner.transform = inner.transform.then(Transform(tx: shift.x, ty: shift.y))
        }
        // A view that is asked for by name is shown even if it is hidden.
        if !isRoot {
            (inner.opacity, inner.isHidden) = (outer.opacity * record.alpha, outer.isHidden || record.isHidden)
        }
        inner.tint = record.appearance.tintColor.map { model.shown($0, in: view) } ?? outer.tint
        let center = inner.transform.apply(to: bounds.center)
        let behind = outer.washes.filter { $0.box.contains(center) }.reduce(outer.backdrop) { $1.color.over($0) }

        let look = Look(of: view, size: bounds.size, in: model, tint: inner.tint ?? accent, behind: behind)
        var layer = Picture.Layer(
            view: view, name: model.name(of: view), className: record.className, kind: record.kind,
            isPrivate: record.isPrivate, text: record.content.text ?? record.content.placeholder, parent: outer.layer,
            transform: Transform(tx: bounds.minX, ty: bounds.minY).then(inner.transform), size: bounds.size,
            opacity: inner.opacity, isHidden: inner.isHidden, shapes: look.shapes, border: record.appearance.border,
            borderWidth: record.appearance.markWidth ?? 2.5)
        layer.isOpaque = inner.opacity * Double(look.background?.alpha ?? 0) > 0.9
        if isRoot || look.background == nil && !look.shapes.isEmpty { layer.pane = behind }
        let box = layer.box
        (inner.backdrop, inner.washes) = (look.backdrop, [])
        if look.backdrop != behind, layer.isVisible, outer.washes.count < 32 {
            outer.washes.append((box, look.backdrop.faded(Float(record.alpha))))
        }
        layer.clip = outer.clip.flatMap { $0.cuts(box) ? $0 : nil }
        if look.clips { inner.clip = Picture.Clip(rect: box, radius: look.cornerRadius).cut(to: outer.clip) }
        places[view] = picture.layers.count
        picture.layers.append(layer)
        return inner
    }
}

extension Picture.Clip {
    fileprivate func cuts(_ box: Rect) -> Bool {
        !rect.inset(radius, 0).encloses(box) && !rect.inset(0, radius).encloses(box)
    }

    /// Corners stay round only where one of the two lies inside the other.
    fileprivate func cut(to outer: Self?) -> Self {
        guard let outer, outer.cuts(rect) else { return self }
        if rect.encloses(outer.rect) { return outer }
        return outer.rect.encloses(rect) ? self : Self(rect: rect.intersection(outer.rect) ?? .zero)
    }
}
