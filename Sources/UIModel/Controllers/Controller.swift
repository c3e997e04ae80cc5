import ProjectFiles

/// The UIKit class that a controller behaves as.
package enum ControllerKind: String, CaseIterable, Sendable {
    case plain = "UIViewController"
    case table = "UITableViewController"
    case collection = "UICollectionViewController"
    case navigation = "UINavigationController"
    case tabBar = "UITabBarController"
    case split = "UISplitViewController"
    case page = "UIPageViewController"
    case alert = "UIAlertController"

    /// Whether UIKit decides which children show, and where.
    package var isContainer: Bool { self == .navigation || self == .tabBar || self == .split || self == .page }
}

/// A view controller. Its links, state and views change only through the model's operations, unless a dump gives them.
@usableFromInline package struct Controller: Equatable, Sendable {
    /// In the words of `_printHierarchy`. A controller that was never shown is `disappeared`.
    package enum AppearanceState: String, CaseIterable, Sendable {
        case disappeared, appearing, appeared, disappearing

        package var isShowing: Bool { self == .appearing || self == .appeared }
    }

    package var identity: Identity
    package var printed: PrintedFacts? {
        get { identity.printed }
        set { identity.printed = newValue }
    }
    package var kind: ControllerKind
    package var className: String
    /// Whether its class runs, and whether that overrides a callback of layout.
    package var runsItsClass = false
    package var hearsLayout = false
    /// Whether it takes the place of a controller that an owner would have made and set up.
    package var isStandIn = false
    package var title: String?
    /// The scene that it was made from. Such a controller is sent `awakeFromNib`.
    package var scene: SceneReference?
    /// The views that its scene made, whether or not they are in its hierarchy.
    package var sceneViews: [ViewID] = []
    package var segues: [Segue] = []
    /// Least specific first.
    package var variations: [Variation] = []
    /// The traits that they were last applied for.
    package var variedFor: Variation.Condition?
    /// The action methods that it is known to implement, such as `save:`.
    package var selectors: [String] = []
    package var canBecomeFirstResponder = false

    /// An imported controller has its view before it loads it, as a nib does.
    package var view: ViewID?
    package var isViewLoaded = false
    package var appearanceState = AppearanceState.disappeared

    package var parent: ControllerID?
    package var children: [ControllerID] = []
    /// What last gave it a parent, took one away, or made it the window's root.
    package var placedBy: Origin?
    /// The child that a tab or page controller shows.
    package var selectedIndex = 0
    package var shouldAutomaticallyForwardAppearanceMethods = true
    /// Of a split controller: the columns that collapsing pushed onto its first one.
    package var collapsedColumns: [ControllerID] = []
    package var containerViews = ContainerViews()

    /// Set only on the two ends of a presentation, and not on the children that inherit them.
    package var presented: ControllerID?
    package var presenting: ControllerID?
    /// How it stands presented.
    package var presentation: Presentation?
    package var modalPresentationStyle = ModalPresentationStyle.automatic
    package var definesPresentationContext: Bool
    package var isModalInPresentation = false
    package var preferredContentSize: Size?
    package var detent = Detent.large
    /// Of a custom detent, above the safe area.
    package var detentHeight: Double?
    package var largestUndimmedDetent: Detent?
    package var alert = Alert()

    package var additionalSafeAreaInsets = Insets.zero
    package var viewRespectsSystemMinimumLayoutMargins = true
    package var edgesForExtendedLayout = ExtendedEdges.all
    package var extendedLayoutIncludesOpaqueBars = false
    package var hidesBottomBarWhenPushed = false
    package var navigationItem = NavigationItem()
    package var toolbarItems: [BarButtonItem] = []
    /// The title of its tab bar item; `nil` is its own title.
    package var tabBarItemTitle: String?

    /// Of a navigation controller.
    package var navigationBar = Bar()
    package var prefersLargeTitles = false
    package var toolbar = Bar(isHidden: true)
    /// Of a tab bar controller.
    package var tabBar = Bar()

    package init(_ kind: ControllerKind = .plain, _ identity: Identity = Identity(), className: String? = nil) {
        self.identity = identity
        self.kind = kind
        self.className = className ?? kind.rawValue
        definesPresentationContext = kind == .navigation
    }

    /// `viewIfLoaded`.
    package var loadedView: ViewID? { isViewLoaded ? view : nil }
    /// Whether the app's code, which does not run here, could make the controller behave otherwise.
    package var hasCustomClass: Bool { className != kind.rawValue && !runsItsClass }
}

/// The views that one of UIKit's containers makes for itself. One read from a dump has none.
package struct ContainerViews: Equatable, Sendable {
    /// The superviews of the children that show: one, or one for each column.
    package var wrappers: [ViewID] = []
    package var navigationBar: ViewID?
    /// The toolbar or the tab bar.
    package var bottomBar: ViewID?
    /// What takes the place of the tab bar on an iPad.
    package var floatingTabs: ViewID?

    package init() {}
}
