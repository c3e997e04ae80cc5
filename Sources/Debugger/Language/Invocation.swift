import ProjectFiles
import UIModel

/// A command's words, checked against its declaration.
package struct Invocation {
    /// There are at least as many as the command requires.
    package private(set) var arguments: [Word] = []
    /// For a command that takes raw text, all of it.
    var rawText = Word("", span: 0..<0)
    /// In the order given.
    package private(set) var options: [(name: String, value: Word)] = []

    init(_ command: Command, from scanner: inout WordScanner) throws(Refusal) {
        if command.traits.contains(.takesRawText) {
            rawText = scanner.rest()
            if !rawText.text.isEmpty { arguments = [rawText] }
        }
        try read(&scanner, for: command, takesArithmetic: command.traits.contains(.takesArithmetic))
    }

    /// From words that a shell has split. There, flags may share a dash, as in `-bQ`.
    package init(_ syntax: some Syntax, shellWords: [String]) throws(Refusal) {
        var words = ShellWords(shellWords, shorts: syntax.options.compactMap(\.short))
        try read(&words, for: syntax)
    }

    private mutating func read(
        _ scanner: inout some WordSource, for command: some Syntax, takesArithmetic: Bool = false
    ) throws(Refusal) {
        var takesOptions = true
        while let word = try scanner.next() {
            let isNegation = takesArithmetic && options.isEmpty && !word.text.hasPrefix("--")
            if !takesOptions || !word.isOption || isNegation {
                arguments.append(word)
            } else if word.text == "--" {
                takesOptions = false
            } else {
                try addOption(word, of: command, from: &scanner)
            }
        }
        if arguments.count < command.arguments.count, command.arguments[arguments.count].isRequired {
            let missing = command.arguments[arguments.count].name
            throw Refusal("'\(command.name)' needs \(missing)", notes: ["usage: \(command.usage)"], span: scanner.end)
        }
        if arguments.count > command.arguments.count, command.arguments.last?.isVariadic != true {
            let extra = arguments[command.arguments.count]
            throw extra.refusal("'\(command.name)' does not expect '\(extra.text)'", notes: ["usage: \(command.usage)"])
        }
    }

    /// An argument that the declaration requires.
    package subscript(index: Int) -> Word { arguments[index] }

    /// An argument that may be left out.
    package func optional(_ index: Int) -> Word? { index < arguments.count ? arguments[index] : nil }

    /// The option's value, or for a flag the flag itself. The last one given counts.
    package subscript(option name: String) -> Word? { options.lastIndex { $0.name == name }.map { options[$0].value } }

    package func has(_ name: String) -> Bool { options.contains { $0.name == name } }

    /// Of a flag that may have a Boolean after it. `nil` where it is not given.
    func flag(_ name: String) -> Bool? { self[option: name].map { (try? $0.boolean()) ?? true } }

    /// Every value given for an option that may repeat.
    package func values(of name: String) -> [Word] { options.filter { $0.name == name }.map(\.value) }

    /// Refuses more than one of the options.
    package func checkAtMostOne(of names: String...) throws(Refusal) {
        let given = options.filter { names.contains($0.name) }
        guard let first = given.first, let rival = given.first(where: { $0.name != first.name }) else { return }
        throw rival.value.refusal("--\(first.name) and --\(rival.name) cannot be used together")
    }

    private mutating func addOption(_ word: Word, of command: some Syntax, from scanner: inout some WordSource)
        throws(Refusal)
    {
        let attached = word.text.utf8.contains(UInt8(ascii: "=")) ? try word.assignment() : nil
        let option = try Self.option(attached?.key ?? word, of: command)
        guard let argument = option.value else {
            var ahead = scanner
            if option.takesBoolean, let given = attached?.value ?? (try? ahead.next()), (try? given.boolean()) != nil {
                if attached == nil { scanner = ahead }
                return options.append((option.name, given))
            }
            if let attached { throw attached.value.refusal("--\(option.name) takes no value") }
            return options.append((option.name, word))
        }
        let given = if let attached { attached.value } else { try scanner.next() }
        guard let value = given else {
            throw word.refusal("--\(option.name) needs \(argument.name)")
        }
        options.append((option.name, value))
    }

    static func option(_ word: Word, of command: some Syntax) throws(Refusal) -> Option {
        let name = String(word.text.drop { $0 == "-" })
        for option in command.options where option.name == name { return option }
        let isLong = word.text.hasPrefix("--")
        let matches = command.options.filter { isLong ? $0.name.hasPrefix(name) : $0.short.map(String.init) == name }
        if matches.count == 1 { return matches[0] }
        if matches.count > 1 {
            throw word.refusal("'\(word.text)' could be \(listed(matches.map { "--\($0.name)" }, conjunction: "or"))")
        }
        var refusal = word.refusal("'\(command.name)' has no option '\(word.text)'")
            .suggesting(word.text, among: command.options.map { "--\($0.name)" })
        if refusal.notes.isEmpty { refusal.notes = ["usage: \(command.usage)"] }
        throw refusal
    }
}

extension Word {
    /// `--name` or `-n`, as against `-8` or a lone minus.
    var isOption: Bool {
        guard text.utf8.first == UInt8(ascii: "-"), let second = text.utf8.dropFirst().first else { return false }
        if isQuoted {
            return second == UInt8(ascii: "-") && text.contains("=") && !text.prefix { $0 != "=" }.contains(" ")
        }
        return second == UInt8(ascii: "-") || Character(Unicode.Scalar(second)).isLetter
    }
}
