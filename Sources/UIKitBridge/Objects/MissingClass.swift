import SwiftInterpreter
import SwiftReader
import UIModel

/// A view class of a package that is not in the project, or of Objective-C. It is a labelled box that acts as the class
/// which its name suggests, so that the constraints around it can still be made.
struct MissingClass {
    let name: String

    func standIn(_ arguments: [LabelledValue], in code: AppCode) throws -> SwiftValue? {
        guard name.first?.isUppercase == true, let place = code.interpreter.callStack.first?.place,
            code.project?.paths.contains(place.file) == true, let base = AppCode.baseClass(guessedFrom: name),
            ViewKind(rawValue: base) != nil, let type = code.interpreter.type(named: base)
        else { return nil }
        code.interpreter.record(.standIn, name, at: place)
        let coder = try code.interpreter.makeInstance(of: "NSCoder", host: self)
        let view = try code.interpreter.construct(type, [("coder", .object(coder))]).unwrapped
        if let frame = arguments.first(where: { $0.label == "frame" })?.value, let instance = view.asInstance {
            try code.interpreter.setProperty("frame", of: instance, to: frame)
        }
        return view
    }
}
