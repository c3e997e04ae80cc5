import ProjectFiles
import UIModel

/// Puts constraints in force, and refuses those that UIKit would raise an exception for.
package struct ConstraintOperations: RuntimePart {
    package let runtime: Runtime

    @discardableResult
    package func addConstraint(_ constraint: Constraint) throws(Refusal) -> ConstraintID {
        try checkPairing(of: constraint.equation)
        if constraint.isActive { try checkCommonAncestor(of: constraint.equation) }
        return try model.makeConstraint(constraint)
    }

    package func activate(_ id: ConstraintID) throws(Refusal) {
        try checkCommonAncestor(of: model[id].equation)
        if !model[id].isActive { model.update(id) { $0.isActive = true } }
    }

    package func checkPairing(of equation: Equation) throws(Refusal) {
        let first = equation.first.attribute
        func refusal(_ reason: String, _ note: String) -> Refusal {
            Refusal(
                "NSLayoutConstraint for \(model.description(of: equation.first.item.object)): \(reason)", notes: [note])
        }
        guard let second = equation.second?.attribute, equation.multiplier != 0 else {
            if first.isSize || first.isInSuperview { return }
            throw refusal(
                "A multiplier of 0 or a nil second item together with a location for the first attribute creates an "
                    + "illegal constraint of a location equal to a constant. Location attributes must be specified in pairs.",
                "relate it to another position, such as \(model.text(of: equation.first)) == superview + \(equation.constant.text)"
            )
        }
        guard first.isSize == second.isSize, first.isSize || first.axis == second.axis else {
            let kinds = [first, second].map { $0.isSize ? "a size" : "a \($0.axis.rawValue) position" }
            throw refusal(
                "Invalid pairing of layout attributes.", "\(first) is \(kinds[0]), and \(second) is \(kinds[1])")
        }
        if first.isDirectional && second.isLeftOrRight || first.isLeftOrRight && second.isDirectional {
            throw refusal(
                "A constraint cannot be made between a leading/trailing attribute and a right/left attribute. "
                    + "Use leading/trailing for both or neither.",
                "leading and trailing swap under right-to-left, and left and right do not")
        }
    }

    private func checkCommonAncestor(of equation: Equation) throws(Refusal) {
        guard let second = equation.second, model.holder(of: equation) == nil else { return }
        let anchors = [equation.first, second]
        let printed = anchors.map { anchor in
            let kind =
                anchor.attribute.isSize
                ? "Dimension" : anchor.attribute.axis == .horizontal ? "XAxisAnchor" : "YAxisAnchor"
            let identity = model.identity(of: anchor.item.object)
            let address = String(identity.address &+ 0x80, radix: 16)
            return
                "<NSLayout\(kind):0x\(address) \"\(model.className(of: anchor.item.object)):\(identity.addressText).\(anchor.attribute)\">"
        }
        let views = anchors.map { model.owner(of: $0.item) }
        let (outside, inside) = model.isOnScreen(views[0]) ? (views[1], views[0]) : (views[0], views[1])
        let top = model.root(of: outside)
        // A label or a control is more likely meant as a sibling than as a superview.
        let isLeaf = model[inside].kind.isControl || model[inside].kind == .label
        let home = isLeaf ? model.superview(of: inside) ?? inside : inside
        let place =
            top == outside ? "it has no superview" : "it is inside \(model.name(of: top)), which has no superview"
        throw Refusal(
            "Unable to activate constraint with anchors \(printed[0]) and \(printed[1]) because they have no common "
                + "ancestor.  Does the constraint or its anchors reference items in different view hierarchies?  That's illegal.",
            notes: [
                "\(model.name(of: outside)) is outside the hierarchy of \(model.name(of: inside)): \(place)",
                "add it first: view add \(model.name(of: top)) --to \(model.name(of: home))",
            ])
    }
}
