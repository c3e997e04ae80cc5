import SwiftInterpreter
import SwiftReader
import UIModel

/// What the app's classes say about turning the device and about the keyboard.
extension AppCode {
    /// Whether the controller, each that holds it, and the app's delegate allow this way up.
    package func allows(landscape: Bool, in controller: ControllerID) -> Bool {
        let ask = { (work: () throws -> SwiftValue?) in (try? self.outOfContext(work))?.flatMap { try? $0.bits() } }
        let before = (interpreter.assumptions.count, interpreter.guesses)
        var masks = model.ancestry(of: controller).compactMap { instances[.controller($0)] }.compactMap { instance in
            ask { try interpreter.property("supportedInterfaceOrientations", of: .object(instance)) }
        }
        if let delegate = instances[.applicationDelegate], let application = try? value(for: .application) {
            let arguments: [LabelledValue] = [(nil, application), ("supportedInterfaceOrientationsFor", .null)]
            masks += [ask { try interpreter.callMethod("application", on: .object(delegate), arguments) }]
                .compactMap { $0 }
        }
        // Code that asks something unknown is nearly always asking whether this is an iPad.
        if landscape, model.environment.device.idiom == .phone,
            (interpreter.assumptions.count, interpreter.guesses) != before
        {
            return false
        }
        // The bits of `UIInterfaceOrientationMask`.
        return masks.allSatisfy { $0 & (landscape ? 0b11000 : 0b110) != 0 }
    }

    /// True only where the controller's class runs, and neither its files nor a library could move it for the keyboard.
    package func ignoresKeyboard(_ controller: ControllerID) -> Bool {
        guard let project, model[controller].runsItsClass, let instance = instances[.controller(controller)],
            !project.files.contains(where: { $0.index.imports.contains { $0.contains("Keyboard") } })
        else { return false }
        let holders = model.ancestry(of: controller).compactMap { instances[.controller($0)] }
        let classes = Set(([instance] + holders).flatMap { interpreter.ancestorNames(of: $0.type) })
        let files = project.files.filter { $0.index.types.contains { classes.contains($0.name) } }
        return !files.isEmpty
            && !files.contains {
                String(decoding: $0.source.bytes, as: UTF8.self).contains(/[kK]eyboard(?!Type|Appearance)/)
            }
    }
}
