import TextMetrics

/// What a controller's `traitCollection` holds that matters to layout.
package struct Traits: Equatable, Sendable {
    package var horizontalSizeClass: SizeClass
    package var verticalSizeClass: SizeClass
    package var idiom: Device.Idiom
    package var scale: Double
    package var direction: LayoutDirection
    package var textSize: TextSize
}

extension Model {
    /// Documented: popovers, form sheets and all but the last column of a split view are compact on any screen.
    package func horizontalSizeClass(of id: ControllerID) -> SizeClass {
        guard environment.horizontalSizeClass == .regular else { return .compact }
        for ancestor in ancestry(of: id) {
            if let style = adaptedStyle(of: ancestor), style == .formSheet || style == .popover { return .compact }
            if let parent = self[ancestor].parent, self[parent].kind == .split, self[parent].children.last != ancestor {
                return .compact
            }
        }
        return .regular
    }

    package func traits(of id: ControllerID) -> Traits {
        Traits(
            horizontalSizeClass: horizontalSizeClass(of: id), verticalSizeClass: environment.verticalSizeClass,
            idiom: environment.device.idiom, scale: environment.scale, direction: environment.direction,
            textSize: environment.textSize)
    }

    package func layoutDirection(of view: ViewID) -> LayoutDirection {
        self[view].forcedDirection ?? environment.direction
    }

    /// Documented: a split view controller shows one column in compact width.
    package func isCollapsed(_ split: ControllerID) -> Bool {
        horizontalSizeClass(of: split) == .compact
    }

    /// The style that a presented controller has on this screen; `nil` if it is not presented.
    ///
    /// Observed: in compact width, form sheets and popovers become page sheets.
    package func adaptedStyle(of id: ControllerID) -> ModalPresentationStyle? {
        guard let style = self[id].presentation?.style else { return nil }
        let isCompact = environment.horizontalSizeClass == .compact
        if self[id].kind == .alert {
            return self[id].alert.style == .actionSheet && environment.device.idiom == .pad ? .popover : .custom
        }
        // Recalled: a popover needs room both ways, which no phone has.
        if style == .popover, environment.verticalSizeClass == .compact { return .pageSheet }
        return style == .automatic || style.floats && isCompact ? .pageSheet : style
    }

    package func presentationControllerClass(of id: ControllerID) -> String {
        if let given = self[id].presentation?.className { return given }
        let style = adaptedStyle(of: id) ?? self[id].modalPresentationStyle
        guard self[id].kind == .alert else { return style.presentationControllerClass }
        let sheet = style == .popover ? "ActionSheetRegular" : "ActionSheetCompact"
        return "_UIAlertController\(self[id].alert.style == .alert ? "Alert" : sheet)PresentationController"
    }
}
