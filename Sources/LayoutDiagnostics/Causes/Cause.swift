import LayoutEngine
import ProjectFiles
import UIModel

/// The usual story behind a logged conflict, and what to do about it in the app's code.
package struct Cause: Sendable {
    /// Stays fixed while the wording changes.
    package enum Kind: String, Encodable, Sendable {
        case uikitInternal, maskLeftOn, hiddenMember, notSizedYet, cellSize, rounding, containerSize
        case interfaceBuilder, stackRule, negativeSize, duplicate, overConstrained
    }

    package enum Fault: String, Encodable, Sendable {
        case app, uikit
    }

    /// Edits that stand for the advice, and what they stand for.
    struct Cure {
        var remedies: [Remedy]
        var meaning: String
    }

    package var kind: Kind
    package var fault = Fault.app
    package var summary: String
    package var advice: String
    var cure: Cure?
    /// One that is offered after lowering a priority.
    var secondCure: Cure?
    /// What lowering a priority amounts to here. With no cure, it is the first fix that is offered.
    var yielding: String?
}
