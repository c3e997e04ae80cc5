import UIModel

/// Which member of a conflict UIKit breaks. The ordering was fitted by the OpenUIKit project to 820 recordings from iOS,
/// and matches 814. When a constraint was made only breaks a last tie.
struct BreakOrder {
    /// The place of an item's superview or owner, then its own.
    private typealias Place = (Int, Int)

    private let model: Model
    /// Each view's place when the views are counted level by level. Built at the first conflict.
    private var places: [Int] = []

    init(_ model: Model) {
        self.model = model
    }

    mutating func breaks(_ first: LayoutRule, before second: LayoutRule) -> Bool {
        if places.count != model.views.count { countViews() }
        let (a, b) = (standing(of: first), standing(of: second))
        return a == b ? details(of: first) > details(of: second) : a > b
    }

    private func standing(of rule: LayoutRule) -> (Int, Int, Int, Int, Int) {
        let equation = rule.equation
        let (first, second) = (place(of: equation.first.item), place(of: (equation.second ?? equation.first).item))
        let (higher, lower) = first < second ? (second, first) : (first, second)
        return (fragility(of: rule), higher.0, higher.1, lower.0, lower.1)
    }

    /// For rules between the same items, read with the higher item first.
    private func details(of rule: LayoutRule) -> (Int, Int, Double, Int) {
        var equation = rule.equation
        if let second = equation.second, place(of: equation.first.item) < place(of: second.item) {
            let constant = equation.multiplier == 0 ? 0 : -equation.constant / equation.multiplier
            equation = Equation(second, equation.relation.flipped, equation.first, constant: constant)
        }
        let relation = Relation.allCases.firstIndex(of: equation.relation) ?? 0
        let attribute = Attribute.allCases.firstIndex(of: equation.first.attribute) ?? 0
        return (-relation, attribute, equation.constant, rule.constraint?.index ?? -1)
    }

    /// In real logs, what a container imposes is never the one that goes.
    private func fragility(of rule: LayoutRule) -> Int {
        switch rule.source {
        case .constraint(let id) where model[id].durability == .brokenFirst: 1
        case .constraint(let id) where model[id].durability == .brokenLast: -1
        case .stack(_, .hiding), .fitting: -1
        default: 0
        }
    }

    /// A view's guides come after its subviews.
    private func place(of item: Item) -> Place {
        let owner = model.owner(of: item)
        let (place, afterSubviews) = (places[owner.index], places.count)
        return switch item {
        case .view: (model.superview(of: owner).map { places[$0.index] } ?? -1, place)
        case .system: (place, afterSubviews)
        case .guide(let id): (place, afterSubviews + 1 + id.index)
        case .spacer(_, let index): (place, afterSubviews + 1 + model.guides.count + Int(index))
        }
    }

    private mutating func countViews() {
        places = Array(repeating: 0, count: model.views.count)
        var queue = places.indices.map(ViewID.init).filter { model.superview(of: $0) == nil }
        var next = 0
        while next < queue.count {
            places[queue[next].index] = next
            queue += model.subviews(of: queue[next])
            next += 1
        }
    }
}
