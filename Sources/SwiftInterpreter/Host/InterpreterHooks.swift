import SwiftReader

/// The ways in which the interpreter asks or tells its host something. All are optional.
package struct InterpreterHooks {
    /// Takes what `print` writes, with its terminator.
    package var print: ((String) -> Void)?
    /// Polled every few hundred steps, for Ctrl-C.
    package var isInterrupted: (() -> Bool)?
    /// Told of each statement of the app's as it starts, with a way to read the variables in scope.
    package var statement: ((CodePlace, _ variables: () -> [(name: String, value: SwiftValue)]) -> Void)?
    /// The version that `#available` compares with, where it can change between runs.
    package var systemVersion: (() -> [Int])?
    /// A variable of the host's, asked for when the code declares no such name.
    package var variable: ((String) throws -> SwiftValue?)?
    /// A member that nothing declares, of any known value or type. Return nil to leave it unknown, and any value to
    /// accept an assignment.
    package var undeclaredMember: ((UndeclaredMember) throws -> SwiftValue?)?
    /// A name that nothing declares, asked again as each member is added: `["L10n"]`, `["L10n", "Basket"]` and so on.
    /// `arguments` is nil unless the path is being called. Return nil to leave it unknown.
    package var unresolvedName: ((_ path: [String], _ arguments: [LabelledValue]?) throws -> SwiftValue?)?
    /// Told when code that did not run was handed objects of the host's, which it may therefore have changed.
    package var unknownUse: ((UnknownUse) -> Void)?
    /// Told when an instance of a host class is put in a named variable or property.
    package var stored: ((StoredObject) -> Void)?
    /// The host's own stand-in for a type, asked for before one is built.
    package var standIn: ((_ type: SwiftType, _ name: String) throws -> SwiftValue?)?
    /// Told of each stand-in that is an instance of a host class.
    package var madeStandIn: ((SwiftValue) -> Void)?
    /// The host class that takes the place of a class's first inherited name when nothing declares it.
    package var missingSuperclass: ((String) -> String?)?
    /// What `print` shows for an object that has no `description` of its own.
    package var describe: ((SwiftInstance) -> String?)?
}

package typealias LabelledValue = (label: String?, value: SwiftValue)

package struct UndeclaredMember {
    package enum Access {
        case get
        case set(SwiftValue)
        /// A method, or an initialiser (named `init`) of which no overload fits.
        case call([LabelledValue])
    }

    /// A `.type` for a static member, and the new instance for a class's initialiser.
    package let receiver: SwiftValue
    package let name: String
    package let access: Access
    package let place: CodePlace
}

/// An unknown call, an assignment to something unknown, or a statement that was skipped.
package struct UnknownUse {
    /// The function's or property's own name, such as `arrange`. It is empty for a skipped statement.
    package let name: String
    package let place: CodePlace
    /// What made the call unknown, which may be one of its arguments.
    package let cause: UnknownValue
    /// The instances of host classes among the receiver, the arguments, and what closures among those mention.
    package let objects: [SwiftInstance]
}

package struct StoredObject {
    package enum Role { case local, global, property }

    package let object: SwiftInstance
    package let name: String
    package let role: Role
    package let place: CodePlace
}
