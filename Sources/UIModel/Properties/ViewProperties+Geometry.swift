/// Where a view is, and what decides that.
extension ViewProperties {
    package static let frame = framing("frame", uikit: ["frame"], .rect) { (frame, new: Rect) in frame = new }

    package static let translates = Typed<Bool>(
        entry: Property(
            "translates", uikit: ["translatesAutoresizingMaskIntoConstraints"], .flag,
            storage: .operation { model, view, value, layOut in
                guard value == .flag(true) else { return model.update(view) { $0.placement = .constraints } }
                try layOut()
                if !model[view].placement.isFixed { model.setFrame(model.frames[view.index], of: view) }
            }))

    static let geometry: [Property<View>] = [
        frame.entry,
        framing("size", .size) { (frame, size: Size) in frame.size = size }.entry,
        framing("center", uikit: ["center"], .point) { (frame, center: Point) in
            frame.origin = Point(x: center.x - frame.width / 2, y: center.y - frame.height / 2)
        }.entry,
        Property(
            "bounds", uikit: ["bounds"], .rect,
            storage: .operation { model, view, value, layOut in
                guard case .rect(let bounds) = value else { return }
                try layOut()
                model.update(view) { $0.contentOffset = bounds.origin }
                let frame = model.frames[view.index]
                guard bounds.size != frame.size else { return }
                // Documented: a new bounds size keeps the centre where it is.
                let origin = Point(x: frame.center.x - bounds.width / 2, y: frame.center.y - bounds.height / 2)
                model.setFrame(Rect(origin: origin, size: bounds.size), of: view)
            }),
        Typed("offset", uikit: ["contentOffset"], \.contentOffset, .point).entry,
        Typed("transform", uikit: ["transform"], \.transform, .transform).entry,
        Property(
            "mask", uikit: ["autoresizingMask"], .mask,
            storage: .operation { model, view, value, layOut in
                guard case .mask(let mask) = value else { return }
                try layOut()
                // The new mask shares out changes from now on, and not those that the old one has shared out.
                if model[view].placement == .frame { model.setFrame(model.frames[view.index], of: view) }
                model.update(view) { $0.autoresizingMask = mask }
            }),
        translates.entry,
    ]

    /// A property that sets the frame by hand, starting from where the view is now.
    private static func framing<Value>(
        _ name: String, uikit: [String] = [], _ form: PropertyForm,
        change: @escaping @Sendable (inout Rect, Value) -> Void
    ) -> Typed<Value> {
        Typed(
            entry: Property(
                name, uikit: uikit, form,
                storage: .operation { model, view, value, layOut in
                    guard let value = Value(propertyValue: value) else { return }
                    try layOut()
                    var frame = model.frames[view.index]
                    change(&frame, value)
                    model.setFrame(frame, of: view)
                }))
    }
}
