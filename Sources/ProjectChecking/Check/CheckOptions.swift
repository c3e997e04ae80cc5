import LayoutDiagnostics
import ProjectFiles
import UIModel

/// What `uidb check` and `uidb diff` look for, and under which conditions.
package struct CheckOptions: Sendable {
    /// How far the work on fixes goes.
    package enum Fixing: Comparable, Sendable {
        case none
        /// Tried under every condition of the sweep.
        case tried
        /// And the files that each scene is made from are noted, for `--fix` to go on from.
        case traced
        /// Every fix of an error that did no harm, with its patch.
        case exhaustive
        /// The best, with their patches, which have been read again.
        case proved
    }

    package var fixing = Fixing.tried
    var overlay = FileOverlay()
    /// The id of the only scene to check.
    var scene: String?
    /// Whether a finding of a file may be printed, and so whether its fixes are worth trying.
    package var mayPrint: @Sendable (Finding) -> Bool = { _ in true }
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
