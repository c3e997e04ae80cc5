import UIModel

/// What one view draws, without its subviews. The looks follow iOS 18 from memory, and nothing is measured from them.
struct Look {
    let view: ViewID
    let model: Model
    let record: View
    let bounds: Rect
    let tint: Color
    /// The colour that the view's content is seen against.
    var backdrop: Color
    var sketch = Sketch()

    var isDark: Bool { model.environment.isDark }

    var shapes: [Shape] {
        sketch.shapes.map { shape in
            var shape = shape
            (shape.fill, shape.stroke) = (shape.fill?.resolved(isDark: isDark), shape.stroke?.resolved(isDark: isDark))
            return shape
        }
    }

    init(of view: ViewID, size: Size, in model: Model, tint: Color, behind: Color) {
        self.view = view
        self.model = model
        self.tint = tint
        backdrop = behind
        record = model[view]
        bounds = Rect(size: size)
        guard !bounds.isEmpty else { return }
        if let background { record.kind == .tableViewCell ? fillCell(with: background) : fill(with: background) }
        drawContent()
        let width = min(record.appearance.borderWidth, bounds.width / 2, bounds.height / 2)
        guard width > 0 else { return }
        sketch.box(
            bounds.inset(width / 2, width / 2), radius: max(cornerRadius - width / 2, 0),
            stroke: record.appearance.borderColor ?? Palette.black, width: width)
    }

    /// Colours the whole view.
    mutating func fill(with color: Color) {
        sketch.box(bounds, radius: cornerRadius, fill: color)
        backdrop = color.resolved(isDark: isDark).over(backdrop)
    }

    /// The colour of stand-ins for what the app supplies.
    var standIn: Color { backdrop.brightness < 0.68 ? Palette.white : Palette.standIn }

    var background: Color? {
        (record.appearance.backgroundColor ?? usualBackground).map { model.shown($0, in: view) }.flatMap {
            $0.alpha > 0 && !model.isUndimmed(view) ? $0 : nil
        }
    }

    private var usualBackground: Color? {
        if isPresentedFrame {
            return record.controller == nil ? Palette.raised : Color(0xf2f2f2).withDark(Color(0x252525))
        }
        if case .system(.floatingTabs) = record.placement { return Palette.fill }
        // A controller's view with no colour is nearly always given one in code.
        return tableBackground
            ?? (record.kind == .window || record.controller != nil && !record.isPrivate && isWholeScreen
                ? Palette.background : nil)
    }

    var cornerRadius: Double {
        let isRoundedField =
            record.kind == .textField && [.standard, .textField(.roundedRect)].contains(record.content.style)
        if case .system(.floatingTabs) = record.placement { return bounds.height / 2 }
        let least = isPresentedFrame ? 12.0 : isRoundedField ? 5 : 0
        return min(max(record.appearance.cornerRadius, least), bounds.width / 2, bounds.height / 2)
    }

    var clips: Bool { record.clipsToBounds || isPresentedFrame || record.kind == .window }

    var isRightToLeft: Bool { model.layoutDirection(of: view) == .rightToLeft }

    /// The edge of a sheet, popover or alert.
    private var isPresentedFrame: Bool {
        if case .system(.presented) = record.placement { true } else { false }
    }

    private var isWholeScreen: Bool { model.superview(of: view).map { model[$0].isPrivate } ?? true }

    private mutating func drawContent() {
        switch record.kind {
        case .view, .control, .collectionReusableView, .collectionViewCell: drawPlainView()
        case .window, .stackView, .scrollView: break
        case .label: drawLabel()
        case .textView:
            drawText(in: bounds.inset(by: model.sizing.textInsets(of: view)), color: textColor, isCentered: false)
        case .imageView: drawImage()
        case .visualEffectView: fill(with: Color(0xe4e4e9, alpha: 0.75).withDark(Color(0x252528, alpha: 0.75)))
        case .button: drawButton()
        case .textField: drawTextField()
        case .searchBar: drawSearchBar()
        case .switch: drawSwitch()
        case .slider, .progressView: drawTrack()
        case .stepper: drawStepper()
        case .segmentedControl: drawSegments()
        case .pageControl: drawPageDots()
        case .activityIndicatorView: drawSpinner()
        case .pickerView, .datePicker: drawPicker()
        case .navigationBar, .tabBar, .toolbar: drawBar()
        case .tableView: drawEmptyTable()
        case .tableViewCell: drawCell()
        case .collectionView: drawEmptyCollection()
        case .webView: drawWebPage()
        case .mapView: drawMap()
        }
    }
}

extension Model {
    /// The colour in the present mode, from the project's catalog if it is one of that.
    func shown(_ color: Color, in view: ViewID) -> Color {
        (color.assetName.flatMap { resources(of: view)?.color(named: $0) } ?? color).resolved(
            isDark: environment.isDark)
    }
}
