import ProjectFiles
import UIModel

/// Something about an Interface Builder file that its reader should be told.
package struct Remark: Equatable, Sendable {
    package enum Kind: Sendable {
        /// A constraint, outlet, action or segue names an id that is not in the file.
        case danglingID
        case repeatedID
        /// An element that the import leaves out.
        case skipped
        /// A constraint or a size that Xcode removes at build time. It is kept, in place of what the app's code adds.
        case placeholder
        /// `verifyAmbiguity` turns Xcode's own check off for the view.
        case ambiguityUnverified
    }

    package var kind: Kind
    /// The id of the element, or for a skipped one its tag.
    package var subject: String
    package var message: String
    package var origin: Origin
}
