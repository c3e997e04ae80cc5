import LayoutEngine
import UIModel
import UIRuntime

/// Explains what the engine found, and tries fixes on the live model. It leaves the model as it was.
package struct Diagnoser {
    package let runtime: Runtime
    package var engine: Engine { runtime.engine }
    package var model: Model { runtime.model }

    package init(_ runtime: Runtime) {
        self.runtime = runtime
    }

    /// Says so where one of the views has a class whose code could change the answer.
    package func customClassNote(for views: [ViewID], could: String) -> String? {
        views.first { model[$0].hasCustomClass }.map {
            "\(model.name(of: $0)) is a \(model[$0].className), whose code does not run here and may \(could)"
        }
    }
}
