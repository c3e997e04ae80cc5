import UIModel

/// What Interface Builder's tags stand for.
enum Vocabulary {
    /// The kind that each view behaves as, with its class where that is not the kind's own.
    static let views: [String: (kind: ViewKind, className: String?)] = {
        var views: [String: (ViewKind, String?)] = [
            "containerView": (.view, nil), "tableViewCellContentView": (.view, "UITableViewCellContentView"),
            "collectionViewCellContentView": (.view, nil), "wkWebView": (.webView, nil), "mapView": (.mapView, nil),
            "webView": (.webView, "UIWebView"), "glkView": (.view, "GLKView"), "mtkView": (.view, "MTKView"),
            "skView": (.view, "SKView"), "sceneKitView": (.view, "SCNView"), "arskView": (.view, "ARSKView"),
            "arscnView": (.view, "ARSCNView"), "arView": (.view, "ARView"), "adBannerView": (.view, "ADBannerView"),
            "colorWell": (.control, "UIColorWell"), "pasteControl": (.control, "UIPasteControl"),
            "calendarView": (.view, "UICalendarView"), "locationButton": (.control, "CLLocationButton"),
            "collectionViewListCell": (.collectionViewCell, "UICollectionViewListCell"),
            "window": (.view, "UIWindow"),
        ]
        for kind in ViewKind.allCases where kind.rawValue.hasPrefix("UI") && kind != .window {
            let name = kind.rawValue.dropFirst(2)
            views[name.prefix(1).lowercased() + name.dropFirst()] = (kind, nil)
        }
        return views
    }()

    /// The views that size themselves in ways that are not modelled.
    static let unmeasured: Set = ["colorWell", "pasteControl", "calendarView", "locationButton", "adBannerView"]

    static let controllers: [String: (kind: ControllerKind, className: String?)] = [
        "viewController": (.plain, nil), "tableViewController": (.table, nil),
        "collectionViewController": (.collection, nil), "navigationController": (.navigation, nil),
        "tabBarController": (.tabBar, nil), "splitViewController": (.split, nil), "pageViewController": (.page, nil),
        "glkViewController": (.plain, "GLKViewController"), "hostingController": (.plain, "UIHostingController"),
        "avPlayerViewController": (.plain, "AVPlayerViewController"),
    ]

    /// A storyboard reference.
    static let reference = "viewControllerPlaceholder"

    /// Xcode does misspell the long press.
    static let recognizers: [String: GestureRecognizer.Kind] = [
        "tapGestureRecognizer": .tap, "pongPressGestureRecognizer": .longPress, "panGestureRecognizer": .pan,
        "longPressGestureRecognizer": .longPress, "swipeGestureRecognizer": .swipe, "pinchGestureRecognizer": .pinch,
        "rotationGestureRecognizer": .rotation, "screenEdgePanGestureRecognizer": .screenEdgePan,
        "gestureRecognizer": .custom,
    ]

    static let segues: [String: Segue.Kind] = [
        "show": .show, "showDetail": .showDetail, "replace": .showDetail, "push": .push, "presentation": .present,
        "modal": .present, "popoverPresentation": .popover, "popover": .popover, "embed": .embed, "unwind": .unwind,
        "custom": .custom,
    ]

    /// Whether the element is one that the import reads, or passes through to reach those.
    static func isRead(_ tag: String) -> Bool {
        structure.contains(tag) || views[tag] != nil || controllers[tag] != nil || recognizers[tag] != nil
    }

    private static let structure = words(
        """
        document scenes scene objects placeholder customObject exit viewControllerPlaceholder subviews constraints
        constraint connections outlet outletCollection action segue layoutGuides viewControllerLayoutGuide
        viewLayoutGuide keyboardLayoutGuide variation mask include exclude sections tableViewSection cells prototypes
        navigationItem barButtonItem leftBarButtonItems rightBarButtonItems toolbarItems items tabBarItem
        userDefinedRuntimeAttributes userDefinedRuntimeAttribute inferredMetricsTieBreakers
        """)

    /// Values that are read with their owner, and settings that bear on neither layout nor touches.
    static let values = words(
        """
        rect frame point size color nil string mutableString real integer bool value date array mutableArray inset
        edgeInsets directionalEdgeInsets autoresizingMask fontDescription attributedString state segments resources
        buttonConfiguration backgroundConfiguration imageReference preferredSymbolConfiguration designables device
        dependencies customFonts accessibility accessibilityOverrides textInputTraits textAttributes animations
        gestureRecognizers extendedEdge collectionViewFlowLayout blurEffect vibrancyEffect dataDetectorType
        dataDetectorTypes offsetWrapper popoverArrowDirection wkWebViewConfiguration navigationBarAppearance
        toolbarAppearance tabBarAppearance scopeButtonTitles locale timeZone calendar modalPageSheetSimulatedSizeMetrics
        modalFormSheetSimulatedSizeMetrics freeformSimulatedSizeMetrics splitViewMasterSimulatedSizeMetrics
        splitViewDetailSimulatedSizeMetrics simulatedScreenMetrics simulatedMetricsContainer simulatedStatusBarMetrics
        simulatedNavigationBarMetrics simulatedToolbarMetrics simulatedTabBarMetrics simulatedOrientationMetrics
        classes
        """)

    private static func words(_ text: String) -> Set<String> {
        Set(text.utf8.split { $0 <= 0x20 }.map { String(decoding: $0, as: UTF8.self) })
    }
}
