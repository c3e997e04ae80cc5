import HierarchyRendering
import ProjectFiles
import TextMetrics
import UIModel

extension Command {
    static let deviceCommands = [deviceSet, deviceShow, deviceList, mwarning]

    private static let deviceSet = Command(
        "device set", summary: "Change the device or its settings, and lay out the session again.",
        details: """
            Naming a device starts it in portrait, left to right and light, at the default text size, under iOS 18 if it ever ran that. Without a name, only the \
            settings given change.
            """,
        arguments: [Argument("DEVICE", .choice(Device.all.flatMap(\.names)), .optional)],
        options: [
            Option("landscape", help: "Turn it on its side."), Option("portrait", help: "Turn it upright."),
            Option("rtl", help: "Lay out right to left."), Option("ltr", help: "Lay out left to right."),
            Option(
                "text-size", Argument("SIZE", .cases(TextSize.self)), help: "The Dynamic Type size, from xS to AX5."),
            Option("split-view", Argument("WIDTH", .free), help: "Give the app this much of an iPad's width."),
            Option("keyboard", help: "Show the keyboard."), Option("no-keyboard", help: "Hide the keyboard."), .release,
            Option("dark", help: "Use dark mode."), Option("light", help: "Use light mode."),
        ],
        example: ["device set iphone-se-3 --landscape", "device set --rtl --text-size AX3"]
    ) { session, call in
        try call.checkAtMostOne(of: "landscape", "portrait")
        try call.checkAtMostOne(of: "rtl", "ltr")
        try call.checkAtMostOne(of: "keyboard", "no-keyboard")
        try call.checkAtMostOne(of: "dark", "light")
        if call.has("no-keyboard") { session.runtime.responders.resignFirstResponder() }
        var environment = session.model.environment
        if let word = call.optional(0) {
            environment = Environment(device: try word.blaming { try Device.named(word.text) })
            environment.showsKeyboard = session.model.environment.showsKeyboard
            session.model.updateState { $0.environmentBeforeCanvas = nil }
        }
        if call.has("landscape") || call.has("portrait") { environment.isLandscape = call.has("landscape") }
        if call.has("rtl") || call.has("ltr") { environment.direction = call.has("rtl") ? .rightToLeft : .leftToRight }
        if call.has("keyboard") || call.has("no-keyboard") { environment.showsKeyboard = call.has("keyboard") }
        if call.has("dark") || call.has("light") { environment.isDark = call.has("dark") }
        if let word = call[option: "os"] { environment.release = try word.release(for: [environment.device]) }
        if let size = call[option: "text-size"] { environment.textSize = try size.choice("a text size") }
        if let word = call[option: "split-view"] {
            guard environment.device.idiom == .pad, (320...environment.displaySize.width).contains(try word.number())
            else {
                throw word.refusal("Split View takes an iPad, and a width from 320 to its screen's")
            }
            environment.splitWidth = try word.number() < environment.displaySize.width ? word.number() : nil
        }
        var notes: [String] = []
        if environment.isLandscape != session.model.environment.isLandscape, environment.splitWidth == nil,
            let code = session.loadedCode, let top = session.model.frontmostController,
            !code.allows(landscape: environment.isLandscape, in: top)
        {
            environment.isLandscape.toggle()
            notes = [
                "the screen does not turn: the supportedInterfaceOrientations of \(session.model.name(of: top)) leave it as it is"
            ]
        }
        try session.runtime.traits.setEnvironment(environment)
        try session.runtime.runUpdateCycle()
        return Reply(lines: notes)
    }

    private static let deviceShow = Command(
        "device show", summary: "Show the device and its settings.", example: ["device show"]
    ) { session, _ in
        let environment = session.model.environment
        return Reply(
            lines: alignedColumns([
                [
                    "device",
                    "\(environment.device.name), \(environment.isLandscape ? "landscape" : "portrait"), iOS \(environment.release)\(environment.isDark ? ", dark" : "")",
                ],
                ["screen", "\(environment.screenSize.text) @\(environment.scale.text)x"],
                ["safe area", "\(environment.safeAreaInsets.text) (top, left, bottom, right)"],
                ["size classes", environment.sizeClassText],
                ["direction", environment.direction == .leftToRight ? "left to right" : "right to left"],
                ["text size", environment.textSize.rawValue],
                ["keyboard", environment.showsKeyboard ? "about \(environment.keyboardHeight.text) high" : "hidden"],
            ]))
    }

    private static let deviceList = Command(
        "device list", summary: "List the devices, with their screens and safe areas.", example: ["device list"]
    ) { _, _ in
        let rows = Device.all.map { device in
            var turned = Environment(device: device)
            turned.isLandscape = true
            return [
                device.name, "\(device.size.text) @\(device.scale.text)x",
                Environment(device: device).safeAreaInsets.text,
                turned.safeAreaInsets.text, turned.horizontalSizeClass.rawValue,
                device.names.dropFirst().joined(separator: ", "),
            ]
        }
        return Reply(
            lines: alignedColumns([["device", "screen", "safe area", "in landscape", "its width", "also"]] + rows))
    }

    private static let mwarning = Command(
        "mwarning", summary: "Send a memory warning.", example: ["mwarning"]
    ) { session, _ in
        session.runtime.traits.sendMemoryWarning()
        return Reply(
            "\(counted(session.model.allControllers.count, "controller")) got didReceiveMemoryWarning; no view is unloaded"
        )
    }
}

extension Option {
    static let release = Option(
        "os", Argument("VERSION", .choice(SystemMetrics.releases.map(String.init))), help: "Follow iOS 18 or iOS 26.")
}

extension Word {
    func release(for devices: [Device]) throws(Refusal) -> UInt8 {
        guard let release = UInt8(text), SystemMetrics.releases.contains(release) else {
            throw refusal("uidb models iOS \(listed(SystemMetrics.releases.map(String.init))), and not '\(text)'")
        }
        if let device = devices.first(where: { $0.firstRelease > release }) {
            throw refusal("\(device.name) never ran iOS \(release)")
        }
        return release
    }
}

extension Environment {
    fileprivate var sizeClassText: String {
        "\(horizontalSizeClass.rawValue) width, \(verticalSizeClass.rawValue) height"
    }
}
