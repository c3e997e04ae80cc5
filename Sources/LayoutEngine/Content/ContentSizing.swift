import TextMetrics
import UIModel

/// How large a view's text, image or control wants to be.
package struct ContentSizing {
    package let model: Model

    /// The size of the view's text, image or control, as UIKit's own class has it.
    package func measureContent(of view: ViewID, wrappingAt width: Double? = nil) -> Measurement {
        switch model[view].kind {
        case .view: Measurement()
        // Console output gives no font, and cuts text short, so an estimate would overrule the real frame.
        case _ where model[view].identity.provenance.isObserved && !model[view].hasNewText: Measurement()
        case .label: measureLabel(view, wrappingAt: width)
        case .textView: measureTextView(view, wrappingAt: width)
        case .button: measureButton(view)
        case .textField: measureTextField(view)
        case .segmentedControl: measureSegments(view)
        case .imageView: measureImage(model[view].content)
        default: model[view].controlMeasurement(release: release(of: view))
        }
    }

    func release(of view: ViewID) -> UInt8 { model[view].content.release ?? model.state.environment.release }

    /// `sizeThatFits`, for which even a text view that scrolls is as large as its text.
    package func measureFitting(_ view: ViewID, width: Double?) -> Measurement {
        model[view].kind == .textView
            ? measureText(ofTextView: view, wrappingAt: width) : measureContent(of: view, wrappingAt: width)
    }

    /// Measures the view's content, with what the app says of it: unwrapped, or wrapped at `width`.
    package func measure(_ view: ViewID, wrappingAt width: Double? = nil) -> Measurement {
        let content = model[view].content
        let (padding, isSizeless) = (content.padding, content.isSizeless)
        var measurement = measureContent(of: view, wrappingAt: width.map { max($0 - padding.width, 1) })
        for axis in Axis.allCases {
            measurement.size[axis] = isSizeless[axis] ? nil : measurement.size[axis].map { max($0 + padding[axis], 0) }
        }
        measurement.firstBaseline += padding.height / 2
        measurement.lastBaseline += padding.height / 2
        let given = model[view].intrinsicSize
        if measurement.wraps, content.givenSize == .observed, let length = given.horizontal,
            let height = given.vertical
        {
            return measureLabel(view, scaledTo: Size(width: length, height: height), wrappingAt: width)
        }
        if given.horizontal != nil { measurement.size.horizontal = given.horizontal }
        if given.vertical != nil { (measurement.size.vertical, measurement.wraps) = (given.vertical, false) }
        if given.horizontal != nil, given.vertical != nil { measurement.certainty = content.givenSize }
        return measurement
    }

    private func measureImage(_ content: Content) -> Measurement {
        guard let image = content.imageSize else { return Measurement() }
        let height = content.symbolHeight ?? image.height
        let inset = (image.height - height) / 2
        return Measurement(
            image.width, height, insets: Insets(top: inset, bottom: inset), isEstimated: content.isSymbol)
    }

    /// Observed: the whole block is rounded up to a pixel, once, and an empty label has baselines but no size.
    private func measureLabel(_ view: ViewID, wrappingAt width: Double?) -> Measurement {
        let preferred = model[view].content.preferredMaxLayoutWidth
        guard let text = textLayout(of: view, wrappingAt: preferred ?? width) else {
            var empty = Measurement(0, 0)
            let (font, scale) = (font(of: view), model.state.environment.scale)
            empty.firstBaseline = font.ascender.roundedToPixel(scale: scale)
            empty.lastBaseline = font.descender.roundedToPixel(scale: scale)
            return empty
        }
        var measurement = measure(text, insets: .zero)
        if model[view].content.roundsSizeToPoint {
            measurement.size = PerAxis(text.size.width.roundedUpToPoint, text.size.height.roundedUpToPoint)
        }
        measurement.wraps = model[view].content.numberOfLines != 1 && preferred == nil
        return measurement
    }

    /// Text whose unwrapped size is known, but not its font, wraps as the same text does in the font that is known.
    private func measureLabel(_ view: ViewID, scaledTo size: Size, wrappingAt width: Double?) -> Measurement {
        var measurement = measureLabel(view, wrappingAt: nil)
        let natural = measurement.size
        measurement.size = PerAxis(size.width, size.height)
        guard let width, width < size.width, let length = natural.horizontal, let height = natural.vertical, length > 0,
            height > 0
        else { return measurement }
        let wrapped = measureLabel(view, wrappingAt: width * length / size.width).size
        measurement.size = PerAxis(
            wrapped.horizontal.map { $0 * size.width / length },
            wrapped.vertical.map { ($0 * size.height / height).roundedToPixel(scale: model.state.environment.scale) })
        return measurement
    }

    private func measureTextView(_ view: ViewID, wrappingAt width: Double?) -> Measurement {
        switch model[view].content.style {
        case .fittedTextView, .textView(_, scrolls: false): measureText(ofTextView: view, wrappingAt: width)
        default: Measurement()
        }
    }

    private func measureText(ofTextView view: ViewID, wrappingAt width: Double?) -> Measurement {
        var insets = textInsets(of: view)
        // Observed: unlike a label, a text view has leading under its last line too.
        insets.bottom += max(font(of: view).leading, 0)
        guard let text = textLayout(of: view, wrappingAt: width.map { $0 - insets.left - insets.right }) else {
            let height = font(of: view).lineHeight + insets.top + insets.bottom
            return Measurement(
                insets.left + insets.right, height.roundedUpToPixel(scale: model.state.environment.scale))
        }
        var measurement = measure(text, insets: insets)
        measurement.wraps = true
        return measurement
    }

    private func measure(_ text: TextLayout, insets: Insets) -> Measurement {
        let scale = model.state.environment.scale
        let width = (text.size.width + insets.left + insets.right).roundedUpToPixel(scale: scale)
        let height = (text.size.height + insets.top + insets.bottom).roundedUpToPixel(scale: scale)
        var measurement = Measurement(width, height, isEstimated: !text.isExact)
        // Observed: a baseline lies on the nearest pixel, counted from the top.
        measurement.firstBaseline = insets.top + (text.lines.first?.baseline ?? 0).roundedToPixel(scale: scale)
        measurement.lastBaseline =
            height - insets.top - (text.lines.last?.baseline ?? 0).roundedToPixel(scale: scale)
        return measurement
    }

    /// The height of a label with one line in the view's font.
    func lineHeight(of view: ViewID) -> Double {
        font(of: view).lineHeight.roundedUpToPixel(scale: model.state.environment.scale)
    }
}

extension Double {
    var roundedUpToPoint: Double { roundedUpToPixel(scale: 1) }
}
