extension CheckRule {
    static let repeatedID: CheckRule = CheckRule(
        name: "repeated-id", summary: "Two elements have the same id.",
        help: "Delete the copy, or give it a new id. A merge is the usual cause.",
        read: { badIDs in
            badIDs.filter { $0.kind == .repeated }.map {
                Finding(
                    .repeatedID, Culprits(element: $0.subject), at: $0.origin, $0.message,
                    advice: "delete the copy, or give it a new id; a merge is the usual cause")
            }
        })
}
