import ConsoleImport
import LayoutEngine
import UIModel

/// Finds a logged conflict's constraints among those of a screen, by class, shape and constants.
struct ConstraintMatcher {
    /// One way to read the log as part of the screen.
    struct Match {
        var items: [Item: Item] = [:]
        /// `isFlipped` where the log has the two sides the other way round.
        var constraints: [ConstraintID: (id: ConstraintID, isFlipped: Bool)] = [:]
        var score = 0.0
    }

    /// Enough for any real conflict. It bounds the work where a screen has hundreds of like views.
    private static let mostSteps = 30_000

    private let log: Model
    private let screen: Model
    /// The logged constraints that the app made, those with the fewest counterparts first.
    private let wanted: [(id: ConstraintID, options: [Option])]
    private let others: [ConstraintID]
    private var best: [Match] = []
    private var steps = 0

    private struct Option {
        let id: ConstraintID
        let isFlipped: Bool
        let pairs: [(logged: Item, own: Item)]
        let score: Double
    }

    /// The best matches, which all score the same. Empty where no constraint has a counterpart.
    static func matches(of ids: [ConstraintID], in log: Model, on screen: Model) -> [Match] {
        var matcher = ConstraintMatcher(ids, in: log, on: screen)
        matcher.extend(Match(), from: 0)
        return matcher.best
    }

    private init(_ ids: [ConstraintID], in log: Model, on screen: Model) {
        (self.log, self.screen) = (log, screen)
        others = ids.filter { log[$0].maker != .app }
        let own = screen.allConstraints.filter { screen[$0].identity.printed == nil && screen[$0].maker == .app }
        wanted = ids.filter { log[$0].maker == .app }
            .map { id in (id, own.flatMap { Self.options(for: log[id], in: log, as: $0, on: screen) }) }
            .filter { !$0.1.isEmpty }.map { ($0, $1.sorted { $0.score > $1.score }) }.sorted { $0.1.count < $1.1.count }
    }

    private mutating func extend(_ match: Match, from index: Int) {
        steps += 1
        let hope = wanted[index...].reduce(match.score + Double(others.count)) { $0 + $1.options[0].score }
        guard steps < Self.mostSteps, hope >= (best.first?.score ?? 0) - .tolerance else { return }
        guard index < wanted.count else { return keep(match) }
        for option in wanted[index].options where !match.constraints.values.contains(where: { $0.id == option.id }) {
            var next = match
            guard option.pairs.allSatisfy({ bind($0.logged, to: $0.own, in: &next) }) else { continue }
            next.constraints[wanted[index].id] = (option.id, option.isFlipped)
            next.score += option.score
            extend(next, from: index + 1)
        }
        // The app may make this one later than the screen has run.
        extend(match, from: index + 1)
    }

    private mutating func keep(_ found: Match) {
        guard !found.constraints.isEmpty else { return }
        var match = found
        match.score += others.reduce(0) { $0 + support(from: log[$1], for: found) }
        if match.score > (best.first?.score ?? 0) + .tolerance { best = [] }
        if match.score >= (best.first?.score ?? 0) - .tolerance, best.count < 200 { best.append(match) }
    }

    /// UIKit's own constraints say which views keep their frames, and which are in a stack.
    private func support(from constraint: Constraint, for match: Match) -> Double {
        guard case .view(let view) = match.items[constraint.equation.first.item] else { return 0 }
        switch constraint.maker {
        case .mask: return screen[view].placement.isFixed ? 0.5 : -0.5
        case .stack, .stackHiding:
            return screen.ancestry(of: view).prefix(2).contains { screen[$0].kind == .stackView } ? 0.25 : -0.5
        default: return 0
        }
    }

    private func bind(_ logged: Item, to own: Item, in match: inout Match) -> Bool {
        if let known = match.items[logged] { return known == own }
        guard !match.items.values.contains(own) else { return false }
        match.items[logged] = own
        // `|` names the superview.
        return match.items.allSatisfy { logged, own in
            guard case (.view(let view), .view(let counterpart)) = (logged, own),
                log[view].printed?.superview == .constraint,
                let superview = log.superview(of: view).flatMap({ match.items[.view($0)] })
            else { return true }
            return screen.superview(of: counterpart).map(Item.view) == superview
        }
    }

    private static func options(for logged: Constraint, in log: Model, as id: ConstraintID, on screen: Model)
        -> [Option]
    {
        let (printed, own) = (logged.equation.withMarginGuides, screen[id])
        // SnapKit prints the line itself.
        let isSameLine = logged.identity.origin?.text == own.identity.origin?.text
        guard logged.identifier == nil || logged.identifier == own.identifier else { return [] }
        return [false, true].compactMap { isFlipped in
            guard let equation = isFlipped ? own.equation.withMarginGuides.flipped : own.equation.withMarginGuides,
                equation.first.attribute == printed.first.attribute, equation.relation == printed.relation,
                equation.second?.attribute == printed.second?.attribute,
                abs(equation.multiplier - printed.multiplier) < 0.001
            else { return nil }
            let pairs = zip([printed.first, printed.second], [equation.first, equation.second]).compactMap { a, b in
                a.flatMap { a in b.map { (logged: a.item, own: $0.item) } }
            }
            let likenesses = pairs.compactMap { likeness(of: $0.logged, in: log, to: $0.own, on: screen) }
            guard likenesses.count == pairs.count else { return nil }
            // Code can change a constant, a priority or what is active before the conflict comes.
            let score =
                (abs(equation.constant - printed.constant) < 0.01 ? (printed.constant == 0 ? 1 : 1.25) : 0.3)
                + (equation.priority == printed.priority ? 0 : -0.2) + (own.isActive ? 0 : -0.05)
                + (logged.identifier == nil ? 0 : 1) + (isSameLine ? 2 : 0) + likenesses.reduce(0, +)
            return Option(id: id, isFlipped: isFlipped, pairs: pairs, score: score)
        }
    }

    /// `nil` where the two cannot be the same.
    private static func likeness(of logged: Item, in log: Model, to own: Item, on screen: Model) -> Double? {
        switch (logged, own) {
        case (.view(let a), .view(let b)):
            let (printed, view) = (log[a], screen[b])
            if let name = printed.appearance.accessibilityIdentifier, name == view.appearance.accessibilityIdentifier {
                return 0.5
            }
            guard printed.printed?.className == .observed else { return 0 }
            guard plainClassName(printed.className) == plainClassName(view.className) else { return nil }
            // UIKit cuts a long text short.
            guard let text = printed.printed?.text?.prefix(20), !text.isEmpty else { return 0 }
            return view.content.text?.hasPrefix(text) == true ? 0.25 : 0
        case (.guide(let guide), .system(_, let system)):
            return log[guide].identity.printed?.text.map { $0 == system.identifier } == false ? nil : 0
        case (.guide(let guide), .guide):
            return SystemGuide.allCases.contains { $0.identifier == log[guide].identity.printed?.text } ? nil : 0
        case (.system(let a, let printed), .system(let b, let guide)):
            return printed == guide ? likeness(of: .view(a), in: log, to: .view(b), on: screen) : nil
        default: return nil
        }
    }
}

extension Equation {
    /// A log spells a margin either way.
    fileprivate var withMarginGuides: Equation {
        func plain(_ anchor: Anchor) -> Anchor {
            guard anchor.attribute.isMargin, case .view(let view) = anchor.item else { return anchor }
            return Anchor(.system(view, .margins), anchor.attribute.withoutMargin)
        }
        var equation = self
        (equation.first, equation.second) = (plain(first), second.map(plain))
        return equation
    }
}
