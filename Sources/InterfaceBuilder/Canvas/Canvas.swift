import TextMetrics
import UIModel

/// Xcode's canvas, as the version that saved a document drew it. Every way in which it differs from a device is in
/// this type, and is used only to lay a scene out as it was saved. All of it is observed, in the frames of public projects' files.
struct Canvas: Sendable {
    /// The document's `toolsVersion`: 13000 is Xcode 9, 14800 is 11, 17000 is 12, 21000 is 14 and 24000 is 26.
    let version: Int
    private(set) var environment: Environment
    private let namesDevice: Bool

    init(_ root: Element) {
        let saved = Int(root["toolsVersion"]?.prefix { $0 != "." } ?? "") ?? 23000
        // One release of Xcode 15 was numbered out of order.
        version = saved / 100 == 327 ? 22000 : saved
        let element = root.child("device")
        let isPad = root["targetRuntime"]?.hasSuffix("iPad") == true
        let id = element?["id"] ?? (isPad ? "ipad9_7" : version < 11000 ? "retina4_0" : "retina4_7")
        environment = Environment(device: Self.device(id, version: version))
        environment.isLandscape = element?["orientation"] == "landscape"
        if element == nil, version < 11000 { environment.device.scale = 1 }
        namesDevice = element != nil
        if let overrides = root.child("accessibilityOverrides"), overrides.flag("isEnabled") == true {
            let sizes = TextSize.allCases
            environment.textSize = sizes[min(max(overrides.integer("dynamicTypePreference") ?? 3, 0), sizes.count - 1)]
        } else if (18000..<21000).contains(version) {
            environment.textSize = .extraSmall
        }
    }

    /// The version of iOS that drew the controls.
    var release: UInt8 {
        let releases: [(from: Int, UInt8)] = [
            (24000, 26), (23000, 18), (22000, 17), (21000, 16), (19000, 15), (17000, 14), (14800, 13), (14200, 12),
            (13000, 11), (11000, 10),
        ]
        return releases.first { version >= $0.from }?.1 ?? 9
    }

    /// The traits that a scene's variations were drawn under.
    func traits(of scene: Scene) -> Variation.Condition {
        // Before Xcode 8, a document with size classes was drawn on a square that had none.
        guard namesDevice || version >= 11000 else { return Variation.Condition() }
        let size = scene.element.child(key: "simulatedDestinationMetrics")?.tag ?? ""
        let isNarrow = size.hasPrefix("splitViewMaster") || size.hasPrefix("modalFormSheet")
        return Variation.Condition(
            horizontal: isNarrow ? .compact : environment.horizontalSizeClass, vertical: environment.verticalSizeClass,
            idiom: environment.device.idiom)
    }

    var hasHomeIndicator: Bool { environment.device.bottomInset > 0 }

    /// The safe area of a scene with no bars.
    var screenInsets: Insets {
        var insets = environment.safeAreaInsets
        if !hasHomeIndicator, (14800..<21500).contains(version) { insets.top = 0 }
        return insets
    }

    /// Whether an edge that has no bar is inset twice over.
    var doublesBareEdges: Bool { version >= 23700 && hasHomeIndicator }
    /// Whether a scene that is set to show no status bar loses its inset.
    var honorsHiddenStatusBar: Bool { !hasHomeIndicator && version < 21000 }
    /// Whether the frame saved for a navigation controller's bar is where the bar was drawn.
    var savesBarFrames: Bool { version >= 13000 }
    var presentsSheets: Bool { version >= 14800 }

    var navigationBarHeight: Double { version >= 24000 ? 54 : hasShortBars ? 32 : isPad && version >= 14200 ? 50 : 44 }
    var tabBarHeight: Double { hasShortBars && version >= 13000 ? 32 : isPad && version >= 14200 ? 50 : 49 }
    var toolbarHeight: Double { hasShortBars ? 32 : isPad && version >= 14200 ? 50 : hasHomeIndicator ? 49 : 44 }

    /// The side margins of a controller's view, or of a xib's; `nil` is those of any view.
    func rootMargins(width: Double, hasController: Bool) -> Insets? {
        guard hasController || version >= 13000 else { return nil }
        let side: Double = width >= 400 ? 20 : 16
        return Insets(left: side, right: side)
    }

    /// Those of a collection view's cell at the top of a xib; `nil` is those of any view.
    func itemMargins(width: Double) -> Insets? {
        (13000..<14800).contains(version) ? rootMargins(width: width, hasController: false) : nil
    }

    /// The margins of a table cell's content view. `width` is the table's, or in a xib the cell's.
    func cellMargins(width: Double, inset: Double, isInXib: Bool, hasAccessory: Bool, preservesMargins: Bool) -> Insets
    {
        guard version >= 13500 || preservesMargins else { return Insets(all: 8) }
        let isTight = isInXib && (14800..<17000).contains(version) && environment.screenSize.width <= 390
        // They follow the screen more than the list, and a cell that is inset has its inset again inside it.
        let screen = environment.screenSize.width
        let deciding =
            isInXib
            ? (version >= 24000 ? min(screen, width) : width)
            : namesDevice && (screen >= 414 || screen <= 375) ? screen : width
        let side = max(isTight ? 15 : deciding >= 390 ? 20 : 16, min(inset, 20))
        let end = SystemMetrics(release: release).cellMargin
        return Insets(top: end, left: side, bottom: end, right: hasAccessory && version >= 14800 ? 8 : side)
    }

