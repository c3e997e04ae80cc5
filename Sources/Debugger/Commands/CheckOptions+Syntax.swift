import LayoutDiagnostics
import ProjectChecking
import ProjectFiles
import TextMetrics
import UIModel

extension CheckOptions {
    /// Those that `init(_:)` reads.
    package static let syntax = [
        Option("sweep", help: "Try the project's devices, orientations and languages, right to left and large text."),
        Option(
            "device", Argument("DEVICE", .choice(Device.all.flatMap(\.names))),
            help: "Lay out on these devices, and not on the canvas."),
        Option("landscape", help: "Turn the device on its side."), Option("rtl", help: "Lay out right to left."),
        Option("text-size", Argument("SIZE", .cases(TextSize.self)), help: "Use these Dynamic Type sizes."),
        Option("language", Argument("CODE", .free), help: "Use these of the project's translations."),
        .release, .disable, Option("no-code", help: "Pass over Swift, and let custom classes act as their base class."),
    ]

    package init(_ call: Invocation) throws(Refusal) {
        self.init()
        (rules, runsCode) = (try call.enabledRules(), !call.has("no-code"))
        (sweep.isFull, sweep.isLandscape, sweep.isRightToLeft) = (
            call.has("sweep"), call.has("landscape"), call.has("rtl")
        )
        sweep.devices = try call.list("device").map { word throws(Refusal) in try Device.named(word.text) }
        sweep.textSizes = try call.list("text-size").map { word throws(Refusal) in try word.choice("a text size") }
        sweep.release = try call[option: "os"]?.release(for: sweep.devices)
        sweep.languages = call.list("language").map(\.text)
    }
}

extension Option {
    static let disable = Option(
        "disable", Argument("RULE", .choice(CheckRule.all.map(\.name))), help: "Turn these rules off.")
}

extension Invocation {
    /// The values of an option that may repeat, or hold several between commas.
    fileprivate func list(_ name: String) -> [Word] {
        values(of: name).flatMap { word in
            word.text.split(separator: ",", omittingEmptySubsequences: false).map { Word(String($0), span: word.span) }
        }
    }

    func enabledRules() throws(Refusal) -> [CheckRule] {
        let disabled = try list(Option.disable.name).map { word throws(Refusal) in try CheckRule.named(word.text).name }
        return CheckRule.all.filter { !disabled.contains($0.name) }
    }
}
