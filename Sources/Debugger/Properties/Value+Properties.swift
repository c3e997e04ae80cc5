import UIModel

extension Value {
    /// `nil` for a value that expressions have no type for.
    init?(_ value: PropertyValue, as form: PropertyForm) {
        switch (value, form) {
        case (_, .color), (_, .font): return nil
        case (.unset, _): self = .nothing
        case (.flag(let flag), _): self = .boolean(flag)
        case (.number(let number), _): self = .number(number)
        case (.count(let count), _): self = .integer(count)
        case (.text(let text), _): self = .string(text)
        case (.choice(let name), .choice(_, let cases, _, _)): self = .symbol(name, among: cases)
        case (.size(let size), _): self.init(size)
        case (.insets(let insets), _): self.init(insets)
        case (.transform(let t), _): self = .shape(Shape(.transform, [t.a, t.b, t.c, t.d, t.tx, t.ty]))
        default: return nil
        }
    }

    /// `nil` unless the value has the form as it stands.
    func propertyValue(as form: PropertyForm) -> PropertyValue? {
        let parts = numbers ?? []
        switch (form, self) {
        case (.flag, .boolean(let flag)): return .flag(flag)
        case (.text, .string(let text)): return .text(text)
        case (.color, .color(let color)): return .color(color)
        case (.number(let range), _): return number.flatMap { range?.contains($0) ?? true ? .number($0) : nil }
        case (.choice(_, let cases, _, _), .symbol(let name, _)) where cases.contains(name): return .choice(name)
        case (.point, _) where parts.count == 2: return .point(Point(x: parts[0], y: parts[1]))
        case (.rect, _): return Rect(components: parts).flatMap { $0.width >= 0 && $0.height >= 0 ? .rect($0) : nil }
        case (.insets, _) where parts.count == 4:
            return .insets(Insets(top: parts[0], left: parts[1], bottom: parts[2], right: parts[3]))
        default: return nil
        }
    }
}

extension Member {
    /// The properties of the table that UIKit has a name for, and that the record alone can answer.
    static func fields<Record>(_ properties: [Property<Record>], of record: Record) -> [Member] {
        properties.filter { !$0.uikitNames.isEmpty }.compactMap { property in
            let names = property.uikitNames + (property.name.contains(".") ? [] : [property.name])
            return property.value(in: record).flatMap { Value($0, as: property.form) }.map { value in
                Member(names, taking: []) { _ in value }
            }
        }
    }
}