    /// Changes a view to what the canvas measured.
    func adjust(_ view: inout View, from element: Element, arrangedAlong axis: Axis?) {
        view.content.release = release
        // Before iOS 11 there was no safe area for margins to keep clear of.
        if release < 11 { view.insetsLayoutMarginsFromSafeArea = false }
        if view.content.font?.textStyle == .title1, (14000..<15000).contains(version) {
            view.content.font = Font(size: 26)
        }
        switch view.kind {
        case .label where version >= 14800 && axis == nil && view.content.numberOfLines == 1:
            view.content.roundsSizeToPoint = view.content.font?.textStyle == nil
        case .slider where (23700..<24000).contains(version):
            view.intrinsicSize.vertical = 33
        case .navigationBar:
            view.intrinsicSize.vertical = navigationBarHeight + (element.flag("largeTitles") == true ? 52 : 0)
        case .toolbar:
            view.intrinsicSize.vertical = toolbarHeight
        case .activityIndicatorView where element.flag("hidesWhenStopped") == true:
            view.isHidden = false
        default:
            break
        }
        // An empty stack says nothing of its thickness, and Xcode calls that ambiguous.
        if let axis, view.kind != .stackView || view.stack.axis == axis { giveDefaultSize(to: &view, from: element) }
    }

    /// A member of a stack that has nothing to size it is drawn 50 points each way, so that it can be seen and picked.
    private func giveDefaultSize(to view: inout View, from element: Element) {
        let isBlank =
            switch view.kind {
            case .label: view.content.text?.isEmpty != false
            case .imageView: view.content.imageName == nil
            case .view, .stackView: element.list("subviews").isEmpty
            default: false
            }
        guard isBlank, !view.isHidden, view.intrinsicSize == PerAxis(nil, nil) else { return }
        // Xcode keeps whatever size it last had, so where that is saved and sound, it is the only witness.
        if let saved = element.savedFrame()?.size, element["ambiguous"] == nil, element["misplaced"] == nil {
            (view.intrinsicSize, view.content.givenSize) = (PerAxis(saved.width, saved.height), .observed)
            (view.hugging, view.resistance) = (PerAxis(260, 260), PerAxis(260, 260))
            return
        }
        view.intrinsicSize = PerAxis(50, 50)
        // The priorities are fitted: the size gives way to nearly anything, but a label's hugging does not flatten it.
        if view.kind != .label { (view.hugging, view.resistance) = (PerAxis(52, 52), PerAxis(52, 260)) }
    }

    private var isPad: Bool { environment.device.idiom == .pad }
    private var hasShortBars: Bool {
        environment.horizontalSizeClass == .compact && environment.verticalSizeClass == .compact
    }

    /// Width, height, scale, and the top and bottom of the safe area.
    private static let devices: [String: [Double]] = [
        "retina3_5": [320, 480, 2, 20, 0], "retina4_0": [320, 568, 2, 20, 0], "retina4_7": [375, 667, 2, 20, 0],
        "retina5_5": [414, 736, 3, 20, 0], "retina5_4": [375, 812, 3, 44, 34], "retina5_9": [375, 812, 3, 44, 34],
        "retina6_0": [390, 844, 3, 47, 34], "retina6_1": [414, 896, 2, 44, 34], "retina6_5": [414, 896, 3, 44, 34],
        "retina6_7": [428, 926, 3, 47, 34], "retina6_12": [393, 852, 3, 59, 34], "retina6_72": [430, 932, 3, 59, 34],
        "retina6_3": [402, 874, 3, 62, 34], "retina6_9": [440, 956, 3, 62, 34], "ipad7_9": [768, 1024, 2, 20, 0],
        "ipad9_7": [768, 1024, 2, 20, 0], "ipad10_2": [810, 1080, 2, 20, 0], "ipad10_5": [834, 1112, 2, 20, 0],
        "ipad12_9": [1024, 1366, 2, 20, 0], "ipad8_3": [744, 1133, 2, 24, 20],
        "ipad10_9rounded": [820, 1180, 2, 24, 20], "ipad11_0rounded": [834, 1194, 2, 24, 20],
        "ipad12_9rounded": [1024, 1366, 2, 24, 20], "ipad13_0rounded": [1032, 1376, 2, 24, 20],
    ]

    private static func device(_ id: String, version: Int) -> Device {
        let isPad = id.hasPrefix("ipad") || id.hasPrefix("mac")
        let figures = devices[id] ?? (isPad ? [820, 1180, 2, 24, 20] : [393, 852, 3, 59, 34])
        var device = Device.iPhone16
        device.names = [id]
        device.idiom = isPad ? .pad : .phone
        device.size = Size(width: figures[0], height: figures[1])
        (device.scale, device.topInset, device.bottomInset) = (figures[2], figures[3], figures[4])
        if version >= 21000 { device.topInset = ["retina6_1": 48, "retina5_9": 50, "retina5_4": 50][id] ?? figures[3] }
        if version < 21200, device.topInset == 47 { device.topInset = 44 }
        device.statusBarHeight = min(device.topInset, 54)
        return device
    }
}
