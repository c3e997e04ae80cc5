/// A property of a view, a controller or a constraint, declared once. Commands, expressions, importers, size-class
/// variations and fixes all go through its entry.
package final class Property<Record: Sendable>: Sendable {
    /// Sets what is more than a field. `layOut` brings the frames up to date, for a change that starts from them.
    package typealias Operation =
        @Sendable (Model, RecordID<Record>, PropertyValue, _ layOut: () throws -> Void) throws -> Void

    package enum Storage: Sendable {
        case field(get: @Sendable (Record) -> PropertyValue, set: @Sendable (inout Record, PropertyValue) -> Void)
        case operation(Operation)
    }

    /// How Interface Builder writes the property: as an attribute, or as a child element with this key.
    package struct Saved: Sendable, ExpressibleByStringLiteral {
        package var name: String
        /// What a file means by leaving it out, where that is not UIKit's own default.
        package var absent: PropertyValue?

        package init(_ name: String, absent: PropertyValue?) { (self.name, self.absent) = (name, absent) }
        package init(stringLiteral name: String) { self.init(name, absent: nil) }
    }

    /// What commands call it.
    package let name: String
    /// What UIKit calls it, in Swift and then in Objective-C. Commands take these too.
    package let uikitNames: [String]
    package let form: PropertyForm
    /// The UIKit classes that have it; `nil` for all.
    package let classes: [String]?
    package let saved: Saved?
    package let storage: Storage

    init(
        _ name: String, uikit: [String] = [], _ form: PropertyForm, of classes: [String]? = nil, saved: Saved? = nil,
        storage: Storage
    ) {
        let getters = uikit.filter { $0.hasPrefix("is") }.map {
            $0.dropFirst(2).prefix(1).lowercased() + $0.dropFirst(3)
        }
        (self.name, uikitNames, self.form) = (name, uikit + getters, form)
        (self.classes, self.saved, self.storage) = (classes, saved, storage)
    }

    package func isCalled(_ word: String) -> Bool { name == word || uikitNames.contains(word) }
    package func belongs(to kind: some RawRepresentable<String>) -> Bool { classes?.contains(kind.rawValue) ?? true }

    /// `nil` where the record alone cannot tell.
    package func value(in record: Record) -> PropertyValue? {
        if case .field(let get, _) = storage { get(record) } else { nil }
    }
}

/// A property's entry, with the type of its values.
package struct TypedProperty<Record: Sendable, Value: PropertyRepresentable>: Sendable {
    package let entry: Property<Record>

    package func to(_ value: Value) -> PropertySetting<Record> { PropertySetting(entry, value.propertyValue) }
}

extension TypedProperty {
    init(
        _ name: String, uikit: [String] = [], _ path: WritableKeyPath<Record, Value> & Sendable, _ form: PropertyForm,
        of classes: [String]? = nil, saved: Property<Record>.Saved? = nil
    ) {
        let storage = Property<Record>.Storage.field(
            get: { $0[keyPath: path].propertyValue },
            set: { record, value in if let value = Value(propertyValue: value) { record[keyPath: path] = value } })
        entry = Property(name, uikit: uikit, form, of: classes, saved: saved, storage: storage)
    }
}

/// A property with a value for it.
package struct PropertySetting<Record: Sendable>: Equatable, Sendable {
    package let property: Property<Record>
    package var value: PropertyValue

    package init(_ property: Property<Record>, _ value: PropertyValue) {
        (self.property, self.value) = (property, value)
    }

    /// Sets a field of a record that need not be in a model. A property that is more than a field is left alone.
    package func write(to record: inout Record) {
        if case .field(_, let set) = property.storage { set(&record, value) }
    }

    package static func == (a: Self, b: Self) -> Bool { a.property === b.property && a.value == b.value }
}
