/// What console output has said of an object. Whatever it has not said is unknown.
package struct PrintedFacts: Equatable, Sendable {
    /// What put the view in its superview, from the weakest evidence to the strongest.
    package enum Evidence: Comparable, Sendable {
        /// uidb's guess, from the constraints that relate the view to others.
        case assumed
        /// The next responder of the view's controller, which need not be the direct superview.
        case controllerChain
        case constraint
        case dump
    }

    /// What a dump printed after the address, in its order.
    package var fields: [PrintedField] = []
    /// A label's text or a cell's reuse identifier, as printed and so perhaps cut short.
    package var text: String?
    /// The attributes that a trace called ambiguous. Empty where it named none.
    package var ambiguous: [String]?
    /// `nil` while the superview is unknown.
    package var superview: Evidence?
    package var frame = Certainty.assumed
    /// Assumed where an accessibility identifier was printed in place of the class.
    package var className = Certainty.observed
    /// Assumed for a view that must exist, such as a common ancestor, but was never printed.
    package var existence = Certainty.observed
    /// Of a controller: its state, parent and children, which a responder chain does not give.
    package var appearance = Certainty.assumed
    package var usesAutoLayout: Bool?
    package var isInWindow: Bool?

    package init() {}
}

/// `alpha = 0.5` or `contentOffset: {0, 0}`.
package struct PrintedField: Equatable, Sendable {
    package var key: String
    package var separator: String
    package var value: String

    package init(key: String, separator: String, value: String) {
        self.key = key
        self.separator = separator
        self.value = value
    }
}

/// What console output has said of the app as a whole.
package struct ConsoleState: Equatable, Sendable {
    package struct PrintedObject: Equatable, Sendable {
        package var className: String
        package var address: UInt64

        package init(className: String, address: UInt64) {
            self.className = className
            self.address = address
        }
    }

    /// Every constraint that was read from a log or a listing.
    package var constraints: [ConstraintID] = []
    /// Those of the one conflict that stands open from each log.
    package var openConflicts: [String: [ConstraintID]] = [:]
    /// How many blocks have been pasted, which numbers their origins.
    package var pasteCount = 0
    /// The scene, the application and its delegate, where a responder chain printed them.
    package var objects: [Object: PrintedObject] = [:]

    /// Whether a chain went from the window straight to the application, as it does in an app without scenes.
    package var lacksScene: Bool { objects[.application] != nil && objects[.windowScene] == nil }
}

extension View {
    /// Whether its text was set after console output printed it.
    package var hasNewText: Bool { content.text != nil && content.text != printed?.text }
}

extension Model {
    /// The address for a description. An object that console output never gave one has none to show.
    package func addressText(of object: Object) -> String {
        let identity = identity(of: object)
        if self[window].printed != nil, [.windowScene, .application, .applicationDelegate].contains(object) {
            return state.console.objects[object] == nil ? "address unknown" : identity.addressText
        }
        guard case .view(let view) = object, let printed = self[view].printed else { return identity.addressText }
        return printed.existence == .observed ? identity.id : "address unknown"
    }

    /// The window of a session whose console output showed none, while nothing is in it.
    package func isStandIn(_ view: ViewID) -> Bool {
        view == window && self[view].printed?.existence == .assumed && subviews(of: view).isEmpty
    }

    /// `UILabel:0x1 'Title'`, with only what console output printed.
    package func printedDescription(of view: ViewID) -> String {
        let record = self[view]
        let head =
            record.printed?.className == .assumed ? record.appearance.accessibilityIdentifier ?? "" : record.className
        return "\(head):\(record.identity.id)" + (record.printed?.text.map { " '\($0)'" } ?? "")
    }

    /// What a trace called ambiguous. A trace lists no constraints, so UIKit's verdict stands until a command adds one.
    package var tracedAmbiguities: [(item: Item, attributes: [String])] {
        guard self[window].printed != nil else { return [] }
        return (allViews.map(Item.view) + allGuides.map(Item.guide)).compactMap { item in
            guard let attributes = identity(of: item.object).printed?.ambiguous,
                constraints(mentioning: owner(of: item)).allSatisfy(state.console.constraints.contains)
            else { return nil }
            return (item, attributes)
        }
    }

    /// False for a view from a log or a trace, which print no frames, until it is given one.
    package func isFrameKnown(_ view: ViewID) -> Bool {
        guard self[view].printed?.frame == .assumed else { return true }
        guard let sized = ancestry(of: view).first(where: { self[$0].placement != .fill }) else { return false }
        return self[sized].printed?.frame != .assumed || self[sized].placement == .frame
    }
}
