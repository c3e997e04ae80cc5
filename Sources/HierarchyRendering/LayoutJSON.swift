import LayoutEngine
import UIModel

/// The `result` of `layout`, and the body of a scene in `uidb check --json`.
package struct LayoutJSON: Encodable, Sendable {
    package struct ViewEntry: Encodable, Sendable {
        package var id: String
        package var `class`: String
        package var parent: Nullable<String>
        package var frame: [Double]
        package var exact: [Double]
    }

    package struct ConflictEntry: Encodable, Sendable {
        package var constraints: [String]
        package var broken: String
    }

    package struct AmbiguityEntry: Encodable, Sendable {
        package var view: String
        package var attributes: [String]
    }

    package var views: [ViewEntry]
    package var conflicts: [ConflictEntry]
    package var ambiguous: [AmbiguityEntry]
    /// Left out of a layout that settled.
    package var unsettled: String?

    /// With nothing in it.
    package init() {
        (views, conflicts, ambiguous) = ([], [], [])
    }

    package init(views: [ViewID], conflicts: [LayoutConflict], ambiguities: [Ambiguity], in engine: Engine) {
        let model = engine.model
        unsettled = engine.unsettled?.message(in: model)
        self.views = views.map {
            ViewEntry(
                id: model[$0].identity.id, class: model[$0].className,
                parent: Nullable(model.superview(of: $0).map { model[$0].identity.id }),
                frame: model.geometry.frame(of: $0).components, exact: engine.exactFrame(of: $0).components)
        }
        self.conflicts = conflicts.map {
            ConflictEntry(constraints: $0.members.map { $0.id(in: model) }, broken: $0.broken.id(in: model))
        }
        ambiguous = ambiguities.map {
            AmbiguityEntry(view: model.identity(of: $0.item.object).id, attributes: $0.attributes)
        }
    }
}
