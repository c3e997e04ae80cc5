/// A view's own properties. Its place in the tree is in `ViewLinks`, and where layout put it is in `Model.frames`.
@usableFromInline package struct View: Equatable, Sendable {
    package var identity: Identity
    package var kind: ViewKind
    /// As printed: the kind's name, a custom class, or one of UIKit's private ones.
    package var className: String
    /// Made by UIKit and not by the app: a wrapper, a bar's insides.
    package var isPrivate = false
    /// The controller whose root view this is.
    package var controller: ControllerID?

    package var placement = Placement.constraints
    /// The frame that was last set by hand or imported, before the transform.
    package var frame = Rect.zero
    package var autoresizingMask: AutoresizingMask = []
    /// The superview's size when `frame` was set, from which the mask shares out any change.
    package var superviewSize: Size?
    /// A scroll view's content offset, as set or imported. Left at `nil`, it rests below the bars.
    package var contentOffset: Point?
    /// What code has said about scrolling.
    package var scrolling: Scrolling {
        get { box.details.scrolling }
        set { box.details.scrolling = newValue }
    }
    package var transform = Transform.identity
    /// The top of an imported piece of a hierarchy: it has no superview, yet counts as being on screen.
    package var isFragmentRoot = false

    package var isHidden = false
    package var alpha = 1.0
    package var isUserInteractionEnabled: Bool
    /// Of a control.
    package var isEnabled = true
    package var clipsToBounds: Bool

    /// Stands in for the size of the content, as an override of `intrinsicContentSize` does.
    package var intrinsicSize = PerAxis<Double?>(nil, nil)
    package var hugging: PerAxis<Double>
    package var resistance = PerAxis(Priority.high, Priority.high)

    /// `nil` is UIKit's default for the view.
    package var margins: Insets?
    /// Whether `margins.left` and `.right` mean leading and trailing.
    package var marginsAreDirectional = false
    package var preservesSuperviewLayoutMargins = false
    package var insetsLayoutMarginsFromSafeArea = true
    /// Interface Builder's "Follow Readable Width".
    package var marginsFollowReadableWidth = false
    /// `keyboardLayoutGuide.usesBottomSafeArea`.
    package var keyboardGuideUsesSafeArea = true
    /// Replaces the insets that the view would inherit.
    package var safeAreaInsets: Insets?
    /// `semanticContentAttribute`; `nil` follows the app.
    package var forcedDirection: LayoutDirection?

    package var stack = Stack()
    /// Replaces the stack's spacing after this arranged view.
    package var customSpacing: Double?
    private var box = DetailsBox.empty

    package var content: Content {
        get { box.details.content }
        set { box.details.content = newValue }
    }

    package var appearance: Appearance {
        get { box.details.appearance }
        set { box.details.appearance = newValue }
    }

    package var interaction: Interaction {
        get { box.details.interaction }
        set { box.details.interaction = newValue }
    }

    package var code: CodeFacts {
        get { box.details.code }
        set { box.details.code = newValue }
    }
    package var list: ListState? {
        get { box.details.list }
        set { box.details.list = newValue }
    }
    package var cell: CellParts? {
        get { box.details.cell }
        set { box.details.cell = newValue }
    }
    /// Set on a view that was read from console output.
    package var printed: PrintedFacts? {
        get { identity.printed }
        set { identity.printed = newValue }
    }

    package init(_ kind: ViewKind = .view, _ identity: Identity = Identity(), className: String? = nil) {
        self.identity = identity
        self.kind = kind
        self.className = className ?? kind.rawValue
        isUserInteractionEnabled = kind != .label && kind != .imageView
        clipsToBounds = kind.isScrollView
        hugging = kind.defaultHugging
    }

    /// One of UIKit's own views, which fills its superview unless told otherwise.
    package init(private className: String, kind: ViewKind = .view, placement: Placement = .fill) {
        self.init(kind, className: className)
        isPrivate = true
        self.placement = placement
        if placement == .fill { autoresizingMask = .flexibleSize }
    }

    /// What the mask makes of `frame`, now that the superview has this size.
    package func resizedFrame(in now: Size?) -> Rect {
        guard let now, let then = superviewSize, now != then else { return frame }
        var resized = frame
        for axis in Axis.allCases {
            let shares = autoresizingMask.shares(axis, of: frame, in: then)
            resized.origin[axis] += shares.origin * (now[axis] - then[axis])
            resized.size[axis] = max(frame.size[axis] + shares.length * (now[axis] - then[axis]), 0)
        }
        return resized
    }

    /// Whether code of the app's that does not run could make the view behave otherwise.
    package var hasCustomClass: Bool {
        !isPrivate && className != kind.rawValue && printed?.className != .assumed && !code.runsItsClass
            && className != "UITableViewCellContentView"
    }
}

/// Most of a view's bytes, which plain views leave at their defaults and so can share.
private enum DetailsBox: Equatable, Sendable {
    struct Details: Equatable, Sendable {
        var content = Content()
        var appearance = Appearance()
        var interaction = Interaction()
        var code = CodeFacts()
        var scrolling = Scrolling()
        var list: ListState?
        var cell: CellParts?
    }

    indirect case holding(Details)

    static let empty = holding(Details())

    var details: Details {
        get {
            switch self {
            case .holding(let details): details
            }
        }
        set { self = .holding(newValue) }
    }
}

/// A view's place among the others. It is kept apart from `View` so that editing a property copies no list.
@usableFromInline package struct ViewLinks: Equatable, Sendable {
    @usableFromInline package internal(set) var superview: ViewID?
    /// Back to front.
    package internal(set) var subviews: [ViewID] = []
    package internal(set) var arrangedSubviews: [ViewID] = []
    package internal(set) var isArranged = false
    package internal(set) var guides: [GuideID] = []
    /// The active constraints that mention the view or one of its guides, oldest first.
    package internal(set) var constraints: [ConstraintID] = []

    mutating func setMentioned(_ isMentioned: Bool, by id: ConstraintID) {
        var (low, high) = (0, constraints.count)
        while low < high {
            let middle = (low + high) / 2
            if constraints[middle] < id { low = middle + 1 } else { high = middle }
        }
        if isMentioned { constraints.insert(id, at: low) } else { constraints.remove(at: low) }
    }
}
