import InterfaceBuilder
import ProjectFiles
import UIModel

/// Makes edits of a model in the storyboard or xib that drew their objects.
struct StoryboardEditor {
    let original: InterfaceBuilderDocument
    let model: Model
    var xml: XMLEditor
    var warnings: [String] = []

    init(_ document: InterfaceBuilderDocument, of model: Model) {
        (original, self.model, xml) = (document, model, XMLEditor(document))
    }

    var change: FileChange { FileChange(path: original.path, old: original.data, new: xml.document.data) }

    mutating func make(_ edit: ObjectEdit) throws {
        switch edit {
        case .view(let view, let setting, let was): try set(setting, of: view, was: was)
        case .constraint(let id, let old, let new): try change(id, from: old, to: new)
        case .add(let constraint): try add(constraint)
        case .other: break
        }
    }

    /// As the file is now.
    func element(of object: Object) throws -> Element {
        let identity = model.identity(of: object)
        guard let source = identity.source, let id = source.element,
            original.element(withID: id).map(original.bytes) == source.bytes,
            let element = xml.document.element(withID: id)
        else { throw Patch.Leftover("\(identity.name) has no id of its own in the file", at: identity.origin) }
        return element
    }

    /// The element, or its size-class variation where that is what gave the old value.
    func holder<Record>(of property: Property<Record>, was: PropertyValue?, in element: Element) -> Element {
        let value = { (element: Element) in element.settings([property]).first?.value }
        guard let was, value(element) != was else { return element }
        return element.children.last { $0.tag == "variation" && value($0) == was } ?? element
    }

    private mutating func set(_ setting: PropertySetting<View>, of view: ViewID, was: PropertyValue?) throws {
        let (element, property) = (try element(of: .view(view)), setting.property)
        switch setting.value {
        case .rect(let frame) where property === ViewProperties.frame.entry:
            try setFrame(frame, of: view, element)
        case .flag(false) where property === ViewProperties.translates.entry:
            try xml.set([("translatesAutoresizingMaskIntoConstraints", "NO"), ("fixedFrame", nil)], of: element)
            let mask = try self.element(of: .view(view)).child("autoresizingMask")
            try xml.remove { $0 === mask }
        case .number(let scale) where property === ViewProperties.minimumScale.entry && element.tag == "label":
            let values = [
                ("minimumScaleFactor", scale < 1 ? scale.text(decimals: 6) : nil), ("minimumFontSize", nil),
                ("adjustsFontSizeToFit", scale < 1 ? nil : "NO"),
            ]
            try xml.set(values, of: element)
        case .text(let text) where property === ViewProperties.text.entry:
            let titled =
                element.tag == "button" ? element.child(key: "configuration") ?? element.child(key: "normal") : element
            let name = element.tag == "button" ? "title" : "text"
            guard let titled, titled[name].map(PropertyValue.text) == was else {
                throw Patch.Leftover("the text that it had is not a plain text of the file's")
            }
            try xml.set([(name, text)], of: titled)
        default:
            guard let saved = property.saved, let text = Self.text(of: setting.uikitValue) else {
                throw Patch.Leftover(
                    "uidb does not write this property to a storyboard", at: model[view].identity.origin)
            }
            let holder = holder(of: property, was: was, in: element)
            // Xcode leaves a default out.
            let isDefault = holder === element && setting.value == saved.absent ?? property.value(in: View())
            try xml.set([(saved.name, isDefault ? nil : text), (saved.name + "Type", nil)], of: holder)
        }
    }

    private mutating func setFrame(_ frame: Rect, of view: ViewID, _ element: Element) throws {
        let isAsDrawn = model.superview(of: view).map {
            model[$0].identity.drawn?.frame?.size == model.frames[$0.index].size
        }
        let isStill = model[view].autoresizingMask.isSubset(of: [.flexibleRightMargin, .flexibleBottomMargin])
        guard model[view].placement == .frame, let rect = element.child(key: "frame"), isAsDrawn == true || isStill
        else {
            throw Patch.Leftover(
                "its frame here is not its frame on the canvas; open the file with --as-saved to set that",
                at: model[view].identity.origin)
        }
        let values = zip(["x", "y", "width", "height"], frame.components).filter { rect.number($0) != $1 }
        try xml.set(values.map { ($0, $1 == 0 ? "0.0" : $1.text(decimals: 6)) }, of: rect)
    }

    private static func text(of value: PropertyValue) -> String? {
        switch value {
        case .flag(let flag): flag ? "YES" : "NO"
        case .number(let number): number.text(decimals: 6)
        case .count(let count): String(count)
        case .choice(let name): name
        default: nil
        }
    }
}
