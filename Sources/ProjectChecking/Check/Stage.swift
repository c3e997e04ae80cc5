import InterfaceBuilder
import LayoutDiagnostics
import LayoutEngine
import ProjectFiles
import UIModel
import UIRuntime

/// One scene, laid out under one condition in a model of its own, just as `open` would lay it out.
package struct Stage {
    package let runtime: Runtime
    /// The scene's own views and roots. On a device, the model also holds the containers around it.
    package let imported: ImportedScene

    package var model: Model { runtime.model }
    package var engine: Engine { runtime.engine }

    package init(
        _ scene: Scene, of document: InterfaceBuilderDocument, under condition: Condition, translations: Translations
    ) throws {
        let model = Model(environment: condition.environment ?? document.canvasEnvironment)
        // A session has these names taken, and fixes must name things as a session does.
        for name in ["root", "root.view"] { try model.addName(name, for: .application) }
        runtime = Runtime(model)
        let strings = try condition.language.map(translations.strings) ?? [:]
        if condition.environment == nil {
            imported = try document.buildAsSaved(scene, in: runtime, strings: strings)
            model.forgetHistory()
            try runtime.engine.layOut()
        } else {
            let loader = SceneLoader(document, strings: strings)
            imported = try loader.show(scene, of: document, in: runtime)
            try runtime.runUpdateCycle()
            try runtime.engine.layOut()
        }
    }

    package func symptoms(under rules: [CheckRule]) throws -> [Symptom] {
        try Inspection(runtime, views: imported.views).symptoms(under: rules)
    }

    /// Whether the text size makes any difference to it.
    var followsDynamicType: Bool {
        imported.views.contains { model[$0].content.text != nil && model.sizing.font(of: $0).followsDynamicType }
    }
}
