import LayoutEngine
import ProjectFiles
import UIModel
import UIRuntime

/// Tries the fixes of a scene's findings in layout after layout, drops those that do harm, and ranks the rest.
package struct FixTrial {
    /// How many fixes a finding offers in the end.
    private static let offered = 2

    fileprivate struct Entry {
        var fix: Fix
        /// The new problem that it brings, and where.
        var objection: String?
        var remainsOn: [String] = []
        /// How far it takes views from where they were drawn.
        var fromCanvas: Double?
        /// The least that it moves in a layout that is free of the problem, as its author's presumably was.
        var fromSound: Double?
        var fromFirst: Double?
    }

    private let findings: [Finding]
    private var entries: [[Entry]]

    package init(_ findings: [Finding]) {
        self.findings = findings
        entries = findings.map { $0.fixes.map { Entry(fix: $0) } }
    }

    package var hasCandidates: Bool { entries.contains { $0.contains { $0.objection == nil } } }

    /// The engine must have laid out, and the model is as it was afterwards.
    package mutating func run(in runtime: Runtime, views: [ViewID], rules: [CheckRule], on place: String) throws {
        let before = Inspection(runtime, views: views)
        let standing = try before.fingerprints(under: rules)
        let (broken, kept) = (runtime.engine.brokenCount, before.keptSizes)
        for (index, finding) in findings.enumerated() {
            let own = Set(finding.fingerprints)
            for slot in entries[index].indices where entries[index][slot].objection == nil {
                var entry = entries[index][slot]
                guard let remedies = entry.fix.remedies(in: runtime.model), !before.isOffCanvas(remedies) else {
                    continue
                }
                do {
                    try runtime.trying {
                        for remedy in remedies { try remedy.apply(in: runtime) }
                    } inspect: { moves in
                        entry.note(moves, in: before, isSound: own.isDisjoint(with: standing))
                        let after = Inspection(runtime, views: views)
                        // Where nothing moves, what comes to light was there before, behind a conflict or an ambiguity.
                        let asked = rules.filter { !moves.isEmpty || $0.concernsConstraints || $0.name == finding.rule }
                        let found = try after.fingerprints(under: asked)
                        let fresh = found.subtracting(standing).subtracting([finding.fingerprint]).map(\.rule).min()
                        let spreads = found.contains(finding.fingerprint) && !standing.contains(finding.fingerprint)
                        if let harm = fresh ?? (spreads ? finding.rule : nil)
                            ?? (runtime.engine.brokenCount > broken ? CheckRule.conflict.name : nil)
                        {
                            entry.objection = "it brings \(harm) on \(place)"
                        } else if let view = after.spoiledView(since: kept) {
                            entry.objection = "it squeezes \(runtime.model.name(of: view)) on \(place)"
                        } else if found.contains(finding.fingerprint) {
                            entry.remainsOn.append(place)
                        }
                    }
                } catch let refusal as Refusal {
                    entry.objection = "on \(place), \(refusal.message)"
                }
                entries[index][slot] = entry
            }
        }
    }

    /// Each with its best fixes, or with why the best was dropped. `keepsAll` leaves every one that did no harm.
    package func results(keepsAll: Bool = false) -> [Finding] {
        zip(findings, entries).map { finding, entries in
            let harmless = entries.filter { $0.objection == nil }
            let whole = harmless.filter(\.remainsOn.isEmpty)
            let isAmbiguity = finding.rule == CheckRule.ambiguity.name
            // An ambiguous layout is no guide to what its author saw.
            let drift = { (entry: Entry) in
                entry.fromCanvas ?? (isAmbiguity ? 0 : entry.fromSound ?? entry.fromFirst ?? 0)
            }
            let least = (whole.isEmpty ? harmless : whole).filter { !$0.fix.shrinksText }.map(drift).min() ?? 0
            let rank = { (entry: Entry) in
                // Less than a point or two is rounding.
                (
                    entry.fix.shrinksText ? 1 : 0, entry.remainsOn.count, drift(entry) - least <= 2 ? 0 : drift(entry),
                    entry.fix.sacrifice
                )
            }
            var finding = finding
            finding.fixes = (whole.isEmpty ? harmless : whole).sorted { rank($0) < rank($1) }.map { entry in
                var fix = entry.fix
                if !entry.remainsOn.isEmpty {
                    fix.effect += "; the problem remains on \(listed(entry.remainsOn, limit: 2))"
                }
                return fix
            }
            if !keepsAll { finding.fixes = Array(finding.fixes.prefix(isAmbiguity ? 1 : Self.offered)) }
            if harmless.isEmpty, let first = entries.first, let objection = first.objection {
                finding.rejected = (first.fix, objection)
            }
            return finding
        }
    }
}

extension FixTrial.Entry {
    fileprivate mutating func note(_ moves: [Move], in inspection: Inspection, isSound: Bool) {
        let distance = { (a: Rect, b: Rect) in zip(a.components, b.components).reduce(0) { $0 + abs($1.0 - $1.1) } }
        let shown = moves.filter { inspection.scope.contains($0.view) }
        let moved = shown.reduce(0) { $0 + distance($1.from, $1.to) }
        if inspection.scope.min().map(inspection.isOnCanvas) == true {
            fromCanvas =
                fromCanvas
                ?? shown.reduce(0) { sum, move in
                    let drawn = inspection.drawn(move.view)?.frame ?? move.from
                    return sum + distance(move.to, drawn) - distance(move.from, drawn)
                }
        }
        if isSound { fromSound = min(fromSound ?? moved, moved) }
        fromFirst = fromFirst ?? moved
    }
}

extension Fix {
    /// It moves nothing, and yet the screen no longer looks as it was drawn.
    fileprivate var shrinksText: Bool {
        remedies.contains {
            if case .set(_, let setting) = $0 { setting.property === ViewProperties.minimumScale.entry } else { false }
        }
    }
}

extension Inspection {
    fileprivate func fingerprints(under rules: [CheckRule]) throws -> Set<Finding.Fingerprint> {
        Set(try symptoms(under: rules).flatMap(\.key.fingerprints))
    }

    /// A frame that autoresizes was chosen for one screen, and means nothing on another.
    fileprivate func isOffCanvas(_ remedies: [Remedy]) -> Bool {
        remedies.contains {
            guard case .set(let view, let setting) = $0, setting.property === ViewProperties.frame.entry else {
                return false
            }
            return !model[view].autoresizingMask.isSubset(of: [.flexibleRightMargin, .flexibleBottomMargin])
        }
    }
}
