/// Who made a constraint, as its class and identifier tell. The identifiers are observed in logs.
extension Constraint {
    package enum Maker: Equatable, Sendable {
        case app
        /// `translatesAutoresizingMaskIntoConstraints`.
        case mask
        /// A table, collection view, bar or controller, which fixed the view's frame.
        case container
        /// A layout pass that was forced before the view had a size.
        case temporarySize
        /// `systemLayoutSizeFitting`.
        case fitting
        /// The safe area, the margins, a scroll view's guides or the old top and bottom layout guides.
        case systemGuide
        case stackHiding
        case stack
        /// Interface Builder, for a view that was drawn without enough constraints.
        case prototyping
        /// The rest of UIKit.
        case uikit
    }

    package static let maskClassName = "NSAutoresizingMaskLayoutConstraint"

    private static let makers: [(prefix: String, maker: Maker)] = [
        ("UIView-Encapsulated-Layout", .container), ("NSView-Encapsulated-Layout", .container),
        ("_UITemporaryLayout", .temporarySize), ("fittingSize", .fitting),
        ("UIViewSafeAreaLayoutGuide", .systemGuide), ("UIView-", .systemGuide), ("UIScrollView-", .systemGuide),
        ("UISV-hiding", .stackHiding), ("UISV-", .stack), ("IB auto generated", .prototyping),
    ]

    /// Of the keyboard, of bars and their buttons, and of a cell's content view.
    private static let uikitPrefixes = [
        "accessoryView.", "inputView.", "assistantHeight", "assistantView.", "BIB_", "BTB_", "Mask_", "MaskEV_", "IB_",
        "TB_", "CB_", "UINav", "UIButtonBar.", "UIIBSystemGenerated", "UIInputWindowController",
    ]

    package var maker: Maker {
        if let identifier {
            if let known = Self.makers.first(where: { identifier.hasPrefix($0.prefix) }) { return known.maker }
            if Self.uikitPrefixes.contains(where: identifier.hasPrefix) { return .uikit }
        }
        return switch className {
        case Self.maskClassName: .mask
        case "_UILayoutSupportConstraint": .systemGuide
        case "NSIBPrototypingLayoutConstraint": .prototyping
        case "_UIScrollViewAutomaticContentSizeConstraint": .uikit
        default: .app
        }
    }
}
