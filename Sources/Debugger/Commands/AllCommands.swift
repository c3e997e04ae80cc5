import UIRuntime

extension Command {
    /// The commands by topic, in the order of `help` and the manual.
    package static let topics: [(title: String, commands: [Command])] = [
        // Files
        ("Files", [.open, .relaunch, .scenes, .paste, .patch]),

        // Views and layout
        ("Views", viewCommands + viewGeometryCommands + guideCommands),
        ("Constraints and layout", constraintCommands + constraintShorthands + layoutCommands + [.check, .fill]),

        // Controllers, responders and touches
        ("Hierarchies", hierarchyCommands + searchCommands),
        ("Controllers", controllerCommands + transitionCommands + segueCommands),
        ("Responders and touches", responderCommands + touchCommands + actionCommands),
        ("Devices", deviceCommands),

        // Expressions
        ("Expressions and the app's code", expressionCommands + assumptionCommands),

        // Pictures
        ("Pictures", pictureCommands),

        // The debugger itself
        ("Stopping", breakpointCommands + watchpointCommands + [.continue]),
        ("Time travel", undoCommands),
        ("The debugger", helpCommands + scriptCommands + sessionCommands + settingsCommands + [quit]),
    ]

    package static let all = topics.flatMap(\.commands)
}
