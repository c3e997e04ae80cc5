import ProjectFiles
import TextMetrics

/// What a view shows, and the room that it asks for.
extension ViewProperties {
    package static let hugging = PerAxis(
        Typed(
            "hugging.h", \.hugging.horizontal, .priority,
            saved: .init("horizontalHuggingPriority", absent: .number(Priority.low))),
        Typed(
            "hugging.v", \.hugging.vertical, .priority,
            saved: .init("verticalHuggingPriority", absent: .number(Priority.low))))
    package static let resistance = PerAxis(
        Typed("resistance.h", \.resistance.horizontal, .priority, saved: "horizontalCompressionResistancePriority"),
        Typed("resistance.v", \.resistance.vertical, .priority, saved: "verticalCompressionResistancePriority"))

    static let sizing: [Property<View>] = [
        Property(
            "intrinsic", uikit: ["intrinsicContentSize"], .lengths,
            storage: .field(
                get: { .lengths($0.intrinsicSize) },
                set: { view, value in
                    if case .lengths(let lengths) = value {
                        (view.intrinsicSize, view.content.givenSize) = (lengths, .declared)
                    }
                })),
        both("hugging", hugging), hugging.horizontal.entry, hugging.vertical.entry,
        both("resistance", resistance), resistance.horizontal.entry, resistance.vertical.entry,
        Typed("image", \.content.imageSize, .optional(.size), of: classes(.imageView, .button)).entry,
        Property("margins", uikit: ["layoutMargins"], .insets, saved: "layoutMargins", storage: margins),
        Property(
            "directionalMargins", uikit: ["directionalLayoutMargins"], .directionalInsets,
            saved: "directionalLayoutMargins", storage: margins),
        Typed(
            "preservesMargins", uikit: ["preservesSuperviewLayoutMargins"], \.preservesSuperviewLayoutMargins, .flag,
            saved: "preservesSuperviewLayoutMargins"
        ).entry,
        Typed(
            "safeAreaInMargins", uikit: ["insetsLayoutMarginsFromSafeArea"], \.insetsLayoutMarginsFromSafeArea, .flag,
            saved: "insetsLayoutMarginsFromSafeArea"
        ).entry,
        Property(
            "direction", uikit: ["semanticContentAttribute"],
            .choice(
                noun: "a direction", cases: ["ltr", "rtl", "auto"],
                synonyms: [
                    "forceLeftToRight": "ltr", "playback": "ltr", "spatial": "ltr", "forceRightToLeft": "rtl",
                    "unspecified": "auto",
                ]),
            saved: "semanticContentAttribute",
            storage: .field(
                get: { .choice($0.forcedDirection.map { $0 == .leftToRight ? "ltr" : "rtl" } ?? "auto") },
                set: {
                    $0.forcedDirection = $1 == .choice("ltr") ? .leftToRight : $1 == .choice("rtl") ? .rightToLeft : nil
                })),
    ]

    package static let text = Typed("text", uikit: ["text", "title", "currentTitle"], \.content.text, .text, of: texts)
    package static let lines = Typed(
        "lines", uikit: ["numberOfLines"], \.content.numberOfLines, .count, of: classes(.label, .button),
        saved: "numberOfLines")
    package static let minimumScale = Typed(
        "minimumScale", uikit: ["minimumScaleFactor"], \.content.minimumScaleFactor, .number(0...1),
        of: classes(.label, .button, .textField))

    private static let texts = classes(.label, .button, .textField, .textView, .searchBar)
    static let textual: [Property<View>] = [
        text.entry,
        Typed("placeholder", uikit: ["placeholder"], \.content.placeholder, .text, of: classes(.textField, .searchBar))
            .entry,
        Property(
            "font", uikit: ["font"], .font, of: texts, saved: "fontDescription",
            storage: .field(
                get: { $0.content.font.map(PropertyValue.font) ?? .unset },
                set: { view, value in
                    switch value {
                    case .font(let font): view.content.font = font
                    case .number(let size):
                        let old = view.content.font
                        view.content.font = Font(size: size, weight: old?.weight ?? .regular, name: old?.name)
                        view.content.font?.face = old?.face
                    case .choice(let style): view.content.font = Font(textStyle: Font.TextStyle(rawValue: style))
                    default: view.content.font = nil
                    }
                })),
        Property(
            "weight", .cases(Font.Weight.self, "a font weight", shown: "regular|semibold|bold|..."), of: texts,
            storage: .field(
                get: { .choice(($0.content.font?.weight ?? .regular).rawValue) },
                set: { view, value in
                    guard case .choice(let name) = value, let weight = Font.Weight(rawValue: name) else { return }
                    view.content.font = view.content.font ?? Font(size: view.kind == .button ? 15 : 17)
                    view.content.font?.weight = weight
                })),
        lines.entry, minimumScale.entry,
        Typed(
            "textAlignment", uikit: ["textAlignment"], \.content.textAlignment,
            .cases(Content.TextAlignment.self, "a text alignment", shown: "natural|left|center|right"), of: texts,
            saved: .init("textAlignment", absent: .choice("left"))
        ).entry,
        Property(
            "wrapWidth", uikit: ["preferredMaxLayoutWidth"], .number(0...Limit.magnitude), of: classes(.label),
            saved: "preferredMaxLayoutWidth",
            storage: .field(
                get: { .number($0.content.preferredMaxLayoutWidth ?? 0) },
                set: { view, value in
                    view.content.preferredMaxLayoutWidth = Double(propertyValue: value).flatMap { $0 > 0 ? $0 : nil }
                })),
    ]

    /// The two kinds of margin are one field, so that the last one set holds.
    private static let margins = Property<View>.Storage.field(
        get: { view in
            view.margins.map(view.marginsAreDirectional ? PropertyValue.directionalInsets : PropertyValue.insets)
                ?? .unset
        },
        set: { view, value in
            switch value {
            case .insets(let insets): (view.margins, view.marginsAreDirectional) = (insets, false)
            case .directionalInsets(let insets): (view.margins, view.marginsAreDirectional) = (insets, true)
            default: (view.margins, view.marginsAreDirectional) = (nil, false)
            }
        })

    private static func both(_ name: String, _ axes: PerAxis<Typed<Double>>) -> Property<View> {
        Property(
            name, .priority,
            storage: .field(
                get: { axes.horizontal.entry.value(in: $0) ?? .unset },
                set: { view, value in
                    for axis in Axis.allCases { PropertySetting(axes[axis].entry, value).write(to: &view) }
                }))
    }
}
