import ProjectFiles
import UIModel

/// Sets properties from the table, with what UIKit does about each change.
package struct PropertyOperations: RuntimePart {
    package let runtime: Runtime

    package func set(_ setting: PropertySetting<View>, of view: ViewID) throws {
        switch setting.property.storage {
        case .field: model.update(view) { setting.write(to: &$0) }
        case .operation(let perform): try perform(model, view, setting.value, runtime.engine.layOut)
        }
    }

    package func set(_ settings: [PropertySetting<Controller>], of id: ControllerID) throws {
        try runtime.bars.configure(id) { controller in
            for setting in settings { setting.write(to: &controller) }
        }
    }

    /// They are checked together, since one may make another legal.
    package func set(_ settings: [PropertySetting<Constraint>], of id: ConstraintID) throws(Refusal) {
        var constraint = model[id]
        for setting in settings { setting.write(to: &constraint) }
        if constraint.equation.multiplier != model[id].equation.multiplier {
            try runtime.constraints.checkPairing(of: constraint.equation)
        }
        if constraint.isActive { try runtime.constraints.activate(id) }
        model.update(id) { $0 = constraint }
    }
}
