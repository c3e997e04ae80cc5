import LayoutEngine
import ProjectFiles
import UIModel
import UIRuntime

/// How many fixes a finding gets.
package enum FixBreadth {
    case none
    /// The few that are offered.
    case best
    /// Enough for a `FixTrial` to choose from.
    case wide
}

/// One layout, as the rules see it. It is valid until the model changes.
package final class Inspection {
    let diagnoser: Diagnoser

    /// The views that the rules judge.
    let scope: Set<ViewID>
    /// How many more findings get tried fixes. Each try lays out again, so a wrecked scene would otherwise take minutes.
    var searchesLeft = 40
    private let breadth: FixBreadth

    var runtime: Runtime { diagnoser.runtime }
    var engine: Engine { diagnoser.engine }
    var model: Model { diagnoser.model }

    /// The engine must have laid out.
    package init(_ runtime: Runtime, views: some Sequence<ViewID>, breadth: FixBreadth = .best) {
        (diagnoser, scope, self.breadth) = (Diagnoser(runtime), Set(views), breadth)
        subviewIndex = SubviewIndex(runtime.model)
    }

    /// How many fixes to look for, where `usual` are offered.
    func fixLimit(_ usual: Int) -> Int { breadth == .none ? 0 : breadth == .best ? usual : usual + 2 }
    var isWide: Bool { breadth == .wide }

    package func symptoms(under rules: [CheckRule]) throws -> [Symptom] {
        try rules.flatMap { rule in
            try engine.checkInterruption()
            return try rule.inspect(self)
        }
    }

    lazy var conflicts = engine.conflicts()
    lazy var ambiguities = engine.ambiguities()

    /// The views that can be seen and whose frames can be relied on, back to front. A frame that a conflict or an
    /// ambiguity decides is left to the rules for those.
    lazy var settledViews: [ViewID] = {
        var unsettled = Set(
            ambiguities.filter { !$0.anchors.allSatisfy(\.isContentSize) }.map { model.owner(of: $0.item) })
        // What a stack has hidden takes no room, whichever of its own constraints is broken.
        let visible = conflicts.map { model.owner(of: $0.broken.equation.first.item) }.filter(isVisible)
        unsettled.formUnion(visible.map(container))
        var found: [ViewID] = []
        for root in model.screenRoots {
            model.walk(from: root) { view, _ in
                guard !isHidden(view), !unsettled.contains(view), !model[view].identity.isExemptFromAmbiguity else {
                    return false
                }
                if scope.contains(view), model[view].printed == nil, drawn(view)?.isBuiltIn != true,
                    !model[view].code.isBuiltIn
                {
                    found.append(view)
                }
                return true
            }
        }
        return found
    }()

    /// The settled views that show something, each with the box around it in its container's coordinates.
    lazy var inks: [Ink] = settledViews.compactMap(ink)
    private lazy var samples = Dictionary(
        scope.sorted().filter { model[$0].code.holdsSample }.map { (container(of: $0), $0) }
    ) { first, _ in first }

    /// The view in the same container that holds a sample of text.
    func sample(beside view: ViewID) -> ViewID? { samples.isEmpty ? nil : samples[container(of: view)] }

    lazy var viewsWithSpareConstraints = Set(
        model.allConstraints.filter { !model[$0].isActive && !model[$0].identity.trace.isEmpty }.flatMap { id in
            let (first, second) = model.owners(of: model[id].equation)
            return [first, second ?? first]
        })

    /// The views with a subview whose text only stands for what the app will show.
    lazy var holdersOfUnrealText = Set(
        model.allViews.filter { model[$0].content.text != nil && realText(of: $0) == nil }.compactMap(model.superview))

    let subviewIndex: SubviewIndex
    lazy var settledSet = Set(settledViews)

    /// The keys of every problem that the layout has.
    lazy var standingSymptoms = Set(((try? symptoms(under: CheckRule.all)) ?? []).map(\.key))

    func isVisible(_ view: ViewID) -> Bool { !model.ancestry(of: view).contains(where: isHidden) }
    private func isHidden(_ view: ViewID) -> Bool { model[view].isHidden || model[view].alpha < 0.01 }

    func blaming(_ views: ViewID..., aspect: String? = nil) -> Culprits {
        Culprits(views.map(Object.view), aspect: aspect, in: model)
    }

    func drawn(_ view: ViewID) -> DrawnFacts? { model[view].identity.drawn }

    func drawn(_ constraint: ConstraintID) -> DrawnFacts? { model[constraint].identity.drawn }

    /// Whether a command made the view, so that it was never on a canvas.
    func isTyped(_ view: ViewID) -> Bool { model[view].identity.origin?.command != nil }

    func isCoded(_ view: ViewID) -> Bool {
        !model[view].identity.trace.isEmpty
            || drawn(view) == nil && model[view].controller.map { model[$0].runsItsClass } == true
    }

    /// Whether the app's own code made it, as against Swift that was typed.
    func isMadeByApp(_ view: ViewID) -> Bool { isCoded(view) && !isTyped(view) }

    /// A controller's own view has that of its controller.
    func origin(of view: ViewID) -> Origin? {
        model[view].identity.origin ?? model[view].controller.flatMap { model[$0].identity.origin }
    }

    func isReachable(_ view: ViewID) -> Bool { drawn(view)?.isReachable == true }

    /// Whether the view is laid out as it was saved, and not on a device.
    func isOnCanvas(_ view: ViewID) -> Bool { model[model.root(of: view)].isFragmentRoot }

    /// The cell, header or scene's view that the view is laid out in.
    func container(of view: ViewID) -> ViewID {
        model.ancestry(of: view).first {
            model[$0].controller != nil || drawn($0)?.container != nil || model[$0].code.isSizedByOwner
                || model[$0].cell != nil
        }
            ?? model.root(of: view)
    }

    /// Whether the length of the view's container is what it will be in the app.
    func isRoomKnown(around view: ViewID, _ axis: Axis) -> Bool {
        let container = container(of: view)
        if model[container].code.isSizedByOwner {
            return model[container].kind == .tableViewCell && axis == .horizontal
        }
        return drawn(container)?.container?.isKnown[axis] ?? (drawn(container) == nil)
    }

    /// Whether the rule only stands in for a container's length, which the app's code or the content will decide.
    func isAssumed(_ rule: LayoutRule) -> Bool {
        let view = model.owner(of: rule.equation.first.item)
        guard !isRoomKnown(around: view, rule.equation.first.attribute.axis) else { return false }
        if let id = rule.constraint { return model[id].durability == .brokenLast }
        guard case .frame = rule.source else { return false }
        let container = container(of: view)
        return view == container
            || model.superview(of: view) == container && drawn(container)?.container?.isListItem == true
    }

    /// Says so where the view is in a sheet only because nothing in the file asks for another style.
    func sheetDoubt(about view: ViewID) -> String? {
        let controllers = model[container(of: view)].controller.map { Array(model.ancestry(of: $0)) } ?? []
        return controllers.contains { model[$0].presentation != nil && model[$0].modalPresentationStyle == .automatic }
            ? "the scene is presented as a sheet, unless the app's code sets another style" : nil
    }

    /// The app's own constraints among the lines of a sum.
    func ownConstraints(in summands: [Summand]) -> [ConstraintID] {
        summands.compactMap(\.rule?.constraint).filter { model[$0].durability != .brokenLast }
    }

    /// Its name, or its class as well where the view has nothing better to go by than its id.
    func title(of view: ViewID) -> String {
        let record = model[view]
        guard record.identity.label == nil, !isTyped(view), record.identity.trace.isEmpty || record.identity.key == nil
        else { return model.name(of: view) }
        return "the \(record.className) \(record.identity.id)"
    }
}
