import SwiftInterpreter
import SwiftReader
import UIModel

/// What the text of the app's classes says that code may do, though it has not run.
extension AppCode {
    /// True only where the controller's class runs, and neither its files nor a library could move it for the keyboard.
    package func ignoresKeyboard(_ controller: ControllerID) -> Bool {
        guard let project, model[controller].runsItsClass, instances[.controller(controller)] != nil,
            !project.files.contains(where: { $0.index.imports.contains { $0.contains("Keyboard") } })
        else { return false }
        let texts = sourceTexts(of: model.ancestry(of: controller).map(Object.controller))
        return !texts.isEmpty && !texts.contains { $0.contains(/[kK]eyboard(?!Type|Appearance)/) }
    }

    package func setsIsHidden(of view: ViewID) -> Bool {
        guard let label = model[view].identity.label ?? model[view].identity.key else { return false }
        // The second object to want a name has a number after it.
        let names = [label, String(label.reversed().drop(while: \.isNumber).reversed())].filter { !$0.isEmpty }
        let holders = model.ancestry(of: view).flatMap {
            [Object.view($0)] + [model[$0].controller].compactMap { $0.map(Object.controller) }
        }
        return sourceTexts(of: holders).contains { text in
            names.contains { text.contains("\($0).isHidden =") || text.contains("\($0)?.isHidden =") }
        }
    }

    /// The files that declare the objects' classes and their superclasses.
    private func sourceTexts(of objects: [Object]) -> [String] {
        let classes = Set(objects.compactMap { instances[$0] }.flatMap { interpreter.ancestorNames(of: $0.type) })
        return (project?.files ?? []).filter { $0.index.types.contains { classes.contains($0.name) } }
            .map { String(decoding: $0.source.bytes, as: UTF8.self) }
    }
}
