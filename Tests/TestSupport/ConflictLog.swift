/// UIKit's message around the descriptions, which are given without their class: `0xa1 UIView:0x1.width == 8`.
package func conflictLog(_ descriptions: [String], breaking broken: Int? = 0) -> String {
    let whole = descriptions.map { $0.hasPrefix("<") ? $0 : "<NSLayoutConstraint:\($0)>" }
    let recovery = broken.map { "\nWill attempt to recover by breaking constraint \n\(whole[$0])\n" } ?? ""
    return """
        2024-05-01 10:00:00.000000+0200 Shop[41:7] [LayoutConstraints] Unable to simultaneously satisfy constraints.
        \tProbably at least one of the constraints in the following list is one you don't want.
        \tTry this:
        \t\t(1) look at each constraint and try to figure out which you don't expect;
        \t\t(2) find the code that added the unwanted constraint or constraints and fix it.
        (
        \(whole.map { "    \"\($0)\"" }.joined(separator: ",\n"))
        )
        \(recovery)
        Make a symbolic breakpoint at UIViewAlertForUnsatisfiableConstraints to catch this in the debugger.

        """
}
