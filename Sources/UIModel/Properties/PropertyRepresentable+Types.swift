extension Bool: PropertyRepresentable {
    package init?(propertyValue: PropertyValue) {
        if case .flag(let value) = propertyValue { self = value } else { return nil }
    }
    package var propertyValue: PropertyValue { .flag(self) }
}

extension Double: PropertyRepresentable {
    package init?(propertyValue: PropertyValue) {
        if case .number(let value) = propertyValue { self = value } else { return nil }
    }
    package var propertyValue: PropertyValue { .number(self) }
}

extension Int: PropertyRepresentable {
    package init?(propertyValue: PropertyValue) {
        if case .count(let value) = propertyValue { self = value } else { return nil }
    }
    package var propertyValue: PropertyValue { .count(self) }
}

extension String: PropertyRepresentable {
    package init?(propertyValue: PropertyValue) {
        if case .text(let value) = propertyValue { self = value } else { return nil }
    }
    package var propertyValue: PropertyValue { .text(self) }
}

extension [String]: PropertyRepresentable {
    package init?(propertyValue: PropertyValue) {
        if case .texts(let value) = propertyValue { self = value } else { return nil }
    }
    package var propertyValue: PropertyValue { .texts(self) }
}

extension Point: PropertyRepresentable {
    package init?(propertyValue: PropertyValue) {
        if case .point(let value) = propertyValue { self = value } else { return nil }
    }
    package var propertyValue: PropertyValue { .point(self) }
}

extension Size: PropertyRepresentable {
    package init?(propertyValue: PropertyValue) {
        if case .size(let value) = propertyValue { self = value } else { return nil }
    }
    package var propertyValue: PropertyValue { .size(self) }
}

extension Rect: PropertyRepresentable {
    package init?(propertyValue: PropertyValue) {
        if case .rect(let value) = propertyValue { self = value } else { return nil }
    }
    package var propertyValue: PropertyValue { .rect(self) }
}

extension Insets: PropertyRepresentable {
    package init?(propertyValue: PropertyValue) {
        if case .insets(let value) = propertyValue { self = value } else { return nil }
    }
    package var propertyValue: PropertyValue { .insets(self) }
}

extension Transform: PropertyRepresentable {
    package init?(propertyValue: PropertyValue) {
        if case .transform(let value) = propertyValue { self = value } else { return nil }
    }
    package var propertyValue: PropertyValue { .transform(self) }
}

extension Color: PropertyRepresentable {
    package init?(propertyValue: PropertyValue) {
        if case .color(let value) = propertyValue { self = value } else { return nil }
    }
    package var propertyValue: PropertyValue { .color(self) }
}

extension Axis: PropertyRepresentable {}
extension Relation: PropertyRepresentable {}
extension Stack.Distribution: PropertyRepresentable {}
extension Stack.Alignment: PropertyRepresentable {}
extension Content.TextAlignment: PropertyRepresentable {}
extension ModalPresentationStyle: PropertyRepresentable {}
extension Detent: PropertyRepresentable {}
extension ExtendedEdges: PropertyRepresentable {}
extension NavigationItem.LargeTitleDisplayMode: PropertyRepresentable {}
extension Alert.Style: PropertyRepresentable {}
