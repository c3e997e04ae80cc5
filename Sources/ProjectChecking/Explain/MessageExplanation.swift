import ConsoleImport
import HierarchyRendering
import ProjectFiles

/// What one of UIKit's exceptions or warnings means, and what to change.
package struct MessageExplanation: Encodable, Sendable {
    package let line: Int
    package let kind: LoggedMessage.Kind
    package let headline: String
    package let reason: String
    package let advice: String
    /// The classes that it names, which a project may declare.
    package let classes: [String]
    package internal(set) var count = 1
    /// Where the project declares them.
    package internal(set) var declarations: [String: String]?

    typealias Words = (headline: String, reason: String, advice: String)

    /// Each once, however often it repeats.
    package static func all(_ messages: [LoggedMessage]) -> [MessageExplanation] {
        var (all, places) = ([MessageExplanation](), [[String]: Int]())
        for explanation in messages.map(MessageExplanation.init) {
            let key = [explanation.headline, explanation.reason]
            if let place = places[key] {
                all[place].count += 1
            } else {
                places[key] = all.count
                all.append(explanation)
            }
        }
        return all
    }

    private init(_ message: LoggedMessage) {
        (line, kind) = (message.line, message.kind)
        classes = (message.mentions + message.mentions(after: "dataSource")).map(\.className)
            .distinct()
        (headline, reason, advice) =
            switch message.kind {
            case .noCommonAncestor, .invalidPairing, .positionWithoutAnchor, .mixedDirections, .priorityChange:
                message.wordsForConstraint
            case .flowItemSize: message.wordsForItemSize
            case .invalidUpdate: message.wordsForUpdate
            case .feedbackLoop: message.wordsForLoop
            default: message.wordsForController
            }
    }

    var title: String { "message (line \(line)\(count > 1 ? ", \(count) times" : ""))" }

    package var lines: [String] {
        ["\(title): \(headline)"] + paragraph("cause", reason) + paragraph("advice", advice)
            + (declarations ?? [:]).sorted { $0.key < $1.key }.map { "  \($0) is declared at \($1)" }
    }
}

extension [LoggedMessage.Mention] {
    /// A paste may have lost the object.
    func name(_ index: Int, or usual: String) -> String { indices.contains(index) ? self[index].className : usual }
}

