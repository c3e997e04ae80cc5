import LayoutDiagnostics
import ProjectFiles
import UIModel

/// What `uidb check` and `uidb diff` look for, and under which conditions.
package struct CheckOptions: Sendable {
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
