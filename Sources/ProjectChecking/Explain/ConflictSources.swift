import ConsoleImport
import HierarchyRendering
import LayoutDiagnostics
import ProjectFiles
import SourcePatching
import UIModel
import UIRuntime

/// Where an app makes the constraints of a logged conflict, as far as the screens that were searched show.
package struct ConflictSources: Sendable {
    package struct Member: Sendable {
        /// What the log's sum calls it.
        package let name: String
        let equation: String
        /// More than one where the match is not unique, and none where nothing matched.
        package var places: [Origin] = []
        /// Set where the screen has another constant than the log.
        var writtenConstant: Double?
    }

    /// The constraints that the app made, and then the views whose masks are in the conflict.
    package private(set) var members: [Member] = []
    /// The screens that match best.
    package private(set) var screens: [String] = []
    package private(set) var patch: Patch?
    /// Whether the screen itself has the conflict, so that the fix was tried on it.
    private(set) var isReproduced = false
    private var score = 0.0

    package var isUnique: Bool { members.allSatisfy { $0.places.count == 1 } }
    /// Whether every member was found as it was logged.
    package var isWhole: Bool { members.allSatisfy { !$0.places.isEmpty && $0.writtenConstant == nil } }
}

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

extension ConflictSources {
    fileprivate var bestScore: Double { score }

    fileprivate mutating func reset(to blank: [Member], score: Double) {
        self = ConflictSources(members: blank, score: score)
    }

    fileprivate mutating func add(_ origin: Origin?, to index: Int, constant: Double?) {
        guard let origin, let file = origin.file, case let place = Origin(file: file, line: origin.line),
            !members[index].places.contains(place)
        else { return }
        if members[index].places.isEmpty { members[index].writtenConstant = constant }
        members[index].places.append(place)
    }

    fileprivate mutating func note(screen: String) { if !screens.contains(screen) { screens.append(screen) } }

    fileprivate mutating func offer(_ patch: Patch, isReproduced: Bool) {
        (self.patch, self.isReproduced) = (patch, isReproduced)
    }

    package var lines: [String] {
        guard !members.isEmpty else {
            return ["  in the project: nothing, since the app made none of these constraints"]
        }
        guard !screens.isEmpty else {
            return ["  in the project: no screen has these constraints when it is first shown. Code may add them later"]
        }
        let rows = members.map { member in
            let places = member.places.map { "\($0.file ?? ""):\($0.line)" }
            let remark = member.writtenConstant.map { ", where the constant is \($0.text)" } ?? ""
            let found =
                places.count > 1
                ? "not unique: \(listed(places, conjunction: "or", limit: 4))" : places.first.map { $0 + remark }
            return [member.name, member.equation, found ?? "not found"]
        }
        var lines = ["  in the project, on \(listed(screens, conjunction: "or", limit: 4)):"]
        lines += alignedColumns(rows, indent: "    ")
        guard let patch else { return lines }
        let basis =
            isReproduced
            ? "tried on that screen" : "tried on the log alone, since that screen opens without the conflict"
        lines.append("  patch, \(basis)\(members.contains { $0.places.count > 1 } ? ", for the first match" : ""):")
        lines += patch.diff.split(separator: 0x0a).map { "    " + $0.droppingLast { $0 == 0x0d }.string }
        return lines + patch.leftovers.flatMap(\.lines).map { "    \($0)" }
    }
}

extension ConflictSources: Encodable {
    private enum CodingKeys: CodingKey {
        case screens, unique, members, patch, reproduced
    }

    private struct Entry: Encodable {
        struct Place: Encodable {
            let file: String?
            let line: Int
        }

        let name: String
        let places: [Place]
    }

    package func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encode(screens, forKey: .screens)
        try fields.encode(isUnique, forKey: .unique)
        try fields.encode(
            members.map { Entry(name: $0.name, places: $0.places.map { .init(file: $0.file, line: $0.line) }) },
            forKey: .members)
        try fields.encodeIfPresent(patch.flatMap { $0.changes.isEmpty ? nil : $0.diff.string }, forKey: .patch)
        try fields.encode(isReproduced, forKey: .reproduced)
    }
}
