import LayoutSolver
import UIModel

/// The solver, and which of its variables stand for which rectangle.
final class LinearSystem {
    /// A rectangle's variables, in the coordinates of its superview or owner.
    struct Box {
        var origin: PerAxis<Variable>
        var size: PerAxis<Variable>
    }

    let model: Model
    let solver = Solver()
    var metrics: [ViewMetrics] = []
    /// Kept only for views whose guides or margins are mentioned.
    var knownInsets: [ViewID: GuideInsets] = [:]
    /// A view gets variables only once a rule mentions it, so a tree of plain frames costs the solver nothing.
    private(set) var viewBoxes: [Box?] = []
    private var otherBoxes: [Item: Box] = [:]
    /// The item of each box, in the order of their variables.
    private var items: [Item] = []
    /// The views that have got variables, and those whose insets have been read, since these lists were last emptied.
    var newlyBoxed: [ViewID] = []
    var newlyInset: [ViewID] = []

    init(_ model: Model) {
        self.model = model
        grow()
    }

    /// An empty system that measures views as the other does.
    init(measuringLike other: LinearSystem) {
        (model, metrics, knownInsets) = (other.model, other.metrics, other.knownInsets)
        grow()
    }

    func grow() {
        metrics += repeatElement(ViewMetrics(), count: model.views.count - metrics.count)
        viewBoxes += repeatElement(nil, count: model.views.count - viewBoxes.count)
    }

    /// What the variable stands for.
    func anchor(of variable: Variable) -> Anchor {
        let attribute: Attribute =
            switch variable.index % 4 {
            case 0: .minX
            case 1: .minY
            case 2: .width
            default: .height
            }
        return Anchor(item(of: variable), attribute)
    }

    func item(of variable: Variable) -> Item { items[Int(variable.index / 4)] }

    func box(of view: ViewID) -> Box {
        if let box = viewBoxes[view.index] { return box }
        let box = makeBox(for: .view(view), age: view.index)
        viewBoxes[view.index] = box
        newlyBoxed.append(view)
        return box
    }

    /// For a guide, a stack's spacer or a scroll view's content.
    func ownBox(of item: Item) -> Box {
        if let box = otherBoxes[item] { return box }
        let box = makeBox(for: item, age: model.owner(of: item).index)
        otherBoxes[item] = box
        return box
    }

    func existingBox(of item: Item) -> Box? {
        if case .view(let view) = item { viewBoxes[view.index] } else { otherBoxes[item] }
    }

    func insets(of view: ViewID) -> GuideInsets {
        if let insets = knownInsets[view] { return insets }
        let insets = GuideInsets(of: view, in: model)
        knownInsets[view] = insets
        newlyInset.append(view)
        return insets
    }

    var totalSafeAreaInsets: Double {
        knownInsets.values.reduce(0) {
            $0 + $1.safeArea.top + $1.safeArea.left + $1.safeArea.bottom + $1.safeArea.right
        }
    }

    func rect(of box: Box) -> Rect {
        // Adding 0 turns -0 into 0.
        Rect(
            x: solver.value(of: box.origin.horizontal) + 0, y: solver.value(of: box.origin.vertical) + 0,
            width: max(solver.value(of: box.size.horizontal), 0) + 0,
            height: max(solver.value(of: box.size.vertical), 0) + 0)
    }

    /// Left to themselves, sizes rest at 0 before origins do, and an older view's before a newer one's: observed, the
    /// last view with no intrinsic size takes a stack's slack.
    private func makeBox(for item: Item, age: Int) -> Box {
        let seniority = 1 - Self.fraction(ofPlace: age)
        // A gap between overlapping members is negative.
        let isGap = if case .spacer(_, 1...) = item { true } else { false }
        func position() -> Variable { solver.addVariable(nonNegative: false, restWeight: 1 + seniority) }
        func length() -> Variable { solver.addVariable(nonNegative: !isGap, restWeight: 3 + seniority) }
        items.append(item)
        return Box(origin: PerAxis(position(), position()), size: PerAxis(length(), length()))
    }

    /// Rises with the place from 0 to 1, with the widest steps where most layouts are.
    static func fraction(ofPlace place: Int) -> Double { min(Double(place).squareRoot() / 1024, 1) }
}
