import ProjectFiles

/// The table of a view's properties.
package enum ViewProperties {
    package typealias Typed<Value: PropertyRepresentable> = TypedProperty<View, Value>

    /// In the order of `help view set`.
    package static let groups: [(title: String, properties: [Property<View>])] = [
        ("Geometry", geometry), ("Behaviour", behaviour), ("Sizing", sizing), ("Text", textual), ("Stack views", stack),
        ("Appearance", appearance),
    ]
    package static let all = groups.flatMap(\.properties)

    package static let hidden = Typed("hidden", uikit: ["isHidden"], \.isHidden, .flag, saved: "hidden")
    package static let alpha = Typed("alpha", uikit: ["alpha"], \.alpha, .number(0...1), saved: "alpha")
    package static let interaction = Typed(
        "interaction", uikit: ["isUserInteractionEnabled"], \.isUserInteractionEnabled, .flag,
        saved: .init("userInteractionEnabled", absent: .flag(true)))
    package static let enabled = Typed("enabled", uikit: ["isEnabled"], \.isEnabled, .flag, saved: "enabled")

    /// `cancelsTouchesInView`, of all the view's recognizers.
    package static let cancelsTouches = Property<View>(
        "cancelsTouches", .flag,
        storage: .operation { model, view, value, _ in
            guard !model[view].interaction.gestureRecognizers.isEmpty else {
                throw Refusal("\(model.name(of: view)) has no gesture recognizers")
            }
            model.update(view) {
                for index in $0.interaction.gestureRecognizers.indices {
                    $0.interaction.gestureRecognizers[index].cancelsTouchesInView = value == .flag(true)
                }
            }
        })

    private static let behaviour = [
        hidden.entry, alpha.entry, interaction.entry, enabled.entry, cancelsTouches,
        Typed(
            "allowsSelection", uikit: ["allowsSelection"], \.interaction.allowsSelection, .flag,
            of: classes(.tableView, .collectionView), saved: .init("allowsSelection", absent: .flag(true))
        ).entry,
        Typed(
            "editable", uikit: ["isEditable"], \.interaction.isEditable, .flag, of: classes(.textView),
            saved: .init("editable", absent: .flag(true))
        ).entry,
        Typed(
            "clips", uikit: ["clipsToBounds"], \.clipsToBounds, .flag,
            saved: .init("clipsSubviews", absent: .flag(false))
        ).entry,
    ]

    package static let axis = Typed(
        "axis", uikit: ["axis"], \.stack.axis,
        .cases(Axis.self, "an axis", synonyms: ["h": "horizontal", "v": "vertical"]), of: stacks, saved: "axis")
    package static let distribution = Typed(
        "distribution", uikit: ["distribution"], \.stack.distribution,
        .cases(Stack.Distribution.self, "a distribution"), of: stacks, saved: "distribution")
    package static let alignment = Typed(
        "alignment", uikit: ["alignment"], \.stack.alignment,
        .cases(Stack.Alignment.self, "an alignment", synonyms: ["top": "leading", "bottom": "trailing"]), of: stacks,
        saved: "alignment")
    package static let spacing = Typed(
        "spacing", uikit: ["spacing"], \.stack.spacing, .number(), of: stacks, saved: "spacing")

    private static let stacks = classes(.stackView)
    private static let stack: [Property<View>] = [
        axis.entry, distribution.entry, alignment.entry, spacing.entry,
        Typed(
            "marginsRelative", uikit: ["isLayoutMarginsRelativeArrangement"],
            \.stack.isLayoutMarginsRelativeArrangement, .flag, of: stacks
        ).entry,
        Typed(
            "baselineRelative", uikit: ["isBaselineRelativeArrangement"], \.stack.isBaselineRelativeArrangement, .flag,
            of: stacks, saved: "baselineRelativeArrangement"
        ).entry,
        Typed("spacingAfter", \.customSpacing, .optional(.number())).entry,
        Property(
            "arranged", .flag,
            storage: .operation { model, view, value, _ in
                guard let stack = model.superview(of: view), model[stack].kind == .stackView else {
                    throw Refusal("\(model.name(of: view)) is not in a stack view")
                }
                if value == .flag(true) { model.arrange(view, in: stack) } else { model.removeArrangedSubview(view) }
            }),
    ]

    private static let appearance: [Property<View>] = [
        Typed("background", uikit: ["backgroundColor"], \.appearance.backgroundColor, .color).entry,
        Typed("textColor", uikit: ["textColor"], \.appearance.textColor, .color).entry,
        Typed("cornerRadius", uikit: ["cornerRadius"], \.appearance.cornerRadius, .number(0...Limit.magnitude)).entry,
        Typed("accessibilityLabel", uikit: ["accessibilityLabel"], \.appearance.accessibilityLabel, .text).entry,
        Typed(
            "accessibilityIdentifier", uikit: ["accessibilityIdentifier"], \.appearance.accessibilityIdentifier, .text
        ).entry,
    ]

    static func classes(_ kinds: ViewKind...) -> [String] { kinds.map(\.rawValue) }
}
