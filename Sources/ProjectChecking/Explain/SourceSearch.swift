import ConsoleImport
import HierarchyRendering
import LayoutDiagnostics
import ProjectFiles
import SourcePatching
import UIModel
import UIRuntime

/// Tries screen after screen for one logged conflict, and keeps the best.
package struct SourceSearch {
    private let log: Model
    private let ids: [ConstraintID]
    private let fixes: [Fix]
    private let blank: [ConflictSources.Member]
    /// For each of the members, what stands for it in the log.
    private let subjects: [Object]
    package private(set) var sources = ConflictSources()

    /// `ids` are the conflict's constraints in `log`.
    package init(_ ids: [ConstraintID], in log: Model, verdict: Verdict) {
        (self.log, self.ids, fixes) = (log, ids, verdict.conflicts.first?.fixes ?? [])
        let isReachable = { (id: ConstraintID) in
            let (first, second) = log.owners(of: log[id].equation)
            return log[id].maker == .app && !log[first].isPrivate && !log[second ?? first].isPrivate
                && log[id].className != "NSContentSizeLayoutConstraint"
        }
        let own = ids.filter(isReachable)
        let masked = Set(ids.filter { log[$0].maker == .mask }.map { log.owner(of: log[$0].equation.first.item) })
            .filter { !log[$0].isPrivate }.sorted()
        subjects = own.map(Object.constraint) + masked.map(Object.view)
        blank =
            own.map { .init(name: log.name(of: $0), equation: log.text(of: log[$0].equation)) }
            + masked.map { .init(name: log.name(of: $0), equation: "the view whose mask is on") }
        sources.reset(to: blank, score: 0)
    }

    package mutating func consider(_ runtime: Runtime, named name: String) {
        let screen = runtime.model
        let matches = ConstraintMatcher.matches(of: ids, in: log, on: screen)
        // A stray constraint or two would match on any screen.
        guard let first = matches.first, first.score > sources.bestScore - .tolerance,
            first.constraints.count * 2 >= subjects.count(where: { Item($0) == nil })
        else { return }
        if first.score > sources.bestScore + .tolerance { sources.reset(to: blank, score: first.score) }
        for match in matches {
            for (index, subject) in subjects.enumerated() {
                if case .constraint(let id) = subject, let (own, isFlipped) = match.constraints[id] {
                    let (logged, written) = (log[id].equation, screen[own].equation)
                    let constant = isFlipped ? 0 - logged.constant / logged.multiplier : logged.constant
                    sources.add(
                        screen[own].identity.origin, to: index,
                        constant: abs(constant - written.constant) < 0.01 ? nil : written.constant)
                } else if case .view(let view) = Item(subject).flatMap({ match.items[$0] }) {
                    sources.add(screen[view].identity.origin, to: index, constant: nil)
                }
            }
        }
        sources.note(screen: name)
        if !sources.isReproduced { offerFix(for: first, in: runtime) }
    }

    /// The screen's own fix where it has the conflict too. Otherwise the log's, which was tried on the log alone.
    private mutating func offerFix(for match: ConstraintMatcher.Match, in runtime: Runtime) {
        let (model, matched) = (runtime.model, Set(match.constraints.values.map(\.id)))
        let conflict = runtime.engine.conflicts(limit: 100).first {
            $0.members.contains { $0.constraint.map(matched.contains) == true }
        }
        let tried = conflict.flatMap { try? Diagnoser(runtime).explain($0, fixLimit: 3).fixes } ?? []
        guard !tried.isEmpty || sources.patch == nil else { return }
        let carried = fixes.compactMap { fix -> Fix? in
            let remedies = fix.remedies.compactMap { counterpart(of: $0, in: match, on: model) }
            return remedies.count == fix.remedies.count ? Fix(remedies, in: model, effect: fix.effect) : nil
        }
        let offers = (tried.isEmpty ? carried : tried).map { Patcher(model).patch(for: $0.remedies) }
        guard let patch = offers.first(where: \.isWhole) ?? offers.first else { return }
        sources.offer(patch, isReproduced: !tried.isEmpty)
    }

    private func counterpart(of remedy: Remedy, in match: ConstraintMatcher.Match, on screen: Model) -> Remedy? {
        switch remedy {
        case .deactivate(let id): return match.constraints[id].map { .deactivate($0.id) }
        case .set(let view, let setting):
            guard case .view(let own) = match.items[.view(view)] else { return nil }
            return .set(own, setting)
        case .adjust(let id, let setting):
            guard let (own, isFlipped) = match.constraints[id] else { return nil }
            var changed = log[id]
            setting.write(to: &changed)
            let (old, new) = (log[id].equation, changed.equation)
            if new.priority != old.priority { return .setPriority(own, new.priority) }
            guard isFlipped else { return .adjust(own, setting) }
            return new.constant == old.constant ? nil : .setConstant(own, 0 - new.constant / new.multiplier)
        default: return nil
        }
    }
}
