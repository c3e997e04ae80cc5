import LayoutDiagnostics
import UIModel

/// What became of one view or constraint, whether by a fix or by the commands of a session.
package enum ObjectEdit {
    /// `was` is `nil` for a property that is more than a field.
    case view(ViewID, PropertySetting<View>, was: PropertyValue?)
    case constraint(ConstraintID, from: Constraint, to: Constraint)
    case add(Constraint)
    /// A change of the hierarchy itself, in words.
    case other(String)

    /// The model must be as it was before the remedy.
    package init(_ remedy: Remedy, in model: Model) {
        switch remedy {
        case .set(let view, let setting):
            self = .view(view, setting, was: setting.property.value(in: model[view]))
        case .adjust(let id, let setting):
            var changed = model[id]
            setting.write(to: &changed)
            self = .constraint(id, from: model[id], to: changed)
        case .deactivate(let id):
            var changed = model[id]
            changed.isActive = false
            self = .constraint(id, from: model[id], to: changed)
        case .add(let equation): self = .add(Constraint(equation))
        case .bringToFront(let view), .lift(let view, _, _):
            self = .other("moving \(model.name(of: view)) in the hierarchy")
        case .hideKeyboard: self = .other("hiding the keyboard")
        }
    }

    /// What it is about, to begin a sentence.
    func subject(in model: Model) -> String {
        switch self {
        case .view(let view, let setting, _): "\(model.name(of: view)).\(setting.property.name)"
        case .constraint(let id, let old, _):
            model[id].identity.key == nil ? model.text(of: old.equation) : model.name(of: id)
        case .add(let constraint): model.text(of: constraint.equation)
        case .other(let words): words
        }
    }
}
