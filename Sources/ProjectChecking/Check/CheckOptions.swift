import LayoutDiagnostics
import ProjectFiles
import UIModel

/// What `uidb check` and `uidb diff` look for, and under which conditions.
package struct CheckOptions: Sendable {
    /// How far the work on fixes goes. From `patched` on, they have patches.
    package enum Fixing: Comparable, Sendable {
        case none
        /// Tried under every condition of the sweep.
        case tried
        case patched
        /// All that did no harm, and not only the best.
        case exhaustive
        /// The best, with their patches read again.
        case proved
    }

    package var fixing = Fixing.tried
    var overlay = FileOverlay()
    /// The id of the only scene to check.
    var scene: String?
    package var rules = CheckRule.all
    package var sweep = Sweep()
    package var findsWidths = false
    package var comparesSavedFrames = false
    /// Whether scenes will be laid out again, for pictures.
    package var keepsDocument = false

    /// Off, custom classes act as their base class, and Swift files are passed over.
    package var runsCode = true
    package let benches = Workbenches()
    package let projects = KnownProjects()
    let embedded = EmbeddedScenes()

    package init() {}
}
