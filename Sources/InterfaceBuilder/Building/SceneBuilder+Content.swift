import LayoutEngine
import TextMetrics
import UIModel

/// Text, images and the settings of controls.
extension SceneBuilder {
    func readContent(of element: Element, into view: inout View) {
        switch view.kind {
        case .label, .textField, .textView, .searchBar: readText(of: element, into: &view)
        case .button: readButton(element, into: &view)
        case .imageView: readImage(of: element, into: &view)
        default: break
        }
        if view.kind != .button { view.content.style = style(of: element, kind: view.kind) }
        findFonts(of: &view.content)
        readDesignedSize(of: element, into: &view)
    }

    private func findFonts(of content: inout Content) {
        let isNamed = { (font: Font?) in font?.name.map(Font.isPartOfSystem) == false }
        guard isNamed(content.font) || content.runs.contains(where: { isNamed($0.font) }) else { return }
        let resources = document.resources
        content.font = content.font.map(resources.finding)
        for index in content.runs.indices { content.runs[index].font = content.runs[index].font.map(resources.finding) }
    }

    private func readText(of element: Element, into view: inout View) {
        view.content.runs = element.child(key: "attributedText")?.runs ?? []
        let text = view.content.runs.isEmpty ? element.string("text") : view.content.runs.map(\.text).joined()
        view.content.text = translated("text", of: element, text)
        view.content.placeholder = translated("placeholder", of: element, element.string("placeholder"))
        view.content.font = view.content.runs.first?.font ?? view.content.font
        if view.kind == .textView { view.content.numberOfLines = 0 }
        view.content.wrapsCharacters = element["lineBreakMode"] == "characterWrap"

        // Shrinking is on unless the file says that it is off.
        guard element.flag("adjustsFontSizeToFit") != false, view.kind != .textView else { return }
        let least = element.number("minimumFontSize").map { $0 / (view.content.font?.size ?? 17) }
        view.content.minimumScaleFactor = min(max(element.number("minimumScaleFactor") ?? least ?? 1, 0), 1)
    }

    private func readButton(_ element: Element, into view: inout View) {
        let (normal, configuration) = (element.child(key: "normal"), element.child(key: "configuration"))
        let source = configuration ?? normal
        var style: ButtonStyle =
            switch element["buttonType"] {
            case "close": ButtonStyle(.close)
            case _ where configuration != nil: ButtonStyle(.configured)
            case nil, "custom": ButtonStyle(.custom)
            case "system", "roundedRect": ButtonStyle(.system)
            default: ButtonStyle(.glyph)
            }
        view.content.runs = source?.child(key: "attributedTitle")?.runs ?? []
        let title = view.content.runs.isEmpty ? source?.string("title") : view.content.runs.map(\.text).joined()
        view.content.text = translated(configuration == nil ? "normalTitle" : "configuration.title", of: element, title)
        let font =
            configuration == nil ? element.child(key: "fontDescription") : source?.child(key: "titleFontDescription")
        view.content.font = view.content.runs.first?.font ?? font?.font
        view.content.textAlignment = .center
        let wraps = configuration != nil || element["lineBreakMode"]?.hasSuffix("Wrap") == true
        view.content.numberOfLines = wraps ? 0 : 1
        if let source { readImage(of: source, into: &view) }
        if let configuration {
            let padding =
                ["mini", "small"].contains(configuration["buttonSize"])
                ? Insets(top: 5, left: 10, bottom: 5, right: 10) : nil
            let large = configuration["buttonSize"] == "large" ? Insets(top: 15, left: 20, bottom: 15, right: 20) : nil
            style.contentInsets = configuration.child(key: "contentInsets")?.insets ?? padding ?? large
            if padding != nil, view.content.font == nil { view.content.font = Font(textStyle: .subheadline) }
            style.subtitle = translated("configuration.subtitle", of: element, configuration.string("subtitle"))
            // A button of a type with its own glyph keeps it.
            if ["info", "detail", "contact"].contains(where: { element["buttonType"]?.hasPrefix($0) == true }) {
                view.content.imageSize = view.content.imageSize ?? Size(width: 26, height: 20)
            }
            style.imagePadding = configuration.number("imagePadding") ?? 0
            style.imageAxis = ["top", "bottom"].contains(configuration["imagePlacement"]) ? .vertical : .horizontal
        } else {
            style.contentInsets = (element.child(key: "contentEdgeInsets")?.insets).flatMap { $0 == .zero ? nil : $0 }
            style.backgroundImageSize = normal?["backgroundImage"].flatMap { document.index.images[$0]?.size }
        }
        view.content.style = .button(style)
    }

