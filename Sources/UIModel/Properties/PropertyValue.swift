import TextMetrics

/// Any value that a property can have.
package enum PropertyValue: Equatable, Sendable {
    /// `nil`, or back to the default.
    case unset
    case flag(Bool)
    case number(Double)
    case count(Int)
    case text(String)
    case texts([String])
    /// A case of an enumeration.
    case choice(String)
    case point(Point)
    case size(Size)
    /// A size that may lack either length.
    case lengths(PerAxis<Double?>)
    case rect(Rect)
    case insets(Insets)
    /// `left` and `right` mean leading and trailing.
    case directionalInsets(Insets)
    case transform(Transform)
    case mask(AutoresizingMask)
    case color(Color)
    case font(Font)
}

/// The values that a property takes, from which follows how each language spells them.
package enum PropertyForm: Sendable {
    case flag
    case number(ClosedRange<Double>? = nil)
    case count
    case priority
    /// A number, or one over another.
    case ratio
    case relation
    case text
    case texts
    /// `synonyms` are other names for cases, and `shown` is what help lists where that is not every case.
    case choice(noun: String, cases: [String], synonyms: [String: String] = [:], shown: String? = nil)
    case point, size, lengths, rect, insets, directionalInsets, transform, mask, color
    /// A whole font, a size or a text style.
    case font
    indirect case optional(PropertyForm)

    static func cases<Choice: CaseIterable & RawRepresentable<String>>(
        _: Choice.Type, _ noun: String, synonyms: [String: String] = [:], shown: String? = nil
    ) -> PropertyForm {
        .choice(noun: noun, cases: Choice.allCases.map(\.rawValue), synonyms: synonyms, shown: shown)
    }
}

package protocol PropertyRepresentable: Sendable {
    init?(propertyValue: PropertyValue)
    var propertyValue: PropertyValue { get }
}

extension PropertyRepresentable where Self: RawRepresentable<String> {
    package init?(propertyValue: PropertyValue) {
        guard case .choice(let name) = propertyValue else { return nil }
        self.init(rawValue: name)
    }

    package var propertyValue: PropertyValue { .choice(rawValue) }
}

extension Optional: PropertyRepresentable where Wrapped: PropertyRepresentable {
    package init?(propertyValue: PropertyValue) {
        let wrapped = Wrapped(propertyValue: propertyValue)
        guard wrapped != nil || propertyValue == .unset else { return nil }
        self = wrapped
    }

    package var propertyValue: PropertyValue { self?.propertyValue ?? .unset }
}
