import LayoutEngine
import UIModel

/// What UIKit does to a model: loading and showing views, transitions, responders and touches.
///
/// Each job is a small type of its own. They return values, and call the app only through `hooks`.
package final class Runtime {
    package private(set) var engine: Engine
    package let model: Model
    /// The app's own code. With none, a custom class acts as its base class.
    package weak var hooks: (any AppHooks)?
    package var cycle = UpdateCycle()

    package init(_ model: Model = Model()) {
        self.model = model
        engine = Engine(model)
    }

    /// Starts again from the model as it is, with no trace of what was rolled back. The model must have no history.
    package func forgetUnmadeRecords() {
        model.dropUnmadeRecords()
        (engine, cycle, model.events) = (Engine(model), UpdateCycle(), [])
    }

    package var views: ViewOperations { ViewOperations(runtime: self) }
    package var constraints: ConstraintOperations { ConstraintOperations(runtime: self) }
    package var properties: PropertyOperations { PropertyOperations(runtime: self) }
    package var lifecycle: Lifecycle { Lifecycle(runtime: self) }
    package var keyWindow: KeyWindow { KeyWindow(runtime: self) }
    package var containment: Containment { Containment(runtime: self) }
    package var bars: ContainerBars { ContainerBars(runtime: self) }
    package var navigation: Navigation { Navigation(runtime: self) }
    package var segues: Segues { Segues(runtime: self) }
    package var presenter: Presenter { Presenter(runtime: self) }
    package var traits: TraitChanges { TraitChanges(runtime: self) }
    package var responders: Responders { Responders(runtime: self) }
    package var touches: Touches { Touches(runtime: self) }
    package var layoutPass: LayoutPass { LayoutPass(runtime: self) }
    package var lists: Lists { Lists(runtime: self) }
    package var cells: Cells { Cells(runtime: self) }
    package var scrolling: Scroller { Scroller(runtime: self) }

    /// Notes a callback for the session, and lets the app's override of it run.
    func send(_ callback: String, to target: Object, with argument: Object? = nil) {
        var event = Event(target, callback)
        model.events.append(event)
        event.argument = argument
        hooks?.receive(event)
    }

    /// Makes the edits, lays out, lets `inspect` see the result and what moved, and then puts everything back.
    package func trying<Result>(_ edit: () throws -> Void, inspect: ([Move]) throws -> Result) throws -> Result {
        let before = cycle
        defer { cycle = before }
        return try engine.trying(edit, inspect: inspect)
    }
}

/// One of the runtime's jobs. It keeps no state: all that it changes is in the model's journal.
package protocol RuntimePart {
    var runtime: Runtime { get }
}

extension RuntimePart {
    package var model: Model { runtime.model }
}
