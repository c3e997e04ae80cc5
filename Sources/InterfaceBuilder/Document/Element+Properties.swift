import UIModel

/// How Interface Builder writes the properties of the table.
extension Element {
    /// What the element itself says. A variation says only what it changes.
    package func settings<Record>(_ properties: [Property<Record>]) -> [PropertySetting<Record>] {
        properties.compactMap { property in
            property.saved.flatMap { value(named: $0.name, as: property.form) }.map { PropertySetting(property, $0) }
        }
    }

    /// Gives the record what the element says, and what a file means by saying nothing.
    func read<Record>(
        _ properties: [Property<Record>], of kind: some RawRepresentable<String>, into record: inout Record
    ) {
        for property in properties {
            guard let saved = property.saved, let value = value(named: saved.name, as: property.form) ?? saved.absent,
                property.belongs(to: kind)
            else { continue }
            PropertySetting(property, value).write(to: &record)
        }
    }

    func priority(_ name: String) -> Double? { number(name).map { min(max($0, 1), Priority.required) } }

    private func value(named name: String, as form: PropertyForm) -> PropertyValue? {
        switch form {
        case .flag: flag(name).map(PropertyValue.flag)
        // A length that is Xcode's standard one has a flag beside it, and no number.
        case .number(nil): self[name + "Type"] == "standard" ? .number(8) : number(name).map(PropertyValue.number)
        case .number(let range?): number(name).map { .number(min(max($0, range.lowerBound), range.upperBound)) }
        case .count: integer(name).map { .count(max($0, 0)) }
        case .priority: priority(name).map(PropertyValue.number)
        case .choice(_, let cases, let synonyms, _):
            self[name].flatMap { cases.contains($0) ? $0 : synonyms[$0] }.map(PropertyValue.choice)
        case .insets: child(key: name).map { .insets($0.insets) }
        case .directionalInsets: child(key: name).map { .directionalInsets($0.insets) }
        case .font: child(key: name).map { .font($0.font) }
        default: nil
        }
    }
}
