import SwiftInterpreter
import SwiftReader
import UIModel

/// What the app's classes say about turning the device.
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
}