    private func readImage(of element: Element, into view: inout View) {
        let reference = element.child(key: "image")
        guard let name = element["image"] ?? reference?["image"] else { return }
        let resource = document.index.images[name]
        view.content.imageName = name
        guard (reference ?? element)["catalog"] == "system" || resource?["catalog"] == "system" else {
            // Observed: Xcode takes an image that it cannot find to be 16 points square.
            view.content.imageSize = resource?.size ?? Size(width: 16, height: 16)
            return
        }
        let configuration = element.child("preferredSymbolConfiguration")
        let font = configuration?.child("fontDescription")?.font
        let pointSize =
            configuration?.number("pointSize")
            ?? font.map { ResolvedFont($0, textSize: model.environment.textSize).size }
        let scale = reference?["symbolScale"] ?? configuration?["scale"]
        let symbol = SymbolSize(
            name, thumbnail: resource?.size, pointSize: pointSize ?? 17,
            scale: scale ?? (element.tag == "buttonConfiguration" ? "large" : nil))
        (view.content.imageSize, view.content.symbolHeight) = (symbol.size, symbol.alignmentHeight)
    }

    private func style(of element: Element, kind: ViewKind) -> ControlStyle {
        switch kind {
        case .textField:
            return .textField(element.choice("borderStyle") ?? .none)
        case .textView where element.flag("scrollEnabled") == false:
            return .fittedTextView
        case .activityIndicatorView where element["style"] == "large" || element["style"] == "whiteLarge":
            return .largeActivityIndicator
        case .progressView where element["progressViewStyle"] == "bar":
            return .barProgress
        case .pageControl:
            return .pages(Int32(clamping: element.integer("numberOfPages") ?? 0))
        case .searchBar:
            return .searchBar(hasPrompt: element["prompt"] != nil, hasScopeBar: element.flag("showsScopeBar") == true)
        case .datePicker:
            let mode = element["datePickerMode"]
            let isCompact = (canvas?.release ?? model.environment.release) >= 14 && mode != "countDownTimer"
            return .datePicker(
                element.choice("style") ?? (isCompact ? .compact : .wheels), showsDate: mode != "time",
                showsTime: mode != "date")
        case .segmentedControl:
            let segments = element.list("segments").enumerated().map { index, segment in
                Segment(
                    title: translated("segmentTitles[\(index)]", of: element, segment.string("title")),
                    imageSize: segment["catalog"] == nil
                        ? segment["image"].flatMap { document.index.images[$0]?.size } : nil,
                    width: segment.number("width").flatMap { $0 > 0 ? $0 : nil })
            }
            return .segments(segments, apportionsWidths: element.flag("apportionsSegmentWidthsByContent") == true)
        default:
            return .standard
        }
    }

    /// A placeholder, or the size that Xcode got by running a designable view's code, stands in for that code.
    private func readDesignedSize(of element: Element, into view: inout View) {
        let (width, height) = (element["placeholderIntrinsicWidth"], element["placeholderIntrinsicHeight"])
        if width != nil || height != nil {
            view.intrinsicSize = PerAxis(
                element.length("placeholderIntrinsicWidth"), element.length("placeholderIntrinsicHeight"))
        } else if let designed = element.id.flatMap({ document.index.designedSizes[$0] }) {
            // Text can be measured on any device and in any language, and the saved size holds only on the canvas.
            guard canvas != nil || view.content.text == nil else { return }
            view.intrinsicSize = PerAxis(designed.length("width"), designed.length("height"))
        } else if let saved = element.savedFrame()?.size {
            view.intrinsicSize = standIn(saved, for: view, from: element)
        }
        if view.intrinsicSize != PerAxis(nil, nil) { view.content.givenSize = .observed }
    }

    /// The saved size, where it is the only witness of an intrinsic size: that of a control which is not modelled, or of
    /// a line in a font that is not known. A length far from the estimate was set by constraints, and says nothing.
    private func standIn(_ saved: Size, for view: View, from element: Element) -> PerAxis<Double?> {
        if Vocabulary.unmeasured.contains(element.tag) { return PerAxis(saved.width, saved.height) }
        guard canvas != nil, strings.isEmpty, view.kind == .label, view.content.numberOfLines == 1,
            let text = view.content.text, let given = view.content.font, given.name != nil,
            case let font = ResolvedFont(given), font.isUnknown
        else { return PerAxis(nil, nil) }
        let near = { (length: Double, estimate: Double) in abs(length - estimate) < estimate / 5 ? length : nil }
        return PerAxis(near(saved.width, font.width(of: text)), near(saved.height, font.lineHeight))
    }
}

extension Element {
    /// `nil` where it is negative or `infinite`, which both mean that there is none.
    fileprivate func length(_ name: String) -> Double? { number(name).flatMap { $0 >= 0 ? $0 : nil } }
}
