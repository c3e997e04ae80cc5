import LayoutDiagnostics
import UIModel

/// What a scene is laid out under.
package struct Condition: Equatable, Sendable {
    /// As the scene was saved.
    package static let canvas = Condition()

    /// `nil` is Xcode's canvas.
    package var environment: Environment?
    /// `nil` is the document's own text.
    package var language: String?

    /// Whether to go on, in this layout, to put samples of text in the views that show data.
    var triesSamples = false
    var state: State?

    /// A state that the app can reach later, in which one view, by name, is otherwise.
    enum State: Equatable {
        case sample(SampleText, in: String)
        case showing(String)

        var text: String {
            switch self {
            case .sample(let sample, let view): "with \(sample.rawValue) text in \(view)"
            case .showing(let view): "with \(view) shown"
            }
        }

        var command: String {
            switch self {
            case .sample(let sample, let view): "fill \(view.quotedForCommand) \(sample.rawValue)"
            case .showing(let view): "view set \(view.quotedForCommand) hidden=false"
            }
        }

        var doubt: String {
            switch self {
            case .sample(_, let view): "the text in \(view) is a sample"
            case .showing(let view): "code hides \(view) at first, and may change more when it shows it"
            }
        }
    }

    package init(_ environment: Environment? = nil, language: String? = nil) {
        self.environment = environment
        self.language = language
    }

    /// `iphone-se-3 landscape AX3 de`.
    package var name: String {
        guard let environment else { return "the canvas" + (language.map { " \($0)" } ?? "") }
        let words = [
            environment.device.name,
            environment.release == environment.device.firstRelease ? nil : "iOS \(environment.release)",
            environment.isLandscape ? "landscape" : nil,
            environment.direction == .rightToLeft ? "rtl" : nil,
            environment.textSize == .large ? nil : environment.textSize.rawValue, language,
            environment.splitWidth.map { "in Split View at \($0.text)" },
            environment.showsKeyboard ? "with the keyboard" : nil,
            state?.text,
        ]
        return words.compactMap { $0 }.joined(separator: " ")
    }

    /// The commands that put a scene on screen under it.
    func commands(opening path: String, scene: String) -> [String] {
        let open =
            "open \(path.quotedAsPath) --scene \(scene.quotedForCommand)"
            + (language.map { " --language \($0.quotedForCommand)" } ?? "")
        guard let environment else { return [open + " --as-saved"] }
        let device = [
            "device set \(environment.device.name)",
            environment.release == environment.device.firstRelease ? nil : "--os \(environment.release)",
            environment.isLandscape ? "--landscape" : nil,
            environment.direction == .rightToLeft ? "--rtl" : nil,
            environment.textSize == .large ? nil : "--text-size \(environment.textSize.rawValue)",
            environment.splitWidth.map { "--split-view \($0.text)" }, environment.showsKeyboard ? "--keyboard" : nil,
        ]
        return [
            device.compactMap { $0 }.joined(separator: " "),
            open,
        ] + (state.map { [$0.command] } ?? [])
    }
}
