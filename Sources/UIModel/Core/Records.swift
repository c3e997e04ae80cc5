/// For tests and the fuzzer: all that a command can change, as one value. Two are equal exactly when no edit stands between them.
package struct Records: Equatable {
    private let views: [ViewID: View]
    private let links: [ViewID: ViewLinks]
    private let guides: [GuideID: Guide]
    private let constraints: [ConstraintID: Constraint]
    private let controllers: [ControllerID: Controller]
    private let names: [String: Object]
    private let state: AppState
    private let documents: [String: ObjectIdentifier]

    /// A record whose making was undone keeps its place in its table, and is left out.
    package init(of model: Model) {
        views = Dictionary(uniqueKeysWithValues: model.allViews.map { ($0, model[$0]) })
        links = Dictionary(uniqueKeysWithValues: model.allViews.map { ($0, model.links[$0.index]) })
        guides = Dictionary(uniqueKeysWithValues: model.allGuides.map { ($0, model[$0]) })
        constraints = Dictionary(uniqueKeysWithValues: model.allConstraints.map { ($0, model[$0]) })
        controllers = Dictionary(uniqueKeysWithValues: model.allControllers.map { ($0, model[$0]) })
        (names, state) = (model.names, model.state)
        documents = model.documents.mapValues { ObjectIdentifier($0) }
    }
}
