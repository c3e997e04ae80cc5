import UIModel

extension Command {
    static let settingsCommands = [settingsSet, settingsShow, settingsList, settingsClear]

    private static let settingsSet = Command(
        "settings set", summary: "Change a setting.", details: "'settings list' describes them.",
        arguments: [Argument("SETTING", .cases(Setting.self)), Argument("VALUE", .choice(["true", "false"]))],
        example: ["settings set trace-events true"]
    ) { session, call in
        try session.settings.set(call[0].choice("a setting"), to: call[1])
        return Reply()
    }

    private static let settingsShow = Command(
        "settings show", summary: "Show the value of a setting, or of them all.",
        arguments: [Argument("SETTING", .cases(Setting.self), .optional)], example: ["settings show trace-events"]
    ) { session, call in
        let settings = try call.optional(0).map { [try $0.choice("a setting")] } ?? Setting.listed
        return Reply(lines: settings.map { "\($0.rawValue) = \(session.settings[$0].quotedForCommand)" })
    }

    private static let settingsList = Command(
        "settings list", summary: "Describe the settings.", example: ["settings list"]
    ) { _, _ in
        Reply(lines: HelpText.table(Setting.listed.map { ($0.rawValue, $0.help) }))
    }

    private static let settingsClear = Command(
        "settings clear", summary: "Put a setting back to its default.",
        arguments: [Argument("SETTING", .cases(Setting.self))], example: ["settings clear prompt"]
    ) { session, call in
        session.settings.clear(try call[0].choice("a setting"))
        return Reply()
    }
}
