/// `NSLayoutConstraint.Attribute`, in the order of its raw values, and then the ones that only masks use.
package enum Attribute: String, CaseIterable, Sendable {
    case left, right, top, bottom, leading, trailing, width, height, centerX, centerY, lastBaseline, firstBaseline
    case leftMargin, rightMargin, topMargin, bottomMargin, leadingMargin, trailingMargin
    case centerXWithinMargins, centerYWithinMargins
    /// In the superview's coordinates, so they may equal a constant.
    case minX, midX, maxX, minY, midY, maxY

    package static func size(_ axis: Axis) -> Attribute { axis == .horizontal ? .width : .height }
    package static func start(_ axis: Axis) -> Attribute { axis == .horizontal ? .leading : .top }
    package static func end(_ axis: Axis) -> Attribute { axis == .horizontal ? .trailing : .bottom }
    package static func center(_ axis: Axis) -> Attribute { axis == .horizontal ? .centerX : .centerY }
    package static func origin(_ axis: Axis) -> Attribute { axis == .horizontal ? .minX : .minY }

    package var axis: Axis {
        switch self {
        case .top, .bottom, .height, .centerY, .lastBaseline, .firstBaseline, .topMargin, .bottomMargin,
            .centerYWithinMargins, .minY, .midY, .maxY:
            .vertical
        default: .horizontal
        }
    }

    package var isSize: Bool { self == .width || self == .height }
    package var isBaseline: Bool { self == .firstBaseline || self == .lastBaseline }
    package var isMargin: Bool { withoutMargin != self }
    /// Leading or trailing, which swap under right-to-left.
    package var isDirectional: Bool { withoutMargin == .leading || withoutMargin == .trailing }
    package var isLeftOrRight: Bool { withoutMargin == .left || withoutMargin == .right }

    package var isInSuperview: Bool {
        switch self {
        case .minX, .midX, .maxX, .minY, .midY, .maxY: true
        default: false
        }
    }

    package var withoutMargin: Attribute {
        switch self {
        case .leftMargin: .left
        case .rightMargin: .right
        case .topMargin: .top
        case .bottomMargin: .bottom
        case .leadingMargin: .leading
        case .trailingMargin: .trailing
        case .centerXWithinMargins: .centerX
        case .centerYWithinMargins: .centerY
        default: self
        }
    }

    /// The edge across the view from this one.
    package var opposite: Attribute? {
        switch withoutMargin {
        case .left: .right
        case .right: .left
        case .top: .bottom
        case .bottom: .top
        case .leading: .trailing
        case .trailing: .leading
        default: nil
        }
    }

    /// How far along the item a position lies, from 0 at the left or top to 1, under left-to-right.
    package var fraction: Double {
        switch withoutMargin {
        case .right, .trailing, .bottom, .lastBaseline, .maxX, .maxY: 1
        case .centerX, .centerY, .midX, .midY: 0.5
        default: 0
        }
    }
}

/// A guide that every view, or every scroll view, has without being given it.
package enum SystemGuide: String, CaseIterable, Sendable {
    case safeArea, margins, readable, keyboard, contentGuide, frameGuide

    package var propertyName: String {
        switch self {
        case .safeArea: "safeAreaLayoutGuide"
        case .margins: "layoutMarginsGuide"
        case .readable: "readableContentGuide"
        case .keyboard: "keyboardLayoutGuide"
        case .contentGuide: "contentLayoutGuide"
        case .frameGuide: "frameLayoutGuide"
        }
    }

    package var needsScrollView: Bool { self == .contentGuide || self == .frameGuide }

    var addressOffset: UInt64 { 0x10 * UInt64(1 + (Self.allCases.firstIndex(of: self) ?? 0)) }
}

/// A `UILayoutGuide` of the app's own.
@usableFromInline package struct Guide: Equatable, Sendable {
    package var identity: Identity
    package var owner: ViewID
    package var className = "UILayoutGuide"

    package init(_ identity: Identity, owner: ViewID) {
        self.identity = identity
        self.owner = owner
    }
}

/// A rectangle that constraints can mention.
package enum Item: Hashable, Sendable {
    case view(ViewID)
    case guide(GuideID)
    case system(ViewID, SystemGuide)
    /// A stack view's own guide: 0 spans the arranged views across the axis, and n is the gap before the nth.
    case spacer(ViewID, Int32)

    package init?(_ object: Object) {
        switch object {
        case .view(let id): self = .view(id)
        case .guide(let id): self = .guide(id)
        case .systemGuide(let view, let guide): self = .system(view, guide)
        default: return nil
        }
    }

    /// A spacer cannot be named, so it stands as its stack view.
    package var object: Object {
        switch self {
        case .view(let id), .spacer(let id, _): .view(id)
        case .guide(let id): .guide(id)
        case .system(let view, let guide): .systemGuide(view, guide)
        }
    }
}

package struct Anchor: Hashable, Sendable {
    package var item: Item
    package var attribute: Attribute

    package init(_ item: Item, _ attribute: Attribute) {
        self.item = item
        self.attribute = attribute
    }

    package init(_ view: ViewID, _ attribute: Attribute) {
        self.init(.view(view), attribute)
    }
}

extension SystemGuide {
    /// `UILayoutGuide.identifier`. The keyboard's is assumed, and the others are observed.
    package var identifier: String {
        switch self {
        case .safeArea: "UIViewSafeAreaLayoutGuide"
        case .margins: "UIViewLayoutMarginsGuide"
        case .readable: "UIViewReadableContentGuide"
        case .keyboard: "UIViewKeyboardLayoutGuide"
        case .contentGuide: "UIScrollView-contentLayoutGuide"
        case .frameGuide: "UIScrollView-frameLayoutGuide"
        }
    }
}
