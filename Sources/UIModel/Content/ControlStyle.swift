/// The properties that only one kind of view has, and that bear on its size.
package enum ControlStyle: Equatable, Sendable {
    /// The kind's usual look: a system button, a rounded text field, a text view that scrolls.
    case standard
    indirect case button(ButtonStyle)
    case textField(TextFieldBorder)
    /// A text view that does not scroll, and so is as large as its text.
    case fittedTextView
    /// A text view whose `textContainerInset` and `lineFragmentPadding` add up to these insets.
    indirect case textView(Insets, scrolls: Bool)
    indirect case segments([Segment], apportionsWidths: Bool)
    case largeActivityIndicator
    case barProgress
    case pages(Int32)
    case datePicker(DatePickerStyle, showsDate: Bool, showsTime: Bool)
    case searchBar(hasPrompt: Bool, hasScopeBar: Bool)
}

package struct ButtonStyle: Equatable, Sendable {
    package enum Kind: Sendable {
        case system, custom
        /// The round buttons with a built-in glyph: info, detail disclosure and add.
        case glyph
        case close
        /// Has a `UIButton.Configuration`.
        case configured
    }

    package var kind: Kind
    /// `nil` is the kind's own padding.
    package var contentInsets: Insets?
    package var backgroundImageSize: Size?
    /// The rest apply to a configured button.
    package var subtitle: String?
    package var imagePadding = 0.0
    package var imageAxis = Axis.horizontal

    package init(_ kind: Kind) { self.kind = kind }
}

package enum TextFieldBorder: String, Sendable {
    case none, line, bezel, roundedRect
}

package enum DatePickerStyle: String, Sendable {
    case wheels, compact, inline
}

package struct Segment: Equatable, Sendable {
    package var title: String?
    package var imageSize: Size?
    /// `nil` is automatic.
    package var width: Double?

    package init(title: String?, imageSize: Size? = nil, width: Double? = nil) {
        self.title = title
        self.imageSize = imageSize
        self.width = width
    }
}
