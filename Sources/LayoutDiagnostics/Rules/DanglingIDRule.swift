extension CheckRule {
    package static let danglingID: CheckRule = CheckRule(
        name: "dangling-id", summary: "A constraint, outlet, action or segue names an id that is not in the file.",
        help: "Delete the element, or bring back what it names. A merge is the usual cause.",
        read: { badIDs in
            badIDs.filter { $0.kind == .dangling }.map {
                Finding(
                    .danglingID, Culprits(element: $0.subject), at: $0.origin, $0.message,
                    advice: "delete the element, or bring back what it names; a merge is the usual cause")
            }
        })
}
