import ProjectFiles
import UIModel

/// A switch on the debugger itself. Those that LLDB has too keep its names.
package enum Setting: String, CaseIterable, Sendable {
    case traceEvents = "trace-events"
    case prompt
    case useColor = "use-color"
    case repeatPreviousCommand = "interpreter.repeat-previous-command"
    case language = "target.language"

    /// The language is taken because people's notes set it, and changes nothing.
    static let listed = allCases.filter { $0 != .language }

    var help: String {
        switch self {
        case .traceEvents: "Print the lifecycle callbacks that each command causes."
        case .prompt: "The prompt at a terminal. Recordings keep the usual one."
        case .useColor: "Use colour at a terminal."
        case .repeatPreviousCommand: "Let a blank line at the prompt repeat the last walk or print."
        case .language: "Swift and Objective-C are both understood, whichever this names."
        }
    }

    var defaultValue: String {
        switch self {
        case .traceEvents: "false"
        case .prompt: Recording.prompt
        case .language: "swift"
        case .useColor, .repeatPreviousCommand: "true"
        }
    }

    var isBoolean: Bool { self != .prompt && self != .language }
}

package struct Settings {
    private var values: [Setting: String] = [:]

    package subscript(setting: Setting) -> String { values[setting] ?? setting.defaultValue }

    package func isOn(_ setting: Setting) -> Bool { self[setting] == "true" }

    mutating func set(_ setting: Setting, to word: Word) throws(Refusal) {
        values[setting] = setting.isBoolean ? String(try word.boolean()) : word.text
    }

    mutating func clear(_ setting: Setting) {
        values[setting] = nil
    }
}
