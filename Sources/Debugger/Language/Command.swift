import UIModel

/// What may follow a name, at the prompt or on the shell's command line.
package protocol Syntax {
    var name: String { get }
    var arguments: [Argument] { get }
    var options: [Option] { get }
}

extension Syntax {
    /// `view add NAME [--to VIEW] ...`
    package var usage: String {
        ([name] + arguments.map(\.usage) + options.map { "[\($0.usage)]" }).joined(separator: " ")
    }
}

/// A command, declared once: parsing, help, completion and the manual all read this.
package final class Command: Syntax, Sendable {
    package struct Traits: OptionSet, Sendable {
        /// A blank line at the prompt runs it again. Only for walks and prints.
        package static let repeats = Traits(rawValue: 1)
        /// The rest of the line is not split into words, and is in `Invocation.rawText`.
        package static let takesRawText = Traits(rawValue: 2)
        /// Dirty layout is flushed first, because the command reads frames.
        package static let needsLayout = Traits(rawValue: 4)
        /// Until the first option, a single dash is a minus sign, as in `-b.width`.
        package static let takesArithmetic = Traits(rawValue: 8)
        /// It steers the run, as `continue` does, and a saved session holds only what followed from it.
        package static let isUnrecorded = Traits(rawValue: 128)
        /// A blank line runs it without its arguments, so that it goes on from where it got to.
        package static let walksOn = Traits(rawValue: 64)
        /// A command that prints and changes nothing.
        package static let inspects: Traits = [.repeats, .needsLayout]

        package let rawValue: UInt8

        package init(rawValue: UInt8) { self.rawValue = rawValue }
    }

    /// Noun, then verb: `view add`.
    package let name: String
    /// One sentence.
    package let summary: String
    package let details: String
    package let arguments: [Argument]
    package let options: [Option]
    /// Lines that work, in order, in a new session.
    package let example: [String]
    package let traits: Traits
    let run: @Sendable (Session, Invocation) throws -> Reply

    init(
        _ name: String, summary: String, details: String = "", arguments: [Argument] = [], options: [Option] = [],
        example: [String], traits: Traits = [], run: @escaping @Sendable (Session, Invocation) throws -> Reply
    ) {
        self.name = name
        self.summary = summary
        self.details = details
        self.arguments = arguments
        self.options = options
        self.example = example
        self.traits = traits
        self.run = run
    }
}

/// What a word stands for, which decides how it completes.
package enum ValueKind: Equatable, Sendable {
    case view, controller, responder, constraint, object
    /// A view, or a guide.
    case item
    /// `view.attribute`, or a constraint made of them.
    case anchor
    case expression, path, command, alias, checkpoint
    case choice([String])
    /// `key=value`, with one of these keys. A key may be followed by the form of its value: `axis=horizontal|vertical`.
    case assignment([String])
    /// A new name, a number or text: nothing to complete.
    case free
}

package final class Argument: Sendable {
    package enum Count: Sendable {
        case one, optional, oneOrMore, any
    }

    /// In capitals, as usage shows it.
    package let name: String
    package let kind: ValueKind
    package let count: Count

    package init(_ name: String, _ kind: ValueKind, _ count: Count = .one) {
        self.name = name
        self.kind = kind
        self.count = count
    }

    var isRequired: Bool { count == .one || count == .oneOrMore }
    package var isVariadic: Bool { count == .oneOrMore || count == .any }

    package var usage: String {
        let text = isVariadic ? "\(name)..." : name
        return isRequired ? text : "[\(text)]"
    }
}

package final class Option: Sendable {
    /// Without its dashes.
    package let name: String
    package let short: Character?
    /// `nil` for a flag.
    package let value: Argument?
    package let help: String

    /// Of a flag that LLDB spells with a Boolean after it, as in `-o true`.
    let takesBoolean: Bool

    package init(
        _ name: String, short: Character? = nil, _ value: Argument? = nil, takesBoolean: Bool = false, help: String
    ) {
        self.takesBoolean = takesBoolean
        self.name = name
        self.short = short
        self.value = value
        self.help = help
    }

    var usage: String { "--\(name)" + (value.map { " \($0.name)" } ?? "") }
    /// `-d, --depth N`
    package var spellings: String { (short.map { "-\($0), " } ?? "") + usage }
}

/// What a command gives back. It never prints.
struct Reply {
    /// Without a final newline.
    var text: String
    /// The `result` of the JSON. It is called only when JSON was asked for.
    var result: (() throws -> any Encodable)?

    init(_ line: String = "", result: (() throws -> any Encodable)? = nil) {
        self.init(lines: [line], result: result)
    }

    /// Each stays one line, whatever a file has put in it.
    init(lines: [String], result: (() throws -> any Encodable)? = nil) {
        self.init(verbatim: lines.map(\.onOneLine), result: result)
    }

    /// For text that the user asked to see as it is, line breaks and all.
    init(verbatim parts: [String], result: (() throws -> any Encodable)? = nil) {
        text = parts.joined(separator: "\n")
        self.result = result
    }
}
