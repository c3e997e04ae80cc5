import TextMetrics
import UIModel

/// The intrinsic sizes of controls. All are observed, in recordings of UIKit or in frames that Xcode saved.
extension ContentSizing {
    func measureButton(_ view: ViewID) -> Measurement {
        let (style, image) = (model[view].buttonStyle, model[view].content.imageSize)
        let text = textLayout(of: view)
        var size: Size
        switch style.kind {
        case .close:
            size = style.contentInsets == nil ? Size(width: 30, height: 30) : Size(width: 28, height: 28)
        case .glyph:
            let side = release(of: view) < 13 ? 22.0 : 25
            size = Size(width: side + (text?.size.width.roundedUpToPoint ?? 0), height: min(side, 24))
        case .configured:
            size = configuredButtonSize(
                view, title: text.map { Size(width: $0.size.width, height: $0.size.height) } ?? .zero)
        case .system, .custom:
            let title = Size(
                width: text?.size.width.roundedUpToPoint ?? 0,
                height: (text?.size.height ?? (image == nil ? font(of: view).lineHeight : 0)).roundedUpToPoint)
            size = Size(width: title.width + (image?.width ?? 0), height: max(title.height, image?.height ?? 0))
            if let insets = style.contentInsets {
                size = size.grown(by: insets)
            } else if image != nil {
                if text == nil { size.height = max(size.height, 22) }
            } else if style.backgroundImageSize == nil {
                size = Size(width: max(size.width, 30), height: size.height + 12)
            }
            if let background = style.backgroundImageSize {
                size = Size(width: max(size.width, background.width), height: max(size.height, background.height))
            }
        }
        return withCenteredLine(Measurement(size.width, size.height, isEstimated: text?.isExact == false), of: view)
    }

    private func configuredButtonSize(_ view: ViewID, title: Size) -> Size {
        let (style, scale) = (model[view].buttonStyle, model.state.environment.scale)
        var size = title
        if let subtitle = style.subtitle {
            let font = ResolvedFont(Font(textStyle: .footnote), textSize: model.state.environment.textSize)
            size = Size(width: max(size.width, font.width(of: subtitle)), height: size.height + 1 + font.lineHeight)
        }
        size = Size(
            width: size.width.roundedUpToPixel(scale: scale), height: size.height.roundedUpToPixel(scale: scale))
        if let image = model[view].content.imageSize {
            let axis = style.imageAxis
            size[axis] += image[axis] + (size[axis] > 0 ? style.imagePadding : 0)
            size[axis.other] = max(size[axis.other], image[axis.other])
        }
        size.height = max(size.height, lineHeight(of: view))
        return size.grown(by: style.contentInsets ?? ButtonStyle.configuredInsets)
    }

    func measureTextField(_ view: ViewID) -> Measurement {
        let text = textLayout(of: view)
        let width = text?.size.width.roundedUpToPoint
        let (line, isOld) = (lineHeight(of: view), release(of: view) < 13)
        let size =
            switch model[view].textFieldBorder {
            case .roundedRect: Size(width: (width ?? 4) + 28, height: max(isOld ? 30 : 34, line + 6))
            case .bezel: Size(width: (width ?? 0) + 14, height: line + 8)
            case .line: Size(width: (width ?? 0) + 4, height: line + 4)
            case .none:
                Size(
                    width: width ?? 4,
                    height: max(line + (isOld ? 0.5 : 1.5), model[view].content.release ?? 0 >= 26 ? 22 : 0))
            }
        return withCenteredLine(Measurement(size.width, size.height, isEstimated: text?.isExact == false), of: view)
    }

    func measureSegments(_ view: ViewID) -> Measurement {
        let (height, insets) = (release(of: view) < 13 ? 28.0 : 31, Insets(bottom: 1))
        guard case .segments(let segments, let apportionsWidths) = model[view].content.style else {
            return Measurement(nil, height, insets: insets)
        }
        // A title has room for the heavier weight that it takes when selected.
        let release = release(of: view)
        let font = ResolvedFont(Font(size: 13, weight: release < 13 ? .regular : .medium), release: release)
        let padding: Double = release < 13 ? 14 : 18
        let natural = segments.map {
            ($0.imageSize?.width ?? font.width(of: $0.title ?? "")).roundedUpToPoint + padding
        }
        let widest = natural.max() ?? 0
        let width = zip(segments, natural).reduce(-1) { $0 + 1 + ($1.0.width ?? (apportionsWidths ? $1.1 : widest)) }
        return Measurement(max(width, 0), height, insets: insets, isEstimated: true)
    }

    /// Adds the baselines of one line of text in the middle of the control's own height.
    private func withCenteredLine(_ measurement: Measurement, of view: ViewID) -> Measurement {
        let (font, height) = (font(of: view), measurement.size.vertical ?? 0)
        var measurement = measurement
        measurement.firstBaseline = ((height - font.lineHeight) / 2 + font.ascender)
            .roundedToPixel(scale: model.state.environment.scale)
        measurement.lastBaseline = height - measurement.firstBaseline
        measurement.centersBaselines = true
        return measurement
    }
}

extension View {
    /// Of the controls whose size does not depend on text.
    func controlMeasurement(release: UInt8) -> Measurement {
        let (switchSize, searchFieldHeight) = (
            SystemMetrics(release: release).switchSize, SystemMetrics(release: release).searchBarHeight
        )
        switch (kind, content.style) {
        case (.switch, _):
            return Measurement(switchSize.width - 2, switchSize.height, insets: Insets(right: 2))
        case (.slider, _):
            return release < 26
                ? Measurement(nil, 30, insets: Insets(left: 2, bottom: 1, right: 2)) : Measurement(nil, 34)
        case (.stepper, _): return Measurement(94, release < 13 ? 29 : 32)
        case (.activityIndicatorView, .largeActivityIndicator): return Measurement(37, 37)
        case (.activityIndicatorView, _): return Measurement(20, 20)
        case (.progressView, .barProgress): return Measurement(nil, 2.5)
        case (.progressView, _): return Measurement(nil, release < 14 ? 2 : 4)
        case (.pageControl, let style):
            let pages = if case .pages(let count) = style { Double(max(count, 1)) } else { 1.0 }
            return release < 14 ? Measurement(16 * pages - 9, 37) : Measurement(min(pages, 11) * 17.5 + 70, 26)
        case (.datePicker, .datePicker(.compact, let showsDate, let showsTime)):
            return Measurement((showsDate ? 126 : 0) + (showsTime ? 94 : 0), 34.5, isEstimated: true)
        case (.datePicker, .datePicker(.inline, true, let showsTime)): return Measurement(320, showsTime ? 368 : 324)
        case (.pickerView, _), (.datePicker, _): return Measurement(320, 216)
        case (.searchBar, .searchBar(let hasPrompt, let hasScopeBar)):
            return Measurement(nil, searchFieldHeight + (hasPrompt ? 34 : 0) + (hasScopeBar ? 44 : 0))
        case (.searchBar, _): return Measurement(nil, searchFieldHeight)
        case (.navigationBar, _), (.toolbar, _): return Measurement(nil, 44)
        case (.tabBar, _): return Measurement(nil, 49)
        default: return Measurement()
        }
    }
}

extension Size {
    fileprivate func grown(by insets: Insets) -> Size {
        Size(width: width + insets.left + insets.right, height: height + insets.top + insets.bottom)
    }
}
