import ProjectFiles
import UIModel

/// The totals of a run of `uidb check`.
package struct CheckSummary: Sendable {
    package private(set) var errors = 0
    package private(set) var warnings = 0
    /// The findings that a baseline held.
    package var excused = 0
    package var skipped = 0
    /// What `--fix` did, or would do.
    package var mended: (errors: Int, files: Int, isWritten: Bool)?
    private var (files, unread, layouts, withoutProject) = (0, 0, 0, 0)
    private var (classes, wholeClasses) = (0, 0)
    private var agreement: (compared: Int, missed: Int)?

    package init() {}

    package mutating func add(_ check: FileCheck) {
        guard check.refusal == nil else { return unread += 1 }
        files += 1
        layouts += check.layoutCount
        for skipped in check.scenes.compactMap(\.skipped) {
            classes += 1
            if skipped.isEmpty { wholeClasses += 1 }
        }
        errors += check.findings.count { $0.severity == .error }
        warnings += check.findings.count { $0.severity == .warning }
        if check.isProjectMissing { withoutProject += 1 }
        if let found = check.agreement {
            agreement = ((agreement?.compared ?? 0) + found.compared, (agreement?.missed ?? 0) + found.misses.count)
        }
    }

    package var lines: [String] {
        var lines: [String] = []
        if withoutProject > 0 {
            lines.append(
                "note: no Xcode project lists the devices and orientations of \(counted(withoutProject, "file")), so only "
                    + "those drawn for were swept; --landscape and --device add others")
        }
        if let (compared, missed) = agreement {
            let share =
                compared > 0 ? " (\((100 * Double(compared - missed) / Double(compared)).text(decimals: 1))%)" : ""
            lines.append("\(compared - missed) of \(counted(compared, "saved frame"))\(share) agree within a point")
        }
        if classes > 0 {
            let rest = wholeClasses < classes ? "; --json lists the statements that did not" : ""
            lines.append("\(wholeClasses) of \(counted(classes, "scene")) in code ran whole\(rest)")
        }
        if let (errors, files, isWritten) = mended {
            let doubted =
                warnings > 0 ? "; warnings are left alone, since they rest on something that is not certain" : ""
            lines.append(
                "\(isWritten ? "fixed" : "would fix") \(counted(errors, "error")) in \(counted(files, "file"))\(doubted)"
            )
        }
        let extras = [(excused, "in the baseline"), (unread, "not read"), (skipped, "for other platforms skipped")]
        let counts =
            [counted(errors, "error"), counted(warnings, "warning")] + extras.filter { $0.0 > 0 }.map { "\($0) \($1)" }
        return lines + [
            "checked \(counted(files, "file")) in \(counted(layouts, "layout")): \(counts.joined(separator: ", "))"
        ]
    }
}

extension FileCheck {
    /// In a compiler's style. The widths of a scene that holds at all of them are shown only if `showsAllWidths`.
    package func lines(showsAllWidths: Bool) -> [String] {
        findings.flatMap(\.compilerLines)
            + failures.map { "\($0.origin?.file ?? file):\($0.origin?.line ?? 0): note: \($0.message)" }
            + widths.filter { showsAllWidths || $0.isLimited }.map { "\(file):\($0.line): note: \($0.text)" }
            + (agreement?.misses ?? []).map { "\(file):\($0.line): note: \($0.text)" }
    }
}
