import HierarchyRendering
import ProjectFiles
import UIModel

/// What one command did.
public struct Outcome {
    /// A lifecycle callback that the command caused.
    public struct Event: Equatable, Encodable, Sendable {
        /// The name of the object that was sent it.
        public var target: String
        /// Without colons or argument labels, such as `viewDidLoad`.
        public var callback: String
    }

    /// The line as it was typed.
    public var command: String
    /// What the terminal would show, without a final newline. For a failed command, the error.
    public var text = ""
    /// In the order in which UIKit would send them.
    public var events: [Event] = []
    /// The breakpoints and watchpoints that it hit, such as `breakpoint 1`.
    public var stops: [String] = []
    /// Says so if the command read frames from a layout that did not settle.
    public var unsettled: String?
    package var refusal: Refusal?
    /// Of a failed command, what the app's code printed first. `text` starts with it.
    package var printed = ""
    var result: (any Encodable)?
    package var voice = Script.Voice.unechoed
    /// Whether it is a step that `undo` takes back.
    var isChange = false

    /// False if the command was refused, in which case it changed nothing.
    public var succeeded: Bool { if case nil = refusal { true } else { false } }

    /// The command after its prompt, if it is to be shown: a typed one is on the screen already.
    package var echo: String? { voice == .echoed ? Recording.prompt + command : nil }

    /// The line that `--json` prints.
    public var json: String { jsonLine(Record(outcome: self)) }

    /// Adds lines to the text.
    mutating func append(_ more: String) {
        if !more.isEmpty { text += text.isEmpty ? more : "\n" + more }
    }

    private struct Record: Encodable {
        enum Key: CodingKey {
            case command, ok, text, events, stops, result, error, unsettled
        }

        let outcome: Outcome

        func encode(to encoder: any Encoder) throws {
            var fields = encoder.container(keyedBy: Key.self)
            try fields.encode(outcome.command, forKey: .command)
            try fields.encode(outcome.succeeded, forKey: .ok)
            try fields.encode(outcome.text, forKey: .text)
            try fields.encode(outcome.events, forKey: .events)
            if !outcome.stops.isEmpty { try fields.encode(outcome.stops, forKey: .stops) }
            try fields.encodeIfPresent(outcome.unsettled, forKey: .unsettled)
            if let result = outcome.result { try fields.encode(result, forKey: .result) }
            if let refusal = outcome.refusal {
                try fields.encode(([refusal.headline] + refusal.notes).joined(separator: "\n"), forKey: .error)
            }
        }
    }
}
