/// Something that knows what objects are called: a model, or a value that has outlived its model.
package protocol ObjectNames {
    func name(of object: Object) -> String
}

extension Model: ObjectNames {}

/// Constraints as the commands spell them, so that what is printed can be typed.
extension ObjectNames {
    package func name(of item: Item) -> String {
        guard case .spacer(let stack, let index) = item else { return name(of: item.object) }
        return name(of: Object.view(stack)) + (index == 0 ? ".spanner" : ".gap\(index)")
    }

    package func text(of anchor: Anchor) -> String {
        "\(name(of: anchor.item)).\(anchor.attribute.rawValue)"
    }

    /// `a.width <= b.width * 0.5 - 4 @750`, without the parts that are at their defaults.
    package func text(of equation: Equation, showsPriority: Bool = true) -> String {
        "\(text(of: equation.first)) \(equation.relation.rawValue) \(rightSide(of: equation, showsPriority: showsPriority))"
    }

    package func rightSide(of equation: Equation, showsPriority: Bool = true) -> String {
        var text = ""
        if let second = equation.second {
            text += self.text(of: second)
            if equation.multiplier != 1 { text += " * \(equation.multiplier.text(decimals: 6))" }
            if equation.constant != 0 { text += " \(equation.constant < 0 ? "-" : "+") \(abs(equation.constant).text)" }
        } else {
            text += equation.constant.text
        }
        return showsPriority && !equation.isRequired ? "\(text) @\(equation.priority.text)" : text
    }
}
