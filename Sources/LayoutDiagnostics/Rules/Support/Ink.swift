import TextMetrics
import UIModel

/// What can be seen of a label, a control or an image. A label's frame is often far larger than its text.
struct Ink {
    var view: ViewID
    var container: ViewID
    /// In the container's coordinates.
    var box: Rect
    /// The innermost scroll view around it, within the container or the container itself.
    var scroller: ViewID?
    var isText: Bool
    var isImage: Bool
}

extension Inspection {
    /// What Xcode writes in a new view, and so what nobody means to ship.
    private static let stockTexts: Set = ["label", "button", "title", "subtitle", "detail", "text", "placeholder"]

    func ink(of view: ViewID) -> Ink? {
        let (kind, container) = (model[view].kind, container(of: view))
        guard let box = inkBox(of: view), !box.isEmpty,
            let transform = model.geometry.transform(from: view, to: container)
        else {
            return nil
        }
        let above = model.ancestry(of: view).dropFirst().prefix { model.isDescendant($0, of: container) }
        return Ink(
            view: view, container: container, box: transform.apply(to: box),
            scroller: above.first { model[$0].kind.isScrollView },
            isText: kind == .label || kind == .button && model[view].content.text?.isEmpty == false,
            isImage: kind == .imageView)
    }

    /// The view's text, unless it only holds the place of what the app's code will put there.
    func realText(of view: ViewID) -> String? {
        let (content, kind) = (model[view].content, model[view].kind)
        let shown = kind == .textField ? (content.text?.isEmpty == false ? nil : content.placeholder) : content.text
        if model[view].code.holdsSample { return content.text == "" ? content.placeholder : content.text }
        guard let text = shown, !text.allSatisfy(\.isWhitespace), model[view].code.doubts.isEmpty else { return nil }
        // A translation, or what was typed at the prompt, is meant.
        guard let drawn = drawn(view), drawn.texts.contains(text) else { return text }
        let lowered = text.lowercased()
        let isStock = Self.stockTexts.contains(lowered) || lowered.hasPrefix("lorem ipsum")
        return isStock || kind == .label && drawn.isReachable ? nil : text
    }

    /// The view's frame on the canvas, in its container's coordinates.
    func drawnFrame(of view: ViewID, in container: ViewID) -> Rect? {
        guard var frame = drawn(view)?.frame else { return nil }
        for ancestor in model.ancestry(of: view).dropFirst().prefix(while: { $0 != container }) {
            // An old cell's content view has no id, and lies at the cell's origin.
            guard let origin = drawn(ancestor) == nil ? .zero : drawn(ancestor)?.frame?.origin else { return nil }
            frame.origin = Point(x: frame.minX + origin.x, y: frame.minY + origin.y)
        }
        return frame
    }

    /// Whether no constraint places the view and code can reach it, as when `layoutSubviews` sets its frame.
    func mayBePlacedInCode(_ view: ViewID) -> Bool {
        let container = container(of: view)
        return model.ancestry(of: view).prefix { $0 != container }.contains {
            model[$0].placement == .frame && isReachable($0)
        }
    }

    /// `title ("Sign in")`.
    func title(of ink: Ink) -> String {
        guard ink.isText, let text = model[ink.view].content.text else { return title(of: ink.view) }
        return "\(title(of: ink.view)) (\(text.excerpt))"
    }

    /// Why a finding about where these lie may be wrong.
    func doubts(about inks: [Ink]) -> [String] {
        let views = inks.flatMap { ink in model.ancestry(of: ink.view).prefix { $0 != ink.container } }
        return [
            inks.contains {
                $0.isText
                    && (model.sizing.textLayout(of: $0.view)?.isExact != true || isReachable($0.view)
                        || isCoded($0.view))
            }
                ? (inks.allSatisfy { model.sizing.textLayout(of: $0.view)?.isExact != false }
                    ? "the app's code may change the text" : "the size of the text is an estimate") : nil,
            diagnoser.customClassNote(for: views, could: "add constraints or move it"),
            outletDoubt(about: views), diagnoser.doubtNotes(for: views, includesContent: false).first,
            inks.first.flatMap { sheetDoubt(about: $0.view) },
        ].compactMap { $0 }
    }

    /// Says so where code can reach a constraint that places one of the views.
    func outletDoubt(about views: [ViewID]) -> String? {
        let anchors = views.filter { model[$0].placement == .constraints }.flatMap { view in
            [Attribute.left, .top, .width, .height].map { Anchor(view, $0) }
        }
        let deciding = anchors.lazy.flatMap { [self] in
            ownConstraints(in: (try? engine.reasons(for: $0).summands) ?? [])
        }
        return deciding.first { drawn($0)?.isReachable == true }.map {
            "\(model.name(of: $0)) has an outlet, so the app's code may change it"
        }
    }

    private func inkBox(of view: ViewID) -> Rect? {
        let (bounds, content) = (model.geometry.bounds(of: view), model[view].content)
        switch model[view].kind {
        case .label where model.sizing.font(of: view).isUnknown && realText(of: view) == nil:
            // Neither the text nor its measures are known.
            return nil
        case .label:
            return model.sizing.textLayout(of: view, wrappingAt: bounds.width).map {
                place(letters(of: $0), in: bounds, content.textAlignment, of: view)
            }
        case .button where fillsItsFrame(view):
            return bounds
        case .textField where model[view].code.holdsSample:
            return model.sizing.textLayout(of: view).map {
                place(letters(of: $0), in: bounds, content.textAlignment, of: view)
            }
        case .button:
            let (title, image) = (model.sizing.textLayout(of: view).map(letters) ?? .zero, content.imageSize ?? .zero)
            let size = Size(width: title.width + image.width, height: max(title.height, image.height))
            return place(size, in: bounds, drawn(view)?.titleAlignment ?? .center, of: view)
        case .imageView:
            return content.imageSize.map { place($0, in: bounds, .center, of: view) }
        case .pageControl, .datePicker, .control:
            return nil
        default:
            return model[view].kind.isControl ? bounds : nil
        }
    }

    /// Whether a drawn button shows to its edges: by its fill, by what its own class paints, or by the image that code
    /// will give it.
    private func fillsItsFrame(_ button: ViewID) -> Bool {
        let record = model[button]
        guard let drawn = drawn(button) else { return false }
        if record.content.text?.isEmpty == false {
            return record.appearance.backgroundColor?.alpha ?? 0 > 0.1 || record.className != record.kind.rawValue
        }
        let size = model.geometry.frame(of: button).size
        return record.content.imageSize == nil && drawn.isConnected && max(size.width, size.height) <= 100
    }

    /// About a sixth of a line is air at its top, and as much at its bottom.
    private func letters(of text: TextLayout) -> Size {
        Size(width: text.size.width, height: text.size.height - text.font.lineHeight / 3)
    }

    private func place(_ size: Size, in bounds: Rect, _ alignment: Content.TextAlignment, of view: ViewID) -> Rect {
        let (width, height) = (min(size.width, bounds.width), min(size.height, bounds.height))
        let isRight = alignment == .right || alignment == .natural && model.layoutDirection(of: view) == .rightToLeft
        let share = alignment == .center ? 0.5 : isRight ? 1 : 0
        return Rect(x: (bounds.width - width) * share, y: (bounds.height - height) / 2, width: width, height: height)
    }
}

extension String {
    /// The start of the text, on one line and in quotation marks.
    var excerpt: String {
        let line = split(whereSeparator: \.isNewline).joined(separator: " ")
        return "\"\(line.count > 40 ? line.prefix(39) + "…" : line)\""
    }
}
