/// The table of a constraint's properties.
package enum ConstraintProperties {
    package static let constant = TypedProperty(
        "constant", uikit: ["constant"], \Constraint.equation.constant, .number(), saved: "constant")
    package static let priority = TypedProperty(
        "priority", uikit: ["priority"], \Constraint.equation.priority, .priority, saved: "priority")
    package static let relation = TypedProperty(
        "relation", uikit: ["relation"], \Constraint.equation.relation, .relation)

    package static let all: [Property<Constraint>] = [
        constant.entry, priority.entry,
        TypedProperty("multiplier", uikit: ["multiplier"], \Constraint.equation.multiplier, .ratio).entry,
        relation.entry,
        TypedProperty("identifier", uikit: ["identifier"], \Constraint.identifier, .optional(.text)).entry,
        TypedProperty("active", uikit: ["isActive"], \Constraint.isActive, .flag).entry,
    ]
}
