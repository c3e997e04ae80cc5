import LayoutEngine
import ProjectFiles
import UIModel
import UIRuntime

/// Tries plans on the live model and keeps those that work, for a layout and for a lost tap alike. The model is as it
/// was after each try, and a plan never counts if it breaks more constraints.
struct FixSearch {
    /// What the layout looks like to whoever asked, with a plan in place.
    enum Verdict {
        /// With no effect given, the fix says what it moves.
        case clears(effect: String? = nil)
        /// It is offered after those that clear the problem.
        case helps
        /// It has only uncovered another obstacle, which these would remove.
        case needs([Remedy])
        case fails
    }

    /// How often one plan is tried, as it grows.
    private static let mostRounds = 4

    private let runtime: Runtime
    private let limit: Int
    private let mostTries: Int
    private var tried: [[Remedy]] = []
    private var whole: [Fix] = []
    private var partial: [Fix] = []

    init(_ runtime: Runtime, limit: Int, mostTries: Int = .max) {
        (self.runtime, self.limit, self.mostTries) = (runtime, limit, mostTries)
    }

    /// Best first.
    var fixes: [Fix] { Array((whole + partial).prefix(limit)) }
    var wantsMore: Bool { whole.count < limit && tried.count < mostTries }

    mutating func consider(_ plans: [[Remedy]], judge: () throws -> Verdict) throws {
        for plan in plans where wantsMore && !plan.isEmpty {
            guard let plan = try? plan.map({ try $0.rounded() }), !tried.contains(plan) else { continue }
            tried.append(plan)
            do { try attempt(plan, judge: judge) } catch is Refusal {}
        }
    }

    private mutating func attempt(_ first: [Remedy], judge: () throws -> Verdict) throws {
        let (runtime, broken) = (runtime, runtime.engine.brokenCount)
        var plan = first
        for _ in 0..<Self.mostRounds {
            let (verdict, moved) = try runtime.trying {
                for remedy in plan { try remedy.apply(in: runtime) }
                guard try runtime.engine.layOutUnlessWrecked() else {
                    throw Refusal("it breaks other constraints")
                }
            } inspect: { moves -> (Verdict, String) in
                guard runtime.engine.brokenCount <= broken else { return (.fails, "") }
                return (try judge(), Self.effect(of: plan, moving: moves, in: runtime.engine))
            }
            switch verdict {
            case .clears(let effect): return whole.append(Fix(plan, in: runtime.model, effect: effect ?? moved))
            case .helps: return partial.append(Fix(plan, in: runtime.model, effect: moved))
            case .needs(let more): plan += try more.map { try $0.rounded() }
            case .fails: return
            }
        }
    }

    private static func effect(of plan: [Remedy], moving moves: [Move], in engine: Engine) -> String {
        let moved = MoveText(model: engine.model).describe(moves.filter { engine.model.isOnScreen($0.view) })
        guard plan.count == 1, case .adjust(let id, let setting) = plan[0],
            setting.property === ConstraintProperties.priority.entry, engine.error(of: id) > 0.001
        else { return moved }
        return "\(engine.model.name(of: id)) misses by \(engine.error(of: id).text); \(moved)"
    }
}
