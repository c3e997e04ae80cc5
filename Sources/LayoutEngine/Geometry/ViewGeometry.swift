import UIModel

/// Geometry as of the last layout.
package struct ViewGeometry {
    package let model: Model

    /// `UIView.frame`: with a transform, the bounding box.
    package func frame(of view: ViewID) -> Rect {
        model[view].transform == .identity
            ? model.frames[view.index] : transformToSuperview(of: view).apply(to: bounds(of: view))
    }

    package func bounds(of view: ViewID) -> Rect {
        Rect(origin: boundsOrigin(of: view), size: model.frames[view.index].size)
    }

    package func boundsOrigin(of view: ViewID) -> Point {
        if let offset = model[view].contentOffset { return offset }
        return model[view].kind.isScrollView ? Point(x: 0, y: 0 - adjustedContentInset(of: view).top) : .zero
    }

    /// From the view's own coordinates to its superview's. The transform acts about the centre.
    package func transformToSuperview(of view: ViewID) -> Transform {
        let (frame, bounds) = (model.frames[view.index], bounds(of: view))
        guard model[view].transform != .identity else {
            return Transform(tx: frame.minX - bounds.minX, ty: frame.minY - bounds.minY)
        }
        return Transform(tx: -bounds.center.x, ty: -bounds.center.y).then(model[view].transform)
            .then(Transform(tx: frame.center.x, ty: frame.center.y))
    }

    /// From one view's coordinates to another's, or `nil` where they share no ancestor or a transform is flat.
    package func transform(from source: ViewID, to target: ViewID) -> Transform? {
        guard let ancestor = model.commonAncestor(source, target) else { return nil }
        func toAncestor(_ view: ViewID) -> Transform {
            model.ancestry(of: view).prefix { $0 != ancestor }.reduce(.identity) {
                $0.then(transformToSuperview(of: $1))
            }
        }
        return toAncestor(target).inverted.map(toAncestor(source).then)
    }

    /// The box that the view covers in another view's coordinates; by default in those of its window or root.
    package func frame(of view: ViewID, in target: ViewID?) -> Rect? {
        transform(from: view, to: target ?? model.root(of: view))?.apply(to: bounds(of: view))
    }
}
