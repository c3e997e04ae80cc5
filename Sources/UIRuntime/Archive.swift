import ProjectFiles
import UIModel

/// What a nib holds for the app's code: the objects to decode, their outlets, and the values to set by name.
package struct Archive {
    package struct Outlet {
        /// `nil` is the File's Owner.
        package var owner: Object?
        package var property: String
        /// `nil` is the File's Owner.
        package var destinations: [Object?]
        package var isCollection: Bool

        package init(owner: Object?, property: String, destinations: [Object?], isCollection: Bool = false) {
            (self.owner, self.property, self.destinations, self.isCollection) = (
                owner, property, destinations, isCollection
            )
        }
    }

    package struct StaticRow {
        package let (table, cell): (ViewID, ViewID)
        package let (section, index): (Int, Int)
        /// Whether the file gives it one, which the table's `rowHeight` then does not change.
        package let hasOwnHeight: Bool

        package init(_ cell: ViewID, of table: ViewID, at path: (section: Int, index: Int), hasOwnHeight: Bool) {
            (self.table, self.cell, section, index, self.hasOwnHeight) = (
                table, cell, path.section, path.index, hasOwnHeight
            )
        }
    }

    package var staticRows: [StaticRow] = []
    /// Innermost first, as UIKit decodes them.
    package var views: [ViewID] = []
    package var outlets: [Outlet] = []
    /// Inspectable attributes, and the properties of UIKit's that the model lacks.
    package var values: [(view: ViewID, keyPath: String, value: PropertyValue)] = []
    /// Each list's prototype cells: from a reuse identifier to the cell's id in the document.
    package var prototypes: [ViewID: [String: String]] = [:]
    /// The key of the document in `Model.documents`.
    package var document: String

    package init(document: String) {
        self.document = document
    }
}
