import TextMetrics

package enum LayoutDirection: Sendable {
    case leftToRight, rightToLeft
}

/// Everything outside the app that layout depends on.
package struct Environment: Equatable, Sendable {
    package var device: Device
    package var isLandscape = false
    package var direction = LayoutDirection.leftToRight
    package var textSize = TextSize.large
    package var showsKeyboard = false
    /// The window's width in an iPad's Split View.
    package var splitWidth: Double?

    /// The major version of iOS.
    package var release: UInt8
    package var isDark = false

    package init(device: Device = .iPhone16) {
        (self.device, release) = (device, device.firstRelease)
    }

    package var metrics: SystemMetrics { SystemMetrics(release: release) }

    package var scale: Double { device.scale }

    /// The part of the screen that the app has.
    package var screenSize: Size { Size(width: splitWidth ?? displaySize.width, height: displaySize.height) }

    /// What `UIScreen` says, whatever share of it the app has.
    package var displaySize: Size {
        isLandscape ? Size(width: device.size.height, height: device.size.width) : device.size
    }

    /// Of the window. A phone hides its status bar in landscape.
    package var safeAreaInsets: Insets {
        if device.idiom == .pad, release > 18 {
            return Insets(top: metrics.padInsets.top, bottom: metrics.padInsets.bottom)
        }
        guard isLandscape, device.idiom == .phone else {
            return Insets(top: device.topInset, bottom: device.bottomInset)
        }
        return device.bottomInset > 0
            ? Insets(left: device.topInset, bottom: metrics.landscapeBottomInset, right: device.topInset) : .zero
    }

    /// Of the window. Only phones at least 414 wide are regular in landscape.
    package var horizontalSizeClass: SizeClass {
        // Documented: only half of the largest iPad, at 678 and more, is regular.
        if let splitWidth { return splitWidth >= 678 ? .regular : .compact }
        return device.idiom == .pad || isLandscape && device.size.width >= 414 ? .regular : .compact
    }

    package var verticalSizeClass: SizeClass { device.idiom == .phone && isLandscape ? .compact : .regular }

    /// 0 while the keyboard is hidden. Recalled, for an English keyboard with its row of suggestions.
    package var keyboardHeight: Double {
        guard showsKeyboard else { return 0 }
        if device.idiom == .pad { return isLandscape ? 422 : 337 }
        let (isWide, hasHomeButton) = (device.size.width >= 414, device.bottomInset == 0)
        if isLandscape { return hasHomeButton ? 200 : 209 }
        return hasHomeButton ? (isWide ? 271 : 260) : (isWide ? 346 : 336)
    }

    /// The least side margin of a controller's root view.
    package func systemMinimumMargin(forWidth width: Double) -> Double { width >= 414 ? 20 : 16 }

    /// A table cell's side margin, and an inset grouped table's. Observed: it is the wide one from a screen of 390.
    package func cellMargin(forWidth width: Double) -> Double { screenSize.width >= 390 && width > 340 ? 20 : 16 }

    /// Documented: from iPadOS 18, the tabs float at the top of a regular width.
    package var floatsTabs: Bool { device.idiom == .pad && horizontalSizeClass == .regular }
}

extension TextSize {
    /// The widest that the readable guide gets. Observed: 672 at L. The other sizes are recalled.
    package var readableWidth: Double { [560, 600, 632, 672, 744, 824, 896, 1088, 1280, 1536, 1808, 2032][step] }
}
