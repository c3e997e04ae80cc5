import ProjectFiles
import UIModel
import UIRuntime

/// One step of a fix.
package enum Remedy: Equatable, Sendable {
    case set(ViewID, PropertySetting<View>)
    case adjust(ConstraintID, PropertySetting<Constraint>)
    case deactivate(ConstraintID)
    case add(Equation)
    case bringToFront(ViewID)
    /// Makes the view the next sibling of one that held it, with this frame.
    case lift(ViewID, above: ViewID, frame: Rect)
    case hideKeyboard

    package static func setConstant(_ id: ConstraintID, _ constant: Double) -> Remedy {
        .adjust(id, ConstraintProperties.constant.to(constant))
    }
    package static func setPriority(_ id: ConstraintID, _ priority: Double) -> Remedy {
        .adjust(id, ConstraintProperties.priority.to(priority))
    }

    var objects: [Object] {
        switch self {
        case .set(let view, _), .bringToFront(let view): [.view(view)]
        case .adjust(let id, _), .deactivate(let id): [.constraint(id)]
        case .add(let equation): [equation.first, equation.second].compactMap { $0?.item.object }
        case .lift(let view, let sibling, _): [.view(view), .view(sibling)]
        case .hideKeyboard: []
        }
    }

    /// With no more decimals than are printed, so that what is tried is what the user gets.
    func rounded() throws(Refusal) -> Remedy {
        switch self {
        case .set(let view, let setting):
            return .set(view, PropertySetting(setting.property, try setting.value.rounded()))
        case .adjust(let id, let setting):
            return .adjust(id, PropertySetting(setting.property, try setting.value.rounded()))
        case .add(var equation):
            equation.constant = try Limit.checked(equation.constant.rounded(decimals: 3))
            return .add(equation)
        case .lift(let view, let sibling, let frame): return .lift(view, above: sibling, frame: frame.rounded)
        case .deactivate, .bringToFront, .hideKeyboard: return self
        }
    }

    package func apply(in runtime: Runtime) throws {
        let model = runtime.model
        switch self {
        case .set(let view, let setting): try runtime.properties.set(setting, of: view)
        case .adjust(let id, let setting): try runtime.properties.set([setting], of: id)
        case .deactivate(let id): model.deactivate(id)
        case .add(let equation): try runtime.constraints.addConstraint(Constraint(equation))
        case .bringToFront(let view):
            if let superview = model.superview(of: view) { try runtime.views.addSubview(view, to: superview) }
        case .lift(let view, let sibling, let frame):
            try runtime.engine.layOut()
            try runtime.views.insert(view, above: sibling)
            model.setFrame(frame, of: view)
        case .hideKeyboard:
            runtime.responders.resignFirstResponder()
            var environment = model.environment
            environment.showsKeyboard = false
            try runtime.traits.setEnvironment(environment)
        }
    }
}

extension PropertyValue {
    fileprivate func rounded() throws(Refusal) -> PropertyValue {
        switch self {
        case .number(let number): .number(try Limit.checked(number.rounded(decimals: 6)))
        case .rect(let rect): .rect(rect.rounded)
        default: self
        }
    }
}

extension Rect {
    fileprivate var rounded: Rect {
        let parts = components.map { $0.rounded(decimals: 3) }
        return Rect(x: parts[0], y: parts[1], width: parts[2], height: parts[3])
    }
}
