import ConsoleImport
import LayoutDiagnostics
import LayoutEngine
import ProjectFiles
import UIModel
import UIRuntime

/// What solving one block of a log showed. It holds no model, so a long log's verdicts are cheap to keep.
package struct Verdict: Sendable {
    /// What a short name in the sums stands for.
    package struct Legend: Sendable {
        package var name: String
        /// The class, address and text, as far as the log gave them.
        package var description: String
    }

    /// The minimal conflicts, first the one in which UIKit broke a constraint. Nearly always there is one.
    package var conflicts: [ConflictExplanation] = []
    /// The members of the first, as places in `LoggedConflict.ids`.
    package var core: [Int] = []
    /// Why UIKit may have seen a conflict where the solver sees none.
    package var likelyReason: String?
    /// Of a conflict that was not reproduced.
    package var seemsUIKitsOwn = false
    /// The constraints that are in no sum.
    package var others: [SumLine] = []
    package var legend: [Legend] = []

    package var isReproduced: Bool { !conflicts.isEmpty }

    /// `ids` are the model's constraints for those of the block.
    package init(on logged: LoggedConflict, in list: ConstraintList, as ids: [ConstraintID], in runtime: Runtime) throws
    {
        let (model, engine, diagnoser) = (runtime.model, runtime.engine, Diagnoser(runtime))
        try engine.layOut()
        let listed = Set(ids)
        let broken = ids.first { model[$0].durability == .brokenFirst }
        let found = engine.conflicts(limit: 100).filter {
            $0.members.contains { $0.constraint.map(listed.contains) == true }
        }
        let ordered = found.filter { $0.broken.constraint == broken } + found.filter { $0.broken.constraint != broken }
        conflicts = try ordered.prefix(3).enumerated().map { try diagnoser.explain($1, fixLimit: $0 == 0 ? 2 : 0) }

        let members = Set(ordered.first?.members.compactMap(\.constraint) ?? [])
        core = ids.indices.filter { members.contains(ids[$0]) }
        let summed = Set(conflicts.flatMap { $0.conflict.members.compactMap(\.constraint) })
        others = ids.filter { !summed.contains($0) }.map { id in
            var step = diagnoser.step(for: id)
            if id == broken { step.remark = "UIKit broke this one" }
            return step
        }
        if !isReproduced {
            likelyReason = try Self.damage(to: logged, in: list) ?? diagnoser.likelyReason(forNoConflictAmong: ids)
            seemsUIKitsOwn = diagnoser.areUIKitsOwn(ids)
        }
        var seen: Set<ViewID> = []
        legend = ids.flatMap { id in
            let (first, second) = model.owners(of: model[id].equation)
            return [first, second ?? first]
        }
        .filter { model[$0].printed?.existence == .observed && seen.insert($0).inserted }
        .map { Legend(name: model.name(of: $0), description: model.printedDescription(of: $0)) }
    }

    private static func damage(to logged: LoggedConflict, in list: ConstraintList) -> String? {
        if logged.ids.isEmpty, list.isRedacted {
            return "the system hid the constraints as private. Run the app from Xcode, whose console shows them"
        }
        if !logged.unread.isEmpty { return "the rest of the conflict is in what could not be read" }
        if logged.ids.isEmpty { return "the list is missing" }
        if logged.hasUnstableAddresses {
            return "this early SnapKit prints a new address for a view each time, so one view appears as several"
        }
        if logged.isCut { return "part of the list is missing" }
        return list.isConflict ? nil : "this is a listing of constraints, and not a message about a conflict"
    }
}
