import LayoutEngine
import ProjectFiles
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

    /// Says which of the views code that did not run may have touched. A content that is unsure counts only with
    /// `includesContent`, since it cannot bring a conflict about.
    package func doubtNotes(for views: some Sequence<ViewID>, includesContent: Bool) -> [String] {
        let notes = views.distinct().flatMap { view in
            model[view].code.doubts.filter { includesContent || !$0.isContent }.prefix(1).map {
                "in doubt: \(model.name(of: view)) \($0.reason) (\($0.origin.text))"
            }
        }
        return Array(notes.prefix(3))
    }

    /// What makes a conflict unsure: its views, and the branches that its constraints are in.
    package func doubtNotes(on conflict: LayoutConflict) -> [String] {
        let views = conflict.members.flatMap { [$0.equation.first, $0.equation.second ?? $0.equation.first] }.map {
            model.owner(of: $0.item)
        }
        let guessed = conflict.members.compactMap(\.constraint).compactMap { id in
            model[id].doubt.map { "in doubt: \(model.name(of: id)) \($0.reason) (\($0.origin.text))" }
        }
        return doubtNotes(for: views, includesContent: false) + guessed.prefix(1)
    }

    /// The view, and those whose missing constraints could leave it free: its own subviews, and what it is tied to.
    package func neighbours(of view: ViewID) -> [ViewID] {
        let tied = model.constraints(mentioning: view).flatMap { id in
            let (first, second) = model.owners(of: model[id].equation)
            return [first, second ?? first]
        }
        return Array(model.ancestry(of: view)) + tied + model.subtree(of: view).prefix(200)
    }

    /// Says so where one of the views has a class whose code could change the answer.
    package func customClassNote(for views: [ViewID], could: String) -> String? {
        views.first { model[$0].hasCustomClass }.map {
            "\(model.name(of: $0)) is a \(model[$0].className), whose code does not run here and may \(could)"
        }
    }
}