extension LoggedMessage {
    fileprivate var wordsForConstraint: MessageExplanation.Words {
        let subject = mentions(after: "Constraint for ").first.map { " on \($0.className)" } ?? ""
        switch kind {
        case .invalidPairing:
            return (
                "a constraint\(subject) pairs attributes that measure different things",
                "a width or a height can only be related to another size, and a position only to a position on the same axis",
                "find the constraint that pairs a size with an edge or a horizontal edge with a vertical one. "
                    + "Written with anchors, it would not compile"
            )
        case .positionWithoutAnchor:
            return (
                "a constraint\(subject) sets a position to a bare number",
                "its second item is nil or its multiplier is 0. An optional view that is still nil, such as a superview "
                    + "before addSubview, gives this too",
                "relate the edge to an edge of the superview with a constant, once the view has been added"
            )
        case .mixedDirections:
            return (
                "a constraint\(subject) pairs leading or trailing with left or right",
                "leading and trailing change sides with the language, and left and right do not",
                "use leading and trailing on both sides of the constraint, or left and right on both"
            )
        case .priorityChange:
            return (
                "an active constraint's priority was changed to or from 1000",
                "before iOS 13, a constraint cannot become required, or stop being so, while it is active",
                "switch between 999 and the lower priority, or deactivate the constraint for the change"
            )
        default:
            let quoted = text.matches(of: /Anchor:0x\w+ "([^"]+)"/).map {
                String($0.1.replacing(/:0x\w+('.*')?/, with: "").replacing(/^\w+\.(?=\w+\.)/, with: ""))
            }
            let inConstraint = mentions(after: "Constraint:0x").map(\.className)
            if let holder = mentions(after: " view:").first, !inConstraint.dropLast().isEmpty {
                return (
                    "a constraint on \(listed(inConstraint.dropLast())) was added to \(holder.className), which does not hold all of its items",
                    "addConstraint takes only a constraint whose views are the receiver or inside it",
                    "call addSubview first, and then set the constraint's isActive, which finds the right view by itself"
                )
            }
            let items = !quoted.isEmpty ? quoted : !inConstraint.isEmpty ? inConstraint : mentions.map(\.className)
            return (
                "\(items.count < 2 ? "a constraint's two views" : listed(Array(items.prefix(2)))) have no common ancestor",
                says("Unable to install") || says("prepared")
                    ? "the constraint was added to a view that does not hold both of its items"
                    : "the constraint was activated before one of the views had a superview, or after it was removed, "
                        + "or the views are in different hierarchies, as a navigation bar's and a controller's view can be",
                "call addSubview for both views first, and then activate the constraint with isActive or "
                    + "NSLayoutConstraint.activate"
            )
        }
    }

    fileprivate var wordsForController: MessageExplanation.Words {
        let named = mentions
        let (first, second) = (named.name(0, or: "a controller"), named.name(1, or: "another controller"))
        switch kind {
        case .wrongParent:
            let actual = mentions(after: "parent is:").name(0, or: "nil")
            return (
                "\(first) is a child of \(actual), but its view is inside the view of \(second)",
                "a controller's parent must be the nearest controller whose view holds its view",
                "call addChild on \(second), or put the view of \(first) in the view of \(actual)"
            )
        case .sharedView:
            let owner = mentions(after: "is associated with").name(0, or: "a controller")
            let other = mentions(after: "this view with").name(0, or: "another controller")
            return (
                "one \(named.name(0, or: "view")) is the view of both \(owner) and \(other)",
                "a view belongs to one controller. A xib whose top object is a controller and not a view gives this too",
                "give each controller a view of its own, and add the other's as a child's view"
            )
        case .notInWindow:
            return (
                "\(first) was not presented, because the view of \(second) is in no window",
                "\(second) has not appeared yet, as in viewDidLoad, or it has been dismissed, popped or covered by a "
                    + "full-screen presentation",
                "present in viewDidAppear or later, and from the controller that is on top"
            )
        case .alreadyPresenting:
            let shown = mentions(after: "already presenting").name(0, or: "a controller that is on its way in or out")
            return (
                "\(first) was not presented, because \(second) is presenting \(shown)",
                "a controller presents one controller at a time"
                    + (shown == first ? ". Both are of one class, so the same code probably ran twice" : ""),
                "present from \(second)'s presentedViewController, or dismiss that first and present in the completion handler"
            )
        case .presentationUnderWay:
            return (
                "a transition was refused, because another had not finished",
                "UIKit runs one presentation or dismissal at a time"
                    + (named.isEmpty ? "" : ", and \(first) had to wait"),
                "start the second in the completion handler of the first"
            )
        case .alreadyPresented:
            return (
                "\(first) tried to be in two places",
                "a controller that is presented already, or that has a parent, cannot be presented",
                "present a new instance, or present its navigation controller if it is in one"
            )
        case .detachedPresenter:
            let presenter = (mentions(after: "from detached").first ?? named.last)?.className ?? "a controller"
            return (
                "\(presenter) presented a controller while it was outside the controller hierarchy",
                "its view was added without addChild, or it has not appeared yet or has been popped, so no chain of "
                    + "parents leads from it to the window's root",
                "call addChild and didMove(toParent:) where \(presenter)'s view is added, or present from a controller "
                    + "that is on screen"
            )
        case .unbalancedAppearance:
            return (
                "\(first) began to appear or disappear before its last transition had ended",
                "something was pushed or presented during its own transition, as in viewDidLoad or viewWillAppear, "
                    + "or twice from one tap, as by a segue and an action together",
                "wait for viewDidAppear or the transition's completion handler. In a container of your own, pair each "
                    + "beginAppearanceTransition with endAppearanceTransition"
            )
        default:
            return (
                "a popover has nothing to point at",
                "on an iPad, action sheets and share sheets are popovers, so code that works on an iPhone raises there",
                "before presenting, set popoverPresentationController?.sourceView and sourceRect, or its barButtonItem"
            )
        }
    }

    fileprivate var wordsForLoop: MessageExplanation.Words {
        let view = (mentions(after: "subtree of").first ?? mentions(after: "op-level view").first ?? mentions.first)
        let callers = text.matches(of: /in (-\w+) of <(?:\w+\.)?(\w+)/).map { "\($0.1.dropFirst()) of \($0.2)" }
        let methods = callers.distinct()
        let isList = says("stuck in")
        return (
            "the layout of \(view?.className ?? "a view") never settles",
            isList
                ? "a self-sizing cell or header gives another size each time that it is measured, so the list measures again"
                : "code that runs during layout changes a frame or a constraint, or calls setNeedsLayout, on every pass"
                    + (methods.isEmpty ? "" : ". The log shows changes in \(listed(methods, limit: 4))"),
            isList
                ? "make the cell's size depend on its content and the width that it is given, and not on its present frame"
                : "in layoutSubviews and viewDidLayoutSubviews, change a value only when it differs from the one that is set"
        )
    }
}
