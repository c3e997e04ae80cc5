import ProjectFiles

/// One running app: its views, controllers and constraints, as data.
///
/// Every change goes through `perform(_:)` and so can be rolled back. The one exception is `frames`, which layout
/// derives from the rest.
@usableFromInline package final class Model {
    @usableFromInline package internal(set) var views: [View] = []
    @usableFromInline package internal(set) var links: [ViewLinks] = []
    @usableFromInline package internal(set) var guides: [Guide] = []
    @usableFromInline package internal(set) var constraints: [Constraint] = []
    @usableFromInline package internal(set) var controllers: [Controller] = []
    package internal(set) var names: [String: Object] = [:]
    package internal(set) var state: AppState
    /// Each view's frame before its transform, as of the last layout.
    package var frames: [Rect] = []

    /// The callbacks sent since the session last took them.
    package var events: [Event] = []
    /// What has been edited since layout last took it.
    package var changes = Changes()
    /// Given to whatever is made without an origin of its own.
    package var currentOrigin: Origin?
    /// While it is on, a view that has only an id goes by its text or its class. Such a name cannot be typed.
    package var describesUnnamedViews = false
    /// The documents that have been opened, by path, as they were then.
    package internal(set) var documents: [String: any OpenDocument] = [:]
    /// Called at each point that may be rolled back to, so that outside state can be logged once between two of them.
    package var willMark: (() -> Void)?

    /// Polled as objects are made. When it returns true, making one is refused, and `wasInterrupted` is set.
    package var shouldStop: () -> Bool = { false }
    /// Whoever catches the refusal may go on without the object, so the command's edits must not be kept.
    package var wasInterrupted = false

    /// The inverse of every edit so far, oldest first.
    var journal: [Edit] = []
    /// How many objects and views stand created. Undoing counts down again, so addresses repeat exactly.
    var objectCount = 0
    var viewCount = 0

    /// An app with an empty window.
    package init(environment: Environment = Environment()) {
        state = AppState(environment: environment, window: ViewID(index: 0))
        var window = View(.window, Identity(key: "window"))
        window.placement = .system(.screen)
        window.frame = Rect(size: environment.screenSize)
        perform(.create(.view(append(window))))
        perform(.name("window", .view(state.window)))
        perform(.name("app", .application))
        forgetHistory()
    }

    package var environment: Environment { state.environment }
    package var window: ViewID { state.window }

    // A call across modules would copy the whole record to read one field, which doubles the time of a sweep.
    @inlinable package subscript(id: ViewID) -> View { views[id.index] }
    @inlinable package subscript(id: GuideID) -> Guide { guides[id.index] }
    @inlinable package subscript(id: ConstraintID) -> Constraint { constraints[id.index] }
    @inlinable package subscript(id: ControllerID) -> Controller { controllers[id.index] }

    package var allViews: [ViewID] { views.indices.filter { views[$0].identity.exists }.map(ViewID.init) }
    package var allGuides: [GuideID] { guides.indices.filter { guides[$0].identity.exists }.map(GuideID.init) }

    package var allConstraints: [ConstraintID] {
        constraints.indices.filter { constraints[$0].identity.exists }.map(ConstraintID.init)
    }

    package var allControllers: [ControllerID] {
        controllers.indices.filter { controllers[$0].identity.exists }.map(ControllerID.init)
    }

    package func update<Failure>(_ id: ViewID, _ change: (inout View) throws(Failure) -> Void) throws(Failure) {
        var view = views[id.index]
        try change(&view)
        perform(.view(id, view))
    }

    package func update(_ id: ControllerID, _ change: (inout Controller) -> Void) {
        var controller = controllers[id.index]
        change(&controller)
        perform(.controller(id, controller))
    }

    /// A change of items or of `isActive` belongs to the runtime's `ConstraintOperations`, which checks it.
    package func update(_ id: ConstraintID, _ change: (inout Constraint) -> Void) {
        var constraint = constraints[id.index]
        change(&constraint)
        perform(.constraint(id, constraint))
    }

    package func updateState(_ change: (inout AppState) -> Void) {
        var state = state
        change(&state)
        perform(.state(state))
    }

    /// Drops the records whose making was undone, whose ids will be given out again. The model must have no history,
    /// and whatever holds those ids, as an engine does, is void.
    package func dropUnmadeRecords() {
        precondition(journal.isEmpty)
        func trim<Record>(_ table: inout [Record], _ identity: (Record) -> Identity) {
            table.removeLast(table.reversed().prefix { !identity($0).exists }.count)
        }
        trim(&views, \.identity)
        trim(&guides, \.identity)
        trim(&constraints, \.identity)
        trim(&controllers, \.identity)
        links.removeLast(links.count - views.count)
        frames.removeLast(frames.count - views.count)
        changes = Changes()
    }
}

/// What belongs to the app as a whole.
package struct AppState: Equatable, Sendable {
    package var environment: Environment
    /// What `environment` was, while Xcode's canvas stands in for it.
    package var environmentBeforeCanvas: Environment?
    /// The key window.
    package var window: ViewID
    package var rootViewController: ControllerID?
    package var firstResponder: Object?
    package var console = ConsoleState()
    /// The action methods that the application's delegate is known to implement.
    package var delegateSelectors: [String] = []
    package var pendingCallbacks: [PendingCallback] = []
}

/// The records that layout must look at again. An entry may repeat.
package struct Changes: Sendable {
    package var views: [ViewID] = []
    package var constraints: [ConstraintID] = []
    package var controllers: [ControllerID] = []
    /// The views that were attached, detached or reordered.
    package var moved: [ViewID] = []
    /// The views that have gained or lost a subview or a constraint.
    package var holders: [ViewID] = []
    package var environment = false

    package init() {}

    package var isEmpty: Bool { views.isEmpty && constraints.isEmpty && controllers.isEmpty && !environment }
}

/// A document that the session has open, with whatever it takes to make more objects from it.
package protocol OpenDocument: AnyObject {}
