import LayoutEngine
import ProjectFiles
import UIModel

/// What `layout` found. Ranges and fixes are worked out only for the problems that are explained.
package struct LayoutReport: Sendable {
    package var conflicts: [ConflictExplanation]
    package var ambiguities: [AmbiguityExplanation]
    package var conflictCount: Int
    /// Of views and guides.
    package var ambiguousCount: Int
    /// Whether counting stopped at `ambiguousCount`.
    package var hasMoreAmbiguous: Bool
    /// Whether there are problems that are not explained.
    package var isCutShort: Bool
}

extension Diagnoser {
    /// Explains the first `limit` problems of the last layout, conflicts first.
    package func report(limit: Int = 10) throws -> LayoutReport {
        let conflictCount = engine.brokenCount
        let countLimit = min(limit, Limit.views) * 4
        let ambiguous = engine.ambiguities(limit: countLimit + 1)
        // With a screenful of problems, one fix for each is enough to read.
        let fixLimit = conflictCount + ambiguous.count > 10 ? 1 : 2
        let conflicts = try engine.conflicts(limit: limit).map { try explain($0, fixLimit: fixLimit) }
        try engine.checkInterruption()
        let (ambiguities, rest) = try explain(ambiguous, limit: limit - conflicts.count, fixLimit: fixLimit)
        return LayoutReport(
            conflicts: conflicts, ambiguities: ambiguities, conflictCount: conflictCount,
            ambiguousCount: min(ambiguous.count, countLimit), hasMoreAmbiguous: ambiguous.count > countLimit,
            isCutShort: conflictCount > conflicts.count || !rest.isEmpty || ambiguous.count > countLimit)
    }
}
