/// What a picture of a view needs and layout does not.
package struct Appearance: Equatable, Sendable {
    /// How an image takes its view. Any other content mode is drawn as `center`.
    package enum ContentMode: String, Sendable {
        case scaleToFill, scaleAspectFit, scaleAspectFill, center
    }

    /// The background of a button's configuration, which is in its tint unless it is gray.
    package enum ButtonFill: String, Sendable {
        case filled, tinted, gray
    }

    package var backgroundColor: Color?
    package var textColor: Color?
    package var tintColor: Color?
    package var cornerRadius = 0.0
    /// Those of its layer.
    package var borderWidth = 0.0
    package var borderColor: Color?
    /// Set by the `border` command, to make the view stand out.
    package var border: Color?
    package var markWidth: Double?
    /// The name of a cell's `accessoryType`.
    package var accessory: String?
    package var accessibilityLabel: String?
    package var accessibilityIdentifier: String?

    package var contentMode = ContentMode.scaleToFill
    /// Whether code has asked for its image in its tint.
    package var tintsImage = false
    package var backgroundImageName: String?
    package var buttonFill: ButtonFill?
    /// A switch's 0 or 1, how far along a slider or a progress view is, or the selected segment or page.
    package var value: Double?
    /// Whether a table's style is one of the grouped ones.
    package var isGrouped = false
    /// The titles of a static table's section, on its first cell and on its last.
    package var headerTitle: String?
    package var footerTitle: String?

    package init() {}
}
