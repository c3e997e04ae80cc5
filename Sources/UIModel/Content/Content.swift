import TextMetrics

/// What a view shows, from which its intrinsic size follows.
package struct Content: Equatable, Sendable {
    package enum TextAlignment: String, CaseIterable, Sendable {
        case natural, left, center, right, justified
    }

    /// A label's or field's text, or a button's title.
    package var text: String?
    package var placeholder: String?
    /// `nil` is the default of the view's class.
    package var font: Font?
    /// 0 is as many as it takes.
    package var numberOfLines = 1
    package var textAlignment = TextAlignment.natural
    package var preferredMaxLayoutWidth: Double?
    package var imageName: String?
    package var imageSize: Size?
    /// For an SF Symbol, whose size is an estimate: the height that it is aligned by, which is that of its text.
    package var symbolHeight: Double?
    /// How far the font may shrink to fit the width; 1 where it may not.
    package var minimumScaleFactor = 1.0
    /// Whether lines break between any two characters, and not between words.
    package var wrapsCharacters = false
    /// The attributes of attributed text. They hold only while their pieces spell `text`.
    package var runs: [TextRun] = []
    package var style = ControlStyle.standard
    /// The major version of iOS whose controls are imitated, where that is not the device's.
    package var release: UInt8?
    /// Whether a label's size is rounded up to a whole point, and not to a pixel.
    package var roundsSizeToPoint = false
    /// Of the view's `intrinsicSize`: observed where it was read from a file, in place of a size that cannot be computed.
    package var givenSize = Certainty.declared

    /// `adjustsFontForContentSizeCategory`, which matters for a font that code has made.
    package var adjustsFont = false
    /// What the app's code adds to the content's own size. Text that wraps has that much less room.
    package var padding = Size.zero
    /// Where the app's code says that the content has no size.
    package var isSizeless = PerAxis(false, false)

    package init() {}

    package var isSymbol: Bool { symbolHeight != nil }
}
