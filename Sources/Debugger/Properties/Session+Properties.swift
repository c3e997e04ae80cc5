import ProjectFiles
import UIModel

/// From a word to the entry of a property that the object has.
extension Session {
    func property(_ key: Word, of view: ViewID) throws(Refusal) -> Property<View> {
        guard let property = ViewProperties.all.first(where: { $0.isCalled(key.text) }) else {
            throw key.refusal("a view has no property '\(key.text)'").suggesting(
                key.text, among: ViewProperties.all.flatMap { [$0.name] + $0.uikitNames })
        }
        guard property.belongs(to: model[view].kind) else {
            throw key.refusal(
                "\(model.name(of: view)) is a \(model[view].className), which has no \(property.name)",
                notes: ["it belongs to \(listed(property.classes ?? []))"])
        }
        return property
    }

    func property(_ key: Word, of id: ControllerID) throws(Refusal) -> Property<Controller> {
        guard let property = ControllerProperties.all.first(where: { $0.isCalled(key.text) }) else {
            var refusal = key.refusal("a controller has no property '\(key.text)'").suggesting(
                key.text, among: ControllerProperties.all.map(\.name))
            if refusal.notes.isEmpty { refusal.notes = ["help controller set lists them"] }
            throw refusal
        }
        guard property.belongs(to: model[id].kind) else {
            throw key.refusal(
                "\(key.text) is for a \(listed(property.classes ?? [])), and \(model.name(of: id)) is a \(model[id].kind.rawValue)"
            )
        }
        return property
    }

    func constraintProperty(_ key: Word) throws(Refusal) -> Property<Constraint> {
        if let property = ConstraintProperties.all.first(where: { $0.isCalled(key.text) }) { return property }
        throw key.refusal("a constraint has no property '\(key.text)'").suggesting(
            key.text, among: ConstraintProperties.all.map(\.name))
    }

    func setText(_ text: Word, of view: ViewID) throws {
        do throws(Refusal) {
            _ = try property(Word(ViewProperties.text.entry.name, span: text.span), of: view)
        } catch {
            throw Refusal(error.message, notes: error.notes)
        }
        try runtime.properties.set(ViewProperties.text.to(text.text), of: view)
    }
}

extension Word {
    /// Reads `key=value`.
    func setting<Record>(_ find: (Word) throws(Refusal) -> Property<Record>) throws(Refusal) -> PropertySetting<Record>
    {
        let (key, value) = try assignment()
        let property = try find(key)
        return PropertySetting(property, try value.value(as: property.form))
    }
}

extension ViewProperties {
    /// One line for each group, for help.
    static let manual = groups.map { title, properties in
        "\(title): \(properties.map { "`\($0.name)=\($0.form.usage)`" }.joined(separator: ", "))."
    }.joined(separator: "\n\n")
}
